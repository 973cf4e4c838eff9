import json
import threading

import msgspec
import pytest

from game import paths
from game.errors import WidowError
from game.store import disk
from game.store.settings import MAX_BYTES, Settings, SettingsFile, defaults


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def test_the_defaults_file_lists_every_setting():
    assert set(json.loads(paths.DEFAULT_SETTINGS.read_text())) == {"format", *Settings.__struct_fields__}


def test_without_a_file_the_defaults_hold_and_nothing_is_written(home):
    settings = SettingsFile()
    assert (settings.current, settings.problems, home.exists()) == (defaults(), [], False)


def test_the_players_file_holds_only_their_changes(path):
    settings = SettingsFile()
    settings.change(felt="wine", speed=2, name="Zoë", window=(1000, 700))
    settings.change(speed=1)
    assert json.loads(path.read_bytes()) == {"format": 1, "felt": "wine", "name": "Zoë", "window": [1000, 700]}
    assert SettingsFile().current == settings.current


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(path, encoding):
    path.write_bytes('{\r\n "name": "Zoë",\r\n "Card back": "Blue"\r\n}\r\n'.encode(encoding))
    settings = SettingsFile()
    assert (settings.current.name, settings.current.card_back, settings.problems) == ("Zoë", "blue", [])


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("speed", 5),
        ("speed", "fast"),
        ("speed", True),
        ("speed", float("nan")),
        ("speed", 10**400),
        ("volume", -0.1),
        ("coach", 1),
        ("felt", "pink"),
        ("felt", "\ud800"),
        ("name", ""),
        ("name", "A name that is too long"),
        ("name", "a\x00b"),
        ("window", [959, 600]),
        ("window", [1280]),
        ("table", []),
        ("format", "one"),
    ],
)
def test_a_bad_value_falls_back_alone_and_is_named(path, key, value):
    path.write_text(json.dumps({key: value, "four_color": True}))
    settings = SettingsFile()
    assert settings.current == msgspec.structs.replace(defaults(), four_color=True)
    [problem] = settings.problems
    assert str(path) in problem and f'"{key}" must be' in problem


def test_an_unknown_key_and_a_bad_value_outlive_a_change(path):
    path.write_text('{"sped": 2, "felt": "pink"}')
    settings = SettingsFile()
    settings.change(coach=True)
    assert json.loads(path.read_text()) == {"format": 1, "sped": 2, "felt": "pink", "coach": True}
    assert 'Did you mean "speed"?' in settings.problems[1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"speed": 2,}', "line 1"),
        (b"[1]", "an object"),
        (b'{"name": "Zo\xeb"}', "not UTF-8"),
        (b"[" * 30_000, "nested deeper"),
        (b'{"a": [[[[[[[[1]]]]]]]]}', "nested deeper"),
        (b" " * (MAX_BYTES + 1), "larger than the limit"),
        (b'{"format": 2}', "newer version"),
    ],
    ids=range(7),
)
def test_a_file_that_cant_be_read_is_named_and_kept(path, data, cause):
    path.write_bytes(data)
    settings = SettingsFile()
    settings.change(felt="blue")
    [problem] = settings.problems
    assert str(path) in problem and cause in problem
    assert (settings.current.felt, path.read_bytes()) == ("blue", data)


def test_two_windows_keep_each_others_changes(path):
    def turn_up(key):
        window = SettingsFile()
        for step in range(1, 21):
            window.change(**{key: step / 25})

    threads = [threading.Thread(target=turn_up, args=[key]) for key in ("speed", "volume")]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert json.loads(path.read_text()) == {"format": 1, "speed": 0.8, "volume": 0.8}


def test_a_full_disk_keeps_the_old_file_and_the_change_is_saved_later(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    settings = SettingsFile()
    settings.change(felt="blue")
    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", full)
        settings.change(felt="wine")
    assert (settings.current.felt, SettingsFile().current.felt) == ("wine", "blue")
    assert "No space left" in settings.problems[0]
    settings.change(coach=True)
    assert SettingsFile().current.felt == "wine"
    assert {each.name for each in path.parent.iterdir()} == {"settings.json", ".settings.lock"}


def test_a_write_protected_file_is_kept(path, monkeypatch):
    path.write_text('{"felt": "wine"}')
    monkeypatch.setattr(disk.os, "access", lambda *_: False)  # permissions mean nothing to a test run as root
    settings = SettingsFile()
    settings.change(felt="blue")
    assert (settings.current.felt, path.read_text()) == ("blue", '{"felt": "wine"}')
    assert "read-only" in settings.problems[0]


def test_a_change_keeps_the_files_permissions(path):
    path.write_text("{}")
    path.chmod(0o600)
    before = path.stat().st_mode
    SettingsFile().change(felt="blue")
    assert (path.stat().st_mode, SettingsFile().current.felt) == (before, "blue")


def test_a_bad_change_is_refused_whole():
    settings = SettingsFile()
    with pytest.raises(WidowError, match='"volume" must be'):
        settings.change(felt="blue", volume=2)
    assert settings.current == defaults()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"speed": 2,\n}', "Remove the comma"),
        ('{"speed": 2} // fast', "no comments"),
        ('```json\n{"speed": 2}\n```', "begins with ```"),
    ],
)
def test_a_common_slip_in_json_is_named(text, cause, tmp_path):
    (path := tmp_path / "settings.json").write_text(text)
    assert cause in SettingsFile(path).problems[0]


def test_half_a_character_costs_only_its_setting(tmp_path):
    (path := tmp_path / "settings.json").write_text(r'{"speed": 2, "table": {"game": "\ud800"}}')
    settings = SettingsFile(path)
    assert (settings.current.speed, settings.current.table, len(settings.problems)) == (2, {}, 1)
