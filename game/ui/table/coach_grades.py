"""A finished hand's decisions in the coach's panel, each with a tick or with what it cost."""

from collections.abc import Sequence

from game.learn.coach.counsel import Graded
from game.text.figures import signed
from game.ui.art.card_view import draw_sign
from game.ui.kit import theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter

_SIZE, _GAP = 15, 4
_MARK = 50  # the width for a tick or a cost


def draw_grades(ui: Painter, box: Box, graded: Sequence[Graded]) -> float:
    """Gives the height that it took. Where not all fit, the costliest stay."""
    line, width = ui.line_height(_SIZE), box.w - _MARK

    def height(each: Graded) -> float:
        return sum(ui.height_of(text, width, _SIZE) for text in _lines(each)) + _GAP

    shown = list(graded)
    while shown and sum(map(height, shown)) + line + _GAP > box.h:
        shown.remove(min(shown, key=lambda each: each.cost))
    room = box
    for each in shown:
        row, room = room.cut_top(height(each))
        mark, words = row.cut_right(_MARK)
        for text, color in zip(_lines(each), (theme.TEXT, theme.CYAN), strict=False):
            words = words.cut_top(ui.paragraph(text, words, _SIZE, color))[1]
        if each.cost:
            ui.text(signed(-each.cost), mark._replace(h=line), _SIZE, theme.CORAL, "bold", "right")
        else:
            draw_sign(ui, mark._replace(h=line).cut_right(16)[0].centered(16, 16), right=True)
    foot, room = room.cut_top(line, _GAP)
    more = len(graded) - len(shown)
    ui.text(f"Review (V) has {more} more." if more else "Review (V) says why.", foot, _SIZE, theme.MUTED)
    return room.y - box.y


def _lines(each: Graded) -> list[str]:
    return [f"{each.when}: {each.played}", *[f"Coach: {each.advised}"] * bool(each.advised)]
