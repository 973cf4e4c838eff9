"""How the window feels: its frames, the wait for the player, memory over a long evening, and the pace of a hand.

xvfb-run -s "-screen 0 1920x1080x24" \\
    uv run --group bench python -m tests.benchmarks.bench_feel [MEASURE...] [--release PYTHON]

With no measure named it takes them all: `frames` alone, and then the rest together, since they count no wall time.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import chain
from pathlib import Path

import psutil

FIRST_SIX = ["cincinnati-liz", "lame-brain-pete", "tic-tac-toe", "elevator+center-wild+high-low", "wild-kingdom", "z"]
FULLEST = [*FIRST_SIX, "seven-card-stud", "badugi", "monte-carlo", "anaconda+declare"]
WIDOW = str(Path(sys.executable).with_name("widow"))
MIB = 2**20


def table(games, size, speed, **plan):
    from game import load
    from game.evening.state import SavedRules, TablePlan
    from game.ui.launch import make_app
    from game.ui.options import Options
    from game.ui.scenes.play import PlayScene
    from game.ui.table.opening import take_table

    plan = TablePlan(games=tuple(SavedRules.of(load(game)) for game in games), seed=1, **plan)
    return make_app(lambda app: PlayScene(app, take_table(app, plan)), Options(size, speed), unattended=True)


def presses(app):
    """A key or none for each turn of the loop. The person calls, makes the first choice offered, and goes on."""
    from game.ui.platform.window import Input
    from tests.support.sitting import keys_for

    def next_keys():
        scene, keys = app.scenes[-1], []
        if decision := getattr(scene, "decision", None):
            keys = ["p"] if decision.legal.decision == "buy" else keys_for(decision.legal)
        elif not hasattr(scene, "session") or scene.session.finished or scene.session.between_deals:
            keys = ["space"]
        return [[Input("key", key)] for key in keys] or [[]]

    return chain.from_iterable(iter(next_keys, None))


def _play(game, seconds):
    """Gives the drawing thread's CPU for each turn that showed a frame, and the gap after each frame in motion."""
    from game import load

    app = table([game], (1920, 1080), 1, players=load(game).seats, level="expert")
    app.change(coach=True)
    session, person = app.scenes[0].session, presses(app)
    costs, gaps, shown, moving_at, show = [], [], [], None, app.window.show
    app.window.show = lambda: (shown.append(1), show())
    for _ in range(seconds * 60):
        shown.clear()
        started, cpu = time.monotonic(), time.thread_time()
        list(app.window.inputs())
        for event in next(person):
            app.handle(event)
        app.tick(1 / 60)
        cpu, now = time.thread_time() - cpu, time.monotonic()
        if shown:
            costs.append(1000 * cpu)
            gaps += [1000 * (now - moving_at)] if moving_at else []
            moving_at = now if session.stage._animating() else None
        time.sleep(max(0, started + 1 / 60 - time.monotonic()))
    app.close()
    return costs, gaps


def frames(args):
    print("frames at 1920x1080, experts and the coach thinking, in ms: median, 99th percentile, most")
    print(f"  {'':32}{'frames':>7}{'CPU':>21}{'gaps in motion':>21}")
    costs, gaps = [], []
    for game in args.games:
        its_costs, its_gaps = _play(game, args.seconds)
        costs, gaps = costs + its_costs, gaps + its_gaps
        print(f"  {game:32}{len(its_costs):7,}{_spread(its_costs)}{_spread(its_gaps)}", flush=True)
    print(f"  {'all':32}{len(costs):7,}{_spread(costs)}{_spread(gaps)}")


def _spread(values):
    return f"{statistics.median(values):7.1f}{statistics.quantiles(values, n=100)[98]:7.1f}{max(values):7.1f}"


