"""The rules page: the game's picture and the steps, the rules in words, and the hand ranking."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.learn.rulebook import page
from game.learn.rulebook.ladders import ladders
from game.learn.rulebook.sketch import sketch
from game.learn.rulebook.wording import hole_cards
from game.rules.model import Rules
from game.rules.steps import Betting, Deal, Show, Turn
from game.text.words import capital, number
from game.ui.app import App
from game.ui.art.card_view import badge_box, draw_badge, draw_card, draw_sign
from game.ui.art.emblem import draw_own, draw_tags, tag_rows
from game.ui.art.figure import draw_diagram, draw_figure
from game.ui.art.guide import draw_guide
from game.ui.art.ladder import draw_ladder
from game.ui.art.picture import line_points, picture_boxes, slid
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control, Scroll
from game.ui.kit.fonts import Weight
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.paint import Align
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Color
from game.ui.platform.worker import Task
from game.ui.table.desktop import offer_card

if TYPE_CHECKING:
    from game.learn.guide.page import Guide

_CHIP, _CHIP_GAP = 28, 6
_LINES = 66  # the height of the line buttons and their name
_HOLE = 44
_TAG = 25
_PAGES = {"rules": "Rules", "play": "What to play"}

_Paragraph = tuple[str, float, Color, Weight, float]  # and the space above it


def _guide(rules: Rules) -> "Guide | None":
    from game.learn.guide.page import guide  # here, so that the worker loads NumPy

    return guide(rules)


class RulesScene(Scene[App]):
    def __init__(self, app: App, rules: Rules, step: int | None = None) -> None:
        """Over a hand, `step` is the one in play."""
        super().__init__(app)
        self.rules, self.step = rules, step
        self.line = 0 if rules.lines else None
        self._sections = page.sections(rules)
        self._steps = next(section.lines for section in self._sections if section.topic == "play")
        self._house_rules = [each for each in page.house_rules_for(rules) if each not in rules.chosen]
        self.ladder = 0
        self._scroll = Scroll()
        self.page = "rules"
        self.guide: Guide | None = None
        self._job: Task | None = None

    def _turn_to(self, name: str) -> None:
        self.page = name
        self._job = self._job or self.app.work(partial(_guide, self.rules), partial(setattr, self, "guide"), "guide")

    def _what_to_play(self, ui: Frame, body: Box) -> None:
        if self.guide:
            draw_guide(ui, body, self.guide)
        elif self._job in self.app.workers.pending:
            widgets.working(ui, body, "Dealing hands")
        else:
            ui.text(page.NO_SHOWDOWN, body, 19, theme.MUTED, align="center")

    def draw(self, ui: Frame) -> None:
        chosen = ", ".join(variation.name for variation in self.rules.chosen)
        top, body = widgets.heading(ui, self.rules.name, chosen or self.rules.pitch, self.back)
        body = body.centered(min(body.w, 1500), body.h)
        card, top = top.cut_right(ui.measure("Print a card", 17, "semibold") + 24, 12)
        widgets.button(ui, card, "Print a card", partial(offer_card, self.app, self.rules), key="ctrl+p")
        widgets.tabs(ui, top.cut_right(min(top.w, 200 * ui.text_scale))[0], _PAGES, self.page, self._turn_to, id="page")
        ui.key("w", partial(self._turn_to, "rules" if self.page == "play" else "play"), "What to play, or the rules")
        if self.page == "play":
            self._what_to_play(ui, body)
            return
        left, rest = body.cut_left(body.w * 0.3, 16)
        right, middle = rest.cut_right(body.w * 0.3, 20)
        chips = list(self._chips(ui, left.w - 28))
        needed = chips[-1].bottom + 60
        steps_fit = needed <= left.h * 0.6
        self._words(ui, middle, with_steps=not steps_fit)
        lit = None
        if steps_fit:
            steps, left = left.cut_bottom(needed, 12)
            lit = self._play(ui, steps, chips)
        self._picture(ui, left, lit)
        self._ranking(ui, right)

    def _paragraphs(self, *, with_steps: bool) -> Iterator[_Paragraph]:
        if not self.rules.chosen and self.rules.about:
            yield page.summary(self.rules), 19, theme.TEXT, "regular", 20
        for section in self._sections:
            if section.topic == "play" and not with_steps:
                continue
            color = theme.GOLD if section.topic == "wild" and self.rules.wilds else theme.CYAN
            yield section.title, 19, color, "bold", 18
            if section.topic == "play":
                yield from ((f"{i}. {line}", 17, theme.TEXT, "regular", 2) for i, line in enumerate(section.lines, 1))
            elif section.topic in ("rulings", "variations", "turns", "tip"):
                yield from ((line, 17, theme.TEXT, "regular", 9 if i else 3) for i, line in enumerate(section.lines))
            else:
                yield section.lines[0], 17, theme.TEXT, "semibold", 3
                yield " ".join(section.lines[1:]), 17, theme.MUTED, "regular", 2
        if self._house_rules:
            yield "House rules that it can take", 19, theme.CYAN, "bold", 18
            for each in self._house_rules:
                yield each.name, 17, theme.TEXT, "semibold", 4
                yield each.about, 17, theme.MUTED, "regular", 0

    def _words(self, ui: Frame, box: Box, *, with_steps: bool) -> None:
        width, y, placed = ui.content_width(box) - 6, 0.0, []
        for text, size, color, weight, above in self._paragraphs(with_steps=with_steps):
            top, height = y + above * bool(y and text), ui.height_of(text, width, size, weight)
            placed.append((text, Box(0, top, width, height + 1), size, color, weight))
            y = top + height
        with ui.scrolling(self._scroll, box, y + 4) as content:
            for text, place, size, color, weight in placed:
                ui.paragraph(text, place.moved(content.x, content.y), size, color, weight)

    def _chips(self, ui: Frame, width: float) -> Iterator[Box]:
        """A box for each step, flowing like words from the origin."""
        x = y = 0.0
        for text in self._steps:
            needed = min(width, ui.measure(text, 15, "semibold") + 20)
            if x + needed > width:
                x, y = 0, y + _CHIP + _CHIP_GAP
            yield Box(x, y, needed, _CHIP)
            x += needed + _CHIP_GAP

    def _play(self, ui: Frame, box: Box, chips: list[Box]) -> int | None:
        """Gives the step under the pointer, if it brings cards."""
        ui.panel(box)
        title, room = box.inset(14, 10).cut_top(30, 6)
        ui.text("The play, in order", title, 19, theme.CYAN, "bold")
        if self.step is not None and 0 < self.step <= len(chips):
            ui.text(f"Now at {self.step} of {len(chips)}", title, 15, theme.MUTED, align="right")
        lit = None
        for i, (text, chip, step) in enumerate(zip(self._steps, chips, (*self.rules.steps[1:], None), strict=True), 1):
            chip = chip.moved(room.x, room.y)
            cards = isinstance(step, Turn | Deal | Show)
            ground = theme.TEXT if cards else theme.RAISED if isinstance(step, Betting) else theme.GREEN
            ui.panel(chip, ground, 5 if cards else _CHIP / 2)
            ui.text(text, chip.inset(5, 0), 15, theme.INK if cards else theme.TEXT, "semibold", "center")
            if i == self.step:
                ui.outline(chip.inset(-3), theme.CYAN, 8 if cards else _CHIP, 2.5)
            if cards and ui.add(Control(("step", i), chip, focusable=False)).hovered:
                lit = i
        return lit

    def _picture(self, ui: Frame, box: Box, step: int | None) -> None:
        """The cards of the `step` are ringed."""
        rules, tags, room = self.rules, sketch(self.rules).tags, box.inset(14, 12)
        ui.panel(box, theme.FELTS[ui.settings.felt])
        hole, room = room.cut_bottom(_HOLE, 10)
        self._hole(ui, hole)
        spare = room.h - _LINES * bool(rules.lines) - 52 * min(3, rules.picture.rows or 2)
        if rows := min(tag_rows(ui, tags, room.w, _TAG), max(0, int(spare / (_TAG + 4)))):
            strip, room = room.cut_top(rows * (_TAG + 4) - 4, 6)
            draw_tags(ui, tags, strip, _TAG)
        if rules.table:
            self._table(ui, room, step)
        else:
            draw_own(ui, rules, room, [] if step is None else [step])

    def _table(self, ui: Frame, room: Box, step: int | None) -> None:
        rules, turn = self.rules, self.rules.steps[step or 0]
        lit = turn.positions if isinstance(turn, Turn) else ()
        line = None
        if rules.lines:
            foot, room = room.cut_bottom(_LINES, 4)
            line = self._lines(ui, foot)
        boxes = picture_boxes(rules.picture, room.inset(6, 8), 78)
        draw_figure(ui, rules.picture, boxes)
        if line is not None and not lit:
            lit = rules.lines[line]
            ui.line(line_points(rules, boxes, line), theme.CYAN, 5)
            boxes = slid(rules, boxes, line)
        for position, card in enumerate(boxes):
            draw_card(
                ui, None, card, ring=theme.CYAN if position in lit else None, label=rules.picture.labels[position]
            )
        for position in sketch(rules).wild:
            draw_badge(ui, badge_box(boxes[position]), "settled")
        for position in sketch(rules).dead:
            draw_sign(ui, badge_box(boxes[position]), right=False)

    def _hole(self, ui: Frame, box: Box) -> None:
        """Beside a table, the player's own cards. Without one, a caption for them."""
        rules, own = self.rules, sketch(self.rules).own
        ui.panel(box.inset(-6, -4), theme.INK, 10, 110)
        text, words = f"You get {hole_cards(rules)}", box
        if rules.table:
            cards, words = box.cut_right(min(box.w * 0.55, len(own) * (_HOLE / CARD_RATIO + 3)), 8)
            for card, place in zip(own, fan(cards, len(own), 3), strict=True):
                draw_card(ui, card.face, place)
        if rules.dealt > rules.first_deal.cards:
            text = f"You get {number(rules.dealt)} cards in all"
        if not rules.table:
            text += ". Everyone sees the raised ones." if rules.up_cards else ", which only you see."
        height = min(words.h, ui.height_of(text, words.w - 4, 16, "semibold"))
        align: Align = "left" if rules.table else "center"
        ui.paragraph(text, words.centered(words.w - 4, height + 1), 16, weight="semibold", align=align)

    def _lines(self, ui: Frame, box: Box) -> int:
        """A button for each line. Gives the one to show."""
        rules, shown = self.rules, self.line or 0
        name, row = box.cut_top(24, 4)
        count = len(rules.lines)
        for line, cell in enumerate(row.centered(min(row.w, count * 60), row.h).columns(count, 4)):
            choose = partial(setattr, self, "line", line)
            if ui.area(("line", line), cell, choose, 8, focused=choose).hovered:
                shown = line
            ui.panel(cell, theme.INK, 8)
            if line == self.line:
                ui.outline(cell, theme.CYAN, 8, 2)
            draw_diagram(ui, rules.picture, cell.inset(6), rules.lines[line], plain=theme.EDGE)
        text = f"{capital(rules.line_names[shown])}: line {shown + 1} of {count}"
        text = text if count > 1 else f"{capital(rules.line_names[0])}: the only line"
        ui.text(text, name, 16, weight="semibold", align="center")
        return shown

    def _ranking(self, ui: Frame, box: Box) -> None:
        ui.panel(box)
        title, room = box.inset(14, 10).cut_top(30, 6)
        both = ladders(self.rules)
        shown = both[self.ladder]
        if both[1:]:
            names = {i: capital(each.name) for i, each in enumerate(both)}
            width = min(title.w * 0.7, sum(ui.measure(name, 16, "semibold") + 28 for name in names.values()))
            tabs, title = title.cut_right(width, 4)
            widgets.tabs(ui, tabs, names, self.ladder, partial(setattr, self, "ladder"), id="ladder")
            foot, room = room.cut_bottom(min(60, room.h / (len(shown.rungs) + 1) - 6), 16)
            ui.panel(Box(foot.x, foot.y - 9, foot.w, 1.5), theme.EDGE, 0)
            other = both[1 - self.ladder]
            draw_ladder(ui, [replace(other.rungs[0], meaning="Best for the other half")], foot)
        ui.text("Best first" if both[1:] else shown.title, title, 19, theme.CYAN, "bold")
        draw_ladder(ui, shown.rungs, room._replace(h=min(room.h - 4, len(shown.rungs) * 66)))
