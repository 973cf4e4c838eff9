"""Reading the parts of a game file that are written as text: the picture, the steps and the ranks."""

import re

from game.cards.card import Rank, read_rank
from game.errors import inside, quoted, suggestion
from game.rules import model
from game.rules.format import schema
from game.rules.format.schema import PlayKeys, TriggerKeys, WildKeys, fault
from game.rules.model import Effect, Picture, Position, PotPart, Step, Trigger, WildRule
from game.text.words import counted

_MAX_WILD_RANKS = 3
_MAX_REDEAL_RANKS = 6  # so that a hand ends
_EXAMPLES = (
    "bet",
    "big bet",
    "big bet if exchanged",
    "turn 1",
    "turn 1-3",
    "discard 1",
    "exchange 2",
    "exchange 2 for 1",
    "buy card for 2",
    "buy wilds for 1",
    "pick",
)


def position(number: int, cards: int, place: str) -> Position:
    if not 1 <= number <= cards:
        raise fault(place, f"card {quoted(number)} is off the picture, which has cards 1 to {cards}.")
    return number - 1


def picture(keys: PlayKeys) -> Picture:
    rows = [row.split() for row in keys.table.strip().splitlines() if row.strip()]
    cells: dict[int, tuple[int, int]] = {}
    for y, row in enumerate(rows):
        for x, word in enumerate(row):
            if word == ".":
                continue
            if not re.fullmatch(r"[0-9]{1,2}", word):
                raise fault(f"table, row {y + 1}", f'{quoted(word)} is neither a card\'s number nor a "." for a gap.')
            if int(word) in cells:
                raise fault(f"table, row {y + 1}", f"card {word} is in the picture twice.")
            cells[int(word)] = (x, y)
    count = len(cells)
    if not 1 <= count <= schema.MAX_TABLE:
        raise fault("table", f"it has {count} cards, and must have from 1 to {schema.MAX_TABLE}.")
    if missing := set(range(1, count + 1)) - set(cells):
        raise fault("table", f"there is no card {min(missing)}. Number the cards from 1 to {count}.")
    if len(rows) > schema.MAX_ROWS or max(map(len, rows)) > schema.MAX_COLUMNS:
        raise fault("table", f"a picture has at most {schema.MAX_ROWS} rows and {schema.MAX_COLUMNS} columns.")

    labels = [str(number + 1) for number in range(count)]
    for number, label in keys.labels.items():
        if not re.fullmatch(r"[0-9]{1,2}", number):
            raise fault("labels", f"{quoted(number)} is not a card's number.")
        labels[position(int(number), count, "labels")] = label
    figure = keys.lines if keys.figure is None else keys.figure
    place = "lines" if keys.figure is None else "figure"
    left, top = min(x for x, _ in cells.values()), min(y for _, y in cells.values())
    return Picture(
        cells=tuple((x - left, y - top) for _, (x, y) in sorted(cells.items())),
        strokes=() if figure == "grid" else lines(figure, count, place),
        grid=figure == "grid",
        slides=None if keys.slides is None else position(keys.slides, count, "slides"),
        labels=tuple(labels),
    )


def lines(written: list[list[int]], cards: int, key: str) -> tuple[tuple[Position, ...], ...]:
    return tuple(
        tuple(position(number, cards, f"{key}, item {i + 1}") for number in line) for i, line in enumerate(written)
    )


def step(text: str, cards: int, place: str) -> Step:
    words = " ".join(text.lower().split())
    if found := re.fullmatch(r"(big |small )?bet( if exchanged)?", words):
        return model.Betting(big=found[1] == "big ", if_exchanged=bool(found[2]))
    if found := re.fullmatch(r"turn ([0-9][0-9, –-]*)", words):
        return model.Turn(_positions(found[1], cards, place))
    if found := re.fullmatch(r"discard ([1-9])", words):
        return model.Discard(int(found[1]))
    if found := re.fullmatch(r"exchange ([1-9])(?: for ([0-9]+))?", words):
        return model.Exchange(int(found[1]), _fee(found[2], place))
    if found := re.fullmatch(r"buy (card|wilds)(?: for ([0-9]+))?", words):
        return (model.Buy if found[1] == "card" else model.BuyWilds)(_fee(found[2], place))
    if words == "pick":
        return model.Pick()
    hint = suggestion(words, _EXAMPLES) or f" Steps look like these: {', '.join(_EXAMPLES)}."
    raise fault(place, f"{quoted(text)} is not a step.{hint}")


