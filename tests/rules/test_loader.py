from itertools import groupby

import pytest

from game import Bot, Hand, Stakes, WidowError, games, load, paths
from game.rules.format import loader
from game.rules.steps import Betting, Deal, Turn
from tests.support.variety import EVERY_MIX, EXAMPLES

GOOD = 'format = 1\nname = "Mine"\nseats = 6\nhole = 2\ntable = "1 2 3"\nplay = ["bet", "turn 1-3", "big bet"]\n'
LIZ = "b 1 b 2 b 3 B 4 B 5 B"
HOLDEM = "b 123 b 4 B 5 B"
BEDS = "b 16 b 27 b 38 B 49 B 510 B"
STUD = "b u b u B u B d B"
RULEBOOK = {  # seats, hole cards, the play (* for a decision), variations
    "cincinnati-liz": (8, 5, LIZ, "middle-wild low-hole one-wild ace-low"),
    "cincinnati": (9, 5, LIZ, "high-low no-opening-bet"),
    "church": (9, 5, LIZ, "center-wild one-wild high-low no-opening-bet"),
    "bush-league": (10, 4, LIZ, "pay-on-wild one-arm any-five"),
    "lame-brain-pete": (15, 3, LIZ, "ace-low four-cards"),
    "diannas-game": (11, 2, "b 1 b 2 B 3 B", ""),
    "elevator": (11, 4, "1 b 2 b 3 b 4 b 5 B 6 B 7 B", "center-wild one-wild high-low split-rows"),
    "out-at-home": (11, 3, "b 1 b 2 b 3 B 4 B", "pay-for-wilds"),
    "spit-in-the-ocean": (12, 4, "1 b", "draw"),
    "tic-tac-toe": (15, 2, "123456789 b *", "hidden-grid"),
    "z": (9, 5, "b 1 b 2 b 3 B 4 B", ""),
    "texas-holdem": (10, 2, HOLDEM, ""),
    "super-holdem": (10, 3, HOLDEM, ""),
    "tahoe": (10, 3, HOLDEM, ""),
    "pineapple": (10, 3, "b * 123 b 4 B 5 B", ""),
    "crazy-pineapple": (10, 3, "b 123 b * 4 B 5 B", ""),
    "cool-hand-luke": (10, 2, HOLDEM, "one-wild ace-low"),
    "texas-league": (10, 2, HOLDEM, "sixth-card"),
    "texas-two-step": (10, 2, "b 123 b * 4 B * 5 B * B", ""),
    "triple-flop-holdem": (10, 2, "b 12 b 34 B 56 B", "buy-card"),
    "omaha": (10, 4, HOLDEM, "high-low"),
    "lincoln": (10, 4, HOLDEM, "one-wild ace-low"),
    "wild-kingdom": (10, 4, HOLDEM, ""),
    "five-card-omaha": (9, 5, HOLDEM, "high-low"),
    "courchevel": (9, 5, "1 b 23 b 4 B 5 B", "high-low"),
    "irish": (10, 4, "b 123 b * 4 B 5 B", ""),
    "double-board-omaha": (10, 4, "b 123678 b 49 B 510 B", ""),
    "dramaha": (6, 5, "b 123 b * 4 B 5 B", ""),
    "short-deck-holdem": (10, 2, HOLDEM, ""),
    "twin-beds": (10, 4, BEDS, ""),
    "southern-cross": (10, 4, "b 1234 b 5678 B 9 B", ""),
    "death-wheel": (8, 5, "b 12 b 34 b 56 B 78 B", ""),
    "heaven-and-hell": (8, 5, BEDS, ""),
    "wild-widow": (10, 4, "1 b * B", ""),
    "seven-card-stud": (8, 3, STUD, "high-low"),
    "razz": (8, 3, STUD, ""),
    "five-card-stud": (10, 2, "b u b u B u B", ""),
    "baseball": (6, 3, STUD, ""),
    "follow-the-queen": (7, 3, STUD, ""),
    "chicago": (7, 3, STUD, "low-spade"),
    "black-mariah": (7, 3, STUD, ""),
    "roll-your-own": (7, 3, "* b d * b d * B d * B d B", ""),
    "anaconda": (7, 7, "b * b * b * * * B * B * B * B", ""),
    "five-card-draw": (6, 5, "b * B", "jacks-or-better"),
    "triple-draw": (6, 5, "b * b * B * B", ""),
    "single-draw": (7, 5, "b * B", ""),
    "california-lowball": (7, 5, "b * B", ""),
    "badugi": (8, 4, "b * b * B * B", ""),
    "guts": (10, 2, "*", ""),
    "monte-carlo": (10, 3, "*", ""),
}


def told(rules):
    def word(step):
        if isinstance(step, Turn):
            return "".join(str(position + 1) for position in step.positions)
        if isinstance(step, Deal):
            return "d" * step.down + "u" * step.up
        return "bB"[step.big] if isinstance(step, Betting) else "*"

    return " ".join(map(word, rules.steps[1:]))


