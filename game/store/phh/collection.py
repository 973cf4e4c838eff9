"""A PHH file's hands: one, or in a collection (.phhs) a TOML table for each. A hand is parsed only when asked for."""

import re
from array import array
from pathlib import Path

from game import files
from game.errors import WidowError, inside, quoted
from game.store.phh import reading
from game.store.phh.fields import MAX_BYTES
from game.store.phh.imported import Imported

MAX_COLLECTION_BYTES = 64 * 1024 * 1024
MAX_HANDS = 500_000

# A line such as [12]. One that a comma or a bracket follows is the end of a list of lists.
_HEADING = r"""[ \t]*+\[[ \t]*+([\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\][ \t]*+(?:#[^\n]*+)?+(?![^\n])(?!\s*+[\],])"""
_HEADING_LINE = re.compile(_HEADING)
_UP_TO_HEADING = re.compile(
    rf"""(?:[^"'#\n]++|{files.TOML_TEXT}|\n(?!{_HEADING.replace("([", "(?:[", 1)}))*+\n?""", re.DOTALL
)
_COMMENTS = re.compile(r"(?:[ \t]*+(?:#[^\n]*+)?+\n)*+")


class Collection:
    """Errors name the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        with inside(file=path):
            self._text = text = files.read_text(path, MAX_COLLECTION_BYTES if named_as_collection(path) else MAX_BYTES)
            start = _end(_COMMENTS, text, 0)
            self.single = not _HEADING_LINE.match(text, start)
            if self.single and len(text) > MAX_BYTES:
                raise WidowError(f"it has no heading such as [1], and one hand's limit is {MAX_BYTES >> 10} KiB.")
            self._starts, self._lines = array("q", [0, len(text)] * self.single), array("q")
            if not self.single:
                self._find_hands(start)

    def _find_hands(self, start: int) -> None:
        text, line = self._text, 1 + self._text.count("\n", 0, start)
        while start < len(text):
            self._starts.append(start)
            self._lines.append(line)
            end = _end(_UP_TO_HEADING, text, start)
            if end - start > MAX_BYTES:
                raise WidowError(f"the hand at line {line:,} is larger than the limit of {MAX_BYTES >> 10} KiB.")
            if len(self._starts) > MAX_HANDS:
                raise WidowError(f"it has more hands than the limit of {MAX_HANDS:,}.")
            start, line = end, line + text.count("\n", start, end)
        self._starts.append(len(text))

    def __len__(self) -> int:
        return len(self._starts) - 1

    def text(self, index: int) -> str:
        return self._text[self._starts[index] : self._starts[index + 1]]

    def name(self, index: int) -> str:
        """What its heading calls a hand. Empty for a single hand."""
        heading = _HEADING_LINE.match(self._text, self._starts[index])
        return quoted(heading[1].strip("\"'"))[1:-1] if heading else ""

    def hand(self, index: int) -> Imported:
        if self.single:
            with inside(file=self.path):
                return reading.parse(self._text, self.path.name)
        with inside(f"hand {self.name(index)} (line {self._lines[index]:,})", file=self.path):
            try:
                [keys] = (tables := files.parse_toml(self.text(index))).values()
            except WidowError as error:
                raise WidowError(f"{error} Its heading counts as line 1.") from None
            except ValueError:
                raise WidowError(f"{quoted(list(tables)[1])} follows it without a heading of its own.") from None
            return reading.play(keys if isinstance(keys, dict) else {}, f"{self.path.name} [{self.name(index)}]")


def named_as_collection(path: Path) -> bool:
    return ".phhs" in path.name.lower()


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    """Looks little further than one hand's limit, since a match holds up every other thread."""
    found = pattern.match(text, start, start + 2 * MAX_BYTES)
    return found.end() if found else start
