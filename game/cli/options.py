"""The flags that the commands with a window share."""

import argparse
import math
import re
from pathlib import Path

from game.errors import WidowError, quoted
from game.ui.options import MAX_SIZE, MIN_SIZE, Options

_MAX_SPEED = 100


def add_size_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="WxH", help="the window's size, such as 1280x720")


def window_size(args: argparse.Namespace) -> tuple[int, int] | None:
    return None if args.size is None else _size(args.size)


def add_window_flags(parser: argparse.ArgumentParser, *, watch: bool = True) -> None:
    add_size_flag(parser)
    parser.add_argument("--speed", metavar="X", type=float, help="1 is normal, 2 twice as fast and 0 instant")
    if watch:
        parser.add_argument("--watch", action="store_true", help="let the computer play, with its cards open")
    parser.add_argument("--screenshot", metavar="FILE", type=Path, help="draw the last frame to this PNG file")


def window_options(args: argparse.Namespace) -> Options:
    if args.speed is not None and not (math.isfinite(args.speed) and 0 <= args.speed <= _MAX_SPEED):
        raise WidowError(f"The speed is from 0 (instant) to {_MAX_SPEED}, not {args.speed:g}.")
    shot: Path | None = args.screenshot
    if shot and (trouble := _unwritable(shot)):
        raise WidowError(f"The screenshot can't be written to {shot}: {trouble}.")
    return Options(window_size(args), args.speed, shot)


def _unwritable(path: Path) -> str:
    try:
        return (
            "it is a folder" if path.is_dir() else "" if path.parent.is_dir() else f"there is no folder {path.parent}"
        )
    except OSError as error:
        return str(error.strerror).lower()


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6}) ?[x×] ?([0-9]{1,6})", text.strip().lower())
    if not found:
        raise WidowError(f"A size is a width and a height, such as 1280x720, not {quoted(text)}.")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(MIN_SIZE, size, MAX_SIZE, strict=True)):
        raise WidowError(f"The window is from {MIN_SIZE[0]}x{MIN_SIZE[1]} to {MAX_SIZE[0]}x{MAX_SIZE[1]}, not {text}.")
    return size