def idle(_):
    command = [WIDOW, "play", "lame-brain-pete", "--players", "15", "--size", "1920x1080", "--seed", "1"]
    process = psutil.Popen(command)
    time.sleep(60)
    before = sum(process.cpu_times()[:2])
    time.sleep(60)
    print(f"waiting for the player: {(sum(process.cpu_times()[:2]) - before) / 60:.2%} of a core")
    process.terminate()


def _evening(title, args, *, players, level, coach):
    from game import games, load

    seated = [game for game in games() if load(game).seats >= players]
    app = table(seated, (1280, 720), 0, players=players, level=level, dealers_choice=True)
    app.change(coach=coach)
    state, person, window = app.scenes[0].session.evening.state, presses(app), psutil.Process()
    held, children, until, next_look = [], {}, time.monotonic() + 60 * args.minutes, 0
    while (now := time.monotonic()) < until:
        for event in [*app.window.inputs(), *next(person)]:
            app.handle(event)
        if app.scenes[0].session._job:
            app.workers.finished.wait(1)
        app.tick(0.1)
        if state.hands > len(held) + 1:
            held.append(window.memory_info().rss / MIB)
        if now >= next_look:
            next_look = now + 0.5
            _note_children(window, children)
    last = time.monotonic() + 10  # the pricer waits for the solver, which so quick an evening keeps busy
    app.solving.expect([])
    while time.monotonic() < last:
        app.pricing.update(app.database, time.monotonic())
        _note_children(window, children)
        time.sleep(0.2)
    app.close()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    fifths = [held[len(held) * i // 5 : len(held) * (i + 1) // 5] for i in range(5)]
    print(
        f"resident MiB at 1280x720 after each of {len(held):,} hands of {len(seated)} games, {title}\n"
        f"  the mean of each fifth: {', '.join(f'{statistics.mean(each):.0f}' for each in fifths if each)};"
        f" at most {max(held, default=0):.0f}; the peak at any moment {peak:.0f}\n"
        f"  other processes, at most: {', '.join(f'{name} {most:.0f}' for name, most in sorted(children.items()))}"
    )


def _note_children(window, most):
    """They are told apart by how much nicer than the window they are."""
    for child in window.children():
        with suppress(psutil.Error):
            name = {5: "solver", 15: "pricer"}.get(child.nice() - window.nice())
            if name := name or ("resource_tracker" in " ".join(child.cmdline()) and "Python's tracker"):
                most[name] = max(most.get(name, 0), child.memory_info().rss / MIB)


def memory(args):
    _evening("seven novices", args, players=8, level="novice", coach=False)


def memory_with_experts(args):
    _evening("five experts and the coach", args, players=6, level="expert", coach=True)


def pace(args):
    script, lines = Path(__file__).with_name("time_hands.py"), ["seconds a hand at normal speed, and of them held up"]
    for name, python in {"now": sys.executable, "release": args.release}.items():
        if python:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:  # the solver may still be writing
                os.environ.update(WIDOW_HOME=home, HOME=home)
                timed = subprocess.check_output([python, "-I", script, *FIRST_SIX])
            lines.append(f"  {name:8}{timed.decode().strip()}")
    print("\n".join(lines))


if __name__ == "__main__":
    measures = {each.__name__: each for each in (frames, idle, memory, memory_with_experts, pace)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(measures))
    parser.add_argument("--games", nargs="+", default=FULLEST, help="for frames")
    parser.add_argument("--seconds", type=int, default=40, help="of play in each game, for frames")
    parser.add_argument("--minutes", type=float, default=8, help="of play, for memory")
    parser.add_argument("--release", metavar="PYTHON", help="one that has the first release, for pace")
    args = parser.parse_args()
    for name in args.measures:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:  # the solver may still be writing
            os.environ.update(WIDOW_HOME=home, HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
            measures[name](args)
    for together in () if args.measures else (["frames"], list(measures)[1:]):
        for each in [subprocess.Popen([sys.executable, "-m", __spec__.name, name, *sys.argv[1:]]) for name in together]:
            each.wait()
