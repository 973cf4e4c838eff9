"""A live table: it asks the opponents off the drawing thread, saves each action, and feeds the stage."""

import gc
from dataclasses import replace
from functools import cache, partial

from game import spans
from game.ai.mind import Mind
from game.career.nights import night_of
from game.evening import news, posts
from game.evening.people import memory
from game.evening.saving import SavedTable
from game.evening.state import Call, Chair
from game.hand import events as ev
from game.hand.actions import Legal
from game.hand.dealer import Dealer
from game.hand.setup import ONLOOKER, Seat
from game.hand.view import View
from game.text.figures import ordinal
from game.ui.app import App
from game.ui.platform import heap
from game.ui.platform.worker import Task
from game.ui.table.posts import PostAnimation
from game.ui.table.seats import Nameplate
from game.ui.table.stage import Stage
from game.ui.table.view import TableExtras

_NEWS = 1.5  # seconds that one piece of news holds back the next


@cache
def _set_up_memory() -> None:
    heap.share()
    gc.freeze()  # once NumPy and the rest are loaded, a full collection that walked them would drop a few frames


def _move_on(*, new_game: bool) -> None:
    spans.move_on(new_game=new_game)
    if new_game:
        heap.trim()


class Session:
    """The dealer runs ahead of the stage, so an opponent thinks while the last one's chips still slide."""

    dealer: Dealer
    stage: Stage

    def __init__(self, app: App, table: SavedTable) -> None:
        _set_up_memory()
        app.sounds.ready()  # now, and not while the first chips slide
        self.table = table
        self.evening = table.evening
        self.skipping = False
        self._app = app
        self._job: Task | None = None
        self._answer: str | None = None
        self._view: View | None = None
        if self.evening.dealer is None:
            self.deal()
        else:
            self._set_stage()
            self.stage.log[:0] = [f"{line}." for line in self._news]
            self._news.clear()
            cleared = [i for i, event in enumerate(self.dealer.state.events) if isinstance(event, ev.Cleared)]
            self._read_to = max(cleared, default=-1) + 1
            self._follow()
            self.stage.finish()

    def _set_stage(self) -> None:
        evening, seat = self.evening, self.evening.seat
        assert evening.dealer is not None
        self.dealer = evening.dealer
        viewer = None if evening.state.plan.watch else ONLOOKER if seat is None else seat
        self.stage = Stage(self.dealer, viewer, you=seat, chairs=evening.state.chairs, sound=self._app.sounds.play)
        self._posts = PostAnimation(self.stage)
        self._news = news.lines(evening.state)
        self.skipping, self._view = False, None
        self._judged = False
        self._read_to = 0  # the person has left every deal that ends before this event
        self._app.solving.expect(evening.forecasts())

    def deal(self, call: Call | None = None) -> None:
        if self.evening.busted:
            self.evening.rebuy()
        before = self.evening.dealer
        self.evening.next_hand(call)
        memory.recall(self._app.database, self.evening.state)
        self.table.save()
        self._set_stage()
        new_game = before is not None and before.rules != self.dealer.rules
        self._app.work(partial(_move_on, new_game=new_game), lambda _: None, "opponents")

    def act(self, action: str) -> None:
        self.evening.act(action)
        self.table.save()
        self._follow()

    def _deal_end(self) -> int | None:
        """Where a deal of guts is cleared away. The table waits there for a person who is not skipping to the end."""
        events, you, said = self.dealer.state.events, self.stage.you, False
        for i in range(self._read_to, len(events) if self.dealer.rules.guts and you is not None else 0):
            event = events[i]
            said |= isinstance(event, ev.DeclarationsShown)
            if isinstance(event, ev.Cleared) and said and (you in event.seats or not self.skipping):
                return i
        return None

    def _follow(self) -> None:
        self.stage.follow(self.dealer, self._deal_end())

    @property
    def between_deals(self) -> bool:
        return not self.stage.busy and len(self.stage.state.events) == self._deal_end()

    def next_deal(self) -> None:
        self._read_to, self.skipping = len(self.stage.state.events) + 1, False
        self._follow()

    @property
    def caught_up(self) -> bool:
        """Whether the screen shows all that has happened."""
        return not self.stage.busy and len(self.stage.state.events) == len(self.dealer.state.events)

    @property
    def turn(self) -> Seat | None:
        """Whose turn it is on the screen."""
        return self.dealer.actor if self.caught_up else self.stage.turn

    @property
    def your_turn(self) -> bool:
        return self.caught_up and self.dealer.actor is not None and self.dealer.actor == self.stage.you

    @property
    def finished(self) -> bool:
        state = self.evening.state
        return self.caught_up and self.stage.state.over and self._posts.done(posts.of_hand(state)) and state.studied

    @property
    def post_payout(self) -> str:
        return self._posts.payout

    @property
    def extras(self) -> TableExtras:
        state = self.evening.state
        idle = {
            chair: Nameplate(each.name, each.stack, f"{ordinal(each.place)} place" if each.place else "No posts")
            for chair, each in enumerate(state.players)
            if chair not in state.chairs
        }
        name = "" if state.plan.watch else self._app.settings.name
        return replace(
            self._posts.extras(posts.of_hand(state)),
            chairs=len(state.players),
            idle=idle,
            own_name=name,
            night=night_of(state.plan),
        )

    def view(self) -> View | None:
        """The person's view of what has been shown so far. It is the same object until that changes."""
        seat, state, view = self.stage.you, self.stage.state, self._view
        if seat is None:
            return None
        legal = self.dealer.legal if self.your_turn else Legal()
        if view is None or len(view.state.events) != len(state.events) or view.legal != legal:
            self._view = View.of(state, seat, legal)
        return self._view

    def update(self, seconds: float) -> bool:
        """Says whether the picture changed."""
        changed = self._answer is not None
        if self._answer is not None:
            answer, self._answer, self._job = self._answer, None, None
            self.evening.act(answer)
            self.table.save()
        if self._job is None and (thought := self.evening.thought()):
            self._job = self._app.work(thought, self._answered, "opponents")
        elif self._job is None and not changed and (study := self.evening.study()):
            self._job = self._app.work(study, self._studied, "opponents")
        stage, speed = self.stage, 0 if self.skipping else self._app.speed
        if speed and not (self._judged or self.dealer.state.cards_to_come or self.dealer.state.over):
            self._judge_ahead()
        while self._news and not (stage.busy and speed):
            stage.log.append(f"{self._news[0]}.")
            stage.announce(self._news.pop(0), _NEWS if self._news else 0)
            changed = True
        if not self._news:
            self._follow()
        if self.caught_up and stage.state.over:
            changed |= self._posts.advance(posts.of_hand(self.evening.state))
        return stage.update(seconds, speed) or changed

    def _judge_ahead(self) -> None:
        """Fills the evaluator's cache off this thread, or a showdown with wild cards would take a frame's time."""
        state, self._judged = self.dealer.state.copy(), True
        self._app.work(lambda: [state.hands(seat) for seat in state.live], lambda _: None)

    def _answered(self, action: str) -> None:
        """Kept for the next update, which a menu over the table holds back."""
        self._answer = action

    def _studied(self, minds: dict[Chair, Mind]) -> None:
        self.evening.take_in(minds)
        self._app.work(heap.trim, lambda _: None)
        self._job = None

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self.table.close()
