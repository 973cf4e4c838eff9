"""A folder of game files, and the names that each file answers to."""

import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game import files
from game.errors import Fault, WidowError, quoted
from game.rules.format import schema
from game.rules.format.build import GameKeys, read_about
from game.rules.format.ids import former, slug

_BACKUP = re.compile(r"^[.#~]|(~|\.(bak|backup|old|orig|swp|tmp))$", re.IGNORECASE)
_FORMAT_LINE = re.compile(r"^[ \t]*+format[ \t]*+=", re.IGNORECASE | re.MULTILINE)


def read_keys(path: Path) -> GameKeys:
    keys: GameKeys = schema.folded(files.parse_toml(files.read_text(path, schema.MAX_BYTES)))
    return keys


class Folder:
    """It is listed once, and its files are opened only when a name is wanted from inside them."""

    def __init__(self, path: Path) -> None:
        try:
            self._listed = sorted(each for each in path.iterdir() if each.name[0] != ".")
        except OSError:
            self._listed = []
        self.files = [each for each in self._listed if each.suffix.lower() == ".toml"]
        self.by_id = {slug(each.stem): each for each in reversed(self.files)}  # the first file with an id has it

    @cached_property
    def _names(self) -> list[tuple[str, Path]]:
        found = []
        for path in reversed(self.files):
            with suppress(WidowError):
                about = read_about(read_keys(path))
                found += [(name, path) for name in (about.name, *about.aliases)]
        return found

    @cached_property
    def by_name(self) -> dict[str, Path]:
        """By the name and the aliases written in each file."""
        return {slug(name): path for name, path in self._names}

    @cached_property
    def by_words(self) -> dict[tuple[str, ...], Path]:
        """The games that have a "+" in a name or in their file's, by the ids of the words around it."""
        names = [*self._names, *((path.stem, path) for path in reversed(self.files))]
        return {tuple(map(slug, name.split("+"))): path for name, path in names if "+" in name}

    @cached_property
    def by_former_id(self) -> dict[str, Path]:
        """Each index runs from the last file to the first, so that the first wins."""
        return {former(ident): path for index in (self.by_name, self.by_id) for ident, path in index.items()}

    @cached_property
    def misnamed(self) -> dict[Path, Fault]:
        """Files that were meant as games, such as mine.toml.txt, and why they are not read."""
        faults = {}
        for path in self._listed:
            if path.suffix.lower() != ".toml" and not _BACKUP.search(path.name) and _meant_as_game(path):
                cause = f'it must end in ".toml". Rename it {quoted(_intended_stem(path) + ".toml")}.'
                hidden = ' Windows may be hiding the ".txt".' if path.suffix.lower() == ".txt" else ""
                faults[path] = Fault(cause + hidden, ("the file's name",), path)
        return faults

    @cached_property
    def misnamed_by_id(self) -> dict[str, Fault]:
        return {slug(_intended_stem(path)): fault for path, fault in self.misnamed.items()}


def _intended_stem(path: Path) -> str:
    return re.split(r"(?i)\.toml", path.stem)[0]


def _meant_as_game(path: Path) -> bool:
    if ".toml" in path.name.lower():
        return True
    try:
        return bool(_FORMAT_LINE.search(files.read_text(path, schema.MAX_BYTES)))
    except WidowError:
        return False
