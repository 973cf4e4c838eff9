import random
import re
import shutil

import pytest
from msgspec import structs

from game import games, load
from game.ai.cast import CAST
from game.cards.card import read
from game.evening import tally
from game.evening.people import memory, personas, talk
from game.evening.people.happenings import TOPICS, Happening, Onlooker, triumph
from game.evening.saving import SavedTable
from game.evening.seen import Seen, seen_in
from game.evening.state import Leg, Program, SavedRules, TablePlan
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import Stakes
from game.hand.state import HandState
from game.store.database import Database
from tests.samples.make import HERE
from tests.support.sitting import SWEEP, plainly
from tests.support.variety import generated

BOARD = "2c 7d 9h Js Kd"
LAST_BET = ["check"] * 6 + ["raise 20"]


def dealt(game, hands, table, actions=()):
    """With antes, and checked down once the actions run out."""
    rules = load(game)
    deck = setup.stacked(rules, "test", [read(hand) for hand in hands], read(table), [])
    names = [each.name for each in CAST[: len(hands)]]
    stakes = Stakes(limit="fixed", bet=10, ante=5)
    dealer = Dealer(rules, setup.standard(rules, [500] * len(hands), stakes, "test", names, deck, ()), actions)
    while dealer.actor is not None:
        dealer.act(plainly(dealer))
    return dealer


def watched(dealer):
    onlooker = Onlooker(HandState.opening(dealer.rules, dealer.setup, setup.ONLOOKER))
    events = dealer.seen_by(setup.ONLOOKER).events
    return [each for pair in zip(events, [*events[1:], None], strict=True) for each in onlooker.watch(*pair)]


def test_everyone_has_a_character_and_a_short_line_for_every_topic():
    gaps = {"call": "{game}", "wild": "{wild}", "owed": "{chips}", "ahead": "{chips}"}
    for each in CAST:
        assert personas.persona(each.name).about and personas.persona(each.name).says.keys() <= TOPICS.keys()
        for topic in [topic for topic in TOPICS if TOPICS[topic].chance]:
            lines = sum(personas.lines(each.name, topic), ())
            assert lines and max(map(len, lines)) <= 48
            assert {gap for line in lines for gap in re.findall("{.*?}", line)} <= {gaps.get(topic)}


def test_a_bluff_is_counted_and_remarked_on_only_when_it_is_shown():
    called = dealt("texas-holdem", ["3s 4h", "Ks Qh"], BOARD, [*LAST_BET, "call"])
    bluffer = Seen(hands=1, played=1, turns=4, raised=1, bets_shown=1, bluffs=1, won=1, chips=25)
    assert seen_in(called.seen_by(setup.ONLOOKER), 1)[0] == bluffer
    assert watched(called)[:2] == [Happening("caught", (0,)), Happening("catch", (1,))]
    value = dealt("texas-holdem", ["Kh 4h", "Ks Qh"], BOARD, [*LAST_BET, "call"])
    assert seen_in(value.seen_by(setup.ONLOOKER), 1)[0] == structs.replace(bluffer, bluffs=0)


def test_talk_faces_and_counts_are_the_same_whatever_is_hidden():
    holes = (["3s 4h", "As Ah"], ["Ks Kh", "3s 4h"])
    bluff, nuts = (dealt("texas-holdem", hands, BOARD, [*LAST_BET, "fold"]) for hands in holes)
    assert (
        watched(bluff) == watched(nuts) == [Happening("fold", (1,)), Happening("steal", (0,)), Happening("pot", (0,))]
    )
    assert seen_in(bluff.seen_by(setup.ONLOOKER), 1) == seen_in(nuts.seen_by(setup.ONLOOKER), 1)


