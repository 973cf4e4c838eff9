"""The ways in which a game differs from plain poker. Its lesson shows each of them happening."""

from typing import assert_never

from game.learn.lesson.hands import line_part, table_part
from game.learn.lesson.model import Twist
from game.learn.rulebook.wording import restricts_hole
from game.rules import model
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


def _of_step(rules: Rules, step: model.Step) -> dict[Twist, object]:
    match step:
        case model.Betting() | model.Turn():
            return {}
        case model.Deal():
            return {"face up": step.up}
        case model.Discard():
            return {"discard": True}
        case model.Exchange():
            return {"exchange": True}
        case model.Buy():
            return {"buy": True}
        case model.BuyWilds() | model.Pick() | model.Declare():
            return {"bought wilds": rules.sells_wilds, "pick": rules.picks, "declare": rules.declares}
        case model.Show():
            return {"show": True}
        case model.Give():
            return {"give": True}
        case model.InOrOut():
            return {"match": True, "nobody in": True, "alone in": True}
    assert_never(step)


def wild_moves(rules: Rules, rule: model.WildFollowing | model.LowestOnTable) -> bool:
    """Whether the cards that set this wild come in more than one step."""
    if isinstance(rule, model.LowestOnTable):
        return sum(isinstance(step, model.Turn) for step in rules.steps) > 1
    return sum(bool(rules.ups_in(slice(i, i + 1))) for i in range(len(rules.steps))) > 1


def _of_wild(rules: Rules, rule: model.WildRule) -> dict[Twist, object]:
    match rule:
        case model.WildRanks() | model.WildCards():
            return {}
        case model.WildJokers():
            return {"joker": True}
        case model.WildTableCard():
            return {"one wild": rule.only_one, "mates": rule.mates}
        case model.WildFollowing():
            return {"following": True, "moving wild": wild_moves(rules, rule)}
        case model.LowestOnTable():
            return {"moving wild": wild_moves(rules, rule), "one wild": rule.only_one, "ace low": rule.ace_low}
        case model.LowestInHole():
            return {"hole wild": True, "ace low": rule.ace_low}
    assert_never(rule)
