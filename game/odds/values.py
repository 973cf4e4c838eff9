"""The value of hands on each line, for each part of the pot, with the cards given by card along the first axis.

There are two ways to a value, and a rough count of look-ups chooses between them. One takes the best of a few pools
of cards in which any may play; the other takes each exact split between hole and table in turn.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations, repeat
from math import comb, inf, prod
from typing import NamedTuple, assert_never

import numpy as np

from game.cards.batch import pools, splits, tally
from game.cards.batch.pools import MANY, Array, CardSet, WildArrays, cells_of
from game.cards.batch.splits import Faces, Major, Minor
from game.cards.batch.tables import ALL_RANKS, RANK_BITS, VALUE_BITS, least_value, rank_sets, worst_low
from game.cards.card import BUG, Card
from game.cards.kinds import FLUSH
from game.cards.ranking import Ranking
from game.odds.wilds import NONE_UP, UpArrays, dead_in, live, named, wild_in
from game.rules.model import HiddenCard, HiddenSuit, Line, PotPart, Rules
from game.rules.wild_rules import LowestInHole

QUALIFIED = 2 << VALUE_BITS  # added to a value in a part that the hand qualifies for

_BORROWED = 1 << VALUE_BITS  # added to the second part's value where it stands in for the first's
_POOL_COST = 2  # of one pool, in look-ups of a split hand
_BADUGI_COST = 3  # in pools
_TOGETHER = 1 << 16  # pools that are valued in one go


class Hands(NamedTuple):
    """Cards as they play at a showdown."""

    hole: Array  # with `NO_CARD` for a dead card, as in `table`
    table: Array
    wild: WildArrays | None
    bug: bool  # whether the deck has it
    up: UpArrays

    @classmethod
    def of(
        cls, rules: Rules, hole: Array, table: Array, wild: Collection[Card] | None = None, up: UpArrays = NONE_UP
    ) -> "Hands":
        wilds = wild_in(rules, hole, table, rules.turn_order, up) if wild is None else named(rules, wild)
        dead = dead_in(rules, table, rules.turn_order, up)
        return cls(live(hole, dead), live(table, dead), wilds, BUG in rules.jokers, up)


class _Choice(NamedTuple):
    """The cards that a hand may be made of."""

    size: int
    use_hole: tuple[int, int]
    lines: tuple[Line, ...]


class _Contest(NamedTuple):
    ranking: Ranking
    least: int = 0  # a value below it need not be exact


def rank_hands(ranking: Ranking, cards: Array, wild: WildArrays | None = None) -> Array:
    """The value of the best hand among these cards. Jokers must be in `wild`, and the bug is taken for one."""
    held = CardSet(pools.card_set(cards))
    return pools.Pool(held, pools.union([]), wild.cards if wild else None).value(ranking)


def by_line(rules: Rules, hands: Hands, line: int | None = None) -> Iterator[list[Array]]:
    """Each part's values on every line, or on that one. A part that has no choice of line has the same on each."""
    open_lines = (rules.pools if line is None else (rules.pools[line],)) if rules.table else (_all(hands.table),)
    shared: list[tuple[list[int], Iterator[list[Array]]]] = []
    for choice, contests in _contests(rules, open_lines).items():
        by_pools, by_splits = _costs(choice, len(hands.hole))
        values = (_by_splits if by_splits < by_pools else _by_pools)(hands, choice, list(contests.values()))
        shared.append((list(contests), values if choice.lines == open_lines else repeat(next(values))))
    for i, part in enumerate(rules.parts):
        if not isinstance(part.ranking, Ranking):
            shared.append(([i], repeat([_hidden(part.ranking, hands)])))
    for _ in open_lines:
        found = {i: value for parts, values in shared for i, value in zip(parts, next(values), strict=True)}
        yield [found[i] for i in range(len(rules.parts))]


def _all(table: Array) -> Line:
    return tuple(range(len(table)))


def each_best(one: list[Array], other: list[Array]) -> list[Array]:
    return [np.maximum(a, b) for a, b in zip(one, other, strict=True)]


def folded(rules: Rules, values: list[Array]) -> list[Array]:
    """From values to scores, as `game.odds.score` describes them."""
    first, least = values[0], _least(rules.parts[0])
    if not rules.split:
        return [first + (first >= least) * np.uint16(QUALIFIED) if least else first + QUALIFIED]
    second, stands = values[1], values[1] >= _least(rules.parts[1])
    if least:
        lead = np.maximum(first + (first >= least) * np.uint16(QUALIFIED), (second + _BORROWED) * stands)
    else:
        lead = first + QUALIFIED
    return [lead, np.maximum(first, (second + QUALIFIED) * stands)]


