"""The time from starting a program until its window is drawn, beside Debian's pokerth. It needs pokerth and Xvfb.

uv run build_scripts/build.py && uv run --group bench python -m tests.benchmarks.bench_launch

It times this environment's `widow`, a bare pygame window, the downloads that are in dist/, and any given with --also.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil

ROOT = Path(__file__).parents[2]
WIDTH, HEIGHT = 1920, 1080
# With no window manager, pokerth's menu opens in the corner. Its splash picture, like every other window, is centred.
MIDDLE, CORNER = np.s_[400:700:4, 600:1000:4], np.s_[40:300:4, 40:400:4]
SPLASH, MENU = "pokerth, to its splash picture", "pokerth, to its menu"
BARE = """
import sys, time, pygame
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface().blit(pygame.image.load(sys.argv[1]))
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    window.flip()
    time.sleep(0.016)
"""
PICTURE = "from game.ui.launch import make_app; import pathlib, sys; make_app().screenshot(pathlib.Path(sys.argv[1]))"


@contextmanager
def own_screen(folder):
    """An Xvfb whose pixels are in a file, so that watching them takes almost nothing from the program being timed."""
    flags = ["-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(["Xvfb", *flags], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            file = folder / "Xvfb_screen0"
            yield np.memmap(file, np.uint32, "r", file.stat().st_size - 4 * WIDTH * HEIGHT, (HEIGHT, WIDTH))
        finally:
            server.terminate()


def blank(pixels):
    return len(np.unique(pixels)) < 20


def launch(command, screen, part, stay=0.0):
    """Seconds until the window is drawn, the CPU used by then, and the share of the screen that changes in `stay`."""
    while not (blank(screen[MIDDLE]) and blank(screen[CORNER])):
        time.sleep(0.02)
    started = time.perf_counter()
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while blank(screen[part]):
                if process.poll() is not None or time.perf_counter() - started > 30:
                    raise SystemExit(f"{command[0]} drew nothing")
                time.sleep(0.002)
            seconds, cpu = time.perf_counter() - started, 0
            for member in (process, *process.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    cpu += sum(member.cpu_times()[:4])
            time.sleep(0.01)  # the X server may be halfway through its copy
            first = screen.copy()
            time.sleep(stay)
            return seconds, cpu, float((first != screen).mean())
        finally:
            process.terminate()


def programs(folder, also):
    picture = folder / "lobby.png"
    subprocess.run([sys.executable, "-c", PICTURE, picture], check=True)
    found = {
        **dict.fromkeys((SPLASH, MENU), (shutil.which("pokerth") or "/usr/games/pokerth",)),
        "a bare pygame window": ["env", "SDL_FRAMEBUFFER_ACCELERATION=0", sys.executable, "-c", BARE, picture],
        "installed": [Path(sys.executable).with_name("widow")],
    }
    downloads = {"the folder": ROOT / "dist/widow-folder-linux/widow", "the single file": ROOT / "dist/widow"}
    return found | {name: [path] for name, path in downloads.items() if path.exists()} | {path: [path] for path in also}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--launches", type=int, default=15)
    parser.add_argument("--also", action="append", default=[], metavar="PROGRAM")
    args = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as home, own_screen(Path(home)) as screen:
        os.environ.update(HOME=home, WIDOW_HOME=f"{home}/widow", PYGAME_HIDE_SUPPORT_PROMPT="1")
        commands = programs(Path(home), args.also)
        first, runs = {}, {name: [] for name in commands}
        for turn in range(args.launches + 1):
            for number, (name, command) in enumerate(commands.items()):
                os.environ["WIDOW_HOME"] = f"{home}/{number}"
                part = CORNER if name == MENU else MIDDLE
                if turn:
                    runs[name].append(launch(command, screen, part))
                else:
                    first[name] = launch(command, screen, part, stay=2)
    print(f"launch to a drawn window: the median of {args.launches} in turn, after a first with nothing stored")
    print(f"  {'':32} seconds  to splash  to menu  CPU s  the first  screen drawn later")
    medians = {name: list(map(statistics.median, zip(*rows, strict=True))) for name, rows in runs.items()}
    for name, (seconds, cpu, _) in medians.items():
        ratios = f"{seconds / medians[SPLASH][0]:9.2f}x {seconds / medians[MENU][0]:7.2f}x"
        print(f"  {name:32} {seconds:7.3f} {ratios} {cpu:6.2f} {first[name][0]:10.3f} {first[name][2]:19.1%}")


if __name__ == "__main__":
    main()
