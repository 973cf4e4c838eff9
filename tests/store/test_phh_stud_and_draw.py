"""What stud and draw hands add to PHH: bring-ins, later cards, discards, and any of them unknown."""

import pytest

from game.cards.card import write
from game.errors import WidowError
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import Stakes
from game.rules.format.loader import load
from game.store.phh import reading, writing
from tests.store.test_phh import by_pokerkit, phh
from tests.support.dealing import played

pytestmark = pytest.mark.filterwarnings("ignore")

FIXED = {"min_bet": None, "small_bet": 10, "big_bet": 20}


def stud(*actions, variant="F7S", **changes):
    table = {"antes": [1] * 3, "blinds_or_straddles": None, "bring_in": 3, **FIXED}
    return phh(actions, variant=variant, **table | changes)


def draw(*actions, variant="N2L1D", **changes):
    return phh(actions, variant=variant, **changes)


def checked_streets(*streets):
    """p1 and p2 are dealt each pair of cards, and check."""
    return [act for ones, twos in streets for act in (f"d dh p1 {ones}", f"d dh p2 {twos}", "p1 cc", "p2 cc")]


THIRD = ["d dh p1 ????As", "d dh p2 ????9d", "d dh p3 ????2c", "p3 pb", "p1 cbr 10", "p2 cc", "p3 f"]
SEVENTH = [*THIRD, *checked_streets(("Ah", "4d"), ("7c", "5d"), ("8c", "Jh"), ("??", "??"))]
LIMPED = ["d dh p1 ??????????", "d dh p2 8c7d5h3sKd", "d dh p3 ??????????", "p3 f", "p1 cc", "p2 cc"]
DRAWN = [*LIMPED, "p1 sd ????", "p2 sd Kd", "d dh p1 ????", "d dh p2 2c", "p1 cc", "p2 cc"]
RAZZ = ["d dh p1 2c3cKd", "d dh p2 2d3dKs", "d dh p3 2h3h8h"]

AS_POKERKIT = {
    "the down cards are first seen at the showdown": (
        stud(*SEVENTH, "p1 sm 2s3sAsAh7c8cKh", "p2 sm 2d3d9d4d5dJhKs"),
        (89, 115, 96),
    ),
    "a mucked flush": (stud(*SEVENTH, "p1 sm 2s3sAsAh7c8cKh", "p2 sm"), (115, 89, 96)),
    "the king of spades brings it in": (
        stud(*RAZZ, "p2 pb", "p3 cbr 10", "p1 cbr 20", "p2 f", "p3 f", variant="FR"),
        (115, 96, 89),
    ),
    "a full bet for the bring-in": (stud(*RAZZ, "p2 cbr 10", "p3 f", "p1 f", variant="FR"), (99, 102, 99)),
    "unknown discards": (draw(*DRAWN, "p1 sm 7c6d4h3d2d", "p2 sm 8c7d5h3s2c"), (102, 98, 100)),
    "four cards are no lowball hand": (draw(*DRAWN, "p1 sm 7c6d4h3d??", "p2 sm -"), (98, 102, 100)),
}
OURS = {
    "up cards need no showing": (stud(*SEVENTH, "p1 sm Ad????", "p2 sm Kh"), (115, 89, 96)),
    "one who shows nothing gives up": (stud(*SEVENTH, "p2 sm 2s3sKs"), (89, 115, 96)),
    "the file says who opens past unknown up cards": (
        stud(*(f"d dh p{n} ??????" for n in "123"), "p2 pb", "p3 cc", "p1 f", "d dh p2 ??", "d dh p3 ??", "p3 cbr 10"),
        (99, 96, 86),
    ),
    "a discard is first named as it goes": (
        draw(*LIMPED, "p1 sd Ah??", "p2 sd", "d dh p1 ????", "p1 cbr 2", "p2 f"),
        (102, 98, 100),
    ),
    "a muck with cards to come": (
        stud(
            *["d dh p1 AsAhAd", "d dh p2 KsKhKd", "d dh p3 2s2h2d", "p3 cbr 10", "p1 cc", "p2 cc", "p1 sm"],
            *(f"d dh p{2 + n % 2} {card}" for n, card in enumerate(["4c", "4d", "6c", "6s", "8c", "8h", "Tc", "Td"])),
            starting_stacks=[11] * 3,
        ),
        (0, 33, 0),
    ),
}


@pytest.mark.parametrize(("text", "stacks"), AS_POKERKIT.values(), ids=AS_POKERKIT)
def test_it_ends_with_the_stacks_that_pokerkit_gives(text, stacks):
    assert reading.parse(text).stacks == stacks == tuple(by_pokerkit(text))


