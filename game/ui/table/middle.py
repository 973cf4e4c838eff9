"""The middle of the felt: the table cards, the pot, the deck and the message, arranged to fit among the seats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.rules.model import Picture
from game.ui.art.picture import bounds, picture_boxes, picture_size
from game.ui.kit.geometry import Box, Point

_SMALLEST_CARD, _LARGEST_CARD = 19, 92  # widths


@dataclass(frozen=True, slots=True)
class Middle:
    cards: tuple[Box, ...]  # by position; with no table, the place for a shared last card
    pot: Box
    posts: Box | None  # the post pot
    deck: Box
    muck: Box
    message: Box

    def boxes(self) -> list[Box]:
        return [bounds(self.cards).inset(-8), self.pot, self.deck, self.muck, self.message, *filter(None, [self.posts])]


def fit_middle(picture: Picture, free: Box, blocked: Sequence[Box], posts: bool) -> Middle | None:
    """With the largest cards that any way of arranging it allows. An earlier way is handsomer, and wins a near tie."""

    def fits(middle: Middle) -> bool:
        boxes = middle.boxes()
        within = all(free.x <= box.x and box.right <= free.right for box in boxes)
        return within and not any(box.overlaps_any(blocked) for box in boxes)

    if not picture.cells:
        return next(filter(fits, (_round_the_pot(free.center, width, posts) for width in (72, 64, 56, 48, 40))), None)
    across, down = picture_size(picture)
    best = None
    for arrange, spare in _ways(picture):
        least = best.cards[0].w * 1.12 if best else _SMALLEST_CARD
        for width in range(int(min(_LARGEST_CARD, (free.h - spare) / down)), int(least), -3):
            middle = arrange(free.centered(across * width, down * width), posts)
            if fits(middle):
                best = _with_cards(picture, middle)
                break
    return best


def largest_card(picture: Picture, free: Box) -> float:
    """A width that no table card of `fit_middle` exceeds."""
    return min(_LARGEST_CARD, (free.h - min(spare for _, spare in _ways(picture))) / picture_size(picture)[1])


def _ways(picture: Picture) -> list[tuple[Callable[[Box, bool], Middle], int]]:
    """Of arranging it round one box for all the cards, each with the height that it needs beside theirs."""
    if picture.rows == 1:
        return [(_in_a_row, 112)]
    return [(_between_columns, 16), (_one_column, 16), (_in_a_row, 132)]


def _with_cards(picture: Picture, middle: Middle) -> Middle:
    return replace(middle, cards=picture_boxes(picture, middle.cards[0]))


def beside_a_column(picture: Picture, area: Box, posts: bool) -> Middle:
    return _with_cards(picture, _one_column(area, posts))


def _round_the_pot(center: Point, card: float, posts: bool) -> Middle:
    """With no table cards the pot has the middle: the deck and muck to its left, and a shared card to its right."""
    pot = Box.around((center[0], center[1] - 20 - 20 * posts), card * 3.75, card * 1.4)
    deck, muck = (
        Box.around((x, pot.cy), card * 0.66, card * 0.66 * 1.4) for x in (pot.x - card * 1.4, pot.x - card / 2)
    )
    shared = Box(pot.right + card * 0.5, pot.y, card, card * 1.4)
    message = Box.around((pot.cx, pot.bottom + 36), min(500, card * 8.2), 48)
    return Middle((shared,), pot, message.centered(170, 36).moved(0, 44) if posts else None, deck, muck, message)


def _in_a_row(area: Box, posts: bool) -> Middle:
    """The pot above the cards, and the message beneath."""
    area = area.moved(0, 10)
    pot = Box(area.cx - 105, area.y - 64, 210, 48)
    deck, muck = Box(pot.x - 52, pot.y + 2, 31, 44), Box(pot.right + 21, pot.y + 2, 31, 44)
    post_pot = Box(muck.right + 12, pot.y, 130, 48) if posts else None
    return Middle((area,), pot, post_pot, deck, muck, Box(area.cx - 235, area.bottom + 14, 470, 30))


def _between_columns(area: Box, posts: bool) -> Middle:
    """The pot to the left of the cards, and the message and deck to their right."""
    pot = Box(area.x - 26 - 170, area.cy - (54 if posts else 24), 170, 48)
    message = Box(area.right + 26, area.cy - 74, 170, 92)
    return Middle((area,), pot, pot.moved(0, 60) if posts else None, *_piles(message), message)


def _one_column(area: Box, posts: bool) -> Middle:
    """For a narrow felt: all the rest in one column to the right of the cards."""
    area = area.moved(-93, 0)
    pot = Box(area.right + 24, area.cy - (122 if posts else 98), 170, 48)
    message = Box(pot.x, pot.bottom + (48 if posts else 2), 170, 92)
    return Middle((area,), pot, pot.moved(0, 48) if posts else None, *_piles(message), message)


def _piles(above: Box) -> tuple[Box, Box]:
    deck = Box(above.cx - 42, above.bottom + 8, 31, 44)
    return deck, deck.moved(53, 0)
