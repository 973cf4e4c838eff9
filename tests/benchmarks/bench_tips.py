"""Measures each percentage in the built-in games' tips, and sets it beside what the tip says.

    python tests/benchmarks/bench_tips.py [DEALS]

Five players are dealt in and nobody folds. Exits 1 if a tip is more than a point from its measure.
"""

import re
import sys
from dataclasses import replace

import numpy as np

from game.cards.kinds import FLUSH, FULL_HOUSE, PAIR, QUADS, STRAIGHT, STRAIGHT_FLUSH, TRIPS
from game.cards.ranking import low_order
from game.odds.score import kind_of, qualifies, score
from game.rules.format.loader import games, load

PLAYERS = 5
DEALS = 200_000


class Deals:
    """Showdowns of one game. `ranks` are the first player's cards as dealt."""

    def __init__(self, game, count, first=()):
        rules = self.rules = load(game)
        rest = np.array([card for card in range(52) if card not in first], np.int8)
        decks = np.random.default_rng(1).permuted(np.tile(rest, (count, 1)), axis=1)
        decks = np.hstack([np.tile(np.array(first, np.int8), (count, 1)), decks])
        dealt = PLAYERS * rules.first_deal.cards
        redealt = np.zeros(count, bool)
        for trigger in (each for each in rules.triggers if each.effect == "redeal"):
            redealt = np.isin(decks[:, dealt + trigger.positions[0]] >> 2, trigger.ranks)
        self.redealt, decks = redealt.mean(), decks[~redealt]
        self.tables, self.stub = decks[:, dealt : dealt + rules.table], decks[:, dealt + rules.table :]
        holes = [
            decks[:, seat * rules.first_deal.cards : (seat + 1) * rules.first_deal.cards] for seat in range(PLAYERS)
        ]
        self.ranks, self.table_ranks = holes[0] >> 2, self.tables >> 2
        for trigger in (each for each in rules.triggers if each.effect == "extra card"):
            fours = np.isin(self.table_ranks, trigger.ranks).sum(axis=1, keepdims=True)
            extras = [np.where(np.arange(4) < fours, self.stub[:, seat::PLAYERS][:, :4], -1) for seat in range(PLAYERS)]
            holes = [np.hstack(pair) for pair in zip(holes, extras, strict=True)]
        self.holes = np.stack(holes).astype(np.int8)
        scores = score(rules, self.holes, self.tables)
        self.high, self.low = scores[0], qualifies(scores)[-1]
        self.count = count

    def won_by(self, kind):
        """How often the winner has this kind of hand or better."""
        return (kind_of(self.high.max(axis=0)) >= kind).mean()

    def share(self, among=...):
        """The first player's share of the pot, or of its high half."""
        best = self.high == self.high.max(axis=0)
        return (best[0] / best.sum(axis=0))[among].mean()

    def using(self, *lines):
        """The highs if only these sets of table cards were there."""
        return score(replace(self.rules, lines=lines), self.holes, self.tables)[0]

    def wild_moves_after(self, cards):
        return (self.table_ranks[:, cards:].min(axis=1) < self.table_ranks[:, :cards].min(axis=1)).mean()

    @property
    def paired(self):
        return (np.diff(np.sort(self.ranks), axis=1) == 0).any(axis=1)

    def with_and_without(self, has):
        return self.share(has), self.share(~has)

    def beside_holdem(self, measure):
        return measure(self), measure(Deals("texas-holdem", self.count))


def lead_changes(deals, *lines):
    before = deals.using(*lines)
    return (~((before == before.max(axis=0)) & (deals.high == deals.high.max(axis=0))).any(axis=0)).mean()


def low_with_three_small_cards(deals):
    small = sum((deals.ranks == rank).any(axis=1) for rank in range(13) if low_order(rank) < 8) >= 3
    return (deals.low[0] > 0)[small].mean(), (deals.low.max(axis=0) == 0).mean()


def new_card_pairs(deals):
    """For a player with no pair on the flop, who keeps one card and draws another."""
    kept = np.hstack([deals.ranks[:, :1], deals.table_ranks[:, :3]])
    unpaired = kind_of(deals.using((0, 1, 2))[0]) < PAIR
    return (kept == deals.stub[:, :1] >> 2).any(axis=1)[unpaired].mean()


ACES = (48, 49)
MEASURES = {
    "cincinnati-liz": lambda d: [d.won_by(STRAIGHT_FLUSH), 1 - d.won_by(QUADS)],
    "cincinnati": lambda d: [d.won_by(FULL_HOUSE)],
    "church": lambda d: [lead_changes(d, (0, 2), (3, 1))],
    "bush-league": lambda d: [d.won_by(QUADS)],
    "lame-brain-pete": lambda d: [d.wild_moves_after(2), d.won_by(QUADS)],
    "diannas-game": lambda d: d.with_and_without(d.paired),
    "elevator": lambda d: [d.won_by(STRAIGHT), lead_changes(d, (0, 3), (1, 4), (2, 5))],
    "out-at-home": lambda d: [d.redealt, d.won_by(QUADS)],
    "spit-in-the-ocean": lambda d: d.with_and_without((d.ranks == d.table_ranks).any(axis=1)),
    "tic-tac-toe": lambda d: d.with_and_without(d.paired),
    "z": low_with_three_small_cards,
    "texas-holdem": lambda d: [Deals("texas-holdem", d.count, ACES).share()],
    "super-holdem": lambda d: d.beside_holdem(lambda each: each.won_by(STRAIGHT)),
    "tahoe": lambda d: d.beside_holdem(lambda each: each.won_by(TRIPS)),
    "pineapple": lambda d: d.beside_holdem(lambda each: each.paired.mean()),
    "crazy-pineapple": lambda d: d.beside_holdem(lambda each: (kind_of(each.using((0, 1, 2))) >= PAIR).mean()),
    "cool-hand-luke": lambda d: [d.wild_moves_after(3)],
    "texas-league": lambda d: d.with_and_without(np.isin(d.ranks, d.rules.wild_ranks).any(axis=1)),
    "texas-two-step": lambda d: [new_card_pairs(d)],
    "triple-flop-holdem": lambda d: d.beside_holdem(lambda each: each.won_by(STRAIGHT)),
    "omaha": lambda d: [d.won_by(STRAIGHT), d.won_by(FLUSH)],
    "lincoln": lambda d: [d.won_by(QUADS)],
    "wild-kingdom": lambda d: d.with_and_without(np.isin(d.ranks, d.rules.wild_ranks).any(axis=1)),
}


def measured(game, count):
    return [100 * float(share) for share in MEASURES[game](Deals(game, count))]


def stated(game):
    return [int(figure) for figure in re.findall(r"(\d+)%", load(game).tip)]


def main():
    count, wrong = int(sys.argv[1]) if len(sys.argv) > 1 else DEALS, 0
    print(f"{'game':20} {'the tip says':14} measured in {count:,} deals")
    for game in (game for game in games() if game in MEASURES):
        says, finds = stated(game), measured(game, count)
        agrees = len(says) == len(finds) and np.allclose(says, finds, atol=1, rtol=0)
        wrong += not agrees
        print(
            f"{game:20} {' '.join(map(str, says)):14} {' '.join(f'{x:.1f}' for x in finds)}{'  DIFFERS' * (not agrees)}"
        )
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
