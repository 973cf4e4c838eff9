"""`widow replay`: PHH hands shown at our table, or checked against our dealer."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import Literal

from game.errors import Fault
from game.store.phh.collection import Collection
from game.store.phh.imported import Imported
from game.text.figures import tallied

_Finding = Literal["ok", "raked", "uncompared", "differs", "refused"]
_STATUS: dict[_Finding, int] = {"differs": 1, "refused": 2}
_COUNTED: dict[_Finding, str] = {
    "ok": "ok",
    "raked": "ok after rake",
    "uncompared": "with no finishing_stacks to compare",
    "differs": "with a result that differs",
    "refused": "that can't be played",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a hand in PHH, or a .phhs collection")
    parser.add_argument(
        "--check", action="store_true", help="open no window: compare with finishing_stacks, and exit 1 if any differs"
    )


def run(args: argparse.Namespace) -> int:
    if args.check:
        return max(_STATUS.get(finding, 0) for path in args.files for finding in _check(path))
    found = [Collection(path) for path in args.files]
    records = [each.hand(0).record for each in found if each.single]
    from game.ui import launch
    from game.ui.scenes.replay import CollectionScene, ReplayScene

    if len(records) == len(found):
        return launch.run(lambda app: ReplayScene(app, records))
    return launch.run(lambda app: CollectionScene(app, found))


def _check(path: Path) -> list[_Finding]:
    """Every file gets its line, whatever is wrong with those before it."""
    try:
        hands = Collection(path)
        if not hands.single:
            return _check_collection(hands)
        finding, sentence = _judge(hands.hand(0))
    except Fault as error:
        print(f"widow: {error}", file=sys.stderr)
        return ["refused"]
    print(f"{path}: {sentence}")
    return [finding]


def _check_collection(hands: Collection) -> list[_Finding]:
    """A line for each hand that fails, and one for them all."""
    from tqdm import tqdm

    counts: Counter[_Finding] = Counter()
    with tqdm(range(len(hands)), unit="hand", delay=1, leave=False) as bar:
        for index in bar:
            try:
                finding, sentence = _judge(hands.hand(index))
                line, stream = f"{hands.path}: hand {hands.name(index)}: {sentence}", sys.stdout
            except Fault as error:
                finding, line, stream = "refused", f"widow: {error}", sys.stderr
            counts[finding] += 1
            if finding in _STATUS:
                if bar.format_dict["elapsed"] >= 1:
                    bar.clear()
                print(line, file=stream)
    parts = ", ".join(f"{counts[finding]:,} {words}" for finding, words in _COUNTED.items() if counts[finding])
    print(f"{hands.path}: {tallied(len(hands), 'hand', 'hands')}: {parts}")
    return list(counts)


def _judge(hand: Imported) -> tuple[_Finding, str]:
    early = "" if hand.state.over else " The file ends before the hand is decided."
    if differences := hand.differences():
        return "differs", f"differs. {' '.join(differences)}{early}"
    if hand.rake:
        return "raked", f"ok. The winners got {hand.units(sum(hand.rake))} less than the pot, which is taken as rake."
    if hand.expected:
        return "ok", f"ok.{early}" if early else "ok"
    if early:
        return "uncompared", "plays until it stops early, and has no finishing_stacks to compare"
    return "uncompared", "plays to its end, and has no finishing_stacks to compare"
