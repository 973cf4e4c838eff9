"""Hands recorded by the first release, replayed by this code: every seat must see the same events.

    uv run python tests/benchmarks/replay_release.py RELEASE_PYTHON [HANDS_OF_EACH_MIX]

RELEASE_PYTHON is the interpreter of an environment with that release. It runs this file too, to record.
"""

import dataclasses
import itertools
import json
import random
import subprocess
import sys
from collections import Counter

import msgspec

import game


def plain(value):
    if isinstance(value, msgspec.Struct):
        return plain(msgspec.structs.asdict(value))
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return sorted(value)
    return [plain(item) for item in value] if isinstance(value, tuple) else value


def seen(dealer, state_of):
    """The events as all cards, and then each seat, show them."""
    seats = [None, *range(len(dealer.setup.stacks))]
    return [[[type(event).__name__, plain(event)] for event in state_of(seat).events] for seat in seats]


ADDED = {"Wagered": ["completes"], "Awarded": ["taken_by"], "Cleared": ["seats"], "Triggered": ["seat"]}


def as_released(events):
    """The release had no step for the deal, gave high and low fields of their own, and had fewer fields."""
    for kind, fields in events:
        for name in ADDED.get(kind, ()):
            del fields[name]
        if kind == "StepBegan":
            fields["step"] -= 1
        elif kind == "Shown":
            for hand in fields["hands"].values():
                hand["is_low"] = hand.pop("ranking")["id"] != "high"
                del hand["qualifies"]
            fields |= {"low": None} | fields.pop("hands")
        elif kind == "Awarded":
            fields["half"] = fields.pop("part") or "whole"
        elif kind == "Triggered":
            trigger = fields["trigger"]
            position = next(iter(trigger["positions"]), None)
            fields["trigger"] = {name: trigger[name] for name in ("effect", "ranks", "say")} | {"position": position}
    return [event for event in events if event != ["StepBegan", {"step": -1}]]


def record(hands):
    from game.play.dealer import Dealer
    from game.play.setup import standard

    for name in game.games():
        ids = [variation.id for variation in game.load(name).variations]
        for mix in (mix for size in range(len(ids) + 1) for mix in itertools.combinations(ids, size)):
            try:
                rules = game.load("+".join([name, *mix]))
            except game.WidowError:
                continue  # the release refuses this mix
            for number in range(hands):
                rng = random.Random(key := f"{rules.id} {number}")
                count = rng.choice([2, 3, rng.randint(2, rules.seats), rules.seats])
                stacks = [rng.choice([rng.randint(1, 150), 2000]) for _ in range(count)]
                limit, blinds = rng.choice(["fixed", "fixed", "pot-limit", "no-limit"]), rng.choice([None, (5, 10)])
                dealer = Dealer(rules, standard(stacks, game.Stakes(limit, 10, rng.choice([0, 5]), blinds), key))
                folds, offered = rng.choice([0, 0.1, 0.3]), []
                while dealer.actor is not None:
                    offered.append(offer(dealer))
                    dealer.act(any_action(dealer.legal, rng, folds))
                setup = msgspec.to_builtins(dealer.setup)
                print(json.dumps([rules.id, rules.source, setup, dealer.actions, offered, seen(dealer, dealer.sight)]))


def offer(dealer):
    return plain((dealer.actor, dealer.legal.call, dealer.legal.raise_to, dealer.legal.choices))


def any_action(legal, rng, folds):
    if legal.raise_to and rng.random() < 0.25:
        least, most = legal.raise_to
        return f"raise {rng.choice([least, least, rng.randint(least, min(most, 3 * least))])}"
    if legal.decision == "bet":
        return "fold" if legal.call and rng.random() < folds else legal.choices[-1]
    return rng.choice(legal.choices)


def replay(python, hands):
    from game.hand.dealer import Dealer
    from game.hand.setup import Setup
    from game.rules.format.loader import restore

    mixes, kinds, differ = Counter(), Counter(), 0
    with subprocess.Popen([python, "-I", __file__, "--record", hands], stdout=subprocess.PIPE) as release:
        for name, source, setup, actions, offered, events in map(json.loads, release.stdout):
            dealer, offers = Dealer(restore(name, source), msgspec.convert(setup, Setup)), []
            for action in actions:
                offers.append(offer(dealer))
                dealer.act(action)
            if (offers, list(map(as_released, seen(dealer, dealer.seen_by)))) != (offered, events):
                differ += 1
                print("Differs:", setup["key"])
            mixes[name] += 1
            kinds.update(kind for kind, _ in events[0])
    print(f"{mixes.total():,} hands of {len(mixes)} games and mixes; {differ} differ. Events: {dict(kinds)}")
    return bool(differ or release.returncode)


if __name__ == "__main__":
    count = sys.argv[2] if len(sys.argv) > 2 else "50"
    sys.exit(record(int(count)) if sys.argv[1] == "--record" else replay(sys.argv[1], count))
