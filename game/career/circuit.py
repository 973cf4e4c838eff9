"""The player's way along the circuit. The stars and the bankroll are always worked out from the stored tries."""

from collections.abc import Iterator, Mapping
from typing import Literal, Self

from msgspec import Struct, structs

from game.career.nights import Night, night_called, nights
from game.evening import feats, tries
from game.evening.state import PlayedHand, TablePlan
from game.evening.tries import Try
from game.store import prices
from game.store.database import Database

Star = Literal["ahead", "feat", "skill"]
STARS: tuple[Star, ...] = ("ahead", "feat", "skill")
FIRST_BANKROLL = 2_000


def goal(night: Night, star: Star) -> str:
    if star == "feat":
        return feats.asked(night.goals.feat, night.goals.times)
    return "Finish the night ahead" if star == "ahead" else "Play well, whatever the cards"


def can_be_judged(night: Night, done: Try) -> bool:
    """A night that was given up is not judged. One that the cards cut short is, from half its hands."""
    return done.whole or (done.stack + done.net <= 0 and 2 * len(done.nets) >= night.hands)


def in_a_hundred(cost: float) -> float:
    """From big bets a decision to the figure that is shown, and set beside the par."""
    return round(100 * cost, 1)


def makes_par(night: Night, cost: float) -> bool:
    return in_a_hundred(cost) <= night.goals.par


def stars_of(night: Night, done: Try) -> frozenset[Star]:
    earned = (
        done.whole and done.net > 0,
        done.feats.get(night.goals.feat, 0) >= night.goals.times,
        done.cost is not None and makes_par(night, done.cost),
    )
    return frozenset(star for star, has in zip(STARS, earned, strict=True) if has)


class Outcome(Struct, frozen=True):
    """One try at a night, and what it did to the bankroll."""

    night: Night
    done: Try
    stars: frozenset[Star]
    new: frozenset[Star]  # those never earned before
    backed: bool  # the bankroll was short of the buy-in, so a backer takes half of any winnings
    kept: int  # of the net: what the bankroll gained or lost
    bankroll: int  # afterwards, with the prizes

    @property
    def prizes(self) -> int:
        return len(self.new) * self.night.prize

    @property
    def unjudged(self) -> bool:
        return self.done.cost is None and can_be_judged(self.night, self.done)


class Career(Struct):
    bankroll: int = FIRST_BANKROLL
    stars: dict[str, frozenset[Star]] = {}  # by night, over all its tries
    outcomes: dict[str, Outcome] = {}  # by token, the earliest first

    @classmethod
    def read(cls, database: Database) -> Self:
        return cls.after(tries.of_occasion(database, "circuit"))

    @classmethod
    def after(cls, played: Mapping[str, Try]) -> Self:
        career = cls()
        for token, done in played.items():
            if night := night_called(done.name):
                career.outcomes[token] = career._add(night, done)
        return career

    def _add(self, night: Night, done: Try) -> Outcome:
        stars, before, backed = stars_of(night, done), self.stars_at(night), self.bankroll < done.stack
        kept = done.net // 2 if backed and done.net > 0 else max(done.net, -self.bankroll)
        self.stars[night.id] = before | stars
        self.bankroll += kept + len(stars - before) * night.prize
        return Outcome(night, done, stars, stars - before, backed, kept, self.bankroll)

    def stars_at(self, night: Night) -> frozenset[Star]:
        return self.stars.get(night.id, frozenset())

    @property
    def star_count(self) -> int:
        return sum(map(len, self.stars.values()))

    def is_open(self, night: Night) -> bool:
        at = nights().index(night)
        return not at or bool(self.stars_at(nights()[at - 1]) or self.stars_at(night))

    @property
    def tonight(self) -> Night:
        """The first night with no star, or once each has one, the first with the fewest."""
        return min(nights(), key=lambda night: len(self.stars_at(night)))


def costs(plan: TablePlan, hand: PlayedHand) -> list[float]:
    """What each of the person's decisions gave up, in big bets. It takes a moment."""
    from game.learn.leaks.pricing import priced  # here, so that the lobby need not wait for NumPy

    judged = () if hand.seat is None else priced(plan.games[hand.game].rules, hand.setup, hand.actions, hand.seat)
    return [each.price.big_bets for each in judged]


def judging(database: Database, token: str) -> Iterator[float]:
    """Stores the mean cost of a try's decisions, if that is due. It yields how much is done, and runs on any thread.

    The mean is by decision, since by hand a player who folded every hand at once would lose little.
    """
    outcome, hands = Career.read(database).outcomes[token], tries.hands_of(database, token)
    if not outcome.unjudged or hands is None:
        return
    known = prices.costs_by_hand(database, token)
    every = [cost for hand in known.values() for cost in hand]
    waiting = [hand for number, hand in enumerate(hands.played, 1) if number not in known]
    for count, hand in enumerate(waiting, 1):
        every += costs(hands.plan, hand)
        yield count / len(waiting)
    database.write(tries.put_try("circuit", token, structs.replace(outcome.done, cost=sum(every) / max(1, len(every)))))
