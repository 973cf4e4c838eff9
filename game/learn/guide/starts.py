"""Starting hands sorted into a short list of classes, in which a hand belongs to the first that fits it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.cards.batch.pools import Array
from game.cards.card import Card, is_joker, rank_of
from game.learn.guide.sample import Sample, always_wild
from game.learn.guide.traits import Trait
from game.rules.model import Rules

Band = Literal["strong", "marginal", "weak"]

_STRONG, _MARGINAL = 1.35, 0.95  # even shares
_AT_GUTS = 0.65, 0.4  # of the pot, since a loser pays as much as a winner takes
REST = "Anything else"
_MOST = 7  # classes, besides the rest
_RAREST = 0.004  # of hands
_FEWEST = 300  # hands in a class, for a standard error under three points
_APART = 0.015  # of the pot, between one class and the next
_TIE_BREAK = 1e-5  # for each rank, so that among hands with the same traits the middling one has middling cards
_SIMPLER = 0.9995  # a trait must do this much better than the one listed before it


@dataclass(frozen=True, slots=True)
class Start:
    name: str
    example: tuple[Card, ...]  # a middling hand of the class
    share: float  # of the pot
    dealt: float  # of all hands
    band: Band


def starts(sample: Sample, traits: list[Trait]) -> tuple[Start, ...]:
    """The best first."""
    has = np.array([each for _, each in traits], np.float32).reshape(len(traits), len(sample.shares))
    order = _order(has, sample.shares)
    places, promise, found = _places(has, order), _promise(has, sample.shares), []
    promise = promise + _TIE_BREAK * (sample.starts >> 2).sum(axis=0)
    for place, name in enumerate([*(traits[i][0] for i in order), REST if order else "Any hand"]):
        members = np.flatnonzero(places == place)
        share, middling = float(sample.shares[members].mean()), members[promise[members].argsort()[len(members) // 2]]
        example = _arranged(sample.rules, sample.starts[:, middling].tolist())
        found.append(Start(name, example, share, len(members) / len(places), _band(sample, share)))
    return tuple(found)


def _band(sample: Sample, share: float) -> Band:
    strong, marginal = _AT_GUTS if sample.rules.guts else (_STRONG * sample.even, _MARGINAL * sample.even)
    return "strong" if share >= strong else "marginal" if share >= marginal else "weak"


def _places(has: Array, order: list[int]) -> Array:
    return np.asarray(np.vstack([has[order], np.ones(has.shape[1], np.float32)]).argmax(axis=0))


def _order(has: Array, shares: Array) -> list[int]:
    """Adds one trait at a time, at the place in the list where it explains most of the hands' shares."""
    order: list[int] = []
    least = max(_FEWEST, _RAREST * len(shares))
    while len(order) < _MOST and len(has):
        classes = (_places(has, order)[:, None] == np.arange(len(order) + 1)).astype(np.float32)
        weighted = classes * shares[:, None]
        counts, sums = (has @ classes).astype(float), (has @ weighted).astype(float)  # (trait, class)
        fits = np.zeros(counts.shape)
        for at in range(len(order) + 1):
            sizes, totals = (
                _inserted(classes.sum(axis=0), counts, at),
                _inserted(weighted.sum(axis=0, dtype=float), sums, at),
            )
            means = totals / np.maximum(sizes, 1)
            sound = (sizes >= least).all(axis=1) & (np.diff(means) <= -_APART).all(axis=1)
            fits[:, at] = (sizes * (means - shares.mean()) ** 2).sum(axis=1) * sound
        if not fits.any():
            break
        trait, at = divmod(int((fits >= _SIMPLER * fits.max()).argmax()), len(order) + 1)
        order.insert(at, trait)
    return order


def _inserted(whole: Array, having: Array, at: int) -> Array:
    """For each trait, each class's total once the trait has taken its hands from the classes from `at` on."""
    taken = having * (np.arange(len(whole)) >= at)
    return np.asarray(np.insert(whole - taken, at, taken.sum(axis=1), axis=1))


def _promise(has: Array, shares: Array) -> Array:
    """Each hand's share, as far as a sum over its traits can tell."""
    centered = has - has.mean(axis=1, keepdims=True)
    return np.asarray(np.linalg.solve(centered @ centered.T + 10 * np.eye(len(has)), centered @ shares) @ centered)


def _arranged(rules: Rules, cards: list[Card]) -> tuple[Card, ...]:
    """Wilds and pairs first. Up cards stay last."""
    wild, down = always_wild(rules), rules.first_deal.down

    def place(card: Card) -> tuple[bool, int, int]:
        height = 0 if is_joker(card) else rules.ranking.place(rank_of(card))
        alike = sum(rank_of(each) == rank_of(card) for each in cards)
        return card not in wild, 0 if rules.low_only else -alike, height if rules.low_only else -height

    return (*sorted(cards[:down], key=place), *cards[down:])
