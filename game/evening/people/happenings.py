"""What an onlooker would remark on as a hand goes by. It is given only what the whole table sees."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.cards import kinds
from game.cards.card import ACE
from game.cards.plain import HandValue
from game.evening.seen import called_bettor, is_bluff
from game.hand import events as ev
from game.hand.setup import Seat
from game.hand.state import HandState
from game.text.cards import plural

Mood = Literal["", "glad", "sore", "shocked"]

_BIG_POT = 12  # small bets
_LATE = 2  # betting rounds that are over


class Topic(NamedTuple):
    chance: float  # that somebody speaks of it
    mood: Mood = ""


TOPICS = {
    "hello": Topic(1),  # to a stranger
    "again": Topic(1, "glad"),
    "owed": Topic(1),  # the person has won from them
    "ahead": Topic(1, "glad"),
    "call": Topic(0.8),
    "wild": Topic(0.7, "shocked"),
    "twist": Topic(0.3, "shocked"),  # a card sets something off
    "raise": Topic(0.08),
    "fold": Topic(0.03),
    "all-in": Topic(0.7),
    "bust": Topic(1, "sore"),
    "caught": Topic(0.8, "sore"),
    "catch": Topic(0.8, "glad"),
    "beaten": Topic(0.7, "sore"),
    "lucky": Topic(0.6, "glad"),
    "scoop": Topic(0.5, "glad"),
    "awe": Topic(0.4, "shocked"),
    "won": Topic(0.35, "glad"),
    "lost": Topic(0.2, "sore"),
    "steal": Topic(0.25, "glad"),
    "pot": Topic(0, "glad"),  # too small for words
}


class Happening(NamedTuple):
    topic: str
    seats: tuple[Seat, ...]  # whose faces show it, and who may speak of it
    detail: str = ""  # for the gap in a line


class Triumph(NamedTuple):
    """A win that deserves a fanfare."""

    seat: Seat
    title: str
    hands: tuple[HandValue, ...]


def _rarity(made: HandValue) -> str:
    if made.ranking is None or made.is_low or made.ranking.size < 5:
        return ""
    if made.kind == kinds.FIVES:
        return "Five of a kind"
    if made.wild:
        return ""
    if made.kind == kinds.STRAIGHT_FLUSH:
        return "Royal flush" if made.plays_as[0] == ACE else "Straight flush"
    return "Four of a kind" if made.kind == kinds.QUADS else ""


def triumph(state: HandState) -> Triumph | None:
    """Once the pots are awarded: both halves of the main one, or a rare hand that won some of it."""
    main = [award for award in state.awards if award.pot == 0]
    won = [
        (seat, made)
        for award in main
        for seat in award.winners
        if seat in state.shown and (made := state.shown[seat].hand_for(award.contest))
    ]
    if len(main) == len(won) == 2 and won[0][0] == won[1][0]:
        return Triumph(won[0][0], "Scoop", tuple(made for _, made in won))
    rare = [Triumph(seat, title, (made,)) for seat, made in won if (title := _rarity(made))]
    return rare[0] if rare else None


class Onlooker:
    def __init__(self, state: HandState) -> None:
        """`state` is an onlooker's, before any event."""
        self.state = state
        self._before_last: HandState | None = None  # the latest card, unless a hole has been changed since

    def watch(self, event: ev.Event, following: ev.Event | None) -> list[Happening]:
        """The most remarkable first."""
        state, wild = self.state, self.state.wilds(None).ranks
        if isinstance(event, ev.Discarded | ev.Given | ev.Revealed | ev.Cleared):
            self._before_last = None
        elif not state.served and (
            isinstance(event, ev.Turned | ev.Shared) or (isinstance(event, ev.Dealt) and event.why == "later")
        ):
            self._before_last = state.copy() if state.rounds else None  # nobody is ahead before the first betting
        state.apply(event)
        live = tuple(state.live)
        if state.rounds >= _LATE and (new := [rank for rank in state.wilds(None).ranks if rank not in wild]):
            return [Happening("wild", live, plural(new[0]))]
        match event:
            case ev.Triggered():
                return [Happening("twist", live)]
            case ev.Wagered(seat, "bet" | "raise" | "call", all_in=True):
                return [Happening("all-in", (seat,))]
            case ev.Wagered(seat, "raise" | "fold" as verb):
                return [Happening(verb, (seat,))]
            case ev.Awarded() if not isinstance(following, ev.Awarded):
                return [each for each in self._result() if each.seats]
        return []

    def _result(self) -> Iterator[Happening]:
        state = self.state
        winners = tuple(dict.fromkeys(seat for award in state.awards for seat in award.winners))
        losers = tuple(seat for seat in state.live if seat not in winners)
        yield Happening("bust", tuple(seat for seat in losers if not state.stacks[seat]))
        if (bettor := called_bettor(state)) in losers and bettor is not None and is_bluff(state, bettor):
            yield Happening("caught", (bettor,))
            yield Happening("catch", winners)
        if (leader := self._leader()) in losers and leader is not None:
            yield Happening("beaten", (leader,))
            yield Happening("lucky", winners if len(winners) == 1 else ())
        if great := triumph(state):
            yield Happening("scoop" if len(great.hands) > 1 else "won", (great.seat,))
            yield Happening("awe", tuple(seat for seat in range(len(state.names)) if seat not in winners))
        if len(state.live) == 1:
            yield Happening("steal", winners)
        elif sum(award.chips for award in state.awards) >= _BIG_POT * state.stakes.bet:
            yield Happening("won", winners if len(winners) == 1 else ())
            yield Happening("lost", losers)
        yield Happening("pot", winners)

    def _leader(self) -> Seat | None:
        """Of the hands shown, the one that was best before the last card."""
        if self._before_last is None or len(self.state.shown) < 2:
            return None
        before = self._before_last.copy()
        for seat, shown in self.state.shown.items():
            before.holes[seat] = list(shown.cards[: len(before.holes[seat])])
        keys = {seat: before.hand(seat).key for seat in self.state.shown}
        best = [seat for seat, key in keys.items() if key == max(keys.values())]
        return best[0] if len(best) == 1 else None
