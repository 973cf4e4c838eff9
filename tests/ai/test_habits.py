import msgspec
import pytest

from game import Bot
from game.ai.advice import advise
from game.ai.mind import Habits
from game.ai.rounds.tendency import FOLDS, Tendency
from tests.support.tables import after_watching, deal, river


def best(view, mind):
    return advise(view, mind.rivals).best.action.verb


def folder(view):
    return "fold" if view.legal.call else "check"


@pytest.mark.cheap
def test_a_rival_who_always_raises_is_called_down_and_one_who_never_does_is_believed():
    view = river("6d 2d", "raise 20")
    assert best(view, after_watching(Bot("raiser").act)) != "fold"
    assert best(river("Ac 2d", "raise 20"), after_watching(Bot("tight", 1).act, hands=60)) == "fold"


@pytest.mark.cheap
def test_a_rival_who_folds_is_bluffed_and_one_who_calls_is_not():
    view = river("5c 2d", "check")
    assert best(view, after_watching(folder, hands=40)) == "raise"
    assert best(view, after_watching(Bot("caller").act)) == "check"


@pytest.mark.cheap
def test_no_habit_makes_it_fold_a_set_for_a_tenth_of_the_pot():
    hand = deal("texas-holdem", hands=[None, "6d 6h"], table="Ks 9d 6c 3h Jd", limit="no-limit")
    for action in ("raise 100", "call", "check", "check", "check", "check", "raise 20"):
        hand.act(action)
    assert best(hand.view(1), after_watching(Bot("caller").act, hands=40)) != "fold"


@pytest.mark.cheap
def test_trust_grows_with_the_evidence():
    few, many = (after_watching(Bot("caller").act, hands=count).rivals["Seat 0"] for count in (2, 25))
    assert Tendency.of(few).trust < 0.4 < 0.8 < Tendency.of(many).trust
    assert len(msgspec.json.encode(many)) < 1500


@pytest.mark.cheap
def test_a_change_of_habit_is_followed():
    mind = after_watching(folder, hands=40)
    assert best(river("5c 2d", "check"), after_watching(Bot("caller").act, hands=40, mind=mind)) == "check"


@pytest.mark.cheap
def test_what_the_first_release_knew_of_a_rival_is_the_starting_point():
    stored = b'{"folds": {"a": [1.25, 0.1], "ff": [0.5, 0.2]}, "big": 0.3, "sized": 4, "candor": [0.0, -1.0]}'
    assert Tendency.of(msgspec.json.decode(stored, type=Habits)).weights[FOLDS, 0] == 1.25


def test_a_sound_player_earns_little_trust():
    assert Tendency.of(after_watching(Bot("expert", 3).act).rivals["Seat 0"]).trust < 0.3
