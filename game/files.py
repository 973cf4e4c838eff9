"""Reading the text files that people save: bounded, and in whichever Unicode form their editor chose."""

import json
import re
import tomllib
from itertools import accumulate
from pathlib import Path
from typing import Any

from game import characters
from game.errors import WidowError

MAX_NESTING = 8
MAX_WORD = 1_000  # characters in a number or a bare key

# Strings and comments. None backtracks, and one that is never closed still matches, so a scan is linear.
TOML_TEXT = (
    r'"""[^"\\]*+(?:(?!""")(?:\\.|")[^"\\]*+)*+"{0,5}'
    r"|'''[^']*+(?:(?!''')'[^']*+)*+'{0,5}"
    r'|"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
_LONG_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MAX_NESTING}}}")
_LONG_WORD = re.compile(rf"\b\w{{{MAX_WORD + 1}}}")


def read_text(path: Path, limit: int) -> str:
    """The file as text with plain newlines. Errors give the cause; the caller adds the file's name."""
    try:
        if path.exists() and not path.is_file():
            raise WidowError("it is not a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except WidowError:
        raise
    except (OSError, ValueError) as error:
        raise WidowError(f"it can't be read ({getattr(error, 'strerror', None) or error}).") from None
    if len(data) > limit:
        size = f"{limit >> 20} MiB" if limit >= 1 << 20 else f"{limit >> 10} KiB"
        raise WidowError(f"it is larger than the limit of {size}.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise WidowError(f"line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str) -> dict[str, Any]:
    """TOML, refused first where its nesting or a number's length would make the parser slow or overflow the stack."""
    bare = re.sub(TOML_TEXT, "", text, flags=re.DOTALL)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", bare))
    if max(depths, default=0) > MAX_NESTING or _LONG_KEY.search(bare):
        raise WidowError(look_alike(text) or f"it is nested deeper than the limit of {MAX_NESTING} levels.")
    if _LONG_WORD.search(bare):
        raise WidowError(f"it has a number or a key longer than the limit of {MAX_WORD:,} characters.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise WidowError(look_alike(text) or f"it is not valid TOML: {error}.") from None


def look_alike(text: str) -> str:
    """Names the first curly quote, no-break space or the like that breaks this TOML or JSON. Empty if none does."""
    if text.lstrip().startswith("```"):
        return "it begins with ```, as a chat sets off code. Remove that line, and the one like it at the end."
    for token in re.finditer(rf"{TOML_TEXT}|(?P<stray>[^\x00-\x7f])", text, re.DOTALL):
        at, found = token.start(), token[0]
        if found[0] in "\"'" and not found[1:].endswith(found[0]):  # never closed, perhaps for a curly quote
            line = range(text.rfind("\n", 0, at) + 1, token.end())
            at = next((i for i in reversed(line) if characters.CURLY_QUOTES.get(text[i]) == found[0]), -1)
        elif not token["stray"]:
            continue
        number = text.count("\n", 0, at) + 1
        return f"line {number:,} has {characters.described(text[at])}" if at >= 0 else ""
    return ""
