"""The ways in which a game differs from plain poker. Its lesson shows each of them happening."""

from typing import assert_never

from game.learn.lesson.hands import line_part, table_part
from game.learn.lesson.model import Twist
from game.learn.rulebook.wording import restricts_hole
from game.rules import steps, wild_rules
from game.rules.model import Rules


def twists(rules: Rules) -> set[Twist]:
    has: dict[Twist, object] = {
        "wild": rules.wilds,
        "wild fee": rules.wild_fee,
        "hole count": table_part(rules) and restricts_hole(rules),
        "lines": line_part(rules),
        "slide": rules.picture.slides is not None and line_part(rules),
        "posts": rules.posts,
        "running deck": rules.running_deck,
        "split": rules.split,
        "hidden card": rules.part("card"),
        "bring-in": rules.forced == "bring-in",
        "showing opens": rules.showing_opens,
        "least to open": rules.open_with,
    }
    brought = [has, *(_of_step(rules, step) for step in rules.steps), *(_of_wild(rules, rule) for rule in rules.wilds)]
    return {twist for each in brought for twist in each if each[twist]} | {t.effect.value for t in rules.triggers}


def _of_step(rules: Rules, step: steps.Step) -> dict[Twist, object]:
    match step:
        case steps.Betting() | steps.Turn():
            return {}
        case steps.Deal():
            return {"face up": step.up}
        case steps.Discard():
            return {"discard": True}
        case steps.Exchange():
            return {"exchange": True}
        case steps.Buy():
            return {"buy": True}
        case steps.BuyWilds() | steps.Pick() | steps.Declare():
            return {"bought wilds": rules.sells_wilds, "pick": rules.picks, "declare": rules.declares}
        case steps.Show():
            return {"show": True}
        case steps.Give():
            return {"give": True}
        case steps.InOrOut():
            return {"match": True, "nobody in": True, "alone in": True}
    assert_never(step)


def wild_moves(rules: Rules, rule: wild_rules.WildFollowing | wild_rules.LowestOnTable) -> bool:
    """Whether the cards that set this wild come in more than one step."""
    if isinstance(rule, wild_rules.LowestOnTable):
        return sum(isinstance(step, steps.Turn) for step in rules.steps) > 1
    return sum(bool(rules.ups_in(slice(i, i + 1))) for i in range(len(rules.steps))) > 1


def _of_wild(rules: Rules, rule: wild_rules.WildRule) -> dict[Twist, object]:
    match rule:
        case wild_rules.WildRanks() | wild_rules.WildCards():
            return {}
        case wild_rules.WildJokers():
            return {"joker": True}
        case wild_rules.WildTableCard():
            return {"one wild": rule.only_one, "mates": rule.mates}
        case wild_rules.WildFollowing():
            return {"following": True, "moving wild": wild_moves(rules, rule)}
        case wild_rules.LowestOnTable():
            return {"moving wild": wild_moves(rules, rule), "one wild": rule.only_one, "ace low": rule.ace_low}
        case wild_rules.LowestInHole():
            return {"hole wild": True, "ace low": rule.ace_low}
    assert_never(rule)
