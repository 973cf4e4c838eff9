"""The host's sheet: house rules, the chips and the betting, and who sits down."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import structs

from game.ai.cast import CAST, Character
from game.errors import WidowError
from game.evening.choices import TableChoices
from game.evening.planning import check_options
from game.evening.stakes import stakes_for, takes_bring_in
from game.evening.state import TableOptions
from game.rules.format.loader import vary
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules
from game.text.figures import tallied
from game.ui.app import App
from game.ui.art.faces import portrait
from game.ui.kit import theme, widgets
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.table.switches import RuleSwitches

_RULES, _CHIPS, _CAST, _GAP = 372, 330, 396, 34  # widths
_HEIGHT, _FIELD = 570, 170
_CAPS = (0, 1, 2, 3, 4, 5, 6, 8, 10)
_PACES = (3, 5, 10, 15, 20, 30)
_AMOUNTS = ("starting_stack", "ante", "bring_in")


class _Option(NamedTuple):
    name: str  # of its field in `TableOptions`
    label: str
    about: str
    barred: str = ""  # why it does nothing at this table


class HostingScene(Scene[App]):
    overlay = True

    def __init__(self, app: App, choices: TableChoices, games: Sequence[Rules]) -> None:
        """`games` is the game chosen, or the list for dealer's choice, where each game has its own house rules."""
        super().__init__(app)
        self._choices, self._games = choices, games
        self._switches = RuleSwitches(self._vary, app.notices.flash)
        self._read_choices()

    def _read_choices(self) -> None:
        self._typed = {name: FieldText(limit=12) for name in _AMOUNTS}
        for name, typed in self._typed.items():
            typed.set("" if (amount := getattr(self._choices, name)) is None else f"{amount:,}")

    def _vary(self, rules: Rules) -> None:
        self._choices.keep_variations(rules)
        self._games = [rules]

    def _reset(self) -> None:
        for name in (*_AMOUNTS, "raises", "pace", "opponents"):
            setattr(self._choices, name, getattr(TableOptions(), name))
        self._read_choices()
        if not self._choices.dealers_choice:
            (rules,) = self._games
            self._vary(vary(rules, [each.id for each in rules.chosen if each in rules.variations]))

    def _amount(self, name: str) -> tuple[int | None, str]:
        """What a field holds, or None with what is wrong with it."""
        digits = "".join(self._typed[name].text.replace(",", "").split())
        if not digits.isdecimal():
            return None, "Type a whole number of chips." if digits else ""
        try:
            check_options(structs.replace(TableOptions(), **{name: int(digits)}))
        except WidowError as error:
            return None, str(error)
        if name == "bring_in" and int(digits) >= self._choices.bet:
            return None, f"It must be less than the small bet, {self._choices.bet:,}."
        return int(digits), ""

    def _take(self, name: str, _: str) -> None:
        setattr(self._choices, name, self._amount(name)[0])

    @property
    def _seats(self) -> int:
        return MAX_SEATS if self._choices.dealers_choice else self._games[0].seats

    def _invite(self, name: str) -> None:
        """The table grows to seat everyone who is chosen."""
        choices = self._choices
        if name in choices.opponents:
            choices.opponents = tuple(other for other in choices.opponents if other != name)
        elif len(choices.opponents) + 1 >= self._seats:
            self.app.notices.flash(f"All {self._seats} chairs are taken. Let somebody go first.")
        else:
            choices.opponents += (name,)
            choices.players = max(choices.players, len(choices.opponents) + 1)

    def draw(self, ui: Frame) -> None:
        one_game = not self._choices.dealers_choice
        title = f"Your table of {self._games[0].name}" if one_game else "Your table"
        body = sheet(ui, (_RULES + _GAP) * one_game + _CHIPS + _GAP + _CAST, _HEIGHT, title)
        if one_game:
            rules, body = body.cut_left(_RULES, _GAP)
            self._switches.draw(ui, rules, self._games[0], variations=False)
        buttons, body = body.cut_bottom(46, 14)
        chips, cast = body.cut_left(_CHIPS, _GAP)
        self._chips(ui, chips)
        self._cast(ui, cast)
        done, rest = buttons.cut_right(170, 10)
        widgets.button(ui, rest.cut_right(216)[0], "Back to the usual", self._reset, id="usual")
        widgets.button(ui, done, "Done", self.back, key="return", look="main", size=20, id="done")

    def _options(self) -> list[_Option]:
        choices = self._choices
        ante = "Paid by everyone, besides any blinds."
        if choices.ante == 0 and any(rules.forced == "ante" for rules in self._games):
            ante = "With no ante and no blinds, there is little reason to bet."
        if choices.ante == 0 and any(rules.guts for rules in self._games):
            ante = "A guts game has no pot without one, so it keeps its usual ante."
        return [
            _Option("starting_stack", "Starting stack", "Leave an amount empty for what suits the game."),
            _Option("ante", "Ante", ante),
            _Option(
                "bring_in",
                "Bring-in",
                "The worst card showing must open for this much. 0 is none.",
                "" if any(map(takes_bring_in, self._games)) else "Only in stud, where the cards showing say who opens.",
            ),
            _Option(
                "raises",
                "Raise cap",
                "The most in one round, after its bet.",
                "" if choices.limit == "fixed" else "Only in fixed limit.",
            ),
            _Option(
                "pace",
                "Stakes rise every",
                "A freeze-out’s pace.",
                "" if choices.freeze_out else "Only in a freeze-out.",
            ),
        ]

    def _usual(self, name: str) -> str:
        usual = structs.replace(self._choices, **{name: None})
        if name == "starting_stack":
            return f"{usual.plan(self._games).stack:,}"
        amounts = {getattr(stakes_for(usual, rules), name) for rules in self._games}
        return f"{amounts.pop():,}" if len(amounts) == 1 else "By the game"

    def _chips(self, ui: Frame, box: Box) -> None:
        heading, box = box.cut_top(34, 4)
        ui.text("Chips and betting", heading, 19, weight="bold")
        steps: Mapping[str, Mapping[int, str]] = {
            "raises": {count: tallied(count, "raise", "raises") for count in _CAPS},
            "pace": {count: f"{count} hands" for count in _PACES},
        }
        for (name, label, about, barred), cell in zip(self._options(), box.rows(5, 6), strict=True):
            row, note = cell.cut_top(36, 4)
            field, words = row.cut_right(_FIELD, 8)
            ui.text(label, words, 17, theme.MUTED if barred else theme.TEXT, "regular" if barred else "semibold")
            fault = "" if barred or name in steps else self._amount(name)[1]
            ui.paragraph(fault or barred or about, note, 15, theme.CORAL if fault else theme.MUTED)
            if barred:
                ui.text("Not here", field, 14, theme.MUTED, align="right")
            elif name in steps:
                value, change = getattr(self._choices, name), partial(setattr, self._choices, name)
                widgets.stepper(ui, field, "", steps[name], value, change, id=name)
            else:
                take, hint = partial(self._take, name), self._usual(name)
                text_field(ui, field, name, self._typed[name], hint=hint, changed=take, wrong=bool(fault))

    def _cast(self, ui: Frame, box: Box) -> None:
        heading, box = box.cut_top(34, 4)
        ui.text("Who sits down", heading, 19, weight="bold")
        note, box = box.cut_bottom(42, 8)
        cells = [cell for row in box.rows(-(-len(CAST) // 3), 6) for cell in row.columns(3, 6)]
        for character, cell in zip(CAST, cells, strict=False):
            self._character(ui, cell, character)
            ui.controls.items[-1].tab_stop = character is CAST[0]
        chairs, chosen = min(self._choices.players, self._seats) - 1, len(self._choices.opponents)
        if chosen > chairs:
            said = f"The first {chairs} that you chose sit down, and the rest wait for a chair."
        elif chosen == chairs:
            said = "Every chair is taken. Choose another, and the table grows."
        else:
            said = f"{tallied(chairs - chosen, 'chair is', 'chairs are')} left to chance."
        ui.paragraph(said, note, 15, theme.MUTED)

    def _character(self, ui: Frame, box: Box, character: Character) -> None:
        chosen = character.name in self._choices.opponents
        touch = ui.area(("opponent", character.name), box, partial(self._invite, character.name), 10)
        ui.panel(box, theme.TEXT if chosen else theme.EDGE if touch.hovered else theme.RAISED, 10)
        face, words = box.inset(8, 0).cut_left(48, 8)
        ui.image(portrait(character.name, ui.px(face.w)), face.center)
        name, style = words.centered(words.w, 44).rows(2)
        ui.text(character.name, name, 17, theme.INK if chosen else theme.TEXT, "semibold")
        ui.text(character.style, style, 15, theme.RAISED if chosen else theme.TEXT if touch.hovered else theme.MUTED)
