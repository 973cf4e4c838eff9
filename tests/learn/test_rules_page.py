import re

import pytest

from build_scripts.generate import games_page
from game.cards import plain
from game.cli import main
from game.learn.rulebook import page, wording
from game.learn.rulebook.printing import as_text
from game.rules.format.loader import games, load
from tests.benchmarks import bench_tips
from tests.support.variety import EVERY_MIX, homemade


def said(game, topic):
    return " ".join(line for section in page.sections(load(game)) if section.topic == topic for line in section.lines)


@pytest.mark.parametrize("game", games())
def test_every_mix_of_variations_has_a_page_of_its_own_and_a_short_reminder(game):
    mixes = [rules for rules in EVERY_MIX if rules.game == game]
    derived = [[s for s in page.sections(rules) if s.topic not in ("variations", "tip")] for rules in mixes]
    assert len({tuple(sections) for sections in derived}) == len(mixes)
    for rules in mixes:
        assert 3 <= len(page.reminder(rules)) <= 4
        assert not re.search(r"None|[{}]|\.\.|[a-z] [.,]|\b(\w+) \1\b", " ".join(as_text(rules).split("\n\n")[3:]))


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


@pytest.mark.parametrize("game", games())
def test_a_tip_says_what_a_simulation_finds(game):
    assert bench_tips.stated(game) == pytest.approx(bench_tips.measured(game, 6_000), abs=4)
    assert len(load(game).pitch) <= 34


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
