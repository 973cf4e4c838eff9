"""Who each of the cast is, and their lines, from assets/people.toml."""

from functools import cache

import msgspec
from msgspec import Struct

from game.ai.cast import CAST
from game.paths import ASSETS

Lines = dict[str, tuple[str, ...]]  # by topic


class Persona(Struct, frozen=True):
    job: str
    about: str
    says: Lines


class _File(Struct):
    people: dict[str, Persona]
    styles: dict[str, Lines]


@cache
def _file() -> _File:
    return msgspec.toml.decode((ASSETS / "people.toml").read_bytes(), type=_File)


def persona(name: str) -> Persona:
    return _file().people[name]


def lines(name: str, topic: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Their own, and those that they share with others of their style."""
    style = next(each.style for each in CAST if each.name == name)
    return persona(name).says.get(topic, ()), _file().styles[style].get(topic, ())
