"""Finding spots, and judging an answer."""

from typing import get_args

import pytest

from game import games, load
from game.ai.advice import Advice, Option, Standing
from game.hand.actions import CALL, FOLD, Action, read_action
from game.learn.leaks.kinds import LeakKind
from game.learn.strategy import kinds, verdict
from game.learn.strategy.search import Search
from game.learn.strategy.spots import CLEAR, Question, Spot
from tests.support.dealing import told
from tests.support.sitting import SWEEP
from tests.support.variety import generated

pytestmark = pytest.mark.cheap

CHECKED_DOWN = ["call", "check", *["check"] * 4]


def last_bet(hole):
    """The button faces a bet on the river."""
    dealer = told("texas-holdem", ["Kc Qd", hole], "Ah Kh 7h 9c 2d", [*CHECKED_DOWN, "raise 20"])
    return Question.at(Spot(dealer.rules, dealer.setup, tuple(dealer.actions)), ["start", "last-call"])


def test_a_game_has_the_kinds_that_its_steps_allow():
    assert list(kinds.kinds(load("guts"))) == ["guts"]
    assert kinds.kinds(load("anaconda"))["cards"] == "What to pass"
    assert "line" in kinds.kinds(load("tic-tac-toe"))
    assert "declare" in kinds.kinds(load("seven-card-stud+high-low+declare"))
    assert not {"cards", "line", "declare", "guts"} & set(kinds.kinds(load("texas-holdem")))


def test_a_leak_is_drilled_where_it_shows():
    holdem = load("texas-holdem")
    assert [kinds.for_leak(holdem, "loose-call", each) for each in (1, 2, 4)] == [["start"], ["call"], ["last-call"]]
    assert kinds.for_leak(load("triple-draw"), "wrong-draw", 1) == ["cards"]
    assert all(kinds.for_leak(load("guts"), leak) == ["guts"] for leak in get_args(LeakKind))


def test_folding_the_nuts_is_wrong_and_too_plain_to_ask():
    question = last_bet("Qh Jh")
    found = verdict.judged(question, FOLD)
    assert (question.kind, question.answer, question.testing) == ("last-call", "call", False)
    assert (found.grade, found.headline) == ("wrong", f"That costs {round(question.advice.best.worth)} chips")
    assert [(row.best, row.played) for row in found.rows] == [(True, False), (False, False), (False, True)]
    assert verdict.prompt(question.view)[0] == "20 to call. Your move?"
    assert verdict.story(question.view)[-1].endswith("bets 20.")


@pytest.mark.parametrize(
    ("call", "often", "margin", "grade"), [(10, 0, 10, "wrong"), (4, 0, 0, "close"), (10, 0.2, 0, "close")]
)
def test_a_near_tie_or_a_mixed_play_is_neither_asked_nor_marked_wrong(call, often, margin, grade):
    spot = last_bet("9d 8d")
    options = Option(FOLD, 0, often, 0), Option(CALL, call, 1 - often, 0.4), Option(Action("raise", 40), 3, 0, 0.2)
    question = Question(
        spot.spot, spot.kind, spot.view, Advice(options, options[1], 2, Standing(0.4, (0.4,), 0.4), 0.3)
    )
    assert (question.margin, verdict.judged(question, FOLD).grade) == (margin, grade)


def test_a_draw_too_poor_to_be_offered_is_priced_too():
    question = Search(load("five-card-draw"), 1, ["cards"]).next()
    weighed = {frozenset(option.action.cards) for option in question.advice.options}
    poor = next(a for a in map(read_action, question.view.legal.choices) if frozenset(a.cards) not in weighed)
    (row,) = [row for row in verdict.judged(question, poor).rows if row.played]
    assert row.worth < question.advice.best.worth and "of the pot" in row.why


def test_the_answer_is_not_always_the_same():
    search = Search(load("guts"), 1, ["guts"])
    asked = [search.next() for _ in range(8)]
    assert 2 <= sum(question.answer == "in" for question in asked) <= 6
    assert len({question.spot.setup.key for question in asked}) == 8


@pytest.mark.parametrize(
    "rules", [*map(load, games() if SWEEP else ["tic-tac-toe"]), *map(generated, range(SWEEP or 1))], ids=repr
)
def test_each_spot_replays_and_has_a_clear_answer(rules):
    wanted = list(kinds.kinds(rules))[: 4 if SWEEP else 2]
    search = Search(rules, 1, wanted)
    for _ in wanted:
        search.awaited = True
        question = search.next()
        assert question.spot.dealer().view(question.view.seat) == question.view
        assert kinds.fits(question.kind, question.view) and question.margin >= CLEAR * question.advice.tie
        found = [verdict.judged(question, option.action) for option in question.advice.options]
        assert {"right", "wrong"} <= {each.grade for each in found}
        assert (
            all(each.reason for each in found)
            and verdict.prompt(question.view)
            and verdict.story(question.view) != [""]
        )
