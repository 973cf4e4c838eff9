"""The steps of a build."""

import argparse
import json
import platform
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from game.ui.kit import fonts
from game.version import __version__

from . import FOLDER, HERE, ROOT, BuildError, archive, call, check, glibc, icons, say, texts

_DIST = ROOT / "dist"
_PROGRAMS = {"linux": "widow", "windows": "widow.exe", "macos": "Widow.app"}


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def make(
    system: str, machine: str, python: Callable[..., object], runner: check.Runner, oldest_glibc: str | None = None
) -> None:
    """`python` runs the Python to be bundled. Only a build that passes every check reaches dist/."""
    work, name = ROOT / "build" / system, f"widow-{__version__}-{system}-{machine}"
    folder_name = f"{FOLDER}-{system}"
    for old in (work, _DIST / _PROGRAMS[system], _DIST / folder_name, *_DIST.glob(f"{name}*")):
        _remove(old)
    (out := work / "out").mkdir(parents=True)
    icons.draw(work)
    texts.fill(work / "texts")
    order = {"version": __version__, "fonts": [file.name for file in fonts.FILES.values()]}
    (work / "order.json").write_text(json.dumps(order), encoding="utf-8")

    say(f"Building {name}")
    # Relative paths mean the same under Wine.
    spec, scratch, frozen = (
        path.relative_to(ROOT) for path in (HERE / "widow.spec", work / "scratch", work / "frozen")
    )
    python("-m", "PyInstaller", "--log-level", "WARN", "--workpath", scratch, "--distpath", frozen, spec)
    program, folder = ROOT / frozen / _PROGRAMS[system], ROOT / frozen / FOLDER
    folder = folder.rename(folder.with_name(folder_name))  # dist/ may hold another system's too
    forms = {name: program} if system == "macos" else {f"{name}-folder": folder, name: program}
    if program.is_file():
        archive.weigh(program)
    if system == "linux":
        libraries = json.loads((work / "libraries.json").read_text(encoding="utf-8"))
        glibc.report([program, *map(Path, libraries)], oldest_glibc)
    for title, form in forms.items():
        archive.pack(form, title, system, work, out)
        say(f"Checking {form.name}")
        # The single file holds the same code as the folder, and would unpack it for each command.
        check.check(form, work / "screenshots", runner, brief=form.is_file())
    _DIST.mkdir(exist_ok=True)
    for made in (*forms.values(), *sorted(out.iterdir())):
        say(f"Made {made.rename(_DIST / made.name).relative_to(ROOT)}")


def _version(text: str) -> str:
    if not re.fullmatch(r"[0-9]+\.[0-9]+", text):
        raise argparse.ArgumentTypeError(f"a version is like 2.31, not {text!r}")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py", description="Build Widow for this system, and check the result.")
    parser.add_argument("--glibc", metavar="VERSION", type=_version, help="fail if the Linux file needs a newer glibc")
    args = parser.parse_args()
    system = {"linux": "linux", "win32": "windows", "darwin": "macos"}.get(sys.platform)
    if system is None:
        raise BuildError(f"It builds for Linux, Windows and macOS, not {sys.platform}.")
    if system == "linux" and not (shutil.which("objdump") and shutil.which("objcopy")):
        raise BuildError("PyInstaller needs objdump and objcopy. Install the system's binutils package.")
    machine = platform.machine().lower().replace("amd64", "x86_64")
    make(system, machine, lambda *words: call(sys.executable, *words), check.Runner(), args.glibc)


if __name__ == "__main__":
    main()
