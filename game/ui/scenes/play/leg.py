"""The next game of a night or a deal of the day: a reminder of its rules, and the offer of its lesson."""

from functools import partial

from game.evening.state import EveningState, Program
from game.rules.format.loader import lasting_id
from game.store import history, learning
from game.text.figures import tallied
from game.ui.app import App
from game.ui.destinations import ToLesson, ToRules
from game.ui.kit import widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.play.call import CallScene


class LegScene(CallScene):
    def __init__(self, app: App, state: EveningState, program: Program) -> None:
        super().__init__(app, state)
        length = "played for posts" if state.posts else tallied(program.legs[state.leg].hands, "hand", "hands")
        if program.occasion == "daily":
            self._title = f"The deal of the day: {length}"
        else:
            self._title = f"Game {state.leg + 1} of {len(program.legs)}: {length}"
        self.resumed()

    def resumed(self) -> None:
        database = self.app.database
        learned = learning.learned(database)
        played = history.count(database, history.Filter(lasting_id(self._rules)))
        self._new_game = self._rules.game not in learned and not played
        self._new_player = not learned and not history.count(database)
        self._guard.offer()

    def _buttons(self, ui: Frame, box: Box) -> None:
        other, lesson, deal = box.columns(3, 8)
        if self._new_player:
            widgets.button(ui, other, "New to poker?", partial(self.app.go, ToLesson(None)), key="b")
        else:
            widgets.button(ui, other, "Full rules", partial(self.app.go, ToRules(self._rules)), key="h")
        label, learn = "Learn it first" if self._new_game else "Lesson", partial(self.app.go, ToLesson(self._rules))
        widgets.button(ui, lesson, label, learn, key="l", look="chosen" if self._new_game else "plain")
        widgets.button(ui, deal, "Deal", self._deal, key="space,return", look="main", size=20, id="deal")