def save(name, text, encoding="utf-8"):
    path = paths.games_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def test_the_built_in_games_are_the_rulebooks():
    found = {
        r.id: (r.seats, r.first_deal.cards, told(r), " ".join(v.id for v in r.variations)) for r in map(load, games())
    }
    assert list(found.items()) == list(RULEBOOK.items())
    assert {path.stem for path in (paths.ASSETS / "games").rglob("*.toml")} == set(RULEBOOK)
    runs = [(forced, len(list(run))) for forced, run in groupby(load(game).forced for game in games())]
    assert runs == [("ante", 11), ("blinds", 18), ("ante", 5), ("bring-in", 2), ("ante", 8), ("blinds", 4), ("ante", 2)]


def test_every_built_in_variation_loads():
    tried = {(rules.game, variation.id) for rules in EVERY_MIX for variation in rules.chosen}
    assert tried == {(game, variation) for game, row in RULEBOOK.items() for variation in row[3].split()}


@pytest.mark.parametrize(
    ("game", "play"),
    [
        ("church+no-opening-bet", LIZ[2:]),
        ("lame-brain-pete+four-cards", "b 1 b 2 b 3 B 4 B"),
        ("spit-in-the-ocean+draw", "1 b * B"),
        ("texas-league+sixth-card", HOLDEM + " 6 B"),
        ("triple-flop-holdem+buy-card", "b 12 b 34 B 56 * B"),
        ("tic-tac-toe+hidden-grid", "123 b 789 b 46 B 5 B *"),
        ("elevator+high-low", "1 b 2 b 3 b 4 b 5 B 6 B 7 B *"),
        ("elevator+split-rows+high-low", "1 b 2 b 3 b 4 b 5 B 6 B 7 B"),
    ],
)
def test_variations_that_change_the_play(game, play):
    assert told(load(game)) == play


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Iron Cross", "church"),
        (" DIANNA’S game ", "diannas-game"),
        ("Texas Hold'em", "texas-holdem"),
        ("Omaha Hold'em+High-Low", "omaha+high-low"),
        ("church+one-wild+high-low+center-wild", "church+center-wild+one-wild+high-low"),
    ],
)
def test_a_game_is_found_by_name_in_any_case_and_order(text, game):
    assert load(text) == load(game)
    assert load(text).id == game


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("cincinati-liz", 'Did you mean "cincinnati-liz"'),
        ("church+centre-wild", 'Did you mean "center-wild"'),
        ("z+high-low", "It has none"),
        ("church+one-wild", 'only with "center-wild"'),
        ("elevator+split-rows", 'only with "high-low"'),
        ("cincinnati-liz+low-hole+middle-wild", "contradict"),
        ("cincinnati-liz+one-wild+low-hole", "contradict"),
        ("cincinnati-liz+middle-wild+ace-low", "contradict"),
        ("nowhere.toml", "nowhere.toml: it can't be read"),
        ("", "no game called"),
        (3, "given by its id"),
        ("~\0.toml", "given by its id"),
        ("games/mine.txt", 'ends in ".toml"'),
    ],
)
def test_a_wrong_name_or_mix_says_why(text, reason):
    with pytest.raises(WidowError, match=reason):
        load(text)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("turn 1-3", "turn 1-2", "play: card 3 is never turned"),
        ('"bet", ', '"turn 2", ', "play: card 2 is turned twice"),
        ("big bet", "big bett", 'play, item 3: "big bett" is not a step. Did you mean "big bet"'),
        ("hole = 2", "hole = 2\nlines = [[1, 2, 3], [1, 2, 9]]", "lines, item 2: card 9 is off the picture"),
        ("hole = 2", "hole = 1", "table: too few cards for a hand"),
        ("hole = 2", "hole = 2\nlines = [[1, 2]]", "lines, item 1: too few cards for a hand"),
        ("seats = 6\nhole = 2", "seats = 15\nhole = 4", "seats: 15 seats .* need 63 cards"),
        ("hole = 2", "hole = 2\nwilds = 3", '"wilds" is not a key that can stand here. Did you mean "wild"'),
        ("hole = 2", 'hole = 2\nwild = { rank = "2" }', 'wild: "rank" is not a key'),
        ("hole = 2", 'hole = "two"', "hole: expected a whole number, got text"),
        ("hole = 2", "", 'the key "hole" is missing'),
        ("hole = 2", 'hole = 2\npot = "split"', 'pot: it must be "high"'),
        ("hole = 2", 'hole = 2\npitch = "a\\u0000b"', "pitch: it has a control character"),
        ("hole = 2", 'hole = 2\nlabels = { 1 = " " }', "labels: expected text in quotes no shorter than 1"),
        ("hole = 2", 'hole = 2\nlines = [[1, 2, 3]]\nline_names = [""]', "line_names, item 1: expected text"),
        ('"big bet"]', '"big bet"]\n[variations.a]\nexcludes = ["a"]', "variations.a: it can never be chosen"),
        ("hole = 2", "hole = ", "not valid TOML.*line 4"),
        ("hole = 2", 'hole = 2\nlike = "mine"', "like: it goes round in a loop: mine is like mine"),
        ("hole = 2", 'hole = 2\nlike = "omha"', 'like: .* Did you mean "omaha"'),
        ("format = 1", "format = 3", "format: this Widow reads formats 1 and 2, not 3"),
        ("1 2 3", "1 2 4", "table: there is no card 3"),
        ('"bet", ', '"bet", ' * 40, "play: expected a list no longer than 40"),
        ('"bet", ', '"pick", ', "play, item 1: a pick needs at least two lines"),
        ('"bet", ', '"discard 1", ', "too few cards for a hand"),
        ("hole = 2", 'hole = 2\non_turn = [{ when = "any", do = "redeal" }]', "may never end"),
        ('"big bet"]', '"big bet"]\n[variations.short]\nplay = ["bet"]', "variations.short: play: card 1 is never"),
        ("hole = 2", "hole = 2\n#" + "x" * 70_000, "larger than the limit of 64 KiB"),
        ("hole = 2", "hole = " + "[" * 5_000, "nested deeper"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_that_cannot_work_is_refused_and_the_others_still_load(old, new, reason):
    path = save("mine.toml", GOOD.replace(old, new))
    save("other.toml", GOOD.replace("Mine", "Other"))
    with pytest.raises(WidowError, match=reason) as refusal:
        load("mine")
    assert str(refusal.value).startswith(str(path))
    assert list(map(str, loader.catalog().problems)) == [str(refusal.value)]
    assert games()[50:] == ["other"]


def test_a_problem_keeps_its_file_its_place_and_its_cause_apart():
    path = save("mine.toml", GOOD + "[variations.more]\nface_up = 3")
    assert loader.catalog().problems == (
        loader.Problem(path, "variations.more: face_up", "a player has only two hole cards."),
    )


def test_two_files_that_are_each_like_the_other_are_a_loop():
    save("one.toml", 'format = 1\nname = "One"\nlike = "two"')
    save("two.toml", 'format = 1\nname = "Two"\nlike = "one"')
    with pytest.raises(WidowError, match=r"one\.toml: like: it goes round in a loop: one is like two is like one"):
        load("one")


def test_a_players_file_cannot_take_a_built_in_id():
    save("omaha.toml", GOOD)
    assert load("omaha").first_deal.cards == 4
    assert "Rename the file" in loader.catalog().problems[0].cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    clean = load(save("mine.toml", GOOD))
    messy = GOOD.replace("\n", "\r\n").replace("big bet", "Big  Bet").replace("seats", "Seats")
    saved = load(save("My Game.TOML", messy, encoding))
    assert (saved.steps, saved.seats, saved.picture) == (clean.steps, clean.seats, clean.picture)
    assert games()[50:] == ["my-game", "mine"]


def test_like_takes_the_play_of_a_varied_game_and_nothing_else():
    rules = load(
        save("mine.toml", 'format = 1\nname = "Mine"\nlike = "church+center-wild"\nwild = { only_one = true }')
    )
    assert (rules.wilds, rules.lines) == (load("church+center-wild+one-wild").wilds, load("church").lines)
    assert (rules.variations, rules.aliases, rules.pitch) == ((), (), "")


def test_a_name_may_have_a_plus_and_still_take_variations():
    save("7+2.toml", GOOD.replace("Mine", "Seven + Two") + "[variations.more]\nhole = 3")
    assert load("7+2+more").id == load("seven + two+more").id == "7-2+more"


def test_no_game_answers_to_an_empty_name():
    save("mine.toml", GOOD.replace("Mine", "???"))
    with pytest.raises(WidowError, match="no game called"):
        load("")


def test_a_listed_game_always_loads_even_beside_a_broken_file_with_its_id():
    save("My Game.toml", "format = 1")
    save("my-game.toml", GOOD)
    assert games()[50:] == []
    assert "Rename the file" in loader.catalog().problems[1].cause


def test_variations_that_only_fail_together_name_the_game_and_the_cause():
    save("mine.toml", GOOD + "[variations.a]\nhole = 4\n[variations.b]\nseats = 15")
    with pytest.raises(WidowError, match=r"In Mine, these variations can't work together\. .*seats: 15 seats of 4"):
        load("mine+a+b")


def test_a_lines_name_fits_into_a_sentence():
    rules = load(save("mine.toml", GOOD + 'lines = [[1, 2, 3]]\nline_names = ["The top\\nrow"]'))
    assert rules.line_names == ("top row",)


def test_stored_rules_outlive_their_file():
    path = save("mine.toml", GOOD + "[variations.more]\nhole = 3")
    rules = load("mine+more")
    path.unlink()
    assert loader.restore(rules.id, rules.source) == rules


@pytest.mark.parametrize("rules", EXAMPLES, ids=lambda rules: rules.id)
def test_the_opponents_play_the_manuals_examples(rules):
    assert rules.id not in RULEBOOK
    showdowns = 0
    for seed in range(4):
        bots = [Bot(level, seed) for level in ("novice", "regular", "expert", "caller", "caller")]
        hand = Hand(rules, [300] * 5, Stakes(ante=5), seed=seed)
        while hand.actor is not None:
            hand.act(bots[hand.actor].act(hand.view(hand.actor)))
        assert sum(hand.stacks) == 1_500
        showdowns += len(hand.view(0).live) > 1
    assert showdowns == 4
