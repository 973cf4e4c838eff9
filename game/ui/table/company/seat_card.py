"""The card for a seat: who they are, what they have been seen to do, and the person's record against them."""

from typing import NamedTuple

from game.evening.people.happenings import Mood
from game.evening.people.personas import persona
from game.evening.seen import Seen
from game.text.figures import signed, tallied
from game.text.words import capital
from game.ui.art.faces import portrait
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import BLACK
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.table.layout import Layout

_WIDTH, _HEIGHT, _RECORD = 420, 296, 96
_ENOUGH = 5  # chances, below which a count is given with no percentage


class Profile(NamedTuple):
    name: str
    level: str
    seen: Seen
    tonight: int | None  # chips won from them at this table; None where the person is only watching
    evenings: int = 0
    reads_you: int = 0  # the person's hands that they have learned from


def card_box(layout: Layout, chair: int, profile: Profile) -> Box:
    """Beside the seat, on the side nearer to the middle."""
    seat, height = layout.seat_box(chair), _HEIGHT + _RECORD * (profile.tonight is not None)
    x = seat.right + 10 if seat.cx < layout.felt.cx + 1 else seat.x - 10 - _WIDTH
    top = max(layout.header.bottom + 8, min(seat.y, layout.chairs[0].cards.y - 20 - height))
    return Box(min(x, layout.header.right - _WIDTH - 8), top, _WIDTH, height)


def draw_card(ui: Painter, box: Box, profile: Profile, mood: Mood) -> None:
    who, seen = persona(profile.name), profile.seen
    ui.panel(box.inset(-3).moved(0, 4), BLACK, 19, 110)
    ui.panel(box, theme.PANEL, 16)
    ui.outline(box, theme.EDGE, 16, 1.5)
    top, body = box.inset(20, 16).cut_top(80, 8)
    face, words = top.cut_left(80, 16)
    ui.image(portrait(profile.name, ui.px(face.w), mood), face.center)
    name, job = words.inset(0, 8).cut_top(38)
    level, name = name.cut_right(110)
    ui.text(profile.name, name, 28, weight="bold")
    ui.pill(capital(profile.level), level.inset(0, 6), 15, theme.TEXT, theme.EDGE, "right")
    ui.text(who.job, job, 17, theme.MUTED)
    about, body = body.cut_top(62, 2)
    ui.paragraph(who.about, about, 16)
    title, body = body.cut_top(24, 4)
    ui.text("What you have seen", title, 15, theme.MUTED, "semibold")
    rows, body = body.cut_top(84, 10)
    counts = [
        ("Plays", seen.played, seen.hands, "hand", "hands"),
        ("Raises", seen.raised, seen.turns, "turn", "turns"),
        ("Bluffs", seen.bluffs, seen.bets_shown, "called last bet", "called last bets"),
    ]
    for row, (label, count, chances, one, many) in zip(rows.rows(3), counts, strict=True):
        left, row = row.cut_left(60, 4)
        bar, row = row.cut_left(84, 4)
        figure, row = row.cut_left(48, 8)
        ui.text(label, left, 17, weight="semibold")
        widgets.meter(ui, bar.centered(bar.w, 8), count / chances if chances >= _ENOUGH else 0)
        ui.text(f"{count / chances:.0%}" if chances >= _ENOUGH else "–", figure, 17, weight="semibold", align="right")
        ui.text(f"{count:,} of {tallied(chances, one, many)}" if chances else "Not seen yet", row, 15, theme.MUTED)
    if profile.tonight is not None:
        _record(ui, body, profile, profile.tonight)


def _record(ui: Painter, box: Box, profile: Profile, tonight: int) -> None:
    seen = profile.seen
    tiles, note = box.cut_top(58, 6)
    figures = [
        ("You, tonight", signed(tonight), theme.tone(tonight)),
        ("You, in all", signed(seen.chips), theme.tone(seen.chips)),
        ("Showdowns", f"{seen.won:,} to {seen.lost:,}", theme.TEXT),
    ]
    for tile, (label, figure, color) in zip(tiles.columns(3, 8), figures, strict=True):
        ui.panel(tile, theme.RAISED, 10)
        above, below = tile.inset(6, 4).cut_top(20)
        ui.text(label, above, 14, theme.MUTED, align="center")
        ui.text(figure, below, 21, color, "bold", "center")
    met = f"{profile.evenings:,} evenings together" if profile.evenings > 1 else "Your first evening together"
    studied = f" · has studied {profile.reads_you:,} of your hands" if profile.reads_you else ""
    ui.text(met + studied, note, 15, theme.MUTED, align="center")
