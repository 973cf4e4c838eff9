"""Writes docs/games.md from the built-in game files: python build_scripts/generate/games_page.py"""

from collections.abc import Iterable
from pathlib import Path

from game.learn.rulebook.page import sections, summary
from game.learn.rulebook.printing import diagram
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


def _games(games: Iterable[Rules]) -> str:
    """One heading for each game."""
    blocks = []
    for rules in games:
        names = " or ".join(f"`{name}`" for name in (rules.id, *rules.aliases))
        blocks += [f"## {rules.name}", f"{names}. {summary(rules)}"]
        blocks.append("\n".join(["```", *diagram(rules), "```"]))
        told = ((each.title, (" → " if each.topic == "play" else " ").join(each.lines)) for each in sections(rules))
        blocks.append("\n".join(f"- **{title}.** {text}" for title, text in told))
        if rules.variations:
            rows = [f"| `{each.id}` | {each.about}{_mixing(each.needs, each.excludes)} |" for each in rules.variations]
            blocks.append("\n".join(["| Variation | Effect |", "|---|---|", *rows]))
    return "\n\n".join(blocks)


def _mixing(needs: Iterable[str], excludes: Iterable[str]) -> str:
    return "".join([*(f" Needs `{other}`." for other in needs), *(f" Not with `{other}`." for other in excludes)])


def page() -> str:
    games = catalog().built_in
    return "\n".join([_OPENING, *map(_row, games), "", _games(games), ""])


if __name__ == "__main__":
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
