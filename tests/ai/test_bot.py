import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

import msgspec
import pytest

from game import Bot, Hand, Stakes, WidowError, games, load
from game.ai.bot import decide, learn
from game.ai.mind import BASELINES, MOST_RIVALS, Mind, new_mind
from game.ai.styles import LEVELS, STYLES
from game.cards.card import DECK, read, write
from tests.support import variety
from tests.support.effort import forget
from tests.support.tables import deal, play_out, until_last_card

HARD = [
    "elevator+high-low",
    "out-at-home+pay-for-wilds",
    "spit-in-the-ocean+draw",
    "triple-flop-holdem+buy-card",
    "cincinnati-liz+low-hole",
    "tic-tac-toe+hidden-grid",
    "church+high-low+center-wild+one-wild",
    "stud+high-low+declare+joker",
    "jackpots+bug",
]
LIMITS = ("fixed", "pot-limit", "no-limit")


def never_folds_for_free(view, action):
    assert action != "fold" or view.legal.call


@pytest.mark.parametrize(("seed", "game"), list(enumerate([*games(), *HARD])))
@pytest.mark.cheap
def test_every_game_is_played_legally_and_nobody_folds_for_free(seed, game):
    levels = [*LEVELS, "caller"]
    minds = [new_mind(level, seed, list(STYLES)[(seed + i) % len(STYLES)]) for i, level in enumerate(levels)]
    hand = deal(game, stacks=[300, 45, 1000, 200], limit=LIMITS[seed % 3], seed=seed)
    play_out(hand, minds, never_folds_for_free)
    assert sum(hand.stacks) == 1545


@pytest.mark.parametrize(
    "game", ["spit-in-the-ocean+draw", "bush-league", "elevator", "crazy-pineapple", "stud", "badugi"]
)
@pytest.mark.cheap
def test_a_full_table_that_empties_the_deck(game):
    seats = load(game).seats
    levels = ["expert", "tight", "novice", *["caller"] * (seats - 3)]
    hand = deal(game, seats)
    play_out(hand, [new_mind(level, 1) for level in levels], never_folds_for_free)
    assert sum(hand.stacks) == 1000 * seats


@pytest.mark.cheap
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(int(os.environ.get("WIDOW_GENERATED", "24"))))
def test_a_generated_game_is_played_legally_at_any_stakes(seed):
    rules, rng = variety.generated(seed), Random(seed)
    bet, ante, blinds = rng.choice([1, 10, 10**9]), rng.choice([0, 1, 50]), rng.choice([None, (1, 2)])
    forced = {"bring_in": bet // 3} if rules.forced == "bring-in" else {} if rules.guts else {"blinds": blinds}
    stakes = Stakes(LIMITS[seed % 3], bet, ante, **forced)
    stacks = [rng.choice([1, 30, 1000, 10**15]) for _ in range(min(rules.seats, rng.choice([2, 3, 5])))]
    hand = Hand(rules, stacks, stakes, seed)
    play_out(hand, [new_mind(LEVELS[-1 - seat % 3], seed) for seat in range(len(stacks))], never_folds_for_free)
    assert sum(hand.stacks) == sum(stacks)


@pytest.mark.cheap
@pytest.mark.parametrize("level", LEVELS)
def test_aces_only_call_a_short_all_in_that_does_not_reopen_the_betting(level):
    hand = deal("texas-holdem", hands=[None, None, "As Ad", None], stacks=[1000, 45, 1000, 1000], limit="no-limit")
    for action in ("raise 40", "call", "call", "raise 45"):
        hand.act(action)
    assert Bot(level, 1).act(hand.view(2)) == "call"


@pytest.mark.cheap
def test_a_players_own_game(tmp_path):
    path = tmp_path / "kitchen.toml"
    path.write_text(
        'format = 1\nname = "Kitchen"\npitch = "Everything."\nseats = 4\nforced = "ante"\nhole = 7\n'
        'table = "1 2 3"\nplay = ["discard 2", "bet", "turn 1-2", "big bet", "discard 1", "turn 3"]\n'
    )
    hand = deal(str(path), 3)
    play_out(hand, [new_mind(level, 1) for level in LEVELS], never_folds_for_free)
    assert sum(hand.stacks) == 3000


@pytest.mark.cheap
def test_a_table_without_forced_bets():
    hand = Hand(load("omaha"), [100] * 3, Stakes("no-limit"), seed=1)
    play_out(hand, [new_mind(level, 1) for level in LEVELS], never_folds_for_free)
    assert sum(hand.stacks) == 300


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "hole", "table"),
    [
        ("texas-holdem", "2c 3d", "As Ks Qs Js Ts"),
        ("texas-holdem", "2c 3d", "As Kd Qh Jc Ts"),
        ("omaha+high-low", "Ac 2d 9h 9s", "3s 4d 8h Kc Ks"),
        ("cincinnati-liz", "2c 2d Ah As 7c", "2h 9d Ac Kh 6s"),
    ],
)
def test_a_hand_that_cannot_lose_is_never_folded(level, style, game, hole, table):
    hand = deal(game, 3, hands=[None, None, hole], table=table, limit="no-limit", stacks=[10**6] * 3)
    until_last_card(hand)
    hand.act(f"raise {hand.legal.raise_to[1]}")
    hand.act("call")
    assert decide(new_mind(level, 1, style), hand.view(2)) == "call"


