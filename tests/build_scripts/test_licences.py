import pytest

from build_scripts.executable import BuildError, libraries, licences


@pytest.mark.parametrize(
    ("file", "titles"),
    [
        ("pygame_ce.libs/libSDL2-2-50d19f93.0.so.0.3200.10", ["SDL"]),
        ("pygame\\SDL2_ttf.dll", ["SDL_ttf", "FreeType", "HarfBuzz"]),
        ("pygame/.dylibs/libopusfile.0.dylib", ["opusfile"]),
        ("pygame/.dylibs/libz.1.3.1.zlib-ng.dylib", ["zlib"]),
        ("lib-dynload/_sqlite3.cpython-311-darwin.so", ["SQLite"]),
        ("Python.framework/Versions/3.11/Python", []),
        ("libpython3.11.so.1.0", []),
        ("msgspec\\_core.cp311-win_amd64.pyd", []),
    ],
)
def test_a_file_is_known_on_each_system(file, titles):
    assert [library.title for library in libraries.held([file])] == titles


def test_a_library_linked_into_python_counts():
    assert [library.title for library in libraries.held([], ["sys", "_ssl"])] == ["OpenSSL"]


def test_a_library_of_unknown_terms_stops_the_build():
    with pytest.raises(BuildError, match=r"libreadline\.so\.8"):
        libraries.held(["libreadline.so.8"])


@pytest.mark.parametrize(
    ("package", "terms"),
    [("pygame-ce", "LESSER GENERAL PUBLIC"), ("font-source-sans-pro", "OPEN FONT LICENSE"), ("numpy", "NumPy Dev")],
)
def test_a_package_gives_its_own_terms(package, terms):
    assert terms in licences.package(package)[1]
