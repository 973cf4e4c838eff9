"""The format's codes for games."""

from dataclasses import replace
from functools import cache
from operator import attrgetter

from game.errors import WidowError, quoted
from game.rules.format import loader
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules
from game.text.words import listed

_VARIANTS = {
    "NT": ("texas-holdem", "no-limit"),
    "FT": ("texas-holdem", "fixed"),
    "NS": ("short-deck-holdem", "no-limit"),
    "PO": ("omaha", "pot-limit"),
    "FO/8": ("omaha+high-low", "fixed"),
    "F7S": ("seven-card-stud", "fixed"),
    "F7S/8": ("seven-card-stud+high-low", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("single-draw", "no-limit"),
    "F2L3D": ("triple-draw", "fixed"),
    "FB": ("badugi", "fixed"),
}
_PLAY = attrgetter(
    "deck", "table", "lines", "use_hole", "wilds", "parts", "steps", "triggers", "showing_opens", "open_with"
)


@cache
def _built_in(game: str) -> Rules:
    """Never a player's own game of the same id."""
    return loader.load(f"builtin:{game}")


def game_of(code: str) -> tuple[Rules, str]:
    """The rules and the limit."""
    known = code.strip().upper()
    if known not in _VARIANTS:
        raise WidowError(f"{quoted(code)} is not a PHH variant. They are {listed(_VARIANTS)}.")
    game, limit = _VARIANTS[known]
    return _built_in(game), limit


@cache
def seating(rules: Rules, players: int) -> Rules:
    """The format has no largest table, so a game seats as many as its deck and our window can."""
    most = max(rules.seats, min(MAX_SEATS, (len(rules.deck) - rules.table) // rules.dealt))
    if not 2 <= players <= most:
        raise WidowError(f"{rules.name} is replayed for 2 to {most} players, not {players:,}.")
    return replace(rules, seats=players) if players > rules.seats else rules


def codes_for(rules: Rules) -> dict[str, str]:
    """Each code whose game plays as these rules do, by its limit."""
    return {limit: code for code, (game, limit) in _VARIANTS.items() if _PLAY(_built_in(game)) == _PLAY(rules)}
