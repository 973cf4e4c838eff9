"""One betting round as a value: whose turn it is, what they may do, and the round after they do it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.hand.actions import Action, Legal, NoRaise
from game.hand.setup import Seat

CAP = 4  # a bet and three raises
_NOT_ACTED = -1


class BettingState(NamedTuple):
    """Immutable and hashable, so a tree of the round is built by calling `after`. Tuples of chips are by seat.

    `owed`, `call`, `no_raise` and `raise_to` are those of the actor, and need one.
    """

    limit: str
    cap: int  # the most full wagers in fixed limit
    actor: Seat | None  # None once the round is over
    live: tuple[Seat, ...]
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # this round's
    pot: int  # this round's bets included
    wager: int  # the price to stay in, which a short blind does not lower
    full_wager: int  # the last one that counted as full
    wagers: int  # how many full ones so far, the big blind included
    raise_by: int  # a full raise
    raiser: Seat | None  # who bet or raised last
    acted_at: tuple[int, ...]  # the wager when each seat last acted
    bring_in: int = 0  # the actor owes it while `wager` is 0; then it is the wager, until a raise completes it

    @classmethod
    def opening(
        cls,
        limit: str,
        size: int,
        stacks: Sequence[int],
        pot: int,
        *,
        live: Sequence[Seat] | None = None,
        bets: Sequence[int] | None = None,
        first: Seat = 0,
        blind: int = 0,
        cap: int = CAP,
        bring_in: int = 0,
    ) -> "BettingState":
        """`size` is the bet in fixed limit, and the least bet otherwise. `bets` are the blinds, already in `pot`."""
        count = len(stacks)
        seats, behind, out = tuple(live or range(count)), tuple(stacks), tuple(bets or [0] * count)
        acted_at, raise_by = (_NOT_ACTED,) * count, size if limit == "fixed" else max(size, blind)
        actor = _next_actor(first, seats, behind, out, blind, acted_at)
        wagers = int(blind > 0)
        return cls(limit, cap, actor, seats, behind, out, pot, blind, blind, wagers, raise_by, None, acted_at, bring_in)

    @property
    def _seat(self) -> Seat:
        assert self.actor is not None, "the round is over"
        return self.actor

    @property
    def _alone(self) -> bool:
        """Whether everybody else still in is all in."""
        return not any(self.stacks[seat] for seat in self.live if seat != self.actor)

    @property
    def must_bring_in(self) -> bool:
        return bool(self.bring_in) and not self.wager

    @property
    def _base(self) -> int:
        """What a raise is measured from. A bring-in is no full wager, so a raise over it counts from nothing."""
        return 0 if self.bring_in and not self.wagers else self.wager

    @property
    def owed(self) -> int:
        """The last player with chips need only match what another has really put in."""
        if self.must_bring_in:
            return self.bring_in
        price = max(self.bets[seat] for seat in self.live) if self._alone else self.wager
        return price - self.bets[self._seat]

    @property
    def call(self) -> int:
        """The chips that a call adds."""
        return min(self.owed, self.stacks[self._seat])

    @property
    def at_stake(self) -> int:
        """The pot that the actor can win by calling, which leaves out whatever it has too few chips to match."""
        reach = self.bets[self._seat] + self.call
        return self.pot + self.call - sum(max(bet - reach, 0) for bet in self.bets)

    @property
    def covered(self) -> int:
        """The largest wager that any rival of the actor could match."""
        return max(self.bets[seat] + self.stacks[seat] for seat in self.live if seat != self.actor)

    @property
    def no_raise(self) -> NoRaise | None:
        fixed, before = self.limit == "fixed", self.acted_at[self._seat]
        if self.stacks[self._seat] <= self.owed:
            return NoRaise.SHORT_STACK
        if self._alone:
            return NoRaise.OTHERS_ALL_IN
        if fixed and self.wagers >= self.cap:
            return NoRaise.CAPPED
        reopened = self.full_wager > before if fixed else self._base - before >= self.raise_by
        return None if reopened or before == _NOT_ACTED else NoRaise.NOT_REOPENED

    @property
    def raise_to(self) -> tuple[int, int] | None:
        """The least and the most, or None if the actor may not raise."""
        if self.no_raise:
            return None
        all_in = self.bets[self._seat] + self.stacks[self._seat]
        least = (self.full_wager if self.limit == "fixed" else self._base) + self.raise_by
        most = least if self.limit == "fixed" else all_in
        if self.limit == "pot-limit":
            most = max(least, self.wager + self.pot + self.owed * (not self.must_bring_in))
        return min(least, all_in), min(most, all_in)

    def has_acted(self, seat: Seat) -> bool:
        return self.acted_at[seat] != _NOT_ACTED

    def legal(self) -> Legal:
        call, raise_to = self.call, self.raise_to
        choices = ("bring-in",) if self.must_bring_in else ("fold", "call" if call else "check")
        if raise_to is None:
            return Legal(frozenset(choices), call, None, choices, "bet", no_raise=self.no_raise, wagers=self.wagers)
        return Legal(frozenset((*choices, "raise")), call, raise_to, choices, "bet", opens=not self.wager)

    def cost(self, action: Action) -> int:
        """The chips that an action adds."""
        if action.verb == "raise":
            return action.to - self.bets[self._seat]
        return self.call * (action.verb in ("call", "bring-in"))

    def after(self, action: Action) -> "BettingState":
        """The action must be legal, except that a call stands for a check or the bring-in where that is due.

        An unmatched bet stays in `bets`.
        """
        limit, cap, _, live, stacks, bets, pot, wager, full, wagers, raise_by, raiser, acted_at, bring_in = self
        seat, base = self._seat, self._base
        if chips := self.cost(action):
            stacks, bets = _with(stacks, seat, stacks[seat] - chips), _with(bets, seat, bets[seat] + chips)
        if action.verb == "fold":
            live = tuple([other for other in live if other != seat])
        elif action.verb == "raise":
            if 2 * (action.to - full) >= raise_by if limit == "fixed" else action.to - base >= raise_by:
                full, wagers = action.to, wagers + 1
            if limit != "fixed":
                raise_by = max(raise_by, action.to - base)
            wager, raiser = action.to, seat
        else:
            wager = wager or bring_in
        acted_at = _with(acted_at, seat, 0 if bring_in and not wagers else wager)
        actor = _next_actor(seat + 1, live, stacks, bets, wager, acted_at)
        return BettingState(
            limit,
            cap,
            actor,
            live,
            stacks,
            bets,
            pot + chips,
            wager,
            full,
            wagers,
            raise_by,
            raiser,
            acted_at,
            bring_in,
        )


def _with(values: tuple[int, ...], seat: Seat, value: int) -> tuple[int, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _next_actor(
    start: Seat, live: Sequence[Seat], stacks: Sequence[int], bets: Sequence[int], wager: int, acted_at: Sequence[int]
) -> Seat | None:
    able = [seat for seat in live if stacks[seat]]
    if len(able) == 1:
        return able[0] if bets[able[0]] < max(bets[seat] for seat in live) else None
    waiting = [seat for seat in able if bets[seat] < wager or acted_at[seat] == _NOT_ACTED]
    for seat in waiting:
        if seat >= start:
            return seat
    return waiting[0] if waiting else None
