import pytest

from game import WidowError, games, load
from game.rules.format import loader
from game.rules.format.build import house_refusal, switched
from tests.rules.test_loader import GOOD, save
from tests.support.variety import homemade

STUD = {"hole": 3, "face_up": 1, "play": ["bet", "deal 2 up", "bet"]}
SHORT = {"deck": {"lowest": "6"}}
WIDOW = {"table": "1", "play": ["deal 2 up", "turn 1", "bet"]}
ON_WILD = [{"when": "wild", "do": "levy"}]


@pytest.mark.parametrize(
    ("keys", "refusal"),
    [
        ({"seats": 13}, "seats: 13 seats of 5 cards need 65 cards.* It can seat 12"),
        ({"play": ["bet", "show 3", "deal 2 up"]}, "play, item 2: a player may have only two hidden cards"),
        ({"play": ["deal 2 up", "bet", "in or out"]}, "play, item 2: .* no betting"),
        ({"play": ["deal 2 up", "bet", "declare"]}, "play, item 3: only a high-low pot"),
        ({"play": ["bet", "deal 8 down"], "seats": 2}, "play: a player could hold 11 cards"),
        ({"face_up": 0, "forced": "bring-in"}, "forced: a bring-in needs a card face up"),
        ({"hole": 5, "face_up": 0, "play": ["bet"], "wild": {"follow": "Q"}}, "wild.follow: no player has a card"),
        ({"on_up": [{"when": "J Q K", "do": "redeal"}]}, "on_up: nine deals in ten"),
        ({"on_turn": [{"when": "4", "do": "levy"}]}, 'on_turn, item 1: the game has no table.*"on_up"'),
        ({"pot": [{"hidden": "Qs"}]}, "pot, item 1: the first part is for a hand"),
        ({"pot": [{}, {"hidden": "2s"}], "deck": {"lowest": "6"}}, "pot, item 2: 2s is not in the deck"),
        ({"pot": [{"qualifier": "8"}]}, 'pot, item 1: "8" is not a hand'),
        ({"pot": [{"line": 1}]}, "pot, item 1: there is no line 1"),
        ({"pot": "badugi", "deck": {"jokers": 1}}, "pot: badugi has no wild"),
        ({"deck": {"jokers": 1, "bug": True}}, "deck: it has jokers or the bug"),
        ({"play": ["deal 2 up", "declare", "in or out"], "pot": "high-low"}, 'play, item 2: .* after "in or out"'),
        ({"play": ["deal 2 up", "exchange 1", "bet if exchanged", "bet"], "forced": "bring-in"}, "forced: the first"),
        (SHORT | {"wild": {"ranks": "2 3"}}, "wild.ranks: no such card is in the deck"),
        (SHORT | {"wild": {"cards": "2s"}}, "wild.cards: no such card"),
        (SHORT | {"wild": {"follow": "5"}}, "wild.follow: no such card"),
        (SHORT | {"on_up": [{"when": "4 5s", "do": "fee"}]}, "on_up, item 1.when: no such card"),
        (SHORT | {"pot": "high-low-8"}, "pot, item 2: no hand from this deck is low enough"),
        ({"pot": [{"ranking": "deuce-to-seven", "qualifier": "6"}]}, "pot: no hand from this deck"),
        (WIDOW | {"wild": {"card": 1}, "on_up": ON_WILD}, "on_up, item 1.when: no up card is wild"),
        (WIDOW | {"wild": {"lowest": "table"}, "on_up": ON_WILD}, "no up card is wild"),
        (WIDOW | {"wild": {"mates": 1}, "on_turn": ON_WILD}, "on_turn, item 1.when: no table card is wild"),
        ({"play": ["bet"]}, "hole: too few cards for a hand"),
    ],
)
def test_a_mix_that_cannot_work_is_refused_with_its_place_and_cause(keys, refusal):
    with pytest.raises(WidowError, match=refusal):
        homemade(**STUD | keys)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("guts+joker+bug", "five cards"),
        ("stud+joker+bug", "a joker already"),
        ("california-lowball+joker", "a joker already"),
        ("badugi+joker", "badugi"),
        ("badugi+deuces-wild", "badugi"),
        ("badugi+one-eyed-jacks", "badugi"),
        ("short-deck+deuces-wild", "no twos"),
        ("chicago+declare", "not high-low"),
        ("triple-draw+six-four-low", "no ace-to-five low"),
        ("holdem+royal-on-top", "nothing is wild"),
        ("razz+joker+royal-on-top", "for high"),
    ],
)
def test_a_house_rule_is_refused_where_it_makes_no_sense(game, cause):
    with pytest.raises(WidowError, match=cause):
        load(game)