@cache
def _least(part: PotPart) -> int:
    """The value that qualifies."""
    if not isinstance(part.ranking, Ranking):
        return 1
    if part.qualifier:
        return least_value(part.ranking, part.qualifier)
    return worst_low(part.ranking) if part.ranking.is_low and part.ranking.id != "badugi" else 0


@lru_cache(maxsize=256)
def _contests(rules: Rules, open_lines: tuple[Line, ...]) -> dict[_Choice, dict[int, _Contest]]:
    """The ranked parts by their number. Those with the same choice of cards are together, and share their work."""
    found: dict[_Choice, dict[int, _Contest]] = {}
    for i, part in enumerate(rules.parts):
        if isinstance(ranking := part.ranking, Ranking):
            least, most = (0, 5) if part.held or not rules.table else rules.use_hole
            lines = ((),) if part.held else open_lines if part.line is None else (rules.lines[part.line],)
            choice = _Choice(ranking.size, (min(least, ranking.size), min(most, ranking.size)), lines)
            found.setdefault(choice, {})[i] = _Contest(ranking, _least(part) if i else 0)
    return found


def _hidden(contest: HiddenSuit | HiddenCard, hands: Hands) -> Array:
    """0 for a hand that holds no such card face down."""
    down = pools.card_set(hands.hole) & ~hands.up.cards
    match contest:
        case HiddenCard(card):
            return np.asarray(down & pools.bits(np.array(card)) > 0, np.uint16)
        case HiddenSuit(suit, lowest):
            ranks = (down >> 16 * suit).astype(np.uint16) & ALL_RANKS
            top = rank_sets().top.take(ranks & -ranks if lowest else ranks).astype(np.uint16)
            return np.asarray((RANK_BITS - top if lowest else top + 1) * (ranks > 0))
        case _:
            assert_never(contest)


def _pool_sizes(choice: _Choice, held: int, shared: int) -> tuple[int, int]:
    """Any hand from this many hole cards and this many table cards keeps the rule."""
    least, most = choice.use_hole
    return held if most == choice.size else min(most, held), shared if least == 0 else min(choice.size - least, shared)


def _splits(choice: _Choice, held: int, shared: int) -> range:
    """How many hole cards a hand can have."""
    return range(max(choice.use_hole[0], choice.size - shared), min(choice.use_hole[1], held) + 1)


@cache
def _costs(choice: _Choice, held: int) -> tuple[float, float]:
    """In look-ups for one part of one hand: by pools, and by splits."""
    pools = look_ups = 0
    for shared in map(len, choice.lines):
        from_hole, from_table = _pool_sizes(choice, held, shared)
        pools += comb(held, from_hole) * comb(shared, from_table)
    whole = all(_splits(choice, held, len(line)) for line in choice.lines)
    if pools == len(choice.lines) or choice.size < 5 or not whole:
        return _POOL_COST * pools * (_BADUGI_COST if choice.size == 4 else 1), inf
    for shared in map(len, choice.lines):
        for used in _splits(choice, held, shared):
            sides = (used, held), (5 - used, shared)
            (few, minor), (many, major) = sorted(sides)
            look_ups += len(splits.cover(major, many)) * comb(minor, few)
    return _POOL_COST * pools, look_ups


def cost(rules: Rules) -> float:
    """The look-ups that scoring the largest hand takes."""
    contests = _contests(rules, rules.pools).items()
    return sum(min(_costs(choice, rules.final_hole[1])) * len(parts) for choice, parts in contests)


def batch_lots(rules: Rules) -> int:
    """How many lots of deals are best scored together. The less work a hand takes, the more the calls count."""
    if rules.triggers or rules.final_hole[1] + rules.table > tally.MOST_CARDS or cost(rules) > _POOL_COST:
        return 1
    return 1 if rules.wild_rule(LowestInHole) else 2 if rules.wilds else 4


def multiplies(rules: Rules) -> bool:
    """Whether each further hole card multiplies the work of scoring."""
    return any(choice.use_hole[1] < choice.size for choice in _contests(rules, rules.pools))


