"""The one error that bad input raises, and help in wording it."""

import difflib
from collections.abc import Iterable

_QUOTE_LIMIT = 40


class WidowError(ValueError):
    """Something that a player or a program gave is wrong. The message names the cause."""


def quoted(value: object) -> str:
    """A player's input, short and printable enough to go inside a message."""
    if isinstance(value, int) and abs(value) >= 10**_QUOTE_LIMIT:
        return "a huge number"
    text = value if isinstance(value, str) else repr(value)
    if len(text) > _QUOTE_LIMIT:
        text = text[:_QUOTE_LIMIT] + "…"
    text = "".join(char if char.isprintable() else "?" for char in text)
    return f'"{text}"' if isinstance(value, str) else text


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence, with its leading space, that offers the nearest known word. Empty if none is near."""
    word, words = word[:100].lower(), list(known)
    near = difflib.get_close_matches(word, words, n=1) or [other for other in words if len(word) > 2 and word in other]
    return f' Did you mean "{near[0]}"?' if near else ""


def whole(value: object, what: str, least: int, most: int) -> int:
    """`value` as a whole number within bounds. Floats and booleans are refused, never rounded."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise WidowError(f"{what} must be a whole number, not {quoted(value)}.")
    number = int(value.__index__())
    if not least <= number <= most:
        raise WidowError(f"{what} must be from {least:,} to {most:,}, not {quoted(number)}.")
    return number
