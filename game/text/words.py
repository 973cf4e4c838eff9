"""Lists, paragraphs and small counts, in words."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def sentences(*parts: str) -> str:
    """Whole sentences as a paragraph, without the empty ones."""
    return " ".join(filter(None, parts))


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def counted(count: int, one: str, many: str) -> str:
    """Such as "one card" or "three cards"."""
    return f"{number(count)} {one if count == 1 else many}"
