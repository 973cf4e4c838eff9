"""Every reader of text is given corruptions of good input, and may raise only WidowError."""

import json
import random
import shutil

import game
from game import paths
from game.cards.card import read, read_partial, write
from game.career import daily, nights
from game.errors import WidowError
from game.evening.choices import TableChoices
from game.evening.evening import Evening
from game.evening.lists import GameLists, entries
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import house_stakes
from game.rules.format.loader import catalog
from game.store.phh import variants, writing
from game.store.phh.collection import Collection
from game.store.settings import SettingsFile
from game.workshop import draft as drafts
from game.workshop import library
from game.workshop.mends import mends
from tests.samples.make import HERE
from tests.support.dealing import any_action, played
from tests.support.fuzz import fuzz, saved


def game_texts():
    """Of both formats."""
    files = [*sorted((paths.ASSETS / "games").rglob("*.toml")), *sorted(HERE.glob("game-*.toml"))]
    return [path.read_text(encoding="utf-8") for path in files]


def test_cards():
    def reader(text):
        cards = read_partial(text)
        assert read_partial(write(cards)) == cards
        read(text)

    fuzz(reader, ["As Td 7h 2c", "10♥, K♠", "AsKs??", "TH;9D"], 3000)


def test_names_of_games_and_dates():
    fuzz(game.load, ["Dianna's Game", "builtin:razz+joker", "church + high-low+declare", "omaha.toml+bug"], 300)
    fuzz(daily.read_date, ["2026-03-14", "2024-2-29"], 300)


def test_actions_that_are_refused_change_nothing():
    rng = random.Random(0)
    hands = [played(name, 1, limit="no-limit") for name in ("texas-two-step", "tic-tac-toe", "crazy-pineapple")]

    def reader(text):
        whole = rng.choice(hands)
        dealer = Dealer(whole.rules, whole.setup, whole.actions[: rng.randrange(len(whole.actions))])
        before = (list(dealer.state.events), list(dealer.actions), dealer.legal)
        try:
            dealer.act(text)
        except WidowError:
            assert (dealer.state.events, dealer.actions, dealer.legal) == before
            raise

    fuzz(reader, ["Fold", "bet 1,000", "buy", "wild 3s", *(action for hand in hands for action in hand.actions)], 1000)


def test_a_game_file_that_loads_can_be_played(tmp_path):
    def reader(text):
        rules, rng = game.load(saved(tmp_path / "mine.toml", text)), random.Random(0)
        try:
            dealer = Dealer(rules, setup.standard(rules, [60] * rules.seats, house_stakes(rules.forced), text[-99:]))
            while dealer.actor is not None:
                dealer.act(any_action(dealer.legal, rng))
        except WidowError as error:
            raise AssertionError(f"It loads, and then: {error}") from error
        assert sum(dealer.state.stacks) == 60 * rules.seats

    fuzz(reader, game_texts(), 500)


def worked_on(draft):
    """Whatever the workshop opens, it can show, mend, copy and, once it is sound, save."""
    draft.keep()
    assert all(mend.design.play() for mend in mends(draft.design))
    library.as_text(draft)
    library.save(draft)
    try:
        assert game.load(draft.file).steps == draft.design.rules().steps
    except WidowError as error:
        raise AssertionError(f"It is saved, and then: {error}") from error
    draft.file.unlink()


def test_a_pasted_game_can_be_worked_on():
    fuzz(lambda text: worked_on(library.pasted(text)), game_texts(), 60)


def test_a_draft_can_be_worked_on_or_is_left_alone(home, monkeypatch):
    def reader(text):
        shutil.rmtree(drafts.folder())
        drafts.folder().mkdir()
        saved(drafts.folder() / "draft.json", text)
        if not (found := drafts.stored_drafts()):
            raise WidowError("It is left alone.")
        worked_on(library.resumed(*found.popitem()))

    for text in game_texts()[::6]:
        library.pasted(text).keep()
    monkeypatch.chdir(home)
    mine = [json.dumps(json.loads(path.read_bytes()), indent=0) for path in sorted(drafts.folder().iterdir())]
    of_a_file = min(mine).replace('"file": ""', '"file": "mine.toml"')
    fuzz(reader, [*sorted(mine), of_a_file, (HERE / "draft-1.json").read_text(encoding="utf-8")], 150)


def test_settings_always_start_the_game_and_a_change_keeps_the_rest(tmp_path):
    def reader(text):
        try:
            settings = SettingsFile(saved(tmp_path / "settings.json", text))
            settings.change(coach=True)
            again = SettingsFile(settings.path)
            lists = GameLists(again, choices := TableChoices.read(again.current.table))
            listed = [entry.rules for entry in entries(lists.chosen.games, games) if entry.rules]
            Evening.begin(
                choices.plan([choices.varied(game.load("omaha")), *listed[:3]][: 1 + 3 * choices.dealers_choice])
            )
        except WidowError as error:
            raise AssertionError(f"The game would not start: {error}") from error
        again.change(coach=True)
        assert repr(again.current) == repr(settings.current)
        if settings.problems:
            raise WidowError(settings.problems[0])

    games, files = catalog(), [paths.DEFAULT_SETTINGS, *sorted(HERE.glob("settings-*.json"))]
    fuzz(reader, [path.read_text(encoding="utf-8") for path in files], 400)


def test_a_night_that_is_read_can_be_dealt_or_says_why_not(tmp_path):
    def reader(text):
        Evening.begin(nights.read_night(saved(tmp_path / "01-mine.toml", text)).plan()).next_hand()

    fuzz(reader, [path.read_text(encoding="utf-8") for path in sorted(nights.FOLDER.glob("nights/*.toml"))], 200)


def test_phh(tmp_path):
    def reader(text):
        found = Collection(saved(tmp_path / "hand.phh", text))
        for hand in map(found.hand, range(len(found))):
            hand.differences()
            assert sum(hand.stacks) + hand.state.pot == sum(hand.record.setup.stacks)
            assert hand.record.dealer().state == hand.state

    games = map(variants.game_of, variants._VARIANTS)
    hands = [played(rules.id, seed, [40, 90, 200][: 2 + seed], limit) for rules, limit in games for seed in range(2)]
    texts = [writing.dumps(hand) for hand in hands]
    fuzz(reader, [*texts, f"[1]\n{texts[0]}\n[2]\n{texts[2]}"], 1500)
