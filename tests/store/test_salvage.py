"""One bad page loses only what was on it."""

import json
import sqlite3
from contextlib import closing
from itertools import accumulate

import pytest

from game.cli import main
from game.evening.saving import SavedTable
from game.store import history, learning, schema, stats, tables
from game.store.database import Database
from game.ui import repair
from tests.evening.test_saving import plan, to_my_turn
from tests.support.dealing import keep, played
from tests.support.driver import Driver

HANDS, PAGE = 40, 4096


def everything(database):
    """Every query that the game makes, so that damage anywhere is met."""
    for only in (history.Filter("z"), history.Filter(outcome="won"), history.Filter("z", "won")):
        history.page(database, only)
    for _ in range(2):
        found = {
            "hands": {hand.number: hand for hand in history.every(database)},
            "tables": [tables.state(database, token) for token in tables.saved(database)],
            "learning": (learning.learned(database), learning.progress(database, "z")),
            "rebuys": stats.lifetime(database).rebuys,
            "stats": stats.by_game(database),
            "curves": [stats.curve(database, game) for game in (None, "z")],
        }
    return found


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "widow.db"
    with closing(Database(path)) as database:
        for seed in range(HANDS):
            keep(database, played(("z", "tahoe")[seed % 2], seed))
        database.write(stats.adding_rebuys(2))
        learning.record_lesson(database, "church")
        learning.record_answer(database, "z", "who wins", True)
        for game in ("omaha", "church"):
            to_my_turn(SavedTable.start(database, plan(game, level="novice"))).close()
        found = everything(database)
    return path.read_bytes(), found


def damaged(sound, home, page, filling=b"\0"):
    data = bytearray(sound[0])
    data[(page - 1) * PAGE : page * PAGE] = filling * PAGE
    home.mkdir(parents=True)
    (home / "widow.db").write_bytes(data)
    return home / "widow.db"


def pages_of_hands(sound):
    """Each page, with the numbers of the hands that are on it."""
    found = {}
    for number, hand in sound[1]["hands"].items():
        token = f"{hand.record.rules.id} {hand.record.setup.key} 0{hand.record.rules.game}{hand.brief.outcome}"
        found.setdefault(sound[0].rindex(token.encode()) // PAGE + 1, []).append(number)
    return found


def test_damage_to_any_page_loses_only_what_was_on_it(sound, tmp_path):
    data, before = sound
    on_page, repaired = pages_of_hands(sound), 0
    for page in range(1, len(data) // PAGE + 1):
        path = damaged(sound, tmp_path / str(page), page, b"\0\xff"[page % 2 :][:1])
        with closing(Database(path)) as database:
            after = everything(database)
            assert keep(database, played("omaha", 1))
        said, lost = " ".join(database.notices), on_page.get(page, [])
        repaired += path.with_name("widow-damaged-1.db").exists()
        assert after["hands"] == {number: hand for number, hand in before["hands"].items() if number not in lost}
        assert (f"Lost: {len(lost)} hand" in said) == bool(lost)
        assert after["tables"] == before["tables"] or "saved table" in said
        assert after["learning"] == before["learning"] or "lessons and drills" in said
        assert after["rebuys"] == 2 or "rebuys" in said
        nets = [(hand.record.rules.game, hand.brief.net) for hand in after["hands"].values()]
        for curve, games in zip(after["curves"], (("z", "tahoe"), ("z",)), strict=True):
            assert curve == list(enumerate(accumulate((net for game, net in nets if game in games), initial=0)))
        assert (after["stats"][0].hands, after["stats"][0].net) == after["curves"][0][-1]
        assert lost or after["stats"] == before["stats"]
    assert repaired > len(on_page) + len(schema.TABLES)


def test_the_window_shows_a_repair_going_forward_and_then_the_lobby(sound, home, monkeypatch):
    damaged(sound, home, 1)
    shares = []
    monkeypatch.setattr(repair, "_EVERY", 0)
    monkeypatch.setattr(repair.widgets, "meter", lambda ui, box, share: shares.append(share))
    with Driver() as window:
        assert len(shares) > HANDS and shares == sorted(shares) and shares[0] == 0 and shares[-1] == 1
        assert f"begun with {HANDS} hands" in window.words(monkeypatch)


def test_a_file_cut_short_keeps_the_hands_before_the_cut(sound, home):
    on_page = pages_of_hands(sound)
    cut = sorted(on_page)[-2]
    home.mkdir()
    (home / "widow.db").write_bytes(sound[0][: (cut - 1) * PAGE + 100])
    kept = sorted(number for page, numbers in on_page.items() if page < cut for number in numbers)
    database = Database()
    assert [hand.number for hand in history.every(database)] == kept
    assert f"Lost: {HANDS - len(kept)} hands" in database.notices[0]


def test_hands_that_are_still_in_the_log_are_carried_too(sound, home):
    path = damaged(sound, home, min(pages_of_hands(sound)))
    other = Database()
    assert keep(other, played("omaha", 1)) and path.with_name("widow.db-wal").stat().st_size
    assert [hand.number for hand in history.every(Database())][-1] == HANDS + 1


@pytest.mark.parametrize("flags", [[], ["--json"], ["--export", "out"]])
def test_a_history_with_hands_missing_exits_1_and_is_whole_from_then_on(sound, home, flags, capsys, monkeypatch):
    page, lost = max(pages_of_hands(sound).items())
    before = damaged(sound, home, page).read_bytes()
    monkeypatch.chdir(home)
    assert main(["history", *flags]) == 1
    out, err = capsys.readouterr()
    assert f"Lost: {len(lost)} hand" in err and (home / "widow-damaged-1.db").read_bytes() == before
    assert len(json.loads(out)) == HANDS - len(lost) if "--json" in flags else f" {HANDS - len(lost)} hands" in out
    assert (main(["history", *flags]), capsys.readouterr().out) == (0, out)


@pytest.mark.parametrize("flags", [[], ["--json"], ["--export", "out"]])
@pytest.mark.parametrize("change", ["UPDATE hands SET brief = '' WHERE id = 39", "PRAGMA user_version = 99"])
def test_whatever_else_leaves_hands_out_exits_1(sound, home, flags, change, capsys, monkeypatch):
    home.mkdir()
    (home / "widow.db").write_bytes(sound[0])
    with closing(sqlite3.connect(home / "widow.db")) as connection:
        connection.executescript(change)
    monkeypatch.chdir(home)
    assert main(["history", *flags]) == 1
    assert "widow: " in capsys.readouterr().err


def test_the_history_command_shows_a_repair_on_a_terminal(sound, home, capsys, monkeypatch):
    damaged(sound, home, max(pages_of_hands(sound)))
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    main(["history"])
    bar, _, notice = capsys.readouterr().err.rpartition("\r")
    assert "Repairing the database" in bar and notice.startswith("widow: The database was damaged")
