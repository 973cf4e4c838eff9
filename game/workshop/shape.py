"""The table's shape: laying, moving and removing cards, with everything that names them following."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.errors import WidowError
from game.rules.format import schema
from game.rules.format.schema import PartKeys, PlayKeys
from game.rules.steps import Turn
from game.workshop import steps

Cell = tuple[int, int]  # column and row


class Shape(NamedTuple):
    table: str
    turns: tuple[str, ...] = ()
    lines: Mapping[str, list[int]] = {}


SHAPES = {
    "No table": Shape(""),
    "Row": Shape("1 2 3 4 5", ("1-3", "4", "5")),
    "Cross": Shape(". 1 .\n4 5 2\n. 3 .\n", tuple("12345"), {"upright": [1, 5, 3], "crossbar": [4, 5, 2]}),
    "Two rows": Shape(
        "1 2 3 4\n5 6 7 8\n", ("1,5", "2,6", "3,7", "4,8"), {"top row": [1, 2, 3, 4], "bottom row": [5, 6, 7, 8]}
    ),
    "Square": Shape(
        "1 2 3\n8 9 4\n7 6 5\n",
        ("1,3,5,7", "2,4,6,8", "9"),
        {
            "top row": [1, 2, 3],
            "middle row": [8, 9, 4],
            "bottom row": [7, 6, 5],
            "left column": [1, 8, 7],
            "middle column": [2, 9, 6],
            "right column": [3, 4, 5],
        },
    ),
    "Pyramid": Shape(
        ". . 6 . .\n. 4 . 5 .\n1 . 2 . 3\n",
        ("1-3", "4-5", "6"),
        {"base": [1, 2, 3], "left slope": [1, 4, 6], "right slope": [3, 5, 6]},
    ),
}


def cells(table: str) -> list[Cell]:
    """By position. Of a picture that can't work, as much as can be made out."""
    rows = [row.split() for row in table.splitlines() if row.strip()][: schema.MAX_ROWS]
    found = [
        (int(word), (x, y))
        for y, row in enumerate(rows)
        for x, word in enumerate(row[: schema.MAX_COLUMNS])
        if word.isdecimal()
    ]
    return [cell for _, cell in sorted(found)][: schema.MAX_TABLE]


def picture(laid: Sequence[Cell]) -> str:
    """The cards in these cells as a game file draws them."""
    if not laid:
        return ""
    xs, ys = (range(min(each), max(each) + 1) for each in zip(*laid, strict=True))
    numbers, width = {cell: str(i) for i, cell in enumerate(laid, 1)}, len(str(len(laid)))
    rows = [" ".join(numbers.get((x, y), ".").rjust(width) for x in xs) for y in ys]
    return "\n".join(rows) + "\n" * (len(rows) > 1)


def laid_out(play: PlayKeys, laid: Sequence[Cell]) -> PlayKeys:
    """With the cards in these cells. A card that is new gets a step to turn it."""
    if len(laid) > schema.MAX_TABLE:
        raise WidowError(f"A table has at most {schema.MAX_TABLE} cards.")
    grown = len(laid) > len(cells(play.table))
    play = replace(play, table=picture(laid))
    return steps.turning_all(play, len(laid)) if grown else play


def listed(value: int | list[int] | None) -> list[int]:
    """The numbers of a key that takes one table card or several."""
    return [value] if isinstance(value, int) else list(value or ())


def one_or_more(numbers: Sequence[int]) -> int | list[int] | None:
    return list(numbers) if numbers[1:] else next(iter(numbers), None)


