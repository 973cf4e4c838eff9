"""The hands of PHH collections, as a list to choose one from."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate

from game.errors import Fault, WidowError
from game.hand.narrate import stakes_name
from game.store.phh.collection import Collection
from game.store.phh.imported import Imported
from game.store.record import Record
from game.text.figures import tallied
from game.text.hands import hand_name
from game.text.words import capital, listed
from game.ui.app import App
from game.ui.art.card_view import draw_row
from game.ui.destinations import StoredHands, ToReplay
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.listing import Listing
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.platform.worker import Task

_CARD = 46  # the height of a card in a row
_COLUMNS = {"Hand": 0.11, "Game": 0.28, "Table, or winner’s cards": 0.22, "Won by": 0.27, "Pot": 0.12}


class CollectionScene(Scene[App]):
    """A hand's number is its place among all the files' hands, from 0. Only those in sight are played."""

    def __init__(self, app: App, files: Sequence[Collection] = ()) -> None:
        """With no files, it waits for `fill`."""
        super().__init__(app)
        self._played = lru_cache(maxsize=200)(self._play)
        self._list = Listing("hands", 68, self._replay)
        self._search = FieldText(limit=60)
        self._searching: Task | None = None
        self.fill(files)

    def fill(self, files: Sequence[Collection]) -> None:
        self._files = files
        self._firsts = list(accumulate(map(len, files), initial=0))
        self.numbers: Sequence[int] = range(self._firsts[-1])  # of the hands listed
        self._to_list()

    def _place(self, number: int) -> tuple[Collection, int]:
        file = bisect_right(self._firsts, number) - 1
        return self._files[file], number - self._firsts[file]

    def _play(self, number: int) -> Imported | Fault:
        file, index = self._place(number)
        try:
            return file.hand(index)
        except Fault as fault:
            return fault

    def _replay(self, row: int) -> None:
        numbers = self.numbers

        def fetch(place: int) -> Record:
            self._list.show(place)
            file, index = self._place(numbers[place])
            return file.hand(index).record

        try:
            self.app.go(ToReplay(StoredHands(len(numbers), fetch), row))
        except WidowError as error:
            self.app.notices.say(str(error))

    def _find(self, text: str) -> None:
        if self._searching:
            self._searching.cancel()
        self._searching = self.app.work(partial(self._matching, text.strip().casefold()), self._found, lane="files")

    def _matching(self, wanted: str) -> Sequence[int]:
        """Hands with that very heading come first, then any that hold the text."""
        if not wanted:
            return range(self._firsts[-1])
        named: list[int] = []
        others: list[int] = []
        for file, first in zip(self._files, self._firsts, strict=False):
            for index in range(len(file)):
                if wanted in file.text(index).casefold():
                    (named if file.name(index).casefold() == wanted else others).append(first + index)
        return named + others

    def _found(self, numbers: Sequence[int]) -> None:
        self.numbers, self._searching = numbers, None
        self._list.rewind()

    def _to_list(self) -> None:
        self.controls.focus, self._list.marked = self._list.id, True

    def _to_search(self) -> None:
        self._search.select()
        self.controls.start_typing("find")

    def back(self) -> None:
        if self._search.text:
            self._search.set("")
            self._find("")
        else:
            super().back()

    def draw(self, ui: Frame) -> None:
        if not self._files:
            _, body = widgets.heading(ui, "Choose a hand", "", self.back)
            ui.text("Reading the collection…", body.centered(body.w, 40), 20, theme.MUTED, align="center")
            return
        count = "Searching…" if self._searching else tallied(len(self.numbers), "hand", "hands")
        room, body = widgets.heading(ui, "Choose a hand", count, self.back)
        field, hint = room.cut_right(300)[0], "Search by number or player"
        text_field(ui, field, "find", self._search, hint=hint, changed=self._find, submit=self._to_list)
        ui.key("/,ctrl+f", self._to_search, "Search")
        names, body = body.cut_top(24, 6)
        ui.text(listed(file.path.name for file in self._files[:20]), names.inset(14, 0), 16, theme.MUTED)
        if not self.numbers:
            ui.text("No hand holds that text.", body.centered(body.w, 40), 20, theme.MUTED, align="center")
            return
        for row, cells in self._list.table(ui, body, len(self.numbers), _COLUMNS):
            file, index = self._place(self.numbers[row])
            _draw_hand(ui, cells, file.name(index) or file.path.stem, self._played(self.numbers[row]))


def _draw_hand(ui: Frame, cells: list[Box], name: str, hand: Imported | Fault) -> None:
    heading, game, table, result, pot = cells
    ui.text(name, heading, 18, weight="semibold")
    if isinstance(hand, Fault):
        top, bottom = game.union(pot).inset(0, 9).rows(2)
        ui.text("Can’t be played", top, 17, theme.CORAL, "semibold")
        ui.text(capital(hand.cause), bottom, 15, theme.MUTED)
        return
    state, unknown = hand.state, hand.record.setup.unknown
    top, bottom = game.inset(0, 9).rows(2)
    ui.text(state.rules.title, top, 17, weight="semibold")
    stakes = stakes_name(state.stakes, hand.units)
    ui.text(f"{tallied(len(state.names), 'player', 'players')} · {stakes}", bottom, 15, theme.MUTED)
    winners = [seat for seat, chips in enumerate(hand.won) if chips]
    held = state.table if state.rules.table else state.holes[(winners or state.live)[0]]
    cards = [None if card in unknown else card for card in held]
    width = min(table.w - 6, len(cards) * (_CARD / 1.4 + 3) - 3)
    draw_row(ui, cards, Box(table.x, table.cy - _CARD / 2 + 2, width, _CARD), gap=3)
    top, bottom = result.inset(0, 9).rows(2)
    if not winners:
        ui.text("Nobody yet", top, 17, theme.MUTED, "semibold")
        ui.text("The file stops early", bottom, 15, theme.MUTED)
    else:
        made = state.shown[winners[0]].hand_for() if len(winners) == 1 and winners[0] in state.shown else None
        how = capital(hand_name(made)) if made else "A shared pot" if winners[1:] else "No hand shown"
        ui.text(listed(state.names[seat] for seat in winners), top, 17, theme.GOLD, "semibold")
        ui.text(how, bottom, 15, theme.MUTED)
    ui.text(hand.units(state.pot + state.paid_out), pot, 19, weight="bold", align="right")
