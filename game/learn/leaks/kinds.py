"""The kinds of leak, and a priced decision as it is stored. The ids are public, and never change."""

from typing import Literal, NamedTuple

LeakKind = Literal[
    "loose-call", "tight-fold", "missed-bet", "missed-raise", "missed-bluff", "bad-bluff", "thin-bet", "wrong-size",
    "wrong-pick", "wrong-draw", "wrong-discard", "wrong-buy", "wrong-wilds", "wrong-pass", "wrong-show",
    "wrong-declaration", "loose-in", "tight-out",
]  # fmt: skip

# A turn with no bet to call, one with a bet to call, or a decision that is not a bet.
Asked = Literal["open", "facing", "pick", "exchange", "discard", "buy", "wild", "give", "show", "declare", "guts"]

ARISES: dict[LeakKind, tuple[Asked, ...]] = {
    "loose-call": ("facing",),
    "tight-fold": ("open", "facing"),
    "missed-bet": ("open",),
    "missed-raise": ("facing",),
    "missed-bluff": ("open", "facing"),
    "bad-bluff": ("open", "facing"),
    "thin-bet": ("open", "facing"),
    "wrong-size": ("open", "facing"),
    "wrong-pick": ("pick",),
    "wrong-draw": ("exchange",),
    "wrong-discard": ("discard",),
    "wrong-buy": ("buy",),
    "wrong-wilds": ("wild",),
    "wrong-pass": ("give",),
    "wrong-show": ("show",),
    "wrong-declaration": ("declare",),
    "loose-in": ("guts",),
    "tight-out": ("guts",),
}


class Price(NamedTuple):
    turn: int  # its place among the hand's actions, from 0
    asked: Asked
    round: int  # the betting round that it is in or leads to, from 1; past the last one, the last
    last: bool  # whether that is the game's last round
    leak: LeakKind | None  # None for the coach's own choice, and for a near-tie
    big_bets: float  # that it gives up; 0 with no leak
    played: str  # the action, as text
    advised: str
