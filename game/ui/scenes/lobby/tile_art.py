"""The pictures on tiles that are not a game's."""

from game.cards.card import read
from game.rules.model import Rules
from game.ui.art import chips
from game.ui.art.card_view import corner, draw_card, draw_row
from game.ui.art.emblem import draw_emblem
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box
from game.ui.scenes.lobby.gallery import Art


def basics(ui: Frame, box: Box) -> None:
    cards = read("Th Jh Qh Kh Ah")[-3 if box.w < 200 else 0 :]
    height = min(84, box.h * 0.6)
    draw_row(ui, cards, box.centered(min(box.w - 12, len(cards) * height * 0.42), height))


def dealers_choice(ui: Frame, box: Box) -> None:
    for dx in (-20, 20):
        draw_card(ui, None, Box.around((box.cx + dx, box.cy), 30, 42))
    ui.image(chips.button(ui.px(48)), box.center)


def new_game(ui: Frame, box: Box) -> None:
    """A card, and the place for another."""
    width = min(64, box.w * 0.37)
    laid, place = box.centered(2 * width + 6, width * CARD_RATIO).columns(2, 6)
    draw_card(ui, None, laid)
    ui.outline(place, theme.TEXT, corner(place), 2)
    for shape in ((width * 0.5, 3), (3, width * 0.5)):
        ui.panel(place.centered(*shape), theme.TEXT, 1.5)


def clear_of_a_button(rules: Rules, label: str) -> Art:
    """The game's emblem: under the tile's button if it is one row of cards, and otherwise beside it."""

    def draw(ui: Frame, box: Box) -> None:
        room = (
            box.cut_top(34)[1] if rules.picture.rows < 2 else box.cut_right(ui.measure(label, 16, "semibold") + 36)[1]
        )
        draw_emblem(ui, rules, room, tags=False)

    return draw


def fault(cause: str) -> Art:
    def draw(ui: Frame, box: Box) -> None:
        ui.panel(box.inset(6), theme.INK, 8)
        ui.paragraph(cause, box.inset(14, 11), 16, theme.CORAL)

    return draw
