"""How the window feels: the cost of a frame, the wait for the player, and memory over a long evening.

xvfb-run -s "-screen 0 1920x1080x24" \\
    uv run --group bench python -m tests.benchmarks.bench_feel MEASURE...
"""

import argparse
import os
import statistics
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
    measures = {measure.__name__: measure for measure in (frames, idle, memory)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--seconds", type=int, default=40, help="of play in each game, for frames")
    parser.add_argument("--hands", type=int, default=2_000, help="for memory")
    args = parser.parse_args()
    for name in args.measures:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(WIDOW_HOME=home, HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
            measures[name](args)
