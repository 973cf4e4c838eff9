"""How old a Linux can run the executable."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerNeedSection

from . import BuildError, say


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def _asked(path: Path) -> Iterator[str]:
    with path.open("rb") as file:
        for section in ELFFile(file).iter_sections():
            if isinstance(section, GNUVerNeedSection):
                for _, versions in section.iter_versions():
                    # This one marks a kind of relocation that came with glibc 2.36.
                    yield from (version.name.replace("ABI_DT_RELR", "2.36") for version in versions)


def report(files: Iterable[Path], oldest: str | None) -> None:
    """Says the newest symbol versions that any of the files asks for, and holds glibc's to `oldest`."""
    asked = [(re.fullmatch(r"(GLIBC|GLIBCXX)_([\d.]+)", name), path) for path in files for name in _asked(path)]
    ranked = sorted((_numbers(found[2]), found[1], found[2], path.name) for found, path in asked if found)
    newest = {family: (version, file) for _, family, version, file in ranked}
    needed, file = newest["GLIBC"]
    also = f", and a libstdc++ with GLIBCXX_{newest['GLIBCXX'][0]}" if "GLIBCXX" in newest else ""
    say(f"It needs glibc {needed} (for {file}){also}.")
    if oldest and _numbers(needed) > _numbers(oldest):
        raise BuildError(f"{file} needs glibc {needed}, not {oldest}. Build with conda-forge's Python.")
