"""How long each event holds the stage, in seconds at normal speed."""

from typing import assert_never

from game.hand import events as ev
from game.hand.setup import Seat
from game.ui.table.motion import COUNT, FLIP, PASS, SLIDE, TRAVEL

ROUND = 4.2  # all the opponents' turns in one round, however many there are
DEAL = 0.8  # from the first hole card leaving the deck to the last
NEXT_FLIP = 0.08  # between cards that are turned together
_LONGEST_TURN = 0.75
READ = 3.5  # a deal of guts that is over, before the next


def decider(event: ev.Event) -> Seat | None:
    """The seat whose turn this event is."""
    if isinstance(event, ev.Wagered):
        return None if event.verb == "blind" else event.seat
    if isinstance(event, ev.Discarded | ev.Passed | ev.WildsNamed | ev.Picked):
        return event.seat
    return event.seat if isinstance(event, ev.Dealt) and event.why == "bought" else None


def turn_pause(left: float, players: int) -> float:
    """A share of what is `left` of the round's time, so that no number of raises can use more."""
    return min(_LONGEST_TURN, left / (players + 1))


def before(event: ev.Event) -> float:
    """How long its cards flip, or its fists are shaken, before anything tells of it."""
    if isinstance(event, ev.Turned):
        return FLIP + NEXT_FLIP * (len(event.positions) - 1)
    return FLIP if isinstance(event, ev.Revealed) else COUNT if isinstance(event, ev.DeclarationsShown) else 0


def after(event: ev.Event, following: ev.Event | None, chips_out: bool) -> float:
    """The wait that lets an event be seen. Events that belong together wait once, after the last."""
    alike = type(following) is type(event)
    if isinstance(following, ev.Cleared) and isinstance(event, ev.Awarded | ev.Paid | ev.DeclarationsShown):
        return READ
    match event:
        case ev.Paid(kind=kind):
            return 0 if alike or (kind == "fee" and following is not None) else SLIDE
        case ev.Wagered():
            return 0.3 if isinstance(following, ev.Gathered | ev.Returned) else 0
        case ev.Dealt(why="extra" | "later"):
            return (0.16 if event.face_up else 0.06) if alike else TRAVEL + FLIP
        case ev.Laid() | ev.Dealt(why="hole"):
            return 0 if isinstance(following, ev.Dealt | ev.Laid) else DEAL + TRAVEL + FLIP
        case ev.SetAside() | ev.Declared():
            return 0.14 if alike or following is None else TRAVEL
        case ev.Revealed():
            return 0.8
        case ev.Given():
            return PASS + FLIP
        case ev.DeclarationsShown():
            return 1.7
        case ev.Shared():
            return 1.5
        case ev.Turned():
            return TRAVEL + 0.1
        case ev.Gathered():
            return SLIDE if chips_out else 0
        case ev.Shown():
            return 0.2 if alike else 0.6
        case ev.Awarded():
            return 1.4 if alike or isinstance(following, ev.Paid) else SLIDE + 0.2
        case ev.Returned():
            return SLIDE
        case ev.Triggered():
            return 1.5
        case ev.Cleared():
            return 0.6
        case ev.Reshuffled():
            return 1.2
        case ev.PicksShown():
            return 0.9
        case ev.Dealt() | ev.Discarded() | ev.Passed() | ev.WildsNamed() | ev.Picked() | ev.Mucked():
            return 0
        case ev.StepBegan() | ev.Ended():
            return 0
    assert_never(event)
