"""What goes into the executable. PyInstaller runs this through widow.spec, in the Python that gets bundled."""

import json
import os
import re
import shutil
import sys
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PyInstaller import HOMEPATH
from PyInstaller.archive.writers import ZlibArchiveWriter
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from . import FOLDER, HERE, ROOT, BuildError, call, licences

Entry = tuple[str, str, str]  # its name in the bundle, its source, and its kind

# A single file unpacks every library at each launch, so what the game never loads is left out.
_UNUSED = """
    _bz2 _hashlib _lzma _ssl _uuid _zstd asyncio bz2 curses doctest lzma pdb pydoc readline ssl tkinter unittest xmlrpc
    IPython PIL packaging pkg_resources setuptools typing_extensions yaml
    numpy._core._multiarray_tests numpy.distutils numpy.f2py numpy.fft numpy.testing
    pygame._freetype pygame._sdl2 pygame.freetype pygame.ftfont pygame.tests
"""
# These would run at every launch. Widow reads no source and lists no package, and entry.py imports the last itself.
_IDLE_HOOKS = "pyi_rth_inspect", "pyi_rth_pkgutil", "pyi_rth_multiprocessing"
# Every desktop has these, and its sound and graphics drivers need its own versions of them.
_FROM_THE_SYSTEM = re.compile(r"libstdc\+\+\.so|libgcc_s\.so|ucrtbase\.dll|api-ms-win-", re.IGNORECASE)


def _modules() -> list[str]:
    """All of the game's, since commands are imported by name."""
    files = sorted((ROOT / "game").rglob("[!_]*.py"))
    return [".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files]


def _unused() -> list[str]:
    """Checked against the source, since a missing module fails only on the screen that wants it."""
    names = "|".join(map(re.escape, _UNUSED.split()))
    for file in (ROOT / "game").rglob("*.py"):
        source = file.read_text(encoding="utf-8").replace("np.", "import numpy.")
        if used := re.search(rf"(?:\bimport|^ *from) ({names})\b", source, re.M):
            raise BuildError(f"{file.name} uses {used[1]}, which build_scripts/executable/recipe.py leaves out.")
    return _UNUSED.split()


def _stripped(entry: Entry, folder: Path) -> Entry:
    """Python's own libraries are mostly debugging symbols. A wheel's are left alone: strip breaks patched files."""
    name, source, kind = entry
    if sys.platform != "linux" or "site-packages" in source or not shutil.which("strip"):
        return entry
    copy = folder / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    call("strip", "--strip-unneeded", "-o", copy, source)
    return name, str(copy), kind


def _windows_version(version: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", version)[:3]), 0)
    facts = {
        "FileDescription": "Widow",
        "FileVersion": version,
        "OriginalFilename": "widow.exe",
        "ProductName": "Widow",
        "ProductVersion": version,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])  # US English, Unicode
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


def _analyse(fonts: list[str]) -> Any:
    import font_source_sans_pro

    return Analysis(
        [str(HERE / "entry.py")],
        pathex=[str(ROOT), str(Path(HOMEPATH, "PyInstaller/hooks/rthooks"))],
        datas=[
            (str(ROOT / "assets"), "game/_data/assets"),
            (str(ROOT / "settings.json"), "game/_data"),
            *((str(Path(font_source_sans_pro.font_directory, font)), "font_source_sans_pro/files") for font in fonts),
        ],
        hiddenimports=[*_modules(), "secrets"],  # numpy.random imports secrets from compiled code
        excludes=_unused(),
    )


def freeze(work: Path) -> None:
    """Reads the order and the icons in `work`, and leaves the licences and a list of the libraries there."""
    order = json.loads((work / "order.json").read_text(encoding="utf-8"))
    found = _analyse(order["fonts"])
    wanted = [entry for entry in found.binaries if not _FROM_THE_SYSTEM.match(Path(entry[0]).name)]
    binaries = [_stripped(entry, work / "stripped") for entry in wanted]
    # pygame's own font is under the GPL, and is never drawn.
    datas = [entry for entry in found.datas if not re.search(r"freesansbold|\.dist-info", entry[0])]

    modules = [name for name, _, _ in found.pure]
    text = licences.gather(modules, [name for name, _, _ in binaries], work / "texts")
    (work / "LICENSES.txt").write_text(text, encoding="utf-8")
    libraries = [source for _, source, _ in binaries]
    (work / "libraries.json").write_text(json.dumps(libraries), encoding="utf-8")

    scripts = [script for script in found.scripts if script[0] not in _IDLE_HOOKS]
    options: dict[str, Any] = {"name": "widow", "upx": False, "console": sys.platform == "linux"}
    if os.name == "nt":
        options |= {"icon": str(work / "widow.ico"), "version": _windows_version(order["version"])}
    with patch.object(ZlibArchiveWriter, "_COMPRESSION_LEVEL", 0):  # or each import would first be inflated
        code = PYZ(found.pure)
    folder = COLLECT(EXE(code, scripts, exclude_binaries=True, **options), binaries, datas, name=FOLDER, upx=False)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name="Widow.app",
            icon=str(work / "widow.icns"),
            version=order["version"],
            bundle_identifier="games.widow.Widow",
            info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
        )
    else:
        EXE(PYZ(found.pure), scripts, binaries, datas, **options)
