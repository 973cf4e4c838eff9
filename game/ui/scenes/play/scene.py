"""Playing, or watching, at a live table."""

from dataclasses import replace
from functools import partial

from game.evening import program
from game.evening.saving import SavedTable
from game.evening.state import Call
from game.learn.recap import Recap
from game.rules.model import PartId
from game.store.record import Record
from game.ui.app import App
from game.ui.destinations import ToReview, ToRules
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.scene import Scene
from game.ui.scenes.play.call import CallScene
from game.ui.scenes.play.leg import LegScene
from game.ui.scenes.play.menu import MenuScene, change_speed
from game.ui.scenes.play.standing import StandingScene
from game.ui.table import commentary, opening
from game.ui.table.caption import draw_caption
from game.ui.table.coach_panel import CoachPanel
from game.ui.table.company.company import Company
from game.ui.table.decision import TurnControls
from game.ui.table.early_choice import EarlyChoice
from game.ui.table.goals import Goals
from game.ui.table.header import Tool, draw_header
from game.ui.table.layout import Layout
from game.ui.table.lines import draw_lines, pointed_line
from game.ui.table.log_panel import LogPanel
from game.ui.table.marks import Marks, shown_marks
from game.ui.table.parts import draw_parts, has_parts_tray, pointed_part
from game.ui.table.press_guard import PressGuard
from game.ui.table.result import ResultPanel
from game.ui.table.session import Session
from game.ui.table.view import TableView

_LINGER = 5.0  # seconds at normal speed on a result that nobody has to dismiss
_TO_POST_POT = "Skip to the post pot"
_BETTING_KEYS = {
    "f": "Fold",
    "c": "Check or call",
    "r": "Bet or raise",
    "z": "Check/fold, ahead of your turn",
    "x": "Check/call, ahead of your turn",
}
_GUTS_KEYS = {"i": "In", "f": "Out"}
_KEYS = {"space": "Confirm, skip, or next hand", "v": "Review a finished hand"}


