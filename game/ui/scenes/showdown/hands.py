"""The showdown tool's slots, and one hand's tile: its cards, its standing, its pick, paid wilds and declaration."""

from collections.abc import Sequence
from functools import partial

from game.cards.card import is_joker, known
from game.learn.ruling import Ruling
from game.learn.showdown_tool.model import Slot
from game.rules.model import Rules
from game.text.figures import percent
from game.text.words import capital
from game.ui.art.card_view import CardMarks, corner, draw_cards, draw_sign
from game.ui.art.figure import draw_diagram
from game.ui.art.spread import chip_width, draw_chip, raised, row_of
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control, Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.showdown.entry import WAY_KEYS, CardEntry

_SHORT = {"extra": "+", "bought": "+", "down": ""}  # for a slot too narrow for its label
STRIP = 42  # the height that a pick, the paid wilds or a declaration add to a tile


def strips(rules: Rules) -> int:
    return rules.picks + rules.sells_wilds + rules.declares


def _result(rules: Rules, won: Sequence[Ruling]) -> str:
    verb = "Wins" if all(len(each.winners) == 1 for each in won) else "Splits"
    if not rules.split:
        return verb
    return f"{verb} both" if won[1:] else f"{verb} {won[0].part if rules.high_low else 'half'}"


def draw_slots(
    ui: Frame, tool: CardEntry, hand: int | None, boxes: Sequence[Box], marks: CardMarks, labels: Sequence[str]
) -> None:
    """The table's, or a hand's. An empty one shows its label."""
    slots = [Slot(hand, place) for place in range(len(boxes))]
    cards = [tool.entered[slot] for slot in slots]
    for slot, card, box, label in zip(slots, cards, boxes, labels, strict=True):
        label = _SHORT.get(label, label) if hand is not None and box.w < (40 if label == "down" else 52) else label
        touch = ui.add(Control(slot, box, partial(tool.point_at, slot), focusable=False))
        if card is None:
            ui.panel(box, theme.INK, corner(box), 150 if hand is None else 255)
            ui.outline(box, theme.MUTED if touch.hovered or hand is None else theme.EDGE, corner(box), 1.5)
            ui.text(
                label,
                box.inset(3, 0),
                20 if len(label) < 3 and label != "up" else 14,
                theme.MUTED,
                "semibold",
                "center",
            )
    draw_cards(ui, known(cards), [box for box, card in zip(boxes, cards, strict=True) if card is not None], marks)
    if tool.cursor in slots and (tool.editing or not tool.settled) and tool.asking is None:
        box = boxes[tool.cursor.place]
        ui.outline(box.inset(-6), theme.TEXT, corner(box) + 6, 3)


def draw_tile(ui: Frame, tool: CardEntry, box: Box, hand: int, rename: Do) -> None:
    entered, said, rules = tool.entered, tool.said, tool.entered.rules
    won = [each for each in said.rulings if hand in each.winners] if said else []
    ui.panel(box)
    if won:
        ui.outline(box, theme.GOLD, 12, 2)
    elif not tool.settled and (asked := entered.asked) and hand == asked.hand:
        ui.outline(box, theme.CYAN, 12, 2)
    if tool.settled:
        ui.add(Control(("tile", hand), box, partial(tool.show, hand, None), focusable=False))
    narrow = box.w < 450
    room = box.inset(10, 7) if narrow else box.inset(14, 10)
    folded = entered.hands[hand].folded
    for wanted, draw in ((rules.declares, _draw_way), (rules.sells_wilds, _draw_wilds), (rules.picks, _draw_pick)):
        if wanted:
            strip, room = room.cut_bottom(STRIP - 8, 8)
            if not folded:
                draw(ui, tool, strip, hand)
    if len(entered.hands) > 2:
        cross, room = room.cut_right(26, 6)
        widgets.button(ui, cross.centered(26, 26), "×", partial(tool.remove_hand, hand), id=("remove", hand))

    if not ui.visible(box):
        return

    slots, most = entered.sizes[hand], max(entered.sizes)
    share = 0.42 if narrow else 0.6 if most < 7 else 0.66
    cards, words = room.cut_left(min(room.w * share, most * (room.h / 1.4 + 9) - 9), 10 if narrow else 16)
    up, dealt = entered.faces(hand), entered.effects.dealt[hand]
    boxes = raised(row_of(cards.inset(0, 4 * any(up)), most, 9 if most < 7 else 5)[:slots], up, 8)
    labels = [
        "bought" if i >= dealt else "extra" if i >= entered.effects.base else "up" if up[i] else "down" * any(up)
        for i in range(slots)
    ]
    draw_slots(ui, tool, hand, boxes, tool.marks(hand), labels)

    first, rest = words.centered(words.w, min(words.h, 72)).cut_top(26)
    odds = said.shares if said and not said.rulings and not folded and len(entered.live) > 1 else ()
    chips = said.payout.gets[hand] if said and said.payout else 0
    result = f"Gets {chips:,}" if chips else _result(rules, won) if won else percent(odds[hand]) if odds else ""
    size = 16 if narrow or words.w < 260 else 20
    figure, name = first.cut_right(min(first.w * 0.6, ui.measure(result, size, "bold")), 4)
    touch = ui.add(Control(("rename", hand), name, rename, focusable=False))
    ink = theme.CYAN if touch.hovered else theme.MUTED if folded else theme.TEXT
    ui.text(entered.names[hand], name, min(size, 18), ink, "semibold")
    ui.text(result, figure, size, theme.GOLD if won or chips else theme.TEXT, "bold", "right")
    if odds and not narrow:
        meter, rest = rest.cut_bottom(6, 3)
        widgets.meter(ui, meter, odds[hand])
    if folded:
        ui.paragraph("Out" if rules.guts else "Folded", rest, 16, theme.MUTED)
    elif entered.lacks_pick(hand):
        ui.paragraph("Which line did it pick?", rest, 15 if narrow else 16, theme.CYAN)
    elif said:
        ui.paragraph(said.hand_name(hand), rest, 15 if narrow else 16, theme.GOLD if won else theme.MUTED)