def _fee(digits: str | None, place: str) -> int:
    if int(digits or 0) > schema.MAX_FEE:
        raise fault(place, f"a fee is at most {schema.MAX_FEE} small bets.")
    return int(digits or 0)


def _positions(text: str, cards: int, place: str) -> tuple[Position, ...]:
    positions: list[Position] = []
    for part in re.sub(r" ?[–-] ?", "-", text).replace(",", " ").split():
        found = re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", part)
        if not found or int(found[2] or found[1]) < int(found[1]):
            raise fault(place, f'{quoted(part)} is neither a card\'s number nor a run such as "1-3".')
        first, last = (position(int(end), cards, place) for end in (found[1], found[2] or found[1]))
        positions += range(first, last + 1)
    return tuple(positions)


def _ranks(text: str, place: str) -> tuple[Rank, ...]:
    with inside(place):
        return tuple(sorted({read_rank(word) for word in text.replace(",", " ").split()}))


def wilds(keys: WildKeys, cards: int) -> tuple[WildRule, ...]:
    card = None if keys.card is None else position(keys.card, cards, "wild.card")
    ranks = _ranks(keys.ranks, "wild.ranks")
    rules: list[WildRule] = [model.WildRanks(ranks)] if ranks else []
    if card is not None:
        rules.append(model.WildTableCard(card, keys.only_one))
    if keys.lowest == "hole":
        rules.append(model.LowestInHole(keys.ace_low))
    if keys.lowest == "table":
        rules.append(model.LowestOnTable(keys.ace_low, keys.only_one))
    if len(rules) > 1:
        raise fault("wild", 'give only one of "ranks", "card" and "lowest".')
    if len(ranks) > _MAX_WILD_RANKS:
        raise fault("wild.ranks", f"at most {_MAX_WILD_RANKS} ranks can be wild.")
    if keys.only_one and card is None and keys.lowest != "table":
        raise fault("wild.only_one", 'it needs a table card to be the wild one: "card", or lowest = "table".')
    if keys.ace_low and keys.lowest is None:
        raise fault("wild.ace_low", 'it matters only with "lowest".')
    if keys.fee and not rules:
        raise fault("wild.fee", "nothing is wild.")
    return tuple(rules)


def first_deal(keys: PlayKeys) -> model.Deal:
    if keys.face_up > keys.hole:
        raise fault("face_up", f"a player has only {counted(keys.hole, 'hole card', 'hole cards')}.")
    return model.Deal(keys.hole - keys.face_up, keys.face_up)


def pot(keys: PlayKeys) -> tuple[PotPart, ...]:
    high, low = PotPart("high", "high"), PotPart("low", "ace-to-five", "eight" if keys.pot == "high-low-8" else None)
    return (high,) if keys.pot == "high" else (high, low)


def trigger(keys: TriggerKeys, cards: int, wilds: tuple[WildRule, ...], place: str) -> Trigger:
    on_wild = keys.when.strip().lower() == "wild"
    ranks = () if on_wild else _ranks(keys.when, f"{place}.when")
    if on_wild and all(isinstance(rule, model.LowestInHole) for rule in wilds):
        raise fault(f"{place}.when", "no table card is wild for everyone in this game.")
    if not on_wild and not ranks:
        raise fault(f"{place}.when", 'name some ranks, such as "J Q K", or write "wild".')
    if keys.do == "redeal" and (keys.card is None or not 1 <= len(ranks) <= _MAX_REDEAL_RANKS):
        raise fault(place, f'a redeal needs one "card" and at most {_MAX_REDEAL_RANKS} ranks, or a hand may never end.')
    at = None if keys.card is None else position(keys.card, cards, f"{place}.card")
    return Trigger(Effect(keys.do), ranks, at, keys.say)