class PlayScene(Scene[App]):
    def __init__(self, app: App, table: SavedTable, hands: int | None = None) -> None:
        """With `hands`, the window closes after that many results."""
        super().__init__(app)
        evening = table.evening
        self._hands_left = hands
        self._first_call = evening.dealer is None and bool(
            evening.state.plan.dealers_choice or evening.state.plan.program
        )
        self.session = Session(app, table)
        self.company = Company(app, self.session, self.controls)
        self._view, self._coach = TableView(), CoachPanel(app)
        self._goals = Goals(app, table)
        self._log: LogPanel | None = None
        self._opened = False
        self._to_post_pot = False  # the hands that the player has no post for are being skipped
        self._guard, self._skip_guard = PressGuard(self), PressGuard(self)
        self._reset()
        self._counted = self.session.stage.state.over

    def _reset(self) -> None:
        self.decision: TurnControls | None = None
        self._early, self._result = EarlyChoice(), ResultPanel()
        self._guard.withdraw()
        self._skip_guard.offer()
        self._counted = False
        self._recap: Recap | None = None

    @property
    def _watching(self) -> bool:
        return self.session.evening.state.plan.watch

    @property
    def _out_of_posts(self) -> bool:
        """Whether a game for posts goes on without the player."""
        evening = self.session.evening
        sits_out = evening.state.posts is not None and not evening.state.players[0].posts
        return sits_out and not (self._watching or evening.busted or self._hands_left == 0)

    def update(self, seconds: float) -> bool:
        session = self.session
        if self._first_call:
            self._first_call = False
            self._remind()
            return True
        changed = session.update(seconds) | self.company.update(seconds) | self._goals.update()
        seat = session.stage.you
        if seat is not None:
            self._early.watch(session.stage.state, seat)
        if session.your_turn and self.decision is None and seat is not None:
            self._drop_focus("early")
            if action := self._early.take(session.dealer.legal):
                session.act(action)
            else:
                self.decision = TurnControls(session.stage.state, seat, session.dealer.legal, self._decided)
                self._guard.offer()
                self.app.sounds.play("turn")
            return True
        if session.finished:
            changed |= self._after_hand()
        elif session.between_deals and self._guard.since is None:
            self._guard.offer()
            changed = True
        return changed

    def _after_hand(self) -> bool:
        since = self._guard.since
        if since is None:
            self._guard.offer()
        if not self._counted:
            self._counted = True
            self._goals.hand_shown()
            if self._hands_left:
                self._hands_left -= 1
            if view := self.session.view():
                self._coach.observe(view)
        if not self._recap and not self.company.fanfare and (view := self.session.view()):
            self._recap = Recap(self.session.dealer, view, self._coach.last_mind)
            self.app.redraw()
        self._to_post_pot &= self._out_of_posts
        lingered = not self.app.speed or (since is not None and (self.app.now - since) * self.app.speed >= _LINGER)
        if self._to_post_pot or (lingered and (self._watching or self._hands_left == 0)):
            self._go_on()
            return True
        return since is None

    def _drop_focus(self, kind: str) -> None:
        if isinstance(self.controls.focus, tuple) and self.controls.focus[0] == kind:
            self.controls.focus = None

    def _decided(self, action: str) -> None:
        if not self._guard.accepts():
            return
        if action == "fold" and not self.session.dealer.legal.call:
            replies = [
                Reply("Fold", partial(self._act, "fold"), "f"),
                Reply("Check", partial(self._act, "check"), "c"),
            ]
            self.app.push(
                Dialog(self.app, "Fold for nothing?", "Nobody has bet, so you can stay in for free.", replies)
            )
        else:
            self._act(action)

    def _act(self, action: str) -> None:
        self.session.act(action)
        self.decision = None
        self._guard.withdraw()
        self._skip_guard.offer()
        self.controls.focus = None  # or Space and Enter, pressed to hurry, would press the same button next turn

    def _go_on(self) -> None:
        app, evening = self.app, self.session.evening
        if self._hands_left == 0:
            app.quit()
        elif evening.over and evening.state.plan.program:
            self._leave()
        elif evening.over:
            app.push(StandingScene(app, self.session.table))
        elif evening.caller == 0 and not self._watching:
            app.push(CallScene(app, evening.state, self._deal))
        else:
            called = evening.caller is not None or program.coming(evening.state)
            self._deal(None)
            if called:
                self._remind()

    def _deal(self, call: Call | None) -> None:
        self.session.deal(call)
        self._goals.hand_dealt()
        self._reset()
        self.session.skipping = self._to_post_pot

    def _next_deal(self) -> None:
        self.session.next_deal()
        self._reset()
        self.controls.focus = None

    def _remind(self) -> None:
        state = self.session.evening.state
        if state.plan.program:
            self.app.push(LegScene(self.app, state, state.plan.program))
        elif not self._watching:
            self.app.push(CallScene(self.app, state))

    def _skip(self) -> None:
        # It takes the place of Fold and of Next hand, where the second half of a double click would find it.
        if not self.controls.by_mouse or self._skip_guard.accepts():
            self._guard.hurried()
            self.session.skipping = True

    def _skip_to_post_pot(self, skip: bool) -> None:
        self._to_post_pot = self.session.skipping = skip

    def _review(self) -> None:
        dealer = self.session.dealer
        record = Record(dealer.rules, dealer.setup, tuple(dealer.actions), self.session.stage.you)
        self.app.go(ToReview(record, self._coach.last_mind))

    def _rules(self) -> None:
        self.app.go(ToRules(self.session.dealer.rules, self.session.stage.state.step))

    def _toggle_log(self) -> None:
        self._log = None if self._log else LogPanel()

    def _toggle_coach(self) -> None:
        showing = self.app.settings.coach and not self._log
        self._log = None
        self.app.change(coach=not showing)

    def unclaimed(self) -> None:
        self._guard.hurried()
        self.session.stage.hurry()
        self.company.fanfare = None

    def back(self) -> None:
        if not self.company.dismiss():
            self._menu()

    def _menu(self) -> None:
        self.app.push(MenuScene(self.app, self._rules, self._leave, saved=not self._watching))

    def _leave(self) -> None:
        opening.leave(self.app, self.session.table)

    def resumed(self) -> None:
        if self._guard.since is not None:
            self._guard.offer()

    def closed(self) -> None:
        self.session.close()
        self._coach.close()

    def _marks(self, line: int | None, part: PartId | None = None) -> Marks:
        stage, hints = self.session.stage, self.app.settings.coach or self._watching
        if self.decision:
            return self.decision.marks(line, part=part, hints=hints)
        if marks := self._result.marks(stage, self.session.post_payout):
            return marks
        if stage.state.step <= 0:
            return Marks()  # the cards are still in the air
        marks = shown_marks(stage.wilds, stage.near, line, part, hints)
        if self._watching or stage.you not in stage.state.live:
            headline, detail = commentary.latest(stage)
            return replace(marks, headline=headline, detail=detail)
        return marks

    def draw(self, ui: Frame) -> None:
        session, stage, extras = self.session, self.session.stage, self.session.extras
        rules, coach = stage.state.rules, self.app.settings.coach and not self._log
        side = bool(coach or self._log)
        plan = self._view.plan(ui, stage, extras, side=side)
        panels = (*self._goals.boxes(plan), *[plan.side] * side)
        extras = replace(extras, moods=self.company.moods, underlay=partial(self.company.draw_talk, panels=panels))
        opening_frame, self._opened = not self._opened, True
        if opening_frame and ui.hurried and self.app.speed:  # laying the table out has taken this frame's time
            self._view.draw_empty(ui, stage, plan, extras)
            self.app.redraw()
            return
        declaring = self.decision and self.decision.legal.decision == "declare"
        marks = self._marks(None if declaring else pointed_line(ui, rules, plan), pointed_part(ui, stage.state, plan))
        layout = self._view.draw(ui, stage, marks, turn=session.turn, extras=extras, side=side)
        draw_caption(ui, layout, marks)
        for key, about in () if self._watching else ((_GUTS_KEYS if rules.guts else _BETTING_KEYS) | _KEYS).items():
            ui.key(key, None, about)
        if self.decision:
            self.decision.draw(ui, layout, self._view.boxes, marks)
        else:
            self._between_turns(ui, layout, marks)
        tools = [
            Tool("Rules", self._rules, "h"),
            Tool("Coach", self._toggle_coach, "o", coach),
            Tool("Log", self._toggle_log, "l", self._log is not None),
            Tool("Menu", self._menu, "m"),
        ]
        draw_header(ui, layout.header, rules.name, commentary.subtitle(session.evening), stage.state, tools)
        ui.key("]", partial(change_speed, self.app, 1), "Faster")
        ui.key("[", partial(change_speed, self.app, -1), "Slower")
        if self._log:
            self._log.draw(ui, layout.side, stage.log)
        elif coach:
            run_out = self.company.run_out.showing
            self._coach.draw(ui, layout.side, session.view(), stage.state, run_out=run_out, recap=self._recap)
        self._goals.draw(ui, layout)
        self.company.draw(ui, layout)

    def _between_turns(self, ui: Frame, layout: Layout, marks: Marks) -> None:
        session, stage = self.session, self.session.stage
        state, seat = stage.state, stage.you
        if self._to_post_pot:
            watch, rest = layout.buttons.cut_left(110, 8)
            widgets.button(ui, watch, "Watch", partial(self._skip_to_post_pot, False), key="w", size=20)
            widgets.working(ui, rest, "Skipping")
        elif session.finished:
            self._result_buttons(ui, layout)
        elif session.between_deals:
            go_on = self._guard.guard(self._next_deal)
            widgets.button(ui, layout.buttons, "Next deal", go_on, key="space", look="main", size=20, id="next deal")
        elif seat is None and self._out_of_posts:
            skip = partial(self._skip_to_post_pot, True)
            widgets.button(ui, layout.buttons, _TO_POST_POT, skip, key="space", size=20, id="post pot")
        elif seat not in state.live:
            widgets.button(ui, layout.buttons, "Skip to the result", self._skip, key="space", size=20, id="skip")
        elif seat is not None and not stage.verdicts:
            self._early.draw(ui, layout.above_buttons, state, seat)
            if state.set_aside or (stage.fists.raised and stage.fists.shaken is None):
                ui.text("The others are choosing", layout.buttons, 19, theme.MUTED, align="center")
            elif (turn := session.turn) is not None and turn != seat:
                ui.text(f"{state.names[turn]}’s turn", layout.buttons, 19, theme.MUTED, align="center")
        if stage.verdicts:
            self._result.draw(ui, stage, layout)
        elif has_parts_tray(state.rules) and seat is not None and marks.part:
            draw_parts(ui, state, seat, layout, marks.part)
        elif stage.cards.table:
            draw_lines(ui, state.rules, layout, marks.line)

    def _result_buttons(self, ui: Frame, layout: Layout) -> None:
        evening, guard = self.session.evening, self._guard.guard
        go_on: Do = self._go_on
        label = "Finish" if self._hands_left == 0 else "Final standing" if evening.over else "Next hand"
        if evening.over and evening.state.plan.program:
            label = "See how you did"
        elif program.coming(evening.state):
            label = "Next game"
        others, main = layout.buttons.cut_left(150, 8)
        if evening.busted and not evening.over and self._hands_left != 0:
            label = f"Rebuy {evening.state.plan.own_stack:,}"
            others, main = layout.buttons.cut_left(200, 8)
            leave, others = others.columns(2, 8)
            widgets.button(ui, leave, "Leave", guard(self._leave), key="q", size=20)
        elif self._out_of_posts:
            label, go_on = _TO_POST_POT, partial(self._skip_to_post_pot, True)
            others, main = layout.buttons.cut_left(176, 8)
            others, watch = others.columns(2, 8)
            widgets.button(ui, watch, "Watch", guard(self._go_on), key="w", size=20)
        widgets.button(ui, others, "Review", guard(self._review), key="v", size=20)
        widgets.button(ui, main, label, guard(go_on), key="space", look="main", size=20, id="next")
