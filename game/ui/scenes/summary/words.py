"""What the summary says of luck, skill and rivals."""

from bisect import bisect
from collections.abc import Mapping
from typing import NamedTuple

from game.evening.seen import Seen
from game.hand.actions import read_action
from game.hand.view import View
from game.learn.coach.words import action_name
from game.learn.leaks import words as leak_words
from game.learn.leaks.kinds import Price
from game.store.luck import Luck
from game.text.figures import tallied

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
    return Gauge("Skill: your decisions", _SKILL[1][bisect(_SKILL[0], rate)], detail, _skill_share(rate))


def _skill_share(rate: float) -> float:
    """The gauge's lowest third is for costly play, and its highest for solid or sharp."""
    _, solid, costly = _SKILL[0]
    if rate > costly:
        return costly / rate / 3
    return 1 - rate / solid / 3 if rate < solid else (2 - (rate - solid) / (costly - solid)) / 3


def cost(price: Price) -> str:
    return f"About {leak_words.cost(price.big_bets)}"


def mistake(view: View, price: Price) -> str:
    played, advised = (action_name(view, read_action(each)) for each in (price.played, price.advised))
    return f"You: {played}.\nThe coach: {advised}."


def rivals(seen: Mapping[str, Seen]) -> list[tuple[str, str]]:
    """Whom the person won the most from, and lost the most to, each with a phrase."""
    chips = sorted((each.chips, name) for name, each in seen.items())
    won = [(name, f"Won {most:,} from {name}") for most, name in chips[-1:] if most > 0]
    return won + [(name, f"Lost {-least:,} to {name}") for least, name in chips[:1] if least < 0]
