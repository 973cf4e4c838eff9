"""Uses a built or installed Widow as a player would, far from the checkout."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pygame

from game.cli import COMMANDS
from game.evening.saving import SavedTable
from game.store.database import FILE_NAME, Database
from game.version import __version__

from . import ROOT, BuildError, say

_GAME = "cincinnati-liz"
_PATIENCE = 180  # seconds for any one step
_FEWEST_COLOURS = 500


class Runner:
    """How programs are started and ended on this system."""

    def start(self, words: list[str], folder: Path, env: dict[str, str]) -> "subprocess.Popen[bytes]":
        if sys.platform == "linux":  # where a build machine seldom has a screen
            env = env | {"SDL_VIDEODRIVER": "dummy"}
        pipe = subprocess.PIPE
        return subprocess.Popen(words, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe)

    def end(self, process: "subprocess.Popen[bytes]") -> None:
        if os.name == "nt":  # the game is a child of the program that unpacked it
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
        else:
            process.terminate()


def is_blank(screenshot: Path) -> bool:
    """Smoothed text and cards have thousands of colours, and a window that failed to draw has a few."""
    pixels = pygame.image.tobytes(pygame.image.load(screenshot), "RGBX")
    return len(set(memoryview(pixels).cast("I"))) < _FEWEST_COLOURS


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise BuildError(f"The check failed: {otherwise}")


class _Trial:
    def __init__(self, program: Path, folder: Path, runner: Runner) -> None:
        self._program, self._folder, self._runner = program, folder, runner
        self.home = folder / "home"
        (scratch := folder / "temp").mkdir()
        self._env = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "PYGAME", "SDL"))}
        self._env |= {"WIDOW_HOME": "home", "SDL_AUDIODRIVER": "dummy", "TMPDIR": str(scratch), "TMP": str(scratch)}

    @contextmanager
    def _started(self, command: str) -> Iterator["subprocess.Popen[bytes]"]:
        say(f"  widow {command}")
        with self._runner.start([str(self._program), *command.split()], self._folder, self._env) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    self._runner.end(process)
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(_PATIENCE)
                    process.kill()

    def run(self, command: str, status: int = 0) -> str:
        """What it prints: its output, or after a failure that was asked for, its errors."""
        with self._started(command) as process:
            try:
                output, errors = (text.decode(errors="replace") for text in process.communicate(timeout=_PATIENCE))
            except subprocess.TimeoutExpired:
                raise BuildError(f"The check failed: it did not end in {_PATIENCE} seconds.") from None
        _expect(process.returncode == status, f"it ended with status {process.returncode}.\n{output}{errors}")
        return errors if status else output

    def draw(self, command: str, keep: Path) -> None:
        self.run(f"{command} --watch --speed 0 --size 1280x720 --screenshot shot.png")
        _expect((self._folder / "shot.png").is_file(), "it drew no screenshot.")
        shutil.move(self._folder / "shot.png", keep)
        _expect(not is_blank(keep), f"{keep} is blank.")

    def play_until_saved(self, table: str) -> None:
        """Sits down, and leaves once the database has a row in this table."""
        with self._started(f"play {_GAME} --players 3 --speed 0") as process:
            deadline = time.monotonic() + _PATIENCE
            while not self._has_row(table):
                if process.poll() is not None:
                    raise BuildError(f"The check failed: it ended early.\n{process.communicate()[1].decode('latin-1')}")
                _expect(time.monotonic() < deadline, f"nothing reached the database's {table}.")
                time.sleep(0.2)

    def _has_row(self, table: str) -> bool:
        """Reads a copy, since a game under Wine does not share its locks with us."""
        with tempfile.TemporaryDirectory() as copy, suppress(OSError, sqlite3.Error):
            for name in (FILE_NAME, f"{FILE_NAME}-wal"):
                shutil.copyfile(self.home / name, Path(copy, name))
            with closing(sqlite3.connect(Path(copy, FILE_NAME))) as database:
                return database.execute(f"SELECT 1 FROM {table}").fetchone() is not None
        return False


def _use(trial: _Trial, shots: Path, *, brief: bool) -> None:
    _expect(trial.run("--version").strip() == f"widow {__version__}", "it has another version.")
    if not brief:
        games = list(ROOT.glob("assets/games/*/*.toml"))
        _expect(len(trial.run("games").splitlines()) == len(games), "games are missing.")
        _expect("no-such-game" in trial.run("play no-such-game", status=2), "bad input got no message.")
        for command in COMMANDS.keys() - {"arena", "games", "history", "learn", "play"}:
            trial.run(f"{command} --help")
        trial.draw(f"play {_GAME} --players 8 --hands 3", shots / "table.png")
        trial.draw(f"learn {_GAME}", shots / "lesson.png")
    arena = json.loads(trial.run(f"arena {_GAME} --bots caller,random --deals 200 --json"))
    _expect(arena["deals"] == 200, "the arena lost deals.")
    trial.play_until_saved("tables")
    with closing(Database(trial.home / FILE_NAME)) as database:  # nobody is there to play the hand out
        SavedTable.end(database, SavedTable.summaries(database)[0].token)
    hands = json.loads(trial.run("history --json"))
    _expect(hands and hands[0]["game"] == _GAME, "the saved hand is not in the history.")
    if (log := trial.home / "errors.log").exists():
        raise BuildError(f"The check failed: it logged an error.\n{log.read_text(encoding='utf-8')}")


def check(program: Path, shots: Path, runner: Runner | None = None, *, brief: bool = False) -> None:
    """Runs a copy of a file, a folder or an app bundle. Unless it is `brief`, it keeps screenshots in `shots`."""
    shots.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="widow [check] ", ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch, program.name)
        if program.is_dir():
            shutil.copytree(program, copy, symlinks=True)
            (copy,) = filter(Path.is_file, (copy / name for name in ("widow", "widow.exe", "Contents/MacOS/widow")))
        else:
            shutil.copy(program, copy)
        _use(_Trial(copy, Path(scratch), runner or Runner()), shots, brief=brief)
    say("It plays and saves." if brief else f"It plays, teaches and saves. Its screenshots are in {shots}")


if __name__ == "__main__":
    check(Path(sys.argv[1]), Path(sys.argv[2]), brief="--brief" in sys.argv[3:])
