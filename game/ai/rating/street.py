"""Every seat's holdings at one betting round, rated against the same futures.

It depends only on what everyone can see, so all the opponents at a table share one.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.rating import strength
from game.ai.rating.budget import budget, scoring_rules
from game.ai.rating.history import Hole, PublicCards
from game.ai.rating.holdings import ancestors, holdings
from game.ai.rating.sampling import free_of, joined, unseen_cards
from game.ai.rating.strength import TINY
from game.cards.batch.tables import Array
from game.cards.card import Card
from game.hand.setup import Seat
from game.odds.grid import Futures, Grid, futures, grid, redrawn
from game.odds.playout import most_drawn
from game.spans import for_a_game, for_a_hand

_FEWEST_FUTURES = 24
_OWN_DRAWS = 500  # samples of the cards that a known hole has still to take
_BEFORE_ANY_CARD = 10  # times the usual budget: that round is the same in every hand, so it is rated only once


class Rated(NamedTuple):
    """Some holdings, by which the arrays end."""

    cards: Array  # by holding, face-up cards included
    scores: Array  # by part and future
    possible: Array  # by future
    levels: Array  # by part and future
    profile: Array  # by part, holding and level
    promise: Array  # by part
    fees: Array  # still to come, in small bets


class Sampled(NamedTuple):
    """The holdings of one seat that are still possible."""

    rows: Array  # their places in the seat's whole sample
    whole: int  # the size of that
    fit: Array
    rated: Rated
    plain: Array  # each one's edge against a hand of which nothing is known


def sampled_cards(cards: PublicCards, hole: Hole) -> tuple[Array, Array, Array]:
    """The places of the holdings that are still possible, those holdings whole, and the fit of the whole sample."""
    hidden, fit, _ = holdings(cards.rules, hole.changes, budget(cards.rules).holdings)
    possible = free_of(hidden, cards.seen)
    rows = np.flatnonzero(possible | ~possible.any())
    return rows, joined(hidden[rows], hole.face_up), fit


def descent(before: PublicCards, after: PublicCards, seat: Seat) -> Array:
    """For each holding of a seat's whole sample, the one that it came from in an earlier."""
    old, new = before.holes[seat], after.holes[seat]
    assert old
    assert new
    return ancestors(after.rules, new.changes, len(old.changes), budget(after.rules).holdings)


class Scoring(NamedTuple):
    """Some holdings to score, as `grid` takes them."""

    cards: Array
    step: int
    line: int | None


def grids_of(ahead: Futures, wanted: Sequence[Scoring], rivals: int = 1) -> list[Grid]:
    """Those that are alike are scored together, since each call has a cost of its own."""
    found, width = {}, max(each.cards.shape[1] for each in wanted)
    for step, line in {each[1:] for each in wanted}:
        alike = {i: each.cards for i, each in enumerate(wanted) if each[1:] == (step, line)}
        padded = [np.pad(each, ((0, 0), (0, width - each.shape[1])), constant_values=-1) for each in alike.values()]
        whole, ends = (
            grid(ahead, np.vstack(padded), step=step, rivals=rivals, line=line),
            np.cumsum([*map(len, padded)]),
        )
        for i, end in zip(alike, ends, strict=True):
            found[i] = Grid(*(each[..., end - len(alike[i]) : end] for each in whole))
    return [found[i] for i in range(len(wanted))]


def standing_cells(ahead: Futures, scored: Grid) -> Array:
    """The pairs of a future and a holding that reach a showdown."""
    return np.asarray(scored.possible & (~ahead.void | ahead.void.all())[:, None])


def rating(cards: Array, scored: Grid, possible: Array, places: Array) -> Rated:
    times = possible.sum(axis=0, dtype=np.float32) + TINY
    levels = strength.band(places, strength.LEVELS)
    promise = np.einsum("pfh,pfh->ph", places * places, places) / times
    fees = (scored.fees * possible).sum(axis=0) / times if scored.fees.any() else np.zeros_like(times)
    profile = strength.profiles(levels, possible)
    return Rated(cards, scored.scores.astype(np.uint16), possible, levels, profile, promise, fees.astype(np.float32))


