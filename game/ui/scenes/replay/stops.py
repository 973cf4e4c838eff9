"""The places where a replay rests: after each deal, decision, turn of cards and declaration, and at the end."""

from collections.abc import Sequence

from game.hand import events as ev
from game.ui.table.pacing import decider


def stops_of(events: Sequence[ev.Event]) -> list[int]:
    """How many events have been shown at each stop. Whatever a card or a decision sets off belongs to its stop."""
    stops: list[int] = []
    for shown, event in enumerate(events, 1):
        if decider(event) is not None or _rests(event, events[shown] if shown < len(events) else None):
            stops.append(shown)
        elif stops and stops[-1] == shown - 1 and _follows_on(event):
            stops[-1] = shown
    # A hand that breaks off has no end to rest at.
    return stops if stops and stops[-1] == len(events) else [*stops, len(events)]


def _rests(event: ev.Event, following: ev.Event | None) -> bool:
    if isinstance(event, ev.Dealt) and event.why in ("hole", "later"):
        return not isinstance(following, ev.Dealt | ev.Laid | ev.Reshuffled)
    if isinstance(event, ev.SetAside):
        return not isinstance(following, ev.SetAside)
    if isinstance(event, ev.Awarded):
        return isinstance(following, ev.Paid | ev.Cleared)  # a deal of guts that is not the last
    return isinstance(event, ev.Laid | ev.Turned | ev.Shared | ev.Revealed | ev.Given | ev.DeclarationsShown | ev.Ended)


def _follows_on(event: ev.Event) -> bool:
    if isinstance(event, ev.Returned):
        return not event.from_bet
    return isinstance(event, ev.Triggered | ev.Paid | ev.Dealt | ev.Reshuffled)
