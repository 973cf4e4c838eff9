"""How far a hand has come, judged from its cards alone, for a caller of `odds` that can't say."""

from collections.abc import Sequence

from game.cards.card import known
from game.odds.playout import SeatProgress, progress_at
from game.odds.score import Partial
from game.rules.model import Buy, Deal, Effect, Exchange, Rules, Turn, WildFollowing
from game.rules.plan import faces, set_off
from game.rules.wilds import wilds_now


def least_listed(rules: Rules) -> int:
    """The fewest cards that a hand may be listed with. In a draw game they are those that it keeps."""
    if not rules.table and any(isinstance(step, Exchange) for step in rules.steps):
        return 1
    return min(least for least, _ in rules.hole_counts()) if _later_deals(rules, 1) else rules.final_hole[0]


def _later_deals(rules: Rules, step: int) -> list[int]:
    return [i for i in range(step, len(rules.steps)) if isinstance(rules.steps[i], Deal)]


def _after_last_turn(rules: Rules, table: Partial) -> int:
    up = {position for position, card in enumerate(table) if card is not None}
    turns = (i for i, step in enumerate(rules.steps) if isinstance(step, Turn) and not up.isdisjoint(step.positions))
    return 1 + max(turns, default=0)


def _discards_before(rules: Rules, step: int) -> int:
    return progress_at(rules, 0).discards - progress_at(rules, step).discards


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


def _own_extras(rules: Rules, hole: Partial, table: Partial, step: int) -> int:
    """Those that the known up cards of a hole had brought it before this step."""
    triggers = [each for each in rules.triggers if each.on_up and each.effect is Effect.EXTRA_CARD]
    if not triggers:
        return 0
    flags = faces(rules, len(hole), sharing=len(table) > rules.table, before=step)
    up, wild = known(card for card, is_up in zip(hole, flags, strict=True) if is_up), wilds_now(rules, table).cards
    return sum(trigger.fires(None, card, wild) for card in up for trigger in triggers)


def standing(rules: Rules, holes: Sequence[Partial], table: Partial) -> tuple[list[Partial], list[SeatProgress]]:
    """Each hole, with any cards that it must have had and doesn't list, and how far it has come.

    While a table card is face down, a hand stands just after the last card turned or dealt. Otherwise it stands as
    late as its cards allow: just before the next deal, or at the showdown with only discards owed. In a game with
    no table, a hand of which nothing is known is played from the start.
    """
    first, extras, sharing = (
        _after_last_turn(rules, table),
        _table_extras(rules, holes, table),
        len(table) > rules.table,
    )
    stops = [*_later_deals(rules, first) * (not sharing), len(rules.steps)]

    def had(hole: Partial, stop: int) -> int:
        return _dealt_before(rules, stop) - sharing + extras + _own_extras(rules, hole, table, stop)

    def stop_of(hole: Partial) -> int:
        """The last at which it can have just so many cards, or else the first at which it can have them all."""
        roomy, fitting = [], []
        for start, stop in zip([first, *stops], stops, strict=False):
            bought = sum(isinstance(step, Buy) for step in rules.steps[:stop])
            if len(hole) <= had(hole, stop) - _discards_before(rules, start) + bought:
                roomy.append(stop)
                fitting += [stop] * (len(hole) >= had(hole, stop) - _discards_before(rules, stop))
        return fitting[-1] if fitting else (roomy or stops[-1:])[0]

    def settled(hole: Partial, stop: int) -> tuple[Partial, SeatProgress]:
        size = had(hole, stop) - extras - _discards_before(rules, stop)
        hole = [*hole, *[None] * (size - len(hole))]
        start = max([first, *(deal + 1 for deal in stops if deal < stop)])
        # A card bought since can hide a discard.
        least = _discards_before(rules, start) if any(isinstance(each, Buy) for each in rules.steps) else 0
        owed = progress_at(rules, 0).discards - max(had(hole, stop) - len(hole), least)
        return hole, SeatProgress(start if None in table[: rules.table] else stop, max(0, owed))

    found = list(map(stop_of, holes))
    if rules.wild_rule(WildFollowing) and len(set(found)) > 1:  # so that the up cards come in their true order
        found = [max(found)] * len(holes)
    fresh = [None] * rules.first_deal.cards, progress_at(rules, 0)
    unseen = not table and (max(found) == stops[0] or not rules.wild_rule(WildFollowing))
    stands = [
        fresh if unseen and not known(hole) else settled(hole, stop) for hole, stop in zip(holes, found, strict=True)
    ]
    return [hole for hole, _ in stands], [at for _, at in stands]


def unknown_size(rules: Rules, listed: Sequence[Partial], table: Partial, room: int) -> int:
    """How many cards a hand holds that isn't listed. The deck has `room` for that many in each such hand."""
    if not rules.table:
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
