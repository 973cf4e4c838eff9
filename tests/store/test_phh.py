import json
from pathlib import Path

import pokerkit
import pytest

from game.cards.card import read
from game.cli import main
from game.errors import WidowError
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import house_stakes
from game.rules.format.loader import load
from game.store.phh import reading, writing
from game.store.phh.collection import Collection
from tests.support.dealing import played, told

REAL = Path(__file__).resolve().parents[3] / "shared"
DEAL = ["d dh p1 AsAh", "d dh p2 KsKh", "d dh p3 7c2d"]
BOARD = ["d db 3c8d9h", "d db Js", "d db 4d"]
ALL_IN = ["p3 f", "p1 cbr 100", "p2 cc"]


def phh(actions=(*DEAL, "p3 f", "p1 f"), **changes):
    fields = {
        "variant": "NT",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": actions,
    }
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in (fields | changes).items() if value is not None)


def stacks(*args, **changes):
    return reading.parse(phh(*args, **changes)).stacks


def by_pokerkit(text):
    return list(list(pokerkit.HandHistory.loads(text))[-1].stacks)


@pytest.mark.parametrize("folder", ["phh", "phh-mixed"])
def test_real_hands_reach_their_finishing_stacks(folder):
    paths = sorted((REAL / folder).rglob("*.phh"))
    if not paths:
        pytest.skip(f"There are no real hands in {REAL / folder}.")
    assert {path.name: found for path in paths if (found := Collection(path).hand(0).differences())} == {}


def test_heads_up_the_forced_bets_are_listed_from_the_button():
    two = {"antes": [0, 3], "blinds_or_straddles": [1, 2], "starting_stacks": [100, 100]}
    assert stacks([*DEAL[:2], "p2 cbr 6", "p1 f"], **two) == (95, 105)


def test_a_big_blind_ante_is_dead_money_unless_it_is_trimmed():
    actions = [*DEAL, "p3 f", "p1 cbr 10", "p2 cc", *BOARD]
    table = {"antes": [0, 30, 0], "starting_stacks": [10, 100, 100]}
    assert stacks(actions, **table) == (50, 60, 100)
    assert stacks(actions, **table, ante_trimming_status=True) == (20, 90, 100)


def test_a_straddle_acts_last():
    assert stacks([*DEAL, "p1 f", "p2 f"], blinds_or_straddles=[1, 2, 4]) == (99, 98, 103)


def test_mucked_aces_give_up_the_pot():
    assert stacks([*DEAL, *ALL_IN, *BOARD, "p2 sm KsKh", "p1 sm"]) == (0, 200, 100)


def test_when_the_others_muck_the_last_player_wins_unseen_and_stays_in():
    state = reading.parse(phh([*ALL_IN, *BOARD, "p2 sm"])).record.dealer().state
    assert (state.stacks, state.live, state.shown) == ([200, 0, 100], [0], {})


def test_cards_first_seen_at_the_showdown_play_and_the_rest_stay_hidden():
    hidden = [f"d dh p{player} ????" for player in (1, 2, 3)]
    hand = reading.parse(phh([*hidden, *ALL_IN, "p1 sm AsAh # early", "p2 sm KsKh", *BOARD]))
    assert hand.stacks == (200, 0, 100)
    assert len(hand.record.setup.unknown) == 2


def test_cents_become_whole_chips():
    cents = {"blinds_or_straddles": [0.1, 0.25, 0], "min_bet": 0.25, "starting_stacks": [10, 10, 10]}
    hand = reading.parse(phh([*DEAL, "p3 cbr 0.7", "p1 f", "p2 f"], **cents, finishing_stacks=[9.9, 9.75, 10.34]))
    assert (hand.scale, hand.stacks) == (100, (990, 975, 1035))
    assert hand.differences() == ["p3 ends with 10.35, and the file says 10.34."]


def test_an_uncounted_stack_covers_every_bet():
    text = phh([*DEAL, "p3 cbr 5000", "p1 f", "p2 f"], starting_stacks=[100, 100, 7], finishing_stacks=[99, 98, 7])
    assert reading.parse(text.replace(" 7]", " inf]")).differences() == []


