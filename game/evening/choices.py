"""A table's set-up as the lobby keeps it. It is stored in the settings, so a field is never changed."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

import msgspec

from game.errors import WidowError, quoted
from game.evening.planning import check_options, plan_for
from game.evening.state import TableOptions, TablePlan
from game.rules.format.loader import vary
from game.rules.model import Rules
from game.text.words import listed

BETS = (2, 10, 20, 50, 100, 500)


class TableChoices(TableOptions, omit_defaults=True):
    game: str = ""
    variations: dict[str, list[str]] = msgspec.field(default_factory=dict)  # by game, house rules included
    game_list: str = ""  # the name of the list for dealer's choice
    left_out: list[str] = msgspec.field(default_factory=list)  # of the first release's list, until it is adopted

    @classmethod
    def read(cls, stored: Mapping[str, Any], report: Callable[[str], object] = lambda _: None) -> Self:
        """Each stored value that is no good falls back alone, and `report` is told why."""
        choices = cls()
        for key in (key for key in cls.__struct_fields__ if key in stored):
            value = str(stored[key]).strip().lower() if key in ("level", "limit") else stored[key]
            try:
                alone = msgspec.convert({key: value}, cls, strict=False)
                check_options(alone)
                if alone.bet not in BETS:
                    raise WidowError(f"The lobby’s bet is {listed(map(str, BETS), 'or')}.")
                setattr(choices, key, getattr(alone, key))
            except (msgspec.ValidationError, WidowError) as error:
                why = f" {error}" * isinstance(error, WidowError)
                report(f'in "table", "{key}" can\'t be {quoted(stored[key])}.{why} The default is used.')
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

    def keep_variations(self, rules: Rules) -> None:
        self.variations[rules.game] = sorted(variation.id for variation in rules.chosen)

    def plan(self, games: Sequence[Rules], *, watch: bool = False) -> TablePlan:
        """One game seats as many as it can. Dealer's choice leaves out the games that can't seat everyone."""
        if self.dealers_choice:
            games = [rules for rules in games if rules.seats >= self.players]
        players = min([self.players, *(rules.seats for rules in games)])
        return plan_for(msgspec.structs.replace(self, players=players), games, watch=watch)
