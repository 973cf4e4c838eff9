"""The page for who wins the pot."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.cards import kinds
from game.cards.card import RANKS, read, write
from game.cards.ranking import Ranking, RankingId
from game.errors import WidowError
from game.learn.rulebook import wording
from game.rules.format import pot
from game.rules.format.schema import PartKeys, PlayKeys
from game.rules.steps import Declare
from game.text.cards import plural, rank_name, suit_name
from game.text.words import capital
from game.ui.art.card_view import draw_row
from game.ui.kit import theme
from game.ui.scenes.workshop.bench import Bench
from game.ui.scenes.workshop.form import Action, Form
from game.ui.scenes.workshop.picker import CardPicker
from game.workshop import shape, steps
from game.workshop.keys import plain, typed

_HIGHS: dict[RankingId, str] = {
    "high": "Ordinary poker",
    "short-deck": "Short deck",
    "three-card": "Three cards",
    "two-card": "Two cards",
}
_LOWS: dict[RankingId, str] = {
    "ace-to-five": "Ace to five",
    "six-four": "Six-four",
    "deuce-to-seven": "Deuce to seven",
    "badugi": "Badugi",
}
_HIGH, _LOW = PartKeys(ranking="high"), PartKeys(ranking="ace-to-five")
_KINDS = {
    "The best hand": [_HIGH],
    "The lowest hand": [_LOW],
    "High and low split it": [_HIGH, _LOW],
    "Half to a hidden card": [_HIGH, PartKeys(hidden="highest spade")],
    "Two contests": [_HIGH, PartKeys(ranking="three-card")],
}
_EXAMPLES = (["As Ah Ad"], ["4c 3d 2s"], ["Ks Kh", "3d 2s"], ["Kh Kd", "As"], ["Ks Kh", "Qh Jh"])  # for each kind


def _least_hands(ranking: Ranking) -> dict[str, str]:
    """As a file writes each, and in words."""
    if ranking.is_low:
        tops = sorted(range(len(RANKS)), key=ranking.place)[ranking.size - 1 :]
        tops.sort(key=lambda top: RANKS[top] != "8")  # the usual one is a step away
        return {RANKS[top]: f"{capital(rank_name(top))} or better" for top in tops}
    pairs = {plural(rank): f"A pair of {plural(rank)}" for rank in (*range(9, 13), *range(1, 9))}
    highs = {f"{rank_name(rank)} high": f"{capital(rank_name(rank))} high" for rank in range(5, 13)}
    better = {kinds.CATEGORIES[kind]: capital(kinds.CATEGORIES[kind]) for kind in ranking.kinds[1:]}
    return pairs | better | highs


def least_hand_control(
    form: Form, id: Hashable, label: str, ranking: Ranking, text: str, change: Callable[[str], Any]
) -> None:
    options = {"": "Any hand"} | _least_hands(ranking)
    if text not in options:  # a file may spell it another way
        with suppress(WidowError):
            least = pot.least_hand(text, ranking)
            text = next((each for each in options if each and pot.least_hand(each, ranking) == least), text)
    form.pick(id, label, options, text, change)


def _parts(play: PlayKeys) -> list[PartKeys]:
    if isinstance(play.pot, str):
        return [typed(each, PartKeys) for each in pot.written_out(play.pot)]
    return list(play.pot)


def _ranking(part: PartKeys) -> Ranking:
    return Ranking(part.ranking or "high")


def _kind(parts: list[PartKeys]) -> str:
    lows = [_ranking(part).is_low for part in parts]
    index = lows[0] if not parts[1:] else 3 if parts[1].hidden else 2 if lows[0] != lows[1] else 4
    return list(_KINDS)[index]


def _set_parts(bench: Bench, parts: list[PartKeys], typing: object = None) -> None:
    """As one word, where the format has one. Declaring goes when there is no high and low to declare for."""
    word = next((each for each in (*pot.RANKINGS, *pot.SPLITS) if pot.written_out(each) == plain(parts)), None)
    declares = _kind(parts) == "High and low split it"
    bench.edit(lambda play: replace(play if declares else steps.without(play, Declare), pot=word or parts), typing)


def _declare(bench: Bench, on: bool) -> None:
    end = len(bench.play.play)
    bench.edit(lambda play: steps.spliced(play, end, end, Declare()) if on else steps.without(play, Declare))


def _part(form: Form, parts: list[PartKeys], index: int) -> None:
    bench, part, at, ranking = form.bench, parts[index], ("part", index), _ranking(parts[index])

    def change(typing: object = None, /, **values: Any) -> None:
        _set_parts(bench, [replace(each, **values) if i == index else each for i, each in enumerate(parts)], typing)

    def rank_by(ident: RankingId) -> None:
        change(ranking=ident, qualifier=part.qualifier * (Ranking(ident).is_low == ranking.is_low))

    if part.hidden:
        suits = [suit_name(suit).removesuffix("s") for suit in (3, 2, 1, 0)]
        options = {f"{end} {suit}": f"The {end} {suit}" for end in ("highest", "lowest") for suit in suits}
        form.pick((at, "hidden"), "Held face down", options, part.hidden, lambda hidden: change(hidden=hidden))
        picker = CardPicker(bench.app, "Which card?", (), 1, lambda cards: change(hidden=write(cards)))
        form.buttons(Action((at, "card"), "One named card…", partial(bench.app.push, picker)), label="Or")
    else:
        free = _kind(parts) == "Two contests"
        rankings = _HIGHS | _LOWS if free else _LOWS if ranking.is_low else _HIGHS
        form.choice((at, "ranking"), "Hands rank as", rankings, ranking.id, rank_by)
        if ranking.id != "high":
            form.note(wording.ranking_rule(ranking), beside=True)
        least_hand_control(form, (at, "least"), "To qualify", ranking, part.qualifier, lambda q: change(qualifier=q))
        if bench.play.table.strip():
            lines = {i + 1: f"The {shape.line_name(bench.play, i)}" for i in range(len(bench.play.lines))}
            sources = {0: "Any cards that may play", -1: "Only the player’s own"} | lines
            source = -1 if part.held else part.line or 0
            form.pick((at, "from"), "Made from", sources, source, lambda n: change(held=n < 0, line=max(0, n) or None))
    if parts[1:] and (part.name or _kind(parts) != "High and low split it"):
        form.text((at, "name"), "This half is called", part.name, 20, lambda name: change(at, name=name))


def _kind_tiles(form: Form, kind: str) -> None:
    ui = form.ui
    for (name, parts), hands, cell in zip(
        _KINDS.items(), _EXAMPLES, form.take(124, 12).columns(len(_KINDS), 8), strict=True
    ):
        choose = partial(_set_parts, form.bench, parts) if name != kind else lambda: None
        hovered = ui.area(("pot", name), cell, choose, 10).hovered
        ui.panel(cell, theme.TEXT if name == kind else theme.EDGE if hovered else theme.RAISED, 10)
        label, art = cell.inset(4).cut_bottom(42)
        ui.panel(art, theme.FELTS[ui.settings.felt], 7)
        words = label.centered(label.w - 4, min(label.h, ui.height_of(name, label.w - 4, 16, "semibold") + 1))
        ui.paragraph(name, words, 16, theme.INK if name == kind else theme.TEXT, "semibold", "center")
        for hand, half in zip(hands, art.inset(6, 0).columns(len(hands), 8), strict=True):
            draw_row(ui, read(hand), half.centered(half.w, 50 if len(hands) == 1 else 42), gap=2)


def pot_page(form: Form) -> None:
    bench, play = form.bench, form.bench.play
    parts = _parts(play)
    kind = _kind(parts)
    form.heading("Who wins the pot?")
    with form.blamed("pot"):
        _kind_tiles(form, kind)
        if kind == "High and low split it":
            note = "All say at once whether they go high, low or both ways"
            form.toggle("declare", "Players declare", Declare() in steps.of(play), partial(_declare, bench), note)
        for index, part in enumerate(parts):
            if parts[1:]:
                side = "low" if _ranking(part).is_low else "high"
                form.heading(f"The {side if kind == 'High and low split it' else ('first', 'second')[index]} half")
            with form.blamed("pot", item=index):
                _part(form, parts, index)
    if play.royal_on_top or (bench.rules and bench.rules.wilds and not bench.rules.low_only):
        royal = bench.setter("royal_on_top")
        form.toggle("royal", "Royal on top", play.royal_on_top, royal, "A royal flush beats five of a kind")
