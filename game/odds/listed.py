"""How far a hand has come, judged from its cards alone, for a caller of `odds` that can't say."""

from collections.abc import Sequence

from game.odds.playout import SeatProgress, progress_at
from game.odds.score import Partial
from game.rules.model import Buy, Effect, Rules, Turn
from game.rules.plan import set_off


def _after_last_turn(rules: Rules, table: Partial) -> int:
    up = {position for position, card in enumerate(table) if card is not None}
    turns = (i for i, step in enumerate(rules.steps) if isinstance(step, Turn) and not up.isdisjoint(step.positions))
    return 1 + max(turns, default=0)


def _discards_past(rules: Rules, table: Partial) -> int:
    """How many cards everyone must have discarded, since a later table card is face up."""
    return progress_at(rules, 0).discards - progress_at(rules, _after_last_turn(rules, table)).discards


def _dealt(rules: Rules, holes: Sequence[Partial], table: Partial) -> int:
    """The cards that everyone has had. Where the deck could have run short of extras, the holes tell whether it did."""
    hole, buys = rules.first_deal.cards, sum(isinstance(step, Buy) for step in rules.steps)
    extras = sum(each.trigger.effect is Effect.EXTRA_CARD for each in set_off(rules, table))
    if extras and holes:
        spare = 0 if rules.running_deck else len(rules.deck) - rules.table - rules.seats * (hole + buys)
        shown = max(map(len, holes)) - hole + _discards_past(rules, table)
        extras = min(extras, max(0, shown, spare // rules.seats))
    return hole + extras


def progress(rules: Rules, holes: Sequence[Partial], table: Partial) -> list[SeatProgress]:
    """The hand stands just after the last card turned. With the table complete, only discards can still be owed."""
    step = _after_last_turn(rules, table) if None in table else len(rules.steps)
    if not (discards := progress_at(rules, 0).discards):
        return [SeatProgress(step, 0)] * len(holes)
    dealt = _dealt(rules, holes, table)
    # A card bought since can hide a discard.
    least = _discards_past(rules, table) if any(isinstance(each, Buy) for each in rules.steps) else 0
    return [SeatProgress(step, max(0, discards - max(dealt - len(hole), least))) for hole in holes]


def unknown_size(rules: Rules, listed: Sequence[Partial], table: Partial, room: int) -> int:
    """How many cards a hand holds that isn't listed. The deck has `room` for that many in each such hand."""
    discards = progress_at(rules, 0).discards
    seats = progress(rules, listed, table) if discards else []
    made = max((discards - at.discards for at in seats), default=discards and _discards_past(rules, table))
    return max(rules.final_hole[0], min(_dealt(rules, listed, table) - made, room))
