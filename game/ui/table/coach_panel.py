"""The coach's panel. It asks for its figures on a worker, and draws the last that it has."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from functools import partial

from game.ai.bot import learn
from game.ai.mind import Mind
from game.cards.card import Card, rank_of
from game.hand.state import HandState
from game.hand.view import View
from game.learn.coach.chart import Chart
from game.learn.coach.counsel import NO_CARDS, Counsel, Gauge, all_in, counsel, onlooker
from game.learn.recap import Recap
from game.text.figures import percent
from game.ui.app import App
from game.ui.art.card_view import draw_badge
from game.ui.art.spread import chip_width, draw_chip
from game.ui.kit import theme, widgets
from game.ui.kit.draw_cache import DrawCache
from game.ui.kit.fonts import Weight
from game.ui.kit.frame import FULL_EFFORT, Frame
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.platform.worker import Task
from game.ui.table.coach_choices import choices_height, draw_choices
from game.ui.table.coach_grades import draw_grades

_BAR, _BAR_GAP = 24, 4
_CHIP = 22
_LEAST_BARS = 3


class CoachPanel:
    """It works only while it is being drawn, so a hidden panel costs nothing."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._job: Task | None = None
        self._mind = Mind(level="expert", seed=0)
        self._about: Hashable = None  # the moment that `said` is about
        self._cards: Hashable = None
        self._gauge: Gauge | None = None  # the last one for these cards, kept while new ones are on their way
        self._cache = DrawCache()
        self._used = 120.0  # the height of the last words, so that the chart holds still while new ones come
        self.said: Counsel | None = None
        self.last_mind = self._mind  # what it knew of the rivals during the last finished hand, for its review

    def observe(self, view: View) -> None:
        """Learns the rivals' habits from a finished hand, as the expert does."""
        self.last_mind = self._mind

        def study() -> None:
            learn(mind := copy(self._mind), view)
            self._mind = mind  # here, so that the lane's next job builds on it

        self._app.work(study, lambda _: None, lane="coach")

    def draw(
        self,
        ui: Frame,
        box: Box,
        view: View | None,
        watched: HandState | None = None,
        *,
        run_out: bool = False,
        recap: Recap | None = None,
    ) -> None:
        """`view` is of what the table has shown so far. Without one, it speaks of the hand being `watched`."""
        cards: Hashable
        moment: Hashable
        work: Callable[[], Counsel]
        if run_out and watched:
            cards = moment = ("all in", watched.rules, len(watched.names))
            work = partial(all_in, watched.rules, len(watched.names))
        elif view:
            cards = (view.state.rules, len(view.state.names), view.hole)
            moment = (
                (recap, recap.steps) if recap else (cards, len(view.state.events), view.table, view.pot, view.legal)
            )
            work = recap.step if recap else partial(counsel, view, self._mind)
        elif watched:
            cards = (watched.rules, len(watched.names))
            moment = (cards, tuple(map(tuple, watched.holes)), tuple(watched.table), bool(watched.awards))
            work = partial(onlooker, watched.copy())
        else:
            ui.paragraph(NO_CARDS, _frame(ui, box), 16, theme.MUTED)
            return
        if moment != self._about and self._job is None:
            self._job = self._app.work(work, partial(self._take, moment, cards), lane="coach")
        if self.said is None:
            self._cache.draw(ui, "counsel", box, None, partial(_frame, box=box))
            widgets.working(ui, _room(box).cut_top(120)[0], "Thinking")
        else:
            turn = bool(view and view.legal.verbs)
            self._draw_counsel(ui, box, self.said, fresh=moment == self._about, same=cards == self._cards, turn=turn)

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _take(self, moment: Hashable, cards: Hashable, said: Counsel) -> None:
        self._gauge = said.gauge or (self._gauge if cards == self._cards and said.playing else None)
        self._job, self._about, self._cards, self.said = None, moment, cards, said

    def _draw_counsel(self, ui: Frame, box: Box, said: Counsel, *, fresh: bool, same: bool, turn: bool) -> None:
        # Advice for a moment that has passed must never be taken for advice on this one.
        stale = not same or (not fresh and bool(turn or said.advice))
        gauge, lit = self._gauge if same else None, bool(said.gauge) and (fresh or not turn)

        def paint(ui: Painter) -> None:
            room = _frame(ui, box)
            if said.playing:
                top, room = room.cut_top(90, 5)
                _draw_gauge(ui, top, gauge, fresh=lit)
            else:
                room = room.cut_top(6)[1]
            words = room if said.advice or said.graded else room.cut_bottom(48 + _LEAST_BARS * (_BAR + _BAR_GAP))[1]
            used = self._used = self._used if stale else _draw_words(ui, words, said)
            _draw_chart(ui, room.cut_top(used)[1], said.chart, said.rung if same else None)

        self._cache.draw(ui, "counsel", box, (said, gauge, lit, same, stale), paint, effort=FULL_EFFORT)
        if stale:
            widgets.working(ui, Box(box.x, box.y + 131, box.w, 60), "Thinking" if turn else "")


def _frame(ui: Painter, box: Box) -> Box:
    """The panel and its title. Gives the room beneath."""
    ui.panel(box)
    ui.outline(box, theme.RAISED)
    ui.text("Coach", box.inset(16, 11).cut_top(25)[0], 19, weight="bold")
    return _room(box)


def _room(box: Box) -> Box:
    return box.inset(16, 11).cut_top(25)[1]


