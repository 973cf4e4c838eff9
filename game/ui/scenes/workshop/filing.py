"""What can be done with the game as a whole: save, play, share, duplicate, delete, and go back to an earlier one."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game import paths
from game.errors import WidowError
from game.evening.choices import TableChoices
from game.evening.saving import SavedTable
from game.rules.format.ids import slug
from game.rules.model import Rules
from game.store import history, learning, spots
from game.store.disk import cause
from game.text.words import listed
from game.ui.destinations import ToLesson, ToTable
from game.ui.kit import clipboard
from game.ui.kit.dialogs import Dialog, Reply
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.picker import Entry, Picker
from game.ui.table import desktop
from game.workshop import library
from game.workshop.draft import Draft


class Filing:
    def __init__(self, bench: Bench, take_up: Callable[[Draft], object], saved: Callable[[str], object] | None) -> None:
        """`take_up` puts another draft on the bench."""
        self._bench, self._app, self._take_up, self._saved = bench, bench.app, take_up, saved
        self.seating = False

    @property
    def is_saved(self) -> bool:
        return bool(self._bench.draft.file) and not self._bench.draft.changed

    def _in_use(self, game: str) -> bool:
        """Whether anything that is stored goes by this id."""
        database, settings = self._app.database, self._app.settings_file.latest()
        held = {each.partition("+")[0] for games in settings.lists.values() for each in games}
        held |= {each for each, chosen in TableChoices.read(settings.table).variations.items() if chosen}
        held |= {table.rules.game for table in SavedTable.summaries(database)}
        studied = learning.progress(database, game) != learning.Progress() or spots.keys(database, game)
        return game in held or bool(studied or history.count(database, history.Filter(game=game)))

    def save(self) -> Rules | None:
        """Gives the game as it is on the bench, if that worked."""
        draft = self._bench.draft
        try:
            if not self.is_saved or self._bench.design.trouble:
                self._app.notices.flash(library.save(draft, self._in_use))
        except WidowError as error:
            self._app.notices.flash(str(error))
            return None
        if self._saved and draft.file:
            self._saved(slug(draft.file.stem))
        return self._bench.rules

    def lesson(self) -> None:
        if rules := self.save():
            self._app.go(ToLesson(rules))

    def play(self) -> None:
        """At a table like the lobby's last."""
        if not (rules := self.save()):
            return
        choices = TableChoices.read(self._app.settings.table)
        choices.dealers_choice = False

        def start() -> SavedTable | WidowError:
            try:
                return SavedTable.trial(
                    self._app.database, replace(choices.plan([rules]), name=self._app.settings.name)
                )
            except WidowError as error:
                return error

        def sit(table: SavedTable | WidowError) -> None:
            self.seating = False
            self._app.go(ToTable(table)) if isinstance(table, SavedTable) else self._app.notices.say(str(table))

        self.seating = True
        self._app.work(start, sit, "opponents")

    def open(self, make: Callable[[], Draft], said: str = "") -> None:
        try:
            self._take_up(make())
        except WidowError as error:
            said = str(error)
        if said:
            self._app.notices.flash(said)

    def copy(self) -> None:
        done = clipboard.write(library.as_text(self._bench.draft))
        self._app.notices.flash(
            "Copied. Send it to a friend, to paste into their workshop." if done else "There is no clipboard here."
        )

    def paste(self) -> None:
        self.open(lambda: library.pasted(clipboard.read()), "Here is the game from the clipboard. Save it to keep it.")

    def _card(self) -> None:
        if rules := self._bench.rules:
            desktop.offer_card(self._app, rules)
        else:
            self._app.notices.flash("Mend the fault first.")

    def _folder(self) -> None:
        try:
            paths.games_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._app.notices.say(f"{paths.games_folder()} can’t be made ({cause(error)}).")
        else:
            desktop.show(self._app, paths.games_folder())

    def _delete(self) -> None:
        draft, name = self._bench.draft, self._bench.design.name or "The game"
        others, back = (
            library.followers(draft.file) if draft.file else [],
            self.save if draft.file else self._undelete,
        )
        try:
            library.delete(draft)
        except WidowError as error:
            self._app.notices.say(str(error))
            return
        broken = f" Without it, {listed(others)} can’t be played." * bool(others)
        text = f"{name} is gone.{broken} The workshop can still bring it back later."
        self._app.push(
            Dialog(self._app, "Deleted", text, [Reply("Put it back", back, "ctrl+z"), Reply("Done", self._app.pop)])
        )

    def _undelete(self) -> None:
        self._bench.draft.discarded = False
        self._bench.keep()

    def _drafts(self) -> None:
        entries = [
            Entry(
                str(each.keys.get("name") or "No name"),
                f"{'Deleted' if each.discarded else 'Not saved'}, {history.when(int(path.stat().st_mtime))}",
                partial(self.open, partial(library.resumed, path, each), "Save it to keep it among your games."),
            )
            for path, each in library.drafts().items()
            if path.stem != self._bench.draft.token
        ]
        if entries:
            self._app.push(Picker(self._app, "Drafts and deleted games", entries))
        else:
            self._app.notices.flash("You have no other drafts, and no deleted games.")

    def menu(self, rename: Callable[[], object]) -> None:
        duplicate = partial(library.duplicate, self._bench.draft)
        entries = [
            Entry("Rules card", "One page with the picture, to print", self._card),
            Entry("Copy as text", "To send to a friend", self.copy),
            Entry("Paste a game", "Or drop its file on this window", self.paste),
            Entry("Open the games folder", "Each game is a small text file", self._folder),
            Entry("Rename", "Its history stays with it", rename),
            Entry("Duplicate", "Go on with a copy", partial(self.open, duplicate, "This is the copy.")),
            Entry("Delete", "You can bring it back", self._delete),
            Entry("New game", "This one is kept, saved or not", partial(self.open, library.new)),
            Entry("Drafts and deleted games", "Go back to one", self._drafts),
        ]
        self._app.push(Picker(self._app, self._bench.design.name or "Your game", entries))
