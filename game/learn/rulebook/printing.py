"""The rules page as plain text for a terminal."""

import textwrap

from game.cards.card import spell
from game.cards.ranking import Ranking
from game.learn.rulebook import page
from game.learn.rulebook.ladders import Ladder, ladders
from game.learn.rulebook.page import Section
from game.learn.rulebook.sketch import sketch
from game.rules.model import Rules

WIDTH = 79


def picture(rules: Rules) -> list[str]:
    """The table cards as they lie, each by the mark on its back. With no table, a player's own."""
    if not rules.table:
        return [" ".join("[ up ]" if card.up else "[down]" for card in sketch(rules).own)]
    marks = [f"[{label}]" for label in rules.picture.labels]
    width = max(map(len, marks))
    rows = [[""] * rules.picture.columns for _ in range(rules.picture.rows)]
    for (column, row), mark in zip(rules.picture.cells, marks, strict=True):
        rows[row][column] = mark
    return [" ".join(mark.center(width) for mark in row).rstrip() for row in rows]


def diagram(rules: Rules) -> list[str]:
    """The picture, and under it the cards of each line."""
    cards = (" + ".join(rules.picture.labels[position] for position in line) for line in rules.lines)
    lines = [f"{name}: {each}" for name, each in zip(rules.line_names, cards, strict=True)]
    return [*picture(rules), *[""] * bool(lines), *lines]


def rungs(ladder: Ladder) -> list[str]:
    """A ladder in words: a high by the names of its hands, and any other by examples."""
    if isinstance(ladder.ranking, Ranking) and not ladder.ranking.is_low and ladder.ranking.size > 2:
        return [", ".join(rung.name.lower() for rung in ladder.rungs) + "."]
    return [f"{spell(rung.cards)}: {rung.meaning}." for rung in ladder.rungs]


def as_text(rules: Rules) -> str:
    blocks = [f"{rules.title}\n{'=' * len(rules.title)}", textwrap.fill(page.summary(rules), WIDTH)]
    blocks.append(textwrap.indent("\n".join(diagram(rules)), "    "))
    blocks += [f"{section.title}\n{_indented(section)}" for section in page.sections(rules)]
    blocks += ["\n".join([each.title, *(_wrapped(line, "  ") for line in rungs(each))]) for each in ladders(rules)]
    for title, offered in (("Variations", rules.variations), ("House rules", page.house_rules_for(rules))):
        left = [each for each in offered if each not in rules.chosen]
        if lines := [_wrapped(f"+{each.id}: {each.about}".strip(": "), "  ", "    ") for each in left]:
            blocks.append("\n".join([f"{title}, written after the id: {rules.game}+…", *lines]))
    return "\n\n".join(blocks)


def _wrapped(text: str, first: str, rest: str = "") -> str:
    return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=rest or " " * len(first))


def _indented(section: Section) -> str:
    if section.topic == "play":
        return "\n".join(_wrapped(line, f"  {i:>2}. ") for i, line in enumerate(section.lines, 1))
    if section.topic in ("rulings", "variations"):
        return "\n".join(_wrapped(line, "  - ") for line in section.lines)
    return _wrapped(" ".join(section.lines), "  ")