@pytest.mark.parametrize("level", [*LEVELS, *BASELINES])
@pytest.mark.parametrize("game", ["cincinnati-liz", "crazy-pineapple", "texas-two-step"])
@pytest.mark.cheap
def test_other_hidden_cards_give_the_same_decisions(level, game):
    rules = load(game)
    own, seen = read("As Kd 7c 7h 2s")[: rules.first_deal.cards], read("9d Jc 4s")
    rest = [card for card in DECK if card not in own + seen]

    def decisions(hidden):
        forget()
        hands = [write(hidden[: rules.first_deal.cards]), write(own)]
        hand = deal(game, hands=hands, table=write(seen + hidden[10:12]), stub=write(hidden[12:]))
        made = []
        while len(read((view := hand.view(hand.actor)).table.replace("?", ""))) <= len(seen):
            if view.seat == 1:
                made.append(Bot(level, 5).act(view))
            opens = view.seat == 0 and view.legal.raise_to and not view.legal.call
            passive = view.legal.choices[-1 if view.legal.decision == "bet" else 0]
            hand.act(f"raise {view.legal.raise_to[0]}" if opens else passive)
        return made

    assert decisions(rest) == decisions(rest[::-1]) != []


@pytest.mark.cheap
def test_a_mind_read_back_in_mid_hand_plays_on_alike():
    minds = [new_mind("expert", seat, "tricky") for seat in range(3)]

    def again(view, action):
        forget()
        assert decide(msgspec.json.decode(msgspec.json.encode(minds[view.seat]), type=Mind), view) == action

    for seed in range(4):
        play_out(deal("cool-hand-luke", 3, seed=seed, limit="pot-limit"), minds, again)
    assert msgspec.json.decode(msgspec.json.encode(minds[0]), type=Mind) == minds[0]
    assert minds[0].hands == 4


@pytest.mark.cheap
def test_threads_do_not_change_decisions():
    views = [deal("church", 3, "raise 10", seed=seed).view(1) for seed in range(8)]
    bot = Bot("expert", 1)
    alone = [bot.act(view) for view in views]
    forget()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.act, views * 2)) == alone * 2


def test_random_varies_without_being_told_of_hands():
    bot = Bot("random", 1)
    actions = {bot.act(deal("texas-holdem", limit="no-limit", seed=seed).view(1)) for seed in range(30)}
    assert {"fold", "call"} < actions
    assert len(actions) > 5


@pytest.mark.parametrize(
    ("name", "hole", "action"),
    [
        ("caller", "As Ad", "call"),
        ("raiser", "7c 2d", "raise 20"),
        ("odds", "As Kd", "raise 20"),
        ("odds", "7c 2d", "call"),
        ("tight", "As Ad", "raise 20"),
        ("tight", "As Kd", "call"),
        ("tight", "7c 2d", "fold"),
    ],
)
def test_the_baselines_on_the_small_blind(name, hole, action):
    assert Bot(name, 1).act(deal("texas-holdem", hands=[None, hole], limit="no-limit").view(1)) == action


@pytest.mark.cheap
def test_only_so_many_rivals_are_remembered():
    mind = new_mind("expert", 1)
    for i in range(MOST_RIVALS + 5):
        learn(mind, deal("texas-holdem", 2, "fold", names=["Me", f"Guest {i}"]).view(0))
    assert list(mind.rivals) == [f"Guest {i}" for i in range(5, MOST_RIVALS + 5)]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda: Bot("exprt"), 'Did you mean "expert"'),
        (lambda: Bot(None), "no bot called None"),
        (lambda: Bot("expert", seed=1.5), "whole number"),
        (lambda: Bot().act(deal("texas-holdem").view(0)), "not seat 0's turn"),
        (lambda: Bot().act(deal("texas-holdem", 2, "fold").view(0)), "hand is over"),
        (lambda: Bot().act(deal("texas-holdem")), "given a view"),
        (lambda: Bot().observe(None), "given a view"),
    ],
)
def test_misuse_is_refused(wrong, message):
    with pytest.raises(WidowError, match=message):
        wrong()


def test_the_public_face():
    assert [name for name in dir(Bot(" Expert ")) if not name.startswith("_")] == ["act", "observe"]
