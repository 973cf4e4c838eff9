"""Our own font, and the search among the system's for the characters that it lacks."""

import time
import unicodedata
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame

Weight = Literal["regular", "semibold", "bold", "black"]
Family = tuple[str, str]  # its regular file, and its bold one

# The package lists its files with a glob, which finds none under a folder such as "Poker [old]".
FILES: dict[Weight, Path] = {
    weight: Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight.title()}.ttf")
    for weight in ("regular", "semibold", "bold", "black")
}
EMOJI_STYLE = "\ufe0f"  # after a character, asks for it as an emoji

_NO_SUCH_CHARACTER = "\U0010fffd"
_SLICE = 0.004  # seconds of searching in one frame
_EAST_ASIAN = ("cjk", "hiragana", "katakana", "hangul", "fullwidth", "halfwidth", "ideographic", "bopomofo")
_GOOD_FAMILIES = ("segoeui", "nirmala", "microsoftyahei", "yugothic", "malgun", "pingfang", "hiragino", "notosans")


@lru_cache(maxsize=40)  # a table uses about thirty, and each holds 100 to 200 KiB
def own(pixels: int, weight: Weight = "regular") -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FILES[weight], max(1, pixels))


def _draws(font: pygame.font.Font, char: str) -> bool:
    """SDL_ttf gives every character that a font lacks the same box."""
    try:
        one, box = (font.render(each, True, "white") for each in (char, _NO_SUCH_CHARACTER))
    except pygame.error:  # one of them has no width
        return bool(font.size(char)[0])
    return one.size != box.size or pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=4096)
def is_ours(char: str) -> bool:
    return _draws(own(16), char) and _draws(own(16, "bold"), char)


def installed() -> dict[str, Family]:
    """The system's families by name. Listing them can take a second, so it is work for a thread."""
    with warnings.catch_warnings(action="ignore"):  # of a system that can't list its fonts
        names = set(pygame.font.get_fonts()) - {"freesansbold", "lastresort"}
    return {name: (pygame.font.match_font(name) or "", pygame.font.match_font(name, bold=True) or "") for name in names}


def _opened(file: str) -> pygame.font.Font:
    """Raises pygame.error for a font that can't be drawn with."""
    font = pygame.font.Font(file, 16)
    font.size("?")  # pygame opens a damaged file without a word, and would crash on the next line
    font.point_size = 32  # some bitmap fonts refuse
    return font


def _kind(sign: str) -> str:
    """A word that the name of a family made for this sign would hold."""
    word = unicodedata.name(sign[0], "").partition(" ")[0].lower()
    if sign.endswith(EMOJI_STYLE) or "\U0001f000" <= sign[0] <= "\U0001faff":
        return "emoji"
    return "cjk" if word in _EAST_ASIAN else "symbol" if unicodedata.category(sign[0])[0] == "S" else word


class Fallbacks:
    """Which of the system's families draws each sign: a character, perhaps with `EMOJI_STYLE`."""

    def __init__(self) -> None:
        self.found: dict[str, Family | None] = {}  # None where no family has it
        self.wanted: set[str] = set()
        self.searches = 0  # ended so far
        self._search: Iterator[None] | None = None

    def search(self, families: Mapping[str, Family]) -> bool:
        """Goes on for a moment, on the drawing thread, since FreeType is not shared. Says whether it has ended."""
        self._search, until = self._search or self._try_each(families), time.monotonic() + _SLICE
        if any(time.monotonic() > until for _ in self._search):
            return False
        self._search, self.searches = None, self.searches + 1
        return True

    def _try_each(self, families: Mapping[str, Family]) -> Iterator[None]:
        while self.wanted:
            kind = _kind(min(self.wanted))
            signs = {sign for sign in self.wanted if _kind(sign) == kind}
            left = set(signs)
            for name in self._best_first(families, kind):
                with suppress(pygame.error, OSError):  # a file that SDL_ttf can't read
                    faces = [_opened(file) for file in set(families[name])]
                    for sign in list(left):
                        if all(_draws(face, sign[0]) for face in faces):
                            self.found[sign] = families[name]
                            left.remove(sign)
                        yield
                if not left:
                    break
            self.found |= dict.fromkeys(left)
            self.wanted -= signs

    def _best_first(self, families: Mapping[str, Family], kind: str) -> list[str]:
        used = set(self.found.values())

        def rank(name: str) -> tuple[bool, bool, bool, bool, int, str]:
            good = name.startswith(_GOOD_FAMILIES)
            return kind not in name, "emoji" in name, families[name] not in used, not good, len(name), name

        return sorted(families, key=rank)


fallbacks = Fallbacks()
