"""What a table keeps in memory from one hand to the next."""

from functools import cache

import pytest

from game import load
from game.evening.state import SavedRules, TablePlan
from game.spans import for_a_game, for_a_hand
from game.ui.scenes.play import PlayScene
from game.ui.table.opening import take_table
from tests.support.driver import Driver
from tests.support.sitting import play_out


@pytest.mark.parametrize("games", [["texas-holdem"], ["texas-holdem", "guts", "omaha"]])
def test_a_deal_empties_the_last_hands_caches_and_a_new_game_the_last_games(monkeypatch, games):
    for span in (for_a_hand, for_a_game):
        monkeypatch.setattr(span, "clearings", [])
    of_hand, of_game = for_a_hand(cache(object)), for_a_game(cache(object))
    plan = TablePlan(
        games=tuple(SavedRules.of(load(game)) for game in games), players=3, seed=1, dealers_choice=len(games) > 1
    )
    with Driver(lambda app: PlayScene(app, take_table(app, plan))) as window:
        table, changes = window.app.scenes[0], []
        session = table.session

        def deal():
            while window.scene is not table or session.dealer.state.over:
                window.tick()
                window.press("space")
            window.settle()

        deal()
        for _ in range(4):
            play_out(window)
            rules, hand, game = session.dealer.rules, of_hand(), of_game()
            deal()
            changes.append(session.dealer.rules != rules)
            assert of_hand() is not hand
            assert (of_game() is not game) == changes[-1]
        assert any(changes) == (len(games) > 1)
