"""The lobby's search field and filters, and the games that they let through."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.errors import WidowError
from game.rules.format.build import with_needs
from game.rules.format.ids import slug
from game.rules.format.loader import Catalog, vary
from game.rules.model import Rules
from game.ui.kit import widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.text_field import FieldText, text_field

_FILTERS = {
    "all": "All",
    "shared": "Shared",
    "stud": "Stud",
    "draw": "Draw",
    "guts": "Guts",
    "wild": "Wild",
    "low": "High-low",
    "own": "Mine",
}


def _offers_low(rules: Rules) -> bool:
    for variation in rules.variations:
        with suppress(WidowError):
            if vary(rules, with_needs(rules, variation.id)).high_low:
                return True
    return rules.high_low


def _matching(catalog: Catalog, kind: str, search: str) -> list[Rules]:
    tests: dict[str, Callable[[Rules], bool]] = {
        "all": lambda _: True,
        "wild": lambda rules: bool(rules.wilds),
        "low": _offers_low,
        "own": lambda rules: rules in catalog.own,
    }
    games = list(filter(tests.get(kind, lambda rules: rules.family == kind), catalog.games))
    if not search:
        return games
    wanted = slug(search).split("-")

    def nearness(rules: Rules) -> int:
        """From 0, where a name is the very words, to 3, where the game doesn't match."""
        names = [rules.id, slug(rules.name), *rules.aliases, *(name for v in rules.variations for name in v.aliases)]
        if slug(search) in names:
            return 0
        if all(word in " ".join(names) for word in wanted):
            return 1
        about = [*names, rules.family, rules.forced, rules.pitch, rules.about, *(v.name for v in rules.variations)]
        text = slug(" ".join(about))
        return 2 if all(word in text for word in wanted) else 3

    return sorted((rules for rules in games if nearness(rules) < 3), key=nearness)


class Finder:
    def __init__(self, catalog: Callable[[], Catalog], changed: Do, jumped: Do) -> None:
        """`jumped` follows `changed` when a key has chosen the filter."""
        self._catalog, self._changed, self._jumped = catalog, changed, jumped
        self.search, self.kind = FieldText(limit=40), "all"
        self.matches: list[Rules] = []

    @property
    def narrowed(self) -> bool:
        return bool(self.search.text) or self.kind != "all"

    @property
    def no_match(self) -> str:
        """What to say when the search finds nothing."""
        if self.kind == "all":
            return f"No game matches “{self.search.text}”."
        return f"No game under {_FILTERS[self.kind]} matches “{self.search.text}”. Try All."

    def refresh(self) -> None:
        self.matches = _matching(self._catalog(), self.kind, self.search.text)

    def clear(self) -> None:
        self.search.set("")
        self.kind = "all"
        self.refresh()

    def narrow(self, kind: str) -> None:
        self.kind = kind
        self.refresh()
        self._changed()

    def _jump(self, kind: str) -> None:
        self.narrow(kind)
        self._jumped()

    def draw(self, ui: Frame, box: Box, submit: Do) -> None:
        def to_search() -> None:
            self.search.select()
            ui.controls.start_typing("search")

        field, filters = box.cut_left(200, 14)
        text_field(
            ui,
            field,
            "search",
            self.search,
            hint="Search games",
            changed=lambda _: self.narrow(self.kind),
            submit=submit,
        )
        widgets.tabs(ui, filters.inset(0, 4), _FILTERS, self.kind, self.narrow)
        for digit, kind in enumerate(_FILTERS, 1):
            ui.key(str(digit), partial(self._jump, kind), "Show one kind of game")
        ui.key("/,ctrl+f", to_search, "Search")
