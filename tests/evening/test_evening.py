"""Several hands at one table: the button, posts, the running deck, dealer's choice and a freeze-out."""

import os
import random
from collections import Counter
from dataclasses import replace

import msgspec
import pytest

from game import Stakes, WidowError, load
from game.ai.mind import new_mind
from game.cards.card import known
from game.evening import calling, posts, seating
from game.evening.evening import Evening
from game.evening.planning import plan_for
from game.evening.state import Call, EveningState, Player, Posts, SavedRules, TableOptions, TablePlan
from game.hand.events import Declared
from game.rules.format.loader import catalog
from tests.support.dealing import any_action
from tests.support.variety import generated, homemade

FAMILIES = ("shared", "stud", "draw", "guts")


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
        evening.act(legal.choices["fold" in legal.verbs])
    evening.state.studied = True  # which spares the opponents the work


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
        evening.next_hand(Call(1, load("z")))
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


def test_those_whom_the_host_chose_sit_down_first():
    names = [player.name for player in evening_of("z", opponents=("Omar", "Kit")).state.players]
    assert names[:3] == ["You", "Omar", "Kit"] and len(set(names)) == 4


def test_the_hosts_stakes_rise_at_the_hosts_pace():
    evening, seen = evening_of("razz", freeze_out=True, pace=2, ante=2, bring_in=4, raises=1, starting_stack=700), []
    assert worth(evening.state) == 2_800
    for _ in range(3):
        play_hand(evening)
        seen.append(evening.dealer.setup.stakes)
    assert seen == [Stakes("fixed", 10, 2, None, 4, 1)] * 2 + [Stakes("fixed", 20, 4, None, 8, 1)]


@pytest.mark.parametrize(("game", "size"), [("short-deck-holdem", 36), ("omaha+joker", 53), ("five-card-draw+bug", 53)])
def test_a_hand_is_dealt_from_the_games_own_deck(game, size):
    evening = evening_of(game)
    evening.next_hand()
    assert sorted(evening.dealer.setup.deck) == sorted(evening.rules.deck) and len(evening.rules.deck) == size


def test_a_running_deck_keeps_its_joker_and_is_shuffled_when_it_cannot_deal_every_street():
    stud = homemade(format=2, play=["bet", "deal 3 up", "bet"], running_deck=True, deck={"jokers": 1})
    evening, decks = Evening.begin(TablePlan(games=(SavedRules.of(stud),), players=4)), []
    for _ in range(3):
        play_hand(evening)
        decks.append(len(evening.dealer.setup.deck))
    assert decks == [53, 33, 53]


def test_the_person_may_change_the_rules_of_the_game_that_they_call():
    evening = evening_of("omaha", "z", dealers_choice=True)
    while evening.caller != 0:
        play_hand(evening)
    with pytest.raises(WidowError, match="seats"):
        evening.next_hand(Call(0, homemade(seats=3, table="1 2 3", play=["turn 1-3", "bet"])))
    evening.next_hand(Call(0, load("omaha+high-low+declare")))
    assert [game.id for game in evening.state.plan.games] == [evening.rules.id, "z"] == ["omaha+high-low+declare", "z"]


def test_an_opponent_calls_to_its_taste_and_never_the_game_just_played():
    evening = evening_of("razz", "razz+joker", "baseball", "guts", dealers_choice=True, opponents=("Dutch",), players=2)
    evening.state.hands, calls = 1, Counter()
    for evening.state.key in map(str, range(40)):
        calls[evening._opponents_call(1)] += 1
    assert set(calls) == {2, 3}


@pytest.mark.parametrize(
    ("style", "liked", "shunned"),
    [
        ("tight", "texas-holdem", "texas-holdem+deuces-wild"),
        ("loose", "cincinnati+high-low", "five-card-stud"),
        ("timid", "five-card-draw", "guts"),
        ("wild", "out-at-home", "razz"),
        ("tricky", "anaconda", "seven-card-stud"),
    ],
)
def test_a_styles_taste_goes_by_the_rules(style, liked, shunned):
    games = [replace(load(game), id="same", name="Same") for game in (liked, shunned)]
    calls = Counter(calling.called(style, games, seating.draw("key", str(i))) for i in range(200))
    assert calls[0] > 4 * calls[1]


def test_ending_a_table_stays_out_at_guts():
    evening = evening_of("guts", players=2)
    evening.state.players[1].mind = new_mind("random", 1)
    evening.next_hand()
    evening.abandon()
    said = {
        each.way for each in evening.dealer.state.events if isinstance(each, Declared) and each.seat == evening.seat
    }
    assert evening.between_hands and said == {"out"}


@pytest.mark.parametrize("seed", range(100 if os.environ.get("WIDOW_SWEEP") else 3))
def test_a_freeze_out_of_any_games_can_be_resumed_at_every_decision_and_loses_no_chip(seed):
    chance, games = random.Random(seed), catalog().built_in
    listed = [chance.choice([rules for rules in games if rules.family == each]) for each in FAMILIES]
    listed.append(generated(seed))
    options = TableOptions(dealers_choice=True, freeze_out=True, players=3, starting_stack=120, pace=3, ante=seed % 7)
    evening = Evening.begin(plan_for(options, listed, watch=True, seed=seed))
    while not evening.over:
        evening.state.studied = True
        evening.next_hand()
        while not evening.between_hands:
            resumed = Evening(msgspec.json.decode(msgspec.json.encode(evening.state), type=EveningState))
            assert resumed.dealer.state.events == evening.dealer.state.events
            evening.act(any_action(evening.dealer.legal, chance))
        assert worth(evening.state) == 360
    assert sorted(player.place for player in evening.state.players) == [1, 2, 3]
