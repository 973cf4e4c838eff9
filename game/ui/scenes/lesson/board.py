"""A beat as it is shown: the marks on the table, the caption beside it, and the pointers between them."""

from collections.abc import Collection, Sequence

from game.cards.card import Card
from game.learn.lesson.model import Beat
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.art.ladder import draw_ladder
from game.ui.art.picture import bounds, slid
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.lesson import pointer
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
        return Marks(headline="These five can’t be played", color=theme.CORAL)
    if (made := beat.hand) is None:
        return Marks(line=beat.line)
    whose = "" if beat.seat is None or beat.seat == stage.you else f"{stage.state.names[beat.seat]}’s hand"
    return Marks(
        frozenset(made.cards),
        tags_of(made),
        line=beat.line,
        dim=set(beat.cards) == set(made.cards),
        wild_for=beat.seat,
        part="low" if made.is_low else None,
        headline=capital(hand_name(made)),
        detail=whose,
    )


def column(layout: Layout) -> Box:
    """The room for the caption: the side panel's, and as much more as the table leaves free."""
    taken = [*layout.middle.boxes(), *(layout.seat_box(chair) for chair in range(len(layout.chairs)))]
    left = min(layout.side.x, max(layout.right_tray.x, *(box.right + 24 for box in taken)))
    return Box(left, layout.side.y, layout.right_tray.right - left, layout.side.h)


def draw_words(ui: Frame, room: Box, beat: Beat, correction: str) -> Box:
    """The caption, at the foot of the room, over why the last try was wrong. Gives the caption's box."""
    width = room.w - 2 * _PAD
    title = ui.height_of(beat.title, width, 23, "bold") + 6

    def heights(size: float) -> tuple[float, float]:
        wrong = ui.height_of(correction, width, size) + ui.line_height(size) + 2 * _PAD + 8 if correction else 0
        return title + ui.height_of(beat.text, width, size) + 2 * _PAD, wrong

    size = next((size for size in range(21, 15, -1) if sum(heights(size)) <= room.h), 15)
    said, wrong = heights(size)
    note, room = room.cut_bottom(wrong)
    bubble = room.cut_bottom(min(said, room.h))[0]
    ui.panel(bubble, theme.TEXT, 14)
    head, body = bubble.inset(_PAD, _PAD - 2).cut_top(title)
    ui.paragraph(beat.title, head, 23, theme.GREEN, "bold")
    ui.paragraph(beat.text, body, size, theme.INK)
    if correction:
        note = note.cut_top(8)[1]
        ui.panel(note, theme.PANEL, 14)
        ui.outline(note, theme.CORAL, 14, 2)
        head, body = note.inset(_PAD, _PAD - 2).cut_top(ui.line_height(size))
        ui.text("Not quite", head, size, theme.CORAL, "bold")
        ui.paragraph(correction, body, size)
    return bubble


def draw_pointers(ui: Frame, caption: Box, beat: Beat, marks: Marks, stage: Stage, view: TableView) -> None:
    layout, state = view.layout, stage.state
    table = slid(state.rules, layout.middle.cards, marks.line)
    color = theme.CORAL if beat.barred else theme.TEXT
    groups = [[table[position] for position in beat.places]]
    groups[0] += [view.boxes[card] for card in beat.cards if card in state.table]
    if len(groups[0]) == len(table):
        groups = [[bounds(table).inset(-3)]]
    for chair, hole in zip(stage.chairs, state.holes, strict=True):
        boxes = [view.boxes[card] for card in beat.cards if card in hole]
        # An opponent's cards are tucked behind the plate.
        groups.append([box._replace(h=layout.chairs[chair].plate.y - box.y - 6) if chair else box for box in boxes])
    for box in (box for group in groups for box in _merged(group) if not marks.dim):
        pointer.ring(ui, box, theme.CYAN if beat.places and beat.line is not None else color)
    if beat.seat is not None and (not beat.cards or (marks.dim and beat.seat != stage.near)):
        groups[1 + beat.seat].append(layout.chairs[stage.chairs[beat.seat]].plate)
    groups.append([_pot(layout)] * beat.pot)
    room = Box(12, layout.header.bottom + 8, caption.x, layout.caption.y - layout.header.bottom - 8)
    others = _in_the_way(stage, view, table, marks)
    for group in filter(None, groups):
        pointer.trail(ui, room, caption, tuple(group), others, color)


def _pot(layout: Layout) -> Box:
    return layout.middle.pot.centered(164, 44)


def _in_the_way(stage: Stage, view: TableView, table: Sequence[Box], marks: Marks) -> tuple[Box, ...]:
    layout, state = view.layout, stage.state
    middle, near = layout.middle, layout.chairs[0]
    return (
        *table,
        *view.boxes.values(),
        *map(layout.seat_box, range(1, len(layout.chairs))),
        *(layout.chairs[stage.chairs[seat]].bet for seat, bet in enumerate(state.bets) if bet or seat in stage.won),
        middle.deck,
        *[middle.muck] * bool(state.mucked or len(state.live) < len(state.names)),
        *filter(None, [middle.posts]),
        near.button,
        layout.above_buttons,
        *[_pot(layout)] * bool(state.pot),
        *[middle.message] * bool(state.rules.wilds and not marks.hide_wilds),
        *[near.status] * bool(state.shown or stage.you in stage.status),
    )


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
