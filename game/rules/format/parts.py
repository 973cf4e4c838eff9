"""Reading the parts of a game file that are written as text: the deck, the picture, the steps, wilds and effects."""

import re

from game.cards.card import BUG, DECK, JOKERS, RANKS, Card, Rank, is_joker, make, read, read_rank
from game.errors import WidowError, inside, quoted, suggestion
from game.rules import steps, wild_rules
from game.rules.format import schema
from game.rules.format.schema import DeckKeys, PlayKeys, TriggerKeys, WildKeys, fault
from game.rules.model import Effect, Picture, Trigger
from game.rules.steps import Position, Step
from game.rules.wild_rules import WildRule
from game.text.words import counted

_MAX_WILD_RANKS = 5
_MAX_WILD_CARDS = 8
_HIGHEST_LOWEST = RANKS.index("9")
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
    "deal 1 up",
    "deal 1 down",
    "show 1",
    "give 2",
    "declare",
    "in or out",
)
_WORDS: dict[str, Step] = {"pick": steps.Pick(), "declare": steps.Declare(), "in or out": steps.InOrOut()}


def deck(keys: DeckKeys) -> tuple[Card, ...]:
    with inside("deck.lowest"):
        lowest = read_rank(keys.lowest)
    if lowest > _HIGHEST_LOWEST:
        raise fault("deck.lowest", "a deck's lowest rank is from 2 to 9.")
    if keys.bug and keys.jokers:
        raise fault("deck", "it has jokers or the bug, not both.")
    return (*DECK[make(lowest, 0) :], *JOKERS[: keys.jokers], *[BUG] * keys.bug)


def position(number: int, cards: int, place: str) -> Position:
    if not 1 <= number <= cards:
        picture = (
            f"is off the picture, which has cards 1 to {cards}" if cards else "is not there: the game has no table"
        )
        raise fault(place, f"card {quoted(number)} {picture}.")
    return number - 1


