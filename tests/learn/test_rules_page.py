import re

import pytest

from build_scripts.generate import games_page
from game.cards import plain
from game.cli import main
from game.learn.rulebook import page, wording
from game.learn.rulebook.ladders import ladders
from game.learn.rulebook.sketch import sketch
from game.rules.format.loader import games, load
from game.rules.steps import Turn
from tests.benchmarks import bench_tips
from tests.support.variety import EVERY_MIX, generated, homemade


def said(game, topic):
    return " ".join(line for section in page.sections(load(game)) if section.topic == topic for line in section.lines)


def assert_well_written(rules):
    assert 3 <= len(page.reminder(rules)) <= 4
    for line in (*page.reminder(rules), *(line for section in page.sections(rules) for line in section.lines)):
        assert not line[0].islower(), (rules.id, line)
        assert not re.search(r"None|[{}]|\.\.|[a-z] [.,]|  |\b(\w+) \1\b", line), (rules.id, line)


def test_every_mix_of_variations_has_a_page_of_its_own_and_a_short_reminder():
    derived = {tuple(s for s in page.sections(rules) if s.topic not in ("variations", "tip")) for rules in EVERY_MIX}
    assert len(derived) == len(EVERY_MIX)
    for rules in EVERY_MIX:
        assert_well_written(rules)


def test_any_game_has_a_page_a_ladder_and_a_sketch():
    for rules in map(generated, range(40)):
        assert_well_written(rules)
        assert all(each.rungs for each in ladders(rules))
        assert len(sketch(rules).own) == rules.dealt
        assert {card.face for card in sketch(rules).own} <= {None, *rules.deck}


def test_no_two_games_look_alike_on_a_tile():
    def look(rules):
        turns = [step.positions for step in rules.steps if isinstance(step, Turn)]
        return rules.picture.cells, tuple(map(len, turns)), sketch(rules).own, sketch(rules).tags[:2]

    assert len({look(load(game)) for game in games()}) == len(games())


@pytest.mark.parametrize(
    ("game", "topic", "words"),
    [
        ("cincinnati-liz", "wild", "The lowest rank on the table is wild."),
        ("cincinnati-liz+middle-wild+one-wild", "wild", "Card 3 is wild, and no other."),
        ("cincinnati-liz+low-hole+ace-low", "wild", "wild for you alone, counting the ace low"),
        ("bush-league", "hand", "only a picture"),
        ("bush-league+one-arm", "hand", "exactly two of your own cards with three from one line"),
        ("tahoe", "hand", "at most two of your own cards"),
        ("triple-flop", "hand", "at most three from the table"),
        ("tic-tac-toe", "hand", "any row, column or diagonal"),
        ("elevator+high-low", "hand", "It serves for both high and low."),
        ("elevator+high-low+split-rows", "winner", "different cards and different lines"),
        ("z", "winner", "none above eight"),
        ("out-at-home", "turns", "If the Home card is a jack, queen or king"),
        ("texas-two-step", "play", "for three small bets each Big bet, if anybody took a card"),
        ("seven-card-stud", "deal", "three more face up and one face down"),
        ("seven-card-stud", "rulings", "one is turned on the table for all"),
        ("razz", "opening", "The highest up card must open the first round. The ace is low"),
        ("razz+six-four-low", "winner", "6-4-3-2-A is best"),
        ("baseball", "turns", "is dealt a four face up, that player gets another card"),
        ("black-mariah", "winner", "the queen of spades held face down"),
        ("chicago+low-spade", "winner", "the lowest spade held face down"),
        ("anaconda", "turns", "passes three cards, then two, then one"),
        ("anaconda+declare", "declare", "win or tie both sides"),
        ("five-card-draw+jacks-or-better", "opening", "needs a pair of jacks or better"),
        ("five-card-draw+bug", "wild", "The bug is an ace, unless"),
        ("short-deck-holdem", "winner", "A-6-7-8-9 is the lowest straight"),
        ("dramaha", "hand", "the five cards that you hold"),
        ("death-wheel", "hand", "any three neighbours"),
        ("heaven-and-hell", "turns", "turned in the bottom row, its rank is dead"),
        ("wild-widow", "wild", "is not wild, but the other three"),
        ("guts", "guts", "at most ten small bets"),
    ],
)
def test_the_page_states_the_rule(game, topic, words):
    assert words in said(game, topic)


def test_a_variation_retires_the_words_that_it_could_make_false():
    assert "lowest" in page.summary(load("cincinnati-liz"))
    assert "lowest" not in page.summary(load("cincinnati-liz+middle-wild"))
    assert page.tip(load("cincinnati-liz+one-wild")) == page.tip(load("cincinnati+high-low")) == ""
    assert page.tip(load("cincinnati+no-opening-bet")) == load("cincinnati").tip


@pytest.mark.parametrize("game", ["texas-holdem", "wild-kingdom", "lincoln"])
def test_each_rung_of_the_ranking_is_the_hand_it_is_called(game):
    ladder = page.ranking(load(game))
    made = [plain.best([rung.cards], [rung.wild]) for rung in ladder]
    assert [each.category for each in made] == [rung.name.lower() for rung in ladder]
    assert [each.kind for each in made] == list(range(len(ladder)))[::-1]


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("short-deck-holdem", ["Straight flush", "Four of a kind", "Flush", "Full house"]),
        ("baseball+royal-on-top", ["Royal flush", "Five of a kind", "Straight flush"]),
        ("monte-carlo", ["Straight flush", "Three of a kind", "Straight", "Flush"]),
        ("razz", ["Five-four low", "Six-four low"]),
        ("razz+six-four-low", ["Six-four low", "Six-five low"]),
        ("triple-draw", ["Seven-five low", "Seven-six low"]),
        ("badugi", ["Four badugi", "Eight badugi", "King badugi", "Three-card hand"]),
        ("guts", ["A-A", "4-4", "A-K"]),
    ],
)
def test_each_ranking_has_its_own_ladder(game, first):
    assert [rung.name for rung in page.ranking(load(game))][: len(first)] == first


def test_the_page_offers_only_the_house_rules_that_make_sense():
    assert page.house_rules_for(load("badugi")) == []
    assert [each.id for each in page.house_rules_for(load("guts"))] == ["joker", "deuces-wild", "one-eyed-jacks"]


@pytest.mark.parametrize("game", [game for game in games() if "%" in load(game).tip])
def test_a_tip_says_what_a_simulation_finds(game):
    assert bench_tips.stated(game) == pytest.approx(bench_tips.measured(game, 6_000), abs=4)


def test_every_pitch_fits_a_tile():
    assert [game for game in games() if len(load(game).pitch) > 34] == []


def test_the_docs_page_is_current():
    assert games_page.PAGE.read_text(encoding="utf-8") == games_page.page()


def test_widow_rules_prints_the_picture_and_follows_the_variations(capsys):
    assert main(["rules", "iron-cross+center-wild"]) == 0
    out = capsys.readouterr().out
    assert "[4] [5] [2]" in out
    assert "Card 5 is wild, with every card of its rank." in out


@pytest.mark.parametrize(
    ("names", "words"),
    [([], "line 1+2+3 and line 2+3+4"), (["line of fire", "The home run"], "the line of fire and the home run")],
)
def test_a_line_takes_an_article_only_if_the_file_names_it(names, words):
    rules = homemade(table="1 2 3 4", lines=[[1, 2, 3], [2, 3, 4]], line_names=names, play=["turn 1-4", "bet"])
    assert wording.lines(rules) == f"The lines are {words}."
