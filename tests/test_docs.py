"""The manual's examples run, and its references leave nothing out."""

import argparse
import doctest
import importlib
import re
import shlex
from pathlib import Path

import pytest

import game
from game.cli import COMMANDS, main
from game.rules.format import parts, schema
from game.rules.steps import Step

DOCS = Path(__file__).parents[1] / "docs"
API = (DOCS / "api.md").read_text(encoding="utf-8")
WRITING = (DOCS / "writing-a-game.md").read_text(encoding="utf-8")
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page, re.DOTALL | re.MULTILINE)


def saved(folder, text):
    name = re.search(r'^name = "(.*)"', text, re.MULTILINE)[1]
    path = folder / f"{name.lower().replace(' ', '-')}.toml"
    path.write_text(text, encoding="utf-8")
    return path


SESSIONS = [
    run.partition("\n")[::2] for block in blocks(API, "console") for run in re.split(r"(?m)^\$ widow ", block)[1:]
]
*WORKING, BROKEN = blocks(WRITING, "toml")


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"


def test_the_python_examples_print_what_they_show():
    examples = doctest.DocTestParser().get_doctest("".join(blocks(API, "pycon")), {}, "api.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried > 0
    assert failed == 0


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[command[:30] for command, _ in SESSIONS])
def test_a_command_prints_what_the_page_shows(command, shown, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(command)) == 0
    out = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown, out, LOOSELY), out


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_on_the_page_and_no_other(command):
    parser = argparse.ArgumentParser(add_help=False)
    importlib.import_module(f"game.cli.{command}").configure(parser)
    section = API.partition(f"### `widow {command}")[2].partition("\n#")[0]
    assert section
    assert set(re.findall(r"--[a-z-]*[a-z]", section)) == set(re.findall(r"--[a-z-]+", parser.format_usage()))


def test_the_page_names_exactly_what_is_exported():
    sentence = re.search(r"`game` exports (.*?)\.", API)[1]
    assert sorted(re.findall(r"`(\w+)`", sentence)) == sorted(game.__all__)


def test_each_example_game_is_linked_and_shown_as_its_file_has_it():
    files = sorted((DOCS / "examples").glob("*.toml"))
    assert len(files) == 5
    for path in files:
        assert f"(examples/{path.name})" in WRITING
        assert path.read_text(encoding="utf-8") in WORKING


def test_the_games_on_the_page_load(tmp_path):
    paths = [saved(tmp_path, text) for text in WORKING]
    assert [game.load(path).id for path in paths] == [path.stem for path in paths]
    chapel = tmp_path / "chapel.toml"
    assert game.load(chapel).wilds == game.load("church+center-wild+one-wild").wilds
    assert not game.load(f"{chapel}+plain").wilds


def test_the_broken_game_is_refused_in_the_words_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(game.WidowError) as refusal:
        game.load(saved(tmp_path, BROKEN).name)
    assert [f"{refusal.value}\n"] == blocks(WRITING, "text")


@pytest.mark.parametrize("keys", [keys for name, keys in vars(schema).items() if name.endswith("Keys")])
def test_every_key_of_a_game_file_has_its_row(keys):
    first_cells = " ".join(re.findall(r"(?m)^\| ([^|]*) \|", WRITING))
    assert [key for key in keys.__struct_fields__ if f"`{key}`" not in first_cells] == []


def test_the_steps_on_the_page_are_steps_and_cover_every_kind():
    rows = re.findall(r"(?m)^\| (`[^|]*) \|", WRITING.partition("### Steps")[2].partition("\n#")[0])
    kinds = {type(parts.step(text, 6, "play")) for text in re.findall(r"`(.*?)`", " ".join(rows))}
    assert kinds == set(Step.__args__)
