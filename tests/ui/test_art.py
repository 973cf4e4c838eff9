import itertools
import xml.etree.ElementTree as ET

import numpy as np
import pygame
import pytest

from game.cards.card import BUG, DECK, JOKERS, read
from game.paths import ASSETS
from game.ui.art import cards, chips, faces, felt, fists, marks, shapes
from game.ui.kit import canvas, theme

CARD_SIZES = [(24, 34), (37, 52), (49, 69), (50, 70), (100, 140), (201, 280)]
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHT = {
    "typical": np.eye(3),
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
}
XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def seen(color, state="typical"):
    share = np.array(color[:3]) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return XYZ @ np.clip(np.array(SIGHT[state]) @ linear, 0, 1)


def lab(xyz):
    ratio = xyz / XYZ.sum(axis=1)
    x, y, z = np.where(ratio > 0.008856, np.cbrt(ratio), 7.787 * ratio + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def contrast(one, other):
    dark, light = sorted((seen(one)[1], seen(other)[1]))
    return (light + 0.05) / (dark + 0.05)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def assert_cut_out(surface, size):
    """The size asked, solid in the middle and see-through at the corner."""
    assert surface.size == size
    assert surface.get_flags() & pygame.SRCALPHA
    assert surface.get_at((size[0] // 2, size[1] // 2)).a == 255
    assert surface.get_at((0, 0)).a < 128


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("four_color", [False, True])
def test_every_card_is_known_by_the_strip_that_shows_in_a_fan(size, four_color):
    strips = set()
    for card in (*DECK, JOKERS[0], BUG):
        face = cards.face(card, size, four_color)
        assert_cut_out(face, size)
        strips.add(pixels(face.subsurface(0, 0, int(size[0] * 0.38), size[1] // 2)))
    assert len(strips) == 54


@pytest.mark.parametrize("width", range(24, 130, 5))
def test_no_index_reaches_past_that_strip(width):
    size = (width, round(width * 1.4))
    edge = int(width * 0.38)
    for card in read("10s 8s Qs Ks As"):
        colors = pygame.surfarray.array3d(cards.face(card, size))
        assert colors[2:edge, 2 : size[1] // 4].max(axis=2).min() < 90
        assert colors[edge, 2 : size[1] // 4].max(axis=1).min() > 90


def test_a_card_is_solid_right_up_to_its_edges():
    for card in read("2c Jd Qh Ks Ac"):
        alpha = pygame.surfarray.array_alpha(cards.face(card, (101, 141)))
        radius = cards.corner_radius(101)
        assert alpha[radius + 1 : -radius - 1].min() > 200
        assert alpha[2:-2, radius:-radius].min() == 255


def test_there_are_twelve_court_figures():
    heads = {pixels(cards.face(card, (100, 140)).subsurface(45, 10, 45, 65)) for card in DECK[36:48]}
    assert len(heads) == 12


@pytest.mark.parametrize("four_color", [False, True])
def test_every_ink_is_readable_on_the_card(four_color):
    for suit in range(4):
        assert contrast(cards.suit_color(suit, four_color), cards.PAPER) >= 4.5


@pytest.mark.parametrize("state", SIGHT)
def test_the_four_inks_stay_apart_for_colour_blind_players(state):
    inks = [lab(seen(cards.suit_color(suit, True), state)) for suit in range(4)]
    # A CIE76 distance of 2.3 is just noticeable.
    assert min(np.linalg.norm(a - b) for a, b in itertools.combinations(inks, 2)) >= 28


def test_a_lone_suit_is_its_own_shape_in_the_colour_asked():
    suits = [cards._emblem(shapes.SUITS[suit], 21, theme.GOLD) for suit in range(4)]
    for suit in suits:
        assert_cut_out(suit, (21, 21))
        assert suit.get_at((10, 10))[:3] == theme.GOLD
    assert len(set(map(pixels, suits))) == 4


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("style", ["red", "blue", "green", "black"])
def test_a_back_leaves_room_for_a_position_number(style, size):
    back = cards.back(size, style)
    assert_cut_out(back, size)
    side = size[0] // 3
    middle = pygame.surfarray.array3d(back.subsurface((size[0] - side) // 2, (size[1] - side) // 2, side, side))
    assert (middle == middle[0, 0]).all()
    assert contrast(middle[0, 0], theme.TEXT) >= 7


@pytest.mark.parametrize("columns", [1, 2, 3, 5])
@pytest.mark.parametrize("width", [14, 33, 90])
def test_any_amount_of_chips_fits_its_place(width, columns):
    for amount in (1, 4, 19, 280, 999, 12_345, 999_999_999, 10**9, 10**15):
        stack = chips.stack(amount, width, columns)
        assert stack.width <= width * columns
        assert stack.height <= width * 1.3
        assert stack.get_bounding_rect().width > width * 0.9


def test_the_chips_shown_add_up_to_the_amount_when_there_is_room():
    for amount in range(1, 1_000):
        assert sum(map(sum, chips.piles(amount, 3))) == amount


def test_the_smallest_chips_go_when_there_is_no_room():
    assert chips.piles(499, 1) == ((100, 100, 100, 100, 25, 25, 25),)


def test_no_chips_draw_nothing():
    assert chips.stack(0, 30).get_bounding_rect().size == (0, 0)


@pytest.mark.parametrize("diameter", [24, 57, 160])
def test_each_of_the_cast_has_a_face_of_their_own(diameter):
    portraits = [faces.portrait(name, diameter) for name in faces.CAST]
    for portrait in portraits:
        assert_cut_out(portrait, (diameter, diameter))
    assert len(set(map(pixels, portraits))) == 18


@pytest.mark.parametrize(
    "name",
    ["You", "", " ", "</svg>", '"/><rect/>', "../icon", "\0", "\ud800", "李", "🂡", "ß", "\u3164", "𐐀", "x" * 9_999],
    ids=lambda name: ascii(name[:12]),
)
def test_any_other_name_gets_a_disc_with_a_mark(name):
    disc = faces.portrait(name, 48)
    assert_cut_out(disc, (48, 48))
    assert (pygame.surfarray.array3d(disc) == theme.TEXT).all(axis=2).sum() > 20


def test_a_letter_that_the_font_lacks_becomes_a_silhouette_and_not_a_box():
    def mark(name):
        return (pygame.surfarray.array3d(faces.portrait(name, 48)) == theme.TEXT).all(axis=2)

    assert (mark("李") == mark("")).all()
    assert (mark("élan") == mark("Émile")).all()
    assert (mark("élan") != mark("")).any()


@pytest.mark.parametrize("color", theme.FELTS.values(), ids=list(theme.FELTS))
@pytest.mark.parametrize(("size", "radius"), [((641, 333), 999), ((600, 400), 40), ((300, 500), 150)])
def test_the_felt_is_never_brighter_than_its_colour(color, size, radius):
    table = felt.table(size, color, 20, radius)
    assert_cut_out(table, size)
    colors = pygame.surfarray.array3d(table)
    assert (colors[22:-22, size[1] // 2] <= color).all()
    assert (colors[size[0] // 2, 22:-22] <= color).all()
    assert np.abs(colors[size[0] // 2, size[1] // 2] - np.array(color)).max() < 12


def test_a_settled_wild_differs_from_a_candidate_in_more_than_hue():
    settled, candidate = marks.wild_badge(40, True), marks.wild_badge(40, False)
    assert settled.get_at((20, 20))[:3] == candidate.get_at((20, 33))[:3] == theme.INK
    assert candidate.get_at((20, 20))[:3] == settled.get_at((20, 33))[:3] == theme.GOLD


def test_a_fist_looks_different_closed_and_with_each_number_of_chips():
    assert len({pixels(fists.fist(48, chips)) for chips in (None, 0, 1, 2)}) == 4


@pytest.mark.parametrize("side", [16, 33, 64, 1024])
def test_the_marks_come_at_the_size_asked(side):
    for mark in (marks.icon(side), marks.wild_badge(side, True), chips.button(side)):
        assert_cut_out(mark, (side, side))


@pytest.mark.parametrize("side", [0, 1, 2, 5])
def test_a_squeezed_layout_still_draws(side):
    size = (side, side)
    drawn = [cards.face(card, size) for card in read("10c Qd")]
    drawn += [cards.back(size), chips.button(side), marks.icon(side)]
    drawn += [faces.portrait("Kit", side), faces.portrait("You", side), felt.table(size, theme.INK, 12, 30)]
    assert {surface.size for surface in drawn} == {size}


def test_the_cache_keeps_what_is_in_use_and_stays_within_its_budget():
    cache = canvas.Cache(200_000)
    square = cache(lambda side: pygame.Surface((side, side), pygame.SRCALPHA))
    in_use, stale = square(10), square(11)
    for side in range(12, 150):
        square(side)
        assert square(10) is in_use
        assert cache.spent <= cache.budget
    assert square(11) is not stale


def test_a_card_is_drawn_once():
    assert cards.face(7, (60, 84)) is cards.face(7, (60, 84))


def test_the_drawings_use_only_what_the_svg_reader_knows():
    known = {"svg", "g", "path", "rect", "circle", "ellipse", "defs", "linearGradient", "radialGradient", "stop"}
    used = {shape.tag.split("}")[1] for file in (ASSETS / "art").rglob("*.svg") for shape in ET.parse(file).iter()}
    assert "path" in used
    assert used <= known
