"""A finished hand played again on the table, forward and back: from the history, or from a PHH file."""

from dataclasses import replace
from functools import partial

from msgspec import structs

from game.errors import WidowError
from game.hand.setup import ONLOOKER
from game.store.record import Record
from game.text.hands import a_hand
from game.ui.app import App
from game.ui.destinations import NEIGHBOURS, StoredHands, ToReview
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.scene import Scene
from game.ui.scenes.replay.stops import stops_of
from game.ui.table import commentary
from game.ui.table.caption import draw_caption
from game.ui.table.header import Tool, draw_header
from game.ui.table.layout import Layout
from game.ui.table.lines import draw_lines, pointed_line
from game.ui.table.log_panel import LogPanel
from game.ui.table.marks import Marks, hand_marks
from game.ui.table.pacing import decider
from game.ui.table.posts import PostAnimation
from game.ui.table.result import ResultPanel
from game.ui.table.stage import Stage
from game.ui.table.view import TableView

_DWELL = 0.6  # seconds at normal speed on each stop, while it plays by itself


class ReplayScene(Scene[App]):
    def __init__(self, app: App, hands: list[Record] | StoredHands, first: int = 0, turn: int | None = None) -> None:
        """With `turn`, each hand opens paused, just before that action."""
        super().__init__(app)
        self.hands, self._turn = hands, turn
        self._view = TableView()
        self._log: LogPanel | None = None
        self._open: bool | None = None  # until the player chooses, only a hand of their own keeps its secrets
        self._load(first)

    @property
    def _size(self) -> int:
        return self.hands.size if isinstance(self.hands, StoredHands) else len(self.hands)

    @property
    def cards_open(self) -> bool:
        return self.record.seat is None if self._open is None else self._open

    def _load(self, index: int) -> None:
        self.record = self.hands.fetch(index) if isinstance(self.hands, StoredHands) else self.hands[index]
        self._index, self._dealer = index, self.record.dealer()
        self.stops = stops_of(self._dealer.state.events)
        self._restart()
        if self._turn is not None:
            before = len(structs.replace(self.record, actions=self.record.actions[: self._turn]).dealer().state.events)
            self._jump(sum(stop <= before for stop in self.stops) - 1)

    def turn_to(self, index: int) -> None:
        try:
            self._load(index)
        except WidowError as error:
            self._index = index  # so that the next press passes over it
            self.app.notices.say(str(error))

    def _set_stage(self, at: int) -> None:
        """A stage only runs forward, so going back takes a new one."""
        seat = self.record.seat
        viewer = None if self.cards_open else ONLOOKER if seat is None else seat
        stays = self._dealer.state.live[0]  # to the end
        near = next(each for each in (seat, self.record.near, stays) if each is not None)
        self.stage = Stage(self._dealer, viewer, near=near, you=seat, sound=self.app.sounds.play)
        self._result, self._posts = ResultPanel(), PostAnimation(self.stage)
        self._follow(at)

    def _follow(self, at: int) -> None:
        self.at, self._rested = at, 0.0
        self.stage.follow(self._dealer, self.stops[at])

    def _restart(self) -> None:
        self._set_stage(0)
        self.playing = True

    @property
    def _last(self) -> int:
        return len(self.stops) - 1

    def _jump(self, at: int) -> None:
        self.playing = False
        self._set_stage(max(0, min(self._last, at)))
        self.stage.finish()

    def _step(self, by: int) -> None:
        if by < 0:
            self._jump(self.at + by)
            return
        self.playing = False
        if self.stage.busy:
            self.stage.finish()
        self._follow(min(self._last, self.at + by))

    def _slide(self, share: float) -> None:
        if (at := round(share * self._last)) != self.at or self.playing:
            self._jump(at)

    def _play_or_pause(self) -> None:
        if self.at == self._last:
            self._restart()
        else:
            self.playing = not self.playing

    def _toggle_cards(self) -> None:
        self._open = not self.cards_open
        self._set_stage(self.at)
        self.stage.finish()

    def _toggle_log(self) -> None:
        self._log = None if self._log else LogPanel()

    def update(self, seconds: float) -> bool:
        stage, speed = self.stage, self.app.speed
        changed = stage.update(seconds, speed) | self._posts.advance(self.record.posts)
        while stage.turn is not None and not self.playing:
            stage.update(0.05, 1)  # a step that was asked for does not wait for the player to think
        if self.playing and not stage.busy:
            self._rested += seconds * (speed or 1)
            if self._rested >= _DWELL:
                self._follow(min(self._last, self.at + 1))
                self.playing, changed = self.at < self._last, True
        return changed

    def unclaimed(self) -> None:
        self.stage.hurry()

    def _marks(self, line: int | None) -> Marks:
        stage = self.stage
        if marks := self._result.marks(stage, self._posts.payout):
            return marks
        marks = hand_marks(stage.state, stage.near, line, hints=True)
        if len(stage.state.events) == self.stops[-1] and not stage.state.over:
            return replace(marks, headline="The record stops here", detail="It does not say how the hand is decided.")
        headline, detail = commentary.latest(stage)
        actor = next((seat for event in reversed(stage.state.events) if (seat := decider(event)) is not None), None)
        if self.at == 0:
            return marks
        if stage.you is not None and marks.made and (not detail or actor == stage.you):
            detail = f"You have {a_hand(marks.made)}."
        return replace(marks, headline=headline, detail=detail)

    def draw(self, ui: Frame) -> None:
        stage, rules = self.stage, self.record.rules
        side = self._log is not None
        marks = self._marks(pointed_line(ui, rules, self._view.plan(ui, stage, side=side)))
        layout = self._view.draw(ui, stage, marks, extras=self._posts.extras(self.record.posts), side=side)
        draw_caption(ui, layout, marks)
        self._transport(ui, layout)
        if stage.verdicts:
            self._result.draw(ui, stage, layout)
        elif stage.cards.table:
            draw_lines(ui, rules, layout, marks.line)
        stakes = commentary.stakes_line(rules, stage.state.stakes)
        draw_header(ui, layout.header, rules.name, stakes, stage.state, self._tools())
        if self._log:
            self._log.draw(ui, layout.side, stage.log)

    def _tools(self) -> list[Tool]:
        before, after = self._index - 1, self._index + 1
        back, on = self.hands.buttons if isinstance(self.hands, StoredHands) else NEIGHBOURS
        neighbours = [
            Tool(back, partial(self.turn_to, before) if before >= 0 else None, "["),
            Tool(on, partial(self.turn_to, after) if after < self._size else None, "]"),
        ]
        if (back, on) != NEIGHBOURS:  # each names a hand, so the one on the table is marked
            neighbours = [
                tool._replace(do=partial(self.turn_to, i), on=i == self._index) for i, tool in enumerate(neighbours)
            ]
        return [
            *(neighbours if self._size > 1 else ()),
            Tool("All cards", self._toggle_cards, "a", self.cards_open),
            Tool("Log", self._toggle_log, "l", self._log is not None),
            Tool("Review", partial(self.app.go, ToReview(self.record)), "v"),
            Tool("Leave", self.back, "escape"),
        ]

    def _transport(self, ui: Frame, layout: Layout) -> None:
        at, last = self.at, self._last
        start, rest = layout.buttons.cut_left(60, 6)
        end, rest = rest.cut_right(60, 6)
        back, play, on = rest.columns(3, 6)
        label = "Pause" if self.playing else "Again" if at == last else "Play"
        widgets.button(ui, start, "Start", partial(self._jump, 0) if at else None, key="home")
        widgets.button(ui, back, "Back", partial(self._step, -1) if at else None, key="left")
        widgets.button(ui, play, label, self._play_or_pause, key="space", look="main", id="play")
        widgets.button(ui, on, "Step", partial(self._step, 1) if at < last else None, key="right")
        widgets.button(ui, end, "End", partial(self._jump, last) if at < last else None, key="end")
        ui.key("left,right", lambda: None)  # or at either end they would wander off with the focus
        if len(self.stage.verdicts) < 2:  # with more, the pots are listed here
            title, track = layout.above_buttons.rows(2)
            count, track = track.cut_right(64, 2)
            ui.text(self.record.title, title.inset(4, 0), 16, theme.MUTED)
            widgets.slider(ui, track, "place", at / last, self._slide, self._step)
            ui.text(f"{at + 1} of {last + 1}", count, 15, theme.MUTED, align="right")