@pytest.mark.parametrize(("text", "stacks"), OURS.values(), ids=OURS)
def test_we_also_read(text, stacks):
    hand = reading.parse(text)
    assert hand.stacks == stacks == tuple(hand.record.dealer().seen_by(0).stacks)


@pytest.mark.parametrize(
    ("text", "holes"),
    [
        (stud(*THIRD), ["?? ?? As", "?? ?? 9d"]),
        (stud(*THIRD, "d dh p1 Ah"), ["?? ?? As", "?? ?? 9d"]),
        (stud(*SEVENTH), ["?? ?? As Ah 7c 8c ??", "?? ?? 9d 4d 5d Jh ??"]),
        (draw(*LIMPED, "p1 sd", "p2 sd Kd"), ["?? ?? ?? ?? ??", "8c 7d 5h 3s ??"]),
    ],
)
def test_no_card_or_winner_is_made_up(text, holes):
    seen = reading.parse(text).record.dealer().seen_by(None)
    assert ([write(hole) for hole in seen.holes[:2]], seen.over, seen.awards) == (holes, False, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (stud(*RAZZ, "p1 pb", variant="FR"), "It is p2's turn"),
        (stud(*RAZZ, "p2 f", variant="FR"), 'action 4, "p2 f"'),
        (stud(bring_in=10), 'less than "small_bet"'),
        (stud(blinds_or_straddles=[1, 2, 0]), "no variant has both"),
        (stud(*THIRD, "p1 cc"), "not dealt yet"),
        (stud(*THIRD[:4], "d dh p1 Ah"), "too soon"),
        (stud(*THIRD, "d dh p3 Ah"), "p3 has folded"),
        (stud(*THIRD, "d dh p1 2c"), "2c is used twice"),
        (stud(*SEVENTH, "d dh p1 Kh"), "more cards than Seven-Card Stud gives"),
        (stud(*SEVENTH[:-4], "d db Kh"), "The last card is shared when"),
        (draw(*LIMPED, "p1 cc"), "turn to draw"),
        (draw(*LIMPED[:-1], "p2 sd"), "turn to bet"),
        (draw(*LIMPED, "p1 sd", "p2 sd Ks"), "holds 8c 7d 5h 3s Kd, not Ks"),
        (draw(*LIMPED, "p1 sd", "p2 sd KdKd"), "Kd is named twice"),
        (draw(*LIMPED, "p1 sd", "p2 sd ??"), "must say which cards go"),
        (draw(*DRAWN, "p1 sd"), "has no more"),
        (draw(*LIMPED, "d db As"), "no table cards"),
    ],
    ids=lambda value: value[:20] if "=" not in value else "",
)
def test_a_hand_that_breaks_the_rules_is_refused_with_its_cause(text, cause):
    with pytest.raises(WidowError) as error:
        reading.parse(text)
    assert cause in str(error.value)


def passively(game, players, stakes):
    """Nobody folds or raises, and everybody draws all that they may."""
    dealer = Dealer(rules := load(game), setup.standard(rules, [500] * players, stakes, "passively"))
    while dealer.actor is not None:
        dealer.act("bring-in" if "bring-in" in dealer.legal.verbs else dealer.legal.choices[-1])
    return dealer


@pytest.mark.parametrize(
    ("game", "players", "stakes"), [("razz", 8, Stakes(bring_in=3)), ("triple-draw", 6, Stakes(blinds=(5, 10)))]
)
def test_a_hand_that_runs_through_the_deck(game, players, stakes):
    dealer = passively(game, players, stakes)
    text = writing.dumps(dealer)
    assert ("d db" in text) == (game == "razz")
    assert reading.parse(text).state.holes == dealer.state.holes
    assert by_pokerkit(text) == dealer.state.stacks


def test_unknown_cards_outnumber_the_deck():
    dealer = passively("triple-draw", 6, Stakes(blinds=(5, 10)))
    hidden = [line.rpartition(" ")[0] + ' ??????????",' if " dh " in line or " sd " in line else line
              for line in writing.dumps(dealer).splitlines()]  # fmt: skip
    assert reading.parse("\n".join(hidden)).stacks == tuple(dealer.state.stacks)


def test_stud_without_a_bring_in_or_with_a_house_rule_has_no_phh():
    assert writing.dumps(passively("razz", 3, Stakes(ante=1))) is None
    assert writing.dumps(played("razz+joker", 1)) is None


def test_a_players_own_razz_is_not_the_formats(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "razz.toml").write_text('format = 1\nname = "Razz"\nlike = "z"\n')
    assert writing.dumps(played("razz", 1)) is None
    assert reading.parse(writing.dumps(dealer := played("builtin:razz", 1))).stacks == tuple(dealer.state.stacks)
