"""Rows of plain-worded controls, laid from the top down, with a fault shown under the one that causes it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.ui.art.card_view import draw_sign
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import WHITE, mix
from game.ui.kit.controls import Control, Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.text_field import FieldText, text_field
from game.ui.kit.theme import Color
from game.ui.scenes.workshop.bench import Bench

_T = TypeVar("_T")

ROW, CHIP, GAP = 34, 30, 8
FAULT_GROUND = mix(theme.INK, theme.CORAL, 0.12)
_LABEL = 200


class Action(NamedTuple):
    id: Hashable
    label: str
    do: Do | None
    key: str = ""


def flowed(widths: Iterable[float], room: float, height: float, gap: float = 6) -> list[Box]:
    """Boxes that flow like words from the origin."""
    boxes, x, y = [], 0.0, 0.0
    for width in widths:
        if x and x + width > room + 0.01:
            x, y = 0, y + height + gap
        boxes.append(Box(x, y, min(width, room), height))
        x += width + gap
    return boxes


def chip(
    ui: Frame, box: Box, label: str, on: bool, do: Do, *, id: Hashable, lit: Color = theme.TEXT, stop: bool = True
) -> None:
    touch = ui.add(Control(id, box, do, tab_stop=stop))
    ground = lit if on else theme.RAISED
    ui.panel(box, mix(ground, WHITE, 0.08) if touch.hovered else ground, min(box.h / 2, box.w / 4))
    if touch.focused:
        ui.ring(box.inset(1.5), min(box.h / 2, box.w / 4))
    ui.text(label, box.inset(4, 0), 16, theme.INK if on else theme.TEXT, "semibold", "center")


def fault_height(ui: Frame, bench: Bench, width: float) -> float:
    trouble = bench.design.trouble
    return ui.height_of(trouble.cause, width - 60, 17) + ROW + 26 if trouble else 0


def draw_fault(ui: Frame, box: Box, bench: Bench, *more: Action) -> None:
    """The cause, and a button for each way out."""
    assert bench.design.trouble
    ui.panel(box, FAULT_GROUND, 10)
    ui.outline(box, theme.CORAL, 10, 1.5)
    sign, room = box.inset(12, 9).cut_left(24, 10)
    draw_sign(ui, sign.cut_top(24)[0].inset(1), right=False)
    buttons, words = room.cut_bottom(ROW, 4)
    ui.paragraph(bench.design.trouble.cause, words, 17)
    actions = [
        Action(("mend", i), each.label, partial(bench.become, each.design)) for i, each in enumerate(bench.mends)
    ]
    ui.key("ctrl+m", actions[0].do if actions else None, "Mend the fault")
    widths = [ui.measure(each.label, 16, "semibold") + 28 for each in (*actions, *more)]
    squeeze = min(1, (buttons.w - GAP * len(widths)) / (sum(widths) or 1))
    for i, (action, width) in enumerate(zip((*actions, *more), widths, strict=True)):
        cell, buttons = buttons.cut_left(width * squeeze, GAP)
        look: widgets.Look = "main" if actions and not i else "plain"
        widgets.button(ui, cell, action.label, action.do, look=look, size=16, id=action.id)


class Form:
    def __init__(self, ui: Frame, box: Box, bench: Bench, fields: dict[Hashable, FieldText]) -> None:
        self.ui, self.bench, self._fields = ui, bench, fields
        self.x, self.y, self.w, self._top = box.x, box.y, box.w, box.y
        self.fault: Box | None = None  # where it was drawn, if it was

    @property
    def height(self) -> float:
        return self.y - self._top

    def take(self, height: float, gap: float = GAP) -> Box:
        box, self.y = Box(self.x, self.y, self.w, height), self.y + height + gap
        return box

    def heading(self, title: str, note: str = "") -> None:
        self.y += 10 * bool(self.height)
        row = self.take(28, 4)
        rest = row.cut_left(self.ui.text(title, row, 20, weight="bold"), 14)[1]
        if self.ui.measure(note, 16) > rest.w:
            self.note(note)
        else:
            self.ui.text(note, rest.moved(0, 1), 16, theme.MUTED)

    def note(self, text: str, *, beside: bool = False) -> None:
        """With `beside`, it lines up with the controls and not with their labels."""
        room = self.take(0, 0).cut_left(_LABEL * beside)[1]
        self.y += self.ui.paragraph(text, room._replace(h=400), 16, theme.MUTED) + GAP

    def labelled(self, label: str, height: float = ROW) -> Box:
        """The room beside a label."""
        words, room = self.take(height).cut_left(_LABEL - 10, 10)
        self.ui.text(label, words._replace(h=min(height, ROW)), 17)
        return room

    def at_fault(self, *keys: str, item: int | None = None) -> bool:
        trouble = self.bench.design.trouble
        if not trouble or not (trouble.key in keys or trouble.key.partition(".")[0] in keys):
            return False
        everywhere = trouble.key in ("name", "like", "variations")
        return (everywhere or trouble.variation == self.bench.variation) and item in (None, trouble.item)

    @contextmanager
    def blamed(self, *keys: str, item: int | None = None) -> Iterator[None]:
        """The rows laid in the block are those that set these keys."""
        top = self.y
        yield
        if not self.fault and self.at_fault(*keys, item=item):
            self.ui.outline(Box(self.x - 6, top - 4, self.w + 12, self.y - top - GAP + 8), theme.CORAL, 10, 1.5)
            self.y += 2
            self.fault = self.take(fault_height(self.ui, self.bench, self.w + 12)).inset(-6, 0)
            draw_fault(self.ui, self.fault, self.bench)

    def _chips(self, label: str, names: Sequence[str], least: float) -> list[Box]:
        room = self.w - _LABEL * bool(label)
        pad = 22 * any(len(name) > 2 for name in names)  # a row of figures or ranks is of squares
        widths = (max(least, self.ui.measure(name, 16, "semibold") + pad * (not name.isdigit())) for name in names)
        boxes = flowed(widths, room, CHIP, 5)
        height = boxes[-1].bottom + ROW - CHIP if boxes else ROW
        place = self.labelled(label, height) if label else self.take(height)
        return [box.moved(place.x, place.y + (ROW - CHIP) / 2) for box in boxes]

    def choice(
        self, id: Hashable, label: str, options: Mapping[_T, str], value: _T, change: Callable[[_T], Any]
    ) -> None:
        """One of a few, all in sight."""
        stop = value if value in options else next(iter(options), None)
        for (option, name), box in zip(options.items(), self._chips(label, list(options.values()), 33), strict=True):
            chip(self.ui, box, name, option == value, partial(change, option), id=(id, option), stop=option == stop)

    def several(
        self,
        id: Hashable,
        label: str,
        options: Mapping[_T, str],
        chosen: Collection[_T],
        change: Callable[[list[_T]], Any],
        lit: Color = theme.TEXT,
    ) -> None:
        boxes = self._chips(label, list(options.values()), 33)
        for i, ((option, name), box) in enumerate(zip(options.items(), boxes, strict=True)):
            after = [each for each in options if (each in chosen) != (each == option)]
            chip(self.ui, box, name, option in chosen, partial(change, after), id=(id, option), lit=lit, stop=not i)

    def count(self, id: Hashable, label: str, least: int, most: int, value: int, change: Callable[[int], Any]) -> None:
        self.choice(id, label, {each: str(each) for each in range(least, most + 1)}, value, change)

    def pick(self, id: Hashable, label: str, options: Mapping[_T, str], value: _T, change: Callable[[_T], Any]) -> None:
        """One of many, stepped through."""
        widgets.stepper(self.ui, self.labelled(label).cut_left(280)[0], "", options, value, change, id=id, width=280)

    def price(self, id: Hashable, label: str, value: int, change: Callable[[int], Any], least: int = 0) -> None:
        names = {bets: f"{bets} small bet{'s' * (bets > 1)}" if bets else "Free" for bets in range(least, 101)}
        self.pick(id, label, names, value, change)

    def toggle(self, id: Hashable, label: str, on: bool, change: Callable[[bool], Any], note: str = "") -> None:
        room = self.labelled(label, max(ROW, self.ui.height_of(note, self.w - _LABEL - 58, 16) + 1))
        switch, words = room.cut_left(44, 14)
        widgets.toggle(self.ui, switch._replace(h=ROW), "", on, change, id=id)
        height = self.ui.height_of(note, words.w, 16) + 1
        self.ui.paragraph(note, words.centered(words.w, height), 16, theme.MUTED)

    def field(
        self, box: Box, id: Hashable, value: str, limit: int, change: Callable[[str], Any], hint: str = ""
    ) -> None:
        """While it has the focus it shows what was typed, with any spaces that the file would not keep."""
        typed = self._fields.setdefault(id, FieldText(limit=limit))
        if id not in self._fields or self.ui.controls.focus != id or typed.selected:
            typed.set(value)
        leave = partial(self.ui.controls.key, "tab", focus_shown=True)
        text_field(self.ui, box, id, typed, hint=hint, changed=change, submit=leave)

    def text(
        self, id: Hashable, label: str, value: str, limit: int, change: Callable[[str], Any], hint: str = ""
    ) -> None:
        self.field(self.labelled(label), id, value, limit, change, hint)

    def texts(
        self, id: Hashable, label: str, values: Sequence[str], limit: int, change: Callable[[list[str]], Any], hint: str
    ) -> None:
        """A list of up to twelve, with an empty field for the next. One that is emptied goes when it is left."""

        def set_one(index: int, text: str) -> None:
            change([each for each in (*values[:index], text.strip(), *values[index + 1 :]) if each])

        focus, shown = self.ui.controls.focus, list(values)
        for i in range(len(values) + 1):
            if (
                focus == (id, i)
                and (typed := self._fields.get(focus))
                and not typed.selected
                and not typed.text.strip()
            ):
                shown.insert(i, "")
                values = shown
        for i, value in enumerate([*shown, ""][: 12 if all(shown) else min(12, len(shown))]):
            self.text((id, i), " " if i else label, value, limit, partial(set_one, i), hint)

    def buttons(self, *actions: Action, label: str = "") -> None:
        widths = [self.ui.measure(each.label, 16, "semibold") + 26 for each in actions]
        boxes = flowed(widths, self.w - _LABEL * bool(label), ROW)
        place = self.labelled(label, boxes[-1].bottom) if label else self.take(boxes[-1].bottom)
        for action, box in zip(actions, boxes, strict=True):
            box = box.moved(place.x, place.y)
            widgets.button(self.ui, box, action.label, action.do, key=action.key, size=16, id=action.id)

    def rule(self) -> None:
        self.ui.panel(self.take(9).centered(self.w, 1.5), theme.EDGE, 0)
