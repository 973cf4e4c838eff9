"""Games made with only the window."""

import pytest

import game
from game import paths
from game.cli import main
from game.evening.choices import TableChoices
from game.evening.saving import SavedTable
from game.rules import steps
from game.store import history, learning, tables
from game.store.settings import SettingsFile
from game.ui import launch
from game.ui.kit import clipboard
from game.ui.kit.dialogs import Dialog
from game.ui.platform.window import Input
from game.ui.scenes.lesson import LessonScene
from game.ui.scenes.play import PlayScene
from game.ui.scenes.workshop import WorkshopScene, preview
from game.ui.scenes.workshop.scene import PAGES
from game.workshop import library
from tests.support.driver import Driver

QUEEN = 10


@pytest.fixture
def window():
    with Driver(WorkshopScene, size=(960, 600)) as driver:
        yield driver


def clicks(window, *targets):
    for target in targets:
        window.click(target)


def drag(window, *points):
    for kind, point in [("down", points[0]), *(("move", each) for each in points), ("up", points[-1])]:
        window.app.handle(Input(kind, point=point))
        window.app.tick(0)


def at(window, *cells):
    return [window.scene.table.felt._boxes[cell].center for cell in cells]


def test_follow_the_queen_with_a_joker_is_played_in_one_click(window, monkeypatch):
    window.type("Follow the Queen")
    clicks(window, ("start", "builtin:seven-card-stud"), ("page", "Wilds"), ("follow", QUEEN), ("jokers", 1), "play")
    assert window.scene.page == "Name" and "A built-in game has that name already." in window.words(monkeypatch)
    clicks(window, ("mend", 0), "play")
    window.until(lambda: isinstance(window.scene, PlayScene))
    assert game.load("my-follow-the-queen").wilds == game.load("follow-the-queen+joker").wilds


def test_a_game_keeps_one_table_however_often_it_is_tried(window):
    def tried():
        window.click("play")
        window.until(lambda: isinstance(window.scene, PlayScene))
        token = window.scene.session.table.token
        window.app.pop()
        return token

    window.app.change(table={"players": 2})
    first = tried()
    assert tried() == first
    window.scene.bench.set(hole=3)
    changed = tried()
    assert (list(tables.saved(window.app.database)), history.count(window.app.database)) == ([changed], 1)
    window.scene.take_up(library.new())
    assert [tried(), changed] == list(tables.saved(window.app.database))


@pytest.mark.parametrize(
    ("hold", "stem"),
    [
        (lambda app: None, "friday"),
        (lambda app: SettingsFile().change(lists={"Ours": ["my-game+joker"]}), "my-game"),  # in another window
        (lambda app: app.change(table={"variations": {"my-game": ["joker"]}}), "my-game"),
        (lambda app: learning.record_answer(app.database, "my-game", "who wins", False), "my-game"),
        (lambda app: SavedTable.start(app.database, TableChoices().plan([game.load("my-game")])).close(), "my-game"),
    ],
)
def test_a_renamed_game_keeps_its_id_if_anything_stored_goes_by_it(window, hold, stem):
    window.press("ctrl+s")
    hold(window.app)
    window.scene.bench.become(window.scene.bench.design.with_keys(name="Friday"))
    window.click("ctrl+s")
    assert (game.games()[-1], game.load(stem).name) == (stem, "Friday")


def test_a_declare_iron_cross_with_a_six_four_low_from_the_lobby():
    with Driver() as window:
        window.press("/", *"iron", "return")
        window.press("e")
        clicks(window, ("page", "Pot"), ("pot", "High and low split it"), "declare")
        window.click(((("part", 1), "ranking"), "six-four"))
        window.press("ctrl+s", "escape")
        mine, wanted = game.load("my-church"), game.load("church+high-low+declare+six-four-low")
        assert (mine.parts, mine.steps, mine.lines) == (wanted.parts, wanted.steps, wanted.lines)
        assert window.scene._selected == "my-church"
        window.press("e")
        assert window.scene.bench.draft.file == paths.games_folder() / "my-church.toml"


def test_a_shape_of_your_own_by_mouse(window):
    clicks(window, ("page", "Table"))
    drag(window, *at(window, (1, 2), (2, 1)))
    drag(window, *at(window, (5, 2), (4, 1)))
    drag(window, *at(window, (2, 2), (2, 3)))
    drag(window, *at(window, (4, 2)), (2, 2))  # off the felt
    clicks(window, ("cell", (4, 3)), ("tool", "lines"))
    drag(window, *at(window, (2, 1), (4, 3)))
    drag(window, *at(window, (4, 1), (2, 3)))
    play = window.scene.bench.play
    assert (play.table, play.lines) == ("1 . 4\n. 3 .\n2 . 5\n", [[1, 3, 5], [4, 3, 2]])
    window.click(("page", "Steps"))
    drag(window, window.point(("step", 0)), window.point(("step", 1)))
    assert window.scene.bench.rules.steps[1] == steps.Turn((0, 1, 2))
    window.press("l")
    assert isinstance(window.scene, LessonScene)


