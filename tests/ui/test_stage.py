"""The stage keeps step with the dealer, with no window."""

from collections import Counter

import pytest

from game import games, load
from game.hand import events as ev
from game.hand.setup import ONLOOKER
from game.ui.scenes.replay.stops import stops_of
from game.ui.table import pacing
from game.ui.table.openers import opening
from game.ui.table.stage import Stage
from tests.support.dealing import played, told
from tests.support.sitting import SWEEP
from tests.support.variety import generated


@pytest.mark.parametrize(
    "rules", [*map(load, games()), *map(generated, range(SWEEP or 30))], ids=lambda rules: rules.id
)
def test_the_cards_on_the_stage_are_those_that_the_viewer_knows(rules):
    dealer = played(rules, 1, [300] * min(4, rules.seats))
    for viewer in (1, None, ONLOOKER)[: 3 if SWEEP else 2]:
        stage = Stage(dealer, viewer)
        for stop in stops_of(dealer.state.events):
            stage.follow(dealer, stop)
            stage.finish()
            state = stage.state
            for seat, hand in enumerate(stage.cards.hands):
                assert Counter(sprite.card for sprite in hand) == Counter(state.holes[seat])
                assert {sprite.card for sprite in hand if sprite.up} == set(state.showing(seat))
            assert [sprite.card for sprite in stage.cards.table] == state.table or not stage.cards.table
        assert stage.state.over and stage.verdicts


def times(dealer):
    """When each event is shown, at normal speed."""
    stage, shown = Stage(dealer, None), []
    stage.follow(dealer)
    while stage.busy:
        stage.update(0.02, 1)
        shown += [(event, stage.clock) for event in stage.state.events[len(shown) :]]
    return shown


def test_a_watched_deal_of_guts_can_be_read_before_the_next():
    shown = times(told("guts", ["As Ad", "Kh Kc", "2c 3d"], "", ["in", "in", "out"]))
    awarded, cleared = (next(at for event, at in shown if isinstance(event, kind)) for kind in (ev.Awarded, ev.Cleared))
    assert cleared - awarded >= pacing.READ


@pytest.mark.parametrize(
    ("game", "holes", "said"),
    [
        ("razz", ["2c 3c Kd", "4c 5c Ks", "6c 7c 8h"], "You bring it in: the king of spades is highest"),
        ("seven-card-stud", ["Ac 3c 2c", "4c 5c 2d"], "Seat 0 brings it in: the two of clubs is lowest"),
        ("chicago", ["Ac 3c 9c", "4c 5c Qd"], "You open, with queen high showing"),
        ("five-card-draw+jacks-or-better", ["", ""], "It takes a pair of jacks or better to open"),
        ("texas-holdem", ["", ""], ""),
    ],
)
def test_the_table_says_who_opens_and_why(game, holes, said):
    assert opening(told(game, holes, "", []).state, you=1).sentence == said
