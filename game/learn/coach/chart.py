"""What wins here: how often each kind of hand is the winner, when everybody stays to the showdown."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.cards import kinds
from game.cards.card import RANKS
from game.cards.plain import HandValue
from game.cards.ranking import LeastHand, Ranking
from game.hand import judge
from game.odds.sampler import Deals, deals
from game.odds.score import least_score, qualifies
from game.odds.situation import Situation
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.text.cards import a_rank, rank_name, run_of
from game.text.figures import percent
from game.text.hands import kind_name
from game.text.words import capital, number

SAMPLES = 10_000  # deals: a standard error of half a point at most
_RARE = 0.005
_LOWS = 7  # rungs of a low that go by its highest card


class Rung(NamedTuple):
    """A kind of hand: a category, or for a low its highest card."""

    label: str
    phrase: str  # as in "the commonest winner is ..."
    least: LeastHand | None  # None: anything worse than the next


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    share: float
    mine: bool  # the player's hand is of this kind


@dataclass(frozen=True, slots=True)
class Chart:
    players: int
    rungs: tuple[Rung, ...]  # of the pot's first part, from the worst
    wins: tuple[float, ...]  # by rung
    low: float | None  # how often some low qualifies for a half, where one must
    note: str  # what the figures assume
    usual_low: HandValue | None = None  # half of the lows that win a half are at least this good

    @property
    def low_line(self) -> str:
        """What wins low, in a game that has one."""
        if self.usual_low is None:
            return ""
        run = run_of(self.usual_low.plays_as)
        if self.low is None:
            return f"A typical winning low is {run}."
        return f"A low qualifies in {percent(self.low)} of hands, and {run} is a typical winner."

    @property
    def commonest(self) -> Rung:
        return self.rungs[self.wins.index(max(self.wins))]

    def rung_of(self, made: HandValue) -> int:
        return max(i for i, rung in enumerate(self.rungs) if rung.least is None or made.reaches(rung.least))

    def above(self, rung: int) -> float:
        """How often the winner is of a better kind."""
        return sum(self.wins[rung + 1 :])

    def bars(self, mine: int | None, most: int) -> list[Bar]:
        """The commonest winners, best first. The player's kind is always one of them, however rare."""
        common = [rung for rung, share in enumerate(self.wins) if share >= _RARE or rung == mine]
        kept = sorted(common, key=lambda rung: (rung == mine, self.wins[rung]), reverse=True)[:most]
        return [Bar(self.rungs[rung].label, self.wins[rung], rung == mine) for rung in sorted(kept, reverse=True)]


def rungs_of(ranking: Ranking) -> tuple[Rung, ...]:
    if not ranking.is_low:
        return tuple(
            Rung(capital(kinds.CATEGORIES[kind]), kind_name(kind), LeastHand(kind) if kind else None)
            for kind in ranking.kinds
        )
    tops = sorted(range(len(RANKS)), key=ranking.place)[ranking.size - 1 + bool(ranking.straights) :]
    noun, badugi = ("badugi", True) if ranking.id == "badugi" else ("low", False)
    best = [Rung(f"{capital(rank_name(t))} {noun}", f"{a_rank(t)} {noun}", LeastHand(kinds.HIGH_CARD, t)) for t in tops]
    if badugi:
        return Rung("Three cards or fewer", "a hand of three cards", None), *reversed(best)
    return Rung("Worse", f"worse than {best[_LOWS - 1].phrase}", None), *reversed(best[:_LOWS])


@lru_cache(maxsize=64)
def chart(rules: Rules, players: int) -> Chart:
    rungs, lows, usual_low = rungs_of(rules.ranking), 0, None
    wins, floors = np.zeros(len(rungs)), [least_score(rules.ranking, rung.least) for rung in rungs if rung.least]
    low_half = rules.split and rules.parts[1].id == "low"
    for batch in deals(Situation.opening(rules, players), SAMPLES, np.random.default_rng(0)):
        wins += np.bincount(np.searchsorted(floors, batch.scores[0].max(axis=0), "right"), minlength=len(rungs))
        lows += int(qualifies(batch.scores)[-1].any(axis=0).sum())
        usual_low = usual_low or (_middle_low(rules, batch) if low_half else None)
    total = max(1.0, float(wins.sum()))
    everyone = "both" if players == 2 else f"all {number(players)}"
    half = rules.parts[0].name if rules.parts[0].name in ("high", "low") else f"the {rules.parts[0].name} half"
    note = f"For {half}, if {everyone} stay in" if rules.split else f"If {everyone} stay in"
    low = lows / total if low_half and rules.parts[1].qualifier else None
    return Chart(players, rungs, tuple(map(float, wins / total)), low, note, usual_low)


def _middle_low(rules: Rules, batch: Deals) -> HandValue | None:
    contested = np.flatnonzero(qualifies(batch.scores)[-1].any(axis=0))
    if not len(contested):
        return None
    deal = contested[batch.scores[-1].max(axis=0)[contested].argsort()[len(contested) // 2]]
    hole = [card for card in batch.holes[batch.scores[-1, :, deal].argmax(), deal].tolist() if card >= 0]
    table = [card for card in batch.tables[deal].tolist() if card >= 0]
    return judge.best_hands(rules, hole, table, wilds_now(rules, table, hole).cards).get("low")
