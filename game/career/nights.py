"""The nights of the circuit, each read from its file in assets/career/nights."""

from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.errors import Fault
from game.evening.state import Leg, Program, SavedRules, TablePlan
from game.hand.stakes import RAISES
from game.paths import ASSETS
from game.rules.format.loader import load
from game.rules.model import Rules

FOLDER = ASSETS / "career"

_Count = Annotated[int, Meta(ge=1)]


class NightGame(Struct, frozen=True, forbid_unknown_fields=True):
    game: str  # a "builtin:" id, with any variations
    hands: _Count
    times: _Count = 1  # the night's stakes are multiplied by it

    @property
    def rules(self) -> Rules:
        return built_in(self.game)


class Twist(Struct, frozen=True, forbid_unknown_fields=True):
    """What is unusual tonight. A twist of the rules or of the stakes stands with each game."""

    name: str
    about: str
    limit: str = "fixed"
    ante: int | None = None
    raises: int = RAISES
    rival_stack: int | None = None
    stacks: _Count = 1  # that the buy-in is split into: the next comes out when one is lost


class Goals(Struct, frozen=True, forbid_unknown_fields=True):
    feat: str  # a key of `feats.FEATS`
    par: float  # the big bets that good play may give up in a hundred decisions
    times: _Count = 1


class Parting(Struct, frozen=True, forbid_unknown_fields=True):
    """What the first of the regulars says at the door, by how the player's chips stand."""

    ahead: str
    behind: str


class Night(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str  # its file's name, less the number. Its room is assets/art/rooms/ID.svg
    name: str
    about: str
    felt: tuple[int, int, int]
    place: tuple[float, float]  # on the map
    bet: _Count
    buy_in: _Count
    regulars: Annotated[tuple[tuple[str, str], ...], Meta(min_length=1)]  # each one's name and level
    twist: Twist
    goals: Goals
    parting: Parting
    games: tuple[NightGame, ...]

    @property
    def hands(self) -> int:
        return sum(each.hands for each in self.games)

    @property
    def prize(self) -> int:
        """For each star, the first time that it is earned."""
        return self.buy_in // 2

    def plan(self, name: str = "You", seed: int | None = None) -> TablePlan:
        names, levels = zip(*self.regulars, strict=True)
        legs = tuple(Leg(i, each.hands, each.times) for i, each in enumerate(self.games))
        stack, rebuys = self.buy_in // self.twist.stacks, self.twist.stacks - 1
        return TablePlan(
            games=tuple(SavedRules.of(each.rules) for each in self.games),
            players=len(names) + 1,
            opponents=names,
            level=levels[0],
            limit=self.twist.limit,
            bet=self.bet,
            starting_stack=self.twist.rival_stack or stack,
            ante=self.twist.ante,
            raises=self.twist.raises,
            name=name_among(name, names),
            seed=seed,
            program=Program(occasion="circuit", name=self.id, legs=legs, levels=levels, stack=stack, rebuys=rebuys),
        )


def name_among(name: str, opponents: tuple[str, ...]) -> str:
    """The person's name in the hands. It gives way to an opponent's, who would otherwise stay away."""
    return "You" if name.casefold() in map(str.casefold, opponents) else name


@cache
def built_in(game: str) -> Rules:
    """By its "builtin:" id, which no file of the player's can change."""
    return load(game)


@cache
def nights() -> tuple[Night, ...]:
    """In the order of their files' numbers."""
    return tuple(map(read_night, sorted((FOLDER / "nights").glob("*.toml"))))


def read_night(path: Path) -> Night:
    try:
        return msgspec.convert(msgspec.toml.decode(path.read_bytes()) | {"id": path.stem.partition("-")[2]}, Night)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Fault(f"{error}."[:200], file=path) from None


def night_called(ident: str) -> Night | None:
    return next((night for night in nights() if night.id == ident), None)


def night_of(plan: TablePlan) -> Night | None:
    return night_called(plan.program.name) if plan.program and plan.occasion == "circuit" else None
