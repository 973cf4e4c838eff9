from contextlib import closing
from itertools import accumulate

import pytest

from game import WidowError, files, games, load, paths
from game.evening.choices import TableChoices
from game.rules.format import loader
from game.store import export, history, learning, renaming, stats
from game.store.database import Database
from tests.support.dealing import keep, played


def save(file, name="Mine", like="texas-holdem", more=""):
    paths.games_folder().mkdir(parents=True, exist_ok=True)
    path = paths.games_folder() / file
    path.write_text(f'format = 1\nname = "{name}"\nlike = "{like}"\n{more}', encoding="utf-8")
    return path


@pytest.mark.parametrize("file", ["mine.toml.txt", "mine.TOML.rtf", "mine.txt", "mine.tml", "mine"])
def test_a_misnamed_file_is_named_with_what_to_call_it(file):
    path = save(file)
    [problem] = loader.catalog().problems
    assert (problem.file, problem.place) == (path, "the file's name")
    assert 'Rename it "mine.toml"' in problem.cause
    with pytest.raises(WidowError, match=r'Rename it "mine\.toml"'):
        load("mine")


def test_backups_and_notes_are_passed_over():
    for file in ("mine.toml~", "mine.toml.bak", ".mine.toml.swp", "#mine.toml#"):
        save(file)
    (paths.games_folder() / "notes.txt").write_text("Ask Cal about the format of his game.")
    assert loader.catalog().problems == ()


def test_names_that_differ_in_a_vowel_sign_are_two_games_and_two_variations():
    save("पोकर.toml", "One", more='[variations."दो"]\nhole = 3\n[variations."दी"]\nhole = 4')
    save("पीकर.toml", "Two")
    assert (games()[50:], loader.catalog().problems) == (["पीकर", "पोकर"], ())
    assert [load(game).name for game in ("पोकर", "पीकर")] == ["One", "Two"]
    assert [load(game).first_deal.cards for game in ("पोकर+दो", "पोकर+दी")] == [3, 4]


def test_an_id_of_the_first_release_still_finds_its_game():
    save("पोकर.toml", "ताश", more='[variations."दो"]\nhole = 3\n[variations.x]\nneeds = ["द"]')
    save("child.toml", like="प-कर+द")
    rules = load("प-कर+द+x")
    assert (rules.id, load("त-श").id, load("child").first_deal.cards) == ("पोकर+दो+x", "पोकर", 3)
    assert loader.restore("प-कर+द", rules.source).first_deal.cards == 3
    with pytest.raises(WidowError, match="no game called"):
        load("पीकर")


def test_the_lobbys_choices_the_history_and_what_was_learned_follow_a_former_id():
    save("पोकर.toml", more='[variations."दो"]\nhole = 3')
    choices = TableChoices.read({"game": "प-कर", "variations": {"प-कर": ["द"]}, "left_out": ["प-कर", "z"]})
    choices.rename(loader.catalog().renamed)
    assert (choices.game, choices.left_out, choices.varied(load("पोकर")).first_deal.cards) == ("पोकर", ["पोकर", "z"], 3)
    with closing(Database()) as database:
        learning.record_lesson(database, "प-कर")
        keep(database, played(str(save("../प-कर.toml")), 1))
        renaming.rename(database, loader.catalog())
        assert learning.learned(database) == {"पोकर"}
        assert [row.title for row in history.page(database, history.Filter("पोकर"))] == ["Mine"]


def test_hands_under_a_former_id_join_those_of_the_game_with_their_name():
    save("पोकर.toml", "One")
    save("पीकर.toml", "Two")
    old = str(save("../प-कर.toml", "One"))
    with closing(Database()) as database:
        for seed, game in enumerate([old, old, "पोकर", old, "पोकर", old]):
            keep(database, played(game, seed))
            if seed % 2:
                renaming.rename(database, loader.catalog())
        nets = [hand.brief.net for hand in history.every(database)]
        for _ in ("as joined", "as salvaged"):
            every, only = stats.by_game(database)
            assert (only.game, only.hands, only.net, only.luck) == ("पोकर", 6, sum(nets), every.luck)
            assert stats.curve(database, "पोकर") == list(enumerate(accumulate(nets, initial=0)))
            database.close()
            database.path.write_bytes(bytes(100) + database.path.read_bytes()[100:])


def test_the_history_gives_a_hand_the_id_that_it_was_played_under():
    with closing(Database()) as database:
        keep(database, played(str(save("पोकर.toml", more='[variations."दो"]\nhole = 3')) + "+दो", 1))
        database.write(lambda connection: connection.execute("UPDATE rules SET game = 'प-कर+द'"))
        assert [export.as_json(hand)["game"] for hand in history.every(database)] == ["प-कर+द"]


def test_a_game_may_be_named_with_joined_emoji_but_not_with_an_override():
    assert load(save("a.toml", "👨\u200d👩\u200d👧 night")).name == "👨\u200d👩\u200d👧 night"
    with pytest.raises(WidowError, match="name: it must be one line"):
        load(save("b.toml", "a\u202eb"))


def test_many_broken_files_are_each_read_only_a_few_times(monkeypatch):
    games()
    for i in range(30):
        save(f"game {i}.toml", like="nothing+at+all")
    read, parse = [], files.parse_toml
    monkeypatch.setattr(files, "parse_toml", lambda text: read.append(text) or parse(text))
    assert len(loader.catalog().problems) == 30
    assert len(read) == 60
