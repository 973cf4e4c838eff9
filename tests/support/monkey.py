"""A seeded monkey that clicks, types and resizes through every scene.

uv run python -m tests.support.monkey --events 100000
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from unittest.mock import patch

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789?/[]+-.,",
    *["space", "return", "tab", "c"] * 6,
    *["left", "right", "up", "down", "s"] * 3,
    *["shift+tab", "escape", "backspace", "delete", "home", "end", "page up", "page down", "ctrl+a", "ctrl+w", "f5"],
]
TEXTS = [
    "As Kd",
    "10♥",
    "40",
    "1,000",
    "-1",
    "1e9",
    "omaha",
    "'; DROP TABLE hands;--",
    "<svg/>",
    "\0",
    "🂡名",
    "\u200d\u0301",
    "שרה 1 पो👨\u200d👩",
    "x" * 500,
]
SIZES = [(960, 600), (961, 777), (1280, 720), (1000, 1200), (1700, 600), (1366, 768)]
WAY_OUT = 12  # presses


def poke(window, chance):
    from game.ui.platform.window import Input

    app, roll = window.app, chance.random()
    controls = window.scene.controls.items
    anywhere = chance.uniform(-5, 1400), chance.uniform(-5, 820)
    if roll < 0.36 and controls:
        box = chance.choice(controls).box
        point = box.x + box.w * chance.random(), box.y + box.h * chance.random()
        for kind in ("move", "down", "up"):
            app.handle(Input(kind, point=point))
    elif roll < 0.86:
        key = chance.choice(KEYS)
        app.handle(Input("key", key))
        if len(key) == 1:
            app.handle(Input("text", key))
    elif roll < 0.95:
        app.handle(Input(chance.choice(["move", "down", "up", "leave"]), point=anywhere))
    elif roll < 0.975:
        app.handle(Input("wheel", point=(0, chance.choice([-3, -1, 1, 3]))))
    elif roll < 0.995:
        app.handle(Input("text", chance.choice(TEXTS)))
    else:
        window.resize(chance.choice(SIZES))
    app.running = True  # it has asked to quit, which is no way to go on
    window.tick(chance.choice([0.016, 0.1, 0.1, 0.5]))
    app.running = True


def find_the_lobby(window):
    """No dead end: from anywhere, Esc (and Leave, in a table's menu) leads back."""
    from game.ui.scenes.lobby import LobbyScene
    from game.ui.scenes.play.menu import MenuScene

    for _ in range(WAY_OUT + len(window.app.scenes)):
        window.until(lambda: not window.app.workers.pending or not isinstance(window.scene, LobbyScene))
        if isinstance(window.scene, LobbyScene):
            return
        window.press("l" if isinstance(window.scene, MenuScene) else "escape")
    raise AssertionError(f"a dead end in {type(window.scene).__name__}")


def run(seed, events):
    """Gives how many events each scene had."""
    from game.ui.kit.dialogs import Dialog
    from tests.support.driver import Driver

    chance, keys, visits = random.Random(seed), random.Random(-seed), Counter()
    # A new table asks the operating system for its key, so that too is seeded.
    with (
        patch("secrets.token_hex", lambda size=32: keys.randbytes(size).hex()),
        patch("webbrowser.open"),
        Driver(speed=4) as window,
    ):
        while visits.total() < events:
            # Left alone it would rarely get far from the lobby, or finish a hand.
            window.scene.controls.focus = None
            window.scene._select(chance.choice(window.scene._catalog.games).id)
            window.scene.choices.dealers_choice = chance.random() < 0.15
            # Short stacks bring all-ins, busts and the end of a freeze-out.
            window.scene.choices.starting_stack = chance.choice([None, 20])
            window.scene.choices.freeze_out = chance.random() < 0.3
            window.press(*chance.choice([*"ppppnnarcewhldgtysk", ""]))
            if isinstance(window.scene, Dialog):  # there is no room for another table
                window.press("y")
            for _ in range(min(chance.randint(30, 200), events - visits.total())):
                visits[type(window.scene).__name__] += 1
                poke(window, chance)
            find_the_lobby(window)
    return visits


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WIDOW_HOME=home)
        for scene, count in run(args.seed, args.events).most_common():
            print(f"{count:>8,}  {scene}")
