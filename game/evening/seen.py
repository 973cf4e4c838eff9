"""What anyone at the table could count of a player. Every state here is an onlooker's, with no hidden card in it."""

from collections.abc import Iterator
from typing import Self

from msgspec import Struct, structs

from game.hand import events as ev
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.steps import Betting

BLUFF_BELOW = 0.25  # a hand's share of the pot against one rival whose hidden cards are left to chance
_SAMPLES = 200


class Seen(Struct, frozen=True, omit_defaults=True):
    """Counts that add up from hand to hand. They are stored, so a new one needs a default."""

    hands: int = 0
    played: int = 0  # hands in which they chose to put chips in, or stayed in at guts
    turns: int = 0  # in betting rounds
    raised: int = 0  # turns at which they bet or raised
    bets_shown: int = 0  # last bets of a hand that were called
    bluffs: int = 0  # among those
    # The person's record against them:
    won: int = 0  # showdowns
    lost: int = 0
    chips: int = 0

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(structs.astuple(self), structs.astuple(other), strict=True)))

    def __sub__(self, other: Self) -> Self:
        return self + type(self)(*(-count for count in structs.astuple(other)))


def deal_ends(whole: HandState) -> Iterator[HandState]:
    """The state as each deal of a finished hand ended. It moves on: copy it to keep it."""
    return (state for state, event in whole.replay() if isinstance(event, ev.Cleared | ev.Ended))


def called_bettor(state: HandState) -> Seat | None:
    """At a showdown, who made the last bet or raise of the game's last round."""
    steps, bettor = state.rules.steps, None
    for event in reversed(state.events if len(state.shown) > 1 else []):
        if isinstance(event, ev.Wagered) and event.verb in ("bet", "raise") and bettor is None:
            bettor = event.seat
        elif isinstance(event, ev.StepBegan) and event.step < len(steps) and isinstance(steps[event.step], Betting):
            break
    return bettor if bettor in state.shown else None


def is_bluff(state: HandState, seat: Seat) -> bool:
    """Whether a hand that has been shown would mostly lose to chance cards."""
    # Imported here, since the lobby reads a saved table and should not wait for NumPy.
    import numpy as np

    from game.odds.shares import shares
    from game.odds.situation import Situation

    rival, pair = next(each for each in state.shown if each != seat), state.copy()
    pair.live = [seat, rival]
    pair.holes[rival] = [card if card in state.face_up else None for card in state.holes[rival]]
    return bool(shares(Situation.of(pair, state.face_up), _SAMPLES, np.random.default_rng(0))[0] < BLUFF_BELOW)


def _chips_from(nets: list[int], you: Seat, rival: Seat) -> int:
    """A winner's profit is taken from the losers in proportion to their losses."""
    if nets[you] * nets[rival] >= 0:
        return 0
    return round(nets[you] * abs(nets[rival]) / sum(net for net in nets if net > 0))


def seen_in(whole: HandState, you: Seat | None) -> list[Seen]:
    """By seat, for one finished hand."""
    seats = range(len(whole.names))
    nets = [after - before for after, before in zip(whole.stacks, whole.terms.stacks, strict=True)]
    wagers = [each for each in whole.events if isinstance(each, ev.Wagered) and each.verb not in ("blind", "bring-in")]
    played = {each.seat for each in wagers if each.chips}
    said = [way for each in whole.events if isinstance(each, ev.DeclarationsShown) for way in each.ways]
    played |= {seat for seat, way in said if way == "in"}
    seen = [
        Seen(
            hands=1,
            played=int(seat in played),
            turns=sum(each.seat == seat for each in wagers),
            raised=sum(each.seat == seat and each.verb in ("bet", "raise") for each in wagers),
            chips=0 if you is None else _chips_from(nets, you, seat),
        )
        for seat in seats
    ]
    for state in deal_ends(whole):
        if (bettor := called_bettor(state)) is not None and bettor != you:
            seen[bettor] += Seen(bets_shown=1, bluffs=int(is_bluff(state, bettor)))
        winners = {seat for award in state.awards for seat in award.winners}
        for seat in state.shown if you in state.shown else ():
            if (you in winners) != (seat in winners):
                seen[seat] += Seen(won=int(you in winners), lost=int(seat in winners))
    return seen
