"""Writes docs/games.md from the built-in game files: python build_scripts/generate/games_page.py"""

from collections.abc import Iterable
from pathlib import Path

from game.cards.ranking import HIGH
from game.learn.rulebook.ladders import ladders
from game.learn.rulebook.page import house_rules_for, sections, summary
from game.learn.rulebook.printing import diagram, rungs
from game.rules.format.house import HOUSE_RULES
from game.rules.format.loader import catalog
from game.rules.model import Rules

PAGE = Path(__file__).parents[2] / "docs" / "games.md"

_OPENING = """\
# The games

<!-- Written by build_scripts/generate/games_page.py from assets/games. Change those, and run it again. -->

`widow rules GAME` prints any of these with your variations applied, as in `widow rules church+center-wild`.
`widow learn GAME` teaches it at the table, and `widow learn poker` teaches poker itself.

Unless a game says otherwise, hands rank, best first: five of a kind, straight flush, four of a kind, full house, flush,
straight, three of a kind, two pair, one pair, high card. The figures in the tips come from seeded simulations in which
nobody folds: `python tests/benchmarks/bench_tips.py` runs them again.

| Game | Family | In short | Most seats |
|---|---|---|---|"""


def _row(rules: Rules) -> str:
    anchor = "".join(char for char in rules.name.lower().replace(" ", "-") if char.isalnum() or char == "-")
    return f"| [{rules.name}](#{anchor}) | {rules.family} | {rules.pitch} | {rules.seats} |"


def _games(games: Iterable[Rules]) -> str:
    """One heading for each game."""
    blocks = []
    for rules in games:
        names = " or ".join(f"`{name}`" for name in (rules.id, *rules.aliases))
        blocks += [f"## {rules.name}", f"{names}. {summary(rules)}"]
        blocks.append("\n".join(["```", *diagram(rules), "```"]))
        told = [(each.title, (" → " if each.topic == "play" else " ").join(each.lines)) for each in sections(rules)]
        told += [(each.title, " ".join(rungs(each))) for each in ladders(rules) if each.ranking != HIGH]
        if house := ", ".join(f"`{each.id}`" for each in house_rules_for(rules)):
            told.append(("House rules", f"{house}."))
        blocks.append("\n".join(f"- **{title}.** {text}" for title, text in told))
        if rules.variations:
            rows = [f"| `{each.id}` | {each.about}{_mixing(each.needs, each.excludes)} |" for each in rules.variations]
            blocks.append("\n".join(["| Variation | Effect |", "|---|---|", *rows]))
    return "\n\n".join(blocks)


def _mixing(needs: Iterable[str], excludes: Iterable[str]) -> str:
    return "".join([*(f" Needs `{other}`." for other in needs), *(f" Not with `{other}`." for other in excludes)])


def _house_rules() -> str:
    rows = [f"| `{ident}` | {rule.variation.about} |" for ident, rule in HOUSE_RULES.items()]
    opening = "These are written like variations, as in `razz+joker`. Each game lists those that it takes as it stands."
    return "\n".join(["## House rules", "", opening, "", "| House rule | Effect |", "|---|---|", *rows])


def page() -> str:
    games = catalog().built_in
    return "\n".join([_OPENING, *map(_row, games), "", _house_rules(), "", _games(games), ""])


if __name__ == "__main__":
    PAGE.parent.mkdir(exist_ok=True)
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
