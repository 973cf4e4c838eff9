"""Edits, faults and their mends."""

import random
from dataclasses import replace as with_fields

import pytest
from msgspec.structs import replace

import game
from game.rules.format.schema import WildKeys
from game.workshop import library, shape, steps, variations
from game.workshop.mends import mends
from game.workshop.writing import keys_of, text_of
from tests.support.variety import generated


def design(text):
    return library.pasted(f'format = 2\nname = "Mine"\n{text}').design


def changed(design, variation="", **values):
    return design.with_play(variation, replace(design.play(variation), **values))


def how_it_plays(rules):
    return with_fields(rules, id="", name="", source="", like="", **dict.fromkeys(WORDS, ""))


WORDS = "aliases", "pitch", "about", "rulings", "tip", "variations", "chosen"


def test_a_version_of_any_game_plays_as_it_does_and_every_step_can_be_written():
    blank = library.new().design
    for rules in [*map(game.load, game.games()), game.load("church+high-low+declare"), *map(generated, range(20))]:
        keys = {"format": 2, "name": "Mine"} | library.play_of(rules)
        copy = with_fields(blank, keys=keys_of(text_of(keys)))
        assert how_it_plays(copy.rules()) == how_it_plays(rules), rules.id
        assert [steps.read(steps.written(step)) for step in rules.steps[1:]] == list(rules.steps[1:])


def test_removing_a_card_renumbers_all_that_names_one_in_the_variations_too():
    cross = design(
        'like = "church"\nlabels = { 5 = "Hub" }\non_turn = [{ when = "any", do = "levy", card = 2 }]\n'
        "[variations.wild]\nwild = { card = 5 }"
    )
    after = cross.with_table_change("", lambda play: shape.removed(play, 2))
    play = after.play()
    assert (play.table, play.lines) == (". 1\n3 4\n. 2\n", [[1, 4, 2], [3, 4]])
    assert (play.labels, play.on_turn, play.line_names) == ({"4": "Hub"}, [], ["upright", "crossbar"])
    assert play.play == ["bet", "turn 1", "bet", "turn 2", "big bet", "turn 3", "big bet", "turn 4", "big bet"]
    assert (after.keys["variations"], after.trouble) == ({"wild": {"wild": {"card": 4}}}, None)


def test_a_new_card_is_turned_before_the_declaring():
    play = design('like = "texas-holdem"').play()
    play = shape.laid_out(replace(play, play=[*play.play, "declare"]), [*shape.cells(play.table), (2, 1)])
    assert play.play[-3:] == ["turn 6", "big bet", "declare"]


def test_a_file_that_is_like_another_says_only_what_differs():
    mine = changed(design('like = "elevator+center-wild"'), hole=3)
    assert mine.keys == {"format": 2, "name": "Mine", "like": "elevator+center-wild", "hole": 3}
    assert "hole" not in changed(mine, hole=4).keys
    plain = changed(mine, wild=WildKeys(), slides=None)
    assert (plain.rules().wilds, plain.rules().picture.slides) == ((), None)
    assert plain.rules().picture.strokes == mine.rules().picture.strokes
    assert how_it_plays(mine.with_like("").rules()) == how_it_plays(mine.rules())
    assert how_it_plays(mine.with_like("omaha").rules()) == how_it_plays(mine.rules())


def test_a_variation_changes_only_itself_and_is_followed_when_renamed():
    mine = variations.added(variations.added(design('like = "omaha"')))
    mine = changed(mine.with_keys("variation-2", needs=["variation"]), "variation", pot="high-low")
    mine = variations.named(mine, "variation", "Hi Lo", keep_id=False)
    assert mine.keys["variations"] == {
        "hi-lo": {"pot": "high-low", "name": "Hi Lo"},
        "variation-2": {"needs": ["hi-lo"]},
    }
    assert (mine.rules().high_low, mine.rules("variation-2").high_low) == (False, True)
    assert variations.removed(mine, "hi-lo").keys["variations"] == {"variation-2": {}}


@pytest.mark.parametrize(
    ("text", "key", "item", "mend"),
    [
        ('like = "omaha"\nseats = 15', "seats", None, "Seat 11"),
        ('like = "omaha"\nplay = ["bet", "turn 1-4"]', "play", None, "Turn each card once"),
        ('like = "omaha"\nplay = ["turn 1-5", "bet", "declare"]', "play", 2, "Split the pot high-low"),
        ('like = "omaha"\nplay = ["turn 1-5", "bet", "in or out"]', "play", 1, "Take out the betting"),
        ('like = "omaha"\nwild = { follow = "Q" }', "wild.follow", None, "Deal one card face up"),
        ('like = "omaha"\nlines = [[1, 2, 3], [4, 5]]', "lines", 1, "Let any hole cards play"),
        ('like = "badugi"\ndeck = { jokers = 1 }', "pot", None, "Make nothing wild"),
        ('like = "five-card-draw"\nhole = 3', "hole", None, "Deal five cards"),
        ('like = "omaha"\nwilds = "2"', "", None, "Leave out what can’t be read"),
        ('like = "omaha"\n[variations.big]\nhole = 9', "seats", None, "Seat 5"),
    ],
)
def test_a_fault_is_laid_at_its_control_with_a_mend_that_works(text, key, item, mend):
    broken = design(text)
    assert (broken.trouble.key, broken.trouble.item) == (key, item)
    assert (mends(broken)[0].label, mends(broken)[0].design.trouble) == (mend, None)


def test_whatever_is_set_the_mends_lead_back_to_a_game():
    chance, blank = random.Random(1), library.new().design
    donors = [with_fields(blank, keys=library.play_of(generated(seed))).play() for seed in range(12)]
    for _ in range(40):
        base, donor = chance.sample(donors, 2)
        mixed = {key: getattr(donor, key) for key in chance.sample(base.__struct_fields__, 5)}
        mine = blank.with_play("", replace(base, **mixed))
        for _ in range(20):
            if mine.trouble:
                assert mends(mine), (mine.trouble, mine.keys)
                mine = mends(mine)[0].design
        assert mine.trouble is None, mine.keys
