"""The lobby's set-up form: players, opponents, stakes, and the variations or the list of games."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from game.evening.choices import BETS, TableChoices
from game.evening.lists import GameLists, distinct_name
from game.evening.planning import TABLE_LEVELS
from game.evening.stakes import forced_bets, price, stakes_for
from game.evening.state import TablePlan
from game.hand.narrate import LIMIT_NAMES
from game.hand.stakes import RAISES
from game.learn.rulebook.page import summary
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules, Variation
from game.text.figures import tallied
from game.text.words import listed, sentences
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame, Touch
from game.ui.kit.geometry import Box
from game.ui.table.switches import RuleSwitches

_DEALERS_CHOICE = "The way it is played at home. The button calls each game from your list, and the stacks carry over."
_STEPPER, _HEADING, _TOGGLE, _GAP = 32, 26, 27, 6
_LEVELS = {"mixed": "Mixed", "novice": "Novice", "regular": "Regular", "expert": "Expert"}
_ABOUT, _NOTE = 16, 15
_NAMED = 7  # games of a list

_Tip = tuple[Box, str] | None


def _table_note(plan: TablePlan) -> str:
    """The chips, and whatever the host has set where it doesn't show."""
    rules = plan.games[0].rules if len(plan.games) == 1 else None
    capped = plan.limit == "fixed" and plan.raises != RAISES
    return sentences(
        f"{plan.stack:,} play chips each, and {'no rebuys' if plan.freeze_out else 'you may rebuy'}.",
        f"{forced_bets(stakes_for(plan, rules))}." if rules else "" if plan.ante is None else f"Ante {plan.ante:,}.",
        f"A cap of {tallied(plan.raises, 'raise', 'raises')}." * capped,
        f"The stakes rise every {tallied(plan.pace, 'hand', 'hands')}." * plan.freeze_out,
        f"With {listed(plan.opponents[: plan.players - 1])}." * bool(plan.opponents),
    )


class Form:
    def __init__(self, choices: TableChoices, lists: GameLists, say: Callable[[str], object]) -> None:
        self._choices, self._lists = choices, lists
        self._switches = RuleSwitches(choices.keep_variations, say)
        self._scroll = Scroll()
        self._shown = ""

    def draw(self, ui: Frame, box: Box, games: Sequence[Rules]) -> None:
        """`games` is the game chosen, or the list for dealer's choice."""
        choices = self._choices
        rules = None if choices.dealers_choice else games[0]
        name = distinct_name(rules) if rules else "Dealer’s choice"
        if self._shown != name:
            self._shown, self._scroll.offset = name, 0
        title, body = box.cut_top(36)
        ui.text(name, title, 27, weight="bold")
        about = (summary(rules) or rules.pitch) if rules else _DEALERS_CHOICE
        cost = price(rules, stakes_for(choices, rules)) if rules else ""
        switches = list(dict.fromkeys([*rules.variations, *rules.chosen])) if rules else []
        on_list = "" if rules else self._on_list(games)
        costs, note = ui.height_of(cost, box.w, _NOTE), _table_note(choices.plan(games))
        extras = len(switches) * _TOGGLE if rules else _STEPPER + _GAP + ui.height_of(on_list, box.w, _NOTE)
        options = costs + 5 * _STEPPER + 2 * _GAP + extras
        # Before an option is pushed out of sight, the heading goes, the note is left to a tip, and the words shrink.
        wanted = max(3 * ui.line_height(_ABOUT), ui.height_of(about, box.w, _ABOUT)) + 4
        notes = ui.height_of(note, box.w, _NOTE) + 4
        foot, body = body.cut_bottom(notes if not rules or wanted + options + notes <= body.h else 0)
        heading = _HEADING * (bool(switches) and wanted + options + _HEADING <= body.h)
        options += heading
        words = max(min(wanted, body.h - options), ui.height_of(about, box.w, 15 / ui.text_scale))
        with ui.scrolling(self._scroll, body.inset(-6, 0)._replace(w=body.w + 26), words + options) as content:
            top, rest = Box(box.x, content.y, box.w, content.h).cut_top(words)
            ui.paragraph(about, top, _ABOUT, theme.MUTED)
            top, rest = rest.cut_top(costs, _GAP)
            ui.paragraph(cost, top, _NOTE, theme.GOLD)
            steppers, rest = rest.cut_top(5 * _STEPPER)
            kind = self._steppers(ui, steppers, rules.seats if rules else MAX_SEATS)
            top, rest = rest.moved(0, _GAP).cut_top(heading) if rules else rest.cut_top(0)
            ui.text("Variations" * bool(heading), top, 17, weight="bold")
            tip = self._variations(ui, rest, rules, switches) if rules else self._list(ui, rest, on_list)
        if foot.h:
            ui.paragraph(note, foot.moved(0, 2), _NOTE, theme.MUTED)
        elif kind.hovered or kind.focused:
            tip = steppers.cut_bottom(_STEPPER)[0], note
        if tip and tip[1]:
            widgets.tip(ui, *tip)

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
            touch = widgets.stepper(ui, row.inset(0, 2), label, options, value, change, id=name)
        return touch

    def _variations(self, ui: Frame, box: Box, rules: Rules, shown: Sequence[Variation]) -> _Tip:
        """Gives the row that is pointed at, and its help."""
        tip = None
        for each in shown:
            row, box = box.cut_top(_TOGGLE)
            change = partial(self._switches.switch, rules, each.id)
            touch = widgets.toggle(ui, row, each.name, each in rules.chosen, change, id=("variation", each.id))
            tip = (row, each.about) if touch.hovered or touch.focused else tip
        return tip

    def _on_list(self, games: Sequence[Rules]) -> str:
        players = self._choices.players
        names = [rules.title for rules in games if rules.seats >= players]
        small, lost = len(games) - len(names), len(self._lists.chosen.games) - len(games)
        named = names if len(names) <= _NAMED + 1 else [*names[:_NAMED], f"{len(names) - _NAMED} more"]
        return sentences(
            f"{tallied(len(names), 'game', 'games')}: {listed(named)}." if names else "No game to call.",
            f"{tallied(small, 'game', 'games')} can’t seat {players} players." * bool(small),
            f"{tallied(lost, 'game', 'games')} can’t be found." * bool(lost),
        )

    def _list(self, ui: Frame, box: Box, on_list: str) -> _Tip:
        row, rest = box.cut_top(_STEPPER, _GAP)
        lists, chosen = self._lists, self._lists.chosen
        names = {each.name: each.name for each in lists.all}
        touch = widgets.stepper(ui, row.inset(0, 2), "List", names, chosen.name, lists.choose, id="list", width=270)
        ui.paragraph(on_list, rest, _NOTE)
        return (row, chosen.about) if touch.hovered or touch.focused else None
