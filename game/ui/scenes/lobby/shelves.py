"""Which tiles the lobby shows, and on which shelves."""

from collections.abc import Collection, Sequence

from game.evening.choices import TableChoices
from game.evening.lists import distinct_name
from game.rules.format.loader import Catalog
from game.rules.model import Rules
from game.ui.art.emblem import draw_emblem
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.lobby import blurbs, tile_art
from game.ui.scenes.lobby.finder import Finder
from game.ui.scenes.lobby.gallery import Shelf, Tile
from game.ui.scenes.lobby.lead import NEW_GAME

_FAMILIES = {
    "shared": ("Shared cards", "Your own cards play with those on the table"),
    "stud": ("Stud", "Some of everyone’s cards are face up"),
    "draw": ("Draw", "Every card is hidden, and you may change yours"),
    "guts": ("Guts", "In or out, and whoever loses matches the pot"),
}


def by_family(catalog: Catalog, games: Sequence[Rules]) -> list[tuple[str, str, list[Rules]]]:
    """Each family's name, what it is, and those of these games that are in it. The player's own come last."""
    own = {rules.id for rules in catalog.own}
    families = [
        (*words, [rules for rules in games if rules.family == family and rules.id not in own])
        for family, words in _FAMILIES.items()
    ]
    return [*families, ("My games", "From your games folder", [rules for rules in games if rules.id in own])]


def game_shelves(catalog: Catalog, finder: Finder, choices: TableChoices, learned: Collection[str]) -> list[Shelf]:
    """A game's tile goes by its id, which holds no space, and a broken file's by its path."""

    def tile(rules: Rules) -> Tile:
        def art(ui: Frame, box: Box) -> None:
            draw_emblem(ui, choices.varied(rules), box)

        return Tile(rules.id, distinct_name(rules), rules.pitch, art, "Learned" * (rules.id in learned))

    if finder.search.text:
        return [Shelf(list(map(tile, finder.matches)))]
    *families, own = (
        Shelf(list(map(tile, games)), title, note) for title, note, games in by_family(catalog, finder.matches)
    )
    if finder.kind not in ("all", "own"):
        return [*families, own]
    broken = [
        Tile(problem.file, problem.file.name, "This file can’t work", tile_art.fault(blurbs.fault(problem)))
        for problem in catalog.problems
    ]
    own = own._replace(tiles=[*broken, *own.tiles])
    return [Shelf([NEW_GAME], short=True), own] if finder.kind == "own" else [*families, own]
