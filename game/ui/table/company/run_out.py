"""An all-in, run out slowly with the hands face up and each one's share of the pot moving."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.setup import Seat
from game.hand.state import HandState
from game.odds.shares import shares
from game.odds.situation import Situation
from game.rules import steps
from game.text.figures import percent
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.canvas import mix
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.table.layout import Layout
from game.ui.table.motion import eased
from game.ui.table.stage import Stage

_SAMPLES = 4_000
_FIRST, _CARD, _LAST = 2.2, 1.3, 0.9  # seconds before the first card, before each later one, and before the showdown
_SWING = 0.6


class Stop(NamedTuple):
    state: HandState  # the viewer's, with the hands that are still in turned up
    hold: float


def _is_settled(state: HandState) -> bool:
    """Whether nobody has anything left to decide, so that showing the hands can help no one."""
    rest = state.rules.steps[state.step :]
    plain = all(isinstance(step, steps.Deal | steps.Turn | steps.Betting) for step in rest)
    return plain and state.step > 0 and sum(bool(state.stacks[seat]) for seat in state.live) <= 1 < len(state.live)


def stops(dealer: Dealer, viewer: Seat | None) -> Iterator[Stop]:
    """In a finished hand: before each card that comes with no decision left, and before the showdown that follows."""
    begun = False
    for (whole, event), (seen, _) in zip(dealer.state.replay(), dealer.seen_by(viewer).replay(), strict=True):
        dealt = isinstance(event, ev.Dealt) and event.why == "later"
        begun &= not isinstance(event, ev.Cleared)
        if (dealt or isinstance(event, ev.Turned | ev.Shared)) and _is_settled(whole):
            hold = _CARD / (len(whole.live) / 2 if dealt else 1) if begun else _FIRST
        elif begun and isinstance(event, ev.Shown) and not whole.shown:
            hold = _LAST
        else:
            continue
        begun, state = True, seen.copy()
        state.holes = [hole.copy() for hole in whole.holes]
        yield Stop(state, hold)


def shares_at(state: HandState) -> dict[Seat, float]:
    found = shares(Situation.of(state), _SAMPLES, np.random.default_rng(0))
    return dict(zip(state.live, map(float, found), strict=True))


def share_box(layout: Layout, chair: int) -> Box:
    return layout.chairs[chair].bet.inset(-8 if chair else -24, -2)


class RunOut:
    """For one hand's stage."""

    def __init__(self, app: App, dealer: Dealer, stage: Stage) -> None:
        self._app, self._dealer, self._stage = app, dealer, stage
        self._stops: dict[int, Stop] | None = None  # by the number of events before each
        self._found: dict[int, dict[Seat, float]] = {}
        self._at: int | None = None  # the latest stop reached
        self._from: dict[Seat, float] = {}
        self._to: dict[Seat, float] = {}
        self._since, self._final = 0.0, False

    def update(self) -> bool:
        """Says whether the picture changed."""
        stage = self._stage
        if self._stops is None and self._dealer.actor is None:
            self._plan()
        if not self._stops:
            return False
        if stage.state.shown or (self._to and stage.state.step <= 0):
            changed, self._to, self._at = bool(self._to), {}, None
            return changed
        at = len(stage.state.events)
        if reached := at in self._stops and at not in stage.holds and at != self._at:
            if self._at is None:
                stage.announce("All in: the hands are turned up")
                self._app.sounds.play("flip")
            self._at, state = at, self._stops[at].state
            for seat in state.live:
                stage.cards.show(seat, tuple(state.holes[seat]), stage.clock)
        if self._at is not None and self._found.get(self._at, self._to) is not self._to:
            self._from, self._to, self._since = self.shares, self._found[self._at], stage.clock
            self._final = self._stops[self._at].state.step >= len(stage.state.rules.steps)
        return reached or (bool(self._to) and stage.clock < self._since + _SWING + 0.1)

    def _plan(self) -> None:
        stage = self._stage
        found = () if stage.instant else stops(self._dealer, stage.viewer)
        self._stops = {
            len(stop.state.events): stop for stop in found if len(stop.state.events) >= len(stage.state.events)
        }
        for at, stop in self._stops.items():
            stage.holds[at] = stop.hold
            self._app.work(partial(shares_at, stop.state), partial(self._found.__setitem__, at), "run-out")

    @property
    def showing(self) -> bool:
        """Whether the hands are up, and the showdown is still to come."""
        return self._at is not None

    @property
    def shares(self) -> dict[Seat, float]:
        """As they are shown now."""
        done = 1 if self._app.settings.reduced_motion else eased((self._stage.clock - self._since) / _SWING)
        even = 1 / max(1, len(self._to))
        return {seat: to + (self._from.get(seat, even) - to) * (1 - done) for seat, to in self._to.items()}

    def draw(self, ui: Painter, layout: Layout) -> None:
        now = self.shares
        for seat, share in now.items():
            chair = self._stage.chairs[seat]
            box = share_box(layout, chair)
            color = theme.GOLD if share == max(now.values()) else theme.MUTED
            ui.panel(box, theme.INK, box.h / 2)
            with ui.clipped(box._replace(w=box.w * share)):
                ui.panel(box, mix(theme.INK, color, 0.4), box.h / 2)
            ui.outline(box, color, box.h / 2, 2)
            ui.text(percent(share, exact=self._final), box, min(21, box.h * 0.72), theme.TEXT, "bold", "center")