def _draw_gauge(ui: Painter, box: Box, gauge: Gauge | None, *, fresh: bool) -> None:
    top, rest = box.cut_top(48, 5)
    track, legend = rest.cut_top(10, 6)
    if gauge is None:
        ui.text("–", top, 42, theme.MUTED, "bold")
        widgets.meter(ui, track, 0)
        return
    width = ui.text(percent(gauge.share), top._replace(w=104), 42, theme.TEXT if fresh else theme.MUTED, "bold")
    ui.paragraph(gauge.caption, top.cut_left(width, 10)[1].inset(0, 5), 15, theme.MUTED)
    color = theme.MINT if gauge.share >= gauge.mark else theme.CORAL
    widgets.meter(ui, track, gauge.share, color if fresh else theme.MUTED)
    ui.panel(Box.around((track.x + track.w * gauge.mark, track.cy), 3, 20), theme.TEXT, 1)
    ui.text(gauge.legend, legend, 16, theme.MUTED)


def _draw_words(ui: Painter, box: Box, said: Counsel) -> float:
    """Gives the height that it took."""
    chips = _chip_rows(ui, said.outs.cards if said.outs else (), box.w)
    table = choices_height(ui, box.w, said.choices)
    notes = (
        table + 24 * bool(said.halves) + 26 * bool(said.wild) + 26 * bool(said.outs) + min(1, len(chips)) * (_CHIP + 4)
    )
    color = theme.CYAN if said.advice else theme.TEXT
    room = box.cut_top(ui.paragraph(said.heading, box._replace(h=54), 20, color, "bold"), 2)[1]
    room = room.cut_top(ui.paragraph(said.text, room._replace(h=room.h - notes - 12), 16), 8)[1]
    if said.choices:
        rows, room = room.cut_top(table)
        draw_choices(ui, rows, said.choices)
    if said.graded:
        room = room.cut_top(draw_grades(ui, room, said.graded))[1]
    if said.halves:
        row, room = room.cut_top(22, 2)
        ui.text(said.halves, row, 15, theme.MINT, "semibold")
    for name, share in said.race[: max(0, int(room.h // (_BAR + _BAR_GAP)))]:
        row, room = room.cut_top(_BAR, _BAR_GAP)
        label, row = row.cut_left(76, 4)
        figure, track = row.cut_right(48, 4)
        ui.text(name, label, 16)
        widgets.meter(ui, track.centered(track.w, 8), share * (share >= 0.005))
        ui.text(percent(share), figure, 16, weight="semibold", align="right")
    if said.wild:
        row, room = room.cut_top(24, 2)
        badge, text = row.cut_left(20, 6)
        draw_badge(ui, badge.centered(20, 20), "candidate")
        ui.text(said.wild, text, 16, theme.GOLD, "semibold")
    if said.outs:
        row, room = room.cut_top(24, 2)
        ui.text(said.outs_line, row, 16, theme.MUTED)
        shown = chips[: max(1, int(room.h // (_CHIP + 4)))]
        more = sum(len(group) for line in chips[len(shown) :] for group in line)
        for line in shown:
            row, room = room.cut_top(_CHIP, 4)
            while more and line is shown[-1] and sum(chip_width(ui, group, _CHIP) + 4 for group in line) > row.w - 30:
                more += len(line.pop())
            for group in line:
                chip, row = row.cut_left(chip_width(ui, group, _CHIP), 4)
                draw_chip(ui, chip, group)
        if more:
            ui.text(f"+{more}", row, 15, theme.MUTED)
    return room.y - box.y


def _chip_rows(ui: Painter, cards: Sequence[Card], width: float) -> list[list[list[Card]]]:
    """Rows of chips, one for each rank."""
    rows: list[list[list[Card]]] = []
    left = 0.0
    for rank in dict.fromkeys(map(rank_of, cards)):
        group = sorted(card for card in cards if rank_of(card) == rank)
        needed = chip_width(ui, group, _CHIP)
        if needed > left:
            rows.append([])
            left = width
        rows[-1].append(group)
        left -= needed + 4
    return rows


def _draw_chart(ui: Painter, box: Box, chart: Chart, mine: int | None) -> None:
    """It stands on the panel's bottom edge, and gives way to advice that needs the room."""
    if (low := ui.height_of(chart.low_line, box.w, 15) + 4) <= box.h and chart.low_line:
        line, box = box.cut_bottom(low)
        ui.paragraph(chart.low_line, line.cut_top(4)[1], 15, theme.MUTED)
    if box.h < 47 + 2 * (_BAR + _BAR_GAP):
        return
    bars = chart.bars(mine, max(1, min(6, int((box.h - 47) // (_BAR + _BAR_GAP)))))
    title, room = box.cut_bottom(46 + len(bars) * (_BAR + _BAR_GAP))[0].cut_top(24)
    ui.text("What wins here", title, 17, weight="semibold")
    note, room = room.cut_top(19, 3)
    ui.text(chart.note, note, 15, theme.MUTED)
    longest = max(bar.share for bar in bars) or 1
    for bar in bars:
        row, room = room.cut_top(_BAR, _BAR_GAP)
        track, row = row.cut_bottom(4)
        figure, label = row.cut_right(44, 2)
        color = theme.CYAN if bar.mine else theme.TEXT
        weight: Weight = "semibold" if bar.mine else "regular"
        ui.text(f"{bar.label} · you" if bar.mine else bar.label, label, 15, color, weight)
        ui.text(percent(bar.share), figure, 15, color, weight, "right")
        ui.panel(track._replace(w=max(4, track.w * bar.share / longest)), theme.CYAN if bar.mine else theme.MUTED, 2)
