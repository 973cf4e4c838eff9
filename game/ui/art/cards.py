"""Card faces and backs, designed on a grid of 100 by 140."""

from functools import lru_cache

import pygame

from game.cards.card import ACE, BUG, JOKERS, RANKS, Card, rank_of, suit_of
from game.text.cards import rank_index, suit_name
from game.ui.art import shapes
from game.ui.kit.canvas import BLACK, WHITE, Size, cached, cut, drawing, lettering, mix, paint, render
from game.ui.kit.theme import CORAL, Color

PAPER: Color = (252, 250, 244)
BACKS: dict[str, Color] = {
    "red": (140, 28, 44),
    "blue": (30, 66, 132),
    "green": (16, 84, 62),
    "black": (36, 39, 48),
    "violet": (88, 40, 140),
    "teal": (10, 108, 120),
    "copper": (160, 74, 30),
    "gold": (158, 116, 18),
    "midnight": (18, 20, 70),
}
INDEX_SHARE = 0.38  # of the width: all that a fan must show of a card

_GRID = (100, 140)
_SPADE: Color = (22, 25, 33)
_HEART: Color = (210, 28, 26)
_TWO_COLORS = (_SPADE, _HEART, _HEART, _SPADE)
_FOUR_COLORS = ((0, 127, 104), (36, 44, 190), _HEART, _SPADE)
_BLACK_ROBE: Color = (54, 66, 98)
_JOKER_INK: Color = (106, 50, 168)
_BUG_INK: Color = (150, 78, 8)
_GILT = "#d3a53f"
_PANEL = "M43 6H90Q94 6 94 10V130Q94 134 90 134H10Q6 134 6 130V75Q6 71 10 71H27Q39 71 39 59V10Q39 6 43 6Z"
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_STAR = shapes.star(0, 4, 53, 24)  # a joker's index: any letter would be taken for the jack's
_PLAIN_BELOW = 50  # pixels wide; a narrower card has no room for ornament


def corner_radius(width: int) -> int:
    return max(2, round(width * 0.08))


def suit_color(suit: int, four_color: bool = False) -> Color:
    return (_FOUR_COLORS if four_color else _TWO_COLORS)[suit]


@cached
def _emblem(outline: str, height: int, color: Color) -> pygame.Surface:
    return render(shapes.placed(outline, 50, 50, 100, paint(color)), (height, height))


def ink_of(card: Card, four_color: bool = False) -> Color:
    return _BUG_INK if card == BUG else _JOKER_INK if card in JOKERS else suit_color(suit_of(card), four_color)


def _outline(card: Card) -> str:
    return shapes.BEETLE if card == BUG else shapes.CAP if card in JOKERS else shapes.SUITS[suit_of(card)]


def emblem(card: Card, height: int, color: Color) -> pygame.Surface:
    """A card's suit in a square, or a joker's cap, or the bug."""
    return _emblem(_outline(card), height, color)


def unlettered(card: Card, size: Size, four_color: bool) -> pygame.Surface:
    """A face without its index. It needs no font, so any thread may draw it."""
    rank, suit, ink = rank_of(card), suit_of(card), ink_of(card, four_color)
    if size[0] < _PLAIN_BELOW:
        return _plain(_outline(card), ink, size)
    if RANKS[rank] in _COURTS:
        return _court(_COURTS[RANKS[rank]], suit, ink, size)
    return (_ace if rank == ACE else _number)(suit, ink, size)


