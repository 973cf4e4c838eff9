"""The history of stud, draw and guts hands, house rules, and games whose ids a player has taken."""

import json

import pytest

import game
from game.cards.card import read, write
from game.cli import main
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import Stakes, house_stakes
from game.rules.format.loader import load
from game.store import export, history, stats
from game.store.database import Database
from game.store.luck import cold_shares
from game.text.hands import hand_name
from tests.support.dealing import keep, played
from tests.support.variety import generated


@pytest.fixture
def database():
    return Database()


def dealt(name, holes, stub="", actions=(), stakes=None):
    """After these actions, all check or call to the end."""
    rules = load(name)
    deck = setup.stacked(rules, "", [read(hole) for hole in holes], (), read(stub))
    stakes = stakes or house_stakes(rules.forced)
    dealer, actions = Dealer(rules, setup.standard(rules, [100] * len(holes), stakes, "", deck=deck)), list(actions)
    while dealer.actor is not None:
        betting = dealer.legal.decision == "bet"
        dealer.act(dealer.legal.choices[-1] if betting and actions[:1] != ["fold"] else actions.pop(0))
    return dealer


def briefs(database, dealer):
    for seat in range(len(dealer.setup.stacks)):
        keep(database, dealer, seat)
    return [row.brief for row in reversed(history.page(database))]


@pytest.mark.parametrize(
    ("name", "holes", "stub", "actions", "told"),
    [
        (
            "razz",
            ["As 2s 3s", "Kc Kd Qc"],
            "4s Qd 6h Jc 9h Jd 9c Tc",
            [],
            ["won: 6-4-3-2-A low", "lost: J-J-K-Q-10 low"],
        ),
        (
            "badugi",
            ["As 2h 3d 4c", "Ac 2c 3h 4d"],
            "",
            ["exchange"] * 6,
            ["won: 4-3-2-A badugi", "lost: three-card 4-3-A"],
        ),
        (
            "single-draw",
            ["7s 5h 4d 3c 2c", "6c 5c 4h 3d 2d"],
            "",
            ["exchange"] * 2,
            ["won: 7-5-4-3-2 low", "lost: six-high straight"],
        ),
        (
            "chicago",
            ["As 2h 3d", "Kc Kd Kh"],
            "7c 9d 8c 9h Jd 2c Qd 4c",
            [],
            ["split: ace of spades", "split: kings full of nines"],
        ),
        (
            "seven-card-stud+high-low+declare",
            ["As 2h 3d", "Ac 2c 3h"],
            "4c 4d 6c 7h Kd Qc Kh Jc",
            ["declare low"] * 2,
            ["won: 6-4-3-2-A low", "lost: 7-4-3-2-A low"],
        ),
    ],
)
def test_a_row_names_the_hand_that_won_or_was_declared(database, name, holes, stub, actions, told):
    found = briefs(database, dealt(name, holes, stub, actions))
    assert [f"{brief.outcome}: {brief.hand_name}" for brief in found] == told


def test_a_guts_hand_is_one_row_whichever_deal_was_won(database):
    dealer = dealt("guts", ["As Ah", "7c 2d", "9c 4d"], actions=["in", "in", "out", "out", "in", "out"])
    won, matched, stayed_out = briefs(database, dealer)
    assert (won.outcome, won.net, write(won.hole), won.hand_name, won.deals) == ("won", 10, "As Ah", "pair of aces", 2)
    assert (matched.outcome, matched.net, stayed_out.outcome) == ("split", -5, "folded")
    assert (stats.by_game(database)[0].showdowns, stats.by_game(database)[0].showdowns_won) == (2, 1)


def test_a_folded_stud_hand_keeps_its_up_cards_and_wilds(database):
    dealer = dealt("baseball+joker", ["3s Jk 8d", "Kc Kd 5h"], actions=["fold"])
    brief = briefs(database, dealer)[0]
    assert (brief.outcome, write(brief.up), write(brief.wild)) == ("folded", "8d", "3s Jk")


