"""The workshop's scene: the pages of controls, the preview beside them, and the buttons above."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from game.errors import WidowError
from game.rules.model import Rules
from game.ui.app import App
from game.ui.art.card_view import draw_sign
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do, Scroll
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText
from game.ui.scenes.workshop import dealing, naming, pot
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.filing import Filing
from game.ui.scenes.workshop.form import Action, Form, draw_fault, fault_height
from game.ui.scenes.workshop.preview import Preview
from game.ui.scenes.workshop.strip import StripPage
from game.ui.scenes.workshop.table import TablePage
from game.workshop import library
from game.workshop.draft import Draft

# Each page, and the keys that its controls set.
PAGES = {
    "Name": ("name", "like", "pitch", "about", "tip", "rulings", "aliases"),
    "Deal": ("hole", "face_up", "seats", "deck", "running_deck", "forced", "opens", "open_with", "posts"),
    "Table": ("table", "lines", "line_names", "figure", "labels", "slides", "use_hole"),
    "Steps": ("play",),
    "Wilds": ("wild",),
    "Effects": ("on_turn", "on_up"),
    "Pot": ("pot", "royal_on_top"),
    "Variations": ("variations",),
}
_OF_THE_FILE = ("Name", "Variations")  # a variation has no pages of these
_WIDEST = 1560


class WorkshopScene(Scene[App]):
    def __init__(self, app: App, draft: Draft | None = None, saved: Callable[[str], object] | None = None) -> None:
        """With no draft it is a new game, and any draft that was left unsaved is offered."""
        super().__init__(app)
        self._saved, self._left = saved, None if draft else library.latest()
        self._begin(draft or library.new())
        if draft and draft.changed and draft.can_undo:
            app.notices.flash("Your unsaved changes are back. Undo goes to the saved game.")

    def _begin(self, draft: Draft) -> None:
        self.bench = Bench(self.app, draft)
        self.filing, self.preview = Filing(self.bench, self.take_up, self._saved), Preview(self.bench)
        self.table, self.strip = TablePage(self.bench), StripPage(self.bench)
        self._fields: dict[Hashable, FieldText] = {}
        self._scroll, self._height = Scroll(), 0.0
        self._fault_seen: object = None
        self.page = "Name"
        self.controls.start_typing(None if draft.file else "name")
        self.bench.keep()
        if draft.design.trouble:
            self._to_fault()

    def take_up(self, draft: Draft) -> None:
        self.preview.close()
        self._begin(draft)

    def update(self, seconds: float) -> bool:
        self.preview.update(seconds)
        if not (left := self._left):
            return False
        self._left, name = None, left.design.name or "a game"
        text = f"You were working on {name}, and have not saved it. If you start a new game, it is still kept."
        replies = [
            Reply("Discard it", partial(self._discard, left), "delete"),
            Reply("New game", key="n"),
            Reply("Carry on", partial(self.take_up, left)),
        ]
        self.app.push(Dialog(self.app, "Carry on?", text, replies))
        return True

    def _discard(self, draft: Draft) -> None:
        draft.discarded = True
        Bench(self.app, draft).keep()
        self.app.notices.flash("It is under “Drafts and deleted games”, should you want it back.")

    def back(self) -> None:
        if self.bench.variation:
            self.turn_to("Variations")
            return
        if self.bench.draft.changed and not self.bench.draft.discarded:
            self.app.notices.flash("Your draft is kept. The workshop will offer it again.")
        self.app.pop()

    def closed(self) -> None:
        self.preview.close()

    def turn_to(self, page: str) -> None:
        self.page, self._scroll.offset = page, 0
        if page in _OF_THE_FILE:
            self.bench.variation = ""

    def _turn_by_key(self, page: str) -> None:
        self.turn_to(page)
        self.controls.send_focus(("page", page))

    def _change_rules(self, variation: str) -> None:
        self.turn_to("Deal")
        self.bench.variation = variation

    def _rename(self) -> None:
        self.turn_to("Name")
        self._fields.clear()
        self.controls.start_typing("name")

    @property
    def _page_at_fault(self) -> str | None:
        key = trouble.key.partition(".")[0] if (trouble := self.bench.design.trouble) else ""
        return next((page for page, keys in PAGES.items() if key in keys), None)

    def _to_fault(self) -> None:
        if (trouble := self.bench.design.trouble) and (page := self._page_at_fault):
            self.bench.variation, self._fault_seen = trouble.variation, None
            self.turn_to(page)
            if trouble.key == "play" and trouble.item is not None:
                self.strip.select(trouble.item)
            if trouble.key.startswith("line"):
                self.table.felt.tool, self.table.felt.line = "lines", trouble.item or 0

    def _if_sound(self, do: Do) -> Do:
        def show_fault() -> None:
            self._to_fault()
            self.app.notices.flash("Mend this first.")

        return show_fault if self.bench.design.trouble else do

    def _step(self, step: Do) -> None:
        step()
        self._fields.clear()
        self.bench.keep()

    def draw(self, ui: Frame) -> None:
        ui.clear()
        window = ui.window.centered(min(ui.window.w, _WIDEST), ui.window.h).inset(24, 0)
        top, body = window.cut_bottom(20)[1].cut_top(widgets.HEADER + 4)
        right, left = body.cut_right(body.w * 0.345, 14)
        self.notices_over = right.inset(18, 60)
        ui.panel(left, theme.PANEL, 14)
        tabs, room = left.inset(18, 0).cut_top(52, 10)
        self._tabs(ui, tabs)
        room = room.cut_bottom(10)[1]
        if self.bench.variation:
            banner, room = room.cut_top(40, 10)
            self._banner(ui, banner)
        foot, above = room.cut_bottom(36, 6)
        self._page(ui, room if self.page == "Variations" else above)
        if self.page != "Variations":
            after = self._neighbor(1)
            widgets.button(ui, foot.cut_right(180)[0], f"Next: {after}  ›", partial(self.turn_to, after), id="next")
        self.preview.draw(ui, right)
        self._top(ui, top.inset(0, 15))
        if self.filing.seating:
            ui.controls.clear()
            ui.key("escape", lambda: None)

    def _top(self, ui: Frame, box: Box) -> None:
        draft, filing = self.bench.draft, self.filing
        leave, room = box.cut_left(92, 20)
        widgets.button(ui, leave, "‹  Back", self.back, key="escape", id="back")
        play, room = room.cut_right(130, 8)
        buttons: list[tuple[str, str, Do | None, float]] = [
            ("Undo", "ctrl+z", partial(self._step, draft.undo) if draft.can_undo else None, 6),
            ("Redo", "ctrl+y", partial(self._step, draft.redo) if draft.can_redo else None, 22),
            ("Share and more…", "m", partial(filing.menu, self._rename), 6),
            (
                "Saved" if filing.is_saved else "Save",
                "ctrl+s",
                None if filing.is_saved else self._if_sound(filing.save),
                6,
            ),
            ("Lesson", "l,ctrl+l", self._if_sound(filing.lesson), 0),
        ]
        widths = [max(78, ui.measure(label, 17, "semibold") + 26) for label, *_ in buttons]
        row, title = room.cut_right(sum(widths) + sum(gap for *_, gap in buttons), 16)
        for (label, key, do, gap), width in zip(buttons, widths, strict=True):
            cell, row = row.cut_left(width, gap)
            widgets.button(ui, cell, label, do, key=key)
        if filing.seating:
            widgets.working(ui, play)
        else:
            widgets.button(
                ui, play, "Play", self._if_sound(filing.play), key="p,ctrl+p", look="main", size=20, id="play"
            )
        rest = title.cut_left(ui.text(self.bench.design.name or "Your game", title, 27, weight="bold"), 14)[1]
        if ui.measure("Workshop", 17) < rest.w:
            ui.text("Workshop", rest.moved(0, 3), 17, theme.MUTED)
        ui.key("ctrl+c", filing.copy, "Copy the game as text")
        ui.key("ctrl+v", filing.paste, "Paste a game")

    def _tabs(self, ui: Frame, box: Box) -> None:
        widths = [ui.measure(page, 18, "semibold") for page in PAGES]
        spare = (box.w - sum(widths)) / len(PAGES)
        ui.panel(box.cut_bottom(1.5)[0], theme.EDGE, 0)
        for digit, (page, width) in enumerate(zip(PAGES, widths, strict=True), 1):
            cell, box = box.cut_left(width + spare)
            turn, chosen = partial(self.turn_to, page), page == self.page
            touch = ui.area(("page", page), cell.inset(5, 10), turn, 8, focused=turn)
            ui.controls.items[-1].tab_stop = chosen
            ink = theme.TEXT if chosen or touch.hovered else theme.MUTED
            ui.text(page, cell.moved(0, 1), 18, ink, "semibold", "center")
            if chosen:
                ui.panel(cell.cut_bottom(3.5)[0].inset(8, 0), theme.CYAN, 2)
            if page == self._page_at_fault:
                draw_sign(ui, Box.around((cell.cx + width / 2 + 9, cell.cy - 8), 15, 15), right=False)
            ui.key(str(digit), partial(self._turn_by_key, page), "Go to a page")
        for key, way in (("ctrl+page up", -1), ("ctrl+page down", 1)):
            ui.key(key, partial(self._turn_by_key, self._neighbor(way)))

    def _neighbor(self, way: int) -> str:
        pages = [page for page in PAGES if not (self.bench.variation and page in _OF_THE_FILE)]
        return pages[(pages.index(self.page) + way) % len(pages)]

    def _banner(self, ui: Frame, box: Box) -> None:
        ui.panel(box, theme.RAISED, 10)
        done, words = box.inset(4).cut_right(90, 8)
        name = self.bench.design.variation_name(self.bench.variation)
        ui.text(f"You are changing only the variation “{name}”", words.inset(10, 0), 17, theme.CYAN, "semibold")
        widgets.button(ui, done, "Done", self.back, look="main", size=16, id="done")

    def _page(self, ui: Frame, box: Box) -> None:
        """A fault whose control is on another page is shown at the foot of this one."""
        trouble, page = self.bench.design.trouble, self._page_at_fault
        here = trouble and page == self.page and (page in _OF_THE_FILE or trouble.variation == self.bench.variation)
        foot, box = box.cut_bottom(fault_height(ui, self.bench, box.w + 12), 8) if trouble and not here else (None, box)
        pages: dict[str, Callable[[Form], None]] = {
            "Name": naming.name_page,
            "Deal": dealing.deal_page,
            "Table": self.table.draw,
            "Steps": self.strip.draw,
            "Wilds": dealing.wilds_page,
            "Effects": dealing.effects_page,
            "Pot": pot.pot_page,
            "Variations": partial(naming.variations_page, change_rules=self._change_rules),
        }
        with ui.scrolling(self._scroll, Box(box.x - 8, box.y - 4, box.w + 24, box.h + 4), self._height) as content:
            form = Form(ui, Box(box.x, content.y + 6, box.w - 4, 0), self.bench, self._fields)
            pages[self.page](form)
            with form.blamed(*PAGES[self.page]):  # where its own control is not on show
                pass
        if form.height + 6 != self._height:
            self._height = form.height + 6
            ui.again()
        elif form.fault and trouble != self._fault_seen:
            self._fault_seen = trouble
            self._scroll.reveal(form.fault)
            ui.again()
        if foot and trouble:
            name = self.bench.design.variation_name(trouble.variation) if trouble.variation else ""
            show = [Action("show fault", f"Show me, in {name or page}", self._to_fault)] if page else []
            draw_fault(ui, foot.inset(-6, 0), self.bench, *show)


def open_workshop(app: App, game: Rules | Path | None, saved: Callable[[str], object] | None) -> WorkshopScene:
    """A file that is not even TOML is named, and a new game is opened in its place."""
    draft = None
    try:
        if isinstance(game, Rules):
            draft = library.opened(file) if (file := library.file_of(game)) else library.version_of(game)
        elif game:
            draft = library.opened(game)
    except WidowError as error:
        app.notices.say(str(error))
    return WorkshopScene(app, draft, saved)


def open_dropped(app: App, path: Path) -> None:
    try:
        draft = library.dropped(path)
    except WidowError as error:
        app.notices.say(str(error))
        return
    if isinstance(top := app.scenes[-1], WorkshopScene):
        top.take_up(draft)
    else:
        app.push(WorkshopScene(app, draft))
    app.notices.flash(f"Here is {path.name}." + " Save it to keep it among your games." * (not draft.file))
