"""Exporting the history: where to, and how far it has got."""

from functools import partial

from game import paths
from game.errors import WidowError
from game.store import export, history
from game.ui.app import App
from game.ui.kit import theme, widgets
from game.ui.kit.dialogs import sheet
from game.ui.kit.frame import Frame
from game.ui.kit.scene import Scene
from game.ui.kit.text_field import FieldText, text_field
from game.ui.table import desktop

_ABOUT = "Every hand is written as text. The card-room games are also written as PHH, which other programs read."


class ExportScene(Scene[App]):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._folder = FieldText(limit=1000)
        self._folder.set(str(paths.export_folder()))
        self._total = history.count(app.database)
        self._written = 0
        self._busy = self._left = False
        self._result: export.Exported | WidowError | None = None

    def closed(self) -> None:
        self._left = True

    def _start(self) -> None:
        if not self._busy and self._folder.text.strip():
            self._busy, self._written, self._result = True, 0, None
            self.app.work(self._export, self._done, lane="export")

    def _export(self) -> export.Exported | WidowError:
        try:
            # A window has no working folder that the player would know of.
            folder = paths.export_folder().parent / export.folder_named(self._folder.text)
            return export.export(self.app.database, folder, self._go_on)
        except WidowError as error:
            return error

    def _go_on(self) -> bool:
        self._written += 1
        return not self._left

    def _done(self, result: export.Exported | WidowError) -> None:
        self._busy, self._result = False, result

    def draw(self, ui: Frame) -> None:
        buttons, body = sheet(ui, 680, 250, "Export the history").cut_bottom(44, 14)
        main, rest = buttons.cut_right(170, 12)
        if isinstance(self._result, export.Exported):
            ui.paragraph(self._result.sentence, body)
            look_in = partial(desktop.show, self.app, self._result.folder)
            widgets.button(ui, rest.cut_right(190)[0], "Open the folder", look_in, key="o")
            widgets.button(ui, main, "Done", self.back, key="return", look="main")
        elif self._busy:
            words, bar = body.centered(body.w, 70).rows(2)
            ui.text(f"{self._written:,} of {self._total:,} hands written", words)
            widgets.meter(ui, bar.centered(bar.w, 10), self._written / max(1, self._total))
            widgets.button(ui, main, "Stop", self.back, id="stop")
            ui.again(0.1)
        else:
            about, body = body.cut_top(58, 4)
            ui.paragraph(_ABOUT, about)
            label, body = body.cut_top(26, 2)
            ui.text("Folder", label, 16, theme.MUTED)
            field, body = body.cut_top(40, 8)
            wrong = self._result is not None
            text_field(ui, field, "folder", self._folder, submit=self._start, cancel=self.back, wrong=wrong)
            ui.paragraph(str(self._result or ""), body, 16, theme.CORAL)
            widgets.button(ui, rest.cut_right(170)[0], "Cancel", self.back, id="cancel")
            widgets.button(
                ui, main, "Export", self._start if self._folder.text.strip() else None, key="return", look="main"
            )
