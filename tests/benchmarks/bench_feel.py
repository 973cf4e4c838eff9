"""How the window feels: the cost of a frame, the launch, the wait for the player, and memory over a long evening.

xvfb-run -s "-screen 0 1920x1080x24" \\
    uv run --group bench --group media python -m tests.benchmarks.bench_feel MEASURE...

`launch` needs Debian's pokerth. It times this environment's `widow`, and any given with --also.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

FULLEST = ["cincinnati-liz", "lame-brain-pete", "tic-tac-toe", "elevator+center-wild+high-low", "wild-kingdom", "z"]
WIDOW = str(Path(sys.executable).with_name("widow"))


def table(games, size, speed, **plan):
    from game import load
    from game.evening.state import SavedRules, TablePlan
    from game.ui.launch import make_app
    from game.ui.options import Options
    from game.ui.scenes.play import PlayScene
    from game.ui.table.opening import take_table

    plan = TablePlan(games=tuple(SavedRules.of(load(game)) for game in games), seed=1, **plan)
    return make_app(lambda app: PlayScene(app, take_table(app, plan)), Options(size, speed), unattended=True)


def play_on(app):
    """The person calls everything, makes the first choice offered, and goes on to the next hand."""
    from game.ui.platform.window import Input
    from tests.support.sitting import keys_for

    scene = app.scenes[-1]
    decision = getattr(scene, "decision", None)
    if decision:
        keys = ["p"] if decision.legal.decision == "buy" else keys_for(decision.legal)
    else:
        keys = (
            ["space"] if not hasattr(scene, "session") or scene.session.finished or scene.session.between_deals else []
        )
    for key in keys if getattr(scene, "armed", True) else ():
        app.handle(Input("key", key))


def frames(args):
    """The drawing thread's CPU for each turn of the loop that showed a frame: updating, saving, drawing, showing."""
    from game import load

    print("frames at 1920x1080, experts and the coach thinking (ms of CPU)")
    everything, waits = [], []
    for game in FULLEST:
        app = table([game], (1920, 1080), 1, players=load(game).seats, level="expert")
        app.change(coach=True)
        costs, shown, show = [], [], app.window.show
        app.window.show = lambda shown=shown, show=show: (shown.append(1), show())
        for _ in range(args.seconds * 60):
            shown.clear()
            started, cpu = time.monotonic(), time.thread_time()
            list(app.window.inputs())
            play_on(app)
            app.tick(1 / 60)
            costs += [1000 * (time.thread_time() - cpu)] * len(shown)
            waits += [1000 * (time.monotonic() - started)] * len(shown)
            time.sleep(max(0, started + 1 / 60 - time.monotonic()))
        app.close()
        everything += costs
        _report(game, costs)
    _report("all", everything)
    _report("all, by the clock", waits)


def _report(name, costs):
    median, worst = statistics.median(costs), statistics.quantiles(costs, n=100)[98]
    print(f"  {name:32} {len(costs):6,} frames  median {median:4.1f}  99th {worst:4.1f}  most {max(costs):5.1f}")


def _drawn(command, name):
    """Seconds from starting a program until its window is up and no longer one colour."""
    from PIL import ImageGrab

    def blank():
        return len(ImageGrab.grab((600, 400, 1000, 700)).getcolors(1 << 20)) < 20

    while not blank():
        time.sleep(0.05)
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while blank():
            if process.poll() is not None or time.perf_counter() - started > 30:
                raise SystemExit(f"{name} drew nothing")
            time.sleep(0.015)
        return time.perf_counter() - started
    finally:
        process.terminate()
        process.wait()


def launch(args):
    programs = {"pokerth": [shutil.which("pokerth") or "/usr/games/pokerth"], "widow": [WIDOW]}
    programs |= {path: [path] for path in args.also}
    times = {name: [] for name in programs}
    for _ in range(args.launches + 1):
        for name, command in programs.items():
            times[name].append(_drawn(command, name))
    print(f"launch to a drawn window, median of {args.launches} in turn, after one to warm the caches")
    for name, taken in times.items():
        median = statistics.median(taken[1:])
        print(f"  {name:32} {median:.2f} s  {median / statistics.median(times['pokerth'][1:]):.2f}x")


def idle(_):
    command = [WIDOW, "play", "lame-brain-pete", "--players", "15", "--size", "1920x1080", "--seed", "1"]
    process = psutil.Popen(command)
    time.sleep(15)
    before = sum(process.cpu_times()[:2])
    time.sleep(30)
    print(f"waiting for the player: {(sum(process.cpu_times()[:2]) - before) / 30:.1%} of a core")
    process.terminate()


def memory(args):
    from game import games

    app = table(games(), (1280, 720), 0, players=8, level="novice", dealers_choice=True)
    app.change(coach=False)
    state, held = app.scenes[0].session.evening.state, []
    print("resident MiB at 1280x720, dealer's choice, eight players, novices, read after every hand")
    while len(held) < args.hands:
        if any(event.kind == "quit" for event in app.window.inputs()):
            break
        play_on(app)
        if app.workers.pending:
            app.workers.finished.wait()
        app.tick(0.1)
        if state.hands > len(held) + 1:
            held.append(psutil.Process().memory_info().rss / 2**20)
            if len(held) % 100 == 0:
                last = held[-100:]
                spread = f"from {min(last):.1f} to {max(last):.1f}, mean {statistics.mean(last):.1f}"
                print(f"  hand {len(held):5,}: {held[-1]:.1f}; the last hundred {spread}", flush=True)
    app.close()


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (frames, launch, idle, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--seconds", type=int, default=40, help="of play in each game, for frames")
    parser.add_argument("--launches", type=int, default=9)
    parser.add_argument("--hands", type=int, default=2_000, help="for memory")
    parser.add_argument("--also", action="append", default=[], metavar="PROGRAM")
    args = parser.parse_args()
    for name in args.measures:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(WIDOW_HOME=home, HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
            measures[name](args)