def _listed_positions(numbers: int | list[int] | None, cards: int, place: str) -> tuple[Position, ...]:
    written = [numbers] if isinstance(numbers, int) else numbers or []
    return tuple(dict.fromkeys(position(number, cards, place) for number in written))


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
    if count > schema.MAX_TABLE:
        raise fault("table", f"it has {count} cards, and the limit is {schema.MAX_TABLE}.")
    if missing := set(range(1, count + 1)) - set(cells):
        raise fault("table", f"there is no card {min(missing)}. Number the cards from 1 to {count}.")
    if len(rows) > schema.MAX_ROWS or max(map(len, rows), default=0) > schema.MAX_COLUMNS:
        raise fault("table", f"a picture has at most {schema.MAX_ROWS} rows and {schema.MAX_COLUMNS} columns.")

    labels = [str(number + 1) for number in range(count)]
    for number, label in keys.labels.items():
        if not re.fullmatch(r"[0-9]{1,2}", number):
            raise fault("labels", f"{quoted(number)} is not a card's number.")
        labels[position(int(number), count, "labels")] = label
    figure = keys.lines if keys.figure is None else keys.figure
    place = "lines" if keys.figure is None else "figure"
    left, top = min((x for x, _ in cells.values()), default=0), min((y for _, y in cells.values()), default=0)
    return Picture(
        cells=tuple((x - left, y - top) for _, (x, y) in sorted(cells.items())),
        strokes=() if isinstance(figure, str) else lines(figure, count, place),
        grid=figure == "grid",
        ring=figure == "ring",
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
        return steps.Betting(big=found[1] == "big ", if_exchanged=bool(found[2]))
    if found := re.fullmatch(r"turn ([0-9][0-9, –-]*)", words):
        return steps.Turn(_positions(found[1], cards, place))
    if found := re.fullmatch(r"deal (?=.)(?:([1-9]) down(?:$|,? (?:and )?))?(?:([1-9]) up)?", words):
        return steps.Deal(int(found[1] or 0), int(found[2] or 0))
    if found := re.fullmatch(r"(discard|show|give) ([1-9])", words):
        count = int(found[2])
        return (
            steps.Discard(count) if found[1] == "discard" else (steps.Show if found[1] == "show" else steps.Give)(count)
        )
    if found := re.fullmatch(r"exchange ([1-9]|10)(?: for ([0-9]+))?", words):
        return steps.Exchange(int(found[1]), _fee(found[2], place))
    if found := re.fullmatch(r"buy (card|wilds)(?: for ([0-9]+))?", words):
        return (steps.Buy if found[1] == "card" else steps.BuyWilds)(_fee(found[2], place))
    if words in _WORDS:
        return _WORDS[words]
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


def _cards(text: str, place: str) -> tuple[Card, ...]:
    with inside(place):
        cards = tuple(sorted(set(read(text))))
        if any(map(is_joker, cards)):
            raise WidowError("a joker can't be named here. It is always wild, and sets nothing off.")
    return cards


def wilds(keys: WildKeys, cards: int, jokers: tuple[Card, ...]) -> tuple[WildRule, ...]:
    ranks, named = _ranks(keys.ranks, "wild.ranks"), _cards(keys.cards, "wild.cards")
    turned, mates = _listed_positions(keys.card, cards, "wild.card"), _listed_positions(keys.mates, cards, "wild.mates")
    rules: list[WildRule] = [wild_rules.WildRanks(ranks)] if ranks else []
    rules += [wild_rules.WildCards(named)] * bool(named)
    rules += [wild_rules.WildTableCard(at, keys.only_one) for at in turned]
    rules += [wild_rules.WildTableCard(at, mates=True) for at in mates]
    if keys.follow:
        with inside("wild.follow"):
            rules.append(wild_rules.WildFollowing(read_rank(keys.follow)))
    if keys.lowest == "table":
        if not cards:
            raise fault("wild.lowest", "the game has no table.")
        rules.append(wild_rules.LowestOnTable(keys.ace_low, keys.only_one))
    elif keys.lowest:
        rules.append(wild_rules.LowestInHole(keys.ace_low, keys.lowest == "hidden"))
    if len(ranks) + len(turned) + len(mates) > _MAX_WILD_RANKS:
        raise fault("wild.ranks" if ranks else "wild", f"at most {_MAX_WILD_RANKS} ranks can be wild.")
    if len(named) > _MAX_WILD_CARDS:
        raise fault("wild.cards", f"at most {_MAX_WILD_CARDS} cards can be named.")
    if keys.only_one and not turned and keys.lowest != "table":
        raise fault("wild.only_one", 'it needs a table card to be the wild one: "card", or lowest = "table".')
    if keys.ace_low and keys.lowest is None:
        raise fault("wild.ace_low", 'it matters only with "lowest".')
    rules += [wild_rules.WildJokers(jokers)] * bool(jokers)
    if keys.fee and not rules:
        raise fault("wild.fee", "nothing is wild.")
    return tuple(rules)


def first_deal(keys: PlayKeys) -> steps.Deal:
    if keys.face_up > keys.hole:
        raise fault("face_up", f"a player has only {counted(keys.hole, 'hole card', 'hole cards')}.")
    return steps.Deal(keys.hole - keys.face_up, keys.face_up)


def trigger(keys: TriggerKeys, cards: int, place: str, *, on_up: bool) -> Trigger:
    when, effect = keys.when.lower(), Effect(keys.do)
    words = [] if when in ("wild", "any") else when.replace(",", " ").split()
    ranks = _ranks(" ".join(word for word in words if len(word.replace("10", "t")) == 1), f"{place}.when")
    named = _cards(" ".join(word for word in words if len(word.replace("10", "t")) > 1), f"{place}.when")
    if when == "wild":
        if effect in (Effect.REDEAL, Effect.DEAD_RANK):
            raise fault(place, f'a {effect} needs ranks or cards in "when", not "wild".')
    elif when == "any":
        ranks = tuple(range(len(RANKS)))
    elif not words:
        raise fault(f"{place}.when", 'name some ranks or cards, such as "J Q K" or "Qs", or write "wild" or "any".')
    if on_up and keys.card is not None:
        raise fault(f"{place}.card", "a player's up card is not on the table.")
    if not on_up and not cards:
        raise fault(place, 'the game has no table. For a player\'s up card, write "on_up".')
    if effect is Effect.FEE and not on_up:
        raise fault(f"{place}.do", 'a table card is nobody\'s own, so it brings a "levy" and not a "fee".')
    if keys.bets != 1 and effect not in (Effect.LEVY, Effect.FEE):
        raise fault(f"{place}.bets", "only a levy or a fee has a size.")
    return Trigger(
        effect, ranks, _listed_positions(keys.card, cards, f"{place}.card"), keys.say, named, on_up, keys.bets
    )
