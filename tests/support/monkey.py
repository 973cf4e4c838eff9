"""A seeded monkey that clicks, drags, types, pastes, drops files and resizes in every scene and dialog.

uv run python -m tests.support.monkey --events 100000
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from game.evening import ahead, pricer
from game.rules.format.ids import slug
from game.store import export
from game.ui.kit import clipboard
from game.ui.platform.window import Input
from game.ui.scenes.lobby import LobbyScene
from game.ui.scenes.play.menu import MenuScene
from tests.support import effort, places, pricers
from tests.support.driver import Driver

KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789?/[]+-.,",
    *["space", "return", "tab", "c"] * 6,
    *["left", "right", "up", "down", "s"] * 3,
    *["shift+tab", "escape", "backspace", "delete", "home", "end", "page up", "page down", "ctrl+a", "ctrl+w", "f5"],
    *["ctrl+c", "ctrl+v", "ctrl+x", "ctrl+z"],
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


def poke(window, chance, files=()):
    app, roll = window.app, chance.random()
    controls, shortcuts = window.scene.controls.items, sorted(window.scene.controls.shortcuts)
    anywhere = chance.uniform(-5, 1400), chance.uniform(-5, 820)

    def on_a_control():
        control = chance.choice(controls)
        if control.within and not control.holds(control.box.center):
            control.within.reveal(control.box)
            app.draw()
        box = (window.scene.controls.find(control.id) or control).box
        return box.x + box.w * chance.random(), box.y + box.h * chance.random()

    if roll < 0.42 and controls:
        start = on_a_control()
        end = on_a_control() if roll < 0.04 else start
        for kind, point in ("move", start), ("down", start), ("move", end), ("up", end):
            app.handle(Input(kind, point=point))
    elif roll < 0.88:
        key = chance.choice(shortcuts if roll < 0.56 and shortcuts else KEYS)
        app.handle(Input("key", key))
        if len(key) == 1:
            app.handle(Input("text", key))
    elif roll < 0.94:
        app.handle(Input(chance.choice(["move", "down", "up", "leave"]), point=anywhere))
    elif roll < 0.965:
        app.handle(Input("wheel", point=(0, chance.choice([-3, -1, 1, 3]))))
    elif roll < 0.985:
        app.handle(Input("text", chance.choice(TEXTS)))
    elif roll < 0.991:
        clipboard.write(chance.choice(TEXTS))
    elif roll < 0.996 and files:
        app.handle(Input("drop", str(chance.choice(files))))
    else:
        window.resize(chance.choice(SIZES))
    app.running = True  # it has asked to quit, which is no way to go on
    window.tick(chance.choice([0.016, 0.1, 0.1, 0.5]))
    app.running = True


def find_the_lobby(window):
    """No dead end: from anywhere, Esc (and Leave, in a table's menu) leads back."""
    for _ in range(WAY_OUT * len(window.app.scenes)):
        window.until(lambda: not window.app.workers.pending)
        if isinstance(window.scene, LobbyScene):
            return
        window.press("l" if isinstance(window.scene, MenuScene) else "escape")
    raise AssertionError(f"a dead end in {type(window.scene).__name__}")


def choose_a_table(lobby, chance):
    lobby.controls.focus = None
    lobby._read_games()
    lobby._finder.clear()
    lobby._select(chance.choice(lobby._catalog.games).id)
    # Short stacks bring all-ins, busts and the end of a freeze-out.
    lobby.choices.starting_stack = chance.choice([None, 20])
    lobby.choices.freeze_out = chance.random() < 0.3
    lobby.app.redraw()


def fenced_in(seed):
    """It touches nothing outside its own folder. A new table asks the system for its key, so that too is seeded."""
    keys, held, stack = random.Random(-seed), [""], ExitStack()
    for each in (
        patch("secrets.token_hex", lambda size=32: keys.randbytes(size).hex()),
        patch("webbrowser.open"),
        patch.object(export, "folder_named", lambda text: Path("export", slug(text)[:50])),
        patch.object(clipboard, "read", lambda: held[-1]),
        patch.object(clipboard, "write", lambda text: not held.append(text)),
    ):
        stack.enter_context(each)
    return stack


def run(seed, events, spell):
    """It goes to each place in turn, and from there does as it likes for a `spell`. Gives the events in each place."""
    chance, visits, due = random.Random(seed), Counter(), []
    with fenced_in(seed), Driver(speed=4) as window:
        files = places.files()
        while visits.total() < events:
            due = due or list(reversed(places.WAYS))
            choose_a_table(window.scene, chance)
            window.tick(0.4)  # past the guard against a double click
            places.go(window, due.pop(), chance)
            for _ in range(min(spell, events - visits.total())):
                visits[places.of(window.scene)] += 1
                poke(window, chance, files)
            find_the_lobby(window)
    return visits


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--spell", type=int, default=100, help="events from each visit to a place")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    effort.use(cheap=True)
    ahead.solve_apart, pricer.Pricer = lambda forecast: None, pricers.Inline
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", WIDOW_HOME=home)
        visits, every = run(args.seed, args.events, args.spell), places.every()
    for place, count in visits.most_common():
        print(f"{count:>8,}  {place}")
    print(f"{len(every & set(visits))} of {len(every)} scenes and dialogs")


if __name__ == "__main__":
    main()
