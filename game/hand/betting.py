"""One betting round: whose turn it is, and what they may do."""

from collections.abc import Iterator

from game.errors import WidowError
from game.hand.actions import Action, Legal
from game.hand.events import Wagered
from game.hand.setup import Seat
from game.hand.state import HandState

_CAP = 4  # a bet and three raises, in fixed limit


class Round:
    def __init__(self, state: HandState, size: int, first: Seat, blind: int = 0) -> None:
        """`size` is this round's bet in fixed limit, and the least bet otherwise."""
        self._state = state
        self._fixed = state.stakes.limit == "fixed"
        self._first = first
        self._wager = blind  # the price to stay in, which a short blind does not lower
        self._full = blind  # the last wager that counted as a full one
        self._count = int(blind > 0)
        self._raise_by = size if self._fixed else max(size, blind)
        self._acted_at: dict[Seat, int] = {}  # the wager when each seat last acted

    def turns(self) -> Iterator[Seat]:
        state = self._state
        count, seat, idle = len(state.stacks), self._first, 0
        while idle < count and len(state.live) > 1:
            idle += 1
            if self._must_act(seat):
                idle = 0
                yield seat
            seat = (seat + 1) % count

    def _alone(self, seat: Seat) -> bool:
        """Whether everybody else still in is all in."""
        return not any(self._state.stacks[other] for other in self._state.live if other != seat)

    def _owed(self, seat: Seat) -> int:
        state = self._state
        price = max(state.bets[other] for other in state.live) if self._alone(seat) else self._wager
        return price - state.bets[seat]

    def _must_act(self, seat: Seat) -> bool:
        if seat not in self._state.live or not self._state.stacks[seat]:
            return False
        return self._owed(seat) > 0 or (seat not in self._acted_at and not self._alone(seat))

    def _no_raise(self, seat: Seat) -> str:
        if self._state.stacks[seat] <= self._owed(seat):
            return "You can't raise: a call already takes all your chips."
        if self._alone(seat):
            return "You can't raise: everybody else is all in."
        if self._fixed and self._count >= _CAP:
            return "You can't raise: the round is capped at a bet and three raises."
        if (before := self._acted_at.get(seat)) is not None:
            reopened = self._full > before if self._fixed else self._wager - before >= self._raise_by
            if not reopened:
                return "You can't raise: an all-in short of a full raise does not reopen the betting."
        return ""

    def _range(self, seat: Seat) -> tuple[int, int]:
        state = self._state
        all_in = state.bets[seat] + state.stacks[seat]
        least = (self._full if self._fixed else self._wager) + self._raise_by
        most = least if self._fixed else all_in
        if state.stakes.limit == "pot-limit":
            most = max(least, self._wager + state.pot + self._owed(seat))
        return min(least, all_in), min(most, all_in)

    def legal(self, seat: Seat) -> Legal:
        call = min(self._owed(seat), self._state.stacks[seat])
        choices = ("fold", "call" if call else "check")
        if no_raise := self._no_raise(seat):
            return Legal(frozenset(choices), call, None, choices, "bet", no_raise=no_raise)
        return Legal(frozenset((*choices, "raise")), call, self._range(seat), choices, "bet", opens=not self._wager)

    def play(self, seat: Seat, action: Action, legal: Legal) -> Wagered:
        """Counts a legal action, and gives the event that moves its chips."""
        bet, stack = self._state.bets[seat], self._state.stacks[seat]
        if action.verb == "raise":
            chips = action.to - bet
            event = Wagered(seat, "raise" if self._wager else "bet", chips, action.to, chips == stack)
            self._count_raise(action.to)
        elif action.verb == "call":
            event = Wagered(seat, "call", legal.call, bet + legal.call, legal.call == stack)
        else:
            event = Wagered(seat, "fold" if action.verb == "fold" else "check", 0, bet)
        self._acted_at[seat] = self._wager
        return event

    def _count_raise(self, to: int) -> None:
        if not self._fixed:
            self._raise_by = max(self._raise_by, to - self._wager)
        elif 2 * (to - self._full) >= self._raise_by:
            self._full = to
            self._count += 1
        self._wager = to


def check_raise(to: int, legal: Legal, all_in: int) -> None:
    """Refuses an amount outside the legal range, with the reason. `all_in` is the seat's bet and stack together."""
    least, most = legal.raise_to or (0, 0)
    if least <= to <= most:
        return
    verb, floor = ("bet", "the minimum") if legal.opens else ("raise to", "a full raise")
    if to > all_in:
        raise WidowError(f"You have only {all_in:,}. The most you can {verb} is {most:,}.")
    if least == most:
        raise WidowError(f"The only amount you can {verb} now is {least:,}, not {to:,}.")
    if to < least:
        raise WidowError(f"{to:,} is less than {floor}. The least you can {verb} is {least:,}.")
    raise WidowError(f"{to:,} is over the pot limit. The most you can {verb} is {most:,}.")
