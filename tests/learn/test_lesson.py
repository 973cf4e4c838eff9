import os
import re
from functools import cache
from itertools import pairwise

import pytest

from game.cards import kinds, plain
from game.cards.card import known, rank_of, read, suit_of
from game.errors import WidowError
from game.hand import events as ev
from game.hand.dealer import Dealer
from game.hand.state import HandState
from game.learn.lesson.course import Course
from game.learn.lesson.model import Sheet, SpentCards
from game.learn.lesson.search import climb
from game.learn.lesson.telling.rankings import PRIMERS
from game.learn.lesson.twists import twists
from game.learn.mistakes import broken_rule
from game.rules.format.house import HOUSE_RULES
from game.rules.format.loader import games, load
from game.rules.model import Effect
from game.text.hands import hand_name
from tests.support.variety import generated, homemade

# With WIDOW_ALL_LESSONS set: every game with each variation and house rule, and many more generated games.
EVERYTHING = bool(os.environ.get("WIDOW_ALL_LESSONS"))
SAMPLE = """
    cincinnati-liz lame-brain-pete+ace-low cincinnati-liz+low-hole church+center-wild+one-wild z elevator+high-low
    out-at-home+pay-for-wilds texas-league texas-two-step triple-flop-holdem+buy-card tic-tac-toe irish
    double-board-omaha dramaha short-deck-holdem twin-beds heaven-and-hell wild-widow
    seven-card-stud+high-low+declare razz razz+six-four-low five-card-stud+one-eyed-jacks+royal-on-top baseball chicago
    black-mariah roll-your-own anaconda five-card-draw+jacks-or-better+bug triple-draw california-lowball badugi
    guts monte-carlo
""".split()  # noqa: SIM905


def every_variation():
    for game in games():
        own = ["+".join((each.id, *each.needs)) for each in load(game).variations]
        for name in (f"{game}+{each}" for each in (*own, *HOUSE_RULES, *(f"{each}+declare" for each in own))):
            try:
                yield load(name).id
            except WidowError:
                continue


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
    states = [HandState.opening(lesson.rules, play.setup, lesson.seat) for play in lesson.plays]
    for beat in lesson.beats:
        state = states[beat.play]
        for event in lesson.plays[beat.play].events[len(state.events) : beat.upto]:
            state.apply(event)
        yield beat, state


def played_to_the_end(course):
    while not course.finished:
        index = course.index
        course.next()
        assert course.index == index + 1, course.correction
    lesson = course.lesson
    for play in lesson.plays[bool(lesson.rules.posts) :]:
        dealer = Dealer(lesson.rules, play.setup, play.actions)
        assert dealer.actor is None
        assert tuple(dealer.seen_by(lesson.seat).events) == play.events
    assert all((a.play, a.upto) <= (b.play, b.upto) for a, b in pairwise(lesson.beats))
    for beat, state in states(lesson):
        assert {*beat.cards, *beat.plays} <= {*state.table, *(card for hole in state.holes for card in hole)}
        assert re.fullmatch(r"[A-Z].*[.?!]", beat.text), beat
        assert not re.search(r"None|[{}]|  |\.\.| [.,]|\b(\w+) \1\b", beat.text), beat.text
        if beat.barred:
            part = next(part for part in lesson.rules.parts if not part.held)
            assert broken_rule(lesson.rules, known(state.holes[lesson.seat]), state.table, beat.cards, part=part)
        if beat.hand:
            dealers = state.hand(beat.seat, lesson.rules.part(beat.part))
            assert beat.hand.key == dealers.key
            assert hand_name(dealers) in " ".join([beat.text, *(row.label for row in beat.rows)])
    return lesson


@cache
def lesson_of(game):
    return played_to_the_end(Course(load(game)))


def titled(lesson, title):
    return next(beat for beat in lesson.beats if beat.title == title)


def until(course, title):
    while course.beat.title != title:
        assert not course.finished
        course.next()
    return course.beat


def of_kind(lesson, kind):
    return [event for play in lesson.plays for event in play.events if isinstance(event, kind)]


@pytest.mark.parametrize("game", games() + sorted(set(every_variation())) if EVERYTHING else SAMPLE)
def test_a_lesson_shows_every_twist_and_names_the_dealers_hands(game):
    rules, lesson = load(game), lesson_of(game)
    assert lesson.twists >= twists(rules)
    assert any(lesson.seat in award.winners for award in of_kind(lesson, ev.Awarded))
    assert {each.trigger for each in of_kind(lesson, ev.Triggered)} == set(rules.triggers)
    assert max(len(beat.text) for beat in lesson.beats) <= 360
    opening, recap = lesson.beats[0].exhibit, [beat.exhibit for beat in lesson.beats[-3:]]
    assert isinstance(opening, Sheet)
    assert opening in recap


@pytest.mark.parametrize("seed", range(150) if EVERYTHING else [2, 15, 22, 31])
def test_a_generated_game_gets_a_lesson_in_which_every_try_is_answered(seed):
    every_try_is_answered(played_to_the_end(Course(generated(seed))))


