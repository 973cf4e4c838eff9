"""Every reader is given seeded corruptions of good input, and may raise only WidowError.

WIDOW_FUZZ=50 makes the run fifty times as long.
"""

import json
import os
import random
import re

import pytest

import game
from game import paths
from game.cards.card import read, read_partial, write
from game.errors import WidowError
from game.hand import setup
from game.hand.dealer import Dealer
from game.hand.stakes import house_stakes
from game.store.phh import variants, writing
from game.store.phh.collection import Collection
from game.store.settings import SettingsFile
from tests.support.dealing import any_action, played

LENGTH = int(os.environ.get("WIDOW_FUZZ", "1"))
VALUES = [
    *("0", "1", "2", "-1", "5", "11", "52", "0.5", "1e400", "1e-400", "nan", "inf", "-inf", "9" * 30, "9" * 5000),
    *("true", "null", "[]", "[[]]", "[1, 2]", "[[1, 1]]", "{}", "{a = 1}", '""', '"1"', '"??"', "1979-05-27"),
    *('"\\u0000"', '"\\ud800"', '"{0}%s"', "[" * 2000),
]
SCRAPS = [*"\0\n\t \"'#,.-+=?[]{}\\/♥️İß²٣１\u202e\ufeff\U0001f0a1", "10", "As", "??", "p1", "sm", "turn 9", "../"]
TOKEN = re.compile(r'"[^"\n]*"|[\w.]+')


def corrupted(text, rng, others):
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        tokens = list(TOKEN.finditer(text))
        at = rng.randint(0, len(text))
        start, end = rng.choice(tokens).span() if tokens else (at, at)
        lines, donor = text.split("\n"), rng.choice(others)
        match rng.randrange(8):
            case 0 | 1:
                text = text[:start] + rng.choice(VALUES) + text[end:]
            case 2:
                text = text[:start] + rng.choice(TOKEN.findall(donor) or [""]) + text[end:]
            case 3:
                text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 2) :]
            case 4:
                text = re.sub(r"\d", lambda digit: str(rng.randrange(10)) if rng.random() < 0.05 else digit[0], text)
            case 5:
                lines.insert(rng.randint(0, len(lines)), rng.choice(donor.split("\n")))
                text = "\n".join(lines)
            case 6:
                del lines[rng.randrange(len(lines))]
                text = "\n".join(lines)
            case _:
                text = text[:start] + text[start:end].swapcase() * rng.randint(0, 2) + text[end:]
    return text


def fuzz(reader, samples, count):
    """The reader must take some of the corruptions and refuse some, or the test has missed its mark."""
    rng, taken = random.Random(0), 0
    for _ in range(count * LENGTH):
        text = corrupted(rng.choice(samples), rng, samples)
        try:
            reader(text)
            taken += 1
        except WidowError as error:
            assert 0 < len(str(error)) < 1000, text
        except Exception as error:
            pytest.fail(f"{error!r} from {text[:3000]!r}")
    assert 0.02 < taken / (count * LENGTH) < 0.98


def saved(path, text):
    """As an editor might save it, now and then with a byte gone wrong."""
    rng = random.Random(len(text))
    data = bytearray(text.encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]), "surrogatepass"))
    if data and rng.random() < 0.05:
        data[rng.randrange(len(data))] = rng.randrange(256)
    path.write_bytes(data)
    return path


def test_cards():
    def reader(text):
        cards = read_partial(text)
        assert read_partial(write(cards)) == cards
        read(text)

    fuzz(reader, ["As Td 7h 2c", "10♥, K♠", "AsKs??", "TH;9D"], 3000)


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

    files = sorted((paths.ASSETS / "games").rglob("*.toml"))
    fuzz(reader, [path.read_text(encoding="utf-8") for path in files], 500)


def test_settings_always_start_the_game_and_a_change_keeps_the_rest(tmp_path):
    def reader(text):
        try:
            settings = SettingsFile(saved(tmp_path / "settings.json", text))
            settings.change(coach=True)
            again = SettingsFile(settings.path)
        except WidowError as error:
            raise AssertionError(f"The game would not start: {error}") from error
        again.change(coach=True)
        assert repr(again.current) == repr(settings.current)
        if settings.problems:
            raise WidowError(settings.problems[0])

    mine = json.dumps({"name": "Zoë", "window": [1000, 700], "table": {"games": ["z"], "bet": 10}}, indent=1)
    fuzz(reader, [paths.DEFAULT_SETTINGS.read_text(encoding="utf-8"), mine], 400)


def test_phh(tmp_path):
    def reader(text):
        found = Collection(saved(tmp_path / "hand.phh", text))
        for hand in map(found.hand, range(len(found))):
            hand.differences()
            assert sum(hand.stacks) + hand.state.pot == sum(hand.record.setup.stacks)
            assert hand.record.dealer().state == hand.state

    games = map(variants.game_of, ["NT", "FT", "NS", "PO", "FO/8", "F7S/8", "FR", "N2L1D", "FB"])
    hands = [played(rules.id, seed, [40, 90, 200][: 2 + seed], limit) for rules, limit in games for seed in range(2)]
    texts = [writing.dumps(hand) for hand in hands]
    fuzz(reader, [*texts, f"[1]\n{texts[0]}\n[2]\n{texts[2]}"], 1500)