def test_a_bad_beat_a_late_wild_and_a_scoop():
    assert watched(dealt("texas-holdem", ["As Ah", "Ks Kh"], BOARD))[0] == Happening("beaten", (0,))
    liz = dealt("cincinnati-liz", ["3h 3s Jc 8d 5c", "2h Kd Ks 4c 6h"], "3c 9d Kh 7s 2d")
    assert watched(liz)[0] == Happening("wild", (0, 1), "twos")
    assert triumph(liz.state)[:2] == (1, "Five of a kind")
    assert triumph(dealt("omaha+high-low", ["As 3h Kh Ks", "Qs Qh 9d 9c"], "2c 7d 8h Js Kd").state)[:2] == (0, "Scoop")
    assert triumph(dealt("omaha+high-low", ["As 3h 4h 4s", "Qs Qh 9d 9c"], "2c 7d 8h Js Kd").state) is None


def test_they_fall_silent_rather_than_repeat_themselves():
    table, said = talk.Talk("seed"), []
    for _ in range(60):
        table.begin_hand({1: "Walt"})
        said.append(table.remark([Happening("wild", (0, 1), "twos")]))
    texts = [remark.text for remark in said if remark]
    assert len(texts) == len(set(texts)) == 5 and "Twos just jumped the fence." in texts and "Hello, twos!" in texts


def test_any_game_can_be_watched_and_tallied():
    chance, counted = random.Random(1), tally.Tally()
    every = [*games(), *map(generated, range(SWEEP or 6))]
    for hand, rules in enumerate(every * 4 if SWEEP else every[::4], 1):
        rules = load(rules) if isinstance(rules, str) else rules
        stacks, stakes = [chance.choice([25, 500]), 500, 60][: rules.seats], Stakes(limit="fixed", bet=10, ante=5)
        deck = setup.shuffled(rules.deck, str(hand))
        dealer = Dealer(
            rules, setup.standard(rules, stacks, stakes, str(hand), ["A", "B", "C"][: rules.seats], deck, ())
        )
        while dealer.actor is not None:
            raising = dealer.legal.raise_to and chance.random() < 0.3
            dealer.act(f"raise {dealer.legal.raise_to[0]}" if raising else plainly(dealer))
        counted.watch(dealer, 0)
        counted.count(dealer, 0, hand, stacks[0], dealer.state.stacks[0])
        assert watched(dealer)
    assert counted.seen["B"].hands == counted.hands == hand and len(counted.stacks) <= tally.MOST_POINTS + 1
    assert sum(each.chips for each in counted.seen.values()) == pytest.approx(counted.net, abs=hand)


def evening_of(database, hands, **keys):
    plan = TablePlan(
        games=(SavedRules.of(load("texas-holdem")),), players=2, level="expert", opponents=("Inez",), **keys
    )
    table = SavedTable.start(database, plan)
    evening = table.evening
    memory.recall(database, evening.state)
    recalled = dict(evening.state.players[1].mind.rivals)
    for _ in range(hands):
        evening.next_hand()
        while evening.dealer.actor is not None:
            evening.act(plainly(evening.dealer))
        table.save()
    table.close()
    return recalled


def test_they_remember_you_in_a_database_of_the_first_release_but_not_under_a_seed_or_in_a_daily(tmp_path):
    database = Database(shutil.copy(HERE / "widow-1.db", tmp_path / "widow.db"))
    assert memory.acquaintances(database) == {}
    assert evening_of(database, 3) == {}
    database.close()
    database = Database(tmp_path / "widow.db")
    assert evening_of(database, 1)["You"].hands == 2
    daily = Program(occasion="daily", name="2027-01-01", legs=(Leg(0, 10),), levels=("expert",), fresh=True)
    assert evening_of(database, 1, seed=1) == evening_of(database, 0, program=daily) == {}
    known = memory.acquaintances(database)["Inez"]
    assert (known.evenings, known.seen.hands, known.habits.hands) == (3, 5, 2)
    assert memory.greeting(1, structs.replace(known, seen=Seen(chips=1_200)), 10) == Happening("owed", (1,), "1,200")
    database.close()
