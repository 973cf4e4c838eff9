"""How far a hand has come, judged from its cards alone, for a caller of `odds` that can't say."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from game.cards.card import known
from game.odds.playout import SeatProgress, progress_at
from game.odds.score import Partial
from game.rules.model import Effect, Rules
from game.rules.plan import faces, set_off
from game.rules.steps import Buy, Deal, Exchange, Turn
from game.rules.wild_rules import WildFollowing
from game.rules.wilds import wilds_now


@lru_cache(maxsize=1024)
def least_listed(rules: Rules) -> int:
    """The fewest cards that a hand may be listed with. In a draw game they are those that it keeps."""
    if not rules.table and any(isinstance(step, Exchange) for step in rules.steps):
        return 1
    return min(least for least, _ in rules.hole_counts()) if _later_deals(rules, 1) else rules.final_hole[0]


@lru_cache(maxsize=1024)
def _later_deals(rules: Rules, step: int) -> list[int]:
    return [i for i in range(step, len(rules.steps)) if isinstance(rules.steps[i], Deal)]


@lru_cache(maxsize=1024)
def _only_table_comes(rules: Rules) -> bool:
    """Whether every hole has as many cards from the first deal to the showdown, in a game with a table."""
    return bool(rules.table) and len(set(rules.hole_counts())) == 1 and not (rules.most_extra or _later_deals(rules, 1))


def _after_last_turn(rules: Rules, table: Partial) -> int:
    up = {position for position, card in enumerate(table) if card is not None}
    turns = (i for i, step in enumerate(rules.steps) if isinstance(step, Turn) and not up.isdisjoint(step.positions))
    return 1 + max(turns, default=0)


@lru_cache(maxsize=1024)
def _discards_before(rules: Rules, step: int) -> int:
    return progress_at(rules, 0).discards - progress_at(rules, step).discards


@lru_cache(maxsize=1024)
def _dealt_before(rules: Rules, step: int) -> int:
    return sum(each.cards for each in rules.steps[:step] if isinstance(each, Deal))


def _table_extras(rules: Rules, holes: Sequence[Partial], table: Partial) -> int:
    """The extra cards that everyone has had. Where the deck could have run short, the holes tell whether it did."""
    extras = sum(each.trigger.effect is Effect.EXTRA_CARD for each in set_off(rules, table))
    if extras and holes:
        buys, step = sum(isinstance(step, Buy) for step in rules.steps), _after_last_turn(rules, table)
        spare = 0 if rules.running_deck else len(rules.deck) - rules.table - rules.seats * (rules.dealt + buys)
        shown = max(map(len, holes)) - _dealt_before(rules, step) + _discards_before(rules, step)
        extras = min(extras, max(0, shown, spare // rules.seats))
    return extras


class _Listing:
    """The places where a hand may stand, its `stops`, are just before each deal to come and the showdown."""

    def __init__(self, rules: Rules, holes: Sequence[Partial], table: Partial) -> None:
        self._rules, self._table, self._sharing = rules, table, len(table) > rules.table
        self._first, self._extras = _after_last_turn(rules, table), _table_extras(rules, holes, table)
        self.stops = [*([] if self._sharing else _later_deals(rules, self._first)), len(rules.steps)]

    def _start(self, stop: int) -> int:
        """Just after the last card that was turned or dealt before a stop."""
        return max([self._first, *(deal + 1 for deal in self.stops if deal < stop)])

    def _had(self, hole: Partial, stop: int) -> int:
        """The cards that a hole must have had by a stop, with the extras that its known up cards have brought."""
        rules, had = self._rules, _dealt_before(self._rules, stop) - self._sharing + self._extras
        for trigger in (each for each in rules.triggers if each.on_up and each.effect is Effect.EXTRA_CARD):
            up = known(compress(hole, faces(rules, len(hole), sharing=self._sharing, before=stop)))
            had += sum(trigger.fires(None, card, wilds_now(rules, self._table).cards) for card in up)
        return had

    def stop_of(self, hole: Partial) -> int:
        """The last at which it can have just so many cards, or else the first at which it can have them all."""
        rules, roomy, fitting = self._rules, [], []
        for stop in self.stops:
            had, bought = self._had(hole, stop), sum(isinstance(step, Buy) for step in rules.steps[:stop])
            if len(hole) <= had + bought - _discards_before(rules, self._start(stop)):
                roomy.append(stop)
                if len(hole) >= had - _discards_before(rules, stop):
                    fitting.append(stop)
        return fitting[-1] if fitting else (roomy or self.stops[-1:])[0]

    def at(self, stop: int, hole: Partial) -> tuple[Partial, SeatProgress]:
        rules, start, had = self._rules, self._start(stop), self._had(hole, stop)
        hole = [*hole, *[None] * (had - self._extras - _discards_before(rules, stop) - len(hole))]
        # A card bought since can hide a discard.
        least = _discards_before(rules, start) if any(isinstance(each, Buy) for each in rules.steps) else 0
        owed = progress_at(rules, 0).discards - max(had - len(hole), least)
        return hole, SeatProgress(start if None in self._table[: rules.table] else stop, max(0, owed))


def standing(rules: Rules, holes: Sequence[Partial], table: Partial) -> tuple[list[Partial], list[SeatProgress]]:
    """Each hole, with any cards that it must have had and doesn't list, and how far it has come.

    While a table card is face down, a hand stands just after the last card turned or dealt. Otherwise it stands as
    late as its cards allow: just before the next deal, or at the showdown with only discards owed. In a game with
    no table, a hand of which nothing is known is played from the start.
    """
    if _only_table_comes(rules):
        step = _after_last_turn(rules, table) if None in table else len(rules.steps)
        return list(holes), [SeatProgress(step, 0)] * len(holes)
    listing, from_start = _Listing(rules, holes, table), not table
    stops = list(map(listing.stop_of, holes))
    if rules.wild_rule(WildFollowing):  # all stand together, so that the up cards come in their true order
        stops = [max(stops)] * len(holes)
        from_start &= stops[0] == listing.stops[0]
    fresh = [None] * rules.first_deal.cards, progress_at(rules, 0)
    pairs = zip(stops, holes, strict=True)
    stands = [fresh if from_start and not known(hole) else listing.at(stop, hole) for stop, hole in pairs]
    return [hole for hole, _ in stands], [at for _, at in stands]


def unknown_size(rules: Rules, listed: Sequence[Partial], table: Partial, room: int) -> int:
    """How many cards a hand holds that isn't listed. The deck has `room` for that many in each such hand."""
    if not rules.table or _only_table_comes(rules):
        return rules.first_deal.cards
    step, discards = _after_last_turn(rules, table), progress_at(rules, 0).discards
    stop = [*_later_deals(rules, step), len(rules.steps)][0]
    seats = standing(rules, listed, table)[1] if discards and listed else []
    made = min(
        max((discards - at.discards for at in seats), default=_discards_before(rules, step)),
        _discards_before(rules, stop),
    )
    dealt = _dealt_before(rules, step)
    return max(dealt - _discards_before(rules, stop), min(dealt + _table_extras(rules, listed, table) - made, room))
