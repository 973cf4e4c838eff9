"""What is kept of a night of the circuit or a deal of the day once it has ended. A field is never changed."""

import time
from typing import Self

from msgspec import Struct

from game.evening import program
from game.evening.state import EveningState, PlayedHand, Program, TablePlan
from game.store import results
from game.store.database import Database, Write

_HANDS = "hands"  # the kind of result that holds a try's hands


class Try(Struct, frozen=True, kw_only=True):
    """Stored under its occasion and its table's token. It is small, since the lobby reads them all."""

    name: str  # the night's id, or the date
    ended: float  # Unix time
    whole: bool  # every hand was played
    stack: int  # all that could be lost
    nets: tuple[int, ...]  # by hand
    feats: dict[str, int] = {}
    on_the_day: bool = False
    # Worked out afterwards:
    cost: float | None = None  # of a night's decisions, in big bets a decision
    expert: tuple[int, ...] | None = None  # what the expert won in each hand of a day's deal

    @classmethod
    def of(cls, state: EveningState, played: Program) -> Self:
        return cls(
            name=played.name,
            ended=time.time(),
            whole=program.is_done(state, played),
            stack=state.plan.own_stack * (1 + played.rebuys),
            nets=tuple(hand.net for hand in state.played),
            feats=dict(state.feats),
            on_the_day=played.on_the_day,
        )

    @property
    def net(self) -> int:
        return sum(self.nets)


class TryHands(Struct, frozen=True):
    plan: TablePlan
    played: tuple[PlayedHand, ...]
    expert: tuple[PlayedHand, ...] = ()


def ending(token: str, state: EveningState, played: Program) -> list[Write]:
    return [
        put_try(played.occasion, token, Try.of(state, played)),
        put_hands(token, TryHands(state.plan, tuple(state.played))),
    ]


def put_try(occasion: str, token: str, done: Try) -> Write:
    return results.Put(occasion, token, done)


def put_hands(token: str, hands: TryHands) -> Write:
    return results.Put(_HANDS, token, hands)


def of_occasion(database: Database, occasion: str) -> dict[str, Try]:
    """By token, the earliest first."""
    return dict(sorted(results.of_kind(database, occasion, Try).items(), key=lambda each: each[1].ended))


def hands_of(database: Database, token: str) -> TryHands | None:
    return results.one(database, _HANDS, token, TryHands)
