"""The opponents who can take a seat. Any of them can play at any level."""

from msgspec import Struct


class Character(Struct, frozen=True):
    name: str
    style: str  # a key of `temper.STYLES`


CAST = (
    Character("Priya", "tricky"),
    Character("Dutch", "wild"),
    Character("Inez", "tight"),
    Character("Walt", "loose"),
    Character("June", "timid"),
    Character("Mabel", "tight"),
    Character("Otto", "timid"),
    Character("Cal", "wild"),
    Character("Rosa", "loose"),
    Character("Ike", "tricky"),
    Character("Hana", "tight"),
    Character("Theo", "loose"),
    Character("Zora", "wild"),
    Character("Luis", "tricky"),
    Character("Nell", "timid"),
    Character("Amos", "tight"),
    Character("Kit", "tricky"),
    Character("Omar", "loose"),
)