def _draw_way(ui: Frame, tool: CardEntry, box: Box, hand: int) -> None:
    label, box = box.cut_left(80, 4)
    ui.text("Declared", label, 15, theme.MUTED)
    for way, cell in zip(WAY_KEYS.values(), box.cut_left(270)[0].columns(3, 6), strict=True):
        look: widgets.Look = "chosen" if way == tool.entered.hands[hand].way else "plain"
        widgets.button(
            ui, cell, capital(way), partial(tool.declare, hand, way), look=look, size=15, id=("way", hand, way)
        )


def _draw_pick(ui: Frame, tool: CardEntry, box: Box, hand: int) -> None:
    rules, pick = tool.entered.rules, tool.entered.hands[hand].pick
    if not tool.entered.can_choose(hand):
        ui.text("Its pick can be set once the table and this hand are filled.", box, 15, theme.MUTED)
        return
    label, box = box.cut_left(56, 4)
    ui.text("Picked", label, 15, theme.MUTED)
    names, keys = [capital(name) for name in rules.line_names], tool.line_keys * tool.entered.needs_picks
    if keys:
        names[: len(keys)] = (f"{key}  {name}" for key, name in zip(keys, names, strict=False))
    else:
        best, box = box.cut_left(86, 6)
        look: widgets.Look = "chosen" if pick is None else "plain"
        choose = partial(tool.pick, hand, None)
        widgets.button(ui, best, "Best line", choose, look=look, size=15, id=("pick", hand, None))
    if sum(ui.measure(name, 15, "semibold") + 28 for name in names) <= box.w:
        for i, name in enumerate(names):
            cell, box = box.cut_left(ui.measure(name, 15, "semibold") + 22, 6)
            look = "chosen" if i == pick else "plain"
            widgets.button(ui, cell, name, partial(tool.pick, hand, i), look=look, size=15, id=("pick", hand, i))
        return
    width = min(58 if keys else 40, box.w / len(rules.lines) - 4)
    for i, line in enumerate(rules.lines):
        cell, box = box.cut_left(width, 4)
        widgets.button(ui, cell, "", partial(tool.pick, hand, i), id=("pick", hand, i))
        if i == pick:
            ui.outline(cell, theme.TEXT, 10, 2.5)
        if i < len(keys):
            key, cell = cell.cut_left(cell.w / 3)
            ui.text(keys[i], key, 15, weight="semibold", align="right")
        draw_diagram(ui, rules.picture, cell.inset(3), line, theme.CYAN, theme.EDGE)
    if pick is not None and ui.measure(names[pick], 15) + 8 <= box.w:
        ui.text(names[pick], box.inset(4, 0), 15, theme.MUTED)


def _draw_wilds(ui: Frame, tool: CardEntry, box: Box, hand: int) -> None:
    entered = tool.entered
    if not entered.can_choose(hand):
        ui.text("Its paid wilds can be set once the table and this hand are filled.", box, 15, theme.MUTED)
        return
    offered = [card for card in entered.offered(hand) if not is_joker(card)]
    label, box = box.cut_left(70 if offered else box.w, 4)
    ui.text("Paid for" if offered else "It has no wild to pay for.", label, 15, theme.MUTED)
    for card in offered:
        cell, box = box.cut_left(chip_width(ui, [card], 26) + 28, 6)
        widgets.button(ui, cell, "", partial(tool.pay, hand, card), id=("wild", hand, card))
        sign, chip = cell.inset(4).cut_left(18, 2)
        draw_chip(ui, chip, [card])
        draw_sign(ui, sign.centered(16, 16), right=card in entered.wild(hand))