def keeping(play: PlayKeys, kept: Sequence[int]) -> PlayKeys:
    """Only the cards with these numbers stay, and are numbered afresh wherever they are named."""
    new = {number: i for i, number in enumerate(kept, 1)}

    def follow(value: int | list[int] | None) -> list[int]:
        return [new[number] for number in listed(value) if number in new]

    laid = cells(play.table)
    play = with_lines(play, list(map(follow, play.lines)))
    wild = replace(play.wild, card=one_or_more(follow(play.wild.card)), mates=one_or_more(follow(play.wild.mates)))
    if not kept and wild.lowest == "table":
        wild = replace(wild, lowest=None, ace_low=False)
    return replace(
        steps.renumbered(play, {old - 1: now - 1 for old, now in new.items()}),
        table=picture([laid[number - 1] for number in kept if number <= len(laid)]),
        figure=list(filter(None, map(follow, play.figure))) if isinstance(play.figure, list) else play.figure,
        labels={str(now): play.labels[str(old)] for old, now in new.items() if str(old) in play.labels},
        slides=new.get(play.slides or 0),
        wild=replace(wild, only_one=wild.only_one and (wild.card is not None or wild.lowest == "table")),
        on_turn=[
            replace(each, card=one_or_more(follow(each.card)))
            for each in play.on_turn
            if kept and (each.card is None or follow(each.card))
        ],
    )


def removed(play: PlayKeys, number: int) -> PlayKeys:
    return keeping(play, [each for each in range(1, len(cells(play.table)) + 1) if each != number])


def with_lines(play: PlayKeys, lines: Sequence[list[int]]) -> PlayKeys:
    """`lines` are the old ones in order, then any new ones. An empty one goes, with its name and its part's claim."""
    kept = [i for i, line in enumerate(lines) if line]
    names = [line_name(play, i) for i in kept] if play.line_names else []

    def bound(part: PartKeys) -> PartKeys:
        return replace(part, line=next((now for now, old in enumerate(kept, 1) if old + 1 == part.line), None))

    pot = play.pot if isinstance(play.pot, str) else list(map(bound, play.pot))
    return replace(play, lines=[lines[i] for i in kept], line_names=names, pot=pot)


def line_name(play: PlayKeys, index: int) -> str:
    return play.line_names[index] if index < len(play.line_names) else f"line {chr(ord('A') + index)}"


def named_line(play: PlayKeys, index: int, name: str) -> PlayKeys:
    """A file names all its lines or none, so the others get letters."""
    letters = [line_name(replace(play, line_names=[]), i) for i in range(len(play.lines))]
    names = [(name.strip() or letters[i]) if i == index else line_name(play, i) for i in range(len(play.lines))]
    return replace(play, line_names=[] if names == letters else names)


def shaped(play: PlayKeys, shape: Shape) -> PlayKeys:
    """With a ready-made table in place of its own."""
    count = len(cells(shape.table))
    named = keeping(with_lines(play, []), range(1, count + 1))
    play = replace(named, play=steps.renumbered(play, {}).play, table=shape.table, figure=None, labels={}, slides=None)
    play = replace(play, lines=list(shape.lines.values()), line_names=list(shape.lines))
    bets = not any(text == "in or out" for text in play.play)
    at = steps.after_cards(play)
    turns = [
        text
        for i, cards in enumerate(shape.turns)
        for text in (f"turn {cards}", *["big bet" if i >= len(shape.turns) // 2 else "bet"] * bets)
    ]
    return replace(play, play=[*play.play[:at], *turns, *play.play[at:]])


def free_cell(laid: Sequence[Cell]) -> Cell:
    """The first after the last card, reading along the rows."""
    every = [(x, y) for y in range(schema.MAX_ROWS) for x in range(schema.MAX_COLUMNS)]
    start = every.index(laid[-1]) if laid else 0
    return next(cell for cell in every[start:] + every if cell not in laid)


def with_turn(play: PlayKeys, at: int) -> PlayKeys:
    """With a step at this index that turns the cards that no other does, or else a new one."""
    laid = cells(play.table)
    turned = {position for step in steps.of(play) if isinstance(step, Turn) for position in step.positions}
    if not (left := tuple(position for position in range(len(laid)) if position not in turned)):
        play, left = replace(play, table=laid_out(play, [*laid, free_cell(laid)]).table), (len(laid),)
    return steps.spliced(play, at, at, Turn(left))
