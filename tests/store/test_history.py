import statistics
from itertools import accumulate

import pytest

from game.cards.card import write
from game.errors import WidowError
from game.hand import setup
from game.hand.stakes import Stakes
from game.rules.format.loader import games, load
from game.store import history, learning, stats
from game.store.database import Database
from game.store.history import Filter
from game.store.luck import Luck, cold_shares, luck_of
from tests.support.dealing import keep, played, told

CHECKED_DOWN = ["call", *["check"] * 7]


@pytest.fixture
def database():
    return Database()


def test_every_game_replays_event_for_event(database):
    dealers = [played(game, 3) for game in games()]
    for dealer in dealers:
        keep(database, dealer)
    assert [again.state.events for _, again in history.replayed(database)] == [d.state.events for d in dealers]


def test_a_hand_outlives_its_game_file(database, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('format = 1\nname = "Rob\'); DROP TABLE hands;--"\nlike = "lincoln"\n')
    dealer = played(str(path), 1)
    keep(database, dealer)
    path.unlink()
    assert history.load(database, 1).record.dealer().state.events == dealer.state.events
    assert stats.by_game(database)[1].name == "Rob'); DROP TABLE hands;--"


def test_a_hand_is_recorded_once(database):
    for _ in range(2):
        keep(database, played("omaha", 1))
    assert stats.lifetime(database).hands == len(history.page(database)) == 1


def test_outcomes_filters_and_totals(database):
    won = told("texas-holdem", ["As Ah", "7c 2d"], "Ac Kd 9h 5s 3c", CHECKED_DOWN)
    tied = told("texas-holdem", ["2s 3h", "2c 3d"], "Ac Kd Qh Js Tc", CHECKED_DOWN)
    folded = told("omaha+high-low", ["As Ah Ks Kh", "7c 2d 8c 3d"], "9c 9d 9h 5s 3c", ["raise 20", "fold"])
    for token, (dealer, seat) in enumerate([(won, 0), (won, 1), (tied, 0), (folded, 0), (won, 0)]):
        keep(database, dealer, seat, f"hand {token}")

    def listed(only, start=0):
        return [(row.number, row.brief.outcome, row.brief.net) for row in history.page(database, only, start, 3)]

    assert listed(Filter()) == [(5, "won", 10), (4, "folded", -10), (3, "split", 0)]
    assert listed(Filter(), start=3) == [(2, "lost", -10), (1, "won", 10)]
    assert listed(Filter("omaha")) == listed(Filter(outcome="folded")) == [(4, "folded", -10)]
    assert history.count(database, Filter("texas-holdem", "won")) == 2
    last, fourth = (row.brief for row in history.page(database, size=2))
    assert (last.hand_name, write(fourth.hole), write(fourth.table)) == ("three aces", "As Ah Ks Kh", "?? ?? ?? ?? ??")
    assert [(s.game, s.hands, s.net, s.showdowns, s.showdowns_won) for s in stats.by_game(database)] == [
        (None, 5, 0, 4, 3),
        ("texas-holdem", 4, 10, 4, 3),
        ("omaha", 1, -10, 0, 0),
    ]
    assert stats.by_game(database)[1].luck == Luck(2.5, 2, 0.75)


def test_the_graph_follows_the_running_result(database):
    dealers = [played(("z", "tahoe")[seed % 2], seed) for seed in range(20)]
    for dealer in dealers:
        keep(database, dealer)
    nets = [dealer.state.stacks[0] - 1000 for dealer in dealers]
    assert stats.curve(database) == list(enumerate(accumulate(nets, initial=0)))
    assert stats.curve(database, "z", most=5) == list(enumerate(accumulate(nets[::2], initial=0)))[::2]
    assert stats.curve(database, "omaha") == [(0, 0)]


@pytest.mark.parametrize("change", ["actions = '[\"fold\", 7'", "actions = '[]'", "setup = '{}'", "rules = 99"])
def test_a_damaged_hand_is_named_and_the_others_still_open(database, change):
    for seed in range(3):
        keep(database, played("omaha", seed))
    database.write(lambda connection: connection.execute(f"UPDATE hands SET {change} WHERE id = 2"))
    assert [stored.number for stored, _ in history.replayed(database)] == [1, 3]
    assert database.notices == ["Hand 2 is damaged, and can't be replayed."]
    with pytest.raises(WidowError, match="Hand 2 is damaged"):
        history.load(database, 2)


def test_folded_aces_were_still_good_cards():
    dealer = told("texas-holdem", ["As Ah", "7c 2d"], "Ac Kd 9h 5s 3c", ["raise 20", "fold"])
    assert luck_of(dealer.rules, dealer.setup, 0) == Luck(1, 0.5, 0.25)


def test_high_and_low_each_count_half():
    dealer = told("omaha+high-low", ["Ks Kh Qc Qd", "Ac 2d 9c 9d", "Js Jh Tc Td"], "Kc 3d 4h 8s Qh", [])
    assert cold_shares(dealer.rules, dealer.setup) == [0.5, 0.5, 0]


def test_a_fair_deck_scores_as_chance_and_a_stacked_one_does_not():
    rules = load("cincinnati-liz")

    def evening(name, choose):
        deals = [setup.standard(load("omaha"), [100] * 4, Stakes(), f"{name} {hand}") for hand in range(30)]
        lucks = [luck_of(rules, deal, choose(deal)) for deal in deals]
        return Luck(*map(sum, zip(*((each.pots, each.expected, each.variance) for each in lucks), strict=True))).score

    fair = [evening(name, lambda _: 0) for name in range(40)]
    assert abs(statistics.mean(fair)) < 0.4 and 0.75 < statistics.stdev(fair) < 1.25
    assert evening(0, lambda deal: max(range(4), key=cold_shares(rules, deal).__getitem__)) > 8


def test_a_game_is_learned_by_its_lesson_or_a_good_run(database):
    learning.record_lesson(database, "church+center-wild")
    for right in [True] * (learning.GOOD_RUN - 1) + [False, True]:
        learning.record_answer(database, "z", "who wins", right)
    assert learning.learned(database) == {"church"}
    for _ in range(learning.GOOD_RUN - 1):
        learning.record_answer(database, "z", "best five", True)
    learning.record_answer(database, "z", "best five", False)
    progress = learning.progress(Database(), "z")
    assert learning.learned(database) == {"church", "z"}
    assert progress.kinds == {"who wins": learning.Tally(9, 8), "best five": learning.Tally(8, 7)}
    assert (progress.run, progress.best_run, progress.total, progress.lesson) == (0, 8, learning.Tally(17, 15), False)


def test_a_shown_hand_is_stored_as_data_and_a_name_from_version_1_still_shows(database):
    keep(database, told("texas-holdem", ["As Ah", "7c 2d"], "Ac Kd 9h 5s 3c", CHECKED_DOWN))
    [brief] = database.read(lambda connection: connection.execute("SELECT brief FROM hands").fetchone(), None)
    assert "aces" not in brief and "Texas" not in brief
    old = "UPDATE hands SET brief = json_set(?, '$.made', 'three aces', '$.title', 'Texas Hold''em')"
    before = history.page(database)[0]
    database.write(lambda connection: connection.execute(old, brief.splitlines()[:1]))
    for row in (before, *history.page(database)):
        assert (row.title, row.brief.hand_name) == (load("holdem").name, "three aces")
