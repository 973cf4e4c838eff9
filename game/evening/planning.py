"""From what the lobby or the command line asks for to a checked plan."""

from collections.abc import Sequence

from game.ai.cast import CAST
from game.ai.styles import LEVELS
from game.errors import WidowError, quoted, suggestion, whole
from game.evening.stakes import depth_for
from game.evening.state import SavedRules, TableOptions, TablePlan
from game.hand import arguments
from game.hand.stakes import LIMITS, MAX_RAISES
from game.rules.format.schema import MAX_SEATS
from game.rules.model import Rules
from game.text.words import listed

TABLE_LEVELS = ("mixed", *LEVELS)
MAX_BET = 10_000
MAX_STACK = 10_000_000
MAX_PACE = 100


def plan_for(
    options: TableOptions, games: Sequence[Rules], *, watch: bool = False, seed: int | None = None
) -> TablePlan:
    return TablePlan(
        **{name: getattr(options, name) for name in TableOptions.__struct_fields__},
        games=tuple(map(SavedRules.of, games)),
        watch=watch,
        seed=seed,
        depth=depth_for(games, options.limit, freeze_out=options.freeze_out),
    )


def _check_among(word: str, words: Sequence[str], what: str) -> None:
    if word not in words:
        raise WidowError(f"{what} is {listed(words, 'or')}, not {quoted(word)}.{suggestion(word, words)}")


def check_options(options: TableOptions) -> None:
    """Each by itself."""
    whole(options.players, "The number of players", 2, MAX_SEATS)
    _check_among(options.level, TABLE_LEVELS, "The level")
    _check_among(options.limit, LIMITS, "The limit")
    whole(options.bet, "The bet", 1, MAX_BET)
    whole(options.raises, "The number of raises", 0, MAX_RAISES)
    whole(options.pace, "The number of hands between rises", 1, MAX_PACE)
    for amount, what, least, most in [
        (options.starting_stack, "The stack", 1, MAX_STACK),
        (options.ante, "The ante", 0, MAX_BET),
        (options.bring_in, "The bring-in", 0, MAX_BET),
    ]:
        if amount is not None:
            whole(amount, what, least, most)
    for name in options.opponents:
        _check_among(name, [character.name for character in CAST], "An opponent")


def check_plan(plan: TablePlan) -> None:
    if not plan.games:
        raise WidowError("Choose at least one game.")
    for game in plan.games:
        arguments.check_players(game.rules, plan.players)
    check_options(plan)
    arguments.check_seed(plan.seed)
