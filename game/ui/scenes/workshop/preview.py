"""Beside the controls, always current: the picture, the rules in words, the figures and a sample hand."""

import secrets
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from game.hand.state import HandState
from game.hand.verdicts import verdict
from game.learn.rulebook import page
from game.rules.model import Rules
from game.text.figures import percent
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.art.card_view import CardMarks, draw_cards
from game.ui.art.emblem import draw_emblem
from game.ui.art.spread import lay_table
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control, Scroll
from game.ui.kit.fonts import Weight
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, fan
from game.ui.kit.theme import Color
from game.ui.platform.worker import Task
from game.ui.scenes.workshop.bench import Bench
from game.workshop.figures import Figure, Figures, figures, told
from game.workshop.mends import most_seats
from game.workshop.sample import sample_hand

View = Literal["rules", "figures", "sample"]

_VIEWS: dict[View, str] = {"rules": "The rules", "figures": "What sort of game", "sample": "A sample hand"}
_REST = 0.3  # seconds without a change before the figures are worked out
_LANE = "workshop"
_USUAL_PLAYERS = 5


class _Study(NamedTuple):
    asked: object
    found: Figures
    said: list[Figure]


def _how_it_plays(rules: Rules) -> object:
    """All that the figures depend on, so that typing a name does not start them again."""
    kept = rules.seats, rules.deck, rules.pools, rules.use_hole, rules.wilds, rules.wild_fee, rules.parts
    return *kept, rules.steps, rules.triggers, rules.posts


