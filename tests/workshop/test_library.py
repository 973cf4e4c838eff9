"""Saving, drafts, sharing, and the way back."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game import paths
from game.workshop import draft as drafts
from game.workshop import library
from game.workshop.writing import keys_of, text_of

BY_HAND = '''# Friday’s game, as Dee deals it
Format = 1
name   = "Dee’s Game"   # not "Dees"

seats = 6
hole = 4  # five was too many
table = """
1 2 3
"""
play = [
  "bet",       # blind
  "turn 1-2",  # both at once
  "bet",
  "turn 3",    # the last
  "big bet",
]

[wild]  # since 2019
ranks = "2"

[[on_turn]]
when = "7"  # lucky
do = "extra card"

[variations.low]
# only in winter
pot = "high-low"
'''


@pytest.fixture
def file():
    paths.games_folder().mkdir(parents=True)
    (path := paths.games_folder() / "dees-game.toml").write_text(BY_HAND, encoding="utf-8")
    return path


def change(draft, **values):
    draft.become(draft.design.with_play("", replace(draft.design.play(), **values)))
    draft.keep()


def rename(draft, name):
    draft.become(draft.design.with_keys(name=name))
    return draft


def saved_files():
    return sorted(path.name for path in paths.games_folder().iterdir())


def test_saving_changes_only_the_lines_that_changed(file):
    draft = library.opened(file)
    play = draft.design.play()
    change(draft, hole=5, play=[*play.play[:2], "big bet", *play.play[3:]], wild=replace(play.wild, ranks="3"))
    library.save(draft)
    expected = BY_HAND.replace("hole = 4", "hole = 5").replace('"bet",\n', '"big bet",\n').replace('"2"', '"3"')
    assert file.read_text(encoding="utf-8") == expected
    assert not drafts.stored_drafts()


def test_no_comment_is_lost_even_when_its_line_goes():
    keys = keys_of(BY_HAND)
    assert text_of(keys, BY_HAND) == BY_HAND
    fewer = {key: value for key, value in keys.items() if key not in ("wild", "on_turn", "variations")}
    for wanted in (fewer | {"play": ["turn 1-3", "bet"], "posts": 2}, keys | {"deck": {"bug": True}, "on_turn": []}):
        text = text_of(wanted, BY_HAND)
        assert keys_of(text) == wanted
        assert all(line[line.index("#") :] in text for line in BY_HAND.splitlines() if "#" in line)


def test_a_table_written_in_pieces_can_still_be_changed():
    old = 'wild.ranks = "2"  # deuces\nseats = 3\nwild.fee = 1\n'
    text = text_of(wanted := {"seats": 3, "wild": {"card": 1}}, old)
    assert keys_of(text) == wanted and "# deuces" in text


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ('a"\\ #\'\'\' """ [x]', "a-x"),
        ("../../Up", "up"),
        ("CON", "con-game"),
        ("lpt¹", "lpt1-game"),
        ("🂡🂡", "game"),
        ("ﷺ" * 40, None),
        ("Razz+Joker.toml", "razz-joker-toml"),
    ],
)
def test_a_name_stays_text_in_the_file_and_its_name(name, stem):
    draft = rename(library.new(), name)
    library.save(draft)
    assert draft.file.parent == paths.games_folder() and stem in (None, draft.file.stem)
    assert game.load(game.games()[-1]).name == name


@pytest.mark.parametrize("name", ["Iron Cross", "RAZZ", "Jackpots", "dees game"])
def test_another_games_name_is_a_fault(name, file):
    draft = rename(library.new(), name)
    with pytest.raises(game.WidowError, match="has that name already"):
        library.save(draft)
    assert saved_files() == [file.name]


def test_a_file_follows_its_name_unless_its_id_is_in_use(file):
    library.save(draft := rename(library.opened(file), "Friday"))
    assert saved_files() == ["friday.toml"]
    library.save(rename(draft, "Saturday"), in_use=lambda ident: ident == "friday")
    assert (saved_files(), game.load("friday").name) == (["friday.toml"], "Saturday")
    draft.undo()
    draft.undo()
    library.save(draft)
    assert (saved_files(), file.read_text(encoding="utf-8")) == ([file.name], BY_HAND)


def test_a_draft_is_found_again_with_no_clean_exit_and_undoes_to_the_file(file):
    change(library.opened(file), hole=9)
    again = library.for_game("dees-game")
    assert (again.design.play().hole, again.design.trouble.key) == (9, "seats")
    again.undo()
    again.keep()
    assert (again.changed, library.latest(), file.read_text(encoding="utf-8")) == (False, None, BY_HAND)


