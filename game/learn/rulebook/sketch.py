"""A game at a glance: a player's own cards as they lie, and each twist in a word or two."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, assert_never

from msgspec import Struct

from game.cards.card import BUG, TWO, Card, Rank, is_joker, make, rank_of, read, suit_of
from game.cards.kinds import PAIR
from game.cards.ranking import Ranking
from game.learn.rulebook.ladders import ladder
from game.learn.rulebook.wording.hands import no_choice, restricts_hole
from game.learn.rulebook.wording.play import any_card
from game.rules import model, steps, wild_rules
from game.rules.model import Effect, Rules
from game.text.cards import plural, rank_index, suit_name
from game.text.words import capital

Icon = Literal["wild", "exchange", "give", "show", "discard", "card", "chips", "dead", "low", "split", "hand", "guts"]

_FILLERS = read("Kh 8s Kc Jd Th 7c As 6d Qd 5s Tc Js Ad Qc Ac Ts Jc Kd")
_RANKINGS = {
    "high": "",
    "short-deck": "Flush over full house",
    "ace-to-five": "A-5 low",
    "deuce-to-seven": "2-7 low",
    "six-four": "6-4 low",
    "badugi": "Four suits, low",
    "two-card": "Two cards",
    "three-card": "Three cards",
}


class Tag(NamedTuple):
    icon: Icon
    text: str


class OwnCard(NamedTuple):
    step: int  # that deals it, or has it shown
    up: bool  # by the showdown
    face: Card | None  # an example, where one is drawn
    wild: bool = False
    discarded: bool = False


class Sketch(Struct, frozen=True):
    own: tuple[OwnCard, ...]
    wild: frozenset[steps.Position]  # table cards that set a wild
    dead: frozenset[steps.Position]  # and those that kill
    tags: tuple[Tag, ...]  # the most telling first


@lru_cache(maxsize=256)
def sketch(rules: Rules) -> Sketch:
    wild = frozenset(rule.position for rule in rules.wilds if isinstance(rule, wild_rules.WildTableCard))
    killers = [trigger for trigger in rules.triggers if trigger.effect is Effect.DEAD_RANK and any_card(trigger)]
    dead = frozenset(position for trigger in killers for position in trigger.positions)
    return Sketch(_own(rules), wild, dead, tags(rules))


def _own(rules: Rules) -> tuple[OwnCard, ...]:
    cards: list[OwnCard] = []
    for i, step in enumerate(rules.steps):
        if isinstance(step, steps.Deal):
            cards += [OwnCard(i, n >= step.down, None) for n in range(step.cards)]
        elif isinstance(step, steps.Show):
            for place in [place for place, card in enumerate(cards) if not card.up and not card.discarded][
                -step.count :
            ]:
                cards[place] = OwnCard(i, True, None)
        elif isinstance(step, steps.Discard):
            kept = sorted(
                (place for place, card in enumerate(cards) if not card.discarded), key=lambda at: cards[at].up
            )
            for place in kept[: step.count]:
                cards[place] = cards[place]._replace(discarded=True)
    # With nothing face up and no table, the picture is of the hand as its holder sees it.
    held = not rules.table and not rules.up_cards
    faces = _held(rules) if held else _showing(rules)
    follow = rules.wild_rule(wild_rules.WildFollowing)
    wild = _always_wild(rules)
    before = None
    for place, card in enumerate(cards):
        if card.up or held:
            face = next(faces)
            follows = follow is not None and before is not None and rank_of(before) == follow.rank
            cards[place], before = card._replace(face=face, wild=face in wild or follows), face
    if rules.parts[-1].id == "card" and not held and not cards[0].up and not cards[0].discarded:
        cards[0] = cards[0]._replace(face=ladder(rules, rules.parts[-1])[0].cards[0])
    return tuple(cards)


def _always_wild(rules: Rules) -> list[Card]:
    """One card of each wild rank, and those that are wild by name."""
    named = [
        card
        for rule in rules.wilds
        if isinstance(rule, wild_rules.WildCards | wild_rules.WildJokers)
        for card in rule.cards
    ]
    return [*named, *(make(rank, (2 + i) % 4) for i, rank in enumerate(rules.wild_ranks))]


def _filled(rules: Rules, wanted: Sequence[Card]) -> Iterator[Card]:
    """These cards, then ordinary ones."""
    best = ladder(rules, rules.parts[0])[0].cards if rules.ranking.is_low or rules.ranking.size < 5 else ()
    special = {card for trigger in rules.triggers if trigger.on_up and not any_card(trigger) for card in trigger.named}
    special.update(_always_wild(rules), (card for card in rules.deck if rank_of(card) in rules.wild_ranks))
    ordinary = [card for card in (*best, *_FILLERS, *rules.deck) if card not in special]
    return iter([card for card in dict.fromkeys([*wanted, *ordinary, *rules.deck]) if card in rules.deck])


def _held(rules: Rules) -> Iterator[Card]:
    return _filled(rules, _always_wild(rules)[:2])


def _showing(rules: Rules) -> Iterator[Card]:
    """Up cards that show the game's twists."""
    wanted: list[Card] = []
    wild = _always_wild(rules)
    if follow := rules.wild_rule(wild_rules.WildFollowing):
        leader = next((card for card in wild if rank_of(card) == follow.rank), make(follow.rank, 2))
        wanted += [leader, next(card for card in _FILLERS[5:] if card in rules.deck and rank_of(card) != follow.rank)]
    wanted += wild[:3]
    for trigger in rules.triggers:
        if trigger.on_up and trigger.ranks and not any_card(trigger):
            wanted.append(make(trigger.ranks[0], 1))
    return _filled(rules, wanted)


