"""The deal of the day: the same ten hands for everyone, and then for the expert in the player's seat."""

import re
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from functools import cache
from typing import Self

import msgspec
from msgspec import Struct, structs

from game.ai.cast import CAST
from game.ai.mind import new_mind
from game.career.nights import FOLDER, built_in, name_among
from game.errors import WidowError, quoted
from game.evening import tries
from game.evening.evening import Evening
from game.evening.seating import draw
from game.evening.state import Leg, PlayedHand, Program, SavedRules, TablePlan
from game.evening.tries import Try
from game.rules.model import Rules
from game.store.database import Database
from game.text.figures import signed

HANDS = 10
_LEVELS = ("regular", "expert", "novice", "regular")
_DAY = timedelta(days=1)


def read_date(text: str) -> date:
    found = re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())
    if not found:
        raise WidowError(f"A date is written year first, such as 2026-03-14, not {quoted(text)}.")
    try:
        return date(*map(int, found.groups()))
    except ValueError as error:
        raise WidowError(f"There is no date {found[0]}: {error}.") from None


@cache
def games() -> tuple[str, ...]:
    return tuple(msgspec.toml.decode((FOLDER / "daily.toml").read_bytes())["games"])


def game_on(day: date) -> Rules:
    """The games come round in a shuffled order, each once in every round."""
    turn, place = divmod(day.toordinal(), len(games()))
    return built_in(sorted(games(), key=lambda game: draw(f"daily round {turn}", game))[place])


def opponents_on(day: date) -> tuple[tuple[str, str], ...]:
    """Each one's name and level."""
    names = sorted((character.name for character in CAST), key=lambda name: draw(f"daily {day}", name))
    return tuple(zip(names, _LEVELS, strict=False))


def plan_on(day: date, name: str = "You", today: date | None = None) -> TablePlan:
    names, levels = zip(*opponents_on(day), strict=True)
    program = Program(
        occasion="daily",
        name=day.isoformat(),
        legs=(Leg(0, HANDS),),
        levels=levels,
        fresh=True,
        on_the_day=day == (today or date.today()),
    )
    return TablePlan(
        games=(SavedRules.of(game_on(day)),),
        players=len(names) + 1,
        opponents=names,
        name=name_among(name, names),
        seed=draw(f"daily {day}", "seed"),
        program=program,
    )


def experts_hands(plan: TablePlan) -> Iterator[PlayedHand]:
    """The expert takes the person's chair, and like the opponents sees only that seat's view."""
    evening = Evening.begin(plan)
    evening.state.players[0].mind = new_mind("expert", plan.seed)
    while not evening.over:
        evening.next_hand()
        while thought := evening.thought():
            evening.act(thought())
        yield evening.state.played[-1]


def matching(database: Database, token: str) -> Iterator[float]:
    """Stores the expert's play of a try's hands, if it is due. It yields how much is done, and runs on any thread."""
    done, hands = tries.of_occasion(database, "daily")[token], tries.hands_of(database, token)
    if done.expert is not None or hands is None:
        return
    played = []
    for _, hand in zip(hands.played, experts_hands(hands.plan), strict=False):
        played.append(hand)
        yield len(played) / len(hands.played)
    database.write(
        tries.put_hands(token, structs.replace(hands, expert=tuple(played))),
        tries.put_try("daily", token, structs.replace(done, expert=tuple(hand.net for hand in played))),
    )


def parting(own: PlayedHand, experts: PlayedHand) -> int | None:
    """The first action that differs, if any does. The order in which cards were named makes no difference."""
    pairs = enumerate(zip(own.actions, experts.actions, strict=False))
    return next((turn for turn, (one, other) in pairs if sorted(one.split()) != sorted(other.split())), None)


class Calendar(Struct, frozen=True):
    """Only the first try at each date counts."""

    firsts: Mapping[str, tuple[str, Try]]  # by date, with its token

    @classmethod
    def read(cls, database: Database) -> Self:
        latest_first = reversed(tries.of_occasion(database, "daily").items())
        return cls({done.name: (token, done) for token, done in latest_first})

    def on(self, day: date) -> Try | None:
        first = self.firsts.get(day.isoformat())
        return first[1] if first else None

    def kept(self, day: date) -> bool:
        """Whether the day counts for a streak."""
        done = self.on(day)
        return bool(done and done.whole and done.on_the_day)

    def streak(self, today: date) -> int:
        """Days in a row. It still stands while today's deal has yet to be played."""
        count, day = 0, today if self.on(today) else today - _DAY
        while self.kept(day):
            count, day = count + 1, day - _DAY
        return count

    @property
    def best_streak(self) -> int:
        days = [date.fromisoformat(name) for name, (_, done) in self.firsts.items() if done.on_the_day]
        return max((self.streak(day) for day in days if not self.kept(day + _DAY)), default=0)


def margin(done: Try) -> int | None:
    """Chips ahead of the expert, once it has played."""
    return None if done.expert is None else done.net - sum(done.expert)


def line_to_share(done: Try, game: str, streak: int, *, first: bool) -> str:
    """It gives away no card. Each mark is a hand: better than the expert's, worse, or the same."""
    pairs = zip(done.nets, done.expert or (), strict=False)
    marks = " ".join("+" if own > experts else "−" if own < experts else "=" for own, experts in pairs)
    ending = " (practice)" if not first else f" {streak}-day streak" if streak > 1 else ""
    return (
        f"Widow {done.name}, {game}: me {signed(done.net)}, expert {signed(sum(done.expert or ()))} [{marks}]{ending}"
    )
