"""The lobby's set-up form: players, opponents, stakes, and the variations or the list of games."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.errors import WidowError
from game.evening.choices import BETS, TableChoices
from game.evening.evening import TABLE_LEVELS
from game.evening.seating import HANDS_A_LEVEL
from game.hand.narrate import LIMIT_NAMES
from game.learn.rulebook.page import summary
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame, Touch
from game.ui.kit.geometry import Box

_DEALERS_CHOICE = "The way it is played at home. The button calls each game from your list, and the stacks carry over."
_STEPPER, _HEADING, _TOGGLE = 33, 32, 27
_LEVELS = {"mixed": "Mixed", "novice": "Novice", "regular": "Regular", "expert": "Expert"}
_ABOUT, _NOTE = 16, 42


class Form:
    def __init__(self, choices: TableChoices, say: Callable[[str], object]) -> None:
        self._choices, self._say = choices, say
        self._scroll = Scroll()
        self._shown: object = None

    def draw(self, ui: Frame, box: Box, rules: Rules, games: Sequence[Rules]) -> None:
        choices = self._choices
        many = choices.dealers_choice
        if self._shown != (many, rules.game):
            self._shown, self._scroll.offset = (many, rules.game), 0
        title, body = box.cut_top(36)
        ui.text("Dealer’s choice" if many else rules.name, title, 27, weight="bold")
        varied, listed = choices.varied(rules), choices.callable_games(games) if many else []
        about = _DEALERS_CHOICE if many else summary(varied) or rules.pitch
        toggles = len(listed) if many else len(rules.variations)
        options = 5 * _STEPPER + (_HEADING + toggles * _TOGGLE if toggles else 0) + 4
        # Before an option is pushed out of sight, the note is left to its tip, and then the words shrink a little.
        wanted = max(3 * ui.line_height(_ABOUT), ui.height_of(about, box.w, _ABOUT)) + 8
        note, body = body.cut_bottom(_NOTE if many or wanted + options + _NOTE <= body.h else 0)
        words = max(min(wanted, body.h - options), ui.height_of(about, box.w, 15 / ui.text_scale))
        with ui.scrolling(self._scroll, body.inset(-6, 0)._replace(w=body.w + 26), words + options) as content:
            top, rest = Box(box.x, content.y, box.w, content.h).cut_top(words)
            ui.paragraph(about, top, _ABOUT, theme.MUTED)
            steppers, rest = rest.cut_top(5 * _STEPPER)
            kind = self._steppers(ui, steppers, MAX_SEATS if many else varied.seats)
            tip = self._games(ui, rest, listed) if many else self._variations(ui, rest, rules, varied)
        said = self._table_note(choices.plan(rules, games).stack)
        if many and len(listed) < len(games) - 1:
            said = f"{len(games) - len(listed)} games can’t seat {choices.players} players."
        if note.h:
            ui.paragraph(said, note, 15, theme.MUTED)
        elif kind.hovered or kind.focused:
            tip = steppers.cut_bottom(_STEPPER)[0], said
        if tip and tip[1]:
            widgets.tip(ui, *tip)

    def _table_note(self, stack: int) -> str:
        chips = f"{stack:,} play chips each"
        if self._choices.freeze_out:
            return f"{chips} and no rebuys. The stakes rise every {HANDS_A_LEVEL} hands."
        return f"{chips}. Rebuy if you bust, and leave when you like."

    def _steppers(self, ui: Frame, box: Box, seats: int) -> Touch:
        """Gives the state of the last, which is the kind of table."""
        choices = self._choices
        bets = {bet: f"{bet:,}/{2 * bet:,}" if choices.limit == "fixed" else f"Least bet {bet:,}" for bet in BETS}
        fields: dict[str, tuple[str, Mapping[Any, str]]] = {
            "players": ("Players", {count: str(count) for count in range(2, seats + 1)}),
            "level": ("Opponents", {level: _LEVELS[level] for level in TABLE_LEVELS}),
            "limit": ("Limit", LIMIT_NAMES),
            "bet": ("Stakes", bets),
            "freeze_out": ("Table", {False: "Open-ended", True: "Freeze-out"}),
        }
        for (name, (label, options)), row in zip(fields.items(), box.rows(5), strict=True):
            value = min(choices.players, seats) if name == "players" else getattr(choices, name)
            change = partial(setattr, choices, name)
            touch = widgets.stepper(ui, row.inset(0, 2.5), label, options, value, change, id=name)
        return touch

    def _switch(self, rules: Rules, ident: str, on: bool) -> None:
        try:
            said = self._choices.switch(rules, ident, on)
        except WidowError as error:
            said = str(error)
        if said:
            self._say(said)

    def _variations(self, ui: Frame, box: Box, rules: Rules, varied: Rules) -> tuple[Box, str] | None:
        """Gives the row that is pointed at, and its help."""
        heading, box = box.cut_top(_HEADING)
        ui.text("Variations" if rules.variations else "", heading.moved(0, 3), 17, weight="bold")
        tip = None
        for variation in rules.variations:
            row, box = box.cut_top(_TOGGLE)
            change = partial(self._switch, rules, variation.id)
            touch = widgets.toggle(
                ui, row, variation.name, variation in varied.chosen, change, id=("variation", variation.id)
            )
            tip = (row, variation.about) if touch.hovered or touch.focused else tip
        return tip

    def _list(self, games: Sequence[Rules], on: bool) -> None:
        left_out, ids = set(self._choices.left_out), {rules.game for rules in games}
        self._choices.left_out = sorted(left_out - ids if on else left_out | ids)

    def _games(self, ui: Frame, box: Box, games: Sequence[Rules]) -> tuple[Box, str] | None:
        heading, box = box.cut_top(_HEADING)
        left_out = self._choices.left_out
        ui.text(f"Games: {sum(rules.game not in left_out for rules in games)}", heading.moved(0, 3), 17, weight="bold")
        for on, cell in zip((True, False), heading.inset(0, 4).cut_right(130)[0].columns(2, 6), strict=True):
            widgets.button(ui, cell, "All" if on else "None", partial(self._list, games, on), size=15, id=("list", on))
        tip = None
        for rules in games:
            row, box = box.cut_top(_TOGGLE)
            touch = widgets.toggle(
                ui, row, rules.title, rules.game not in left_out, partial(self._list, [rules]), id=("list", rules.game)
            )
            tip = (row, rules.pitch) if touch.hovered or touch.focused else tip
        return tip
