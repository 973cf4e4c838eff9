"""Writes docs/games.md from the built-in game files: python build_scripts/generate/games_page.py"""

from pathlib import Path

from game.learn.rulebook.printing import as_markdown
from game.rules.format.loader import catalog
from game.rules.model import Rules

PAGE = Path(__file__).parents[2] / "docs" / "games.md"

_OPENING = """\
# The games

<!-- Written by build_scripts/generate/games_page.py from assets/games. Change those, and run it again. -->

`widow rules GAME` prints any of these with your variations applied, as in `widow rules church+center-wild`.
`widow learn GAME` teaches it at the table, and `widow learn poker` teaches poker itself.

Hands rank, best first: five of a kind, straight flush, four of a kind, full house, flush, straight, three of a kind,
two pair, one pair, high card. The figures in the tips come from seeded simulations in which nobody folds:
`python tests/benchmarks/bench_tips.py` runs them again.

| Game | In short | Most seats |
|---|---|---|"""


def _row(rules: Rules) -> str:
    anchor = "".join(char for char in rules.name.lower().replace(" ", "-") if char.isalnum() or char == "-")
    return f"| [{rules.name}](#{anchor}) | {rules.pitch} | {rules.seats} |"


def page() -> str:
    games = catalog().built_in
    return "\n".join([_OPENING, *map(_row, games), "", as_markdown(games), ""])


if __name__ == "__main__":
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
