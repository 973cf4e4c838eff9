"""Reading the text files that people save: bounded, and in whichever Unicode form their editor chose."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from game.errors import WidowError

MAX_NESTING = 8

_TOML_TEXT = re.compile(r'''"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*''', re.DOTALL)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*[\w-]*[ \t]*){{{MAX_NESTING}}}")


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
        raise WidowError(f"it is larger than the limit of {limit // 1024} KiB.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise WidowError(f"line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_toml(text: str) -> dict[str, Any]:
    """TOML, refused first where its nesting would make the parser slow or overflow the stack."""
    bare = _TOML_TEXT.sub("", text)
    depth = deepest = 0
    for bracket in re.findall(r"[\[\]{}]", bare):
        depth += 1 if bracket in "[{" else -1
        deepest = max(deepest, depth)
    if deepest > MAX_NESTING or _LONG_KEY.search(bare):
        raise WidowError(f"it is nested deeper than the limit of {MAX_NESTING} levels.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise WidowError(f"it is not valid TOML: {error}.") from None
