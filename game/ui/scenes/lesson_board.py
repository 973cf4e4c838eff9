"""A beat as it is shown: the marks on the table, the caption beside it, and the pointers between them."""

from collections.abc import Collection

from game.cards.card import Card
from game.cards.words import capital, hand_name
from game.learn.lesson.model import Beat
from game.ui import theme
from game.ui.frame import Frame
from game.ui.geometry import Box, Point
from game.ui.picture import slid
from game.ui.scenes import lesson_pointer
from game.ui.scenes.rules_ladder import draw_ladder
from game.ui.table.layout import Layout
from game.ui.table.marks import Marks, tags_of
from game.ui.table.stage import Stage
from game.ui.table.view import TableView

_PAD = 16


def marks_for(beat: Beat, stage: Stage, chosen: Collection[Card]) -> Marks:
    if beat.ask and beat.ask.cards:
        count = f"{len(chosen)} chosen" if chosen else "Click cards to choose them"
        hint = "or use the arrow keys and Space" * (not chosen)
        return Marks(frozenset(chosen), headline=count, detail=hint, hide_wilds=beat.ask.hides_wilds)
    if beat.barred:
        return Marks(frozenset(beat.cards), dim=True, headline="Not allowed", color=theme.CORAL)
    if (made := beat.hand) is None:
        return Marks(line=beat.line)
    whose = "" if beat.seat is None or beat.seat == stage.you else f"{stage.sight.names[beat.seat]}’s hand"
    return Marks(
        frozenset(made.cards),
        tags_of(made),
        beat.line,
        dim=set(beat.cards) == set(made.cards),
        wild_for=beat.seat,
        low=made.is_low,
        headline=capital(hand_name(made)),
        detail=whose,
    )


def draw_words(ui: Frame, room: Box, beat: Beat, correction: str) -> Point:
    """The caption, and under it why the last try was wrong. Gives the point that its trails start from."""
    width = room.w - 2 * _PAD
    title = ui.height_of(beat.title, width, 22, "bold") + 6

    def heights(size: float) -> tuple[float, float]:
        wrong = ui.height_of(correction, width, size) + ui.line_height(size) + 2 * _PAD + 8 if correction else 0
        return title + ui.height_of(beat.text, width, size) + 2 * _PAD, wrong

    size = next((size for size in (19, 18, 17, 16, 15) if sum(heights(size)) <= room.h), 14)
    said, wrong = heights(size)
    bubble, rest = room.cut_top(min(said, room.h - wrong), 8)
    ui.panel(bubble, theme.TEXT, 14)
    head, body = bubble.inset(_PAD, _PAD - 2).cut_top(title)
    ui.paragraph(beat.title, head, 22, theme.GREEN, "bold")
    ui.paragraph(beat.text, body, size, theme.INK)
    if correction:
        note = rest._replace(h=wrong - 8)
        ui.panel(note, theme.PANEL, 14)
        ui.outline(note, theme.CORAL, 14, 2)
        head, body = note.inset(_PAD, _PAD - 2).cut_top(ui.line_height(size))
        ui.text("Not quite", head, size, theme.CORAL, "bold")
        ui.paragraph(correction, body, size)
    return bubble.x + 2, bubble.bottom - 26


def draw_pointers(ui: Frame, start: Point, beat: Beat, marks: Marks, stage: Stage, view: TableView) -> None:
    layout, sight = view.layout, stage.sight
    table = slid(sight.rules, layout.middle.cards, marks.line)
    color = theme.CORAL if beat.barred else theme.TEXT
    whole_hand = beat.hand is not None and set(beat.cards) == set(beat.hand.cards)
    groups = [[table[position] for position in beat.places]]
    groups[0] += [view.boxes[card] for card in beat.cards if card in sight.table]
    groups += [[view.boxes[card] for card in beat.cards if card in hole] for hole in sight.holes]
    if not whole_hand:
        for group in groups:
            for box in _merged(group):
                lesson_pointer.ring(ui, box, color)
    if beat.seat is not None and not beat.cards:
        groups.append([layout.spots[stage.chairs[beat.seat]].plate])
    if beat.pot:
        groups.append([layout.middle.pot.inset(22, 4)])
    seats = [layout.seat_box(chair) for chair in range(len(layout.spots))]
    beneath = [*table, *view.boxes.values(), *seats, layout.middle.pot.inset(22, 4), layout.middle.deck]
    beneath += [layout.middle.message] * bool(sight.rules.wild and not marks.hide_wilds)
    beneath += [layout.spots[stage.chairs[seat]].bet for seat, bet in enumerate(sight.bets) if bet or seat in stage.won]
    for group in filter(None, groups):
        lesson_pointer.trail(ui, start, group, beneath, color)


def _merged(boxes: list[Box]) -> list[Box]:
    """Neighbours in a row share one ring."""
    merged: list[Box] = []
    for box in sorted(boxes, key=lambda box: (round(box.y / 40), box.x)):
        if merged and abs(merged[-1].cy - box.cy) < 20 and 0 < box.right - merged[-1].right < box.w + 16:
            merged[-1] = merged[-1].union(box)
        else:
            merged.append(box)
    return merged


def draw_exhibit(ui: Frame, layout: Layout, beat: Beat) -> None:
    room = Box(layout.felt.x, layout.side.y, layout.felt.w, layout.right_tray.y - layout.side.y - 8)
    panel = room.centered(660, min(room.h, len(beat.exhibit) * 112 + 40))
    ui.panel(panel, theme.PANEL, 16)
    ui.outline(panel, theme.EDGE, 16)
    draw_ladder(ui, beat.exhibit, panel.inset(28, 20), 25)
