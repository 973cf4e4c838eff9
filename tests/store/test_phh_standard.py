"""What the PHH standard allows beyond the hands that we write ourselves."""

import pokerkit
import pytest

from game.cards.card import write
from game.cli import main
from game.errors import WidowError
from game.store.phh import collection, reading
from game.store.phh.collection import Collection
from tests.store.test_phh import ALL_IN, BOARD, DEAL, by_pokerkit, phh

pytestmark = pytest.mark.filterwarnings("ignore")

HIDDEN = [f"d dh p{player} ????" for player in (1, 2, 3)]
LIMP = ["p3 f", "p1 cc", "p2 cc"]
CHECKED_DOWN = [*LIMP, *(action for cards in BOARD for action in (cards, "p1 cc", "p2 cc"))]
FIXED = {"variant": "FT", "min_bet": None, "small_bet": 2, "big_bet": 4}
ELEVEN = {"antes": [0] * 11, "blinds_or_straddles": [1, 2, *[0] * 9], "starting_stacks": [100] * 11}
OMAHA = [f"d dh p{player} ????????" for player in (1, 2, 3)]

ALLOWED = {
    "a shown jack pairs the table": (phh([*HIDDEN, *CHECKED_DOWN, "p1 sm Jd??", "p2 sm Kh2c"]), (102, 98, 100)),
    "a shown queen does not": (phh([*HIDDEN, *CHECKED_DOWN, "p1 sm ??Qd", "p2 sm Kh2c"]), (98, 102, 100)),
    "a card held back does not play": (phh([*DEAL, *CHECKED_DOWN, "p1 sm As??", "p2 sm KsKh"]), (98, 102, 100)),
    "showing nothing plays the table": (phh([*HIDDEN, *CHECKED_DOWN, "p1 sm ????", "p2 sm ????"]), (100, 100, 100)),
    "one card is no Omaha hand": (
        phh([*OMAHA, *CHECKED_DOWN, "p1 sm Jd??????", "p2 sm Kh2c????"], variant="PO"),
        (98, 102, 100),
    ),
    "a fifth bet": (
        phh([*DEAL, "p3 cbr 4", "p1 cbr 6", "p2 cbr 8", "p3 cbr 10", "p1 f", "p2 f"], **FIXED),
        (94, 92, 114),
    ),
    "an unknown flop": (phh([*DEAL, *LIMP, "d db ??????", "p1 cbr 2", "p2 f"]), (102, 98, 100)),
    "eleven players": (
        phh([*(f"d dh p{n} ????" for n in range(1, 12)), *(f"p{n} f" for n in (*range(3, 12), 1))], **ELEVEN),
        (99, 101, *[100] * 9),
    ),
    "no actions": (phh([]), (99, 98, 100)),
    "stops on a turn": (phh([*DEAL, "p3 cbr 6"]), (99, 98, 94)),
    "stops before the flop": (phh([*DEAL, *LIMP]), (98, 98, 100)),
    "stops all in": (phh([*DEAL, *ALL_IN, "p1 sm AsAh", "p2 sm KsKh", BOARD[0]]), (0, 0, 100)),
}


@pytest.mark.parametrize(("text", "stacks"), ALLOWED.values(), ids=ALLOWED)
def test_it_ends_with_the_stacks_that_pokerkit_gives(text, stacks):
    hand = reading.parse(text)
    assert hand.stacks == stacks == tuple(by_pokerkit(text))
    assert hand.record.dealer().state == hand.state


@pytest.mark.parametrize(
    ("actions", "table", "over"),
    [
        ([*DEAL, *LIMP, "d db ??8d??", "p1 cbr 2", "p2 f"], "?? 8d ?? ?? ??", True),
        ([*DEAL, *ALL_IN, BOARD[0]], "3c 8d 9h ?? ??", False),
        ([*DEAL, *ALL_IN, *BOARD[:2], "d db ??"], "3c 8d 9h Js ??", False),
        ([*ALL_IN, *BOARD], "3c 8d 9h Js 4d", False),
    ],
)
def test_no_card_or_winner_is_made_up(actions, table, over):
    seen = reading.parse(phh(actions)).record.dealer().seen_by(None)
    assert (write(seen.table), seen.over, bool(seen.awards), seen.shown) == (table, over, over, {})


