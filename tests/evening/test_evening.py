"""Several hands at one table: the button, posts, the running deck, dealer's choice and a freeze-out."""

import msgspec
import pytest

from game import WidowError, load
from game.cards.card import known
from game.evening import posts, seating
from game.evening.choices import TableChoices
from game.evening.evening import Evening
from game.evening.state import EveningState, Player, Posts, SavedRules, TablePlan


def evening_of(*games, stacks=None, **keys):
    keys = {"players": len(stacks) if stacks else 4, "seed": 1, "level": "novice", **keys}
    evening = Evening.begin(TablePlan(games=tuple(SavedRules.of(load(game)) for game in games), **keys))
    for player, stack in zip(evening.state.players, stacks or (), strict=False):
        player.stack = stack
    return evening


def check_down(evening):
    """Everybody calls, and makes the first choice offered."""
    while not evening.between_hands:
        legal = evening.dealer.legal
        evening.act(legal.choices[legal.decision == "bet"])


def play_hand(evening):
    evening.next_hand()
    check_down(evening)


def worth(state):
    held = (sum(player.posts for player in state.players) + state.posts.pot) * state.posts.price if state.posts else 0
    return sum(player.stack for player in state.players) + held


def test_the_button_passes_left_and_has_the_last_seat():
    evening, buttons = evening_of("omaha"), []
    for _ in range(5):
        play_hand(evening)
        buttons.append(evening.state.button)
        assert evening.state.chairs == tuple((buttons[-1] + step) % 4 for step in (1, 2, 3, 4))
    assert buttons == [(buttons[0] + step) % 4 for step in range(5)]


def test_posts_cost_a_big_bet_each_and_one_who_would_have_no_chip_left_sits_out():
    evening = evening_of("tic-tac-toe", stacks=[1000, 60, 61, 1000])
    evening.next_hand()
    assert [player.posts for player in evening.state.players] == [3, 0, 3, 3]
    assert dict(zip(evening.state.chairs, evening.dealer.setup.stacks, strict=True)) == {0: 940, 2: 1, 3: 940}


def test_with_fewer_than_two_buyers_it_is_played_without_posts():
    evening = evening_of("tic-tac-toe", stacks=[1000, 60, 30])
    play_hand(evening)
    assert (evening.state.posts, evening.state.post_moves, len(evening.state.chairs)) == (None, None, 3)


def test_each_loser_moves_one_post_and_one_with_no_chips_moves_all():
    players = [Player("", stack, None, count) for stack, count in [(50, 3), (50, 2), (50, 2), (0, 3), (50, 0)]]
    moves = posts.move(Posts(20, pot=5), players, winners={0, 1})
    assert (moves.moved, moves.pot, moves.winner) == ((0, 0, 1, 3, 0), 9, None)


def test_the_last_with_posts_takes_the_post_pot_and_their_own():
    players = [Player("", 50, None, 2), Player("", 50, None, 1)]
    assert posts.move(Posts(20, pot=3), players, winners={0}).chips == 120
    assert [(player.stack, player.posts) for player in players] == [(170, 0), (50, 0)]


def test_a_fold_costs_a_post_too():
    evening = evening_of("tic-tac-toe")
    evening.next_hand()
    for _ in range(3):
        evening.act("fold")
    assert [evening.state.players[chair].posts for chair in evening.state.chairs] == [2, 2, 2, 3]


def test_a_game_for_posts_deals_in_only_their_holders_and_ends_with_every_chip_accounted_for():
    evening = evening_of("tic-tac-toe", players=6)
    state, net = evening.state, 0
    play_hand(evening)
    while state.posts:
        net += state.net
        holders = {chair for chair, player in enumerate(state.players) if player.posts}
        play_hand(evening)
        assert (set(state.chairs), worth(state)) == (holders, 6_000)
    assert state.post_moves.chips == 6 * 60
    assert state.players[0].stack == 1_000 + net + state.net


def test_the_deck_runs_on_until_it_cannot_complete_a_deal():
    evening, dealt = evening_of("tic-tac-toe"), []
    for _ in range(3):
        evening.next_hand()
        assert set(evening.dealer.view(0).state.gone) == set(dealt)
        dealt += [*evening.dealer.state.laid, *(card for hole in evening.dealer.state.holes for card in hole)]
        check_down(evening)
    assert len(set(dealt)) == 3 * 17
    evening.next_hand()
    assert (len(evening.dealer.setup.deck), evening.dealer.view(0).gone) == (52, "")


