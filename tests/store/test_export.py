import json

import pytest

import game
from game.cli import main
from game.store.database import Database
from tests.support.dealing import keep, played, told


@pytest.fixture
def two_hands():
    database = Database()
    actions = ["call", *["check"] * 7]
    keep(database, told("texas-holdem", ["As Th", "7c 2d"], "Ac Kd 9h 5s 3c", actions, ["You", "Cal"]))
    keep(database, played("cincinnati-liz+one-wild", 2))


def test_an_empty_history(capsys):
    assert (main(["history"]), main(["history", "--json"])) == (0, 0)
    assert capsys.readouterr().out == "No hands have been played yet.\n[]\n"


def test_the_list_shows_ten_as_10(two_hands, capsys):
    main(["history"])
    assert capsys.readouterr().out.splitlines()[0].split()[-4:] == ["As", "10h", "won", "+10"]


def test_the_json_is_oldest_first_and_enough_to_play_the_hand_again(two_hands, capsys):
    main(["history", "--json"])
    hands = json.loads(capsys.readouterr().out)
    assert [hand["game"] for hand in hands] == ["texas-holdem", "cincinnati-liz+one-wild"]
    for told_hand in hands:
        cards = {key: told_hand[key] for key in ("hands", "table", "names")}
        stakes = game.Stakes(**told_hand["stakes"])
        hand = game.Hand(game.load(told_hand["game"]), told_hand["starting_stacks"], stakes, **cards)
        for action in told_hand["actions"]:
            hand.act(action)
        assert hand.stacks == told_hand["stacks"]


def test_every_hand_is_written_as_text_and_holdem_as_phh_too(two_hands, tmp_path):
    folder = tmp_path / "new" / "folder"
    for _ in range(2):
        assert main(["history", "--export", str(folder)]) == 0
    phh, holdem, liz = sorted(folder.iterdir())
    assert main(["replay", "--check", str(phh)]) == 0
    assert "You win 20 with a pair of aces." in holdem.read_text(encoding="utf-8")
    assert liz.name.startswith("000002-cincinnati-liz-")


def test_an_export_onto_a_file_is_refused(two_hands, tmp_path, capsys):
    (tmp_path / "taken").write_text("mine")
    assert main(["history", "--export", str(tmp_path / "taken")]) == 2
    assert "it is a file" in capsys.readouterr().err
    assert (tmp_path / "taken").read_text() == "mine"
