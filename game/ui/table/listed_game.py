"""A game as one row of a dealer's choice list."""

from game.evening.lists import distinct_name
from game.rules.model import Rules
from game.ui.art.emblem import draw_emblem
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box


def variation_names(rules: Rules, most: int) -> str:
    names = [variation.name for variation in rules.chosen]
    return ", ".join(names if len(names) <= most else [*names[:most], f"{len(names) - most} more"])


def draw_listed_game(ui: Frame, box: Box, rules: Rules, otherwise: str = "", *, inverse: bool = False) -> None:
    """Its picture, its name, and the variations that tell it from the same game listed again, or `otherwise`."""
    icon, name = box.cut_left(box.h * 1.7, 10)
    ui.panel(icon, theme.FELTS[ui.settings.felt], 6)
    draw_emblem(ui, rules, icon, tags=False)
    if rules.chosen:
        name, note = name.rows(2)
        ways = [variation_names(rules, most) for most in range(len(rules.chosen), 0, -1)]
        fitting = next((way for way in ways if ui.measure(way, 14 / ui.text_scale) <= note.w), ways[-1])
        ui.text(fitting, note, 15, theme.GREEN if inverse else theme.MINT)
    elif otherwise:
        name, note = name.rows(2)
        ui.text(otherwise, note, 15, theme.MUTED)
    ui.text(distinct_name(rules), name, 17, theme.INK if inverse else theme.TEXT, "semibold")
