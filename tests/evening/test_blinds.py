"""Nobody misses the big blind, or posts it twice running, because another player left."""

from itertools import combinations, pairwise

import msgspec
import pytest

from game.evening.evening import Evening
from game.evening.state import Call, EveningState
from tests.evening.test_evening import check_down, evening_of, play_hand


def places(evening):
    """The chairs of the button, the small blind and the big blind."""
    chairs, blinds = evening.state.chairs, evening.dealer.setup.blinds
    return chairs[-1], chairs[blinds.index(5)], chairs[blinds.index(10)]


def after_busts(players, busted):
    """Chair 0 has the button, and these chairs lose their last chip in that hand. The table is saved in between."""
    evening = evening_of("holdem", players=players, freeze_out=True, watch=True)
    evening.state.button = players - 1
    play_hand(evening)
    for chair in busted:
        evening.state.players[chair].stack, evening.state.players[chair].place = 0, players
    evening = Evening(msgspec.json.decode(msgspec.json.encode(evening.state), type=EveningState))
    evening.next_hand()
    return places(evening)


@pytest.mark.parametrize(
    ("players", "busted", "expected"),
    [(6, [2], (0, 1, 3)), (6, [1], (0, 2, 3)), (6, [0], (1, 2, 3)), (6, [3], (1, 2, 4)), (3, [0], (2, 2, 1))],
)
def test_the_button_and_small_blind_are_placed_from_the_big_blind(players, busted, expected):
    assert after_busts(players, busted) == expected


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_whoever_busts_the_big_blind_passes_to_the_next_player_left(players):
    last = 1 if players == 2 else 2
    for busted in (some for count in range(players - 1) for some in combinations(range(players), count)):
        left = [chair % players for chair in range(last + 1, last + 1 + players) if chair % players not in busted]
        assert after_busts(players, busted) == (left[-2 if len(left) > 2 else -1], left[-1], left[0])


def test_a_newcomer_takes_the_blind_that_is_due_to_the_chair():
    evening = evening_of("holdem", watch=True)
    play_hand(evening)
    before = places(evening)
    evening.state.players[(before[2] + 1) % 4].stack = 0
    evening.next_hand()
    assert places(evening) == tuple((chair + 1) % 4 for chair in before)


def test_in_dealers_choice_the_button_passes_unless_both_hands_have_blinds():
    evening = evening_of("holdem", "omaha", "church", players=7, freeze_out=True, watch=True, dealers_choice=True)
    hands = []
    for player in evening.state.players:
        player.mind = None  # so that every call is the test's
    for hand, game in enumerate([0, 1, 2, 0, 1, 0, 2, 2, 1]):
        evening.next_hand(Call(game, evening.state.plan.games[game].rules))
        check_down(evening)
        state = evening.state
        hands.append((state.chairs, evening.rules.forced == "blinds"))
        if hand % 2:
            state.players[state.chairs[1]].stack, state.players[state.chairs[1]].place = 0, 7
    for (before, had), (after, has) in pairwise(hands):
        seat = 1 if had and has else -1
        assert after[seat] == min(after, key=lambda chair: (chair - before[seat] - 1) % 7)
    assert len({(had, has) for (_, had), (_, has) in pairwise(hands)}) >= 3


@pytest.mark.parametrize(("players", "seat"), [(players, seat) for players in (3, 5) for seat in range(players)])
def test_after_a_bust_nobody_calls_twice_running_and_the_call_returns_to_the_button(players, seat):
    evening = evening_of("holdem", "omaha", players=players, freeze_out=True, watch=True, dealers_choice=True)
    state, callers = evening.state, []
    for hand in range(5):
        play_hand(evening)
        callers += [news.chair for news in state.news if news.kind == "call"]
        if hand == 0:
            state.players[state.chairs[seat]].stack, state.players[state.chairs[seat]].place = 0, players
    assert len(callers) >= 4 and callers[-1] == state.button
    for before, after in pairwise(callers):
        assert after == min(state.chairs, key=lambda chair: (chair - before - 1) % players)


def test_the_big_blind_passes_as_players_run_out_of_posts_and_all_come_back(tmp_path):
    path = tmp_path / "posts.toml"
    path.write_text('format = 1\nname = "Posts"\nlike = "tic-tac-toe"\nforced = "blinds"\n')
    evening, hands = evening_of(str(path), players=5, watch=True), []
    for _ in range(20):
        play_hand(evening)
        hands.append((evening.state.chairs, places(evening)[2]))
    for (_, before), (chairs, big) in pairwise(hands):
        assert big == min(chairs, key=lambda chair: (chair - before - 1) % 5)
    assert {(5, 2), (2, 5)} <= set(pairwise(len(chairs) for chairs, _ in hands))
