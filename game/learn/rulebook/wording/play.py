"""The steps of the play, and what a card sets off."""

from collections.abc import Iterator
from typing import assert_never, get_args

from game.learn.phrases import the
from game.learn.rulebook.wording.terms import any_of, cards, place, places, price, up_to
from game.rules import model, steps
from game.rules.model import Effect, Rules
from game.rules.plan import turned_before
from game.text.words import capital, counted, listed, number, sentences


def trigger(rules: Rules, rule: model.Trigger, bet: int = 0) -> str:
    """What a card sets off as it comes face up, in one sentence."""
    cause = _cause(rules, rule)
    match rule.effect:
        case Effect.EXTRA_CARD if rule.on_up:
            return f"{cause}, that player gets another card, face down."
        case Effect.EXTRA_CARD:
            return f"{cause}, everyone still in gets another card."
        case Effect.LEVY:
            return f"{cause}, everyone still in pays {price(rule.bets, bet)}."
        case Effect.FEE:
            return f"{cause}, that player pays {price(rule.bets, bet)}."
        case Effect.REDEAL:
            return f"{cause}, the pot stays and everyone still in is dealt a new hand."
        case Effect.DEAD_RANK:
            return f"{cause}, its rank is dead: no card of that rank plays."
    assert_never(rule.effect)


def any_card(rule: model.Trigger) -> bool:
    """Whether every card but a joker sets it off."""
    return len(rule.named) == 52


def _cause(rules: Rules, rule: model.Trigger) -> str:
    named = [any_of(rule.ranks)] if rule.ranks else []
    what = listed([*named, *(the([card]) for card in rule.cards)], "or") or "a wild card"
    what = "a card" if any_card(rule) else what
    if rule.on_up:
        shown = any(isinstance(each, steps.Show) for each in rules.steps)
        return f"Whenever a player {'shows or is dealt' if shown else 'is dealt'} {what} face up"
    if not rule.positions:
        return f"Whenever {what} is turned"
    if rule.positions[1:]:
        return f"Whenever {what} is turned {_among(rules, rule.positions)}"
    where = place(rules, rule.positions[0])
    return f"When {where} is turned" if any_card(rule) else f"If {where} is {what}"


def _among(rules: Rules, positions: tuple[steps.Position, ...]) -> str:
    cells = rules.picture.cells
    for row, name in ((0, "top"), (rules.picture.rows - 1, "bottom")):
        if rules.picture.rows > 1 and set(positions) == {i for i, cell in enumerate(cells) if cell[1] == row}:
            return f"in the {name} row"
    return f"among {places(rules, positions)}"


def trigger_details(rules: Rules) -> Iterator[str]:
    effects = {each.effect for each in rules.triggers}
    if Effect.REDEAL in effects:
        yield "A redeal costs another ante and starts again from a full deck. It can happen more than once."
    if Effect.DEAD_RANK in effects:
        yield sentences("Dead cards stay where they are.", short_hand(rules))


def short_hand(rules: Rules) -> str:
    """What dead ranks can do to a five-card hand."""
    counting = ", counting those it can use from the table," * bool(rules.table)
    return f"A hand with under five live cards{counting} has no straight, flush or low." * (rules.ranking.size == 5)


def posts(rules: Rules) -> str:
    return (
        f"Everyone buys {counted(rules.posts, 'post', 'posts')} and gives one up for each hand that they don’t win; "
        "the last player with posts takes all the lost ones."
    )


def step(rules: Rules, rule: steps.Step) -> str:
    """One step of the play, as an instruction."""
    match rule:
        case steps.Deal(down, up):
            ways = [f"{number(count)} {way}" for count, way in ((down, "down"), (up, "up")) if count]
            return f"Deal {listed(ways)}"
        case steps.Betting(big, if_exchanged):
            bet = "Big bet" if big else "Bet"
            return f"{bet}, if anybody took a card" if if_exchanged else bet
        case steps.Turn(positions):
            return f"Turn {places(rules, positions)}"
        case steps.Discard(count):
            return f"Discard {cards(count)}"
        case steps.Exchange(fee=fee):
            return f"Exchange {_how_many(rules, rule)}, {_cost(rule) if fee else 'free'}"
        case steps.Buy(fee):
            return f"Buy one more card for {price(fee)}, or pass" if fee else "Take one more card, or pass"
        case steps.BuyWilds(fee):
            return f"Name your wilds, for {price(fee)} each" if fee else "Name your wilds"
        case steps.Pick():
            return "Pick a line"
        case steps.Show(count):
            return f"Show {cards(count)}"
        case steps.Give(count):
            return f"Pass {cards(count)} left"
        case steps.Declare():
            return "Declare high, low or both"
        case steps.InOrOut():
            return "Say in or out"
    assert_never(rule)


