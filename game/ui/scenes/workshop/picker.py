"""Sheets that lie over the workshop: a list to pick from, and the deck to pick cards from."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from game.cards.card import DECK, Card, rank_of, suit_of
from game.ui.app import App
from game.ui.art.card_view import draw_card, draw_sign
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.listing import Listing
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field

_ROW = 44
_IN_SIGHT = 10


class Entry(NamedTuple):
    name: str
    note: str
    do: Do


class Picker(Scene[App]):
    """A long list can be searched."""

    overlay = True

    def __init__(self, app: App, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._title, self._entries, self._search = title, entries, FieldText(limit=40)
        self._list, self._long = Listing("entries", _ROW, self._choose, ground=theme.INK), len(entries) > _IN_SIGHT
        self.controls.focus = "search" if self._long else "entries"
        self._list.marked = True  # so that it shows what Enter would choose

    @property
    def _matches(self) -> list[Entry]:
        wanted = self._search.text.strip().casefold()
        found = [each for each in self._entries if wanted in f"{each.name} {each.note}".casefold()]
        return sorted(found, key=lambda each: wanted not in each.name.casefold())

    def _choose(self, index: int) -> None:
        if found := self._matches[index:]:
            self.app.pop()
            found[0].do()

    def draw(self, ui: Frame) -> None:
        height = min(_IN_SIGHT, len(self._entries)) * _ROW + 10 + 46 * self._long
        close, body = sheet(ui, 720, height + 50, self._title).cut_bottom(40, 10)
        if self._long:
            search, body = body.cut_top(38, 8)
            rewind, first = (lambda _: self._list.rewind()), partial(self._choose, 0)
            text_field(
                ui, search, "search", self._search, hint="Search", changed=rewind, submit=first, cancel=self.back
            )
        matches = self._matches
        for index, row in self._list.rows(ui, body._replace(w=body.w + 14), len(matches)):
            name, note = row.inset(14, 0).cut_left(270, 12)
            ui.text(matches[index].name, name, 18, weight="semibold")
            ui.text(matches[index].note, note, 16, theme.MUTED)
        widgets.button(ui, close.cut_right(140)[0], "Close", self.back, key="escape")


class CardPicker(Scene[App]):
    overlay = True

    def __init__(
        self, app: App, title: str, chosen: Collection[Card], most: int, change: Callable[[list[Card]], object]
    ) -> None:
        """With a `most` of one, a card is picked and the sheet closes."""
        super().__init__(app)
        self._title, self._chosen, self._most, self._change = title, set(chosen), most, change

    def _toggle(self, card: Card) -> None:
        if self._most == 1:
            self.app.pop()
            self._change([card])
        elif len(self._chosen ^ {card}) <= self._most:
            self._chosen ^= {card}
            self._change(sorted(self._chosen))
        else:
            self.app.notices.flash(f"At most {self._most} cards can be named.")

    def draw(self, ui: Frame) -> None:
        close, body = sheet(ui, 13 * 62 - 8, 4 * 86 + 52, self._title).cut_bottom(40, 12)
        for card in sorted(DECK, key=suit_of):
            box, on = Box(body.x + rank_of(card) * 62, body.y + suit_of(card) * 86, 54, 75.6), card in self._chosen
            hovered = ui.area(("card", card), box, partial(self._toggle, card), 6).hovered
            ui.controls.items[-1].tab_stop = card == min(DECK)
            draw_card(ui, card, box, ring=theme.GOLD if on else None, dim=bool(self._chosen) and not (on or hovered))
            if on:
                draw_sign(ui, Box.around((box.right - 4, box.y + 4), 22, 22), right=True, color=theme.GOLD)
        widgets.button(ui, close.cut_right(140)[0], "Done", self.back, key="escape", look="main")
