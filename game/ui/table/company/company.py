"""Follows a session's stage, and adds what the people at the table make of it."""

from functools import partial

from game.evening.people import memory
from game.evening.people.happenings import Happening, Mood, Onlooker, triumph
from game.evening.people.talk import Remark, Talk, moods
from game.evening.seen import Seen
from game.evening.state import Chair, News
from game.hand import events as ev
from game.hand.setup import ONLOOKER, Seat
from game.hand.state import HandState
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.controls import Control, Controls
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.table.company import seat_card
from game.ui.table.company.bubble import draw_bubble
from game.ui.table.company.fanfare import Fanfare
from game.ui.table.company.run_out import RunOut, share_box
from game.ui.table.company.seat_card import Profile
from game.ui.table.layout import Layout
from game.ui.table.session import Session

_READ = 3.6  # seconds that a remark or a passing look stays, whatever the speed
_CLEAR = 10  # from a fist or a share, for the shaking of one and for a bubble's tail


class Company:
    """Talk and faces come from an onlooker's events alone, and only from those that the stage has shown."""

    def __init__(self, app: App, session: Session, controls: Controls) -> None:
        self._app, self._session, self._controls = app, session, controls
        state = session.evening.state
        self._talk = Talk(f"{state.key} talk {state.hands}")
        self._met = set(state.tally.seen)
        self._now = 0.0
        self._open: Chair | None = None  # whose card was last drawn
        self._begin_hand()
        if self._stage.state.events:  # a resumed table
            self._watch(aloud=False)
        else:
            self._react(self._openings())

    def _begin_hand(self) -> None:
        session, state = self._session, self._session.evening.state
        self._stage = session.stage
        self._onlooker = Onlooker(HandState.opening(session.dealer.rules, session.dealer.setup, ONLOOKER))
        self.run_out = RunOut(self._app, session.dealer, session.stage)
        self.fanfare: Fanfare | None = None
        self.remark: Remark | None = None
        self._moods: dict[Seat, Mood] = {}
        self._until = 0.0
        players = {seat: state.players[chair] for seat, chair in enumerate(state.chairs)}
        self._talk.begin_hand({seat: player.name for seat, player in players.items() if player.mind})
        self._look_up()

    def _look_up(self) -> None:
        """The counts have a hand's result before the stage has shown it, so that hand is left out until then."""
        state = self._session.evening.state
        self._counted = self._stage.state.over
        self._known = {} if state.plan.watch else memory.acquaintances(self._app.database)
        self._profiles: dict[Chair, Profile] = {}
        unseen = state.tally.latest if state.settled and not self._counted else {}
        for chair, player in enumerate(state.players):
            if mind := player.mind:
                here, known = state.tally.seen.get(player.name, Seen()), self._known.get(player.name)
                seen = known.seen if known and known.seen.hands >= here.hands else here
                evenings = known.evenings + (not here.hands) if known else 1
                seen, here = (each - unseen.get(player.name, Seen()) for each in (seen, here))
                habits = mind.rivals.get(state.players[0].name)
                tonight = None if state.plan.watch else here.chips
                self._profiles[chair] = Profile(
                    player.name, mind.level, seen, tonight, evenings, habits.hands if habits else 0
                )

    def _openings(self) -> list[Happening]:
        """The game called, and a word for the person from someone who has just met them."""
        state, rules = self._session.evening.state, self._session.dealer.rules
        callers = [news.chair for news in state.news if isinstance(news, News) and news.kind == "call"]
        said = [Happening("call", (state.chairs.index(each),), rules.name) for each in callers if each in state.chairs]
        names = {seat: state.players[chair].name for seat, chair in enumerate(state.chairs) if chair}
        new = {seat: self._known.get(name) for seat, name in names.items() if name not in self._met}
        self._met.update(names.values())
        if new and not state.plan.watch:
            seat = max(new, key=lambda seat: abs(known.seen.chips) + 1 if (known := new[seat]) else 0)
            said.insert(0, memory.greeting(seat, new[seat], state.plan.bet))
        return said

    def _watch(self, *, aloud: bool) -> None:
        onlooker, shown = self._onlooker, len(self._stage.state.events)
        if len(onlooker.state.events) == shown:
            return
        events = self._session.dealer.seen_by(ONLOOKER).events
        for at in range(len(onlooker.state.events), shown):
            event = events[at]
            happenings = onlooker.watch(event, events[at + 1] if at + 1 < len(events) else None)
            if isinstance(event, ev.Cleared):
                self.remark, self._moods, self.fanfare = None, {}, None
            if happenings and aloud:
                self._react(happenings, result=isinstance(event, ev.Awarded))
                if isinstance(event, ev.Awarded) and not self._stage.instant:
                    self._celebrate()

    def _react(self, happenings: list[Happening], *, result: bool = False) -> None:
        speaking = self.remark is not None and not result
        remark = None if speaking else self._talk.remark(happenings, result=result)
        if remark or result or (moods(happenings) and not speaking):
            self.remark, self._moods, self._until = remark, moods(happenings), self._now + _READ

    def _celebrate(self) -> None:
        if great := triumph(self._onlooker.state):
            own = great.seat == self._stage.you
            self.fanfare = Fanfare(great, None if own else self._stage.state.names[great.seat])
            if own:
                self._app.sounds.play("fanfare")

    def update(self, seconds: float) -> bool:
        """After the session's. Says whether the picture changed."""
        before = self.remark, self._moods, self.fanfare
        self._now += seconds
        if self._stage is not self._session.stage:
            self._begin_hand()
            self._react(self._openings())
        if self._now >= self._until and not self._stage.verdicts:
            self.remark, self._moods = None, {}
        self._watch(aloud=True)
        changed = self.run_out.update()
        if self._stage.state.over and not self._counted:
            self._look_up()
            changed = True
        if self.fanfare:
            self.fanfare.age += seconds * self._app.speed
            changed |= self.fanfare.moving(self._app.settings.reduced_motion)
            if self.fanfare.over or not self._app.speed:
                self.fanfare = None
        return changed or before != (self.remark, self._moods, self.fanfare)

    @property
    def moods(self) -> dict[Chair, Mood]:
        current = self._app.settings.talk and self._stage is self._session.stage
        return {self._stage.chairs[seat]: mood for seat, mood in self._moods.items() if current}

    def dismiss(self) -> bool:
        """Puts a seat's card away, and says whether one was out."""
        out = self._focused() is not None
        if out:
            self._controls.focus = None
        return out

    def _focused(self) -> Chair | None:
        return next((chair for chair in self._profiles if self._controls.focus == ("seat", chair)), None)

    def _next_seat(self) -> None:
        focused = self._focused()
        later = [chair for chair in self._profiles if focused is None or chair > focused]
        self._controls.send_focus(("seat", later[0]) if later else None)

    def _pressed(self, chair: Chair, _: object) -> None:
        if self._open == chair:
            self.dismiss()

    def draw_talk(self, ui: Frame, layout: Layout, *, panels: tuple[Box, ...]) -> None:
        """It goes under the cards, so that even one in flight passes over it."""
        stage = self._stage
        if self.remark and ui.settings.talk and stage is self._session.stage:
            chair, name = stage.chairs[self.remark.seat], stage.state.names[self.remark.seat]
            busy = {*stage.won, *stage.matched}
            panels += tuple(layout.chairs[stage.chairs[seat]].fist.inset(-_CLEAR) for seat in stage.fists.raised)
            panels += tuple(share_box(layout, stage.chairs[seat]).inset(-_CLEAR) for seat in self.run_out.shares)
            bets = frozenset(each for seat, each in enumerate(stage.chairs) if stage.state.bets[seat] or seat in busy)
            draw_bubble(ui, layout, chair, name, self.moods.get(chair, ""), self.remark.text, panels=panels, bets=bets)

    def draw(self, ui: Frame, layout: Layout) -> None:
        """Over all else."""
        if self._stage is self._session.stage:
            self.run_out.draw(ui, layout)
            if self.fanfare:
                self.fanfare.draw(ui, layout)
        ui.key("s", self._next_seat, "Each seat’s card in turn")
        self._open = self._focused()
        for i, chair in enumerate(self._profiles):
            plate = layout.chairs[chair].plate
            touch = ui.add(Control(("seat", chair), plate, press=partial(self._pressed, chair), tab_stop=not i))
            if chair == self._open:
                ui.ring(plate, plate.h / 2)
            elif touch.hovered:
                ui.outline(plate.inset(-1), theme.MUTED, plate.h / 2 + 1, 2)
        if self._open is not None:
            chair = self._open
            profile, mood = self._profiles[chair], self.moods.get(chair, "")
            box = seat_card.card_box(layout, chair, profile)
            ui.add(Control("seat card", box, self.dismiss, focusable=False))
            seat_card.draw_card(ui, box, profile, mood)
