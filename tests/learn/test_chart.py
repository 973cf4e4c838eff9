import pytest

import game
from game.cards import kinds
from game.learn.coach.chart import chart

# Five of a kind, straight flush, four of a kind and full house, from an independent simulation.
LIZ = {3: (26.5, 34.3, 28.0, 10.6), 5: (38.6, 39.4, 19.7, 2.3), 8: (53.5, 38.9, 7.6, 0.1)}


@pytest.mark.parametrize("players", LIZ)
def test_the_winners_in_liz_are_the_known_ones(players):
    wins = chart(game.load("cincinnati-liz"), players).wins
    assert [100 * share for share in wins[::-1][:4]] == pytest.approx(LIZ[players], abs=1.5)


def test_the_players_hand_is_on_the_chart_however_poor():
    bars = chart(game.load("cincinnati-liz"), 8).bars(kinds.PAIR, most=3)
    assert [(bar.label, bar.mine) for bar in bars] == [
        ("Five of a kind", False),
        ("Straight flush", False),
        ("One pair", True),
    ]


def test_the_chart_says_what_it_assumes():
    two_step, holdem = (chart(game.load(name), 2) for name in ("texas-two-step", "texas-holdem"))
    assert two_step.note == "If both stay in"
    assert two_step.wins[0] < holdem.wins[0] / 2  # a player with nothing draws
    split = chart(game.load("omaha+high-low"), 3)
    assert split.note == "For high, if all three stay in"
    assert 0.3 < split.low < 0.6  # three low ranks fall on 60% of tables
