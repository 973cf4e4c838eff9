"""A spot at the real table: the last of the betting plays out, the player decides, and the coach prices each action."""

import secrets
from dataclasses import replace
from functools import partial

from game.evening.practice import Ask, Practice
from game.hand import events as ev
from game.hand.actions import read_action
from game.hand.choices import line_of
from game.hand.narrate import stakes_name
from game.learn.leaks.kinds import LeakKind
from game.learn.strategy import kinds, verdict
from game.learn.strategy.kinds import Kind
from game.learn.strategy.verdict import Verdict
from game.rules.model import PartId, Rules
from game.text.figures import tallied
from game.ui.app import App
from game.ui.destinations import ToRules
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.platform.worker import Task
from game.ui.scenes.strategy.panel import draw_question, draw_verdict
from game.ui.table.caption import draw_caption
from game.ui.table.decision import TurnControls
from game.ui.table.header import Tool, draw_header
from game.ui.table.layout import Layout
from game.ui.table.lines import draw_lines, pointed_line
from game.ui.table.log_panel import LogPanel
from game.ui.table.marks import Marks, hand_marks
from game.ui.table.parts import draw_parts, has_parts_tray, pointed_part
from game.ui.table.press_guard import PressGuard
from game.ui.table.stage import Stage
from game.ui.table.view import TableExtras, TableView

_PACE = 2  # the opponents have already made up their minds
_LEAST_LOG = 130  # its height
_MIXED, _LEAK = "mixed", "leak"
_NONE = "No clear spot of this kind turned up: in the hands played, the choices were all too close to call."


class _Table:
    """One spot, as far as it has been shown and answered."""

    def __init__(self, app: App, ask: Ask) -> None:
        self.ask, self.view = ask, ask.question.view
        dealer, seat = ask.question.spot.dealer(), self.view.seat
        self.stage = Stage(dealer, seat, near=seat, you=seat, sound=app.sounds.play)
        began = max(i for i, event in enumerate(dealer.state.events) if isinstance(event, ev.StepBegan))
        self.stage.follow(dealer, began + 1)
        self.stage.finish()
        self.stage.follow(dealer)
        self.story, self.log = verdict.story(self.view), LogPanel()
        self.decision: TurnControls | None = None
        self.answered = False
        self.verdict: Verdict | None = None
        self.returns = ""  # when the spot comes back
        self.reading = False  # the story has taken the verdict's place

    def marks(self, line: int | None, part: PartId | None) -> Marks:
        """After the answer, they show the coach's choice."""
        state, seat, best = self.stage.state, self.view.seat, self.ask.question.advice.best.action
        if self.decision:
            return self.decision.marks(line, part=part)
        if self.verdict is None:
            return hand_marks(state, seat, line, part=part)
        if best.verb == "pick" and line is None:
            line = line_of(state.rules, state.table, best.cards)
        marks = hand_marks(state, seat, line, part=part, hints=True)
        if best.verb == "pick" or not best.cards:
            return marks
        tag = {"exchange": "swap", "give": "pass", "wild": "pay"}.get(best.verb, best.verb)
        marks = replace(marks, lifted=frozenset(best.cards), tags=dict.fromkeys(best.cards, tag), tag_color=theme.MINT)
        return replace(marks, headline=self.verdict.rows[0].name, detail="The coach’s choice")