def _by_pools(hands: Hands, choice: _Choice, contests: Sequence[_Contest]) -> Iterator[list[Array]]:
    if _can_tally(hands, choice, contests):
        yield from ([value] for value in tally.high(contests[0].ranking, hands.hole, hands.table, choice.lines))
        return
    wild = hands.wild.cards if hands.wild else None
    from_hole, _ = _pool_sizes(choice, len(hands.hole), 0)
    held = [pools.union(some) for some in combinations(map(pools.bits, hands.hole), from_hole)]
    bits = {position: pools.bits(hands.table[position]) for position in set().union(*choice.lines)}
    for line in choice.lines:
        _, from_table = _pool_sizes(choice, len(hands.hole), len(line))
        shared = map(pools.union, combinations([bits[position] for position in line], from_table))
        every = (pools.Pool(mine, common, wild, bug=hands.bug) for common in shared for mine in held)
        yield reduce(each_best, ([pool.value(*contest) for contest in contests] for pool in every))


def _can_tally(hands: Hands, choice: _Choice, contests: Sequence[_Contest]) -> bool:
    if hands.wild or len(contests) > 1 or contests[0].ranking.is_low or choice[:2] != (5, (0, 5)):
        return False
    # Where the same few holes meet many tables, sets of cards are quicker, since each is made once.
    shape = hands.hole.shape[1:]
    if prod(shape) < MANY or shape != np.broadcast_shapes(shape, hands.table.shape[1:]):
        return False
    return all(5 <= len(hands.hole) + len(line) <= tally.MOST_CARDS for line in choice.lines)


def _sides(hands: Hands, choice: _Choice, *, bug_as_ace: bool = False) -> Iterator[list[tuple[Major, Minor]]]:
    """For each line, every split between hole and table."""
    held, laid = (Faces(cards, hands.wild, bug_as_ace=bug_as_ace) for cards in (hands.hole, hands.table))
    places = range(len(hands.hole))
    used_by_line = [_splits(choice, len(places), len(line)) for line in choice.lines]
    majors = {used: Major(held, places, used) for used in set().union(*used_by_line) if used > 2}
    minors = {used: Minor(held, places, used) for used in set().union(*used_by_line) if used <= 2}
    for line, counts in zip(choice.lines, used_by_line, strict=True):
        yield [
            (majors[used], Minor(laid, line, 5 - used)) if used > 2 else (Major(laid, line, 5 - used), minors[used])
            for used in counts
        ]


def _by_splits(hands: Hands, choice: _Choice, contests: Sequence[_Contest]) -> Iterator[list[Array]]:
    with_aces = _sides(hands, choice, bug_as_ace=True)
    for line, sides in zip(choice.lines, _sides(hands, choice), strict=True):
        both = list(zip(sides, next(with_aces) if hands.bug else repeat(None), strict=False))
        values = []
        for contest in contests:
            value = reduce(np.maximum, (splits.best(*pair, contest.ranking, aces) for pair, aces in both))
            if contest.ranking.is_low and FLUSH in contest.ranking.kinds:
                flush = reduce(np.bitwise_or, (splits.may_flush(*pair) for pair in sides))
                if len(cells := np.flatnonzero(flush & (value >= contest.least))):
                    value.put(cells, _pooled_cells(hands, choice, line, contest, value.shape, cells))
            values.append(value)
        yield values


def _pooled_cells(
    hands: Hands, choice: _Choice, line: Line, contest: _Contest, shape: tuple[int, ...], cells: Array
) -> Array:
    """The values of a few hands, with all of their pools side by side. Splits can't see a flush spoil a low."""
    sides = hands.hole, hands.table[list(line)]
    sizes = _pool_sizes(choice, *map(len, sides))
    mine, common = (
        np.array([*combinations(range(len(cards)), size)], int).T for cards, size in zip(sides, sizes, strict=True)
    )
    found = []
    for some in np.array_split(cells, min(len(cells), 1 + len(cells) * mine.shape[1] * common.shape[1] // _TOGETHER)):
        hole, table = (cells_of(cards, shape, some) for cards in sides)
        wild = CardSet(np.broadcast_to(hands.wild.cards.bits, shape).flat[some]) if hands.wild else None
        pool = pools.Pool(CardSet(pools.card_set(hole[mine])[:, None]), CardSet(pools.card_set(table[common])), wild)
        found.append(pool.value(*contest).max(axis=(0, 1)))
    return np.concatenate(found)
