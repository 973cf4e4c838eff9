"""A game's variations and house rules as switches, each with what it means or why it can't be had."""

from collections.abc import Callable
from functools import partial

from game.errors import WidowError
from game.evening import switching
from game.rules.format.house import house_rules
from game.rules.model import Rules, Variation
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

_HEADING, _SWITCH, _GAP = 34, 27, 7
_ABOUT = 15


class RuleSwitches:
    def __init__(self, change: Callable[[Rules], object], say: Callable[[str], object]) -> None:
        """`change` is given the game as switched, and may refuse it with a WidowError."""
        self._change, self._say = change, say
        self._scroll, self._game = Scroll(), ""

    def switch(self, rules: Rules, ident: str, on: bool) -> None:
        try:
            varied, said = switching.switch(rules, ident, on)
            self._change(varied)
        except WidowError as error:
            said = str(error)
        if said:
            self._say(said)

    def draw(self, ui: Frame, box: Box, rules: Rules, *, variations: bool = True) -> None:
        if self._game != rules.game:
            self._game, self._scroll.offset = rules.game, 0
        refusals = switching.refusals(rules)
        groups = {"Variations": rules.variations if variations else (), "House rules": house_rules(rules)}
        about = {each: refusals.get(each.id, each.about) for group in groups.values() for each in group}
        heights = {each: _SWITCH + ui.height_of(text, box.w - 52, _ABOUT) + _GAP for each, text in about.items()}
        height = sum(heights.values()) + _HEADING * sum(map(bool, groups.values()))
        with ui.scrolling(self._scroll, box.inset(-6, 0)._replace(w=box.w + 26), height) as content:
            rest = content._replace(x=box.x, w=box.w)
            for title, group in groups.items():
                heading, rest = rest.cut_top(_HEADING * bool(group))
                ui.text(title * bool(group), heading, 19, weight="bold")
                for each in group:
                    row, rest = rest.cut_top(heights[each])
                    self._row(ui, row, rules, each, refused=each.id in refusals)
                    ui.paragraph(about[each], row.cut_top(_SWITCH)[1].cut_right(52)[1], _ABOUT, theme.MUTED)

    def _row(self, ui: Frame, box: Box, rules: Rules, variation: Variation, *, refused: bool) -> None:
        line = box.cut_top(_SWITCH)[0]
        if refused:
            mark, name = line.cut_right(76, 8)
            ui.text(variation.name, name, 17, theme.MUTED)
            ui.text("Not here", mark, 14, theme.MUTED, align="right")
        else:
            change = partial(self.switch, rules, variation.id)
            name = line.cut_right(44, 8)[1]
            widgets.toggle(ui, line, "", variation in rules.chosen, change, id=("variation", variation.id))
            ui.text(variation.name, name, 17, weight="semibold")
