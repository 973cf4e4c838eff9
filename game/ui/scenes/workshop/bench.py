"""What every page of the workshop works on: the draft, the variation in hand, and the ways to change them."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from game.errors import WidowError
from game.rules.format.schema import PlayKeys
from game.rules.model import Rules
from game.store.disk import cause
from game.ui.app import App
from game.workshop.design import Change, Design
from game.workshop.draft import Draft
from game.workshop.mends import Mend, mends, most_seats


class Bench:
    def __init__(self, app: App, draft: Draft) -> None:
        self.app, self.draft = app, draft
        self._variation = ""
        self._mends: tuple[Design | None, list[Mend]] = None, []

    @property
    def design(self) -> Design:
        return self.draft.design

    @property
    def variation(self) -> str:
        """The one whose rules the pages show, or "" for the game's."""
        return self._variation if self._variation in self.design.variations else ""

    @variation.setter
    def variation(self, variation: str) -> None:
        self._variation = variation

    @property
    def play(self) -> PlayKeys:
        return self.design.play(self.variation)

    @property
    def rules(self) -> Rules | None:
        return self.design.rules(self.variation)

    @property
    def mends(self) -> list[Mend]:
        if self._mends[0] is not self.design:
            found = mends(self.design)
            if self.design.trouble and not found and (earlier := self.draft.last_sound()):
                found = [Mend("Go back to when it worked", earlier)]
            self._mends = self.design, found
        return self._mends[1]

    def attempt(self, make: Callable[[], Design], typing: object = None) -> None:
        """A change that the format has no room for is refused in a passing word."""
        try:
            self.draft.become(make(), typing)
        except WidowError as error:
            self.app.notices.flash(str(error))
        self.keep()

    def become(self, design: Design) -> None:
        self.attempt(lambda: design)

    def keep(self) -> None:
        try:
            self.draft.keep()
        except OSError as error:
            self.app.notices.report([f"Your draft can’t be kept on disk ({cause(error)}), so it ends when you quit."])

    def edit(self, change: Change, typing: object = None, *, table: bool = False) -> None:
        """With `table`, the change is to the table's cards, which the variations follow."""

        def make() -> Design:
            design, variation, play = self.design, self.variation, change(self.play)
            design = design.with_table_change(variation, change) if table else design.with_play(variation, play)
            return design if play.seats != self.play.seats else self._seated(design)

        self.attempt(make, typing)

    def _seated(self, design: Design) -> Design:
        """With fewer seats, where a change has left too few cards for them all."""
        trouble, variation = design.trouble, self.variation
        short = trouble and (trouble.key, trouble.variation) == ("seats", variation)
        if not short or not 0 < (seats := most_seats(design, variation)) < self.play.seats:
            return design
        self.app.notices.flash(f"The deck now has cards for {seats} players, so it seats {seats}.")
        return design.with_play(variation, structs.replace(design.play(variation), seats=seats))

    def set(self, typing: object = None, /, **values: Any) -> None:
        self.edit(lambda play: structs.replace(play, **values), typing)

    def setter(self, key: str) -> Callable[[Any], None]:
        """For a key of the play, or one inside it such as "wild.ranks"."""
        outer, _, inner = key.partition(".")

        def change(value: Any) -> None:
            self.set(**{outer: structs.replace(getattr(self.play, outer), **{inner: value}) if inner else value})

        return change
