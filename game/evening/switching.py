"""A game's variations and house rules, switched one at a time."""

from functools import lru_cache

from game.rules.format.build import house_refusal, switched
from game.rules.format.house import house_rules
from game.rules.format.loader import vary
from game.rules.model import Rules


@lru_cache(maxsize=8)
def refusals(rules: Rules) -> dict[str, str]:
    """Why each house rule that can't be switched on makes no sense, by its id."""
    off = [each.id for each in house_rules(rules) if each not in rules.chosen]
    return {ident: cause for ident in off if (cause := house_refusal(rules, ident))}


def switch(rules: Rules, ident: str, on: bool) -> tuple[Rules, str]:
    """Along with those it needs or rules out, and with a sentence on any of them. A mix that can't work is refused."""
    names = {each.id: each.name for each in (*rules.variations, *house_rules(rules))}
    before, after = {each.id for each in rules.chosen}, switched(rules, ident, on)
    varied, name = vary(rules, after), names[ident]
    for other in sorted((before ^ after) - {ident}):
        if other in after:
            return varied, f"“{name}” needs “{names[other]}”, so that is on too."
        why = f"doesn’t go with “{name}”" if on else f"needs “{name}”"
        return varied, f"“{names[other]}” {why}, so it is off."
    return varied, ""
