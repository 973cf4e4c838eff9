"""What the host decides: the stakes, the variations, and the lists for dealer's choice."""

import json

import pytest

from game import Stakes, WidowError, games, load
from game.evening import lists as game_lists
from game.evening.choices import TableChoices
from game.evening.lists import GameLists, distinct_name, entries, shipped
from game.evening.stakes import depth_for, forced_bets, price, stakes_for
from game.evening.state import TableOptions
from game.evening.switching import refusals, switch
from game.rules.format.loader import catalog
from game.store.settings import SettingsFile


def lists_of(**stored):
    return GameLists(SettingsFile(), TableChoices.read(stored))


def played(game_list):
    return [entry.rules and entry.rules.id for entry in entries(game_list.games, catalog())]


def write_game(home, ident):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / f"{ident}.toml").write_text(f'format = 1\nname = "{ident.title()}"\nlike = "z"')


@pytest.mark.parametrize(
    ("game", "options", "stakes"),
    [
        ("razz", {}, Stakes(ante=1, bring_in=3)),
        ("razz", {"bring_in": 0, "ante": 5}, Stakes(ante=5)),
        ("razz", {"bring_in": 30}, Stakes(ante=1, bring_in=9)),
        ("baseball", {"bring_in": 2}, Stakes(ante=5, bring_in=2)),
        ("omaha", {"bring_in": 2, "ante": 1, "raises": 4}, Stakes(ante=1, blinds=(5, 10), raises=4)),
        ("five-card-draw", {"bring_in": 2, "ante": 0}, Stakes()),
        ("guts", {"ante": 0}, Stakes(ante=5)),
    ],
)
def test_a_game_takes_those_of_the_hosts_stakes_that_it_can(game, options, stakes):
    assert stakes_for(TableOptions(**options), load(game)) == stakes


def test_the_stack_grows_with_what_a_fixed_limit_hand_can_cost():
    each = [[load(game)] for game in ("spit-in-the-ocean", "texas-holdem", "cincinnati-liz")]
    assert [depth_for(listed, "fixed", freeze_out=False) for listed in each] == [100, 150, 350]
    assert depth_for(each[2], "no-limit", freeze_out=False) == depth_for(each[2], "fixed", freeze_out=True) == 100


def test_a_price_is_said_in_chips():
    stakes = Stakes(bet=20, ante=2, bring_in=6)
    assert price(load("tic-tac-toe"), stakes) == "It costs 120 chips to enter: three posts at 40."
    assert "up to 200 chips" in price(load("guts"), stakes)
    assert (price(load("razz"), stakes), forced_bets(stakes)) == ("", "Ante 2 and bring-in 6")


@pytest.mark.parametrize(
    ("game", "ident", "on", "after", "said"),
    [
        ("church", "one-wild", True, "church+center-wild+one-wild", "needs “Center card wild”"),
        ("cincinnati-liz+low-hole", "middle-wild", True, "cincinnati-liz+middle-wild", "doesn’t go with"),
        ("razz+joker", "bug", True, "razz+bug", "“Joker” doesn’t go with"),
        ("omaha+high-low+declare", "high-low", False, "omaha", "“Declare” needs"),
    ],
)
def test_a_switch_takes_along_those_it_needs_or_rules_out(game, ident, on, after, said):
    rules, sentence = switch(load(game), ident, on)
    assert rules.id == after and said in sentence


def test_a_house_rule_that_makes_no_sense_says_why():
    assert set(refusals(load("omaha"))) == {"declare", "six-four-low", "royal-on-top"}
    assert refusals(load("short-deck-holdem"))["deuces-wild"] == "The deck has no twos."
    assert refusals(load("omaha+high-low+joker")) == {}


def test_dealers_choice_plays_only_the_games_that_seat_everyone():
    listed = [load(game) for game in ("cincinnati-liz", "elevator", "elevator+joker")]
    plan = TableChoices(dealers_choice=True, players=11).plan(listed)
    assert ([game.id for game in plan.games], plan.players) == (["elevator", "elevator+joker"], 11)


def test_each_bad_stored_choice_falls_back_alone():
    stored = {"players": 99, "limit": "no-limit", "bet": 7, "new": 1, "pace": 0, "ante": 2, "opponents": ["Nobody"]}
    assert TableChoices.read(stored, (faults := []).append) == TableChoices(limit="no-limit", ante=2)
    assert [fault.split('"')[3] for fault in faults] == ["players", "bet", "pace", "opponents"]


def test_stored_choices_are_read_as_people_type_them():
    typed = {"players": 4.0, "bet": "20", "level": "Expert "}
    assert TableChoices.read(typed, pytest.fail) == TableChoices(players=4, bet=20, level="expert")


def test_every_game_of_a_shipped_list_can_be_played_by_six():
    first, *_, every = shipped()
    assert (played(first), played(every)) == (games()[:23], games())
    assert all(entry.rules.seats >= 6 for each in shipped() for entry in entries(each.games, catalog()))


def test_a_shipped_list_means_our_game_where_the_players_has_its_id(home):
    write_game(home, "razz")
    assert "builtin:razz" in played(shipped()[2])
    names = [distinct_name(entry.rules) for entry in entries(["razz", "builtin:razz+joker"], catalog())]
    assert names == ["Razz", "Razz (built in)"]


def test_the_first_releases_list_is_kept_and_gains_no_new_game(home):
    write_game(home, "mine")
    lists = lists_of(left_out=games()[2:23], variations={"cincinnati": ["high-low"]})
    lists.adopt(catalog())
    assert SettingsFile().current.lists == {"My list": ("cincinnati-liz", "cincinnati+high-low", "mine")}
    assert lists.chosen.name == "My list"


def test_a_newcomer_starts_with_the_first_23_and_a_change_goes_into_a_copy():
    lists = lists_of()
    lists.adopt(catalog())
    assert (lists.chosen, SettingsFile().current.lists) == (shipped()[0], {})
    lists.set_games(["z", "z+joker", "gone", "z+nonsense"])
    assert (lists.chosen.name, played(lists.chosen)) == ("Shared-card favorites (mine)", ["z", "z+joker", None, None])


def test_lists_are_saved_renamed_and_deleted_and_two_windows_keep_each_others():
    one, other, odd = lists_of(), lists_of(), '"Fri" \\ {day} 🂡'
    one.add("Friday", ["z"])
    other.add("Sunday", ["guts"])
    one.rename(odd)
    assert json.loads(SettingsFile().path.read_text("utf-8"))["lists"] == {odd: ["z"], "Sunday": ["guts"]}
    other.delete()
    assert (SettingsFile().current.lists, other.chosen) == ({odd: ("z",)}, shipped()[0])


@pytest.mark.parametrize(("name", "cause"), [(" ", "needs a name"), ("friday ", "already"), ("all 50", "already")])
def test_a_list_needs_a_name_of_its_own(name, cause):
    lists = lists_of()
    lists.add("Friday", [])
    with pytest.raises(WidowError, match=cause):
        lists.add(name, [])


def test_lists_never_grow_the_settings_past_what_can_be_read():
    lists, long = lists_of(), ["x" * 200] * game_lists.MAX_GAMES
    lists.add("a", long)
    lists.add("b", long)
    with pytest.raises(WidowError, match="Delete one first"):
        lists.add("c", long)
    assert (list(SettingsFile().current.lists), SettingsFile().problems) == (["a", "b"], [])
