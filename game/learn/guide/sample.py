"""Many deals of a game, each played to the showdown by everybody, with the cards that each hand began with."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds import codes
from game.odds.sampler import Batch
from game.odds.score import qualifies
from game.odds.situation import Situation
from game.rules.model import Rules
from game.rules.wild_rules import WildCards, WildJokers

PLAYERS = 5
DEALS = 36_000
_LOT = 6_000


@dataclass(frozen=True)
class Sample:
    """Void deals are left out. An array by hand has each seat's hands in turn, in the order of the deals."""

    rules: Rules
    players: int
    starts: Array  # (card, hand), in the order dealt
    tables: Array  # (position, deal)
    scores: Array  # (part, seat, deal)
    paid: Array  # by hand: levies and fees, in small bets
    void: float  # the share of all deals that were left out

    @property
    def deals(self) -> int:
        return int(self.scores.shape[2])

    @property
    def even(self) -> float:
        return 1 / self.players

    @cached_property
    def takes(self) -> Array:
        """(part, hand): how much of each part of the pot."""
        best = self.scores == self.scores.max(axis=1, keepdims=True)
        return np.asarray(best / best.sum(axis=1, keepdims=True), np.float32).reshape(len(best), -1)

    @cached_property
    def shares(self) -> Array:
        """By hand, of the whole pot."""
        return np.asarray(self.takes.mean(axis=0))

    @cached_property
    def contested(self) -> Array:
        """(part, deal): whether any hand qualifies."""
        return np.asarray(qualifies(self.scores).any(axis=1))

    @cached_property
    def wild(self) -> Array:
        """Like `starts`: the cards that are wild in every deal."""
        return np.isin(self.starts, sorted(always_wild(self.rules)))

    def by_hand(self, by_deal: Array) -> Array:
        return np.tile(by_deal, self.players)


def always_wild(rules: Rules) -> frozenset[Card]:
    named = (card for rule in rules.wilds if isinstance(rule, WildCards | WildJokers) for card in rule.cards)
    return frozenset([*named, *(card for card in rules.deck if card >> 2 in rules.wild_ranks)])


def sample(rules: Rules, deals: int = DEALS, seed: int = 0) -> Sample:
    players, cards, rng = min(PLAYERS, rules.seats), rules.first_deal.cards, np.random.default_rng(seed)
    situation, lots = Situation.opening(rules, players), []
    needed = situation.unknown + sum(situation.stub_groups(situation.most_extra))
    for done in range(0, deals, _LOT):
        drawn = codes.decode(codes.random(len(situation.deck), needed, min(_LOT, deals - done), rng), situation.deck)
        starts = drawn[rules.table : situation.unknown].reshape(players, cards, -1).transpose(1, 0, 2).copy()
        played, effects = situation.play_out(drawn, keep_void=True)
        scores = np.array(Batch(played, effects, 1).scores(situation), np.int32)
        lots.append(
            [each[..., ~effects.void] for each in (starts, played.table, scores, played.fees() + effects.levies)]
        )
    starts, tables, scores, paid = (np.concatenate(each, axis=-1) for each in zip(*lots, strict=True))
    return Sample(rules, players, starts.reshape(cards, -1), tables, scores, paid.ravel(), 1 - scores.shape[2] / deals)
