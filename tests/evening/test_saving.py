import random

import msgspec
import pytest

from game.errors import WidowError
from game.evening.saving import MAX_TABLES, SavedTable
from game.evening.state import SavedRules, TablePlan
from game.rules.format.loader import load
from game.store import history, stats, tables
from game.store.database import Database
from tests.support.dealing import any_action


def plan(*games, **changes):
    chosen = tuple(SavedRules.of(load(game)) for game in games)
    return TablePlan(**{"games": chosen, "dealers_choice": len(games) > 1, "players": 3, "seed": 5} | changes)


def step(table, choose=None):
    """One deal, rebuy or action, saved as the window saves it."""
    evening, state = table.evening, table.evening.state
    if evening.busted:
        evening.rebuy()
    elif evening.between_hands:
        evening.next_hand()
    elif thought := evening.thought():
        evening.act(thought())
    else:
        legal = evening.dealer.legal
        rng = random.Random(f"{state.hands} {len(state.actions)}")
        evening.act(choose(legal) if choose else any_action(legal, rng))
    table.save()


def to_my_turn(table):
    while table.evening.between_hands or table.evening.thought():
        step(table)
    return table


def hands_in(database):
    return [(stored.record.setup, stored.record.actions, stored.brief.net) for stored, _ in history.replayed(database)]


@pytest.mark.parametrize("games", [("tic-tac-toe",), ("texas-two-step", "out-at-home", "crazy-pineapple")])
def test_a_table_closed_after_every_action_plays_on_as_if_it_never_was(games, tmp_path):
    steady_base, broken_base = Database(tmp_path / "a.db"), Database(tmp_path / "b.db")
    steady, broken = (SavedTable.start(database, plan(*games)) for database in (steady_base, broken_base))
    while steady.evening.state.hands < 5:
        step(steady)
        step(broken)
        broken.close()
        broken = SavedTable.resume(broken_base)
        assert msgspec.json.encode(broken.evening.state) == msgspec.json.encode(steady.evening.state)
    assert hands_in(broken_base) == hands_in(steady_base) != []


def test_a_new_table_ends_no_other_and_each_can_be_continued():
    database, states = Database(), []
    for seed in range(MAX_TABLES + 1):
        table = to_my_turn(SavedTable.start(database, plan("omaha", seed=seed, freeze_out=seed == 3)))
        table.close()
        states.insert(0, table.evening.state)
    recorded, summaries = history.count(database), SavedTable.summaries(database)
    assert [summary.freeze_out for summary in summaries] == [state.plan.freeze_out for state in states]
    for summary, state in zip(summaries, states, strict=True):
        table = SavedTable.resume(database, summary.token)
        assert table.evening.state == state
        table.close()
    assert (SavedTable.resume(database).evening.state, history.count(database)) == (states[-1], recorded)


def test_ending_a_table_folds_and_records_its_unfinished_hand():
    database = Database()
    left = to_my_turn(SavedTable.start(database, plan("cincinnati")))
    paid = 1000 - left.evening.dealer.state.stacks[left.evening.seat]
    left.close()
    SavedTable.start(database, plan("omaha")).close()
    SavedTable.end(database, SavedTable.summaries(database)[1].token)
    [row] = history.page(database)
    assert (row.brief.outcome, row.brief.net) == ("folded", -paid)
    assert [summary.rules.id for summary in SavedTable.summaries(database)] == ["omaha"]
    assert len(list(database.path.with_name("locks").iterdir())) == 1


def test_a_table_in_another_window_cannot_be_ended():
    database = Database()
    held = to_my_turn(SavedTable.start(Database(), plan("omaha")))
    with pytest.raises(WidowError, match="open in another window"):
        SavedTable.end(database, *tables.saved(database))
    held.close()
    assert SavedTable.summaries(database)[0].mid_hand


def test_a_watched_table_saves_and_folds_nothing():
    database = Database()
    to_my_turn(SavedTable.start(database, plan("omaha"))).close()
    watched = SavedTable.start(database, plan("texas-holdem", watch=True))
    while watched.evening.state.hands < 2:
        step(watched)
    watched.close()
    [summary] = SavedTable.summaries(database)
    assert (summary.rules.id, summary.mid_hand, history.count(database)) == ("omaha", True, 0)


def test_two_windows_each_keep_their_table():
    first = to_my_turn(SavedTable.start(Database(), plan("omaha")))
    with pytest.raises(WidowError, match="open in another window"):
        SavedTable.resume(Database())
    second = to_my_turn(SavedTable.start(Database(), plan("tahoe")))
    assert (SavedTable.summaries(Database()), history.count(Database())) == ([], 0)
    second.close()
    first.close()
    resumed = [SavedTable.resume(Database()) for _ in range(2)]
    assert [table.evening.state for table in resumed] == [first.evening.state, second.evening.state]


def test_the_lifetime_result_counts_a_rebuy_as_no_gain():
    database = Database()
    table = SavedTable.start(database, plan("texas-holdem", limit="no-limit"))
    while table.evening.state.rebuys < 2:
        step(table, lambda legal: f"raise {legal.raise_to[1]}" if legal.raise_to else legal.choices[-1])
    table.save()
    assert stats.lifetime(database) == stats.Lifetime(table.evening.state.hands, -2000, 2)


def test_a_finished_freeze_out_leaves_nothing_to_continue():
    database = Database()
    table = SavedTable.start(database, plan("texas-holdem", limit="no-limit", freeze_out=True, players=2, bet=1))
    table.evening.state.players[0].stack = table.evening.state.players[1].stack = 1
    while not table.evening.over:
        step(table)
    table.close()
    assert (SavedTable.summaries(database), history.count(database)) == ([], table.evening.state.hands)
    with pytest.raises(WidowError, match="no saved table"):
        SavedTable.resume(database)


def test_with_no_disk_the_table_can_still_be_left_and_continued(home):
    home.write_text("a file in the way")
    database = Database()
    table = to_my_turn(SavedTable.start(database, plan("omaha")))
    table.close()
    assert SavedTable.resume(database).evening.state == table.evening.state
    assert not database.saving


def test_a_damaged_table_is_set_aside_and_named():
    database = Database()
    to_my_turn(SavedTable.start(database, plan("omaha"))).close()
    database.write(lambda connection: connection.execute("UPDATE tables SET state = substr(state, 1, 99)"))
    assert SavedTable.summaries(database) == []
    assert "saved table" in database.notices[0]
    kept = database.read(
        lambda connection: connection.execute("SELECT length(state) FROM damaged_tables").fetchall(), []
    )
    assert kept == [(99,)]


def test_a_hand_that_cannot_be_played_out_is_set_aside_when_its_table_is_ended(monkeypatch):
    database = Database()
    to_my_turn(SavedTable.start(database, plan("omaha"))).close()
    monkeypatch.setattr("game.evening.evening.Evening.abandon", lambda _: 1 / 0)
    SavedTable.end(database, *tables.saved(database))
    assert tables.saved(database) == {}
    assert "set aside" in database.notices[0]
