"""A PHH hand's amounts, scaled to whole chips."""

import math
from collections.abc import Sequence
from fractions import Fraction

import msgspec

from game.errors import WidowError
from game.store.phh.fields import MAX_DECIMALS, Amount, Fields, Notation, bet_fields, exact, scale_for


class Chips:
    """The file's amounts in whole chips, by seat."""

    def __init__(self, fields: Fields, limit: str, notations: Sequence[Notation], *, stud: bool) -> None:
        bets = [self._bet(fields, name) for name in bet_fields(limit)]
        bring_in = self._bet(fields, "bring_in") if stud else Fraction(0)
        if bring_in >= bets[0]:
            raise WidowError('"bring_in" must be less than "small_bet".')
        posted = fields.blinds_or_straddles or [0] * len(fields.antes)
        antes = [exact(ante, "An ante") for ante in fields.antes]
        blinds = [exact(abs(blind), "A blind") for blind in posted]
        # A stack that nobody counted is written as "inf".
        stacks = [None if each == math.inf else exact(each, "A stack") for each in fields.starting_stacks]
        ends = [None if each == math.inf else exact(each, "A stack") for each in fields.finishing_stacks or ()]
        if 0 in stacks:
            raise WidowError(f"p{stacks.index(Fraction(0)) + 1} starts with no chips.")
        wagers = [*bets, bring_in, *antes, *blinds, *(notation.to for notation in notations)]
        finest, winnings = 10**MAX_DECIMALS, _winnings(fields)
        shares = [end if finest % end.denominator == 0 else Fraction(1, finest) for end in ends + winnings if end]
        self.scale = scale = scale_for([*wagers, *filter(None, stacks), *shares])
        plenty = 10 ** len(str(int(sum(wagers) * scale)))
        self.bets = [int(bet * scale) for bet in bets]
        self.bring_in = int(bring_in * scale)
        self.stacks = tuple(plenty if stack is None else int(stack * scale) for stack in stacks)
        # Heads-up, the format lists the forced bets from the button.
        order = -1 if len(stacks) == 2 else 1
        self.antes = tuple(int(ante * scale) for ante in antes[::order])
        self.blinds = tuple(int(blind * scale) for blind in blinds[::order])
        # A negative blind is a newcomer's post, which does not move the first turn.
        self.in_turn = [max(blind, 0) for blind in posted[::order]]
        self.winnings = tuple(each * scale for each in winnings) or None
        pairs = zip(stacks, ends, strict=False)
        self.finishing = tuple(None if start is None or end is None else end * scale for start, end in pairs) or None

    @staticmethod
    def _bet(fields: Fields, name: str) -> Fraction:
        if (amount := getattr(fields, name)) <= 0:
            raise WidowError(f'"{name}" must be more than 0.')
        return exact(amount, f'"{name}"')


def _winnings(fields: Fields) -> list[Fraction]:
    try:
        amounts = [exact(each, "A win") for each in msgspec.convert(fields.winnings, list[Amount])]
    except (msgspec.ValidationError, WidowError):
        return []
    return amounts if len(amounts) == len(fields.starting_stacks) else []
