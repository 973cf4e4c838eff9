"""What an opponent must understand in stud, draw, guts and a declare."""

import pytest

from game import Bot, Hand, Stakes, load
from game.ai.advice import advise, standing
from game.ai.bot import decide, learn
from game.ai.mind import new_mind
from game.ai.reading.beliefs import Beliefs
from game.cards.card import read
from game.learn.coach.counsel import counsel
from tests.support.tables import deal, until_asked


def best(view, rivals=None):
    return str(advise(view, rivals).best.action)


def chance_of_holding(view, seat, card):
    beliefs = Beliefs(view, {})
    last = beliefs.moments[-1]
    return last.range_of(seat, beliefs.weights[seat]) @ (last.sampled(seat).rated.cards == read(card)[0]).any(axis=1)


def test_a_flush_draw_is_worth_less_once_its_suit_has_been_folded():
    def share(folded):
        hands = ["Ah 9h 2h", *(f"?? ?? {card}" for card in folded.split()), "?? ?? Ks"]
        hand = deal("stud", 5, "bring-in", "fold", "fold", "fold", hands=hands)
        return standing(hand.view(0)).share

    assert share("4h 7h Jh") < share("4c 7d Jd") - 0.03


def test_two_pair_is_behind_a_pat_hand_and_ahead_of_a_draw_of_three():
    def share(draw):
        hands = ["Kc Kd 8h 8s 3c", "2c 4d 6h 9s Jc"]
        hand = deal("draw", 2, "check", "raise 10", "call", "exchange 3c", f"exchange {draw}", hands=hands, stub="5d")
        return standing(hand.view(0)).share

    assert share("") < 0.5 < 0.75 < share("2c 4d 6h")


@pytest.mark.parametrize(
    ("game", "hole", "draw"),
    [
        ("draw", "Ac Ad 9h 6s 3c", "exchange 9h 6s 3c"),
        ("draw", "Ah Jh 9h 6h 3c", "exchange 3c"),
        ("single-draw", "8c 6d 4h 3s 2c", "exchange"),
        ("triple-draw", "7c 4d 3h 2s Kc", "exchange Kc"),
        ("badugi", "Ac 2d 3h 4h", "exchange 4h"),
    ],
)
def test_it_draws_as_the_books_do(game, hole, draw):
    assert best(until_asked(deal(game, hands=[hole, None]), "exchange")) == draw


@pytest.mark.parametrize(("game", "hole"), [("badugi", "5c Td 8c 2c"), ("triple-draw", "Jd Tc 2c Qd Kc")])
def test_the_luck_of_its_samples_seldom_costs_it_a_deuce(game, hole):
    view = until_asked(deal(game, 4, hands=[hole, None, None, None]), "exchange")
    assert sum("2c" in Bot("expert", seed).act(view) for seed in range(16)) <= 1


def test_it_remembers_the_cards_that_it_passed():
    hand = deal("anaconda", 3, hands=["Ac 2d 3h 4s Kc Qd Jh", None, None])
    until_asked(hand, "give")
    hand.act("give Kc Qd Jh")
    view = until_asked(hand, "bet")
    assert chance_of_holding(view, 1, "Kc") > 0.99 > 0.01 > chance_of_holding(view, 2, "Kc")


def test_it_hides_the_low_pair_that_is_wild():
    assert best(deal("roll-your-own", hands=["3c 3d Kh", None]).view(0)) == "show Kh"


@pytest.mark.parametrize(("hole", "way"), [("2h 4h Kh Qh", "both"), ("Kc Kd Qd Js", "high"), ("2c 6c Qd Js", "low")])
def test_it_declares_for_what_it_can_win(hole, way):
    hand = deal("omaha+high-low+declare", 3, hands=[hole, None, None], table="Ah 3h 5h Ks 9c")
    assert best(until_asked(hand, "declare")) == f"declare {way}"


@pytest.mark.parametrize(
    ("seats", "hole", "said"), [(2, "Kc 5d", "in"), (2, "9c 5d", "out"), (8, "Kc Qd", "out"), (8, "7c 7d", "in")]
)
def test_at_guts_it_needs_more_in_a_crowd(seats, hole, said):
    """One of n stays in with the best 1 - 0.5 ** (1 / (n - 1)) of hands: a half of them, and with eight a tenth."""
    assert Bot("expert", 1).act(deal("guts", seats, hands=[hole, *[None] * (seats - 1)]).view(0)) == said


def test_at_guts_it_robs_a_rival_who_never_stays():
    mind = new_mind("expert", 1)
    for seed in range(25):
        learn(mind, deal("guts", 2, "in", "out", seed=seed).view(0))
    view = deal("guts", hands=["7c 4d", None]).view(0)
    assert (best(view), best(view, mind.rivals)) == ("out", "in")


def test_a_rival_who_opens_at_jacks_or_better_has_them():
    hands = ["Ac Ad 2h 5s 7c", "Tc Td 3h 6s 8c"]
    needed, free = (standing(deal(game, 2, "raise 10", hands=hands).view(1)).share for game in ("jackpots", "draw"))
    assert needed < 1 / 3 < free


@pytest.mark.parametrize("level", ["novice", "regular", "expert"])
def test_nobody_stays_in_a_crowd_with_the_worst_cards(level):
    view = deal("monte-carlo", 10, hands=["8c 5d 2h", *[None] * 9]).view(0)
    assert decide(new_mind(level, 1, "loose"), view) == "out"


@pytest.mark.cheap
@pytest.mark.parametrize("game", ["razz", "follow-the-queen+joker", "anaconda+declare", "jackpots", "badugi", "guts"])
def test_the_coach_explains_every_decision(game):
    rules = load(game)
    hand = Hand(rules, [200] * 3, Stakes(ante=2, bring_in=3 * (rules.forced == "bring-in")), seed=3)
    while hand.actor is not None:
        view = hand.view(hand.actor)
        said = counsel(view)
        assert said.text.endswith(".")
        assert [choice.name for choice in said.choices if choice.advised] == [said.heading]
        hand.act(hand.legal.choices[-1] if hand.legal.call else str(said.advice.best.action))


def test_in_a_split_pot_a_crowd_is_not_raised_again_by_a_hand_that_is_barely_ahead():
    hands = ["Ts Th 9d 6c Ac", None, None, None]
    hand = deal("heaven-and-hell", 4, "raise 10", "raise 20", "call", "call", hands=hands)
    assert not any(option.often for option in advise(hand.view(0)).options if option.action.verb == "raise")
