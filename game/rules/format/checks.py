"""Whether a game can be played to its end, whatever cards fall."""

from game.rules.format import schema
from game.rules.format.schema import fault
from game.rules.model import Betting, BuyWilds, Discard, Effect, Exchange, Pick, Rules, Turn, cards_gained
from game.rules.plan import deal_plan
from game.text.words import counted


def check(rules: Rules) -> None:
    _check_deal(rules)
    _check_lines(rules)
    _check_turns(rules)
    _check_steps(rules)
    _check_hand(rules)


def _check_deal(rules: Rules) -> None:
    needed, hole, deck = deal_plan(rules, rules.seats).first_cards, rules.first_deal.cards, len(rules.deck)
    if needed > deck:
        raise fault(
            "seats",
            f"{rules.seats} seats of {hole} cards and {rules.table} on the table need {needed} cards, "
            f"more than the deck's {deck}. It can seat {(deck - rules.table) // hole}.",
        )
    if rules.most_hole > schema.MAX_HELD:
        place = "on_turn" if rules.most_extra else "play"
        raise fault(place, f"a player could hold {rules.most_hole} cards, and the limit is {schema.MAX_HELD}.")
    if sum(trigger.effect is Effect.REDEAL for trigger in rules.triggers) > 1:
        raise fault("on_turn", "only one rule may redeal.")


def _check_lines(rules: Rules) -> None:
    for i, line in enumerate(rules.lines):
        if len(set(line)) < len(line):
            raise fault(f"lines, item {i + 1}", "it has a card twice.")
        if set(line) in map(set, rules.lines[:i]):
            raise fault(f"lines, item {i + 1}", "it repeats an earlier line.")
    if len(rules.line_names) != len(rules.lines):
        names, lines = counted(len(rules.line_names), "name", "names"), counted(len(rules.lines), "line", "lines")
        raise fault("line_names", f"it has {names} for {lines}.")


def _check_turns(rules: Rules) -> None:
    order = rules.turn_order
    for position in range(rules.table):
        if order.count(position) != 1:
            trouble = "turned twice" if position in order else "never turned"
            raise fault("play", f"card {position + 1} is {trouble}.")


def _check_steps(rules: Rules) -> None:
    if not any(isinstance(step, Betting) and not step.if_exchanged for step in rules.steps):
        raise fault("play", "there is no betting round.")
    for i, (step, (held, _)) in enumerate(zip(rules.steps[1:], rules.hole_counts(), strict=False), 1):
        place, before, after = f"play, item {i}", rules.steps[:i], rules.steps[i + 1 :]
        if isinstance(step, Betting) and step.if_exchanged and not any(isinstance(s, Exchange) for s in before):
            raise fault(place, "no exchange comes before it.")
        if isinstance(step, Discard) and step.count >= held:
            raise fault(place, f"a player with {counted(held, 'card', 'cards')} would have none left.")
        if isinstance(step, Pick) and len(rules.lines) < 2:
            raise fault(place, "a pick needs at least two lines.")
        if isinstance(step, BuyWilds) and not rules.wilds:
            raise fault(place, "nothing is wild.")
        if isinstance(step, Pick | BuyWilds) and any(
            cards_gained(later) or isinstance(later, Turn | type(step)) for later in after
        ):
            raise fault(place, "this step comes once, after all cards are dealt and turned.")


def _check_hand(rules: Rules) -> None:
    (least, most), (held, most_held) = rules.use_hole, rules.final_hole
    if not 0 <= least <= most <= 5:
        raise fault("use_hole", "write one number from 0 to 5, or the least and then the most, such as [0, 2].")
    if least > held:
        raise fault("use_hole", f"too few cards for a hand: it needs {least} hole cards, and a player has {held}.")
    for i, pool in enumerate(rules.pools):
        place = f"lines, item {i + 1}" if rules.lines else "table"
        usable = min(most, held)
        if usable + len(pool) < 5:
            own, shared = counted(usable, "hole card", "hole cards"), counted(len(pool), "table card", "table cards")
            raise fault(place, f"too few cards for a hand: {own} and {shared} don't make five.")
        if (reach := most_held + len(pool)) > schema.MAX_POOL:
            raise fault(place, f"a hand would choose from {reach} cards, and the limit is {schema.MAX_POOL}.")
