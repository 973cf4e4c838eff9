"""Worked showdowns and hands, whose answers come from the rulebook and an independent evaluator."""

import json
import tomllib
from itertools import groupby
from pathlib import Path

import pytest

from game import Hand, Stakes, load, showdown

CASES = Path(__file__).parents[1] / "cases"
ROWS = sorted(map(json.loads, (CASES / "showdowns.jsonl").read_text().splitlines()), key=lambda row: row["game"])
SHOWDOWNS = {game: list(rows) for game, rows in groupby(ROWS, key=lambda row: row["game"])}
HANDS = tomllib.loads((CASES / "betting.toml").read_text())["case"]


@pytest.mark.parametrize("game", SHOWDOWNS)
def test_showdowns(game):
    rules = load(game)
    for row in SHOWDOWNS[game]:
        result = showdown(rules, table=row["table"], hands=row["hands"], picks=row.get("picks"))
        assert [f"{hand.category} {hand.ranks}" for hand in result.high] == row["high"], row
        assert result.high_winners == row["high_winners"], row
        assert [hand and hand.ranks for hand in result.low] == row.get("low", [None] * len(row["hands"])), row
        assert result.low_winners == row.get("low_winners", []), row


@pytest.mark.parametrize("case", HANDS, ids=lambda case: case["why"])
def test_worked_hands(case):
    cards = {key: case[key] for key in ("hands", "table", "stub") if key in case}
    hand = Hand(load(case["game"]), stacks=case["stacks"], stakes=Stakes(**case["stakes"]), seed=1, **cards)
    for action in case["actions"]:
        if action != "check down":
            hand.act(action)
        while action == "check down" and "check" in hand.legal.verbs:
            hand.act("check")
    found = {
        "actor": hand.actor,
        "call": hand.legal.call,
        "raise": list(hand.legal.raise_to or ()),
        "pot": hand.pot,
        "final": hand.stacks if hand.actor is None else "the hand is not over",
    }
    assert {key: found[key] for key in case["expect"]} == case["expect"]