def test_house_rules_follow_the_games_own_variations_in_any_order():
    assert load("Big O+royal-on-top+declare+joker").id == "five-card-omaha+high-low+joker+declare+royal-on-top"


def test_a_switch_takes_with_it_the_house_rules_that_rested_on_it():
    assert switched(load("stud+high-low+declare+joker+royal-on-top"), "high-low", False) == {"joker", "royal-on-top"}
    assert switched(load("stud+joker+royal-on-top"), "bug", True) == {"bug", "royal-on-top"}
    assert (house_refusal(load("stud"), "declare"), house_refusal(load("stud+joker"), "bug")) == (
        "The pot is not high-low.",
        "",
    )


def test_a_players_game_keeps_the_name_of_a_newer_built_in_one():
    save("razz.toml", GOOD + '[variations.declare]\nwild = { ranks = "2" }\n')
    save("other.toml", GOOD.replace("Mine", "Guts"))
    assert (load("razz").name, load("guts").id, load("razz+declare").wild_ranks) == ("Mine", "other", (0,))
    assert (load("builtin:razz").name, load("BUILTIN:razz+joker").id) == ("Razz", "builtin:razz+joker")
    assert (load("builtin:badugi").id, load("monte-carlo").guts) == ("badugi", True)
    assert {"builtin:razz", "builtin:guts", "razz", "other"} < set(games())
    assert [load(game).id for game in games()] == games()
    assert not loader.catalog().problems


def test_a_file_may_be_like_the_built_in_game_whose_name_it_takes():
    save("razz.toml", 'format = 2\nname = "Our Razz"\nlike = "razz+joker"\n')
    assert (load("razz").name, load("razz").low_only, load("razz").jokers) == ("Our Razz", True, (52,))


def test_an_effect_that_can_happen_is_accepted_and_so_is_one_that_the_first_release_let_pass():
    later = {"table": "1", "play": ["turn 1", "deal 2 up", "bet"], "wild": {"mates": 1}, "on_up": ON_WILD}
    too_soon = {"table": "1 2", "play": ["turn 1", "turn 2", "bet"], "wild": {"card": 2, "only_one": True}}
    assert homemade(**STUD | later).triggers
    assert homemade(hole=3, format=1, on_turn=[ON_WILD[0] | {"card": 1}], **too_soon).triggers


def test_a_players_name_with_a_plus_may_begin_like_a_newer_built_in_game():
    save("ours.toml", GOOD.replace("Mine", "Guts+Glory"))
    assert (load("Guts+Glory").id, load("guts+glory+joker").id) == ("ours", "ours+joker")
    assert load("guts+joker").id == "guts+joker"
    with pytest.raises(WidowError, match='Guts has no variation "gory"'):
        load("guts+gory")


def test_a_players_name_that_reads_as_a_newer_game_with_a_variation_still_finds_theirs():
    like = 'format = 2\nname = "{}"\nlike = "{}"\n'
    save("ours.toml", like.format("Razz+Joker", "razz+joker"))
    save("guts-joker.toml", like.format("Guts Joker", "omaha"))
    save("third.toml", like.format("Omaha+Joker", "church"))
    asked = ["Razz+Joker", "razz + joker+deuces-wild", "builtin:razz+joker", "guts+joker", "omaha+joker"]
    assert [load(each).id for each in asked] == ["ours", "ours+deuces-wild", "razz+joker", *asked[3:]]
    assert load("ours").jokers == (52,)


def test_a_variation_with_a_house_rules_id_does_not_inherit_its_quarrels():
    save("mine.toml", GOOD + '[variations.joker]\nwild = { ranks = "J" }\n')
    assert switched(load("mine+joker"), "bug", True) == switched(load("mine+bug"), "joker", True) == {"joker", "bug"}