def _how_many(rules: Rules, exchange: steps.Exchange) -> str:
    return (
        "any cards"
        if exchange.most >= rules.most_hole > 2 and not rules.table
        else up_to(min(exchange.most, rules.most_hole))
    )


def _cost(exchange: steps.Exchange) -> str:
    if not exchange.fee:
        return "for free"
    return f"for {price(exchange.fee)} each" if exchange.most > 1 else f"for {price(exchange.fee)}"


def choices(rules: Rules) -> list[str]:
    """One sentence for each kind of step that changes a player's cards."""
    firsts = {type(step): i for i, step in reversed(list(enumerate(rules.steps))) if i}
    indexes = sorted(firsts[kind] for kind in get_args(steps.Step) if kind in firsts)
    return list(filter(None, (_choice(rules, index) for index in indexes)))


def _choice(rules: Rules, index: int) -> str:
    """Of this step, and all the others of its kind."""
    step, when = rules.steps[index], _moment(rules, index)
    alike = [each for each in rules.steps if type(each) is type(step)]
    counts = [each.count for each in alike if isinstance(each, steps.Discard | steps.Show | steps.Give)]
    times = len(alike)
    match step:
        case steps.Discard():
            return f"You must discard {cards(sum(counts))} {when if times == 1 else 'along the way'}."
        case steps.Exchange() if times == 1:
            return f"{capital(when)}, you may exchange {_how_many(rules, step)} {_cost(step)}."
        case steps.Exchange():
            fees = [each.fee for each in alike if isinstance(each, steps.Exchange)]
            cost = "at a price" if all(fees) else "not always free" if any(fees) else "free"
            cost = "at a rising price" if fees == sorted(set(fees)) else cost
            return f"You get {number(times)} chances to exchange cards, {cost}."
        case steps.Buy() if times > 1:
            return f"You get {number(times)} chances to add a card to your hand."
        case steps.Buy(fee) if fee:
            return f"{capital(when)}, you may buy one more card for {price(fee)}."
        case steps.Buy():
            return f"{capital(when)}, you may take one more card."
        case steps.BuyWilds():
            return "" if rules.wild_ranks else "Only the wilds that you pay for count."
        case steps.Show():
            pace = ", one at a time" if times > 1 and set(counts) == {1} else " along the way" * (times > 1)
            return f"You choose {cards(sum(counts))} to turn face up{pace}."
        case steps.Give():
            packets = ", then ".join([cards(counts[0]), *map(number, counts[1:])])
            return f"Everyone passes {packets}{',' * (times > 1)} to the next player still in on the left."
        case steps.Deal() | steps.Betting() | steps.Turn() | steps.Pick() | steps.Declare() | steps.InOrOut():
            return ""
    assert_never(step)


def _moment(rules: Rules, index: int) -> str:
    """When a step comes: by the table cards turned before it, or with no table by the betting."""
    if rules.guts and not rules.table:
        return "if you are in" if steps.InOrOut() in rules.steps[:index] else "before saying in or out"
    if not rules.table:
        rounds = sum(isinstance(each, steps.Betting) for each in rules.steps[:index])
        return f"after {counted(rounds, 'round', 'rounds')} of betting" if rounds else "before any betting"
    turned = len(turned_before(rules, index))
    if not turned:
        return "before seeing any table card"
    if turned == rules.table:
        return "after seeing the table card" if turned == 1 else "after seeing the whole table"
    return f"after seeing {counted(turned, 'table card', 'table cards')}"