@cached
def face(card: Card, size: Size, four_color: bool = False) -> pygame.Surface:
    rank, ink = rank_of(card), ink_of(card, four_color)
    plain, joker = size[0] < _PLAIN_BELOW, card == BUG or card in JOKERS
    if joker and not plain:
        surface = _joker("bug" if card == BUG else "joker", ink, size)
    else:
        surface = unlettered(card, size, four_color).copy()

    # The index is condensed to fit the strip that shows in a fan.
    left, right = max(1, round(size[0] * 0.05)), int(size[0] * (INDEX_SHARE if plain else 0.36))
    top, tall = max(2, round(size[1] * 0.05)), size[1] * (0.25 if plain else 0.2)
    index = _emblem(_STAR, right - left, ink) if joker else _index(rank_index(rank), tall, right - left, ink)
    mark = emblem(card, round(size[0] * (0.3 if plain else 0.24)), ink)
    surface.blit(index, ((left + right - index.width) // 2, top))
    surface.blit(mark, ((left + right - mark.width) // 2, top + round(tall * 1.22) + 1))
    return surface


def _index(text: str, height: float, widest: int, ink: Color) -> pygame.Surface:
    if text == "Q":
        return lettering(text, height * 0.92, widest, ink)  # its tail must clear the suit
    if text != "10":
        return lettering(text, height, widest, ink)
    # The font's 1 has a wide foot. A bare stem leaves the 0 its room and stays sharp at any size.
    stem, gap = max(2, round(height * 0.18)), max(1, round(height * 0.09))
    flag = max(1, round(height * 0.14)) if widest > 8 else 0
    zero = lettering("0", height, widest - flag - stem - gap, ink, "bold" if widest > 14 else "black")
    size = (flag + stem + gap + zero.width, zero.height)
    lip = zero.height // 40
    one = f"M{flag + stem} {lip}V{size[1] - lip}H{flag}V{height * 0.24}L0 {height * 0.29}V{height * 0.13}L{flag} {lip}Z"
    surface = render(f'<path d="{one}" fill="{paint(ink)}"/>', size, size)
    surface.blit(zero, (flag + stem + gap, 0))
    return surface


def _blank(width: int) -> str:
    """The card stock, with a darker edge that parts it from the next card in a fan."""
    pixel = 100 / max(1, width)
    radius, edge = corner_radius(width) * pixel, pixel * max(1, width // 140)
    return (
        f'<rect width="100" height="140" rx="{radius:.2f}" fill="#c4c0b4"/>'
        f'<rect x="{edge:.2f}" y="{edge:.2f}" width="{100 - 2 * edge:.2f}" height="{140 - 2 * edge:.2f}"'
        f' rx="{radius - edge:.2f}" fill="{paint(PAPER)}"/>'
    )


def _framed(picture: str, size: Size) -> pygame.Surface:
    """A card that shows `picture` in its panel."""
    surface = _stock(size).copy()
    surface.blit(cut(render(picture, size, _GRID), _PANEL, _GRID), (0, 0))
    return surface


@cached
def _stock(size: Size) -> pygame.Surface:
    return render(f'{_blank(size[0])}<path d="{_PANEL}" fill="none" stroke="{_GILT}" stroke-width="1.6"/>', size, _GRID)


def _faceted(suit: int, x: float, y: float, height: float, ink: Color) -> str:
    return shapes.placed(shapes.SUITS[suit], x, y, height, paint(mix(ink, WHITE, 0.08))) + shapes.placed(
        shapes.SUIT_HALVES[suit], x, y, height, paint(mix(ink, BLACK, 0.12))
    )


def _panel(ink: Color, tint: float) -> str:
    return f'<rect width="100" height="140" fill="{paint(mix(PAPER, ink, tint))}"/>'


@cached
def _plain(outline: str, ink: Color, size: Size) -> pygame.Surface:
    return render(_blank(size[0]) + shapes.placed(outline, 66, 104, 52, paint(ink)), size, _GRID)


@cached
def _court(name: str, suit: int, ink: Color, size: Size) -> pygame.Surface:
    return _framed(_figure(f"{name}-{suit_name(suit)}", ink), size)


@cached
def _number(suit: int, ink: Color, size: Size) -> pygame.Surface:
    """The suit, caught in a faint web."""
    web = shapes.web(65, 99, (24, 36, 49, 63, 78, 94), 12)
    picture = (
        _panel(ink, 0.035)
        + f'<path d="{web}" fill="none" stroke="{paint(mix(PAPER, ink, 0.17))}" stroke-width=".6"/>'
        + _faceted(suit, 65, 99, 52, ink)
    )
    return _framed(picture, size)


@cached
def _ace(suit: int, ink: Color, size: Size) -> pygame.Surface:
    """The suit on a seal at the heart of a gilt web, bearing the widow's mark."""
    x, y = 60, 100
    web = shapes.web(x, y, (39, 49, 60, 72, 85, 99), 16, hub=30, sag=0.91)
    scallops = "".join(f"A4.6 4.6 0 0 1 {shapes.point(x, y, 29.5, (i + 1) / 24)}" for i in range(24))
    # Each suit sits a little differently in a circle.
    drop, height, mark = ((-2.5, 38, -2), (0, 45, 0), (2.5, 38, 1.5), (-1.5, 42, -1))[suit]
    picture = (
        _panel((226, 186, 96), 0.16)
        + f'<path d="{web}" fill="none" stroke="{_GILT}" stroke-width=".7"/>'
        + f'<path d="M{x} {y - 29.5}{scallops}Z" fill="{paint(ink)}"/>'
        + f'<circle cx="{x}" cy="{y}" r="27.8" fill="{paint(PAPER)}" stroke="{_GILT}" stroke-width="1.2"/>'
        + _faceted(suit, x, y + drop, height, ink)
        + shapes.placed(shapes.HOURGLASS, x, y + mark, 11, "#f3cf72")
    )
    return _framed(picture, size)


def _joker(name: str, ink: Color, size: Size) -> pygame.Surface:
    """Its figure, over a ribbon with its name."""
    ribbon = f'<rect y="119" width="100" height="21" fill="{paint(mix(ink, BLACK, 0.3))}"/>'
    surface = _framed(_figure(name, ink) + ribbon, size)
    word = lettering(name.upper(), size[1] * 0.07, size[0] * 0.8, PAPER, "black")
    surface.blit(word, word.get_rect(center=(size[0] / 2, size[1] * 0.905)))
    return surface


def _figure(name: str, ink: Color) -> str:
    robe = _BLACK_ROBE if ink == _SPADE else ink
    colors = {"ink": ink, "robe": robe, "deep": mix(robe, BLACK, 0.4), "soft": mix(robe, WHITE, 0.4)}
    picture = drawing(f"courts/{name}")
    for role, color in colors.items():
        picture = picture.replace(f"var(--{role})", paint(color))
    return _panel(robe, 0.14) + picture


@cached
def shroud(size: Size) -> pygame.Surface:
    """Laid over a dead card: it is greyed and struck out, and its index can still be read."""
    radius = corner_radius(size[0]) * 100 / max(1, size[0])
    cross = '<path d="M10 66L90 132M90 66L10 132" stroke-linecap="round"'
    return render(
        f'<rect width="100" height="140" rx="{radius:.2f}" fill="#39424a" fill-opacity=".6"/>'
        f'{cross} stroke="#14181c" stroke-width="13"/>{cross} stroke="{paint(CORAL)}" stroke-width="7"/>',
        size,
        _GRID,
    )


@cached
def back(size: Size, style: str = "red") -> pygame.Surface:
    return render(_blank(size[0]) + _pattern(BACKS[style], (size[0] >= 44) + (size[0] >= 110)), size, _GRID)


@lru_cache(maxsize=12)
def _pattern(color: Color, detail: int) -> str:
    """A lattice around an empty medallion. It is finer at each level of `detail`, from 0 to 2."""
    deep, light = paint(mix(color, BLACK, 0.36)), paint(mix(color, (255, 236, 200), 0.3))
    line = (2.6, 1.3, 0.8)[detail]
    across = (3, 5, 7)[detail]
    down = round(across * 1.2)
    wide, tall = 76 / across, 116 / down
    cells = [(12 + wide * (i + 0.5), 12 + tall * (j + 0.5)) for i in range(across) for j in range(down)]
    lozenges = "".join(
        f"M{x:.2f} {y - tall / 2:.2f}l{wide / 2:.2f} {tall / 2:.2f}l{-wide / 2:.2f} {tall / 2:.2f}"
        f"l{-wide / 2:.2f} {-tall / 2:.2f}Z"
        for x, y in cells
    )
    border = 5.5 if detail else 7.5
    parts = [
        f'<rect x="{border}" y="{border}" width="{100 - 2 * border}" height="{140 - 2 * border}" rx="4"'
        f' fill="{paint(color)}"/>',
        f'<path d="{lozenges}" fill="{deep}" fill-opacity=".6" stroke="{light}" stroke-width="{line * 0.7}"/>',
    ]
    if detail:
        rosette = shapes.web(50, 70, (30, 34.5), 16, hub=26, sag=0.9)
        glass = "l{0:.2f} 0l-{0:.2f} {1:.2f}l{0:.2f} 0Z".format(wide * 0.26, tall * 0.34)
        marks = "".join(f"M{x - wide * 0.13:.2f} {y - tall * 0.17:.2f}{glass}" for x, y in cells)
        parts += [
            f'<path d="{marks}" fill="{_GILT}" fill-opacity=".8"/>',
            f'<rect x="11" y="11" width="78" height="118" rx="2" fill="none" stroke="{_GILT}" stroke-width="{line}"/>',
            f'<circle cx="50" cy="70" r="36.3" fill="{deep}" stroke="{light}" stroke-width="{line * 0.7}"/>',
            f'<path d="{rosette}" fill="none" stroke="{_GILT}" stroke-width="{line * 0.7}"/>',
        ]
    radius = 26 if detail else 30
    parts.append(f'<circle cx="50" cy="70" r="{radius}" fill="{deep}" stroke="{_GILT}" stroke-width="{line * 1.3}"/>')
    return "".join(parts)
