"""What the person and each of the cast know of one another, from evening to evening."""

import sqlite3

from msgspec import Struct

from game.ai.mind import Habits
from game.evening.people.happenings import Happening
from game.evening.seen import Seen
from game.evening.state import EveningState
from game.hand.setup import Seat
from game.store import results
from game.store.database import Database, Write

_KIND = "rival"
_WORTH_A_WORD = 5  # small bets, won or lost between them


class Acquaintance(Struct, frozen=True, omit_defaults=True):
    """Stored under the opponent's name, so a new field needs a default."""

    evenings: int = 0
    seen: Seen = Seen()
    habits: Habits = Habits()  # the person's, as they have learned them while playing as an expert


def acquaintances(database: Database) -> dict[str, Acquaintance]:
    return results.of_kind(database, _KIND, Acquaintance)


def _carries_habits(state: EveningState) -> bool:
    """A seed, and the date of a daily deal, must fix the opponents whoever has played before."""
    plan = state.plan
    return plan.seed is None and plan.occasion != "daily" and not plan.watch


def recall(database: Database, state: EveningState) -> None:
    """Gives each expert who has just sat down what they learned of the person on other evenings."""
    for player in state.players if _carries_habits(state) else ():
        if player.mind and player.mind.level == "expert" and not player.mind.rivals:
            known = results.one(database, _KIND, player.name, Acquaintance)
            if known and known.habits.hands:
                player.mind.rivals = {state.players[0].name: known.habits}


def remembering(state: EveningState) -> list[Write]:
    """Writes that add the hand that has just ended."""
    writes, person = [], state.players[0].name
    for player in state.players:
        if player.mind and (seen := state.tally.latest.get(player.name)):
            habits = player.mind.rivals.get(person, Habits()) if _carries_habits(state) else Habits()
            first = state.tally.seen[player.name].hands == 1
            writes.append(_adding(player.name, Acquaintance(int(first), seen, habits)))
    return writes


def _adding(name: str, more: Acquaintance) -> Write:
    """It reads as it writes, so that two windows both count."""

    def write(connection: sqlite3.Connection) -> None:
        known = results.within(connection, _KIND, name, Acquaintance) or Acquaintance()
        habits = max(more.habits, known.habits, key=lambda each: each.hands)
        results.Put(_KIND, name, Acquaintance(known.evenings + more.evenings, known.seen + more.seen, habits))(
            connection
        )

    return write


def greeting(seat: Seat, known: Acquaintance | None, bet: int) -> Happening:
    if known is None:
        return Happening("hello", (seat,))
    chips = known.seen.chips
    topic = "again" if abs(chips) < _WORTH_A_WORD * bet else "owed" if chips > 0 else "ahead"
    return Happening(topic, (seat,), f"{abs(chips):,}")
