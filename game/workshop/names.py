"""Which names are taken, and a file's name for a game's."""

import re
from itertools import chain, count
from pathlib import Path

from game import paths
from game.rules.format.folder import Folder
from game.rules.format.ids import slug
from game.rules.format.loader import catalog

_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST_STEM = 50  # characters, of four bytes at most


def taken_names(own: Path | None = None) -> dict[str, str]:
    """The id of every name that finds a game, and whose it is. Those of the file `own` are free."""
    taken: dict[str, str] = {}
    for rules in catalog().built_in:
        names = (rules.game, rules.name, *rules.aliases, *(name for each in rules.variations for name in each.aliases))
        taken |= dict.fromkeys((slug(name.removeprefix("builtin:")) for name in names), "A built-in game")
    folder = Folder(paths.games_folder())
    files = [*folder.by_id.items(), *folder.by_name.items()]
    return {name: "Another game of yours" for name, path in files if name and path != own} | taken


def file_stem(name: str) -> str:
    """Only letters, digits and hyphens, and nothing that Windows takes for a device."""
    stem = slug(slug(name)[:_LONGEST_STEM]) or "game"
    return f"{stem}-game" if _RESERVED_BY_WINDOWS.fullmatch(stem) else stem


def free_file(name: str, own: Path | None = None) -> Path:
    """A path in the games folder whose id no other game has."""
    stem, taken = file_stem(name), taken_names(own)
    if own and slug(own.stem) == stem:
        return own
    stems = chain([stem], (f"{stem}-{n}" for n in count(2)))
    return paths.games_folder() / f"{next(each for each in stems if each not in taken)}.toml"
