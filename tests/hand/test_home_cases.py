import json
from pathlib import Path

import pytest

from game import load, showdown

ROWS = [
    json.loads(line) for line in (Path(__file__).parents[1] / "cases/home-showdowns.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("game", sorted({row["game"] for row in ROWS}))
def test_every_worked_deal_is_shared_as_the_independent_evaluators_say(game):
    rules = load(game)
    for row in (row for row in ROWS if row["game"] == game):
        result = showdown(rules, row["table"], row["hands"], declares=row.get("declares"))
        assert result.shares == pytest.approx(row["shares"], abs=1e-4), row
