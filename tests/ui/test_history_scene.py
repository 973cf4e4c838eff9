import pytest

from game.store import history
from game.store.database import Database
from game.store.luck import Luck
from game.ui.scenes.history import HistoryScene
from game.ui.scenes.history.statistics import luck_verdict, round_step
from game.ui.table import desktop
from tests.support.dealing import keep, played
from tests.support.driver import Driver


@pytest.fixture(scope="module")
def hands():
    """Hands 1 to 60, of which every third is Omaha."""
    return [played("texas-holdem" if number % 3 else "omaha", number) for number in range(1, 61)]


@pytest.fixture
def database(hands):
    database = Database()
    for dealer in hands:
        keep(database, dealer)
    return database


def opened(driver):
    return int(driver.scene.record.title.split()[1].rstrip(","))


def test_an_empty_history_says_so(monkeypatch):
    with Driver(HistoryScene) as driver:
        assert "No hands yet" in driver.words(monkeypatch)


def test_the_keyboard_reaches_the_oldest_hand_and_the_replay_leads_to_its_neighbour(database):
    with Driver(HistoryScene) as driver:
        driver.press("end", "up", "return")
        assert opened(driver) == 2
        driver.press("]", "escape", "return")
        assert opened(driver) == 3


def test_filters_by_game_and_result(database, monkeypatch):
    won = history.page(database, history.Filter("omaha", "won"))
    with Driver(HistoryScene) as driver:
        driver.click(("games", 2))
        driver.click(("result", "won"))
        assert f"Folded {len(won)} hands" in driver.words(monkeypatch)
        driver.click(("hands", 1))
        assert opened(driver) == won[1].number


def test_the_arrow_keys_cross_to_the_games_and_back(database):
    with Driver(HistoryScene) as driver:
        driver.press("left", "end", "right", "down", "return")
        assert opened(driver) == 57


def test_a_hand_from_another_window_does_not_shift_the_rows(database):
    with Driver(HistoryScene) as driver:
        keep(database, played("tahoe", 1))
        driver.press("end", "return")
        assert opened(driver) == 1


def test_a_damaged_hand_is_listed_and_refused(database, monkeypatch):
    database.write(lambda connection: connection.execute("UPDATE hands SET brief = '{' WHERE id = 60"))
    with Driver(HistoryScene) as driver:
        assert "Hand 60 is damaged." in driver.words(monkeypatch)
        driver.press("return")
        assert driver.app.notices.waiting == ["Hand 60 is damaged, and can't be replayed."]


def test_statistics_follow_the_chosen_game(database, monkeypatch):
    net = sum(row.brief.net for row in history.page(database, history.Filter("omaha"), size=60))
    with Driver(HistoryScene) as driver:
        driver.press("s")
        assert "Hands 60 All games" in driver.words(monkeypatch)
        driver.click(("games", 2))
        assert f"{abs(net):,} after 20 hands" in driver.words(monkeypatch)
        driver.press("tab", "left", "left")
        assert "after 18 hands" in driver.words(monkeypatch)
        driver.press("home", "left", "right")
        assert "after 1 hand " in driver.words(monkeypatch)


def test_export_refuses_a_bad_folder_and_then_writes_to_a_good_one(database, home, monkeypatch):
    (home / "export").write_text("in the way")
    with Driver(HistoryScene) as driver:
        driver.press("e", "return")
        driver.settle()
        assert "it is a file" in driver.words(monkeypatch)
        driver.click("folder")
        driver.type("export2")
        driver.press("return")
        driver.settle()
        assert "Wrote 60 hands as text, and 60 as PHH too" in driver.words(monkeypatch)
        monkeypatch.setattr(desktop, "open_address", (opened_at := []).append)
        driver.press("o")
        driver.settle()
        assert opened_at == [(home / "export2").as_uri()]
    assert len(list((home / "export2").iterdir())) == 120


@pytest.mark.parametrize(
    ("luck", "verdict"),
    [
        (Luck(3, 1, 0.8), "Too few hands to judge yet"),
        (Luck(119, 100, 100), "Within the usual range of a fair deck"),
        (Luck(120, 100, 100), "A fair deck runs this hot about 1 time in 44"),
        (Luck(70, 100, 100), "A fair deck runs this cold about 1 time in 740"),
        (Luck(0, 100, 100), "A fair deck almost never runs this cold"),
    ],
)
def test_luck_in_words(luck, verdict):
    assert luck_verdict(luck) == verdict


def test_the_graph_is_ruled_in_round_numbers():
    assert [round_step(span, 5) for span in (0, 5, 6, 24, 4_900, 5_001)] == [1, 1, 2, 5, 1_000, 2_000]


def test_a_long_list_of_games_is_searched(monkeypatch):
    database = Database()
    for name in ("z", "tahoe", "omaha", "razz", "baseball", "badugi", "guts", "twin-beds", "seven-card-stud"):
        keep(database, played(name, 1))
    with Driver(HistoryScene) as driver:
        driver.press("/")
        driver.type("Stud seven")
        assert "Baseball" not in driver.words(monkeypatch)
        driver.press("return", "right", "return")
        assert opened(driver) == 9
        driver.press("escape", "/")
        driver.type("whist")
        assert "You have played no game of that name." in driver.words(monkeypatch)
