"""The page for the play: a strip of steps to add, move and remove."""

from functools import partial
from math import dist
from typing import Any, assert_never

from msgspec.structs import replace

from game.rules.format import schema
from game.rules.format.schema import PlayKeys
from game.rules.model import Picture
from game.rules.steps import (
    Betting,
    Buy,
    BuyWilds,
    Deal,
    Declare,
    Discard,
    Exchange,
    Give,
    InOrOut,
    Pick,
    Show,
    Step,
    Turn,
)
from game.text.figures import tallied
from game.ui.art.figure import draw_diagram
from game.ui.kit import theme
from game.ui.kit.canvas import WHITE, mix
from game.ui.kit.controls import Control
from game.ui.kit.dragging import Drag
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.dealing import first_deal_controls
from game.ui.scenes.workshop.form import Action, Form, flowed
from game.workshop import shape, steps

_HEIGHT, _NARROWEST = 62, 96
_EDITOR = 168  # the room kept for a step’s settings, so that the buttons beneath stay where they are
_FIRST_DEAL = -1
_PALETTE: dict[str, Step] = {
    "Bet": Betting(),
    "Big bet": Betting(big=True),
    "Turn a table card": Turn(()),
    "Deal face up": Deal(0, 1),
    "Deal face down": Deal(1),
    "Draw": Exchange(3, 0),
    "Discard": Discard(1),
    "Pass cards": Give(1),
    "Show cards": Show(1),
    "Buy a card": Buy(1),
    "Buy wilds": BuyWilds(1),
    "Pick a line": Pick(),
    "Declare": Declare(),
    "In or out": InOrOut(),
}


def _words(step: Step) -> tuple[str, str, str]:
    """Its title, the word beneath that, and what it means."""

    def price(fee: int) -> str:
        return f"for {fee}" if fee else "free"

    match step:
        case Deal(down, up):
            faces = ", ".join([f"{down} down"] * bool(down) + [f"{up} up"] * bool(up))
            return "Deal", faces, "Everyone still in gets these cards."
        case Betting(big, if_exchanged):
            return "Big bet" if big else "Bet", "after a draw" * if_exchanged, "A round of betting."
        case Turn(positions):
            return (
                f"Turn {steps.runs(positions)}" if len(steps.runs(positions)) < 6 else "Turn",
                "",
                "These table cards are turned together.",
            )
        case Discard(count):
            return "Discard", tallied(count, "card", "cards"), "Each player gives up exactly this many."
        case Exchange(most, fee):
            return "Draw", f"up to {most}", "Each player may swap cards for new ones."
        case Buy(fee):
            return "Buy a card", price(fee), "Each player may take one more card."
        case BuyWilds(fee):
            return "Buy wilds", price(fee), "A card is wild only for a player who pays for it."
        case Pick():
            return "Pick", "a line", "Each player commits to one line of the table."
        case Show(count):
            return "Show", tallied(count, "card", "cards"), "Each player chooses hidden cards to turn up."
        case Give(count):
            return "Pass", tallied(count, "card", "cards"), "Each player passes cards to the left."
        case Declare():
            return "Declare", "high or low", "All say at once whether they go high, low or both ways."
        case InOrOut():
            return "In or out", "guts", "Those who stay in and lose match the pot."
    assert_never(step)


def _draw_tile(ui: Frame, box: Box, step: Step | None, table: str, *, hovered: bool = False) -> None:
    cards = isinstance(step, Turn | Deal)
    ground = theme.TEXT if cards else theme.RAISED if isinstance(step, Betting) or step is None else theme.GREEN
    ink, (title, detail, _) = theme.INK if cards else theme.TEXT, _words(step) if step else ("?", "no such step", "")
    ui.panel(box, mix(ground, WHITE, 0.1) if hovered else ground, 22 if isinstance(step, Betting) else 9)
    top, bottom = box.inset(6, 5).cut_top(24)
    ui.text(title, top if detail or isinstance(step, Turn) else box.inset(6, 0), 17, ink, "bold", "center")
    ui.text(detail, bottom, 15, ink, align="center")
    if isinstance(step, Turn) and (cells := shape.cells(table)):
        draw_diagram(ui, Picture(tuple(cells)), bottom.inset(6, 1), step.positions, theme.GREEN, (196, 198, 194))


