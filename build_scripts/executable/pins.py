"""The pinned packages, and the environment that holds only them. This module needs nothing installed."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

from . import HERE, ROOT, BuildError, call

FILE = HERE.parent / "pins.txt"
EXACTLY = ("--quiet", "--require-hashes", "--only-binary", ":all:")


class Pin(NamedTuple):
    name: str
    version: str
    hashes: list[str]  # SHA-256, of each file that may be installed


def read() -> list[Pin]:
    """A package may come twice, for different versions of Python."""
    lines = FILE.read_text(encoding="utf-8").replace("\\\n", " ").splitlines()
    found = filter(None, (re.match(r"([\w.-]+)==(\S+)(.*)", line) for line in lines))
    return [Pin(pin[1], pin[2], re.findall(r"--hash=sha256:(\w+)", pin[3])) for pin in found]


def uv() -> str:
    if found := os.environ.get("UV") or shutil.which("uv"):
        return found
    raise BuildError("It needs uv: pip install uv")


def run(module: str, words: Sequence[str]) -> int:
    """Runs the module with this same Python, among the pinned packages."""
    folder = ROOT / "build" / "env"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    call(uv(), "venv", "--quiet", "--clear", "--no-project", "--python", sys.executable, folder)
    call(uv(), "pip", "sync", *EXACTLY, "--python", python, FILE)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, HERE.parent))), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.run([str(python), "-m", module, *words], cwd=ROOT, env=env, check=False).returncode
