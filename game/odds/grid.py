"""Many holdings against the same futures: what an opponent needs to weigh a range."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from game.cards.batch import pools
from game.cards.batch.pools import Array
from game.cards.card import Card
from game.odds.picks import PickBasis
from game.odds.playout import Playout, faces_matter, most_drawn, progress_at
from game.odds.score import CELLS, Partial, by_card, by_part
from game.odds.triggers import effects
from game.odds.wilds import UpArrays, up_arrays
from game.rules.model import Rules
from game.rules.wilds import NONE_UP, UpCards

_CUT = 53  # places between one holding's cut and the next: a prime, so that every place is used


class Futures(NamedTuple):
    """Equally likely ways that a deal goes on from one step."""

    rules: Rules
    step: int
    seen: tuple[Card | None, ...]  # the table as it lies at that step
    tables: Array  # (future, position)
    stubs: Array  # (future, card): the rest of the unseen cards, shuffled
    extras: dict[int, Array]  # by step, (future): rounds of extra cards
    levies: Array  # (future): still to come, in small bets
    void: Array  # (future): it ends in a redeal, and its scores mean nothing
    up: UpArrays  # as it is at that step
    last_up: UpArrays  # with the ranks that are followed and dead at the showdown, as (future)

    @property
    def counted(self) -> bool:
        """Whether they are every way that it can go on, and no sample."""
        return _countable(self.rules, self.step, self.seen)


class Grid(NamedTuple):
    scores: Array  # (part, future, holding), as `score` gives them
    possible: Array  # (future, holding): the holding has no card of that table; elsewhere the scores mean nothing
    fees: Array  # (future, holding): still to come, in small bets


def futures(
    rules: Rules,
    step: int,
    table: Partial,
    unseen: Sequence[Card] | Array,
    count: int,
    rng: np.random.Generator,
    *,
    up: UpCards = NONE_UP,
    seats: int = 2,
) -> Futures:
    """At most `count` of them, dealt from `unseen`. `step` is the next one, as `HandState.next_step` gives it.

    They are cut from whole shuffles, so that every card comes about equally often. Where nobody draws, one card to
    come gives at most one future for each card, and none gives a single future.

    What the up cards of so many `seats` will make wild or dead is the same for every holding in a future. Those cards
    come from the middle of its stub, away from the ends that holdings draw from.
    """
    down, size = [position for position, card in enumerate(table) if card is None], len(unseen)
    if _countable(rules, step, table):
        count = min(count, size) if down else 1
    stride = max(len(down), 1)
    cuts = np.arange(max(size // stride, 1))[:, None] * stride
    shuffles = rng.permuted(np.tile(np.asarray(unseen, np.int8), (-(-count // len(cuts)), 1)), axis=1)
    decks = shuffles[:, (cuts + np.arange(size)) % max(size, 1)].reshape(len(shuffles) * len(cuts), size)[:count]
    tables = np.tile(np.array([card or 0 for card in table], np.int8), (count, 1))
    tables[:, down] = decks[:, : len(down)]
    stubs, now = decks[:, len(down) :], up_arrays(rules, up)
    coming = min(seats * rules.ups_in(slice(step, None)), stubs.shape[1])
    last = up_arrays(rules, up, by_card(stubs[:, (stubs.shape[1] - coming) // 2 :][:, :coming], 1))
    last = UpArrays(last.cards, np.broadcast_to(last.followed, count), np.broadcast_to(last.dead, count))
    extras, levies, void = effects(rules, by_card(tables, 1), down)
    return Futures(rules, step, tuple(table), tables, stubs, extras, levies, void, now, last)


def _countable(rules: Rules, step: int, table: Partial) -> bool:
    return sum(card is None for card in table) < 2 and not most_drawn(rules, step)


def redrawn(ahead: Futures, times: int, rng: np.random.Generator) -> Futures:
    """Each future so many times running, with its stub shuffled anew."""
    tables, stubs, levies, void, followed, dead = (
        each.repeat(times, axis=0) for each in (ahead.tables, ahead.stubs, ahead.levies, ahead.void, *ahead.last_up[1:])
    )
    return ahead._replace(
        tables=tables,
        stubs=rng.permuted(stubs, axis=1),
        extras={step: rounds.repeat(times) for step, rounds in ahead.extras.items()},
        levies=levies,
        void=void,
        last_up=UpArrays(ahead.last_up.cards, followed, dead),
    )


def grid(
    ahead: Futures,
    holdings: Array,
    *,
    step: int | None = None,
    own: bool = False,
    draws: Array | None = None,
    rivals: int = 1,
    line: int | None = None,
    wild: Collection[Card] | None = None,
    shown: Collection[Card] = (),
) -> Grid:
    """How each holding ends in each future, once it has had its cards and made its choices by the rules of thumb.

    `holdings` is (holding, card): whole holes as held now, face-up cards included, with -1 for no card. Any number
    of calls, of any width, may share the same futures, and the same call always gives the same grid.

    `step` overrules the futures' own, for holes that have already had their part in it. A holding takes its cards
    off the top of a future's stub, passing over those that it holds; with `own` it takes them off the bottom, so
    that one seat's cards differ from its rivals'. Holdings that draw each cut the stub at a place of their own.
    `draws` says how many cards each holding takes at once.
    A pick in a split pot is made against so many `rivals`. `line` and `wild` are as for `score`. Cards that are
    `shown` are face up, besides those that the futures know of.
    """
    rules, at = ahead.rules, progress_at(ahead.rules, ahead.step if step is None else step)
    hole, tables = by_card(np.asarray(holdings), 1), by_card(ahead.tables, 1)
    shape, drawn = (tables.shape[1], hole.shape[1]), most_drawn(rules, at.step)
    found = Grid(
        np.empty((len(rules.parts), *shape), np.int32),
        pools.card_set(tables)[:, None] & pools.card_set(hole) == 0,
        np.zeros(shape, np.int16),
    )
    extras = sum(ahead.extras.values(), np.zeros(shape[0], np.uint8))
    up = ahead.up._replace(cards=ahead.up.cards | pools.card_set(np.array([*shown], np.uint8)))
    showing = faces_matter(rules) and rules.ups_in(slice(at.step, None))
    size = max(1, 2 * CELLS // max(1, shape[1]))
    for brought in np.unique(extras).tolist():
        alike = np.flatnonzero(extras == brought)
        for rows in (alike[start : start + size] for start in range(0, len(alike) if shape[1] else 0, size)):
            final, table = hole[:, None], tables[:, rows, None]
            stubs = by_card(ahead.stubs[rows, :: -1 if own else 1], 1)
            if draws is not None:
                taken = stubs[: draws.max(), :, None]
                taken = np.where(np.arange(len(taken))[:, None, None] < draws, taken, pools.NO_CARD)
                final, stubs = np.concatenate([final.repeat(len(rows), axis=1), taken]), stubs[len(taken) :]
                final = np.sort(final, axis=0)[: ((hole != pools.NO_CARD).sum(axis=0) + draws).max()]
            face_up = up.cards
            if brought or drawn or showing or at.discards or rules.wild_fee or rules.sells_wilds:
                played = Playout(
                    rules,
                    np.broadcast_to(final, (len(final), len(rows), shape[1])).reshape(len(final), 1, -1).copy(),
                    tables[:, rows].repeat(shape[1], axis=1),
                    _not_held(stubs, hole, brought + drawn, cut=bool(drawn) and not own),
                    {i: rounds[rows].repeat(shape[1]) for i, rounds in ahead.extras.items()},
                    [at],
                    up,
                )
                face_up = played.up.cards.reshape(len(rows), -1) if played.up.cards.ndim else face_up
                found.fees[rows] = played.fees().reshape(len(rows), -1)
                final = played.hole.reshape(-1, len(rows), shape[1]) if brought or drawn or at.discards else final
            last = UpArrays(face_up, ahead.last_up.followed[rows, None], ahead.last_up.dead[rows, None])
            found.scores[:, rows] = by_part(rules, final, table, line, wild, PickBasis(ahead.seen, rivals), last)
    return found


def _not_held(stubs: Array, hole: Array, count: int, *, cut: bool) -> Array:
    """The top cards of each stub for each hole, as (place, cell). One that the hole has gives way to a later one."""
    count, held = max(0, min(count, len(stubs) - len(hole))), pools.card_set(hole)
    places = np.arange(count + len(hole) * bool(count))[:, None] + _CUT * np.arange(hole.shape[1] if cut else 1)
    top = np.ascontiguousarray(stubs[places % max(len(stubs), 1)].swapaxes(1, 2))
    cards = np.broadcast_to(top[:count], (count, stubs.shape[1], hole.shape[1])).copy()
    clashes = pools.bits(top[:count]) & held != 0
    for spare in top[count:]:
        free = pools.bits(spare) & held == 0
        for card, clash in zip(cards, clashes, strict=True):
            swap = clash & free
            card += (spare - card) * swap
            clash ^= swap
            free ^= swap
    return cards.reshape(count, stubs.shape[1] * hole.shape[1])