class Preview:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._scroll = bench, Scroll()
        self.view: View = "rules"
        self.players = _USUAL_PLAYERS
        self.study: _Study | None = None
        self.sample: HandState | None = None
        self._rules: Rules | None = None  # the latest that worked
        self._sections: tuple[Rules | None, list[page.Section]] = None, []
        self._asked: object = None
        self._sampled: Rules | None = None
        self._rested = 0.0
        self._tasks: dict[str, Task] = {}

    @property
    def rules(self) -> Rules | None:
        self._rules = self._bench.rules or self._rules
        return self._rules

    def _start(self, name: str, task: Task) -> None:
        if name in self._tasks:
            self._tasks[name].cancel()
        self._tasks[name] = task

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def update(self, seconds: float) -> None:
        if not (rules := self._bench.rules):
            return
        players, design, variation = min(self.players, rules.seats), self._bench.design, self._bench.variation
        asked = _how_it_plays(rules), players
        rested = self._rested if asked == self._asked else 0.0
        self._asked, self._rested = asked, rested + seconds

        def study() -> _Study:
            found = figures(rules, players)
            return _Study(asked, found, told(rules, found, most_seats(design, variation)))

        if rested < _REST <= self._rested:
            self._start("figures", self._bench.app.work(study, partial(setattr, self, "study"), _LANE))
        if self.view == "sample" and not (self._sampled and _same_deal(self._sampled, rules)):
            self.deal()

    def deal(self) -> None:
        self._show("sample")
        if rules := self.rules:
            self._sampled, self.sample = rules, None
            work = partial(sample_hand, rules, int(secrets.token_hex(4), 16))
            self._start("sample", self._bench.app.work(work, partial(setattr, self, "sample"), "sample"))

    def _show(self, view: View) -> None:
        self.view, self._scroll.offset = view, 0

    def draw(self, ui: Frame, box: Box) -> None:
        ui.panel(box, theme.PANEL, 14)
        room, rules = box.inset(14), self.rules
        tabs, room = room.cut_top(30, 12)
        widgets.tabs(ui, tabs, _VIEWS, self.view, self._show, id="view")
        ui.key("r", partial(self._show, "rules"), "The rules")
        ui.key("f", partial(self._show, "figures"), "What sort of game it is")
        ui.key("d", self.deal, "Deal a sample hand")
        if not rules:
            ui.text("The game will show here once it works.", room, 17, theme.MUTED, align="center")
            return
        if self.view == "sample":
            self._draw_sample(ui, room)
        else:
            felt, room = room.cut_top(room.h * (0.34 if self.view == "rules" else 0.17), 10)
            ui.panel(felt, theme.FELTS[ui.settings.felt], 10)
            draw_emblem(ui, rules, felt, tags=self.view == "rules")
            (self._draw_rules if self.view == "rules" else self._draw_figures)(ui, room, rules)
        if not self._bench.rules:
            ui.panel(box.cut_top(50)[1].inset(6), theme.PANEL, 10, 150)
            ui.pill("As it was before the fault", box.cut_top(150)[0].cut_bottom(30)[0], 16, theme.INK, theme.CORAL)

    def _paragraphs(self, rules: Rules) -> Iterator[tuple[str, Color, Weight]]:
        if self._sections[0] is not rules:
            self._sections = rules, page.sections(rules)
        if rules.about:
            yield rules.about, theme.TEXT, "regular"
        first = ("variations", "deal", "wild", "hand", "winner")
        for section in sorted(self._sections[1], key=lambda each: (*first, each.topic).index(each.topic)):
            yield section.title, theme.GOLD if section.topic == "wild" and rules.wilds else theme.CYAN, "bold"
            yield (" › " if section.topic == "play" else " ").join(section.lines), theme.TEXT, "regular"

    def _draw_rules(self, ui: Frame, box: Box, rules: Rules) -> None:
        tiles, box = box.cut_bottom(54, 8)
        self._draw_tiles(ui, tiles)
        placed, y = [], 0.0
        for text, color, weight in self._paragraphs(rules):
            y += 7 * bool(y and weight == "bold")
            placed.append((text, Box(0, y, box.w - 8, ui.height_of(text, box.w - 8, 16, weight) + 1), color, weight))
            y = placed[-1][1].bottom
        with ui.scrolling(self._scroll, box._replace(w=box.w + 8), y) as content:
            ui.add(Control("words", box, keys=self._scroll_keys()))
            for text, place, color, weight in placed:
                ui.paragraph(text, place.moved(content.x, content.y), 16, color, weight)
        if ui.focus_shown and ui.controls.focus == "words":
            ui.ring(box, 4)

    def _scroll_keys(self) -> dict[str, partial[None]]:
        return {"up": partial(self._scroll.by, -60), "down": partial(self._scroll.by, 60)}

    @property
    def _current(self) -> bool:
        return bool(self.study and self.study.asked == self._asked)

    def _draw_tiles(self, ui: Frame, box: Box) -> None:
        """The first figures, which lead to the rest."""
        if not self.study:
            widgets.working(ui, box, "Dealing some hands")
            return
        hovered = ui.area("figures", box, partial(self._show, "figures"), 9).hovered
        for figure, cell in zip(self.study.said, box.columns(3, 6), strict=False):
            ui.panel(cell, theme.EDGE if hovered else theme.RAISED, 9)
            value, label = cell.inset(5, 3).cut_top(28)
            ui.text(figure.value, value, 18, theme.TEXT if self._current else theme.MUTED, "bold", "center")
            ui.text(figure.label, label, 14, theme.TEXT if hovered else theme.MUTED, align="center")

    def _draw_figures(self, ui: Frame, box: Box, rules: Rules) -> None:
        top, box = box.cut_top(32, 8)
        counts = {count: f"{count} players" for count in range(2, rules.seats + 1)}
        change = partial(setattr, self, "players")
        widgets.stepper(ui, top, "If all stay in, with", counts, min(self.players, rules.seats), change, id="players")
        if not self.study or (self._bench.rules and not self._current):
            widgets.working(ui, box, "Dealing some thousands of hands")
            return
        bars, said = self.study.found.wins.bars(None, 4), self.study.said[1:]
        heights = [ui.height_of(each.about, box.w - 8, 15) + 32 for each in said]
        with ui.scrolling(self._scroll, box._replace(w=box.w + 8), 34 + 22 * len(bars) + sum(heights)) as content:
            ui.add(Control("words", box, keys=self._scroll_keys()))
            title, rest = content._replace(w=box.w - 8).cut_top(26)
            ui.text(
                f"What wins the {rules.parts[0].name} half" if rules.split else "What wins",
                title,
                16,
                theme.CYAN,
                "bold",
            )
            for bar in bars:
                row, rest = rest.cut_top(22)
                label, row = row.cut_left(140, 6)
                share, meter = row.cut_right(46, 6)
                ui.text(bar.label, label, 16)
                widgets.meter(ui, meter.centered(meter.w, 9), bar.share)
                ui.text(percent(bar.share), share, 16, weight="semibold", align="right")
            rest = rest.cut_top(8)[1]
            for figure, height in zip(said, heights, strict=True):
                row, rest = rest.cut_top(height)
                line, about = row.cut_top(24)
                line = line.cut_right(ui.text(figure.value, line, 18, theme.MINT, "bold", "right"), 8)[1]
                ui.text(capital(figure.label), line, 16, theme.CYAN, "bold")
                ui.paragraph(figure.about, about, 15, theme.MUTED)

    def _draw_sample(self, ui: Frame, box: Box) -> None:
        again, box = box.cut_bottom(36, 8)
        widgets.button(ui, again, "Deal another", self.deal, id="deal")
        if not (state := self.sample):
            widgets.working(ui, box, "Dealing")
            return
        rules, won = state.rules, {seat for award in state.awards for seat, _ in award.shares}
        said = " ".join(f"{verdict(state, award, None).headline}." for award in state.awards if not award.pot)
        words, box = box.cut_bottom(min(90, ui.height_of(said, box.w, 16, "semibold")) + 2, 8)
        ui.paragraph(said, words, 16, theme.GOLD, "semibold")
        ui.panel(box, theme.FELTS[ui.settings.felt], 10)
        room, rise = box.inset(12, 10), 10 * bool(rules.up_cards)
        best = {seat: shown.hand_for() for seat, shown in state.shown.items()}
        if state.table:
            cloth, room = room.cut_top(min(room.h - 88 * len(best), 80 * max(1, rules.picture.rows)), 6)
            winner = state.shown.get(state.awards[0].shares[0][0]) if state.awards else None
            marks = CardMarks.of(winner.hand_for(state.awards[0].contest), winner.wild) if winner else CardMarks()
            draw_cards(ui, state.table, lay_table(ui, rules, cloth.inset(4), widest=50), marks)
        rows = room.centered(room.w, min(room.h, 136 * len(best))).rows(max(1, len(best)), 4)
        for (seat, shown), row in zip(state.shown.items(), rows, strict=False):
            label, cards = row.cut_top(22, 9)
            name = state.names[seat] + " wins" * (seat in won)
            label = label.cut_left(ui.text(name, label, 16, theme.GOLD if seat in won else theme.TEXT, "bold"), 10)[1]
            ui.text(capital(", ".join(map(hand_name, shown.hands.values()))), label, 15)
            boxes = fan(cards._replace(h=min(cards.h - 6 - rise, 76)), len(shown.cards), 5)
            boxes = [
                box.moved(0, rise * (card not in state.face_up)) for box, card in zip(boxes, shown.cards, strict=True)
            ]
            part = next((award.contest for award in state.awards if seat in dict(award.shares)), None)
            draw_cards(ui, shown.cards, boxes, CardMarks.of(shown.hand_for(part), shown.wild))


def _same_deal(one: Rules, other: Rules) -> bool:
    return (_how_it_plays(one), one.picture) == (_how_it_plays(other), other.picture)