@pytest.mark.parametrize("name", ODD_GAMES)
def test_a_players_own_game_gets_a_lesson_even_if_a_twist_cannot_happen(name, tmp_path, monkeypatch):
    monkeypatch.setattr(climb, "_EFFORT", 500)
    path = tmp_path / f"{name}.toml"
    path.write_text(f'format = 1\nname = "Mine"\n{ODD_GAMES[name]}')
    assert played_to_the_end(Course(load(path))).beats[0].title == "Mine"


def test_in_liz_the_last_card_takes_the_wild_from_one_of_the_learners_cards():
    lesson = lesson_of("cincinnati-liz")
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
    high, low = of_kind(lesson_of("z"), ev.Awarded)
    assert (high.part, low.part) == ("high", "low")
    assert set(high.winners).isdisjoint(low.winners)


def test_the_opening_sheet_pictures_each_rule_with_its_price_in_chips():
    pictures = {
        tuple(sign.value if sign.value is not None else sign.word or sign.kind for sign in rule.picture)
        for beat in lesson_of("texas-league").beats[:3]
        for rule in getattr(beat.exhibit, "rules", ())
    }
    assert {(rank_of(*read("4c")), "arrow", "+", "back"), ("star", "arrow", "pay", 10)} <= pictures


@pytest.mark.parametrize(
    ("game", "rule"),
    [
        ("black-mariah", "From a deck of 52"),
        ("black-mariah", "a bet and three raises"),
        ("black-mariah", "down: five of a kind, straight flush, four of a kind, full house, flush, straight, three"),
        ("black-mariah", "even if it comes in a later round"),
        ("black-mariah", "the best hand takes the whole pot"),
        ("black-mariah", "One player can win both halves"),
        ("elevator", "Your best line counts."),
        ("church+high-low", "each half may use its own"),
        ("short-deck-holdem", "down: straight flush, four of a kind, flush, full house"),
        ("heaven-and-hell", "leave nobody a low, the best high hand takes the whole pot"),
        ("heaven-and-hell", "under five live cards, counting those it can use from the table"),
        ("heaven-and-hell", "Hell: whenever a card is turned in the bottom row"),
        ("monte-carlo", "everyone is in and nobody matches"),
        ("monte-carlo", "share the pot, and don’t match it"),
    ],
)
def test_the_pictured_rules_leave_nothing_to_guess(game, rule):
    assert any(rule in each.text for beat in lesson_of(game).beats for each in getattr(beat.exhibit, "rules", ()))


def test_a_stud_lesson_gives_a_rule_before_it_is_needed_and_tells_nothing_twice():
    lesson = lesson_of("black-mariah")
    assert "nearest the dealer’s left" in titled(lesson, "Who opens?").text
    assert "three raises" in titled(lesson, "Best hand showing").text
    assert sum("The pot will be split" in beat.text for beat in lesson.beats) == 1


def test_elevator_explains_low_before_any_bet_shows_both_hands_and_makes_them_want_different_rows():
    beats = lesson_of("elevator+high-low").beats
    bets = [beat for beat in beats if beat.ask and "Fold" in beat.ask.options]
    assert beats.index(titled(lesson_of("elevator+high-low"), "What makes a low")) < beats.index(bets[0])
    assert all([row.label.partition(":")[0] for row in beat.rows] == ["High", "Low"] for beat in bets[1:-1])
    pick = next(beat for beat in beats if "pick" in beat.twists)
    high, low = (row.made for row in pick.rows)
    assert high.line != low.line
    assert beats[beats.index(pick) + 1].line == low.line


def test_a_showdown_for_low_stacks_every_hand_as_a_low():
    rows = titled(lesson_of("anaconda"), "The low half").rows
    assert [(row.made.is_low, row.label.endswith(" low"), row.won) for row in rows] == [
        (True, True, won) for won in (False, False, True)
    ]


def test_tic_tac_toe_sells_posts_counts_them_and_deals_on_from_the_same_deck():
    lesson = lesson_of("tic-tac-toe")
    unsold, first, second = lesson.plays
    assert [play.setup.stacks for play in (unsold, first)] == [(1000,) * 3, (940,) * 3]
    assert [(b.posts.held, b.posts.lost) for b in lesson.beats if b.title == "Posts"] == [
        ((2, 2, 3), 2),
        ((2, 1, 2), 4),
    ]
    (spent,) = (beat.exhibit for beat in lesson.beats if isinstance(beat.exhibit, SpentCards))
    assert (set(first.setup.deck[:15]), first.setup.deck[15:]) == (spent.cards, second.setup.deck)


def test_the_guts_pot_grows_by_a_match_and_by_antes_until_one_player_is_in():
    lesson = lesson_of("guts")
    assert [[way for _, way in each.ways] for each in of_kind(lesson, ev.DeclarationsShown)] == [
        ["in", "in", "in"],
        ["out", "out", "out"],
        ["out", "out", "in"],
    ]
    assert [award.chips for award in of_kind(lesson, ev.Awarded)] == [15, 45]


