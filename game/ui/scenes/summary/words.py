"""What the summary says of luck, skill and rivals."""

from bisect import bisect
from collections.abc import Mapping
from typing import NamedTuple

from game.evening.seen import Seen
from game.hand.actions import read_action
from game.learn.leaks import words as leak_words
from game.learn.leaks.kinds import Price
from game.store.luck import Luck
from game.text.cards import card_name
from game.text.figures import tallied
from game.text.words import listed

_LUCK = ((-1.5, -0.5, 0.5, 1.5), ("Ice cold", "On the cold side", "About even", "On the warm side", "Red hot"))
_SKILL = ((2, 6, 15), ("Sharp", "Solid", "A little leaky", "Costly"))  # by big bets given up in a hundred decisions
_FEWEST = 10  # decisions, for a verdict
_LEAST_VARIANCE = 0.5  # about four hands at a table of six


class Gauge(NamedTuple):
    title: str
    verdict: str
    detail: str
    share: float | None  # from 0, the worst, to 1; None with too little to go on


def luck(found: Luck) -> Gauge:
    above = found.pots - found.expected
    way = "more" if above >= 0 else "fewer"
    pots = f"{abs(above):.1f} pots {way} than chance" if abs(above) >= 0.05 else "just what chance gives"
    detail = f"With nobody folding, your cards would have won {pots}."
    if found.variance < _LEAST_VARIANCE:
        return Gauge("Luck: your cards", "Too few hands to tell", detail * (found.variance > 0), None)
    return Gauge("Luck: your cards", _LUCK[1][bisect(_LUCK[0], found.score)], detail, found.percentile)


def skill(decisions: int, big_bets: float) -> Gauge:
    detail = f"Beside the coach, {tallied(decisions, 'decision', 'decisions')} gave up {leak_words.cost(big_bets)}."
    if decisions < _FEWEST:
        return Gauge("Skill: your decisions", "Too few decisions to tell", detail * bool(decisions), None)
    rate = 100 * big_bets / decisions
    return Gauge("Skill: your decisions", _SKILL[1][bisect(_SKILL[0], rate)], detail, 1 / (1 + rate / 9))


def cost(price: Price) -> str:
    return f"About {leak_words.cost(price.big_bets)}"


def _choice(text: str, price: Price) -> str:
    action = read_action(text)
    if action.verb == "raise":
        return f"{'bet' if price.asked == 'open' else 'raise to'} {action.to:,}"
    if action.cards:
        return f"{'pay for' if action.verb == 'wild' else action.verb} the {listed(map(card_name, action.cards))}"
    return {"in": "stay in", "out": "drop out", "exchange": "stand pat", "wild": "pay for no wild"}.get(text, text)


def mistake(price: Price) -> str:
    return f"You chose to {_choice(price.played, price)}. The coach would {_choice(price.advised, price)}."


def rivals(seen: Mapping[str, Seen]) -> list[tuple[str, str]]:
    """Whom the person won the most from, and lost the most to, each with a phrase."""
    chips = sorted((each.chips, name) for name, each in seen.items())
    won = [(name, f"{most:,} from {name}") for most, name in chips[-1:] if most > 0]
    return won + [(name, f"{-least:,} to {name}") for least, name in chips[:1] if least < 0]
