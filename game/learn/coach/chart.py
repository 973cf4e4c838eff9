"""What wins here: how often each kind of hand is the winner, when everybody stays to the showdown."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.cards.kinds import CATEGORIES
from game.cards.plain import HandValue
from game.hand import judge
from game.odds.sampler import Deals, deals
from game.odds.score import kind_of, qualifies
from game.odds.situation import Situation
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.text.cards import run_of
from game.text.figures import percent
from game.text.words import capital, number

SAMPLES = 10_000  # deals: a standard error of half a point at most
_RARE = 0.005


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    share: float
    mine: bool  # the player's hand is of this kind


@dataclass(frozen=True, slots=True)
class Chart:
    players: int
    wins: tuple[float, ...]  # by index into CATEGORIES; for high, in a high-low game
    low: float | None  # how often some low qualifies, where one must
    note: str  # what the figures assume
    usual_low: HandValue | None = None  # half of the winning lows are at least this good

    @property
    def low_line(self) -> str:
        """What wins low, in a game that has one."""
        if self.usual_low is None:
            return ""
        run = run_of(self.usual_low.plays_as)
        if self.low is None:
            return f"A typical winning low is {run}."
        return f"A low qualifies in {percent(self.low)} of hands, and {run} is a typical winner."

    def above(self, kind: int) -> float:
        """How often the winner is of a better kind."""
        return sum(self.wins[kind + 1 :])

    def bars(self, mine: int | None, most: int) -> list[Bar]:
        """The commonest winners, best first. The player's kind is always one of them, however rare."""
        common = [kind for kind, share in enumerate(self.wins) if share >= _RARE or kind == mine]
        kept = sorted(common, key=lambda kind: (kind == mine, self.wins[kind]), reverse=True)[:most]
        return [Bar(capital(CATEGORIES[kind]), self.wins[kind], kind == mine) for kind in sorted(kept, reverse=True)]


@lru_cache(maxsize=64)
def chart(rules: Rules, players: int) -> Chart:
    wins, lows, usual_low = np.zeros(len(CATEGORIES)), 0, None
    holes, table = [[None] * rules.first_deal.cards] * players, [None] * rules.table
    for batch in deals(Situation(rules, holes, table), SAMPLES, np.random.default_rng(0)):
        wins += np.bincount(kind_of(batch.scores[0].max(axis=0)), minlength=len(CATEGORIES))
        lows += int(qualifies(batch.scores)[-1].any(axis=0).sum())
        usual_low = usual_low or (_middle_low(rules, batch) if rules.split else None)
    total = max(1.0, float(wins.sum()))
    everyone = "both" if players == 2 else f"all {number(players)}"
    note = f"{'For high, if' if rules.split else 'If'} {everyone} stay in"
    return Chart(
        players,
        tuple(map(float, wins / total)),
        lows / total if rules.parts[-1].qualifier else None,
        note,
        usual_low,
    )


def _middle_low(rules: Rules, batch: Deals) -> HandValue | None:
    contested = np.flatnonzero(qualifies(batch.scores)[-1].any(axis=0))
    if not len(contested):
        return None
    deal = contested[batch.scores[-1].max(axis=0)[contested].argsort()[len(contested) // 2]]
    hole = [card for card in batch.holes[batch.scores[-1, :, deal].argmax(), deal].tolist() if card >= 0]
    table = batch.tables[deal].tolist()
    return judge.best_hands(rules, hole, table, wilds_now(rules, table, hole).cards).get("low")