class StrategyScene(Scene[App]):
    def __init__(
        self, app: App, rules: Rules, leak: LeakKind | None = None, round_: int | None = None, seed: int | None = None
    ) -> None:
        super().__init__(app)
        self.rules, self._leak = rules, leak
        self._seed = secrets.randbits(48) if seed is None else seed
        named = kinds.kinds(rules)
        self._topics: dict[str, tuple[str, list[Kind]]] = {
            **({_LEAK: ("Your leak", kinds.for_leak(rules, leak, round_))} if leak else {}),
            **({_MIXED: ("Every kind of spot", list(named))} if len(named) != 1 else {}),
            **{kind: (name, [kind]) for kind, name in named.items()},
        }
        self._view, self._guard = TableView(), PressGuard(self)
        self.answers = self.right = 0
        self.table: _Table | None = None
        self._judging: Task | None = None
        self._begin(next(iter(self._topics)))

    def _begin(self, topic: str) -> None:
        self.topic, self._seed = topic, self._seed + 1
        leak = self._leak if topic == _LEAK else None
        self._practice = Practice(self.app.database, self.rules, self._topics[topic][1], self._seed, leak)
        self.waiting = self._practice.search.awaited = True  # for a spot
        self._seek()

    def _seek(self) -> None:
        self._ahead: Ask | None = None
        self._search: Task | None = self.app.work(self._practice.next, self._found, "strategy")

    def _found(self, ask: Ask | None) -> None:
        self._ahead, self._search = ask, None
        if self.waiting:
            self._next()

    def _next(self) -> None:
        self.waiting = self._practice.search.awaited = self._ahead is None
        if self._ahead:
            self.table = _Table(self.app, self._ahead)
            self._guard.withdraw()
            self.controls.focus = "topic" if self.controls.focus == "topic" and not self.answers else None
            self.app.sounds.play("deal")
            self._seek()

    def _choose(self, topic: str) -> None:
        self.closed()
        self._begin(topic)

    def _cycle(self) -> None:
        topics = list(self._topics)
        self._choose(topics[(topics.index(self.topic) + 1) % len(topics)])

    def closed(self) -> None:
        self._practice.search.stopped = True
        for task in filter(None, [self._search, self._judging]):
            task.cancel()

    def unclaimed(self) -> None:
        self._guard.hurried()
        if self.table:
            self.table.stage.hurry()

    def update(self, seconds: float) -> bool:
        if (table := self.table) is None:
            return False
        changed = table.stage.update(seconds, self.app.speed * _PACE)
        if not (table.stage.busy or table.decision or table.answered):
            table.decision = TurnControls(
                table.stage.state, table.view.seat, table.view.legal, partial(self._act, table)
            )
            self._guard.offer()
            return True
        return changed

    def _act(self, table: _Table, action: str) -> None:
        if self._guard.accepts():
            table.decision, table.answered, self.controls.focus = None, True, None
            work = partial(verdict.judged, table.ask.question, read_action(action))
            self._judging = self.app.work(work, partial(self._judged, table))

    def _judged(self, table: _Table, found: Verdict) -> None:
        right = found.grade != "wrong"
        table.verdict, table.returns = found, self._practice.answered(table.ask, right=right)
        self.answers, self.right = self.answers + 1, self.right + right
        self.app.sounds.play("pot" if right else "error")
        self._guard.offer()

    def draw(self, ui: Frame) -> None:
        table = self.table
        if table is None or self.waiting:
            self._draw_waiting(ui)
            return
        stage, rules = table.stage, table.stage.state.rules
        plan, declaring = self._view.plan(ui, stage, side=True), table.view.legal.decision == "declare"
        marks = table.marks(None if declaring else pointed_line(ui, rules, plan), pointed_part(ui, stage.state, plan))
        layout = self._draw_table(ui, table, marks)
        draw_caption(ui, layout, marks)
        if table.decision:
            table.decision.draw(ui, layout, self._view.boxes, marks)
        else:
            self._draw_trays(ui, table, layout, marks)
        if table.verdict and not table.reading:
            if (below := draw_verdict(ui, layout.side, table.verdict)).h >= _LEAST_LOG:
                table.log.draw(ui, below, table.story)
        else:
            top, room = layout.side.cut_top(36, 8)
            self._draw_topic(ui, top)
            table.log.draw(ui, draw_question(ui, room, *verdict.prompt(table.view), table.ask.origin), table.story)
        read = partial(setattr, table, "reading", not table.reading) if table.verdict else None
        tools = [
            Tool("Rules", partial(self.app.go, ToRules(rules, stage.state.step)), "h"),
            Tool("Log", read, "l", table.reading),
            Tool("Leave", self.back, "escape"),
        ]
        score = f"{self.right:,} of {self.answers:,} right" if self.answers else "Strategy"
        draw_header(ui, layout.header, rules.name, f"{score} · {stakes_name(stage.state.stakes)}", stage.state, tools)

    def _draw_table(self, ui: Frame, table: _Table, marks: Marks) -> Layout:
        turn, extras = None if table.answered else table.stage.you, TableExtras(own_name=self.app.settings.name)
        return self._view.draw(ui, table.stage, marks, turn=turn, extras=extras, side=True)

    def _draw_trays(self, ui: Frame, table: _Table, layout: Layout, marks: Marks) -> None:
        state = table.stage.state
        if has_parts_tray(state.rules) and marks.part:
            draw_parts(ui, state, table.view.seat, layout, marks.part)
        else:
            draw_lines(ui, state.rules, layout, marks.line)
        if table.verdict:
            go_on, (topic, note) = self._guard.guard(self._next), layout.above_buttons.cut_bottom(36, 4)
            widgets.button(ui, layout.buttons, "Next spot", go_on, key="space,return", look="main", size=20, id="next")
            ui.text(table.returns, note, 16, theme.GOLD, align="right")
            if not table.reading:
                self._draw_topic(ui, topic.cut_right(layout.side.w - 4)[0])
        elif table.answered:
            widgets.working(ui, layout.buttons, "Pricing")

    def _draw_topic(self, ui: Frame, box: Box) -> None:
        names = {topic: name for topic, (name, _) in self._topics.items()}
        if len(names) > 1:
            widgets.stepper(ui, box, "", names, self.topic, self._choose, id="topic", width=box.w)
            ui.key("k", self._cycle, "Another kind of spot")
        else:
            ui.text(names[self.topic], box, 17, theme.MUTED, "semibold", "center")

    def _draw_waiting(self, ui: Frame) -> None:
        """Over the last spot, so that its place on the screen is kept."""
        if self.table:
            layout = self._draw_table(ui, self.table, Marks())
            ui.panel(ui.window, theme.INK, 0, 170)
            leave = [Tool("Leave", self.back, "escape")]
            draw_header(ui, layout.header, self.rules.name, "Strategy", self.table.stage.state, leave)
            topic = layout.side.cut_top(36)[0]
        else:
            topic = widgets.heading(ui, "Strategy", self.rules.title, self.back)[0].cut_right(276)[0]
        self._draw_topic(ui, topic)
        card = ui.window.centered(480, 140)
        ui.panel(card, theme.PANEL, 14)
        ui.outline(card, theme.EDGE, 14)
        top, bottom = card.inset(20, 16).cut_top(60, 8)
        if self._search:
            hands = tallied(self._practice.search.hands, "hand", "hands")
            widgets.working(ui, top, "Looking for a spot with a clear answer")
            ui.text(f"{hands} played so far", bottom, 16, theme.MUTED, align="center")
            ui.again(0.2)
        else:
            ui.paragraph(_NONE, top, 17, align="center")
            again = partial(self._choose, self.topic)
            widgets.button(ui, bottom.centered(180, bottom.h), "Look again", again, key="space,return", id="again")
