"""The rules page as plain text for a terminal, and as Markdown for the docs."""

import textwrap
from collections.abc import Iterable

from game.learn.rulebook import page
from game.learn.rulebook.page import Section
from game.rules.model import Rules

WIDTH = 79


def picture(rules: Rules) -> list[str]:
    """The table cards as they lie, each by the mark on its back."""
    marks = [f"[{label}]" for label in rules.picture.labels]
    width = max(map(len, marks))
    rows = [[""] * rules.picture.columns for _ in range(rules.picture.rows)]
    for (column, row), mark in zip(rules.picture.cells, marks, strict=True):
        rows[row][column] = mark
    return [" ".join(mark.center(width) for mark in row).rstrip() for row in rows]


def _line_cards(rules: Rules) -> list[str]:
    labels = rules.picture.labels
    return [
        f"{name}: {' + '.join(labels[position] for position in line)}"
        for name, line in zip(rules.line_names, rules.lines, strict=True)
    ]


def _diagram(rules: Rules) -> list[str]:
    return [*picture(rules), *[""] * bool(rules.lines), *_line_cards(rules)]


def as_text(rules: Rules) -> str:
    blocks = [f"{rules.title}\n{'=' * len(rules.title)}", textwrap.fill(page.summary(rules), WIDTH)]
    blocks.append(textwrap.indent("\n".join(_diagram(rules)), "    "))
    blocks += [f"{section.title}\n{_indented(section)}" for section in page.sections(rules)]
    ranking = ", ".join(example.name.lower() for example in page.ranking(rules))
    blocks.append(f"Hands, best first\n{_wrapped(ranking + '.', '  ')}")
    if offered := [each for each in rules.variations if each not in rules.chosen]:
        lines = [_wrapped(f"+{each.id}: {each.about}".strip(": "), "  ", "    ") for each in offered]
        blocks.append("\n".join([f"Variations, written after the id: {rules.game}+…", *lines]))
    return "\n\n".join(blocks)


def _wrapped(text: str, first: str, rest: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=rest or " " * len(first))


def _indented(section: Section) -> str:
    if section.topic == "play":
        return "\n".join(_wrapped(line, f"  {i:>2}. ") for i, line in enumerate(section.lines, 1))
    if section.topic in ("rulings", "variations"):
        return "\n".join(_wrapped(line, "  - ") for line in section.lines)
    return _wrapped(" ".join(section.lines), "  ")


def as_markdown(games: Iterable[Rules]) -> str:
    """One heading for each game."""
    blocks = []
    for rules in games:
        names = " or ".join(f"`{name}`" for name in (rules.id, *rules.aliases))
        blocks += [f"## {rules.name}", f"{names}. {page.summary(rules)}"]
        blocks.append("\n".join(["```", *_diagram(rules), "```"]))
        told = (
            (each.title, (" → " if each.topic == "play" else " ").join(each.lines)) for each in page.sections(rules)
        )
        blocks.append("\n".join(f"- **{title}.** {text}" for title, text in told))
        if rules.variations:
            rows = [f"| `{each.id}` | {each.about}{_mixing(each.needs, each.excludes)} |" for each in rules.variations]
            blocks.append("\n".join(["| Variation | Effect |", "|---|---|", *rows]))
    return "\n\n".join(blocks)


def _mixing(needs: Iterable[str], excludes: Iterable[str]) -> str:
    return "".join([*(f" Needs `{other}`." for other in needs), *(f" Not with `{other}`." for other in excludes)])