class StripPage:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._drag = bench, Drag[int]()
        self._selected: int | None = None  # None: the last

    @property
    def selected(self) -> int:
        last = len(self._bench.play.play) - 1
        return last if self._selected is None else min(self._selected, last)

    def select(self, index: int) -> None:
        self._selected = index

    def _move(self, form: Form, index: int, to: int) -> None:
        if 0 <= to < len(self._bench.play.play):
            self._bench.edit(lambda play: steps.moved(play, index, to))
            self._selected = to
            if form.ui.controls.focus == ("step", index):
                form.ui.controls.focus = "step", to

    def _remove(self, form: Form) -> None:
        index = self.selected
        self._bench.edit(lambda play: steps.spliced(play, index, index + 1))
        if form.ui.controls.focus == ("step", index):
            form.ui.controls.focus = "step", self.selected

    def _add(self, step: Step) -> None:
        bench, before = self._bench, self._bench.design
        at = steps.place_for(bench.play, step, self.selected + 1)
        if len(bench.play.play) >= schema.MAX_STEPS:
            bench.app.notices.flash(f"A game has at most {schema.MAX_STEPS} steps.")
        elif isinstance(step, Turn):
            bench.edit(partial(shape.with_turn, at=at))
        else:
            bench.edit(lambda play: steps.spliced(play, at, at, step))
        if bench.design is not before:
            self._selected = at

    def draw(self, form: Form) -> None:
        play = self._bench.play
        form.heading("The play, in order", "drag a step to move it")
        with form.blamed("play"):
            self._strip(form, play)
        top = form.y
        self._editor(form, play)
        form.y = max(form.y, top + _EDITOR)
        form.heading("Add a step", "after the one that is selected")
        form.buttons(*(Action(("add", name), f"+ {name}", partial(self._add, step)) for name, step in _PALETTE.items()))

    def _strip(self, form: Form, play: PlayKeys) -> None:
        ui, found = form.ui, [Deal(max(0, play.hole - play.face_up), play.face_up), *steps.of(play)]
        across = int((form.w + 8) / (_NARROWEST + 8))
        boxes = flowed([(form.w + 8) / across - 8] * (len(found) + 1), form.w, _HEIGHT, 8)
        room = form.take(max(2 * _HEIGHT + 8, boxes[-1].bottom) + 4)
        first, *tiles, end = (box.moved(room.x, room.y + 2) for box in boxes)

        def target(point: Point) -> int:
            return min(range(len(tiles)), key=lambda i: dist(point, tiles[i].center))

        def drop(index: int, point: Point) -> None:
            self._move(form, index, target(point))

        order, carried = list(range(len(tiles))), self._drag.carried
        if carried is not None and carried < len(tiles):
            order.insert(target(self._drag.point), order.pop(carried))
        for index, box in zip([_FIRST_DEAL, *order], [first, *tiles], strict=True):
            select, chosen = partial(self.select, index), index == self.selected
            control = Control(("step", index), box, select, focused=select, tab_stop=chosen)
            touch = ui.add(control if index < 0 else self._drag.attach(control, index, partial(drop, index)))
            if index == carried:
                ui.outline(box, theme.CYAN, 9, 2)
                continue
            _draw_tile(ui, box, found[index + 1], play.table, hovered=touch.hovered)
            wrong = index >= 0 and form.at_fault("play", item=index)
            if (chosen and carried is None) or wrong:
                radius = 26 if isinstance(found[index + 1], Betting) else 13
                ui.outline(box.inset(-4), theme.CORAL if wrong else theme.CYAN, radius, 3.5 if touch.focused else 2)
        ui.outline(end, theme.EDGE, 9, 1.5)
        ui.text("Showdown", end.inset(6, 0), 16, theme.MUTED, "semibold", "center")
        if carried is not None and carried < len(tiles):
            _draw_tile(ui, Box.around(self._drag.point, first.w, first.h), found[carried + 1], play.table)

    def _editor(self, form: Form, play: PlayKeys) -> None:
        index = self.selected
        if index == _FIRST_DEAL:
            form.heading("The first deal")
            first_deal_controls(form)
            return
        step = steps.read(play.play[index])
        title, _, meaning = _words(step) if step else ("Not a step", "", play.play[index])
        form.heading(f"Step {index + 1}: {title}", meaning)
        if step:
            self._settings(form, play, index, step)
        earlier, later = (partial(self._move, form, index, index + way) for way in (-1, 1))
        form.buttons(
            Action("earlier", "‹  Earlier", earlier if index else None, "["),
            Action("later", "Later  ›", later if index + 1 < len(play.play) else None, "]"),
            Action("remove step", "Remove", partial(self._remove, form), "delete,backspace"),
            label="This step",
        )

    def _settings(self, form: Form, play: PlayKeys, index: int, step: Step) -> None:
        def setter(field: str) -> Any:
            def change(value: Any) -> None:
                new: Step = replace(step, **{field: value})
                if new != Deal(0, 0):
                    self._bench.edit(lambda play: steps.spliced(play, index, index + 1, new))

            return change

        def turn(positions: list[int]) -> None:
            turned, self._selected = steps.turning(play, index, positions)
            self._bench.edit(lambda _: turned)

        if isinstance(step, Betting):
            form.choice(
                "size", "In fixed limit", {False: "A small bet", True: "A big bet, twice that"}, step.big, setter("big")
            )
            if step.if_exchanged or any(isinstance(each, Exchange) for each in steps.of(play)[:index]):
                form.toggle(
                    "if", "Only after a draw", step.if_exchanged, setter("if_exchanged"), "Skipped if nobody drew"
                )
        elif isinstance(step, Turn):
            cards = {at: play.labels.get(str(at + 1), str(at + 1)) for at in range(len(shape.cells(play.table)))}
            form.several("turned", "Table cards", cards, step.positions, turn)
        elif isinstance(step, Deal):
            form.count("down", "Face down", 0, 9, step.down, setter("down"))
            form.count("up", "Face up", 0, 9, step.up, setter("up"))
        elif isinstance(step, Discard | Show | Give):
            form.count("count", "How many cards", 1, 9, step.count, setter("count"))
        elif isinstance(step, Exchange):
            form.count("most", "At most", 1, schema.MAX_HOLE, step.most, setter("most"))
        if isinstance(step, Exchange | Buy | BuyWilds):
            form.price("fee", "Each card costs", step.fee, setter("fee"))