@lru_cache(maxsize=256)
def tags(rules: Rules) -> tuple[Tag, ...]:
    """The most telling first."""
    wilds = [Tag("wild", _wild(rules, rule)) for rule in rules.wilds]
    if (follow := rules.wild_rule(wild_rules.WildFollowing)) and rules.wild_ranks == (follow.rank,):
        rest = (rule for rule in rules.wilds if not isinstance(rule, wild_rules.WildRanks | wild_rules.WildFollowing))
        wilds = [
            Tag("wild", f"{rank_index(follow.rank)} and next"),
            *(Tag("wild", _wild(rules, rule)) for rule in rest),
        ]
    found = [*wilds, *_pot(rules), *_steps(rules), *map(_trigger, rules.triggers), *_hand(rules), *_chips(rules)]
    return tuple(dict.fromkeys(found))


def _suit(suit: int) -> str:
    return suit_name(suit).removesuffix("s")


def _card(card: Card) -> str:
    return "Joker" if is_joker(card) else f"{capital(_suit(suit_of(card)))} {rank_index(rank_of(card))}"


def _named(ranks: Sequence[Rank], cards: Sequence[Card]) -> str:
    names = [*map(rank_index, ranks), *map(_card, cards)]
    return ", ".join(names) if len(names) <= (2 if cards else 4) else f"{len(names)} kinds"


def _wild(rules: Rules, rule: wild_rules.WildRule) -> str:
    match rule:
        case wild_rules.WildRanks(ranks):
            return _named(ranks, ()) if ranks[1:] else capital(plural(ranks[0]))
        case wild_rules.WildCards(cards):
            return _named((), cards)
        case wild_rules.WildJokers(cards):
            return "The bug" if BUG in cards else "Two jokers" if cards[1:] else "Joker"
        case wild_rules.WildTableCard(mates=True):
            return "Its three mates"
        case wild_rules.WildTableCard():
            return "That card only" if rule.only_one else "Its rank" if rules.table == 1 else "Gold card’s rank"
        case wild_rules.WildFollowing(rank):
            return f"Next after {rank_index(rank)}"
        case wild_rules.LowestOnTable():
            return "Lowest card" if rule.only_one else "Lowest on table"
        case wild_rules.LowestInHole():
            return "Lowest hidden" if rule.hidden else "Your lowest"
    assert_never(rule)


