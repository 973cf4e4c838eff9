import pytest

from game.evening.feats import FEATS, feats_in
from tests.support.dealing import played, told
from tests.support.variety import generated


def feats(game, holes, table, *actions):
    """Of each seat. After these actions everyone checks or calls."""
    dealer = told(game, holes, table, actions)
    while dealer.actor is not None:
        dealer.act("call" if dealer.legal.call else "check")
    return [feats_in(dealer.seen_by(None), seat) for seat in range(len(holes))]


def test_a_late_two_brings_five_kings_from_behind():
    threes, kings = feats("cincinnati-liz", ["3h 3s Jc 8d 5c", "2h Kd Ks 4c 6h"], "3c 9d Kh 7s 2d")
    assert kings == {"pot", "flush", "full-house", "four-of-a-kind", "five-of-a-kind", "comeback"}
    assert threes == set()


def test_a_card_that_comes_before_any_betting_brings_no_comeback():
    _, sevens = feats("spit-in-the-ocean", ["As Ad Ac 4h", "7s 7d Kc Kh"], "7c")
    assert "five-of-a-kind" in sevens and "comeback" not in sevens


def test_a_wheel_scoops():
    wheel, _ = feats("omaha+high-low", ["As 2d Kc Qc", "Kd Qd Jh 9h"], "3c 4d 5h Ts 9s")
    assert wheel == {"pot", "scoop", "low", "perfect-low"}


@pytest.mark.parametrize(("raiser", "expected"), [("7c 2d", {"pot", "steal", "bluff"}), ("As Ad", {"pot", "steal"})])
def test_only_the_worse_hand_bluffs(raiser, expected):
    assert feats("texas-holdem", ["Ks Kd", raiser], "", "raise 20", "fold") == [set(), expected]


@pytest.mark.parametrize("seed", range(25))
def test_any_game_gives_only_known_feats_and_a_pot_only_for_a_gain(seed):
    dealer = played(generated(seed), seed, stacks=(1000, 1000))
    for seat in range(2):
        found = feats_in(dealer.seen_by(None), seat)
        assert found <= FEATS.keys() and ("pot" in found) == (dealer.state.stacks[seat] > 1000)
