"""One hand as it appears on the table: events go in, and are played out in time."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import assert_never

from game.cards.card import Card
from game.hand import events as ev
from game.hand import narrate
from game.hand.dealer import Dealer
from game.hand.setup import Seat
from game.hand.state import HandState
from game.text.words import capital, counted
from game.ui.table import pacing
from game.ui.table.motion import POT, SLIDE, TRAVEL, Mover, Place, Slide, Sprite

_HURRY = 10  # times the speed
_BANNER = 2.6  # seconds


class Stage:
    """`state` is what has been shown so far, which lags behind the dealer."""

    def __init__(
        self,
        dealer: Dealer,
        viewer: Seat | None,
        *,
        near: Seat | None = None,
        you: Seat | None = None,
        chairs: Sequence[int] | None = None,
        sound: Callable[[str], None] = lambda name: None,
    ) -> None:
        """The cards are those that `viewer` sees, or all with None. `you` is the seat addressed as "you".

        `chairs` gives each seat's chair. Without it the `near` seat is at the bottom, and the rest follow.
        """
        count = len(dealer.setup.stacks)
        self.viewer, self.you = viewer, you
        self.chairs = tuple(chairs or ((seat - (near or 0)) % count for seat in range(count)))
        self.state = HandState.opening(dealer.rules, dealer.setup, viewer)
        self.clock = 0.0
        self.instant = False  # at speed 0 nothing glides
        self.hands: list[list[Sprite]] = [[] for _ in range(count)]
        self.table: list[Sprite] = []
        self.leaving: list[tuple[Sprite, bool]] = []  # and whether to the deck, not the muck
        self.muck = 0
        self.slides: list[Slide] = []
        self.badge = Mover()  # the mark on the table card that sets the wild
        self.status: dict[Seat, str] = {}
        self.won: Counter[Seat] = Counter()
        self.log: list[str] = []
        self.verdicts: list[narrate.Verdict] = []
        self._sound = sound
        self._queue: deque[ev.Event] = deque()
        self._free_at = 0.0
        self._round_left = pacing.ROUND
        self._paused_for_turn = False
        self._turning = False  # the next event's cards have begun to flip
        self._hurried = False
        self._banner = "", 0.0

    @property
    def near(self) -> Seat | None:
        """The seat at the bottom of the screen, if that chair is dealt in."""
        return self.chairs.index(0) if 0 in self.chairs else None

    @property
    def busy(self) -> bool:
        """Whether there is more to show before anything can be asked."""
        return bool(self._queue) or self.clock < self._free_at

    @property
    def turn(self) -> Seat | None:
        """Whose decision is being waited for, of those already made."""
        return pacing.decider(self._queue[0]) if self._queue and self._paused_for_turn else None

    @property
    def awards(self) -> list[ev.Awarded]:
        """Those shown, and those about to be."""
        return [*self.state.awards, *(event for event in self._queue if isinstance(event, ev.Awarded))]

    @property
    def banner(self) -> str:
        return self._banner[0] if self.clock < self._banner[1] else ""

    def follow(self, dealer: Dealer, until: int | None = None) -> None:
        """Queues the dealer's events that the stage has not had yet, or those of them among the first `until`."""
        self._queue += dealer.seen_by(self.viewer).events[len(self.state.events) + len(self._queue) : until]

    def announce(self, text: str, hold: float = 0) -> None:
        """Shows a sentence on the felt for a moment, and keeps the next event back for `hold` seconds."""
        self._banner = text, self.clock + max(_BANNER, hold)
        self._free_at = max(self._free_at, self.clock + hold)

    def slide(self, chips: int, source: Place, target: Place, delay: float = 0) -> None:
        self.slides.append(Slide(chips, source, target, self.clock + delay))

    def arriving(self, place: Place) -> int:
        return sum(slide.chips for slide in self.slides if slide.target == place)

    def owed(self, chair: int) -> int:
        """Chips on their way from the middle or back from a bet, which the chair's stack should not count yet."""
        return sum(
            slide.chips
            for slide in self.slides
            if slide.source.kind != "stack" and slide.target in (("stack", chair), ("bet", chair))
        )

    def hurry(self) -> None:
        """Runs fast until the stage has caught up."""
        self._hurried = self.busy

    def finish(self) -> None:
        """Shows everything that is queued at once, in silence, with nothing left in motion."""
        sound, self._sound = self._sound, lambda name: None
        while self._queue:
            self._show(self._queue.popleft())
        self._sound, self._paused_for_turn, self._hurried = sound, False, False
        self.clock = max(self.clock, self._free_at) + 10 * _BANNER
        self.slides, self.leaving, self.badge = [], [], Mover()
        for sprite in self._sprites():
            sprite.target, sprite.from_deck = None, False

    def update(self, seconds: float, speed: float) -> bool:
        """Says whether the picture changed. At speed 0 nothing takes any time."""
        animated, banner, turn = self._animating(), self.banner, self.turn
        self.instant = not speed
        if self.instant:
            changed = animated or self.busy or bool(banner)
            if changed:
                self.finish()
            return changed
        busy, shown = self.busy, len(self.state.events)
        self.clock += seconds * speed * (_HURRY if self._hurried else 1)
        self.slides = [slide for slide in self.slides if self.clock < slide.starts + SLIDE]
        self.leaving = [each for each in self.leaving if self.clock < each[0].waits_until + TRAVEL]
        while self._queue and self.clock >= self._free_at:
            self._advance()
        self._hurried &= self.busy
        return animated or (busy, shown, banner, turn) != (self.busy, len(self.state.events), self.banner, self.turn)

    def _sprites(self) -> list[Sprite]:
        return [*self.table, *(sprite for hand in self.hands for sprite in hand)]

    def _animating(self) -> bool:
        moving = self.slides or self.leaving or self.badge.moving(self.clock)
        return bool(moving) or any(sprite.animating(self.clock) for sprite in self._sprites())

    def _advance(self) -> None:
        event = self._queue[0]
        if pacing.decider(event) not in (None, self.you) and not self._paused_for_turn:
            pause = pacing.turn_pause(self._round_left, len(self.state.live))
            self._round_left -= pause + 1 / 60  # a wait ends on a frame, so it runs a little over
            self._paused_for_turn, self._free_at = True, self.clock + pause
            return
        if isinstance(event, ev.Turned) and not self._turning:
            self._begin_turning(event)
            self._free_at = self.clock + pacing.flipping(event)  # no word or mark tells of a card before its face shows
            return
        self._paused_for_turn, chips_out = False, any(self.state.bets)
        self._show(self._queue.popleft())
        self._free_at = self.clock + pacing.after(event, self._queue[0] if self._queue else None, chips_out)

    def _show(self, event: ev.Event) -> None:
        state = self.state
        bets, wilds = list(state.bets), state.wilds(None)
        state.apply(event)
        if line := narrate.log_line(event, state, self.you):
            self.log.append(line)
        if isinstance(event, ev.ChipEvent):
            self._move_chips(event, bets)
        else:
            self._move_cards(event)
        if state.wilds(None).source not in (None, wilds.source):
            self._sound("wild")

    def _move_chips(self, event: ev.ChipEvent, bets: Sequence[int]) -> None:
        chairs = self.chairs
        match event:
            case ev.Paid(seat, chips, kind):
                self.slide(chips, Place("stack", chairs[seat]), POT)
                if kind == "fee" and seat in self.state.shown:
                    self.announce("Each wild in the hand costs a fee")
                self._sound("chip")
            case ev.Wagered(seat, verb, chips, to):
                paid = {"blind": f"Blind {chips:,}", "call": f"Call {chips:,}", "bet": f"Bet {chips:,}"}
                self.status[seat] = (paid | {"fold": "Fold", "check": "Check", "raise": f"Raise to {to:,}"})[verb]
                if verb == "fold":
                    self._take(seat, [sprite.card for sprite in self.hands[seat]])
                if chips:
                    self.slide(chips, Place("stack", chairs[seat]), Place("bet", chairs[seat]))
                self._sound(verb if verb in ("fold", "check") else "chip")
            case ev.Returned(seat, chips, from_bet):
                self.slide(chips, Place("bet", chairs[seat]) if from_bet else POT, Place("stack", chairs[seat]))
            case ev.Gathered() if not any(bets):
                self.status = {}
            case ev.Gathered():
                self.status = {}
                self.slides = [slide for slide in self.slides if slide.target.kind != "bet"]
                for seat, chips in enumerate(bets):
                    if chips:
                        self.slide(chips, Place("bet", chairs[seat]), POT)
                self._sound("pot")
            case ev.Awarded(shares=shares):
                self.verdicts.append(narrate.verdict(self.state, event, self.you))
                for seat, chips in shares:
                    self.won[seat] += chips
                    if chips:
                        self.slide(chips, POT, Place("bet", chairs[seat]))
                self._sound("win" if self.you in event.winners else "pot")
            case _:
                assert_never(event)

    def _move_cards(self, event: ev.CardEvent) -> None:
        clock, state = self.clock, self.state
        match event:
            case ev.Dealt(seat, cards, why):
                rounds, order = (len(cards), state.live.index(seat) / len(state.live)) if why == "hole" else (8, 0)
                for i, card in enumerate(cards):
                    leaves = clock + pacing.DEAL * (i + order) / rounds
                    self.hands[seat].append(Sprite(leaves, card=card, flips_at=leaves + TRAVEL * 0.7))
                self._sound("deal")
                if why == "bought":
                    self.status[seat] = "Bought a card"
            case ev.Laid(cards):
                leave = {position: clock + pacing.DEAL + i * 0.035 for i, position in enumerate(state.rules.turn_order)}
                self.table = [Sprite(leave[position]) for position in range(len(cards))]
            case ev.Turned():
                if not self._turning:
                    self._begin_turning(event)
                self._turning, self.status = False, {}
            case ev.Mucked(seat):
                self._take(seat, [sprite.card for sprite in self.hands[seat]])
            case ev.Discarded(seat, cards, exchange):
                self._take(seat, cards)
                did = f"Drew {len(cards)}" if exchange else f"Discarded {len(cards)}"
                self.status[seat] = did if cards else "Stands pat"
            case ev.Cleared():
                self.status = {}
                self.leaving += [(sprite, True) for sprite in self._sprites()]
                for sprite, _ in self.leaving:
                    sprite.waits_until = clock
                self.table, self.hands, self.muck, self.badge = [], [[] for _ in self.hands], 0, Mover()
            case ev.Reshuffled():
                self.muck = 0
                self.announce("The deck is short: the muck is shuffled under it")
            case ev.Shown(seat, shown):
                hidden = iter(card for card in shown if all(card != sprite.card for sprite in self.hands[seat]))
                for sprite in [sprite for sprite in self.hands[seat] if sprite.card is None]:
                    sprite.card, sprite.flips_at = next(hidden, None), clock
                self._sound("flip")
            case ev.StepBegan():
                self._round_left = pacing.ROUND
            case ev.Triggered():
                self.announce(narrate.trigger_line(event, state, state.seat))
            case ev.Passed(seat):
                self.status[seat] = "Passed"
            case ev.WildsNamed(seat, cards):
                self.status[seat] = f"Paid for {counted(len(cards), 'wild', 'wilds')}"
            case ev.Picked(seat):
                self.status[seat] = "Picked"
            case ev.PicksShown(lines):
                self.status = {seat: capital(state.rules.line_names[line]) for seat, line in lines}
            case ev.Ended():
                pass
            case _:
                assert_never(event)

    def _begin_turning(self, event: ev.Turned) -> None:
        for i, (position, face) in enumerate(zip(event.positions, event.cards, strict=True)):
            self.table[position].card, self.table[position].flips_at = face, self.clock + pacing.NEXT_FLIP * i
        self._turning = True
        self._sound("flip")

    def _take(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        hand = self.hands[seat]
        for card in cards:
            sprite = hand.pop([sprite.card for sprite in hand].index(card))
            sprite.waits_until = self.clock
            self.leaving.append((sprite, False))
        self.muck += len(cards)