def check(tmp_path, capsys, text, name="hand.phh"):
    (tmp_path / name).write_text(text)
    return main(["replay", "--check", str(tmp_path / name)]), "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("winnings", "finishing", "status", "said"),
    [
        ([196.5, 0, 0], [196.5, 0, 100], 0, "got 3.5 less than the pot"),
        ([197, 0, 0], [200, 0, 100], 0, "got 3 less than the pot"),
        ([197, 0, 0], None, 0, "got 3 less than the pot"),
        ([200, 0, 0], [200, 0, 100], 0, ": ok\n"),
        (None, [197, 0, 100], 1, "p1 ends with 200"),
        ([197, 0, 0], [196, 0, 100], 1, "p1 ends with 197, and the file says 196"),
        ([197, 0, 0], [197, 0, 99], 1, "p3 ends with 100"),
        ([0, 197, 0], [0, 197, 100], 1, "p1 ends with 200"),
        ([0, 0, 0], [0, 0, 100], 1, "p1 ends with 200"),
        ([203, 0, 0], [203, 0, 100], 1, "p1 ends with 200"),
    ],
)
def test_a_rake_passes_only_where_all_else_agrees(tmp_path, capsys, winnings, finishing, status, said):
    found = check(tmp_path, capsys, phh([*DEAL, *ALL_IN, *BOARD], winnings=winnings, finishing_stacks=finishing))
    assert found[0] == status and said in found[1]


def test_a_hand_that_stops_early_is_compared_where_it_stops(tmp_path, capsys):
    status, said = check(tmp_path, capsys, phh([*DEAL, "p3 cbr 6"], finishing_stacks=[99, 98, 94]))
    assert status == 0 and "ends before the hand is decided" in said


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_collection_that_pokerkit_writes_gives_each_hand(tmp_path, encoding, newline):
    hands = [pokerkit.HandHistory.loads(text) for text, _ in ALLOWED.values()]
    path = tmp_path / "HANDS.PHHS"
    path.write_text("# mine\n\n" + pokerkit.HandHistory.dumps_all(hands), encoding=encoding, newline=newline)
    found = Collection(path)
    assert [found.hand(index).stacks for index in range(len(found))] == [stacks for _, stacks in ALLOWED.values()]


def test_only_a_heading_begins_a_hand(tmp_path):
    extras = '_note = """\n[7]\n"""\n# [8]\n_grid = [\n  [1],\n  [2]\n]\n[a._more]\nx = 1\n'
    path = tmp_path / "two.phhs"
    path.write_text(f'[a]\n{phh()}{extras}  [ "the last" ] # so far\n{phh()}')
    found = Collection(path)
    assert [(found.name(i), found.hand(i).stacks) for i in range(len(found))] == [
        ("a", (99, 101, 100)),
        ("the last", (99, 101, 100)),
    ]


def test_check_names_each_hand_that_fails_and_counts_them_all(tmp_path, capsys):
    right, wrong = phh(finishing_stacks=[99, 101, 100]), phh(finishing_stacks=[99, 102, 100])
    text = f"[1]\n{right}[2]\n{wrong}[3]\nvariant = 'NT\n[4]\n{phh()}[5]\n{right}"
    status, said = check(tmp_path, capsys, text, "some.phhs")
    assert status == 2 and "hand 2: differs" in said and "hand 3 (line 17): it is not valid TOML" in said
    assert "5 hands: 2 ok, 1 with no finishing_stacks to compare, 1 with a result that differs, 1 that can't" in said
    assert check(tmp_path, capsys, f"[1]\n{right}[2]\n{wrong}", "some.phhs")[0] == 1
    assert check(tmp_path, capsys, f"[1]\n{right}[2]\n{right}", "some.phhs")[0] == 0


def test_a_collection_has_limits(tmp_path, monkeypatch):
    path = tmp_path / "big.phhs"
    monkeypatch.setattr(collection, "MAX_HANDS", 3)
    for text, cause in [("[1]\n" * 4, "limit of 3"), ("[1]\n[2]\n" + "#\n" * 300_000, "line 2 is larger")]:
        path.write_text(text)
        with pytest.raises(WidowError, match=cause):
            Collection(path)
    with path.open("w") as file:
        file.truncate(collection.MAX_COLLECTION_BYTES + 1)
    with pytest.raises(WidowError, match="limit of 64 MiB"):
        Collection(path)
