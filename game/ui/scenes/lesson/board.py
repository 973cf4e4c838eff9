"""A beat on the table: the marks on the cards, the pointers to them, and a key to both."""

from collections.abc import Collection, Sequence

from game.cards.card import Card
from game.learn.lesson.model import Beat
from game.rules.model import Rules
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.art.card_view import draw_badge
from game.ui.art.picture import bounds, slid
from game.ui.kit import theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.scenes.lesson import pointer
from game.ui.table.layout import Layout
from game.ui.table.marks import Marks, tags_of
from game.ui.table.stage import Stage
from game.ui.table.view import TableView


def marks_for(beat: Beat, stage: Stage, chosen: Collection[Card]) -> Marks:
    if beat.ask and beat.ask.cards:
        count = f"{len(chosen)} chosen" if chosen else "Click cards to choose them"
        hint = "or use the arrow keys and Space" * (not chosen)
        return Marks(frozenset(chosen), line=beat.line, headline=count, detail=hint, hide_wilds=beat.ask.hides_wilds)
    if beat.barred:
        return Marks(headline="These can’t be played", color=theme.CORAL)
    if (made := beat.hand) is None:
        return Marks(frozenset(beat.plays), line=beat.line)
    theirs = beat.seat is not None and beat.seat != stage.you
    return Marks(
        frozenset(made.cards),
        tags_of(made),
        line=beat.line,
        dim=set(beat.cards) == set(made.cards),
        wild_for=beat.seat,
        part=beat.part,
        part_alone=True,
        headline="" if theirs else capital(hand_name(made)),
    )


def in_sight(view: TableView, card: Card) -> Box:
    """As much of a card as its neighbour in a fan leaves uncovered."""
    box = view.boxes[card]
    return box._replace(w=min([box.w, *(b.x - box.x for b in view.boxes.values() if b.x > box.x and b.overlaps(box))]))


def above_the_pocket(view: TableView, box: Box) -> Box:
    """Shortened where a ring round it would cut through the label on the hidden cards."""
    pocket = view.pocket
    cuts = pocket is not None and box.overlaps(pocket) and box.w < pocket.w - 12
    return box._replace(h=pocket.y - 8 - box.y) if pocket and cuts else box


def draw_pointers(ui: Painter, caption: Box, beat: Beat, marks: Marks, stage: Stage, view: TableView) -> bool:
    """Says whether anything is ringed."""
    layout, state = view.layout, stage.state
    table = slid(state.rules, layout.middle.cards, marks.line)[: state.rules.table]
    cards = () if marks.dim else beat.cards  # where the rest are dimmed, those that are lifted need no ring
    shared = [view.boxes[card] for card in cards if card in state.table]
    shared += [table[position] for position in beat.places if marks.line is None]
    targets = [bounds(table).inset(-3)] if len(shared) == len(table) > 1 else _merged(shared)
    for hole, chair in zip(state.holes, stage.chairs, strict=True):
        rings = _merged([_within_a_fan(view, card) for card in cards if card in hole])
        targets += [_above(layout.chairs[chair].plate, above_the_pocket(view, box)) for box in rings]
    targets += [_pot(layout, state.rules)] * beat.pot
    color = theme.CORAL if beat.barred else theme.TEXT
    for box in targets:
        pointer.ring(ui, box, color)
    for plate in (layout.chairs[stage.chairs[seat]].plate for seat in beat.players):
        ui.outline(plate.inset(-2), color, plate.h / 2 + 2, 3)
        targets.append(plate)
    if len(targets) == 1:  # among several, a trail would seem to choose one
        pointer.trail(ui, pointer.way(caption, targets[0], _in_the_way(stage, view, table, targets)), color)
    return bool(targets) and not beat.barred


def _above(plate: Box, box: Box) -> Box:
    """Shortened where a ring round it would cross the player's name."""
    return box._replace(h=plate.y - 5 - box.y) if box.overlaps(plate) else box


def _within_a_fan(view: TableView, card: Card) -> Box:
    """Narrower where it is covered, so that its ring hides no neighbour's rank."""
    box = in_sight(view, card)
    return box if box == view.boxes[card] else box.cut_right(6)[1]


def _pot(layout: Layout, rules: Rules) -> Box:
    pot = layout.middle.pot
    return pot.centered(min(230, pot.w + 30) if rules.guts else min(190, pot.w - 10), pot.h)


def _in_the_way(stage: Stage, view: TableView, table: Sequence[Box], targets: Sequence[Box]) -> list[Box]:
    layout, state = view.layout, stage.state
    boxes = [
        *table,
        *(box for box in view.boxes.values() if not box.overlaps(targets[0])),
        *map(layout.seat_box, range(1, len(layout.chairs))),
        *(layout.chairs[stage.chairs[seat]].bet for seat, bet in enumerate(state.bets) if bet or seat in stage.won),
        layout.middle.deck,
        *filter(None, [layout.middle.posts]),
        *[_pot(layout, state.rules)] * bool(state.pot),
        *[layout.middle.message] * bool(state.rules.wilds),
    ]
    return [box for box in boxes if box not in targets]


def _merged(boxes: list[Box]) -> list[Box]:
    """Neighbours in a row share one ring."""
    merged: list[Box] = []
    for box in sorted(boxes, key=lambda box: box.x):
        near = (i for i, ring in enumerate(merged) if abs(ring.cy - box.cy) < 20 and box.x - ring.right < box.w / 2)
        if (i := next(near, None)) is None:
            merged.append(box)
        else:
            merged[i] = merged[i].union(box)
    return merged


def draw_key(ui: Painter, box: Box, *, ringed: bool, lifted: str, wild: bool) -> None:
    """What each mark now on the table means."""
    marks = [(theme.TEXT, "The caption speaks of this" * ringed), (theme.CYAN, lifted), (None, "Wild" * wild)]
    for color, words in (each for each in reversed(marks) if each[1]):
        row, box = box.cut_bottom(22)
        sign, room = row.cut_left(20, 6)
        if color:
            ui.outline(sign.centered(14, 18), color, 4, 2)
        else:
            draw_badge(ui, sign.centered(18, 18), "settled")
        ui.text(words, room, 15, theme.MUTED)
