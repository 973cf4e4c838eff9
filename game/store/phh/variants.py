"""The format's codes for games."""

from dataclasses import replace
from functools import cache
from operator import attrgetter

from game.errors import WidowError, quoted
from game.rules.format import loader
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules
from game.text.words import listed

_DEALT = {
    "NT": ("texas-holdem", "no-limit"),
    "FT": ("texas-holdem", "fixed"),
    "PO": ("omaha", "pot-limit"),
    "FO/8": ("omaha+high-low", "fixed"),
}
_OTHERS = {
    "NS": "no-limit short-deck hold'em",
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud high-low",
    "FR": "razz, a stud game",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi, a draw game",
}
_PLAY = attrgetter("deck", "table", "lines", "use_hole", "wilds", "parts", "steps", "triggers")


def game_of(code: str) -> tuple[Rules, str]:
    """The rules and the limit."""
    known = code.strip().upper()
    if known not in _DEALT:
        what = f"{known} is {_OTHERS[known]}, which" if known in _OTHERS else f"{quoted(code)} is a game that"
        raise WidowError(f"variant {what} Widow does not deal. It replays hold'em and Omaha: {listed(_DEALT)}.")
    game, limit = _DEALT[known]
    return loader.load(game), limit


@cache
def seating(rules: Rules, players: int) -> Rules:
    """The format has no largest table, so a game seats as many as its deck and our window can."""
    most = min(MAX_SEATS, (len(rules.deck) - rules.table) // rules.first_deal.cards)
    if not 2 <= players <= most:
        raise WidowError(f"{rules.name} is replayed for 2 to {most} players, not {players:,}.")
    return replace(rules, seats=players) if players > rules.seats else rules


def codes_for(rules: Rules) -> dict[str, str]:
    """Each code whose game plays as these rules do, by its limit."""
    return {limit: code for code, (game, limit) in _DEALT.items() if _PLAY(loader.load(game)) == _PLAY(rules)}