def test_a_folded_hand_is_known_gone_only_to_its_holder():
    evening = evening_of("tic-tac-toe")
    evening.next_hand()
    folder, hole = evening.state.chairs[0], known(evening.dealer.state.holes[0])
    evening.act("fold")
    check_down(evening)
    evening.next_hand()
    for seat, chair in enumerate(evening.state.chairs):
        assert set(hole) & set(evening.dealer.seen_by(seat).gone) == (set(hole) if chair == folder else set())


def test_in_dealers_choice_the_button_calls_and_the_stacks_carry_over():
    evening, called = evening_of("omaha", "z", "church", dealers_choice=True), []
    for _ in range(8):
        caller, stacks = evening.caller, [player.stack for player in evening.state.players]
        evening.next_hand(call=1)
        assert caller == evening.state.button
        assert list(evening.dealer.setup.stacks) == [stacks[chair] for chair in evening.state.chairs]
        assert bool(evening.dealer.setup.stakes.blinds) == (evening.rules.id == "omaha")
        called.append((caller, evening.rules.id))
        check_down(evening)
    assert {game for caller, game in called if caller == 0} == {"z"}
    assert {game for _, game in called} == {"omaha", "z", "church"}


def test_nobody_calls_a_game_until_the_posts_are_won():
    evening = evening_of("tic-tac-toe", dealers_choice=True)
    play_hand(evening)
    assert evening.caller is None


def test_a_busted_opponent_is_replaced_and_a_busted_person_may_rebuy():
    evening = evening_of("z", stacks=[0, 0, 500])
    gone = evening.state.players[1].name
    with pytest.raises(WidowError):
        evening.next_hand()
    evening.rebuy()
    evening.next_hand()
    assert sorted(evening.dealer.setup.stacks) == [500, 1_000, 1_000]
    assert gone not in evening.dealer.setup.names


def test_a_freeze_outs_stakes_rise_until_one_player_has_every_chip():
    evening, bets = evening_of("diannas-game", freeze_out=True, watch=True), []
    while not evening.over:
        play_hand(evening)
        bets.append(evening.dealer.setup.stakes.bet)
    players = evening.state.players
    assert bets[:21] == [10] * 10 + [20] * 10 + [30]
    assert [(players[chair].place, players[chair].stack) for chair in seating.standing(players)] == [
        (1, 4_000),
        (2, 0),
        (3, 0),
        (4, 0),
    ]


def test_of_two_knocked_out_together_the_bigger_stack_places_higher():
    players = [Player("", stack, None) for stack in (0, 0, 900, 100)]
    seating.knock_out(players, {0: 300, 1: 200, 2: 400, 3: 100})
    assert [player.place for player in players] == [3, 4, 0, 0]


def test_a_table_is_plain_data_at_every_moment():
    one, other = (evening_of("tic-tac-toe", "texas-two-step", dealers_choice=True, watch=True) for _ in range(2))
    for _ in range(60):
        other = Evening(msgspec.json.decode(msgspec.json.encode(other.state), type=EveningState))
        for evening in (one, other):
            evening.next_hand() if evening.between_hands else evening.act(evening.thought()())
    assert one.state.hands > 2
    assert msgspec.json.encode(one.state) == msgspec.json.encode(other.state)


def test_no_opponent_has_the_persons_name():
    names = [player.name for player in evening_of("lame-brain-pete", players=15, name="priya").state.players]
    assert len({name.lower() for name in names}) == 15


def test_the_lobby_switches_a_variation_with_those_it_needs_or_rules_out():
    choices, church, liz = TableChoices(), load("church"), load("cincinnati-liz")
    assert "needs “Center card wild”" in choices.switch(church, "one-wild", True)
    assert choices.varied(church).id == "church+center-wild+one-wild"
    choices.switch(church, "center-wild", False)
    choices.switch(liz, "low-hole", True)
    assert "doesn’t go with" in choices.switch(liz, "middle-wild", True)
    assert (choices.varied(church).id, choices.varied(liz).id) == ("church", "cincinnati-liz+middle-wild")


def test_dealers_choice_lists_only_the_games_that_seat_everyone():
    games = [load(game) for game in ("cincinnati-liz", "elevator", "tic-tac-toe", "spit-in-the-ocean")]
    plan = TableChoices(dealers_choice=True, players=11, left_out=["tic-tac-toe"]).plan(games[0], games)
    assert ([game.id for game in plan.games], plan.players) == (["elevator", "spit-in-the-ocean"], 11)


def test_each_bad_stored_choice_falls_back_alone():
    assert TableChoices.read({"players": 99, "limit": "no-limit", "bet": "lots", "new": 1}) == TableChoices(
        limit="no-limit"
    )