def test_dead_cards_are_marked(database):
    brief = briefs(database, dealer := played("heaven-and-hell", 1, folds=0))[0]
    bottom_row = {card >> 2 for card in dealer.state.table[5:]}
    assert set(brief.dead) == {card for card in (*brief.hole, *brief.table) if card >> 2 in bottom_row}


def test_the_json_of_a_stud_or_draw_hand_is_enough_to_play_it_again(database, capsys):
    keep(database, dealt("razz", ["As 2s 3s", "Kc Kd Qc"], stakes=Stakes(ante=1, bring_in=3, raises=5)))
    for name in ("baseball", "california-lowball", "anaconda+declare", "dramaha", "texas-holdem"):
        keep(database, played(name, 1))
    main(["history", "--json"])
    razz, *_, holdem = hands = json.loads(capsys.readouterr().out)
    assert (razz["hands"], razz["table"], razz["stakes"]["raises"]) == (["As 2s 3s", "Kc Kd Qc"], "", 5)
    assert "stub" not in holdem and list(holdem["stakes"]) == ["limit", "bet", "ante", "blinds"]
    for told in hands:
        cards = {key: told.get(key) for key in ("hands", "table", "stub")}
        hand = game.Hand(game.load(told["game"]), told["starting_stacks"], game.Stakes(**told["stakes"]), **cards)
        for action in told["actions"]:
            hand.act(action)
        assert hand.stacks == told["stacks"]


def test_a_players_own_razz_and_ours_keep_their_histories_apart(database, home, tmp_path):
    keep(database, played("razz", 1))
    (home / "games").mkdir()
    (home / "games" / "razz.toml").write_text('format = 1\nname = "Razz"\nlike = "z"\n')
    keep(database, played("razz", 2))
    keep(database, played("builtin:razz", 3))
    assert [(each.name, each.hands) for each in stats.by_game(database)[1:]] == [("Razz (built in)", 2), ("Razz", 1)]
    export.export(database, tmp_path / "out")
    texts = sorted((tmp_path / "out").glob("*.txt"))
    assert [path.name[7:-20] for path in texts] == ["razz", "razz", "builtin-razz"]
    assert " face up.\n" in texts[0].read_text(encoding="utf-8").partition("brings it in")[0]
    assert "Razz. Fixed limit 10/20, with a bring-in of 3." in texts[0].read_text(encoding="utf-8")


def test_luck_goes_by_the_games_own_ranking():
    def shares(name, holes, stub=""):
        deck = setup.stacked(rules := load(name), "", [read(hole) for hole in holes], (), read(stub))
        return cold_shares(rules, setup.standard(rules, [9, 9], Stakes(), "", deck=deck))

    assert shares("razz", ["As 2s 3s", "Kc Kd Kh"], "4s 4d 5h 5c 9h 9d Tc Td") == [1, 0]
    assert shares("chicago", ["As 2h 3d", "Kc Kd Kh"], "7c 7d 9c 9h Jd Jh Qd Qc") == [0.5, 0.5]
    assert shares("guts", ["As Kh", "2c 2d"]) == [0, 1]


@pytest.mark.parametrize("seed", range(10))
def test_any_game_is_recorded_listed_and_exported(database, seed):
    rules = generated(seed)
    dealer = played(rules, seed, [30, 200, 90][: min(3, rules.seats)])
    for seat, brief in enumerate(briefs(database, dealer)):
        if (shown := dealer.state.shown.get(seat)) is not None:
            assert brief.hand_name in map(hand_name, shown.hands.values())
    stored, again = next(history.replayed(database))
    assert again.state.events == dealer.state.events and rules.name in export.as_text(stored, again)
    luck = stats.by_game(database)[0].luck
    assert luck.pots == pytest.approx(luck.expected) == 1
