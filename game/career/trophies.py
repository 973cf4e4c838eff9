"""Trophies: each asks for a feat, or for some progress, so many times. Once earned, one is never lost."""

import time
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from game.career import daily
from game.career.circuit import STARS, Career
from game.career.nights import FOLDER
from game.evening import feats
from game.store import learning, results, stats
from game.store.database import Database

Shape = Literal["cup", "medal", "shield", "star", "card", "chip", "crown"]
Metal = Literal["bronze", "silver", "gold"]

_KIND = "trophy"
# What is counted besides the feats: how to ask for one of it, and for more.
_PROGRESS = {
    "stars": ("Earn a star on the circuit", "Earn {} stars on the circuit"),
    "nights": ("Earn a star at a night", "Earn a star at {} nights of the circuit"),
    "perfect-nights": ("Earn all three stars in one night", "Earn all three stars in one night, {} times"),
    "days": ("Finish a deal of the day", "Finish {} deals of the day"),
    "streak": ("Play the deal of the day on its day", "Play the deal of the day {} days in a row"),
    "days-won": ("Beat the expert in a deal of the day", "Beat the expert in {} deals of the day"),
    "lessons": ("Learn a game, by its lesson or its drills", "Learn {} games, by their lessons or drills"),
    "games": ("Play a game", "Play {} different games"),
}


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    setting: Literal["felt", "card_back"]
    value: str


class Trophy(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str  # it is stored
    name: str
    counts: str  # a feat, or a kind of progress
    times: int = 1
    shape: Shape
    metal: Metal
    mark: str  # engraved on it: a few letters, or a suit by its name
    reward: Reward | None = None

    @property
    def asked(self) -> str:
        if self.counts in _PROGRESS:
            return _PROGRESS[self.counts][self.times > 1].format(self.times)
        return feats.asked(self.counts, self.times)


@cache
def trophies() -> tuple[Trophy, ...]:
    listed = msgspec.toml.decode((FOLDER / "trophies.toml").read_bytes())
    return tuple(msgspec.convert(keys | {"id": ident}, Trophy) for ident, keys in listed.items())


def tallies(database: Database) -> dict[str, int]:
    """How far the player has got with each thing that a trophy may count."""
    career, calendar = Career.read(database), daily.Calendar.read(database)
    days = [done for _, done in calendar.firsts.values() if done.whole]
    progress = {
        "stars": career.star_count,
        "nights": sum(map(bool, career.stars.values())),
        "perfect-nights": sum(len(each.stars) == len(STARS) for each in career.outcomes.values()),
        "days": len(days),
        "streak": calendar.best_streak,
        "days-won": sum((daily.margin(done) or 0) > 0 for done in days),
        "lessons": len(learning.learned(database) - {learning.BASICS}),
        "games": len(stats.by_game(database)[1:]),
    }
    return dict.fromkeys(feats.FEATS, 0) | stats.feats(database) | progress


def earned(database: Database) -> dict[str, int]:
    """When each was, in Unix time, by its id."""
    return results.of_kind(database, _KIND, int)


def award(database: Database) -> list[Trophy]:
    """Stores those that are due, and gives them."""
    had, counted = earned(database), tallies(database)
    due = [each for each in trophies() if each.id not in had and counted[each.counts] >= each.times]
    if due:
        database.write(*(results.Put(_KIND, each.id, int(time.time())) for each in due))
    return due