def test_a_split_guts_pot_for_two_still_has_a_loser_to_match_it():
    rules = homemade(seats=2, hole=5, pot="high-low", play=["in or out", "declare"])
    assert played_to_the_end(Course(rules)).twists >= {"match", "nobody in", "alone in"}


def test_in_razz_the_suit_decides_who_brings_it_in_and_the_learner_is_asked():
    lesson = lesson_of("razz")
    up = [each.cards[-1] for each in of_kind(lesson, ev.Dealt)[:3]]
    (posted,) = (each for each in of_kind(lesson, ev.Wagered) if each.verb == "bring-in")
    tied = [seat for seat in range(3) if seat != posted.seat and rank_of(up[seat]) == rank_of(up[posted.seat])]
    ask = titled(lesson, "The bring-in").ask
    assert ask.answer == (posted.seat,)
    assert "the suit decides" in ask.why_not((tied[0],))


def test_going_both_ways_with_the_best_high_alone_is_seen_to_lose_both_halves():
    high = titled(lesson_of("seven-card-stud+high-low+declare"), "The high half")
    mabel, otto = high.rows
    assert otto.made.key > mabel.made.key
    assert (mabel.won, otto.won) == (True, False)
    assert "Otto went both ways" in high.text


def test_black_mariah_is_seen_to_end_one_deal_and_to_win_half_of_the_next():
    lesson = lesson_of("black-mariah")
    (ended,) = (each for each in of_kind(lesson, ev.Triggered) if each.trigger.effect is Effect.REDEAL)
    assert [ended.card] == read("Qs") == list(titled(lesson, "The queen of spades half").hand.cards)


@pytest.mark.parametrize(
    ("game", "winner", "loser"),
    [("short-deck-holdem", kinds.FLUSH, kinds.FULL_HOUSE), ("monte-carlo", kinds.STRAIGHT, kinds.FLUSH)],
)
def test_the_showdown_turns_on_the_games_own_order_of_hands(game, winner, loser):
    rows = titled(lesson_of(game), "You win").rows
    assert {(winner, True), (loser, False)} <= {(row.made.kind, row.won) for row in rows}


def test_a_close_call_is_won_by_the_hand_that_its_verdict_speaks_for():
    asked = {"razz": 1, "triple-draw": 2, "razz+six-four-low": 1, "badugi": 1, "guts": 1, "monte-carlo": 1}
    for game, winner in (asked | {"short-deck-holdem": 1}).items():
        assert titled(lesson_of(game), "Try one").ask.answer == (winner,)
    assert len(PRIMERS) == len(asked) + 1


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


def every_try_is_answered(lesson):
    for ask in (beat.ask for beat in lesson.beats if beat.ask):
        tries = [(i,) for i in range(len(ask.options))] or [(), ask.cards, *((card,) for card in ask.cards)]
        tries += [ask.cards[: len(ask.answer)], ask.cards[::-1][: len(ask.answer)]] * bool(ask.cards)
        assert not ask.why_not(ask.answer)
        for reason in filter(None, map(ask.why_not, tries)):
            assert re.fullmatch(r"[A-Z][^{}]*[.!]", reason), reason


def test_every_wrong_try_is_answered_with_a_sentence():
    for game in ("irish", "badugi", "tic-tac-toe", "chicago", "roll-your-own", "anaconda", "heaven-and-hell"):
        every_try_is_answered(lesson_of(game))


@pytest.mark.parametrize("game", ["baseball", "guts", "five-card-stud"])
def test_a_learner_who_always_takes_the_last_right_answer_reaches_the_end(game):
    course = Course(load(game))
    while not course.finished:
        ask = course.beat.ask
        if not (ask and any(course.answer((i,)) for i in reversed(range(len(ask.options))))):
            course.next()
    assert played_to_the_end(course).twists >= twists(load(game))


def test_a_seed_always_finds_the_same_deal_and_another_seed_another():
    rules = load("chicago")
    assert Course(rules, 3).play.setup == Course(rules, 3).play.setup != Course(rules, 4).play.setup


def test_the_poker_lesson_ends_with_a_side_pot_for_the_learner():
    lesson = played_to_the_end(Course(None))
    main, side = of_kind(lesson, ev.Awarded)
    assert (main.shares, side.shares) == (((1, 120),), ((lesson.seat, 60),))
    for beat in (beat for beat in lesson.beats if beat.exhibit and beat.ask):
        best = max(beat.exhibit.examples, key=lambda hand: plain.best([hand.cards]).key)
        assert beat.ask.options[beat.ask.answer[0]] == best.name


@pytest.mark.parametrize(("game", "option", "key"), [("guts", "Out", "f"), ("guts", "In", "i")])
def test_a_decision_in_a_lesson_has_the_key_that_it_has_at_the_table(game, option, key):
    ask = next(beat.ask for beat in lesson_of(game).beats if beat.ask and option in beat.ask.options)
    assert ask.keys[ask.options.index(option)] == key