def _pot(rules: Rules) -> Iterator[Tag]:
    first, last = rules.parts[0], rules.parts[-1]
    if rules.guts:
        yield Tag("guts", "In or out")
    if rules.ranking.id != "high" and not (rules.high_low and rules.ranking.id == "ace-to-five"):
        yield Tag("low" if rules.ranking.is_low else "hand", _RANKINGS[rules.ranking.id])
    match last.ranking:
        case model.HiddenCard(card):
            yield Tag("split", f"{_card(card)} down")
        case model.HiddenSuit(suit, lowest):
            yield Tag("split", f"{'Low' if lowest else 'High'} {_suit(suit)} down")
        case Ranking(id=ident) if rules.high_low:
            limit = last.qualifier.rank if last.qualifier and last.id == "low" else None
            yield Tag("split", "High-low" if limit is None else f"High-low, {rank_index(limit)}")
            if last.id == "low" and ident != "ace-to-five":
                yield Tag("low", _RANKINGS[ident])
        case Ranking(id=ident) if rules.split:
            by_line = first.line is not None and last.line is not None
            yield Tag(
                "split",
                "Half each line" if by_line else "Half for the hole" if last.held else _RANKINGS[ident] or "High",
            )
    if rules.declares:
        yield Tag("guts", "Declare")
    if (lowest_rank := rank_of(min(rules.deck))) != TWO:
        yield Tag("hand", f"{rank_index(lowest_rank)} to A")


def _steps(rules: Rules) -> Iterator[Tag]:
    def counts(kind: type[steps.Discard | steps.Show | steps.Give]) -> list[int]:
        return [step.count for step in rules.steps if isinstance(step, kind)]

    if passes := counts(steps.Give):
        yield Tag("give", f"Pass {'-'.join(map(str, passes[:4]))}")
    if exchanges := [step for step in rules.steps if isinstance(step, steps.Exchange)]:
        name = "Paid draw" if any(step.fee for step in exchanges) else "Draw"
        yield Tag("exchange", f"{name} ×{len(exchanges)}" if exchanges[1:] else name)
    if shown := counts(steps.Show):
        yield Tag("show", f"Show {sum(shown)}")
    if discards := counts(steps.Discard):
        first = next(i for i, step in enumerate(rules.steps) if isinstance(step, steps.Discard))
        early = rules.table and not any(isinstance(step, steps.Turn) for step in rules.steps[:first])
        yield Tag("discard", f"Discard {sum(discards)}{' first' if early else ''}")
    if any(isinstance(step, steps.Buy) for step in rules.steps):
        yield Tag("card", "Buy a card")


def _trigger(rule: model.Trigger) -> Tag:
    cause = "Wild" if rule.on_wild else "Any" if any_card(rule) else _named(rule.ranks, rule.cards)
    match rule.effect:
        case Effect.EXTRA_CARD:
            return Tag("card", f"{cause} → card")
        case Effect.LEVY | Effect.FEE:
            return Tag("chips", f"{cause} → pay")
        case Effect.REDEAL:
            return Tag("exchange", f"{cause} → redeal")
        case Effect.DEAD_RANK:
            return Tag("dead", "Dead ranks" if any_card(rule) else f"{cause} → dead")
    assert_never(rule.effect)


def _hand(rules: Rules) -> Iterator[Tag]:
    (least, most), size = rules.use_hole, rules.ranking.size
    if rules.table and restricts_hole(rules) and not no_choice(rules):
        if least == most:
            yield Tag("hand", f"Use {least} + {size - least}")
        else:
            yield Tag(
                "hand",
                f"Table: {size - least} at most" if most >= min(size, rules.final_hole[1]) else f"Use {most} at most",
            )
    if len(rules.lines) > 1 and rules.parts[0].line is None:
        yield Tag("hand", "Pick a line" if rules.picks else "One line")
    if rules.table > 1 and isinstance(turn := rules.steps[1], steps.Turn) and len(turn.positions) < rules.table:
        yield Tag("show", f"{len(turn.positions)} up first")


def _chips(rules: Rules) -> Iterator[Tag]:
    if rules.posts:
        yield Tag("chips", "Posts")
    if rules.wild_fee or rules.sells_wilds:
        yield Tag("chips", "Pay for wilds")
    if least := rules.open_with:
        pair = least.kind == PAIR and least.rank is not None
        yield Tag("chips", f"{capital(plural(least.rank or 0))} to open" if pair else "A hand to open")
    if rules.forced == "bring-in":
        yield Tag("chips", "Bring-in")
