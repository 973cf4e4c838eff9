"""Which cards make a hand."""

from collections.abc import Iterator

from game.cards.ranking import Ranking
from game.learn.phrases import line_name
from game.learn.rulebook.wording.terms import place
from game.rules.model import PotPart, Rules
from game.text.words import capital, listed, number, sentences


def _size(part: PotPart) -> int:
    return part.ranking.size if isinstance(part.ranking, Ranking) else 1


def restricts_hole(rules: Rules, size: int | None = None) -> bool:
    """Whether `use_hole` forbids any hand that the cards in reach would allow."""
    (least, most), longest, size = rules.use_hole, max(map(len, rules.pools)), size or rules.ranking.size
    return least > max(0, size - longest) or most < min(size, rules.final_hole[1])


def no_choice(rules: Rules, size: int | None = None) -> bool:
    """Whether a hand is simply every hole card with every card of its line."""
    return all(rules.final_hole[1] + len(pool) == (size or rules.ranking.size) for pool in rules.pools)


def hand(rules: Rules, opening: str = "Play", part: PotPart | None = None) -> str:
    """Which cards play, in one sentence. Without a `part`, for the first."""
    named, part = part is not None, part or rules.parts[0]
    (least, most), held, size = rules.use_hole, rules.final_hole[1], _size(part)
    whole, most = number(size), min(most, size)
    if part.held or not rules.table:
        if held == size and part.ranking != Ranking("badugi"):
            return f"Your hand is the {whole} cards that you hold."
        if part.ranking == Ranking("badugi"):
            return f"{opening} as many of your cards as you can with no two alike in rank or suit."
        return (
            f"{opening} any {whole} of your {number(held)} cards."
            if rules.final_hole[0] == held
            else f"{opening} any {whole} of your cards."
        )
    source = ("the line you pick" if rules.picks else "one line") if rules.lines else "the table"
    if named and part.line is not None:
        source = line_name(rules, part.line)
    elif len(rules.lines) == 1:
        source = line_name(rules, 0)
    if no_choice(rules, size):
        own = "your one card" if held == 1 else "both your cards" if held == 2 else f"all {number(held)} of your cards"
        return f"Your hand is {own} with {source if rules.lines else f'the {number(size - held)} on the table'}."
    if not restricts_hole(rules, size):
        return f"{opening} any {whole} cards from your hand and {source}."
    if least == most:
        if not least:
            return f"{opening} {whole} cards from {source}, and none of your own."
        shared = f"{number(size - least)} from {source}" if least < size else "none from the table"
        return f"{opening} exactly {number(least)} of your own cards with {shared}."
    if most >= min(size, held):
        return f"{opening} any {whole} cards, with at most {number(size - least)} from {source}."
    own = f"at most {number(most)}" if not least else f"from {number(least)} to {number(most)}"
    return f"{opening} {own} of your own cards, and the rest from {source}."


def lines(rules: Rules) -> str:
    """The lines by name, or nothing where there are none."""
    names = [line_name(rules, i) for i in range(len(rules.lines))]
    if len(names) < 2:
        return f"The only line is {names[0]}." if names else ""
    if rules.picture.grid and _all_straight_lines(rules):
        return "A line is any row, column or diagonal."
    if rules.picture.ring and _all_neighbours(rules):
        return f"A line is any {number(len(rules.lines[0]))} neighbours on the ring."
    return f"The lines are {listed(names)}."


def _all_straight_lines(rules: Rules) -> bool:
    cells, size = rules.picture.cells, rules.picture.rows
    span = range(size)
    straight = [{(x, y) for x in span} for y in span] + [{(x, y) for y in span} for x in span]
    straight += [{(i, i) for i in span}, {(i, size - 1 - i) for i in span}]
    drawn = [{cells[position] for position in line} for line in rules.lines]
    return len(drawn) == len(straight) and all(line in drawn for line in straight)


def _all_neighbours(rules: Rules) -> bool:
    count, cells = rules.table, rules.picture.cells
    runs = {frozenset((start + i) % count for i in range(len(rules.lines[0]))) for start in range(count)}
    in_turn = all(max(abs(a - b) for a, b in zip(cells[i - 1], cells[i], strict=True)) == 1 for i in range(count))
    return in_turn and runs == set(map(frozenset, rules.lines))


def hand_details(rules: Rules) -> Iterator[str]:
    first = rules.parts[0]
    for part in rules.parts[1:]:
        apart = isinstance(part.ranking, Ranking) and (part.held, _size(part)) != (first.held, _size(first))
        if apart and (said := hand(rules, part=part)) != hand(rules, part=first):
            yield f"For the {part.name} half, {said[0].lower()}{said[1:]}"
    free = any(isinstance(part.ranking, Ranking) and part.line is None and not part.held for part in rules.parts)
    if len(rules.lines) > 1:
        yield lines(rules)
    elif rules.lines and len(rules.lines[0]) < rules.table:
        yield "The other table cards never play in a hand."
    if rules.picture.slides is not None and rules.lines:
        yield f"{capital(place(rules, rules.picture.slides))} slides over to join the line that you play."
    if rules.picks:
        both = "It serves for both high and low." if rules.high_low else "It serves for both halves." * rules.split
        yield sentences("You pick your line before any hand is shown, and the pick stands.", both)
    elif len(rules.lines) > 1 and free:
        yield "You needn’t say which line: at the showdown your best one counts."
    if (rules.picture.strokes or rules.picture.ring) and not rules.lines:
        yield "The shape on the felt is only a picture: it doesn’t limit which table cards play together."
    if rules.family == "stud" and not no_choice(rules):
        yield "Your face-up and hidden cards count alike."
    if rules.wilds and rules.table and restricts_hole(rules):
        yield "A wild still counts as the hole card or the table card that it is."
