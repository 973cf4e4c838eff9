"""The panel beside a spot: the question, and then each action's worth and the coach's reason."""

from game.learn.strategy.verdict import Row, Verdict
from game.text.figures import signed
from game.ui.art.card_view import draw_sign
from game.ui.kit import theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter

_PAD = 14
_WORTH = 58  # the width of a figure
_HEAD, _LEGEND, _BAR = 32, 22, 6  # heights


def draw_question(ui: Painter, room: Box, question: str, facts: str, origin: str) -> Box:
    """Gives the room below it."""
    width = room.w - 2 * _PAD
    heights = ui.height_of(origin, width, 15, "semibold"), ui.height_of(question, width, 21, "bold")
    bubble, room = room.cut_top(sum(heights) + ui.height_of(facts, width, 16) + 2 * _PAD - 2, 8)
    ui.panel(bubble, theme.TEXT, 14)
    inside = bubble.inset(_PAD, _PAD - 3)
    inside = inside.cut_top(ui.paragraph(origin, inside, 15, theme.GREEN, "semibold"))[1]
    inside = inside.cut_top(ui.paragraph(question, inside, 21, theme.INK, "bold"), 2)[1]
    ui.paragraph(facts, inside, 16, theme.INK)
    return room


def _heights(ui: Painter, row: Row, width: float, size: float) -> tuple[float, float]:
    """Of its name, and of its why."""
    return ui.height_of(_name(row), width - _WORTH, size, "semibold"), ui.height_of(row.why, width, size - 2)


def _name(row: Row) -> str:
    return f"{row.name} · you" if row.played else row.name


def draw_verdict(ui: Painter, box: Box, verdict: Verdict) -> Box:
    """Gives the room below it."""
    width = box.w - 2 * _PAD

    def needed(size: float) -> float:
        rows = sum(sum(_heights(ui, row, width, size)) + _BAR + 16 for row in verdict.rows)
        return rows + ui.height_of(verdict.reason, width, size) + _HEAD + _LEGEND + 26

    size = next((size for size in (17, 16) if needed(size) <= box.h), 16 / ui.text_scale)
    box, below = box.cut_top(min(box.h, needed(size)), 8)
    ui.panel(box, theme.PANEL, 14)
    head, room = box.inset(_PAD, 10).cut_top(_HEAD)
    sign, words = head.cut_left(24, 8)
    color = {"right": theme.MINT, "close": theme.GOLD, "wrong": theme.CORAL}[verdict.grade]
    draw_sign(ui, sign.centered(24, 24), right=verdict.grade != "wrong", color=color)
    ui.text(verdict.headline, words, 20, color, "bold")
    legend, room = room.cut_top(_LEGEND, 4)
    ui.text("Chips, on average", legend, 14, theme.MUTED, align="right")
    worths = [0, *(row.worth for row in verdict.rows)]
    least, span = min(worths), max(max(worths) - min(worths), 1)
    for row in verdict.rows:
        name, why = _heights(ui, row, room.w, size)
        place, room = room.cut_top(name + why + _BAR + 4, 12)
        if row.played:
            ui.panel(place.inset(-7, -4), theme.RAISED, 8)
        ink = theme.MINT if row.best else color if row.played else theme.TEXT
        top, place = place.cut_top(name, 1)
        figure, top = top.cut_right(_WORTH)
        ui.paragraph(_name(row), top._replace(h=name + 1), size, ink, "semibold")
        ui.text(signed(round(row.worth)), figure._replace(h=ui.line_height(size)), size, ink, "bold", "right")
        track, place = place.cut_top(_BAR, 3)
        zero, end = (track.x + track.w * (worth - least) / span for worth in (0, row.worth))
        ui.panel(track, theme.INK, 3)
        ui.panel(
            Box(min(zero, end), track.y, abs(end - zero), track.h), ink if row.best or row.played else theme.MUTED, 3
        )
        ui.panel(Box(zero - 1, track.y - 2, 2, track.h + 4), theme.TEXT, 0)
        ui.paragraph(row.why, place._replace(h=why + 1), size - 2, theme.MUTED)
    ui.paragraph(verdict.reason, room, size)
    return below
