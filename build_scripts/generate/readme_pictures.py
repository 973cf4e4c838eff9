"""Takes the README's pictures from the real game, each as a new player in a home folder of its own.

uv run --group media build_scripts/generate/readme_pictures.py [NAME ...]
"""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

import pygame
from PIL import Image

from game import load
from game.evening import pricer
from game.evening.evening import Evening
from game.evening.saving import SavedTable
from game.evening.state import SavedRules, TablePlan
from game.store import prices
from game.store.database import Database
from game.ui.app import App
from game.ui.destinations import ToLeaks, ToLesson, ToTable, ToWorkshop
from game.ui.launch import make_app
from game.ui.options import Options
from game.ui.platform.window import Input

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SIZE = (1280, 720)
QUALITY = 82
LEAKY_GAMES, LEAKY_HANDS = ("cincinnati-liz", "church", "texas-holdem"), 20


def plan_for(game: str, players: int, seed: int) -> TablePlan:
    return TablePlan(games=(SavedRules.of(load(game)),), players=players, seed=seed)


def call_down(evening: Evening, until: Callable[[], bool]) -> None:
    """Deals a hand in which the person only checks and calls."""
    evening.next_hand()
    while evening.dealer and not (evening.between_hands or until()):
        thought = evening.thought()
        evening.act(thought() if thought else evening.dealer.legal.choices[-1])


def keep_leaky_hands(database: Database) -> None:
    for game in LEAKY_GAMES:
        with closing(SavedTable.start(database, plan_for(game, 4, 1))) as table:
            for _ in range(LEAKY_HANDS):
                call_down(table.evening, lambda: False)
                table.save()
    while hand := prices.next_unpriced(database):
        database.write(prices.storing(hand, pricer.price(pricer.Job.of(database, hand))))


def to_last_call(evening: Evening) -> bool:
    """Plays on, and says whether the person came to face a bet on the last card, with three players in or more."""

    def there() -> bool:
        dealer = evening.dealer
        assert dealer is not None
        last = dealer.state.step == len(dealer.rules.steps) - 1
        return last and dealer.actor == evening.seat and dealer.legal.call > 0 and len(dealer.state.live) >= 3

    call_down(evening, there)
    return not evening.between_hands


def stud_table(database: Database) -> SavedTable:
    plans = (plan_for("follow-the-queen", 6, seed) for seed in count())
    table = SavedTable.start(database, next(plan for plan in plans if to_last_call(Evening.begin(plan))))
    to_last_call(table.evening)
    return table


def press(app: App, *keys: str) -> None:
    """Before and after each key, the workers finish and all that moves comes to rest."""
    for key in (None, *keys):
        if key:
            app.handle(Input("key", key))
        for _ in range(30):
            while app.workers.pending:
                app.workers.finished.wait(1)
                app.tick(0)
            app.tick(0.2)


def lesson(app: App) -> None:
    app.go(ToLesson(load("elevator")))
    press(app, *["space"] * 4)


def workshop(app: App) -> None:
    app.go(ToWorkshop(load("death-wheel")))
    press(app, "escape", "3")


def leaks(app: App) -> None:
    keep_leaky_hands(app.database)
    app.go(ToLeaks())
    press(app)


def stud(app: App) -> None:
    app.go(ToTable(stud_table(app.database)))
    press(app, "o")


PICTURES: dict[str, Callable[[App], None]] = {
    "lobby": press,
    "stud": stud,
    "circuit": lambda app: press(app, "n"),
    "lesson": lesson,
    "leaks": leaks,
    "workshop": workshop,
}


def take(name: str) -> None:
    target = FOLDER / f"{name}.webp"
    with closing(make_app(options=Options(SIZE), unattended=True)) as app:
        PICTURES[name](app)
        app.draw()
        Image.frombytes("RGB", SIZE, pygame.image.tobytes(app.window.surface, "RGB")).save(target, quality=QUALITY)
    print(f"{target.name}: {target.stat().st_size // 1024} KiB")


if __name__ == "__main__":
    for picture in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(WIDOW_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
            take(picture)
