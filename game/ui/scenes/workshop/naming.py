"""The pages of words: the game's name and where it starts from, and its variations."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

from game.rules.format.build import split
from game.rules.format.ids import slug
from game.rules.format.loader import catalog, lasting_id, load, plain_id
from game.rules.format.schema import PlayKeys
from game.rules.model import Rules
from game.text.words import capital, listed
from game.ui.art.emblem import draw_emblem
from game.ui.kit import theme
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.form import Action, Form
from game.ui.scenes.workshop.picker import Entry, Picker
from game.workshop import library, variations
from game.workshop.design import Design
from game.workshop.keys import typed

_STARTERS = {
    "texas-holdem": "Hold’em",
    "church": "Iron Cross",
    "builtin:seven-card-stud": "Stud",
    "builtin:five-card-draw": "Draw",
    "builtin:guts": "Guts",
}
_CHANGES = {
    "the deal": ("seats", "hole", "face_up", "deck", "running_deck"),
    "the betting": ("forced", "opens", "open_with", "posts"),
    "the table": ("table", "lines", "line_names", "figure", "labels", "slides", "use_hole"),
    "the steps": ("play",),
    "the wilds": ("wild",),
    "the effects": ("on_turn", "on_up"),
    "the pot": ("pot", "royal_on_top"),
}
_starter = cache(load)


@cache
def _starter_play(game: str) -> PlayKeys:
    return typed(library.play_of(_starter(game)), PlayKeys)


def _writer(bench: Bench, key: str, variation: str = "") -> Callable[[Any], None]:
    def write(value: Any) -> None:
        value = value.strip() if isinstance(value, str) else value
        bench.attempt(lambda: bench.design.with_keys(variation, **{key: value}), (key, variation))

    return write


def _start_from(bench: Bench, rules: Rules) -> None:
    about = {key: value for key, value in split(bench.design.keys)[1].items() if key != "like"}
    bench.become(replace(bench.design, keys=about | library.play_of(rules)))


def _games(bench: Bench, do: Callable[[Rules], object]) -> list[Entry]:
    games = [each for each in catalog().games if not bench.draft.file or each.id != slug(bench.draft.file.stem)]
    known = [listed(each.replace("-", " ").title() for each in rules.aliases[:2]) for rules in games]
    return [
        Entry(rules.name, f"{rules.pitch} ({other})" if other else rules.pitch, partial(do, rules))
        for rules, other in zip(games, known, strict=True)
    ]


def _pick_start(bench: Bench) -> None:
    bench.app.push(Picker(bench.app, "Start from a game", _games(bench, partial(_start_from, bench))))


def _pick_like(bench: Bench) -> None:
    def follow(like: str) -> None:
        bench.attempt(lambda: bench.design.with_like(like))

    entries = [Entry("No other game", "It stands alone", partial(follow, ""))]
    entries += _games(bench, lambda rules: follow(lasting_id(rules)))
    bench.app.push(Picker(bench.app, "Which game is it a twist on?", entries))


def _like_name(design: Design) -> str:
    return plain_id(design.about.like).replace("-", " ").replace("+", ", ").title() or "No other game"


def name_page(form: Form) -> None:
    ui, bench, about = form.ui, form.bench, form.bench.design.about
    form.heading("What do you call it?")
    with form.blamed("name"):
        form.field(form.take(42), "name", bench.design.name, 40, _writer(bench, "name"), "Its name")
    form.heading("Start from", "the game that yours is closest to")
    cells = form.take(112).columns(len(_STARTERS) + 1, 8)
    for (game, name), cell in zip([*_STARTERS.items(), ("", "Any game…")], cells, strict=True):
        do = partial(_start_from, bench, _starter(game)) if game else partial(_pick_start, bench)
        hovered = ui.area(("start", game), cell, do, 10).hovered
        chosen = bool(game) and _starter_play(game) == bench.design.play()
        ui.panel(cell, theme.TEXT if chosen else theme.EDGE if hovered else theme.RAISED, 10)
        label, art = cell.inset(4).cut_bottom(28)
        ui.panel(art, theme.FELTS[ui.settings.felt] if game else theme.INK, 7)
        ui.text(name, label, 16, theme.INK if chosen else theme.TEXT, "semibold", "center")
        if game:
            draw_emblem(ui, _starter(game), art, tags=False)
        else:
            ui.text("…", art.moved(0, -8), 40, theme.MUTED, "bold", "center")
    form.heading("In your own words", "if you like; Widow writes the rules itself")
    with form.blamed("pitch", "about", "tip", "rulings", "aliases"):
        form.text("pitch", "A line for the lobby", about.pitch, 120, _writer(bench, "pitch"), "Friday night’s favorite")
        form.text("about", "A description", about.about, 600, _writer(bench, "about"), "For the rules page")
        form.text("tip", "A tip", about.tip, 600, _writer(bench, "tip"), "How to play it well")
        form.texts("ruling", "Rulings", about.rulings, 600, _writer(bench, "rulings"), "How your house settles a point")
        form.texts("alias", "Other names", about.aliases, 40, _writer(bench, "aliases"), "Another name to find it by")
    with form.blamed("like"):
        form.buttons(Action("like", f"{_like_name(bench.design)}…", partial(_pick_like, bench)), label="A twist on")
        form.note("Its lesson then dwells on what differs, and changes to that game carry over.", beside=True)


def _rename(bench: Bench, index: int, name: str) -> None:
    ident = list(bench.design.variations)[index]
    saved = bool(bench.draft.file) and ident in (bench.draft.settled or {}).get("variations", ())
    bench.attempt(lambda: variations.named(bench.design, ident, name, keep_id=saved), ("variation", index))


def _add(form: Form) -> None:
    bench = form.bench
    bench.attempt(lambda: variations.added(bench.design))
    form.ui.controls.start_typing(("variation name", len(bench.design.variations) - 1))


def variations_page(form: Form, change_rules: Callable[[str], object]) -> None:
    bench, design = form.bench, form.bench.design
    form.heading("Variations", "switches in the lobby that change the game")
    form.note("Every game has the house rules already: a joker, deuces wild, declare, a six-four low and more.")
    with form.blamed("variations"):
        for i, (ident, keys) in enumerate(design.variations.items()):
            form.rule()
            rename, hint = partial(_rename, bench, i), design.variation_name(ident)
            form.text(("variation name", i), "Its name", keys.name, 40, rename, hint)
            form.text(("variation about", i), "What it does", keys.about, 600, _writer(bench, "about", ident))
            changed = [what for what, some in _CHANGES.items() if set(some) & set(design.changes(ident))]
            form.buttons(
                Action(("change", i), "Change its rules…", partial(change_rules, ident)),
                Action(("remove", i), "Remove it", partial(bench.become, variations.removed(design, ident))),
                label="Its rules",
            )
            form.note(capital(f"it changes {listed(changed) or 'nothing yet'}."), beside=True)
            if others := {slug(each): design.variation_name(each) for each in design.variations if each != ident}:
                for key, label, names in (
                    ("needs", "Only with", keys.needs),
                    ("excludes", "Never with", keys.excludes),
                ):
                    form.several((key, i), label, others, list(map(slug, names)), _writer(bench, key, ident))
            rulings = _writer(bench, "rulings", ident)
            form.texts(("variation ruling", i), "Rulings", keys.rulings, 600, rulings, "How your house settles a point")
        form.rule()
        more = partial(_add, form) if len(design.variations) < variations.MOST else None
        form.buttons(Action("add variation", "+  Add a variation", more))
