"""The one file that gives the terms of all that an executable holds."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from . import ROOT, BuildError, libraries

_PREFACE = """\
Widow, and what is bundled with it

{titles}

pygame-ce and some of its libraries are under the GNU LGPL. They are bundled unchanged, as shared libraries.
Their source is that of pygame-ce {pygame}, whose build recipes name the source of each library:
https://github.com/pygame-community/pygame-ce/tree/{pygame}
To run Widow with your own version of one, install it beside Widow's source, or build Widow again (docs/building.md).
Python's notices for the code that it incorporates are at https://docs.python.org/3/license.html
"""
_TERMS = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _python() -> str:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for path in (folder / name for folder in folders for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if path.is_file():
            return _read(path)
    raise BuildError(f"The Python in {sys.base_prefix} has no LICENSE.txt to pass on. Build with another.")


def package(name: str) -> tuple[str, str]:
    """An installed package's title, and every licence file that it carries."""
    found = metadata.distribution(name)
    files = [file for file in found.files or () if _TERMS.search(file.name) and file.suffix not in (".py", ".pyc")]
    texts = {_read(Path(file.locate())): file for file in sorted(files, key=lambda file: len(file.parts))}
    if not texts:
        raise BuildError(f"The package {name} carries no licence to pass on.")
    return f"{found.name} {found.version}", "\n\n".join(f"[{file}]\n\n{text}" for text, file in texts.items())


def gather(modules: Iterable[str], binaries: Iterable[str], texts: Path) -> str:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    sections = [("Widow", _read(ROOT / "LICENSE")), (f"Python {platform.python_version()}", _python())]
    # PyInstaller's bootloader and run-time hooks are in every executable.
    sections += map(package, sorted(names | {"pyinstaller", "pyinstaller-hooks-contrib"}, key=str.lower))
    for library in libraries.held(binaries, sys.builtin_module_names):
        terms = _read(texts / f"{library.text}.txt") if library.text else ""
        sections.append((library.title, f"{library.notice}\n\n{terms}".strip()))
    titles = "\n".join(f"  {title}" for title, _ in sections)
    preface = _PREFACE.format(titles=titles, pygame=metadata.version("pygame-ce"))
    return preface + "".join(f"\n\n{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}\n" for title, text in sections)
