"""A lesson at the real table: the hand plays up to each caption, and waits there for the learner."""

from functools import partial

from game.cards.card import Card
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.learn.lesson.course import Course
from game.learn.lesson.model import Answer, Ask, Beat
from game.rules.model import Rules
from game.store import learning
from game.ui.app import App
from game.ui.destinations import ToDrills, ToRules
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.scenes.lesson import board, column
from game.ui.scenes.lesson.exhibits import draw_exhibit
from game.ui.table.caption import draw_caption
from game.ui.table.chips import PostPot
from game.ui.table.header import Tool, draw_header
from game.ui.table.layout import Layout
from game.ui.table.marks import Marks
from game.ui.table.motion import POST_POT, Place
from game.ui.table.stage import Stage
from game.ui.table.view import TableExtras, TableView

_PACE = 1.5  # scripted opponents have nothing to think about
_READING = 17  # characters a second, when the lesson plays itself


class LessonScene(Scene[App]):
    def __init__(self, app: App, rules: Rules | None, *, watch: bool = False, seed: int = 1) -> None:
        """With no rules, the lesson on poker itself. A watched lesson plays itself, and then ends the run."""
        super().__init__(app)
        self.rules, self.watch, self.seed = rules, watch, seed
        self.table: _LessonTable | None = None
        self._job = app.work(partial(Course, rules, seed), self._begin)

    def _begin(self, course: Course) -> None:
        self.table = _LessonTable(self, course)

    def closed(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> bool:
        return self.table is not None and self.table.update(seconds)

    def unclaimed(self) -> None:
        if self.table:
            self.table.stage.hurry()

    def draw(self, ui: Frame) -> None:
        if self.table:
            self.table.draw(ui)
        else:
            ui.clear()
            widgets.working(ui, ui.window, "Shuffling")


class _LessonTable:
    """The scene once its deal has been found."""

    def __init__(self, scene: LessonScene, course: Course) -> None:
        self.scene, self.app, self.course = scene, scene.app, course
        self.view = TableView()
        self.stage = self._new_stage()
        self.chosen: list[Card] = []
        self._read_for = 0.0
        self._recorded = False
        self._shown = course.beat
        self._moved()

    def _dealer(self) -> Dealer:
        play = self.course.play
        return Dealer(self.course.lesson.rules, play.setup, play.actions)

    def _new_stage(self) -> Stage:
        seat = self.course.lesson.seat
        return Stage(self._dealer(), seat, near=seat, you=seat, sound=self.app.sounds.play)

    def _moved(self, *, jump: bool = False) -> None:
        """Brings the table to the course's beat."""
        course, scene = self.course, self.scene
        if jump or course.beat.play != self._shown.play:
            self.stage = self._new_stage()
        self.stage.follow(self._dealer(), course.beat.upto)
        if jump:
            self.stage.finish()
        else:
            self._slide_posts(self._shown, course.beat)
            # Arrows pressed to go on may have wandered to Leave, where the next Space would land.
            scene.controls.focus = None
        self.chosen, self._read_for, self._shown = [], 0, course.beat
        if course.completed and not scene.watch and not self._recorded:
            self._recorded = True
            learning.record_lesson(self.app.database, scene.rules.id if scene.rules else learning.BASICS)

    def _slide_posts(self, before: Beat, now: Beat) -> None:
        if before.posts and now.posts:
            for chair, had, has in zip(self.stage.chairs, before.posts.held, now.posts.held, strict=True):
                if has < had:
                    self.stage.slide(0, Place("stack", chair), POST_POT)

    def _next(self) -> None:
        self.course.next()
        self._moved()

    def _back(self) -> None:
        self.course.back()
        self._moved(jump=True)

    def _skip(self) -> None:
        self.course.skip()
        self._moved(jump=True)

    def _answer(self, answer: Answer) -> None:
        if self.course.answer(answer):
            self._moved()
        else:
            self.app.sounds.play("error")

    def _toggle(self, card: Card) -> None:
        self.chosen = [each for each in self.chosen if each != card] if card in self.chosen else [*self.chosen, card]

    def _show_me(self, ask: Ask) -> None:
        self.chosen, self.course.correction = list(ask.answer), ""

    def update(self, seconds: float) -> bool:
        speed, beat = self.app.speed, self.course.beat
        changed = self.stage.update(seconds, speed * _PACE)
        if not self.scene.watch or self.stage.busy:
            return changed
        self._read_for += seconds * speed
        left = 1.5 + beat.length / _READING - self._read_for if speed else 0
        if left < 1.5 and beat.ask and beat.ask.cards and self.chosen != list(beat.ask.answer):
            self._show_me(beat.ask)
        elif left > 0:
            return changed
        elif self.course.finished:
            self.app.quit()
        else:
            self._next()
        return True

    @property
    def _ready_to_read(self) -> bool:
        """The cards that the caption speaks of are out, though the opponents may still be betting."""
        course = self.course
        coming = course.play.events[len(self.stage.state.events) : course.beat.upto]
        return not course.index or all(isinstance(event, ev.Wagered) for event in coming)

    def _marks(self) -> Marks:
        course = self.course
        if not self._ready_to_read:
            return Marks(hide_wilds=bool(course.beat.ask and course.beat.ask.hides_wilds))
        return board.marks_for(course.beat, self.stage, self.chosen)

    def draw(self, ui: Frame) -> None:
        course, stage, marks = self.course, self.stage, self._marks()
        beat, lesson = course.beat, course.lesson
        held = dict(zip(stage.chairs, beat.posts.held, strict=True)) if beat.posts else {}
        post_pot = PostPot(beat.posts.lost * beat.posts.price, beat.posts.lost) if beat.posts else None
        extras = TableExtras(posts=held, post_pot=post_pot)
        if beat.exhibit and self._ready_to_read:
            layout = self.view.plan(ui, stage, extras, side=True)
            top, room = layout.side._replace(x=layout.right_tray.x, w=layout.right_tray.w).cut_top(36, 10)
            ui.clear()
            whole = ui.window.cut_top(layout.header.h)[1].inset(16, 12)
            draw_exhibit(ui, lesson.rules, beat.exhibit, whole._replace(w=room.x - 16 - whole.x))
            column.draw_column(ui, room, beat, course.correction)
        else:
            turn = lesson.seat if beat.ask and beat.ask.turn else None
            layout = self.view.draw(ui, stage, marks, turn=turn, extras=extras, side=True)
            draw_caption(ui, layout, marks)
            top, room = column.room_for(layout).cut_top(36, 10)
            if self._ready_to_read:
                self._annotate(ui, column.draw_column(ui, room, beat, course.correction), marks)
        self._controls(ui, layout)
        self._progress(ui, top)
        tools = [
            Tool("Rules", partial(self.app.go, ToRules(lesson.rules, stage.state.step)), "h"),
            Tool("Skip", None if course.finished else self._skip, "end"),
            Tool("Leave", self.scene.back, "escape"),
        ]
        draw_header(
            ui, layout.header, lesson.rules.name if self.scene.rules else lesson.title, "Lesson", stage.state, tools
        )

    def _annotate(self, ui: Frame, caption: Box, marks: Marks) -> None:
        stage, view = self.stage, self.view
        ringed = not self.chosen and board.draw_pointers(ui, caption, self.course.beat, marks, stage, view)
        playing = "Plays in the hand" if marks.lifted else "On the line" * (marks.line is not None)
        lifted = "Chosen" if self.chosen else playing
        wild = not marks.hide_wilds and any(card in view.boxes for card in stage.state.wild_cards(stage.you))
        board.draw_key(ui, view.layout.left_tray, ringed=ringed, lifted=lifted, wild=wild)

    def _progress(self, ui: Frame, box: Box) -> None:
        course = self.course
        back, room = box.cut_right(92, 14)  # where it stays under the pointer, as the column's width changes
        keys = "backspace" if course.beat.ask else "backspace,left"
        widgets.button(ui, back, "‹  Back", self._back if course.index else None, key=keys)
        count, bar = room.cut_top(24, 2)
        ui.text(f"{course.index + 1} of {len(course.lesson.beats)}", count, 15, theme.MUTED)
        widgets.meter(ui, bar._replace(h=6), (course.index + 1) / len(course.lesson.beats))

    def _controls(self, ui: Frame, layout: Layout) -> None:
        ask, buttons = self.course.beat.ask, layout.buttons
        if self.stage.busy and (ask or not self._ready_to_read):
            return
        if self.course.finished:
            self._farewell(ui, buttons)
        elif ask is None:
            widgets.button(ui, buttons, "Next", self._next, key="space,return,right", look="main", size=20, id="go")
        else:
            prompt = layout.above_buttons
            ui.panel(prompt, theme.INK)
            height = min(prompt.h - 4, ui.height_of(ask.prompt, prompt.w - 12, 19, "semibold"))
            ui.paragraph(ask.prompt, prompt.centered(prompt.w - 12, height + 1), 19, theme.CYAN, "semibold", "center")
            (self._cards if ask.cards else self._options)(ui, buttons, ask)

    def _options(self, ui: Frame, box: Box, ask: Ask) -> None:
        for i, (label, cell) in enumerate(zip(ask.options, box.columns(len(ask.options), 8), strict=True)):
            key = ask.keys[i]
            look: widgets.Look = "main" if self.scene.watch and (i,) == ask.answer else "plain"
            widgets.button(ui, cell, label, partial(self._answer, (i,)), key=key, look=look, size=19, id=("option", i))

    def _cards(self, ui: Frame, box: Box, ask: Ask) -> None:
        hole, boxes = self.stage.state.holes[self.course.lesson.seat], self.view.boxes
        for card in sorted(ask.cards, key=lambda card: (card not in hole, boxes[card].x)):
            self._card(ui, card, board.above_the_pocket(self.view, board.in_sight(self.view, card)))
        show, confirm = box.cut_left(120, 8)
        label = ask.confirm if self.chosen else ask.confirm_none or ask.confirm
        do = partial(self._answer, tuple(self.chosen)) if self.chosen or ask.confirm_none else None
        widgets.button(ui, confirm, label, do, key="return", look="main", size=20, id="go")
        reveal = partial(self._show_me, ask) if set(self.chosen) != set(ask.answer) else None
        widgets.button(ui, show, "Show me", reveal, key="s", size=19)

    def _card(self, ui: Frame, card: Card, box: Box) -> None:
        """Space chooses it, which leaves Enter free to confirm from anywhere."""
        toggle = partial(self._toggle, card)
        touch = ui.add(Control(("card", card), box, press=lambda _: toggle(), keys={"space": toggle}))
        if card in self.chosen:
            mark = Box.around((box.cx, box.bottom - 2), 30, 30)
            ui.dot(mark.center, 34, theme.INK)
            ui.dot(mark.center, 30, theme.CYAN)
            ui.text(str(self.chosen.index(card) + 1), mark, 19, theme.INK, "bold", "center")
        if touch.focused or touch.hovered:
            ui.outline(box.inset(-3, -8), theme.TEXT, 10, 3 if touch.focused else 1.5)

    def _farewell(self, ui: Frame, box: Box) -> None:
        app, rules = self.app, self.scene.rules
        if rules:
            again, drills, box = box.columns(3, 8)
            another = partial(LessonScene, app, rules, seed=self.scene.seed + 1)
            widgets.button(ui, again, "New hand", lambda: app.replace(another()), key="n", size=19)
            widgets.button(ui, drills, "Drills", partial(app.go, ToDrills(rules)), key="d", size=19)
        widgets.button(ui, box, "Done", app.pop, key="return", look="main", size=20, id="done")
