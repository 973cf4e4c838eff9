"""The places where a replay rests: after the deal, each decision, each turn of the table, and the end."""

from collections.abc import Sequence

from game.hand import events as ev
from game.ui.table.pacing import decider


def stops_of(events: Sequence[ev.Event]) -> list[int]:
    """How many events have been shown at each stop. Whatever a card or a decision sets off belongs to its stop."""
    stops: list[int] = []
    for shown, event in enumerate(events, 1):
        if decider(event) is not None or isinstance(event, ev.Laid | ev.Turned | ev.Ended):
            stops.append(shown)
        elif stops and stops[-1] == shown - 1 and _follows_on(event):
            stops[-1] = shown
    # A hand that breaks off has no end to rest at.
    return stops if stops[-1] == len(events) else [*stops, len(events)]


def _follows_on(event: ev.Event) -> bool:
    if isinstance(event, ev.Returned):
        return not event.from_bet
    return isinstance(event, ev.Triggered | ev.Paid | ev.Dealt | ev.Reshuffled)
