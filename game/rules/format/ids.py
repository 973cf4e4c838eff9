"""The ids of games and variations, made from their names."""

import re
import unicodedata
from collections.abc import Collection, Iterable

# These only say how to draw the character before them.
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def slug(text: str) -> str:
    """A name as an id: "Dianna's Game" is "diannas-game". A letter keeps its accents and vowel signs."""
    kept = [" "]
    for char in re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold()):
        mark = unicodedata.category(char) in ("Mn", "Mc") and not _SELECTOR.match(char)
        kept.append(char if char.isalnum() or (mark and kept[-1] != " ") else " ")
    return "-".join("".join(kept).split())


def former(ident: str) -> str:
    """The id as Widow 1.0 made it, with a hyphen for each vowel sign. Stored data and commands may still use it."""
    return "-".join(re.findall(r"[^\W_]+", ident))


def current(idents: Iterable[str], known: Collection[str]) -> tuple[str, ...]:
    """Each id as it is now. A former id that several share means the first of them, and an unknown one is kept."""
    now = {former(each): each for each in reversed(list(known))} | {each: each for each in known}
    return tuple(now.get(ident, ident) for ident in idents)
