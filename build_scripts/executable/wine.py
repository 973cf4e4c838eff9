"""The Windows build, made and checked on Linux. Its Python and Wine's folder are kept in the user's cache."""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import ROOT, BuildError, call, check, make, pins, say, texts

_VERSION = "3.11"  # with 3.12, PyInstaller aborts under Wine 8
_HOME = texts.CACHE / "windows"
_PYTHON, _PREFIX = _HOME / "python", _HOME / "wine"
_TOOLS = {"wine": "the wine and wine64 packages", "xvfb-run": "the xvfb and xauth packages"}
_SETTINGS = {
    "WINEPREFIX": str(_PREFIX),
    "TMPDIR": tempfile.gettempdir(),  # Debian's Wine finds its server there, so it must not vary
    "WINEDEBUG": "-all",
    # The real C runtime, and no dialog that waits for an answer.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=d;mscoree,mshtml,winemenubuilder.exe=",
}


class _Wine(check.Runner):
    def start(self, words: list[str], folder: Path, env: dict[str, str]) -> "subprocess.Popen[bytes]":
        pipe, env = subprocess.PIPE, env | _SETTINGS
        return subprocess.Popen(
            ["wine", *words], cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
        )

    def end(self, process: "subprocess.Popen[bytes]") -> None:
        _settle("--kill")


def _settle(how: str = "--wait") -> None:
    """Waits for, or ends, the programs in our own Wine folder."""
    subprocess.run(["wineserver", how], env=os.environ | _SETTINGS, check=False)


def _wine(*words: str | Path) -> None:
    """Through a pipe, since Python under Wine can't use every kind of terminal or file."""
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"} | _SETTINGS
    env["WINEPATH"] = f"Z:{_PYTHON};Z:{_PYTHON}/Library/bin".replace("/", "\\")
    command, pipe = ["wine", *map(str, words)], subprocess.PIPE
    done = subprocess.run(command, cwd=ROOT, env=env, input=b"", stdout=pipe, stderr=subprocess.STDOUT, check=False)
    print(done.stdout.decode(errors="replace"), end="")
    if done.returncode:
        raise BuildError(f"`{' '.join(command)}` ended with status {done.returncode}.")


def _set_up() -> None:
    """Done again when the pins change, or if it was cut short."""
    stamp, wanted = _HOME / "ready", f"{_VERSION} {hashlib.sha256(pins.FILE.read_bytes()).hexdigest()}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    if not shutil.which("micromamba"):
        raise BuildError("It needs micromamba, to fetch a Python for Windows.")
    say(f"Setting up Python {_VERSION} for Windows in {_HOME}")
    shutil.rmtree(_HOME, ignore_errors=True)
    _HOME.mkdir(parents=True)
    channel = "--override-channels", "--channel", "conda-forge"
    call("micromamba", "create", "-qy", "--prefix", _PYTHON, "--platform", "win-64", *channel, f"python={_VERSION}")
    target = "--python-platform", "x86_64-pc-windows-msvc", "--python-version", _VERSION
    packages = _PYTHON / "Lib" / "site-packages"
    shutil.rmtree(packages)  # so that it holds only what is pinned
    call(pins.uv(), "pip", "install", *pins.EXACTLY, *target, "--target", packages, "--requirements", pins.FILE)
    _wine("wineboot", "--init")
    _wine("winecfg", "-v", "win10")
    _settle()
    # NumPy needs functions that Wine 8's own C runtime lacks.
    runtime = _PREFIX / "drive_c" / "windows" / "system32" / "ucrtbase.dll"
    runtime.unlink()
    shutil.copyfile(_PYTHON / runtime.name, runtime)
    stamp.write_text(wanted)


def _need(tool: str) -> None:
    if not shutil.which(tool):
        raise BuildError(f"It needs {tool}. On Debian, install {_TOOLS[tool]}.")


def main() -> None:
    argparse.ArgumentParser(prog="build_windows.py", description="Build and check widow.exe under Wine.").parse_args()
    _need("wine")
    if not os.environ.get("DISPLAY"):
        _need("xvfb-run")
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1600x900x24", *sys.orig_argv])
    try:
        _set_up()
        make.make("windows", "x86_64", lambda *words: _wine(_PYTHON / "python.exe", *words), _Wine())
    finally:
        _settle("--kill")
        for unpacked in list(_PREFIX.glob("drive_c/users/*/Temp/_MEI*")):  # by the games that the check cut short
            shutil.rmtree(unpacked, ignore_errors=True)


if __name__ == "__main__":
    main()
