"""Dealer's choice: the person calls a game, or is reminded of the one that was called."""

from collections.abc import Callable
from functools import partial

from game.evening.ahead import Forecast
from game.evening.lists import distinct_name
from game.evening.stakes import forced_bets, price, stakes_for
from game.evening.state import Call, EveningState
from game.hand.arguments import check_players
from game.hand.stakes import Stakes
from game.learn.rulebook.page import reminder
from game.rules.model import Rules
from game.text.words import sentences
from game.ui.app import App
from game.ui.art.emblem import draw_emblem
from game.ui.destinations import ToRules
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control, Scroll
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.table.listed_game import draw_listed_game, variation_names
from game.ui.table.press_guard import PressGuard
from game.ui.table.switches import RuleSwitches

_ROW, _LEAST_CALLING, _TALLEST = 56, 470, 560
_NAMED = 4  # variations beside the picture
_LIST, _ABOUT, _GAP = 590, 540, 24  # widths


class CallScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, state: EveningState, call: Callable[[Call], object] | None = None) -> None:
        """With `call` the person chooses. Without, the hand is already dealt."""
        super().__init__(app)
        self._games = [game.rules for game in state.plan.games]
        self._state, self._chosen, self._call = state, state.game, call
        caller = state.players[state.button if state.called_by is None else state.called_by]
        called = f"{caller.name} calls the game" if caller.mind else "You call the game"
        self._title = "Your deal: call a game" if call else called
        self._scroll = Scroll(offset=max(0, state.game // 2 - 3) * _ROW)
        self._switches, self._changing = RuleSwitches(self._vary, app.notices.flash), False
        self.controls.focus = ("game", state.game) if call else "deal"
        self._guard = PressGuard(self)
        self._guard.offer()

    @property
    def _rules(self) -> Rules:
        return self._games[self._chosen]

    @property
    def _stakes(self) -> Stakes:
        state = self._state
        return (
            state.setup.stakes if state.setup and not self._call else stakes_for(state.plan, self._rules, state.hands)
        )

    def _choose(self, index: int) -> None:
        self._chosen = index
        seats = sum(not player.place for player in self._state.players)
        dealt = self._state.dealt.get(self._rules.id, 0)
        self.app.solving.expect([Forecast.of(self._state.plan, self._rules, seats, dealt)])

    def _vary(self, rules: Rules) -> None:
        check_players(rules, self._state.plan.players)
        self._games[self._chosen] = rules
        self._choose(self._chosen)

    def _toggle_changing(self) -> None:
        self._changing = not self._changing

    def _deal(self) -> None:
        if not self._guard.accepts():
            return
        self.app.pop()
        if self._call:
            self._call(Call(self._chosen, self._rules))

    def draw(self, ui: Frame) -> None:
        cost = price(self._rules, self._stakes)
        said = sentences(cost, f"{forced_bets(self._stakes)}.")
        costs = ui.height_of(said, _ABOUT, 17, "semibold")
        needed = 210 + costs + sum(_heights(ui, reminder(self._rules)))
        if self._call:
            needed = max(needed, _LEAST_CALLING, (len(self._games) + 1) // 2 * _ROW + 12)
        body = sheet(ui, _ABOUT + (_LIST + _GAP if self._call else 0), min(_TALLEST, needed), self._title)
        if self._call:
            listing, body = body.cut_left(_LIST, _GAP)
            self._list(ui, listing)
        buttons, body = body.cut_bottom(56, 12)
        top, body = body.cut_top(110, 14)
        _head(ui, top, self._rules)
        stakes, body = body.cut_top(costs, 10)
        ui.paragraph(said, stakes, 17, theme.GOLD if cost else theme.MUTED, "semibold")
        if self._changing:
            self._switches.draw(ui, body, self._rules)
        else:
            _remind(ui, body, self._rules)
        self._buttons(ui, buttons)

    def _buttons(self, ui: Frame, box: Box) -> None:
        if self._call:
            change, box = box.cut_left(170, 8)
            look: widgets.Look = "chosen" if self._changing else "plain"
            widgets.button(ui, change, "Change the rules", self._toggle_changing, key="v", look=look)
        rules, deal = box.cut_left(140, 8)
        widgets.button(ui, rules, "Full rules", partial(self.app.go, ToRules(self._rules)), key="h")
        # Where a switch shows the focus, Space belongs to it.
        focus = ui.controls.focus
        on_switch = ui.focus_shown and isinstance(focus, tuple) and focus[0] == "variation"
        key = "return" if on_switch else "space,return"
        widgets.button(ui, deal, "Deal", self._deal, key=key, look="main", size=20, id="deal")

    def _list(self, ui: Frame, box: Box) -> None:
        with ui.scrolling(self._scroll, box, -(-len(self._games) // 2) * _ROW + 8) as content:
            for i, rules in enumerate(self._games):
                cell = Box(content.x + 5, content.y + 5 + i // 2 * _ROW, content.w - 10, _ROW - 6).columns(2, 6)[i % 2]
                choose, chosen = partial(self._choose, i), i == self._chosen
                press = self._deal if chosen and ui.focus_shown else choose
                touch = ui.add(Control(("game", i), cell, press, focused=choose, tab_stop=chosen))
                if touch.focused:
                    ui.ring(cell, 9)
                if ui.visible(cell):
                    ui.panel(cell, theme.TEXT if chosen else theme.EDGE if touch.hovered else theme.RAISED, 9)
                    draw_listed_game(ui, cell.inset(5), rules, inverse=chosen)


def _head(ui: Frame, box: Box, rules: Rules) -> None:
    felt, words = box.cut_left(250, 16)
    ui.panel(felt, theme.FELTS[ui.settings.felt], 12)
    draw_emblem(ui, rules, felt)
    title, rest = words.cut_top(48)
    ui.text(distinct_name(rules), title, 28, theme.GOLD, "bold")
    ui.paragraph(variation_names(rules, _NAMED) or rules.pitch, rest, 17, theme.MUTED)


def _heights(ui: Frame, lines: list[str]) -> list[float]:
    return [ui.height_of(line, _ABOUT - 18) + 8 for line in lines]


def _remind(ui: Frame, box: Box, rules: Rules) -> None:
    lines, text = reminder(rules), box
    heights = _heights(ui, lines)
    for line, height in zip(lines, heights, strict=True):
        row, text = text.cut_top(height * min(1, box.h / sum(heights)))
        ui.dot((row.x + 4, row.y + ui.line_height() / 2), 6, theme.MINT)
        ui.paragraph(line, row.cut_left(18)[1])