class Street:
    def __init__(self, cards: PublicCards) -> None:
        rules = cards.rules
        samples = {hole: sampled_cards(cards, hole) for hole in cards.holes if hole}
        sizes = [len(rows) for rows, _, _ in samples.values()]
        cells = budget(rules).cells * (_BEFORE_ANY_CARD if _untouched(cards) else min(len(samples), 3))
        rng = np.random.default_rng([cards.step, *sorted(cards.seen)])
        count = min(max(cells // sum(sizes), _FEWEST_FUTURES), 1_000)
        unseen, seats = unseen_cards(rules, cards.seen), max(len(samples), 2)
        if not rules.table:  # so that every card comes equally often to every holding
            count = max(count // len(unseen), 1) * len(unseen)
        rough = scoring_rules(rules, cards.table)
        self.ahead = futures(rough, cards.step, cards.table, unseen, count, rng, up=cards.up, seats=seats)
        grids = grids_of(self.ahead, [Scoring(whole, cards.step, hole.line) for hole, (_, whole, _) in samples.items()])
        possible = [standing_cells(self.ahead, each) for each in grids]
        places = strength.percentiles(np.concatenate([each.scores for each in grids], axis=2), np.hstack(possible))
        by_hole = zip(samples.values(), grids, possible, np.split(places, np.cumsum(sizes)[:-1], axis=2), strict=True)
        self._pool = [rating(whole, scored, there, placed) for (_, whole, _), scored, there, placed in by_hole]
        fits = [fit[rows] for rows, _, fit in samples.values()]
        usual = sum(fit @ each.profile for fit, each in zip(fits, self._pool, strict=True)) / sum(map(np.sum, fits))
        self._beaten = strength.beating(np.asarray(usual))[..., None]
        self._by_hole = {
            hole: Sampled(rows, len(fit), fit[rows], rated, self.plain(rated))
            for (hole, (rows, _, fit)), rated in zip(samples.items(), self._pool, strict=True)
        }
        self._known: dict[object, Rated] = {}

    def of(self, hole: Hole | None) -> Sampled:
        assert hole, "a seat that has folded holds nothing"
        return self._by_hole[hole]

    def plain(self, rated: Rated) -> Array:
        return strength.edge_of(strength.share_at(strength.odds_against((rated.profile @ self._beaten)[..., 0])), 1)

    def rate(self, hole: Collection[Card], line: int | None = None, wild: frozenset[Card] | None = None) -> Rated:
        """One hole that is known, placed among the sampled ones. With cards to take, it has a row for each try."""
        key = frozenset(hole), line, wild
        if (rated := self._known.get(key)) is None:
            cards, ahead = np.array([sorted(hole)], np.int8), self.ahead
            tries = -(-_OWN_DRAWS // len(ahead.tables)) if most_drawn(ahead.rules, ahead.step) else 1
            if tries > 1:
                ahead = redrawn(ahead, tries, np.random.default_rng(sorted(hole)))
            scored = grid(ahead, cards, own=True, line=line, wild=wild)
            scored = Grid(*(each.reshape(*each.shape[:-2], -1, tries) for each in scored))
            own, beaten, met = scored.scores.astype(np.uint16)[..., None], np.float32(0), np.float32(TINY)
            for each in self._pool:
                theirs = each.scores[:, :, None]
                points = ((own > theirs).view(np.uint8) + (own >= theirs)) * each.possible[:, None]
                beaten = beaten + points.sum(axis=3, dtype=np.uint32) / np.float32(2)
                met = met + each.possible.sum(axis=1, keepdims=True, dtype=np.uint32)
            possible = standing_cells(self.ahead, scored)
            rated = rating(cards.repeat(tries, axis=0), scored, possible, (beaten / met * possible).astype(np.float32))
            self._known = dict([*list(self._known.items())[-31:], (key, rated)])
        return rated


def as_one(tries: Rated) -> Rated:
    """A known hole's tries as one holding. Only what is not by future means anything."""
    profile, promise = tries.profile.mean(axis=1, keepdims=True), tries.promise.mean(axis=1, keepdims=True)
    return tries._replace(cards=tries.cards[:1], profile=profile, promise=promise, fees=tries.fees.mean(keepdims=True))


def _untouched(cards: PublicCards) -> bool:
    return not cards.seen and all(len(hole.changes) == 1 for hole in cards.holes if hole)


def street(cards: PublicCards) -> Street:
    """Seats that nothing tells apart share their holdings, so it does not matter how many there are."""
    alike = cards._replace(holes=tuple(dict.fromkeys(filter(None, cards.holes))))
    return (_first_street if _untouched(cards) else _later_street)(alike)


_first_street = for_a_game(lru_cache(maxsize=1)(Street))
_later_street = for_a_hand(lru_cache(maxsize=6)(Street))


def seats_in(cards: PublicCards) -> list[Seat]:
    return [seat for seat, hole in enumerate(cards.holes) if hole]
