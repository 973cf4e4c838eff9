"""Teaching how hands rank, where a game differs from plain poker: the ladder, and then a close call."""

from typing import NamedTuple

from msgspec.structs import replace

from game.cards import plain
from game.cards.card import BUG, read
from game.cards.ranking import Ranking, RankingId
from game.learn.lesson.model import Beat, Ladder
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import RIVALS, Script
from game.learn.lesson.telling import words
from game.learn.rulebook import wording
from game.learn.rulebook.ladders import Example, ladder
from game.rules.model import PotPart
from game.text.hands import hand_name
from game.text.words import capital, sentences


class Primer(NamedTuple):
    title: str
    rule: str
    hands: tuple[tuple[str, str], ...]  # a close call: each hand, and why it loses or wins


PRIMERS: dict[RankingId, Primer] = {
    "short-deck": Primer(
        "Short-deck hands",
        "With fewer cards of each suit, a flush is rarer than a full house, and beats it. The ace is high, but can "
        "also stand below the deck’s lowest rank to make the lowest straight.",
        (
            ("Ks Kh Kc Td Ts", "That full house would win with a whole deck, but here a flush beats it."),
            ("Ad Qd Jd 9d 8d", "Here a flush beats a full house."),
        ),
    ),
    "ace-to-five": Primer(
        "What makes a low",
        "A low is five cards, the smaller the better. A pair counts against you, but straights and flushes don’t. "
        "The ace is the smallest. Compare the highest cards first: the lower one wins.",
        (
            ("8d 4c 3s 2h Ad", "Start from the top card: that eight is higher than Otto’s seven."),
            ("7h 6s 5d 4s 3c", "Otto’s seven is the lowest top card with no pair, and his straight doesn’t count."),
            ("2c 2s 5h 4d Ac", "Any pair is worse than five different ranks."),
        ),
    ),
    "deuce-to-seven": Primer(
        "What makes a low",
        "The worst poker hand wins. The ace is always high, and pairs, straights and flushes all count against you. "
        "Compare the highest cards first: the lower one wins.",
        (
            ("Ad 5c 4s 3h 2d", "The ace is only high here, so that hand is ace high."),
            ("7h 6s 5d 4h 3c", "Five in a row are a straight, which counts against you."),
            ("9s 7d 6c 4d 2s", "Nine high wins, since the ace is high and the straight counts against Otto."),
        ),
    ),
    "six-four": Primer(
        "What makes a low",
        "A low is five cards, the smaller the better. The ace is always the smallest, and pairs, straights and "
        "flushes all count against you. Compare the highest cards first: the lower one wins.",
        (
            ("5d 4c 3s 2h Ad", "Five in a row are a straight, which counts against you."),
            ("8h 6s 4d 2s Ah", "Eight high wins, since the straight and the flush count against the others."),
            ("7c 6c 3c 2c Ac", "Five clubs are a flush, which counts against you."),
        ),
    ),
    "badugi": Primer(
        "What makes a badugi",
        "Only cards of different ranks and different suits play. Four such cards are a badugi, and beat any three. "
        "Between hands of one size, the lower top card wins. The ace is lowest.",
        (
            ("Ac 2d 3h 4h", "Two are hearts, so only three of those cards play, and any four beat three."),
            ("Ks Qd 9h 5c", "Otto’s four cards all play, and any four beat three."),
        ),
    ),
    "two-card": Primer(
        "Two-card hands",
        "A hand is only two cards. Any pair beats any two odd cards, and there are no straights or flushes. Between "
        "odd cards the highest decides, and then the other. The ace is high.",
        (
            ("As Ks", "That is only ace high. Two cards make no straight or flush, and any pair beats them."),
            ("3d 3c", "Any pair beats two odd cards."),
        ),
    ),
    "three-card": Primer(
        "Three-card hands",
        "A hand is only three cards, and that changes the order: a straight beats a flush, and three of a kind beats "
        "both. The ace is high, but also plays in the lowest straight, 3-2-A.",
        (
            ("Ah Qh 9h", "With three cards a straight is rarer than a flush, and beats it."),
            ("6c 5d 4s", "With three cards, a straight beats a flush."),
        ),
    ),
}

_BUG_EXAMPLES = (
    ("Ad 9c 7s 4h", "A pair of aces", "It is an ace"),
    ("9d 8c 6s 5h", "A straight", "It fills the gap"),
    ("Ah 9h 7h 4h", "A flush", "It is a fifth heart"),
    ("Kd Kc 7s 4h", "Only two kings", "It can’t be a king"),
)


def tell(script: Script, part: PotPart, ranking: Ranking) -> None:
    rules, rungs = script.rules, ladder(script.rules, part)
    if ranking.royal_on_top:
        text = "Wilds make five of a kind possible, but here a royal flush beats it, with wilds or without."
        script.say(Beat(title="Royal on top", text=text, exhibit=Ladder(rungs[:4])))
    if (primer := PRIMERS.get(ranking.id)) is None:
        return
    aim = sentences(
        words.prize(rules, part) * rules.split, primer.rule, wording.qualifier(rules, part) * bool(part.qualifier)
    )
    script.say(Beat(title=primer.title, text=aim, exhibit=Ladder(rungs)))
    hands = [tuple(read(cards)) for cards, _ in primer.hands]
    if not all(set(cards) <= set(script.rules.deck) for cards in hands):
        return
    made = [plain.best([cards], (), ranking) for cards in hands]
    best = made.index(max(made, key=lambda each: each.key))
    rows = tuple(Example(name, cards, len(cards), "") for name, cards in zip(RIVALS, hands, strict=False))
    options = [(RIVALS[i], "" if i == best else why) for i, (_, why) in enumerate(primer.hands)]
    beat = Beat(title="Try one", text=wording.ranking_rule(ranking), exhibit=Ladder(rows))
    script.ask(beat, one_of("Whose is the best low?" if ranking.is_low else "Who wins?", options))
    named = (
        replace(row, name=f"{row.name}{' wins' * (i == best)}", meaning=capital(hand_name(made[i])))
        for i, row in enumerate(rows)
    )
    script.say(Beat(title="That’s right", text=primer.hands[best][1], exhibit=Ladder(tuple(named))))


def tell_bug(script: Script, text: str) -> None:
    examples = (Example(name, (*read(cards), BUG), 5, note, BUG) for cards, name, note in _BUG_EXAMPLES)
    script.say(Beat(title="The bug", text=text, exhibit=Ladder(tuple(examples))))
