import re
from itertools import pairwise

import pytest

from game.cards import kinds, plain
from game.cards.card import known, rank_of, suit_of
from game.hand import events as ev
from game.hand import judge
from game.hand.dealer import Dealer
from game.hand.state import HandState
from game.learn.lesson.constraints import twists
from game.learn.lesson.course import Course
from game.learn.mistakes import broken_rule
from game.rules.format.loader import games, load
from game.text.hands import hand_name

VARIED = [f"{game}+{'+'.join((v.id, *v.needs))}" for game in games() for v in load(game).variations]
ODD_GAMES = {
    "everything": """
        seats = 2
        hole = 3
        face_up = 1
        table = "1 2 3 4"
        lines = [[1, 2, 3], [2, 3, 4]]
        wild = { lowest = "table", fee = 100 }
        pot = "high-low-8"
        play = ["exchange 1 for 100", "turn 1-2", "buy card", "bet", "turn 3,4", "discard 1", "buy wilds", "pick"]
        on_turn = [{ when = "wild", do = "levy" }, { when = "K", card = 1, do = "redeal" }]
        posts = 1""",
    "nothing-of-your-own": """
        seats = 3
        hole = 1
        table = "1 2 3 4 5 6"
        use_hole = 0
        wild = { lowest = "hole" }
        play = ["exchange 1", "bet", "turn 1", "turn 2-6"]""",
    "all-your-own": """
        seats = 7
        hole = 7
        face_up = 7
        table = "1"
        lines = [[1]]
        use_hole = 5
        pot = "high-low"
        play = ["bet", "exchange 7", "exchange 7", "exchange 7", "turn 1", "big bet if exchanged"]""",
}


def states(lesson):
    """Each beat, with the hand as the learner sees it then."""
    state = HandState.opening(lesson.rules, lesson.setup, lesson.seat)
    for beat in lesson.beats:
        for event in lesson.events[len(state.events) : beat.upto]:
            state.apply(event)
        yield beat, state


def played_to_the_end(course):
    while not course.finished:
        index = course.index
        course.next()
        assert course.index == index + 1, course.correction
    lesson = course.lesson
    dealer = Dealer(lesson.rules, lesson.setup, lesson.actions)
    assert dealer.actor is None
    assert tuple(dealer.seen_by(lesson.seat).events) == lesson.events
    assert all(a.upto <= b.upto for a, b in pairwise(lesson.beats))
    for beat, state in states(lesson):
        assert set(beat.cards) <= {*state.table, *(card for hole in state.holes for card in hole)}
        assert not re.search(r"None|[{}]|  |\.\.| [.,]|\b(\w+) \1\b", beat.text), beat.text
        if beat.barred:
            assert broken_rule(lesson.rules, known(state.holes[lesson.seat]), state.table, beat.cards)
        if beat.hand:
            hole, wild, line = known(state.holes[beat.seat]), state.wild_cards(beat.seat), state.picks.get(beat.seat)
            dealers = judge.best_hand(
                lesson.rules, hole, state.table, wild, line, part=lesson.rules.parts[beat.hand.is_low]
            )
            assert beat.hand.key == dealers.key
            assert hand_name(dealers) in beat.text
    return lesson


def until(course, title):
    while course.beat.title != title:
        assert not course.finished
        course.next()
    return course.beat


def of_kind(lesson, kind):
    return [event for event in lesson.events if isinstance(event, kind)]


@pytest.mark.parametrize("game", games() + VARIED)
def test_a_lesson_shows_every_twist_and_names_the_dealers_hands(game):
    rules = load(game)
    lesson = played_to_the_end(Course(rules))
    assert lesson.twists >= twists(rules)
    assert any(lesson.seat in award.winners for award in of_kind(lesson, ev.Awarded))
    assert {each.trigger for each in of_kind(lesson, ev.Triggered)} == set(rules.triggers)
    assert max(len(beat.text) for beat in lesson.beats) <= 330


@pytest.mark.parametrize("name", ODD_GAMES)
def test_a_players_own_game_gets_a_lesson_even_if_a_twist_cannot_happen(name, tmp_path):
    path = tmp_path / f"{name}.toml"
    path.write_text(f'format = 1\nname = "Mine"\n{ODD_GAMES[name]}')
    assert played_to_the_end(Course(load(path))).beats[0].title == "Mine"


def test_in_liz_the_last_card_takes_the_wild_from_one_of_the_learners_cards():
    lesson = Course(load("cincinnati-liz")).lesson
    *early, last = [rank_of(turned.cards[0]) for turned in of_kind(lesson, ev.Turned)]
    assert last < min(early)
    assert {last, min(early)} <= set(map(rank_of, of_kind(lesson, ev.Shown)[-1].cards))


def test_the_tempting_omaha_flush_is_none_and_trying_it_is_answered():
    course = Course(load("omaha"))
    flush = until(course, "Too good to be true").cards
    assert len(set(map(suit_of, flush))) == 1
    asked = until(course, "Find your hand")
    assert not course.answer(flush)
    assert course.beat is asked
    assert "exactly two" in course.correction
    assert of_kind(course.lesson, ev.Shown)[-1].hands["high"].kind < kinds.FLUSH


def test_in_z_the_halves_go_to_different_players():
    high, low = of_kind(Course(load("z")).lesson, ev.Awarded)
    assert (high.part, low.part) == ("high", "low")
    assert set(high.winners).isdisjoint(low.winners)


def test_a_game_like_another_starts_with_what_differs():
    opening = Course(load("lincoln")).beat.text
    assert opening.startswith("This is Omaha Hold'em with a twist. The lowest rank on the table is wild.")


def test_the_hand_follows_the_learners_bet_and_going_back_undoes_it():
    course = Course(load("diannas-game"))
    plain_pot = of_kind(course.lesson, ev.Awarded)[0].chips
    options = until(course, "A round of betting").ask.options
    assert not course.answer((options.index("Fold"),))
    assert course.answer((options.index("Bet 10"),))
    assert of_kind(course.lesson, ev.Awarded)[0].chips == plain_pot + 30
    course.back()
    assert course.answer((options.index("Check"),))
    assert of_kind(played_to_the_end(course), ev.Awarded)[0].chips == plain_pot


@pytest.mark.parametrize(
    "game", ["pineapple", "texas-two-step", "out-at-home+pay-for-wilds", "tic-tac-toe", "spit-in-the-ocean+draw"]
)
def test_every_wrong_try_is_answered_with_a_sentence(game):
    for ask in (beat.ask for beat in Course(load(game)).lesson.beats if beat.ask):
        tries = [(i,) for i in range(len(ask.options))] or [(), ask.cards, *((card,) for card in ask.cards)]
        reasons = [reason for reason in map(ask.why_not, tries) if reason]
        assert reasons
        assert all(reason[0].isupper() and reason.endswith(".") for reason in reasons)


def test_a_seed_always_finds_the_same_deal_and_another_seed_another():
    rules = load("church")
    assert Course(rules, 3).lesson.setup == Course(rules, 3).lesson.setup != Course(rules, 4).lesson.setup


def test_the_poker_lesson_ends_with_a_side_pot_for_the_learner():
    lesson = played_to_the_end(Course(None))
    main, side = of_kind(lesson, ev.Awarded)
    assert (main.shares, side.shares) == (((1, 120),), ((lesson.seat, 60),))
    for beat in (beat for beat in lesson.beats if beat.exhibit and beat.ask):
        best = max(beat.exhibit, key=lambda hand: plain.best([hand.cards]).key)
        assert beat.ask.options[beat.ask.answer[0]] == best.name
