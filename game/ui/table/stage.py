"""One hand as it appears on the table: events go in, and are played out in time."""

from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import assert_never

from game.cards.card import known
from game.hand import events as ev
from game.hand import narrate
from game.hand.actions import Declaration
from game.hand.dealer import Dealer
from game.hand.setup import Seat
from game.hand.state import HandState
from game.hand.verdicts import Verdict, verdict
from game.rules.steps import MOST_GUTS_DEALS
from game.text.words import capital, counted
from game.ui.table import pacing
from game.ui.table.declaring import Fists
from game.ui.table.motion import POT, SLIDE, Place, Slide
from game.ui.table.openers import opening
from game.ui.table.sprites import Sprites
from game.ui.table.wilds import TableWilds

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
        self.wilds = TableWilds(self.state)
        self.clock = 0.0
        self.instant = False  # at speed 0 nothing glides
        self.cards = Sprites(count)
        self.fists = Fists()
        self.slides: list[Slide] = []
        self.status: dict[Seat, str] = {}
        self.drew: dict[Seat, list[int]] = {}  # how many cards, in each exchange of this deal
        self.matched: dict[Seat, int] = {}  # by the losers of this deal of guts
        self.pots: list[int] = []  # that the deals of guts were played for
        self.note = ""  # said on the felt while nothing else is, until the step ends
        self.won: Counter[Seat] = Counter()
        self.log: list[str] = []
        self.verdicts: list[Verdict] = []
        self.holds: dict[int, float] = {}  # seconds to wait before an event, by the number that come before it
        self._sound = sound
        self._queue: deque[ev.Event] = deque()
        self._free_at = 0.0
        self._round_left = pacing.ROUND
        self._paused_for_turn = False
        self._begun = False  # the next event has begun: its cards flip, or its fists are shaken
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
        """This deal's: those shown, and those about to be."""
        coming = takewhile(lambda event: not isinstance(event, ev.Cleared), self._queue)
        return [*self.state.awards, *(event for event in coming if isinstance(event, ev.Awarded))]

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
        self.slides = []
        self.cards.finish()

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
        self.cards.update(self.clock)
        while self._queue and self.clock >= self._free_at:
            self._advance()
        self._hurried &= self.busy
        return animated or (busy, shown, banner, turn) != (self.busy, len(self.state.events), self.banner, self.turn)

    def _animating(self) -> bool:
        return bool(self.slides) or self.cards.moving(self.clock) or self.fists.moving(self.clock)

    def _advance(self) -> None:
        event = self._queue[0]
        if hold := self.holds.pop(len(self.state.events), 0):
            self._free_at = self.clock + hold
            return
        if pacing.decider(event) not in (None, self.you) and not self._paused_for_turn:
            pause = pacing.turn_pause(self._round_left, len(self.state.live))
            self._round_left -= pause + 1 / 60  # a wait ends on a frame, so it runs a little over
            self._paused_for_turn, self._free_at = True, self.clock + pause
            return
        if not self._begun and (lead := pacing.before(event)):
            self._begin(event)
            self._begun, self._free_at = True, self.clock + lead
            return
        self._paused_for_turn, chips_out = False, any(self.state.bets)
        self._show(self._queue.popleft())
        self._free_at = self.clock + pacing.after(event, self._queue[0] if self._queue else None, chips_out)

    def _show(self, event: ev.Event) -> None:
        state = self.state
        if not self._begun:
            self._begin(event)
        self._begun, bets, wilds = False, list(state.bets), self.wilds.common
        same_cards = isinstance(event, ev.Wagered) and not (event.verb == "fold" and known(state.holes[event.seat]))
        if isinstance(event, ev.Cleared) and state.step == state.rules.first_betting:
            self.announce("Nobody opened, so everyone antes again")
        state.apply(event)
        self.wilds = self.wilds if same_cards else TableWilds(state)
        if line := narrate.log_line(event, state, self.you):
            self.log.append(line)
        if isinstance(event, ev.Gathered | ev.Shown):
            self.cards.age()
        if isinstance(event, ev.ChipEvent):
            self._move_chips(event, bets)
        else:
            self._move_cards(event)
        now = self.wilds.common
        if now.source not in (None, wilds.source) or (state.step > 0 and set(now.ranks) - set(wilds.ranks)):
            self._sound("wild")

    def _move_chips(self, event: ev.ChipEvent, bets: Sequence[int]) -> None:
        chairs = self.chairs
        match event:
            case ev.Paid(seat, chips, kind):
                self.slide(chips, Place("stack", chairs[seat]), POT)
                if kind == "fee" and seat in self.state.shown:
                    self.announce("Each wild in the hand costs a fee")
                elif kind == "match":
                    self.matched[seat] = chips
                self._sound("chip")
            case ev.Wagered(seat, verb, chips, to):
                paid = {"blind": f"Blind {chips:,}", "call": f"Call {chips:,}", "bet": f"Bet {chips:,}"}
                paid |= {"bring-in": f"Bring-in {chips:,}", "fold": "Fold", "check": "Check"}
                self.status[seat] = paid.get(verb, f"Complete to {to:,}" if event.completes else f"Raise to {to:,}")
                if verb == "fold":
                    self.cards.fold(seat, self.clock)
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
                self.fists, self.note = Fists(), ""
                self.verdicts.append(verdict(self.state, event, self.you))
                for seat, chips in shares:
                    self.won[seat] += chips
                    if chips:
                        self.slide(chips, POT, Place("bet", chairs[seat]))
                self._sound("win" if self.you in event.winners else "pot")
            case _:
                assert_never(event)

    def _begin(self, event: ev.Event) -> None:
        """What is seen before the state takes an event in, so that no word or mark gives it away."""
        if isinstance(event, ev.Turned):
            self.cards.turn(event, self.clock)
            self._sound("flip")
        elif isinstance(event, ev.Revealed):
            self.cards.reveal(event, self.clock)
            self._sound("flip")
        elif isinstance(event, ev.DeclarationsShown) and self.fists.raised:
            self.fists.shaken = self.clock
            self._sound("count")

    def _move_cards(self, event: ev.CardEvent) -> None:
        clock, state, cards = self.clock, self.state, self.cards
        match event:
            case ev.Dealt(seat, why=why):
                cards.deal(event, state.live, clock)
                self._sound("flip" if why == "later" and event.face_up else "deal")
                if why == "bought":
                    self.status[seat] = "Bought a card"
            case ev.Laid():
                cards.lay(state.rules.turn_order, clock)
            case ev.Shared(card):
                cards.share(card, clock)
                self.announce("The deck is short: one card is turned for everyone")
                self._sound("flip")
            case ev.Turned() | ev.Revealed():
                self.status = {}
            case ev.SetAside(seat, chosen):
                cards.set_aside(seat, chosen)
                self.status[seat] = "Ready"
                self._sound("deal")
            case ev.Given():
                cards.give(event, self.viewer, clock)
                self.status = {}
                self._sound("pass")
            case ev.Declared(seat):
                self.fists.raised[seat] = clock
                self.status.pop(seat, None)
                self._sound("fist")
            case ev.DeclarationsShown(ways):
                self._open_fists(dict(ways))
            case ev.Mucked(seat):
                cards.fold(seat, clock)
            case ev.Discarded(seat, gone, exchange):
                cards.discard(seat, gone, clock)
                did = f"Drew {len(gone)}" if exchange else f"Discarded {len(gone)}"
                self.status[seat] = did if gone else "Stands pat"
                if exchange:
                    self.drew.setdefault(seat, []).append(len(gone))
            case ev.Cleared():
                cards.clear(clock)
                self.status, self.drew, self.matched, self.note = {}, {}, {}, ""
                self.won, self.verdicts, self.fists = Counter(), [], Fists()
            case ev.Reshuffled():
                cards.empty_muck()
                self.announce("The deck is short: the muck is shuffled under it")
            case ev.Shown(seat, shown):
                cards.show(seat, shown, clock)
                self._sound("flip")
            case ev.StepBegan():
                self._begin_step()
            case ev.Triggered():
                self.announce(narrate.trigger_line(event, state, self.you))
            case ev.Passed(seat):
                self.status[seat] = "Passed"
            case ev.WildsNamed(seat, named):
                self.status[seat] = f"Paid for {counted(len(named), 'wild', 'wilds')}"
            case ev.Picked(seat):
                self.status[seat] = "Picked"
            case ev.PicksShown(lines):
                self.status = {seat: f"Picked {state.rules.line_names[line]}" for seat, line in lines}
            case ev.Ended():
                self.note = ""
            case _:
                assert_never(event)

    def _begin_step(self) -> None:
        state = self.state
        self._round_left, self.fists = pacing.ROUND, self.fists if state.step >= len(state.rules.steps) else Fists()
        self.note, status = opening(state, self.you)
        if state.betting and state.betting.actor is not None and status:
            self.status[state.betting.actor] = status
        if self.note and state.rules.wilds:
            self.announce(self.note)  # or the line on what is wild would hide it
        if state.rules.guts and not state.step and state.deal + 1 == MOST_GUTS_DEALS:
            self.announce("The last deal: everyone is in, and nobody matches", 1.2)

    def _open_fists(self, ways: dict[Seat, Declaration]) -> None:
        self.fists.said = ways
        self.status = {seat: capital(way) for seat, way in ways.items()}
        self.pots += [self.state.pot] * self.state.rules.guts
        for seat in [seat for seat, way in ways.items() if way == "out"]:
            self.cards.fold(seat, self.clock)
        if not self.state.live:
            self.note = "Nobody is in, so everyone antes again"
        if self.fists.raised:
            self._sound("open")
