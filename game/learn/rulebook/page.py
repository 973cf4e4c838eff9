"""A game's rules as titled sections, which the screen, `widow rules` and the docs all show."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from game.cards import kinds, plain
from game.cards.card import ACE, TWO, Card, make, read
from game.learn.rulebook import wording
from game.rules.format.loader import vary
from game.rules.model import Betting, Buy, Discard, Effect, Exchange, Rules
from game.text.words import capital, number, sentences

Topic = Literal["deal", "play", "turns", "wild", "hand", "winner", "posts", "variations", "rulings", "tip"]

_REMINDER_LINES = 4
_EXAMPLES = (
    (kinds.STRAIGHT_FLUSH, "Jh Th 9h 8h 7h", "In a row, one suit"),
    (kinds.QUADS, "Qs Qh Qc Qd 6c", "Four of one rank"),
    (kinds.FULL_HOUSE, "Ks Kh Kc 8d 8s", "Three and a pair"),
    (kinds.FLUSH, "Ad Jd 8d 6d 2d", "Five of one suit"),
    (kinds.STRAIGHT, "Tc 9d 8s 7h 6c", "Five in a row"),
    (kinds.TRIPS, "7s 7h 7c Kd 5s", "Three of one rank"),
    (kinds.TWO_PAIR, "Js Jd 5c 5h As", "Two different pairs"),
    (kinds.PAIR, "Th Ts Ac 7d 4s", "Two of one rank"),
    (kinds.HIGH_CARD, "Ah Qc 8s 6d 4c", "None of these"),
)


@dataclass(frozen=True, slots=True)
class Section:
    topic: Topic
    title: str
    lines: tuple[str, ...]  # the first states the rule, except in lists: play, turns, variations and rulings


@dataclass(frozen=True, slots=True)
class Example:
    """One rung of the hand ranking."""

    name: str
    cards: tuple[Card, ...]
    body: int  # the first so many cards make the hand, and the rest are kickers
    meaning: str
    wild: Card | None = None


BEST_LOW = Example("The best low", tuple(read("5d 4c 3s 2h Ad")), 5, "Aces are low")


def reminder(rules: Rules) -> list[str]:
    """Three or four short lines that recall a game to someone who has played it."""
    twists = [wording.trigger(rules, each) for each in rules.triggers] + wording.choices(rules)
    twists += [wording.wild_fee(rules)] * bool(rules.wild_fee) + [wording.winner(rules)] * rules.split
    twists += ["Each hand that you don’t win costs a post."] * bool(rules.posts)
    shared = "one is shared" if rules.table == 1 else f"{number(rules.table)} are shared"
    deal = f"You get {wording.hole_cards(rules)}, and {shared}."
    said = [deal, wording.hand(rules), *[wording.wild(rules)] * bool(rules.wilds), *twists]
    if len(rules.lines) > 1 and len(said) < _REMINDER_LINES:
        said.insert(2, wording.lines(rules))
    if len(said) < 3:
        said.append(wording.wild(rules))
    if len(said) > _REMINDER_LINES:
        said = [" ".join(said[:2]), *said[2:]]
    return [*said[: _REMINDER_LINES - 1], *filter(None, [" ".join(said[_REMINDER_LINES - 1 :])])]


def summary(rules: Rules) -> str:
    """The game file's own words, unless a variation may have made them untrue."""
    return rules.about if rules.about and not rules.chosen else " ".join(reminder(rules))


def tip(rules: Rules) -> str:
    """The game's tip, unless a variation changes which cards come or which hand wins."""

    def cards_of(game: Rules) -> object:
        steps = [step for step in game.steps if not isinstance(step, Betting)]
        triggers = [trigger for trigger in game.triggers if trigger.effect is not Effect.LEVY]
        return game.pools, game.use_hole, game.wilds, game.wild_fee, game.parts, steps, triggers

    return rules.tip if not rules.chosen or cards_of(rules) == cards_of(vary(rules, ())) else ""


def sections(rules: Rules) -> list[Section]:
    deal = (wording.deal(rules), f"From 2 to {rules.seats} can play." if rules.seats > 2 else "It is for two players.")
    found = [
        Section("variations", "Variations in play", tuple(f"{v.name}. {v.about}".strip() for v in rules.chosen)),
        Section("deal", "The deal", (*deal, wording.forced_bets(rules))),
        Section("play", "The play", (*(wording.step(rules, step) for step in rules.steps[1:]), "Showdown")),
        Section("hand", "Which cards play", (wording.hand(rules), *wording.hand_details(rules))),
        Section("wild", "What is wild", (wording.wild(rules), *wording.wild_details(rules))),
        Section("turns", "Along the way", _along_the_way(rules)),
        Section("winner", "Who wins", (wording.winner(rules), *wording.winner_details(rules))),
        Section("posts", "From hand to hand", tuple(_between_hands(rules))),
        Section("rulings", "Rulings", (*rules.rulings, *_common_rulings(rules))),
        Section("tip", "Tip", tuple(filter(None, [tip(rules)]))),
    ]
    return [section for section in found if section.lines]


def ranking(rules: Rules) -> list[Example]:
    """The kinds of hand that this game can make, best first."""
    rungs = [
        Example(capital(kinds.CATEGORIES[kind]), tuple(read(cards)), plain.body_size(kind), meaning)
        for kind, cards, meaning in _EXAMPLES
    ]
    if rules.wilds:
        rank = (rules.wild_ranks or (TWO,))[0]
        natural = max(set(range(TWO, ACE + 1)) - set(rules.wild_ranks))
        cards = (*(make(natural, suit) for suit in (3, 2, 0, 1)), make(rank, 3))
        rungs.insert(0, Example("Five of a kind", cards, 5, "It takes a wild", cards[-1]))
    return rungs


def _along_the_way(rules: Rules) -> tuple[str, ...]:
    said = [wording.trigger(rules, each) for each in rules.triggers]
    if any(each.effect is Effect.REDEAL for each in rules.triggers):
        said.append("A redeal costs another ante and starts again from a full deck. It can happen more than once.")
    return (*said, *wording.choices(rules))


def _between_hands(rules: Rules) -> Iterator[str]:
    if rules.posts:
        yield wording.posts(rules)
        yield "A post costs one big bet. Folding loses one too, and without posts you sit out."
    if rules.running_deck:
        yield "The deck is shuffled only when it can’t deal another hand, so cards already seen are gone."


def _common_rulings(rules: Rules) -> Iterator[str]:
    if rules.wilds:
        yield "A hand made with wilds ties the same hand made without. A flush never has two of one rank."
    kinds = set(map(type, rules.steps))
    if kinds & {Discard, Exchange, Buy}:
        yield "Everyone sees how many cards you give up or take, but never which."
    if Exchange in kinds or rules.seats * rules.most_hole + rules.table > len(rules.deck):
        extra = "If there are still too few for everyone to get an extra card, nobody does." * bool(rules.most_extra)
        yield sentences("When the deck runs short, folded hands and discards are shuffled and put under it.", extra)
    if any(isinstance(step, Betting) and step.big for step in rules.steps):
        yield "In fixed limit a big bet is twice the small one, and a round allows a bet and three raises."
