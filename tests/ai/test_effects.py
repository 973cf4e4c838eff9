import pytest

from game.ai.policies import betting
from game.ai.reading.beliefs import Beliefs
from game.ai.styles import Style
from game.hand.actions import CALL
from tests.support.twins import RULES_TO_COME, twins


@pytest.mark.parametrize("rule", RULES_TO_COME)
def test_the_opponents_price_what_the_cards_to_come_set_off(rule, tmp_path):
    beliefs = (Beliefs(hand.view(1), {}) for hand in twins(rule, tmp_path))
    with_rule, without = (betting.weigh(each, Style()).prospects[CALL].worth for each in beliefs)
    assert (with_rule - without) / RULES_TO_COME[rule].gain > 1
