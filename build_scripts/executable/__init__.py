"""Making the executables. The commands are build.py and build_windows.py, beside this package."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FOLDER = "widow-folder"  # the form that need not unpack itself at each launch


class BuildError(SystemExit):
    """Ends the build with its message, and no traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(f"build: {message}")


def say(text: str) -> None:
    print(text, flush=True)


def call(*words: str | Path, env: Mapping[str, str] | None = None) -> None:
    if status := subprocess.run(words, cwd=ROOT, env=env, check=False).returncode:
        raise BuildError(f"`{' '.join(map(str, words))}` ended with status {status}.")