def test_a_big_blind_may_check_behind_a_short_all_in():
    actions = [*DEAL, "p3 cc", "p1 f", "p2 cc", *BOARD]
    assert stacks(actions, starting_stacks=[100, 100, 2]) == (99, 103, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh(variant="F7S"), 'no "bring_in"'),
        (phh(variant="NS"), "2d is not in the deck"),
        (phh(variant="XX"), '"XX" is not a PHH variant'),
        (phh(blinds_or_straddles=None), 'no "blinds_or_straddles"'),
        ("1.variant = 'NT'", "must begin with a heading"),
        ("", 'no "variant"'),
        (phh(min_bet=None), 'no "min_bet"'),
        (phh(antes=[0, 0]), '"antes" lists 2 players'),
        (phh(antes=["a", 0, 0]), '"antes" must be a list of numbers'),
        (phh(antes=[-1, 0, 0]), "An ante must be from 0"),
        (phh(antes=[0.00001, 0, 0]), "more decimals"),
        (phh(starting_stacks=[100, 0, 100]), "p2 starts with no chips"),
        (phh([*DEAL, "p1 f"]), 'action 4, "p1 f": It is p3\'s turn'),
        (phh([*DEAL, "p4 f"]), "p1 to p3"),
        (phh([*DEAL, "p3 cbr 3"]), "less than a full raise"),
        (phh([*DEAL, "p3 cbr 1,5"]), "not an amount"),
        (phh([*DEAL, "p3 sd"]), "a draw"),
        (phh([*DEAL, "p3 f", BOARD[0]]), "too soon"),
        (phh([*DEAL, "p3 f", "p1 cc", "p2 cc", "p1 cc"]), "not dealt"),
        (phh([*DEAL, "p3 f", "p1 f", "p2 cc"]), "betting is over"),
        (phh([*DEAL, *ALL_IN, *BOARD, "d db 5d"]), "only once"),
        (phh([*DEAL, *ALL_IN, *BOARD, "p1 sm AsQd"]), "holds As Ah, not Qd"),
        (phh(antes=[0] * 16, blinds_or_straddles=[1] * 16, starting_stacks=[9] * 16), "2 to 15 players, not 16"),
        (phh(["d dh p1 AsAh", "d dh p2 AsKh"]), "As is used twice"),
        (phh(["#"] * 1001), "limit of 1,000"),
        ("a = " + "[" * 5000, "nested deeper"),
    ],
    ids=lambda value: value[:20] if "=" not in value else "",
)
def test_what_we_cant_deal_is_refused_with_its_cause(text, cause):
    with pytest.raises(WidowError) as error:
        reading.parse(text)
    assert cause in str(error.value)


def test_check_reports_every_file_and_exits_by_the_worst(tmp_path, capsys):
    def check(*texts):
        paths = [tmp_path / f"{number}.phh" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
        return main(["replay", "--check", *map(str, paths)])

    right, wrong = phh(finishing_stacks=[99, 101, 100]), phh(finishing_stacks=[99, 102, 100])
    assert (check(right, phh()), check(wrong, right), check("variant = 'FR'", wrong)) == (0, 1, 2)
    said = capsys.readouterr()
    assert said.out.count("p2 ends with 101, and the file says 102.") == 2
    assert '0.phh: it has no "antes"' in said.err


@pytest.mark.filterwarnings("ignore")
def test_we_keep_our_rules_where_pokerkit_has_others():
    rules, stakes = load("texas-holdem"), house_stakes("blinds")
    deck = setup.stacked(
        rules, "", [read("2c 3c"), read("2d 3d"), read("2h 3h"), read("2s 3s")], read("As Kd Qh Jc Ts")
    )
    three_way_tie = Dealer(
        rules, setup.standard(rules, [100] * 4, stakes, "", deck=deck), ["call", "call", "fold", *["check"] * 10]
    )
    assert three_way_tie.state.stacks == [95, 102, 102, 101]
    assert by_pokerkit(writing.dumps(three_way_tie)) == [95, 103, 101, 101]
    actions = ["raise 14", "raise 20", "call", *["check"] * 6]
    completed = Dealer(rules, setup.standard(rules, [100, 100, 14], stakes, ""), actions)
    with pytest.raises(ValueError, match="Unable to repair"):
        by_pokerkit(writing.dumps(completed))


def test_a_name_stays_text():
    names = ['Zoë "#1" \\', "'''\x7f\n🂡"]
    dealer = told("texas-holdem", ["As Ah", "7c 2d"], "Ac Kd 9h 5s 3c", ["fold"], names)
    assert pokerkit.HandHistory.loads(writing.dumps(dealer)).players == names


def test_a_hand_that_no_variant_allows_has_no_phh():
    assert writing.dumps(played("lincoln", 1)) is None
    dealer = played("omaha", 1, limit="no-limit")
    overbet = Dealer(dealer.rules, dealer.setup, ["raise 1000", "fold", "fold"])
    assert writing.dumps(overbet) is None