def test_a_draft_of_format_1_opens_and_others_are_left_alone():
    drafts.folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "samples" / "draft-1.json", drafts.folder())
    (drafts.folder() / "torn.json").write_text('{"format":1,"ke')
    (drafts.folder() / "later.json").write_text('{"format":2,"keys":{}}')
    draft = library.version_of(game.load("omaha"))
    assert (draft.design.name, draft.design.trouble.cause) == ("Half Done", "Card 3 is never turned.")
    assert "# Ask Dee about card 3." in library.as_text(draft)
    assert (len(drafts.stored_drafts()), len(list(drafts.folder().iterdir()))) == (1, 3)


def test_a_deleted_game_comes_back_as_it_was_written(file):
    file = file.rename(file.with_name("friday.toml"))
    library.delete(library.opened(file))
    assert (saved_files(), library.latest()) == ([], None)
    library.save(library.resumed(*drafts.stored_drafts().popitem()))
    assert (file.read_text(encoding="utf-8"), drafts.stored_drafts()) == (BY_HAND, {})


def test_only_the_latest_deleted_games_are_kept_and_every_unsaved_one(monkeypatch):
    monkeypatch.setattr(drafts, "MOST_DISCARDED", 2)
    for second, name in enumerate(["Unsaved", "First", "Second", "Third"]):
        draft = rename(library.new(), name)
        library.delete(draft) if second else draft.keep()
        os.utime(drafts.folder() / f"{draft.token}.json", (second, second))
    assert [each.keys["name"] for each in drafts.stored_drafts().values()] == ["Third", "Second", "Unsaved"]


@pytest.mark.parametrize("elsewhere", [BY_HAND + "# new\n", "not = [toml"])
def test_a_change_made_elsewhere_is_kept_when_it_is_saved_over(file, elsewhere):
    change(draft := library.opened(file), hole=5)
    file.write_text(elsewhere, encoding="utf-8")
    assert "changed elsewhere" in library.save(draft)
    assert [each.text for each in drafts.stored_drafts().values()] == [elsewhere]


def test_a_failed_save_leaves_the_file_and_the_draft(file, monkeypatch):
    change(draft := library.opened(file), hole=5)
    monkeypatch.setattr("os.fsync", lambda _: (_ for _ in ()).throw(OSError(28, "No space left on device")))
    with pytest.raises(game.WidowError, match="No space left"):
        library.save(draft)
    assert (saved_files(), file.read_text(encoding="utf-8")) == ([file.name], BY_HAND)
    assert draft.changed and library.latest().design.play().hole == 5


def test_an_import_never_replaces_a_game(file, tmp_path):
    sent = "\ufeff```toml\n" + BY_HAND + "```"
    library.save(library.pasted(sent.replace("\n", "\r\n")))
    (tmp_path / "Dee.TOML").write_text(BY_HAND, encoding="utf-16")
    library.save(library.dropped(tmp_path / "Dee.TOML"))
    library.save(library.duplicate(library.opened(file)))
    assert saved_files() == ["dees-game-2.toml", "dees-game-3.toml", "dees-game-4.toml", file.name]
    assert all("# five was too many" in path.read_text(encoding="utf-8") for path in file.parent.iterdir())


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no game"), ("Dear Dee,", "not valid TOML"), ("name = “x”", "curly"), ("#" * 70_000, "64 KiB")],
)
def test_text_that_is_no_game_is_refused_with_its_cause(text, cause):
    with pytest.raises(game.WidowError, match=cause):
        library.pasted(text)


def test_a_game_with_values_of_the_wrong_kind_is_still_kept_and_copied():
    library.pasted('like = "omaha"\nseats = nan\nvariations = { low = "yes" }').keep()
    assert keys_of(library.as_text(library.latest())) == {"like": "omaha", "variations": {"low": "yes"}}


def test_a_game_that_is_like_one_of_yours_is_copied_whole(file):
    (twist := file.with_name("twist.toml")).write_text('format = 1\nname = "Twist"\nlike = "dees-game"\nhole = 5\n')
    text = library.as_text(library.opened(twist))
    assert library.followers(file) == ["Twist"]
    file.unlink()
    assert library.pasted(text).design.rules().wild_ranks == (0,)


@pytest.mark.parametrize("saved_before", [False, True])
@pytest.mark.parametrize("cut_at", [(Path, "rename"), (drafts.Draft, "keep")])
def test_a_save_cut_short_once_the_file_is_written_leaves_no_draft_to_clash_with_it(monkeypatch, saved_before, cut_at):
    draft = library.new()
    if saved_before:
        library.save(draft)
    draft.become(draft.design.with_keys(name="Renamed", pitch="The last change"))
    draft.keep()
    assert library.latest().design.name == "Renamed"
    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(*cut_at, lambda *_: sys.exit())
        library.save(draft)
    assert (library.latest(), drafts.stored_drafts()) == (None, {})
    again = library.for_game("Renamed").design
    assert (again.about.pitch, again.trouble) == ("The last change", None)
