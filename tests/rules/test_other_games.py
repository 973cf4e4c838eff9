"""Well-known games that are not built in, each written as a player would write it, and played."""

from game import Hand, Stakes, load
from tests.hand.test_scenarios import play
from tests.rules.test_loader import save

BRING_IN = Stakes("fixed", 10, ante=1, bring_in=3)


def written(keys):
    save("ours.toml", f'format = 2\nname = "Ours"\n{keys}')
    return load("ours")


def checked_down(hand):
    while hand.actor is not None:
        hand.act(min(hand.legal.verbs & {"bring-in", "call", "check"}))
    return hand.stacks


def test_mississippi_stud_deals_two_cards_at_once_and_the_last_face_up():
    rules = written("""
        like = "seven-card-stud"
        seats = 7
        play = ["bet", "deal 2 up", "bet", "deal 1 up", "big bet", "deal 1 up", "big bet"]
    """)
    hand = Hand(rules, [100, 100], BRING_IN, hands=["Ah Kh 2h", "9c 9d 5s"], stub="7h 5d Jh 3c 4c Td 8s Qd")
    play(hand, "bring-in", "call")
    assert (hand.view(0).showing, hand.actor) == (("2h 7h Jh", "5s 5d 3c"), 1)
    assert checked_down(hand) == [104, 96]
    assert hand.view(0).showing == ("2h 7h Jh 4c 8s", "5s 5d 3c Td Qd")


def test_in_london_lowball_a_wheel_is_a_straight_and_loses():
    rules = written('like = "seven-card-stud"\npot = "six-four"')
    stakes = Stakes("pot-limit", 10, ante=1, bring_in=3)
    hand = Hand(rules, [100, 100], stakes, hands=["Ac 2d 3h", "2c 3d 8h"], stub="4s 4c 5c 6d Kd 7s Kh Qd Ks Qh")
    assert hand.actor == 1
    assert checked_down(hand) == [96, 104]


def test_in_manila_both_hole_cards_play_and_a_flush_beats_a_full_house():
    rules = written("""
        seats = 10
        hole = 2
        deck = { lowest = "7" }
        table = "1 2 3 4 5"
        use_hole = 2
        pot = "short-deck"
        play = ["turn 1", "bet", "turn 2", "bet", "turn 3", "bet", "turn 4", "bet", "turn 5", "big bet"]
    """)
    hand = Hand(rules, [100] * 3, Stakes(ante=5), hands=["Kc Kd", "7h 8h", "Ah 7c"], table="Kh Qh 9h Th Qs")
    assert (len(rules.deck), checked_down(hand)) == (32, [95, 110, 95])


def test_oxford_stud_has_up_cards_and_a_table_and_splits_the_pot():
    rules = written("""
        seats = 8
        hole = 3
        face_up = 1
        table = "1 2 3 4"
        forced = "bring-in"
        opens = "best showing"
        pot = "high-low-8"
        play = ["bet", "turn 1-2", "bet", "turn 3", "big bet", "turn 4", "big bet"]
    """)
    hand = Hand(rules, [100] * 3, BRING_IN, hands=["Kc Kd Qs", "Ac 2d 3h", "9c 9d 7s"], table="7h 5d Kh 8c")
    assert hand.actor == 1
    assert play(hand, "bring-in", "call", "call").actor == 2
    assert checked_down(hand) == [102, 102, 96]
