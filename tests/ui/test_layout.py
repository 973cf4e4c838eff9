from itertools import combinations, pairwise

import pytest

from game import games, load
from game.ui.art.card_view import badge_box
from game.ui.art.picture import slid
from game.ui.kit.geometry import units
from game.ui.table.cards import _lift
from game.ui.table.layout import table_layout
from game.ui.table.rows import clear_of, far_row, near_row
from tests.support.sitting import SWEEP
from tests.support.variety import EVERY_MIX, LARGEST, homemade

WINDOWS = [(960, 600), (1280, 720), (2560, 1080), (3840, 2160)]
FIVE_ROWS = "1 2 3\n4 5 6\n7 8 9\n10 11 12\n13 14 15"
LARGEST = [
    *LARGEST,
    homemade("five-rows", seats=15, face_up=1, table=FIVE_ROWS, lines=[[1, 2, 3]], play=["turn 1-15", "bet"]),
    homemade("no-table", seats=15, face_up=1, pot=[{"ranking": "two-card"}], play=["bet"], posts=2),
]
PICTURES = {}
for each in [*map(load, games()), *EVERY_MIX, *LARGEST]:
    key = each.picture, bool(each.posts), bool(each.up_cards), each.most_hole > 7
    if key not in PICTURES or each.seats > PICTURES[key].seats:
        PICTURES[key] = each


def encloses(box, other):
    slack = box.inset(-0.01)
    return slack.holds((other.x, other.y)) and slack.holds((other.right, other.bottom))


def parts(layout, side):
    found = {"header": layout.header, "caption": layout.caption, "left": layout.left_tray, "right": layout.right_tray}
    near, middle = layout.chairs[0], layout.middle
    found |= {"near cards": near.cards, "near plate": near.plate, "near status": near.status, "button": near.button}
    for chair, spot in enumerate(layout.chairs):
        found[f"bet {chair}"] = spot.bet
        if chair:
            found[f"seat {chair}"] = layout.seat_box(chair)
    found |= {f"card {position}": box for position, box in enumerate(middle.cards)}
    found |= {"pot": middle.pot, "deck": middle.deck, "muck": middle.muck, "message": middle.message}
    return found | ({"posts": middle.posts} if middle.posts else {}) | ({"side": layout.side} if side else {})


@pytest.mark.parametrize("rules", PICTURES.values(), ids=lambda rules: rules.id)
def test_nothing_overlaps_or_leaves_the_window(rules):
    """Each picture is tried with the most seats of any game that has it."""
    for window in {units(pixels)[1] for pixels in WINDOWS}:
        for chairs in range(2, rules.seats + 1) if SWEEP else {2, rules.seats}:
            for side in (False, True):
                layout = table_layout(window, chairs, rules, side=side)
                found, where = parts(layout, side), (window, chairs, side)
                assert [name for name, box in found.items() if not encloses(window, box)] == [], where
                assert [(a, b) for a, b in combinations(found, 2) if found[a].overlaps(found[b])] == [], where
                assert layout.middle.cards[0].w >= (
                    24 if rules in LARGEST else 34 if rules.picture.rows in (0, 5) else 52
                ), where
                for line in range(len(rules.lines)):
                    assert not any(a.overlaps(b) for a, b in combinations(slid(rules, layout.middle.cards, line), 2))


@pytest.mark.parametrize("game", games())
def test_the_fullest_hand_fits_its_seat_with_every_index_showing(game):
    rules = load(game)
    near, far, *_ = table_layout(units(WINDOWS[0])[1], rules.seats, rules).chairs
    hidden, up = rules.most_hole - rules.up_cards, rules.up_cards
    for spot, cards in ((near, near_row(near.cards, hidden, up)), (far, far_row(far.cards, 0, hidden, up))):
        assert all(encloses(spot.cards.inset(0, -5), card) for card in cards)
        assert all(b.x - a.x >= 0.38 * a.w for a, b in pairwise(cards))
        assert cards[0].w >= 32


@pytest.mark.parametrize("side", [False, True])
def test_up_cards_are_large_and_hardly_overlap_at_a_full_stud_table_in_the_smallest_window(side):
    for spot in table_layout(units((960, 600))[1], 8, load("seven-card-stud"), side=side).chairs[1:]:
        *_, card, last = far_row(spot.cards, 3, 0, 4)
        assert card.w >= 42 and last.x - card.x >= 0.8 * card.w


@pytest.mark.parametrize(("game", "chairs"), [("church", 8), ("elevator", 11), ("five-card-draw", 6)])
def test_a_seats_note_lies_between_the_suits_of_its_shown_cards_and_its_name(game, chairs):
    for spot in table_layout(units((960, 600))[1], chairs, load(game), side=True).chairs[1:]:
        card = far_row(clear_of(spot.plate, spot.cards), 0, 5, 0)[0]
        assert card.y + 0.57 * card.h <= spot.note.y and spot.note.bottom <= spot.plate.y + 2


def test_the_seats_go_clockwise_from_the_near_one():
    layout = table_layout(units((1280, 720))[1], 4, load("omaha"))
    left, top, right = (spot.plate for spot in layout.chairs[1:])
    assert left.cx < top.cx < right.cx
    assert top.cy < left.cy == pytest.approx(right.cy)


def test_elevators_center_card_slides_to_the_row_in_use():
    rules = load("elevator")
    boxes = table_layout(units((1280, 720))[1], 5, rules).middle.cards
    assert [slid(rules, boxes, line)[6].y for line in range(3)] == pytest.approx([box.y for box in boxes[:3]])


@pytest.mark.parametrize("chairs", [2, 8, 15])
def test_the_badge_on_a_top_seats_lifted_wild_clears_the_header(chairs):
    layout = table_layout(units((960, 600))[1], chairs, load("lame-brain-pete"))
    room = min((spot.cards for spot in layout.chairs), key=lambda box: box.y)
    first, second, *_ = far_row(room, 0, 5, 0)
    assert not badge_box(first.moved(0, -6), second.x - first.x).overlaps(layout.header)


@pytest.mark.parametrize(("chairs", "all_rise"), [(6, True), (15, False)])
def test_a_winners_cards_rise_only_where_no_seats_words_would_cover_them(chairs, all_rise):
    layout = table_layout(units((960, 600))[1], chairs, load("lame-brain-pete"), side=True)
    lifts = {chair: _lift(layout, chair) for chair in range(1, chairs)}
    words = [spot.status for spot in layout.chairs[1:]]
    assert not any(layout.chairs[chair].cards.moved(0, -lift).overlaps_any(words) for chair, lift in lifts.items())
    assert any(lifts.values()) and all(lifts.values()) == all_rise
