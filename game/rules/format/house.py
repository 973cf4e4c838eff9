"""House rules: variations that every game has, wherever they make sense."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.cards.card import TWO, make
from game.cards.ranking import Ranking
from game.rules.format.pot import written_out
from game.rules.model import Rules, Variation

_Keys = dict[str, Any]


class HouseRule(NamedTuple):
    variation: Variation
    refusal: Callable[[Rules], str]  # why it makes no sense with these rules, or ""
    keys: Callable[[_Keys], _Keys]  # those that it replaces, given the game's


def _rankings(rules: Rules) -> list[Ranking]:
    return [part.ranking for part in rules.parts if isinstance(part.ranking, Ranking)]


def _no_wilds(rules: Rules) -> str:
    return "badugi has no wild cards" if any(each.id == "badugi" for each in _rankings(rules)) else ""


def _no_joker(rules: Rules) -> str:
    return "the deck has a joker already" if rules.jokers else _no_wilds(rules)


def _no_bug(rules: Rules) -> str:
    small = any(each.size < 5 for each in _rankings(rules))
    return "the bug needs hands of five cards" if small else _no_joker(rules)


def _no_deuces(rules: Rules) -> str:
    return _no_wilds(rules) if make(TWO, 0) in rules.deck else "the deck has no twos"


def _no_declaring(rules: Rules) -> str:
    return "the players declare already" if rules.declares else "" if rules.high_low else "the pot is not high-low"


def _no_six_four(rules: Rules) -> str:
    return "" if any(each.id == "ace-to-five" for each in _rankings(rules)) else "there is no ace-to-five low"


def _no_royal(rules: Rules) -> str:
    if not any(each.size == 5 and not each.is_low for each in _rankings(rules)):
        return "no five-card hand plays for high"
    return "" if rules.wilds else "nothing is wild, so there is no five of a kind"


def _with_wild(key: str, words: str) -> Callable[[_Keys], _Keys]:
    return lambda keys: {"wild": keys.get("wild", {}) | {key: f"{keys.get('wild', {}).get(key, '')} {words}".strip()}}


def _with_deck(**added: object) -> Callable[[_Keys], _Keys]:
    return lambda keys: {"deck": keys.get("deck", {}) | added}


def _six_four(keys: _Keys) -> _Keys:
    parts = written_out(keys["pot"])
    return {"pot": [each | {"ranking": "six-four"} if each.get("ranking") == "ace-to-five" else each for each in parts]}


def _rule(ident: str, name: str, about: str, *excludes: str) -> Variation:
    return Variation(ident, name, about, (), excludes)


# In the order that they apply.
HOUSE_RULES = {
    each.variation.id: each
    for each in (
        HouseRule(_rule("joker", "Joker", "One joker is added, and is wild.", "bug"), _no_joker, _with_deck(jokers=1)),
        HouseRule(
            _rule(
                "bug",
                "The bug",
                "One joker, which for high is an ace unless it fills a straight or a flush. For low it is wild.",
                "joker",
            ),
            _no_bug,
            _with_deck(bug=True),
        ),
        HouseRule(_rule("deuces-wild", "Deuces wild", "Twos are wild."), _no_deuces, _with_wild("ranks", "2")),
        HouseRule(
            _rule("one-eyed-jacks", "One-eyed jacks", "The jacks of spades and hearts are wild."),
            _no_wilds,
            _with_wild("cards", "Js Jh"),
        ),
        HouseRule(
            _rule("declare", "Declare", "After the last bet, all say at once whether they go high, low or both ways."),
            _no_declaring,
            lambda keys: {"play": [*keys["play"], "declare"]},
        ),
        HouseRule(
            _rule(
                "six-four-low", "Six-four low", "Straights and flushes count against a low, so 6-4-3-2-A is the best."
            ),
            _no_six_four,
            _six_four,
        ),
        HouseRule(
            _rule("royal-on-top", "Royal on top", "A royal flush, with wilds or without, beats five of a kind."),
            _no_royal,
            lambda keys: {"royal_on_top": True},
        ),
    )
}


def house_rules(rules: Rules) -> list[Variation]:
    """Those whose ids the game has not taken for variations of its own, whether or not they make sense with it."""
    own = {variation.id for variation in rules.variations}
    kept = [each.variation for ident, each in HOUSE_RULES.items() if ident not in own]
    return [replace(each, excludes=tuple(other for other in each.excludes if other not in own)) for each in kept]
