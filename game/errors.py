"""The one error that bad input raises, and help in wording it."""

import operator
import reprlib
from collections.abc import Iterable, Iterator, Mapping, Set, Sized
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from game.characters import printable

_QUOTE_LIMIT = 40
_MOST_COMPARED = 500  # known words, so that many mistakes among many names stay quick


class WidowError(ValueError):
    """Something that a player or a program gave is wrong. The message names the cause."""


class Fault(WidowError):
    """Something wrong in a file, with its parts kept apart. `place` is the keys that lead to it, outermost first."""

    def __init__(self, cause: str, place: tuple[str, ...] = (), file: Path | None = None) -> None:
        super().__init__(": ".join([*([str(file)] if file else []), *place, cause]))
        self.cause, self.place, self.file = cause, place, file


@contextmanager
def inside(*place: str, file: Path | None = None) -> Iterator[None]:
    """Whatever goes wrong in the block is a fault at this place."""
    try:
        yield
    except Fault as fault:
        raise Fault(fault.cause, place + fault.place, file or fault.file) from None
    except WidowError as error:
        raise Fault(str(error), place, file) from None


def quoted(value: object) -> str:
    """A player's input, short and printable enough to go inside a message."""
    if isinstance(value, int) and abs(value) >= 10**_QUOTE_LIMIT:
        return "a huge number"
    try:
        text = value if isinstance(value, str) else reprlib.repr(value)
    except ValueError:  # a number inside it has too many digits to print
        return "something huge"
    if len(text) > _QUOTE_LIMIT:
        text = text[:_QUOTE_LIMIT] + "…"
    text = "".join(char if printable(char) else "?" for char in text)
    return f'"{text}"' if isinstance(value, str) else text


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that was most likely meant. Empty if none is near."""
    import difflib  # here, so that a launch need not wait for it

    word, words = word[:100].lower(), list(islice(known, _MOST_COMPARED))
    near = difflib.get_close_matches(word, words, n=1) or [other for other in words if len(word) > 2 and word in other]
    return near[0] if near else ""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence, with its leading space, that offers the nearest known word. Empty if none is near."""
    return f" Did you mean {quoted(near)}?" if (near := nearest(word, known)) else ""


def length(value: object) -> int | None:
    """How many items there are in a list, a tuple or an array. None for text, and for whatever has no order."""
    if isinstance(value, str | bytes | Mapping | Set) or not isinstance(value, Sized):
        return None
    try:
        return len(value)
    except (TypeError, OverflowError):
        return None


def whole(value: object, what: str, least: int, most: int) -> int:
    """`value` as a whole number within bounds. Floats and booleans are refused, never rounded."""
    number = None
    if hasattr(value, "__index__") and not isinstance(value, bool):
        with suppress(TypeError):  # every NumPy array has the method, whatever it holds
            number = operator.index(value)
    if number is None:
        raise WidowError(f"{what} must be a whole number, not {quoted(value)}.")
    if not least <= number <= most:
        raise WidowError(f"{what} must be from {least:,} to {most:,}, not {quoted(number)}.")
    return number