def test_a_shape_a_line_and_a_step_by_keyboard_alone(window):
    window.press("escape", "3", "tab", "tab")
    assert window.scene.controls.focus == "felt"
    window.press("return", "up", "return", "down", "down", "return")  # lift card 3 and move it; lay a sixth
    window.press("shift+tab", "right", "return", "tab", "return", "up", "up", "return")
    play = window.scene.bench.play
    assert (play.table, play.lines) == (". . 3 . .\n1 2 . 4 5\n. . 6 . .\n", [[6, 3]])
    window.press("4", "[", "delete")
    assert window.scene.bench.play.play[-2:] == ["big bet", "turn 6"]
    window.press("ctrl+z", "ctrl+z", "ctrl+y")
    assert window.scene.bench.play.play[-3:] == ["big bet", "big bet", "turn 6"]


def test_a_fault_shows_at_its_control_and_from_other_pages(window, monkeypatch):
    clicks(window, ("page", "Deal"), ("seats", 15))
    seats, mend = (window.scene.controls.find(each).box for each in (("seats", 15), ("mend", 0)))
    assert 0 < mend.y - seats.bottom < 80 and "more than the deck's 52" in window.words(monkeypatch)
    clicks(window, ("page", "Pot"), "show fault")
    assert window.scene.page == "Deal"
    window.press("ctrl+m")
    assert window.scene.bench.rules.seats == 11
    window.click(("hole", 6))
    assert window.scene.bench.rules.seats == 7


def test_a_fault_with_no_one_mend_can_be_gone_back_from(window):
    bench = window.scene.bench
    before = bench.design.keys
    bench.set(play=[*bench.play.play, *["deal 9 down"] * 4])
    window.click(("mend", 0))
    assert bench.design.keys == before


def test_a_variation_is_made_with_the_same_pages(window):
    clicks(window, ("page", "Variations"), "add variation")
    window.type("Wild twos")
    clicks(window, ("change", 0), ("page", "Wilds"), ("ranks", 0), "done", "ctrl+s")
    assert (game.load("my-game").wilds, game.load("my-game+wild-twos").wild_ranks) == ((), (0,))


def test_the_figures_follow_the_game_but_not_its_name(window, monkeypatch):
    asked, figures = [], preview.figures
    monkeypatch.setattr(preview, "figures", lambda *given: (asked.append(given), figures(*given))[1])
    window.until(lambda: window.scene.preview.study)
    window.type("Other")
    window.settle()
    assert len(asked) == 1 and "usually wins" in window.words(monkeypatch)
    window.press("escape", "d")
    window.until(lambda: window.scene.preview.sample)
    assert "wins" in window.words(monkeypatch)


def test_a_draft_is_offered_after_a_quit():
    with Driver(WorkshopScene) as window:
        window.type("Half done")
    with Driver(WorkshopScene) as window:
        assert isinstance(window.scene, Dialog)
        window.press("return")
        assert window.scene.bench.design.name == "Half done"


def test_copy_paste_drop_and_delete(window, monkeypatch, tmp_path):
    held = []
    monkeypatch.setattr(clipboard, "write", lambda text: held.append(text) or True)
    monkeypatch.setattr(clipboard, "read", held.pop)
    window.press("escape", "ctrl+s", "ctrl+c")
    (tmp_path / "sent.toml").write_text(held[0].replace("My game", "Sent"))
    window.press("ctrl+v", "ctrl+s")
    window.app.handle(Input("drop", str(tmp_path / "sent.toml")))
    window.press("ctrl+s")
    assert game.games()[-3:] == ["my-game-2", "my-game", "sent"]
    clicks(window, "m", ("entries", 6))
    assert "sent" not in game.games()
    window.click(("reply", 0))
    assert "sent" in game.games()


def test_every_rules_page_saves_a_card(monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with Driver() as window:
        window.press("h", "ctrl+p", "return")
        window.settle()
    assert opened == [(paths.cards_folder() / "cincinnati-liz.html").as_uri()]


def test_the_command_opens_a_version_and_refuses_a_stranger(monkeypatch, capsys):
    names = []

    def run(first, options):
        with Driver(first, size=options.size) as window:
            names.append((window.scene.bench.design.name, window.app.window.size))
        return 0

    monkeypatch.setattr(launch, "run", run)
    assert main(["edit", "razz+joker", "--size", "1000x700"]) == 0
    assert names == [("My Razz", (1000, 700))]
    assert main(["edit", "rzaz"]) == 2
    assert "There is no game called" in capsys.readouterr().err


def test_a_broken_file_is_mended_from_the_lobby():
    paths.games_folder().mkdir(parents=True)
    text = 'format = 1\nname = "Oops"  # mine\nlike = "omaha"\nseats = 15\n'
    (file := paths.games_folder() / "oops.toml").write_text(text)
    with Driver() as window:
        window.click("broken")
        window.press("e")
        assert window.scene.page == "Deal"
        window.press("ctrl+m", "ctrl+s", "escape")
        assert window.scene._selected == "oops"
    assert file.read_text().startswith(text.partition("seats")[0]) and game.load("oops").seats == 11


def test_next_leads_through_every_page_however_full(window):
    window.app.change(text_size="large")
    for page in PAGES:
        assert window.scene.page == page and ("next" in window.ids) == (page != "Variations")
        if page != "Variations":
            window.click("next")
