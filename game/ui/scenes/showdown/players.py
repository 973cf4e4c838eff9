"""The showdown tool's players: their names, who folded, what each put in, and who gets how many chips."""

from functools import partial

from game.errors import WidowError
from game.hand.actions import read_amount
from game.hand.stakes import MAX_CHIPS
from game.text.figures import signed
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.scenes.showdown.entry import CardEntry

_ROW = 48
_NAME_LIMIT = 20
_POT = -1  # stands for the chips that were in the pot already


class Players(Scene[App]):
    overlay = True

    def __init__(self, app: App, tool: CardEntry, hand: int = 0) -> None:
        super().__init__(app)
        self.tool = tool
        self._scroll, self._pots = Scroll(), Scroll()
        self._faults: dict[int, str] = {}  # of the amounts that can't be read, by hand
        self._names = [FieldText(hand.name, _NAME_LIMIT) for hand in tool.entered.hands]
        self._amounts = {i: _amount(hand.put_in) for i, hand in enumerate(tool.entered.hands)}
        self._amounts[_POT] = _amount(tool.entered.dead_chips or None)
        # With room for three more, and fixed, so that "Add a player" stays under the pointer.
        self._height = min(560, (len(self._names) + 3) * _ROW + 96)
        self._names[hand].select()
        self.controls.start_typing(("name", hand))

    def _name(self, hand: int, text: str) -> None:
        self.tool.entered.hands[hand].name = text
        self.tool.relabelled()

    def _put_in(self, hand: int, text: str) -> None:
        self._faults.pop(hand, None)
        chips = None
        try:
            chips = read_amount(text) if text.strip() else None
            if chips and chips > MAX_CHIPS:
                chips = None
                raise WidowError(f"The most that can be entered is {MAX_CHIPS:,}.")
        except WidowError as error:
            self._faults[hand] = str(error)
        if hand == _POT:
            self.tool.entered.dead_chips = chips or 0
        else:
            self.tool.entered.hands[hand].put_in = chips
        self.tool.relabelled()

    def _add(self) -> None:
        if self.tool.attempt(self.tool.entered.add_hand):
            self._amounts[len(self._names)] = _amount(None)
            self.controls.start_typing(("name", len(self._names)))
            self._names.append(FieldText(limit=_NAME_LIMIT))
            self._scroll.offset = len(self._names) * _ROW

    def _go_on(self, field: str, hand: int) -> None:
        """Enter moves down a column, and from the last name to the first amount."""
        last = hand + 1 == len(self._names)
        field, hand = ("chips", 0 if field == "name" else _POT) if last else (field, hand + 1)
        (self._names[hand] if field == "name" else self._amounts[hand]).select()
        self.controls.focus = field, hand
        if (control := self.controls.find((field, hand))) and control.within:
            control.within.reveal(control.box)

    def draw(self, ui: Frame) -> None:
        entered = self.tool.entered
        side, left = sheet(ui, 1120, self._height, "Names and chips").cut_right(400, 24)
        titles, left = left.cut_top(26, 4)
        foot, rows = left.cut_bottom(44, 12)
        heads = ("From the dealer’s left", "", "Put in", "Gets")
        for text, cell in zip(heads, _cells(titles._replace(w=ui.content_width(titles)).inset(5, 0)), strict=True):
            ui.text(text, cell, 16, theme.MUTED, "semibold", "right" if text == "Gets" else "left")
        with ui.scrolling(self._scroll, rows, len(entered.hands) * _ROW + 4) as content:
            for hand in range(len(entered.hands)):
                self._draw_player(ui, Box(content.x + 5, content.y + 5 + hand * _ROW, content.w - 10, _ROW - 8), hand)
        name, label, chips, _ = _cells(foot._replace(w=ui.content_width(foot)).inset(5, 2))
        add = self._add if len(entered.hands) < entered.rules.seats else None
        widgets.button(ui, name.cut_left(150)[0], "Add a player", add, key="ctrl+n")
        ui.text("Fees and carried over", label.union(name.cut_right(name.w - 158)[0]), 16, theme.MUTED, align="right")
        self._draw_amount(ui, chips, _POT)
        done, side = side.cut_bottom(52, 12)
        self._draw_pots(ui, side)
        widgets.button(ui, done, "Done", self.back, key="return", look="main")

    def _draw_player(self, ui: Frame, box: Box, hand: int) -> None:
        tool, player = self.tool, self.tool.entered.hands[hand]
        name, folded, chips, gets = _cells(box)
        change, submit = partial(self._name, hand), partial(self._go_on, "name", hand)
        text_field(
            ui,
            name,
            ("name", hand),
            self._names[hand],
            hint=f"Hand {hand + 1}",
            changed=change,
            submit=submit,
            cancel=self.back,
        )
        label = "Out" if tool.entered.rules.guts else "Folded"
        widgets.toggle(ui, folded.inset(0, 4), label, player.folded, partial(tool.fold, hand), id=("folded", hand))
        self._draw_amount(ui, chips, hand)
        if tool.said and tool.said.payout and not self._faults:
            won = tool.said.payout.gets[hand]
            total, net = gets.cut_top(24)
            ui.text(f"{won:,}", total, 19, theme.GOLD if won else theme.MUTED, "bold", "right")
            ui.text(signed(won - (player.put_in or 0)), net, 14, theme.MUTED, align="right")

    def _draw_amount(self, ui: Frame, box: Box, hand: int) -> None:
        submit = self.back if hand == _POT else partial(self._go_on, "chips", hand)
        change, wrong = partial(self._put_in, hand), hand in self._faults
        text_field(
            ui,
            box,
            ("chips", hand),
            self._amounts[hand],
            hint="0",
            changed=change,
            submit=submit,
            cancel=self.back,
            wrong=wrong,
        )

    def _draw_pots(self, ui: Frame, box: Box) -> None:
        said, room = self.tool.said, box.inset(16, 12)
        ui.panel(box, theme.INK)
        if fault := self.tool.refusal or next(iter(self._faults.values()), ""):
            ui.paragraph(fault, room, 17, theme.CORAL)
        elif said is None:
            widgets.working(ui, room, "Working it out")
        elif said.payout is None:
            advice = "Enter all that each player put in over the whole hand, antes too, and those who folded too."
            if not said.rulings and len(self.tool.entered.live) > 1:
                advice += f"\n\nThe chips are shared out once the hand is settled. For now: {said.headline}"
            ui.paragraph(advice, room, 17, theme.MUTED)
        else:
            heights = [ui.height_of(pot.text, ui.content_width(room), 17) + 42 for pot in said.payout.pots]
            with ui.scrolling(self._pots, room, sum(heights)) as content:
                rest = content
                for pot, height in zip(said.payout.pots, heights, strict=True):
                    cell, rest = rest.cut_top(height)
                    title, words = cell.cut_top(28)
                    ui.text(pot.title, title, 19, weight="bold")
                    ui.text("" if pot.chips is None else f"{pot.chips:,}", title, 19, theme.GOLD, "bold", "right")
                    ui.paragraph(pot.text, words, 17)


def _amount(chips: int | None) -> FieldText:
    return FieldText("" if chips is None else str(chips), 21)


def _cells(row: Box) -> tuple[Box, Box, Box, Box]:
    """For the name, whether folded, the chips put in and those won."""
    gets, row = row.cut_right(130, 14)
    chips, row = row.cut_right(130, 22)
    folded, name = row.cut_right(122, 18)
    return name, folded, chips, gets
