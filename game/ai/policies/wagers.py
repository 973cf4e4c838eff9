"""What checking, calling and each size of raise is worth, in chips more than a fold."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from game.ai.policies.future_betting import Later, Lead, usual_raise
from game.ai.reading import habits
from game.ai.reading.habits import Stance
from game.ai.reading.ranges import TINY, Reading, responses, share_of
from game.cards.batch.pools import Array
from game.hand.state import HandState

_SIZES = (0.5, 1.0, 2.0)  # of the pot after calling
_SHOVE = 4.0  # pots, up to which all in is one of the sizes
_NEAR_NUTS = 0.9  # the share with which it always is
# The larger a bet, the dearer an error in the model. These are charged on the chips beyond the least raise.
_CAUTION = 0.04
_STUBBORN = 0.15  # the part of the expected folds that may not come
# And this on every chip, the narrower a range is: few sampled holdings are left of it, and they flatter some hands.
_MISREAD = 0.11


class Prospect(NamedTuple):
    value: float
    folds: float  # the chance that every rival folds
    raised: float  # the chance that one bets or raises
    called_share: float  # the seat's pot share if somebody stays
    callers: float  # how many stay, if any does


def winnable(state: HandState, seat: int, added: int) -> int:
    """The chips that a seat contests once it has added some, those included."""
    totals = [gathered + bet for gathered, bet in zip(state.put_in, state.bets, strict=True)]
    own = totals[seat] + added
    return sum(min(total, own) for total in totals) + added + state.dead


def raise_sizes(reading: Reading) -> list[int]:
    state, legal = reading.view.state, reading.view.legal
    if legal.raise_to is None:
        return []
    least, most = legal.raise_to
    most = max(least, min(most, max(state.bets[seat] + state.stacks[seat] for seat in reading.rivals)))
    wager, pot = state.bets[reading.view.seat] + legal.call, state.pot + legal.call
    unit = max(state.stakes.bet // 2, 1)
    sizes = {wager + round(size * pot / unit) * unit for size in _SIZES}
    if most - wager <= _SHOVE * pot or reading.share > _NEAR_NUTS:
        sizes.add(most)
    # A raise that leaves only crumbs behind may as well take them along.
    return sorted({most if to > 0.8 * most else max(to, least) for to in sizes})


class Wagers:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._later = Later(reading)
        self._places = reading.places()
        self._bluffs = np.array([[doubt.bluffs] for doubt in reading.doubts])
        state = reading.view.state
        step = state.rules.steps[state.step]
        self._least = state.stakes.bet * (2 if state.stakes.limit == "fixed" and getattr(step, "big", False) else 1)
        self._reach = np.array([state.bets[seat] + state.stacks[seat] for seat in reading.rivals], float)

    def prospects(self) -> dict[str, Prospect]:
        """By action, the fold left out."""
        view = self._reading.view
        wager = view.state.bets[view.seat] + view.legal.call
        found = {"call" if view.legal.call else "check": self._cautious(wager, wager)}
        return found | {f"raise {to}": self._cautious(to, wager) for to in raise_sizes(self._reading)}

    def _cautious(self, to: int, wager: int) -> Prospect:
        reading, state = self._reading, self._reading.view.state
        prospect = self._prospect(to, raising=to > wager)
        if state.stakes.limit == "fixed":
            return prospect
        share = prospect.called_share
        beyond = max(min(to, self._reach.max()) - wager - self._least, 0)
        caution = (_CAUTION + _STUBBORN * prospect.folds * (1 - share)) * beyond
        unsure = 4 * share * (1 - share) * min(max(*reading.narrow, 0), 3)
        caution += _MISREAD * unsure * (to - state.bets[reading.view.seat])
        return prospect._replace(value=prospect.value - float(caution))

    def _answers(self, to: int, raising: bool) -> tuple[Array, Array, Array]:
        """By rival: what they owe, and their chances of folding and of raising."""
        reading, story = self._reading, self._reading.story
        state, seat, trust = reading.view.state, reading.view.seat, reading.skill.adapts
        pot = state.pot + to - state.bets[seat]
        open_to_raises = not story.capped(raising) and to < state.bets[seat] + state.stacks[seat]
        answers = np.zeros((3, len(reading.rivals)))
        # Each fold ahead of a rival leaves them fewer to beat. The count leans to the case that all those fold.
        crowd = float(len(reading.rivals))
        for row in sorted(range(len(reading.rivals)), key=lambda row: (reading.rivals[row] - seat) % len(state.bets)):
            rival, known = reading.rivals[row], reading.habits[row]
            owed = max(min(to - state.bets[rival], state.stacks[rival]), 0)
            folds = raises = 0.0
            if state.stacks[rival] and (owed or rival not in story.acted):
                spot = story.spot(rival, crowd, owed, pot, raised=raising)._replace(narrow=reading.narrow[row])
                folds = habits.fold_chance(known, spot, trust)
                if open_to_raises and state.stacks[rival] > owed:
                    raises = (1 - folds) * habits.raise_chance(known, spot, trust)
            answers[:, row] = owed, folds, raises
            crowd -= sqrt(folds)
        return answers[0], answers[1], answers[2]

    def _prospect(self, to: int, *, raising: bool) -> Prospect:
        reading, story = self._reading, self._reading.story
        state, seat, chances = reading.view.state, reading.view.seat, reading.chances
        added = to - state.bets[seat]
        pot = winnable(state, seat, added)
        behind = min(state.stacks[seat] - added, self._reach.max() - to)
        owed, folds, raises = self._answers(to, raising)
        stays, reraises = responses(self._places, folds[:, None], raises[:, None], self._bluffs, reading.scene)
        calling = reading.tally(reading.weights * (stays - reraises))
        staying = calling + reading.tally(reading.weights * reraises) if raises.any() else calling
        folded = np.maximum(1 - staying[0], 0)

        all_fold, unraised = folded.prod(axis=0), (folded + calling[0]).prod(axis=0)
        won_unraised, company_unraised = self._wins(calling, folded)
        won, company = (won_unraised, company_unraised) if staying is calling else self._wins(staying, folded)
        taken = float((all_fold * chances).sum())
        value = taken * pot

        chance, shares, weights, others = self._branch(unraised - all_fold, won_unraised - all_fold, company_unraised)
        if chance > 1e-4:
            led = story.leader in reading.rivals and not raising
            row = reading.rivals.index(story.leader or 0) if led else int(others.argmax())
            stance = Stance.LED if led else Stance.CALLED if to else Stance.CHECKED
            lead = Lead(row, stance, habits.narrowed(reading.narrow[row], 1 - folds[row]))
            called_pot = pot + float((others * owed).sum())
            crowd = max(float(others.sum()), 1.0)
            value += chance * self._later.worth(shares, weights, called_pot, crowd, behind, lead)

        raised, shares, weights, others = self._branch(1 - unraised, won - won_unraised, company - company_unraised)
        if raised > 1e-4 and staying is not calling:
            raised_pot, crowd = pot + float((others * owed).sum()), max(float(others.sum()), 1.0)
            row = int(raises.argmax())
            lead = Lead(row, Stance.LED, habits.narrowed(reading.narrow[row], raises[row]))
            value += raised * self._when_raised(shares, weights, raised_pot, crowd, behind, lead, raising)

        called_share = (float((won * chances).sum()) - taken) / max(1 - taken, TINY)
        # What the folds of better hands bring, which only a player who bluffs will count on.
        stolen = max(float((won * chances).sum()) - reading.share, 0) * pot * raising
        value -= added + (1 - reading.skill.bluffs) * stolen
        return Prospect(value, taken, raised, called_share, max(float((1 - folds).sum()) / max(1 - taken, TINY), 1))

    def _wins(self, tally: Array, folded: Array) -> tuple[Array, Array]:
        """The seat's share by future, and by rival how much of it is won with them still in."""
        won = share_of(tally, folded)
        halves = len(tally) // 2
        beaten = (tally[1 : 1 + halves] + tally[1 + halves :] / 2).mean(axis=0)
        return won, (beaten / (beaten + folded + TINY) * won * self._reading.chances).sum(axis=1)

    def _branch(self, happens: Array, won: Array, company: Array) -> tuple[float, Array, Array, Array]:
        """Its chance; within it, the share and weight of each future, and how often each rival pays a winning seat."""
        weights = np.maximum(happens, 0) * self._reading.chances
        chance = float(weights.sum())
        shares = np.clip(won / (happens + TINY), 0, 1)
        others = np.clip(company / (float((shares * weights).sum()) + TINY), 0, 1)
        return chance, shares, weights / (chance + TINY), others

    def _when_raised(
        self, shares: Array, weights: Array, pot: float, crowd: float, behind: float, lead: Lead, raising: bool
    ) -> float:
        """The best of folding, calling and raising again."""
        reading = self._reading
        more = min(usual_raise(reading.view.state, reading.habits[lead.row], pot, self._least), behind)
        pot += more * (crowd + 1)
        value = self._later.worth(shares, weights, pot, crowd, behind - more, lead) - more
        if not reading.story.capped(1 + raising):
            again = min(more if reading.view.state.stakes.limit == "fixed" else 0.7 * pot, behind - more)
            value += 0.7 * again * max(float((shares * weights).sum()) ** 1.3 * (crowd + 1) - 1, 0)
        return max(value, 0.0)
