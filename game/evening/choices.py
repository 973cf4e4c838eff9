"""A table's set-up as the lobby keeps it. It is stored in the settings, so a field is never changed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import msgspec

from game.errors import WidowError
from game.evening.evening import TABLE_LEVELS
from game.evening.state import SavedRules, TablePlan, depth_for
from game.hand.stakes import LIMITS
from game.rules.format.build import switched
from game.rules.format.loader import vary
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules

BETS = (2, 10, 20, 50, 100, 500)
_ALLOWED: dict[str, Sequence[object]] = {
    "players": range(2, MAX_SEATS + 1),
    "level": TABLE_LEVELS,
    "limit": LIMITS,
    "bet": BETS,
}


class TableChoices(msgspec.Struct, omit_defaults=True):
    game: str = ""
    dealers_choice: bool = False
    players: int = 6
    level: str = "mixed"
    limit: str = "fixed"
    bet: int = 10
    freeze_out: bool = False
    variations: dict[str, list[str]] = {}  # by game
    left_out: list[str] = []  # of dealer's choice, so that a new game joins the list

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        """Each stored value that is no good falls back alone."""
        choices = cls()
        for key in set(stored) & set(cls.__struct_fields__):
            with suppress(msgspec.ValidationError):
                value = getattr(msgspec.convert({key: stored[key]}, cls), key)
                if key not in _ALLOWED or value in _ALLOWED[key]:
                    setattr(choices, key, value)
        return choices

    def rename(self, ids: Mapping[str, str]) -> None:
        """Follows games from their former ids to their present ones."""
        self.game = ids.get(self.game, self.game)
        self.variations = {ids.get(game, game): chosen for game, chosen in self.variations.items()}
        self.left_out = [ids.get(game, game) for game in self.left_out]

    def varied(self, rules: Rules) -> Rules:
        """The game with its chosen variations, or without where its file no longer allows them."""
        try:
            return vary(rules, self.variations[rules.game]) if self.variations.get(rules.game) else rules
        except WidowError:
            return rules

    def switch(self, rules: Rules, ident: str, on: bool) -> str:
        """Switches a variation, along with those it needs or rules out. Gives a sentence on any other that changed."""
        offered = {variation.id: variation for variation in rules.variations}
        varied = self.varied(rules)
        before, after = {variation.id for variation in varied.chosen}, switched(varied, ident, on)
        vary(rules, after)  # refuses a mix that can't work
        self.variations[rules.game] = sorted(after)
        name = offered[ident].name
        for other in sorted((before ^ after) - {ident}):
            if other in after:
                return f"“{name}” needs “{offered[other].name}”, so that is on too."
            why = f"doesn’t go with “{name}”" if on else f"needs “{name}”"
            return f"“{offered[other].name}” {why}, so it is off."
        return ""

    def callable_games(self, games: Sequence[Rules]) -> list[Rules]:
        """Those that seat everyone."""
        return [rules for rules in map(self.varied, games) if rules.seats >= self.players]

    def plan(self, chosen: Rules, games: Sequence[Rules], *, watch: bool = False) -> TablePlan:
        if self.dealers_choice:
            played = [rules for rules in self.callable_games(games) if rules.game not in self.left_out]
        else:
            played = [self.varied(chosen)]
        return TablePlan(
            games=tuple(map(SavedRules.of, played)),
            dealers_choice=self.dealers_choice,
            players=min([self.players, *(rules.seats for rules in played)]),
            level=self.level,
            limit=self.limit,
            bet=self.bet,
            freeze_out=self.freeze_out,
            watch=watch,
            depth=depth_for(played, self.limit, freeze_out=self.freeze_out),
        )
