"""Plays Widow in a real X window with xdotool: a hand by clicks, then a hand by keys. Give it the program's path.

It leaves the display with a Russian keyboard, so run it under Xvfb.
Nothing is timed. Each press is repeated until the game's database shows that it has worked.
"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from game.store import seal
from game.store.database import FILE_NAME

ENTRY = Path(__file__).parents[1] / "build_scripts/executable/widow.desktop"
CLASS = ENTRY.read_text(encoding="utf-8").partition("StartupWMClass=")[2].split()[0]
BUTTON = 1080, 666  # in the 1280x720 window of a first launch: Play in the lobby, and Check or Call at the table
C, CTRL_Q = "54", "37+24"  # X11's codes for the keys in those positions
PATIENCE = 120  # seconds for any one step


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, check=False).stdout.strip()


class Player:
    def __init__(self, game: "subprocess.Popen[bytes]", home: Path) -> None:
        self._game, self._home = game, home
        self.until(f"a window of class {CLASS} opens", self._find)
        if (title := xdotool("getwindowname", self._window)) != "Widow":
            sys.exit(f"The window's title is {title!r}.")

    def _find(self) -> bool:
        self._window = xdotool("search", "--onlyvisible", "--class", f"^{CLASS}$").partition("\n")[0]
        return bool(self._window)

    def until(self, goal: str, reached: Callable[[], object], press: Callable[[], object] = lambda: None) -> None:
        deadline = time.monotonic() + PATIENCE
        while not reached():
            if self._game.poll() is not None and not reached():
                sys.exit(f"Widow ended, with status {self._game.returncode}, before {goal}.")
            if time.monotonic() > deadline:
                sys.exit(f"Waited {PATIENCE} seconds, in vain, until {goal}.")
            press()
            time.sleep(0.15)
        print(f"ok: {goal}", flush=True)

    def click(self, point: tuple[int, int]) -> None:
        xdotool("mousemove", "--window", self._window, *point, "click", 1)

    def key(self, name: str) -> None:
        xdotool("windowfocus", self._window, "key", name)

    def _ask(self, query: str) -> bytes | int | None:
        uri = f"{(self._home / FILE_NAME).as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as database:
            answer: bytes | int | None = database.execute(query).fetchone()[0]
            return answer
        return None

    def dealt(self) -> int:
        state = self._ask("SELECT max(state) FROM tables")
        return int(seal.decode(state, dict).get("hands", 0)) if isinstance(state, bytes) else 0

    def finished(self) -> int:
        return int(self._ask("SELECT count(*) FROM hands") or 0)

    def priced(self) -> int:
        return int(self._ask("SELECT count(*) FROM priced") or 0)


def play(game: "subprocess.Popen[bytes]", home: Path) -> None:
    you = Player(game, home)
    you.until("a click on Play deals a hand", you.dealt, lambda: you.click(BUTTON))
    you.until("clicks on Check or Call reach the result", you.finished, lambda: you.click(BUTTON))
    you.until("Space deals the next hand", lambda: you.dealt() >= 2, lambda: you.key("space"))
    subprocess.run(["setxkbmap", "ru"], check=True)
    you.until("C, on a Russian keyboard, reaches the result", lambda: you.finished() >= 2, lambda: you.key(C))
    you.until("another process prices a hand", you.priced)
    you.until("Ctrl+Q quits", lambda: game.poll() == 0, lambda: you.key(CTRL_Q))


def main(program: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"WIDOW_HOME": home, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        (renamed := Path(home, "poker")).symlink_to(program)  # the window's class must not follow the file's name
        with subprocess.Popen([renamed], cwd=home, env=env) as game:
            try:
                play(game, Path(home))
            finally:
                game.terminate()
        if (log := Path(home, "errors.log")).exists():
            sys.exit(log.read_text(encoding="utf-8"))
        hands = json.loads(subprocess.check_output([program, "history", "--json"], cwd=home, env=env))
    if len(hands) < 2:
        sys.exit(f"The history has {len(hands)} of the two hands.")
    print("ok: the history has both hands")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
