"""A deal of the day beside the expert's, hand by hand."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from msgspec import structs

from game.cards.card import Card
from game.career import daily, trophies
from game.career.daily import Calendar
from game.evening import tries
from game.evening.state import PlayedHand
from game.hand.actions import read_action
from game.hand.dealer import Dealer
from game.learn.coach.words import action_name
from game.rules.model import Rules
from game.store.record import Record
from game.text.figures import signed, tallied
from game.ui.app import App
from game.ui.art.awards import draw_new_trophies, draw_star
from game.ui.art.card_view import draw_row
from game.ui.destinations import StoredHands, ToReplay
from game.ui.kit import clipboard, theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.platform.steps import Steps
from game.ui.scenes.daily.scene import CalendarScene


class _Row(NamedTuple):
    own: PlayedHand
    hole: list[Card | None]  # as first dealt
    experts: PlayedHand | None = None
    parting: int | None = None
    said: str = ""


def _rows(hands: tries.TryHands) -> Iterator[_Row]:
    rules = hands.plan.games[0].rules
    for i, own in enumerate(hands.played):
        seat = own.seat or 0
        row = _Row(own, Dealer(rules, own.setup).seen_by(seat).holes[seat])
        if not hands.expert:
            yield row
        elif (turn := daily.parting(own, experts := hands.expert[i])) is None:
            yield row._replace(experts=experts, said="Played just as the expert did")
        else:
            dealer = Dealer(rules, own.setup, own.actions[:turn])
            said = "The others played it differently"
            if dealer.actor == seat:
                one, other = (
                    action_name(dealer.view(seat), read_action(each.actions[turn])) for each in (own, experts)
                )
                said = f"You: {one}.  The expert: {other}."
            yield row._replace(experts=experts, parting=turn, said=said)


def _records(rules: Rules, number: int, row: _Row) -> list[Record]:
    own, experts = row.own, row.experts
    records = [Record(rules, own.setup, own.actions, own.seat, f"Hand {number}, as you played it")]
    if experts and row.parting is not None:
        names = tuple("The expert" if seat == own.seat else name for seat, name in enumerate(own.setup.names))
        title = f"Hand {number}, as the expert played it"
        records.append(
            Record(rules, structs.replace(experts.setup, names=names), experts.actions, None, title, near=own.seat)
        )
    return records


class DayResultScene(Scene[App]):
    def __init__(self, app: App, token: str) -> None:
        super().__init__(app)
        self._token = token
        self._trophies: list[trophies.Trophy] = []
        self._read()
        self._matching = Steps(app.workers, daily.matching(app.database, token), self._read)

    def _read(self) -> None:
        database = self.app.database
        self.done, hands = tries.of_occasion(database, "daily")[self._token], tries.hands_of(database, self._token)
        self._day, calendar = date.fromisoformat(self.done.name), Calendar.read(database)
        self._rules = hands.plan.games[0].rules if hands else daily.game_on(self._day)
        self._rows = list(_rows(hands)) if hands else []
        self._first = calendar.firsts[self.done.name][0] == self._token
        self._streak = calendar.streak(self._day) if self._first and calendar.kept(self._day) else 0
        self._trophies += trophies.award(database)

    def closed(self) -> None:
        self._matching.cancel()

    @property
    def line(self) -> str:
        return daily.line_to_share(self.done, self._rules.title, self._streak, first=self._first)

    def _copy(self) -> None:
        self.app.notices.flash("Copied." if clipboard.write(self.line) else "The clipboard can’t be reached.")

    def _replay(self, index: int) -> None:
        row = self._rows[index]
        records = _records(self._rules, index + 1, row)
        self.app.go(ToReplay(StoredHands(len(records), records.__getitem__, ("Yours", "Expert’s")), 0, row.parting))

    def draw(self, ui: Frame) -> None:
        day = self._day
        room, body = widgets.heading(ui, self._rules.title, f"The deal of {day.day} {day:%B} {day.year}", self.back)
        widgets.button(ui, room.cut_right(130)[0], "Calendar", self._to_calendar, key="k")
        body = body.centered(min(body.w, 1400), min(body.h, 780))._replace(y=body.y)
        top, body = body.cut_top(84, 8)
        share, table = body.cut_bottom(44, 10)
        self._totals(ui, top)
        self._table(ui, table)
        if self.done.expert is not None:
            button, line = share.cut_right(150, 10)
            ui.outline(line, theme.EDGE, 10)
            ui.text(self.line, line.inset(16, 0), 17)
            widgets.button(ui, button, "Copy this line", self._copy, key="c,ctrl+c", look="main")

    def _to_calendar(self) -> None:
        self.app.pop()
        if not isinstance(self.app.scenes[-1], CalendarScene):
            self.app.go("daily")

    def _totals(self, ui: Frame, box: Box) -> None:
        done, margin = self.done, daily.margin(self.done)
        if self._trophies:
            plaque, box = box.cut_right(260, 8)
            draw_new_trophies(ui, self._trophies, plaque.inset(0, 8))
        ui.panel(box)
        figures, words = box.inset(20, 8).cut_right(260, 16)
        nets = {"You": signed(done.net), "The expert": "…" if done.expert is None else signed(sum(done.expert))}
        for (who, net), cell in zip(nets.items(), figures.columns(2), strict=True):
            ui.text(who, cell.cut_top(24)[0], 16, theme.MUTED, align="right")
            ui.text(net, cell.cut_top(24)[1], 32, weight="bold", align="right")
        star, words = words.cut_left(56, 16)
        draw_star(ui, star.center, 56, (margin or 0) > 0)
        title, note = words.cut_top(40)
        if margin is None:
            waiting = self._matching.running
            ui.text(
                "The expert is playing your cards" if waiting else "These hands can’t be read", title, 24, weight="bold"
            )
            widgets.meter(ui, note.centered(note.w, 8)._replace(w=min(note.w, 420)), self._matching.share, theme.CYAN)
            return
        chips = tallied(abs(margin), "chip", "chips")
        verdict = f"You beat the expert by {chips}" if margin > 0 else f"The expert did better by {chips}"
        ui.text(
            verdict if margin else "Level with the expert", title, 26, theme.GOLD if margin > 0 else theme.TEXT, "bold"
        )
        streak = f"Your streak is {tallied(self._streak, 'day', 'days')}. " * bool(self._streak)
        counts = streak if self._first else "This was practice: only the first try counts. "
        ui.text(f"{counts}Choose a hand to replay it.", note, 16, theme.MUTED)

    def _table(self, ui: Frame, box: Box) -> None:
        names, box = box.cut_top(24, 2)
        for name, cell in zip(("", "Your cards", "You", "Expert", "", "Where you parted"), _cells(names), strict=True):
            ui.text(name, cell, 15, theme.MUTED, align="right" if name in ("You", "Expert") else "left")
        widest = max([1, *(abs(row.own.net - row.experts.net) for row in self._rows if row.experts)])
        for i, (row, line) in enumerate(zip(self._rows, box.rows(daily.HANDS, 4), strict=False)):
            touch = ui.area(("hand", i), line, partial(self._replay, i), 9)
            ui.panel(line, theme.RAISED if touch.hovered else theme.PANEL, 9)
            number, cards, own, experts, bar, said = _cells(line)
            ui.text(str(i + 1), number, 17, theme.MUTED)
            draw_row(ui, row.hole, cards.inset(0, 2)._replace(w=min(cards.w, len(row.hole) * line.h * 0.8)))
            ui.text(signed(row.own.net), own, 18, weight="semibold", align="right")
            if row.experts:
                ui.text(signed(row.experts.net), experts, 18, weight="semibold", align="right")
                _draw_gap(ui, bar, (row.own.net - row.experts.net) / widest)
                ui.text(row.said, said, 17, theme.MUTED if row.parting is None else theme.TEXT)


def _cells(row: Box) -> list[Box]:
    cells, rest = [], row.inset(16, 0)
    for width in (26, 220, 70, 80, 200):
        cell, rest = rest.cut_left(width, 14)
        cells.append(cell)
    return [*cells, rest]


def _draw_gap(ui: Frame, box: Box, share: float) -> None:
    """To the right where the player did better."""
    length = abs(share) * (box.w / 2 - 10)
    if share:
        bar = Box(box.cx - length * (share < 0), box.cy - 6, max(2, length), 12)
        ui.panel(bar, theme.MINT if share > 0 else theme.CORAL, 2)
    ui.panel(Box(box.cx - 1, box.cy - 12, 2, 24), theme.EDGE, 0)
