"""The figures, the sample hand and the rules card."""

from html.parser import HTMLParser

import pytest

import game
from game.workshop import card, library
from game.workshop.figures import figures, told
from game.workshop.sample import sample_hand
from tests.support.dealing import played
from tests.support.variety import generated


def test_the_figures_agree_with_those_in_the_games_tips():
    assert figures(game.load("church"), 5).last_card == pytest.approx(0.38, abs=0.03)
    assert figures(game.load("elevator"), 5).last_card == pytest.approx(0.42, abs=0.03)


def test_splits_and_lows_agree_with_the_dealer():
    rules = game.load("seven-card-stud+high-low")
    hands = [played(rules, seed, folds=0).state for seed in range(150)]
    found = figures(rules, 3)
    lows = sum(any("low" in shown.hands for shown in hand.shown.values()) for hand in hands)
    splits = sum(len({seat for award in hand.awards for seat, _ in award.shares}) > 1 for hand in hands)
    assert (found.qualifying[1], found.split) == pytest.approx((lows / 150, splits / 150), abs=0.1)
    assert {each.label: each.value for each in told(rules, found, 8)}["small bets a hand"] == "8 to 32"


@pytest.mark.parametrize("rules", [game.load("guts"), game.load("five-card-draw"), *map(generated, range(4))])
def test_any_game_has_figures_and_a_sample_hand(rules):
    found, hand = figures(rules, 2), sample_hand(rules, 1)
    assert 0 <= found.split <= 1 and 0 <= (found.last_card or 0) < 1
    assert hand.awards and len(hand.shown) == min(3, rules.seats)


def test_a_players_words_stay_text_on_the_card():
    evil = "<script>&"
    draft = library.pasted(
        f'format = 2\nname = "{evil}"\npitch = "{evil}"\nrulings = ["{evil}"]\nlike = "church"\n'
        f'labels = {{ 5 = "<b>" }}\nline_names = ["{evil}", "</svg>"]\n'
        f'pot = [{{ ranking = "high", name = "{evil}" }}, {{ ranking = "badugi" }}]'
    )
    tags, words, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), words.append
    parser.feed(card.save_card(draft.design.rules()).read_text(encoding="utf-8"))
    assert "svg" in tags and not tags & {"script", "b"}
    assert {evil, "<b>", "</svg>"} <= set(words)


def test_every_game_has_a_card_and_none_overwrites_another_file():
    assert all(rules.name in card.as_html(rules).replace("&#x27;", "'") for rules in map(game.load, game.games()))
    first = card.save_card(game.load("razz"))
    assert card.save_card(game.load("razz")) == first
    first.write_text("my notes")
    assert (card.save_card(game.load("razz")).name, first.read_text()) == ("razz-2.html", "my notes")


def test_the_card_marks_the_wild_in_five_of_a_kind_and_sets_each_variation_apart():
    page = card.as_html(game.load("elevator+center-wild+high-low"))
    assert page.partition("Five of a kind</td>")[2].partition("</td>")[0].endswith(" wild")
    assert "<p><strong>Center card wild.</strong> " in page and "<p><strong>High-low.</strong> " in page
