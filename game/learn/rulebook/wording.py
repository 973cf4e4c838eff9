"""Each rule of a game, put into sentences. Everything here follows from `Rules`, so it holds for any game file."""

from collections.abc import Iterator, Sequence
from typing import assert_never, get_args

from game.cards.card import Rank
from game.learn.phrases import line_name, needs_eight
from game.rules import model
from game.rules.model import Position, Rules
from game.rules.plan import turned_before
from game.text.cards import a_rank, labelled, rank_name, ranks_wild
from game.text.words import capital, counted, listed, number, sentences


def price(small_bets: int) -> str:
    return counted(small_bets, "small bet", "small bets")


def up_to(most: int) -> str:
    return "one card" if most == 1 else f"up to {number(most)} cards"


def place(rules: Rules, position: Position) -> str:
    return places(rules, [position])


def places(rules: Rules, positions: Sequence[Position]) -> str:
    """Table cards by their labels, unless they are the whole table."""
    if len(positions) < rules.table:
        return labelled([rules.picture.labels[position] for position in positions])
    return {1: "the table card", 2: "both table cards"}.get(rules.table, f"all {number(rules.table)} table cards")


def any_of(ranks: Sequence[Rank]) -> str:
    """Such as "a jack, queen or king"."""
    return listed([a_rank(ranks[0]), *map(rank_name, ranks[1:])], "or")


def hole_cards(rules: Rules) -> str:
    """Such as "five cards", or "four cards, two of them face up"."""
    cards, up = counted(rules.first_deal.cards, "card", "cards"), number(rules.first_deal.up)
    if not rules.first_deal.up:
        return cards
    return f"{cards}, {up} of them face up" if rules.first_deal.down else f"{cards}, face up"


def deal(rules: Rules) -> str:
    several = f"{capital(number(rules.table))} shared cards lie on the table."
    shared = {0: "", 1: "One shared card lies on the table."}.get(rules.table, several)
    return sentences(f"Everyone gets {hole_cards(rules)}.", shared)


def forced_bets(rules: Rules) -> str:
    if rules.forced == "ante":
        return "It is usually played with an ante, which everyone pays before the deal."
    return "It is usually played with blinds: two players put in forced bets before the deal."


def wild(rules: Rules) -> str:
    """What is wild, in a sentence for each rule."""
    return sentences(*(_wild(rules, rule) for rule in rules.wilds)) or "Nothing is wild."


def _wild(rules: Rules, rule: model.WildRule) -> str:
    ace = ", counting the ace low" if isinstance(rule, model.Lowest) and rule.ace_low else ""
    match rule:
        case model.WildRanks(ranks):
            return f"{ranks_wild(ranks)} if you pay for them." if rules.sells_wilds else f"{ranks_wild(ranks)}."
        case model.WildTableCard(position, only_one):
            card = capital(place(rules, position))
            return f"{card} is wild, and no other." if only_one else f"{card} is wild, with every card of its rank."
        case model.LowestInHole():
            return f"Your lowest hole rank is wild for you alone{ace}."
        case model.LowestOnTable() if rule.only_one:
            return f"Only the one lowest card on the table is wild{ace}."
        case model.LowestOnTable():
            return f"The lowest rank on the table is wild{ace}."
    assert_never(rule)


def wild_details(rules: Rules) -> Iterator[str]:
    for rule in rules.wilds:
        match rule:
            case model.LowestOnTable() if rules.table > 1:
                yield "While a card is still face down the wild is only a candidate: a lower card takes it over."
                if rule.only_one:
                    yield "Of two equally low cards, the first turned is the wild one."
            case model.LowestInHole():
                yield "That rank is wild for you on the table too. Your opponents have wilds of their own."
            case model.WildTableCard(position) if rules.turn_order[0] != position:
                yield f"Nobody knows what is wild until {place(rules, position)} is turned."
            case model.WildRanks() | model.WildTableCard() | model.LowestOnTable():
                pass
            case _:
                assert_never(rule)
        if isinstance(rule, model.Lowest) and not rule.ace_low:
            yield "The ace counts high here, so the two is the lowest rank."
    if rules.sells_wilds:
        yield "Only the wilds that you pay for, held or on the table, are wild for you."
    elif rules.wilds and not rules.wild_rule(model.LowestInHole):
        yield "A wild card on the table is wild for everyone."
    if rules.wild_fee:
        yield wild_fee(rules)
    if rules.wilds:
        yield "A wild stands for any card, even one that you hold, so five of a kind is the best hand."


def wild_fee(rules: Rules) -> str:
    return f"At a showdown each wild among your hole cards costs you {price(rules.wild_fee)}."


def restricts_hole(rules: Rules) -> bool:
    """Whether `use_hole` forbids any five that the cards in reach would allow."""
    (least, most), longest = rules.use_hole, max(map(len, rules.pools))
    return least > max(0, 5 - longest) or most < min(5, rules.final_hole[1])


def no_choice(rules: Rules) -> bool:
    """Whether a hand is simply every hole card with every card of its line."""
    return all(rules.final_hole[1] + len(pool) == 5 for pool in rules.pools)


def hand(rules: Rules, opening: str = "Play") -> str:
    """Which cards play, in one sentence."""
    least, most = rules.use_hole
    source = ("the line you pick" if rules.picks else "one line") if rules.lines else "the table"
    if no_choice(rules):
        held = rules.final_hole[1]
        own = "your one card" if held == 1 else "both your cards" if held == 2 else f"all {number(held)} of your cards"
        return f"Your hand is {own} with {source if rules.lines else f'the {number(5 - held)} on the table'}."
    if not restricts_hole(rules):
        return f"{opening} any five cards from your hand and {source}."
    if least == most:
        if not least:
            return f"{opening} five cards from {source}, and none of your own."
        shared = f"{number(5 - least)} from {source}" if least < 5 else "none from the table"
        return f"{opening} exactly {number(least)} of your own cards with {shared}."
    if most >= min(5, rules.final_hole[1]):
        return f"{opening} any five cards, with at most {number(5 - least)} from {source}."
    own = f"at most {number(most)}" if not least else f"from {number(least)} to {number(most)}"
    return f"{opening} {own} of your own cards, and the rest from {source}."


def lines(rules: Rules) -> str:
    """The lines by name, or nothing where there are none."""
    names = [line_name(rules, i) for i in range(len(rules.lines))]
    if len(names) < 2:
        return f"The only line is {names[0]}." if names else ""
    if rules.picture.grid and _all_straight_lines(rules):
        return "A line is any row, column or diagonal."
    return f"The lines are {listed(names)}."


def _all_straight_lines(rules: Rules) -> bool:
    cells, size = rules.picture.cells, rules.picture.rows
    span = range(size)
    straight = [{(x, y) for x in span} for y in span] + [{(x, y) for y in span} for x in span]
    straight += [{(i, i) for i in span}, {(i, size - 1 - i) for i in span}]
    drawn = [{cells[position] for position in line} for line in rules.lines]
    return len(drawn) == len(straight) and all(line in drawn for line in straight)


def hand_details(rules: Rules) -> Iterator[str]:
    if rules.lines:
        yield lines(rules)
    if rules.picture.slides is not None and rules.lines:
        yield f"{capital(place(rules, rules.picture.slides))} slides over to join the line that you play."
    if rules.picks:
        both = "It serves for both high and low." * rules.split
        yield sentences("You pick your line before any hand is shown, and the pick stands.", both)
    elif len(rules.lines) > 1:
        yield "You needn’t say which line: at the showdown your best one counts."
    if rules.picture.strokes and not rules.lines:
        yield "The shape on the felt is only a picture: it doesn’t limit which table cards play together."
    if rules.wilds and restricts_hole(rules):
        yield "A wild still counts as the hole card or the table card that it is."


def winner(rules: Rules) -> str:
    match last := rules.parts[-1].id:
        case "high":
            return "The best hand takes the pot."
        case "low" if needs_eight(rules):
            return "The best high hand splits the pot with the best low, if it has no card above an eight."
        case "low":
            return "The best high hand splits the pot with the best low."
    assert_never(last)


def winner_details(rules: Rules) -> Iterator[str]:
    for part in rules.parts:
        if part.ranking == "ace-to-five":
            yield "For low, aces are low, straights and flushes don’t count and pairs hurt: 5-4-3-2-A is best."
            eight = "A low needs five different ranks, none above eight. If nobody has one, high takes it all."
            yield eight if needs_eight(rules) else "Any low qualifies, however poor."
        elif part.ranking != "high":
            assert_never(part.ranking)
    if rules.split:
        apart = "" if no_choice(rules) else "Your two hands may use different cards."
        if len(rules.lines) > 1 and not rules.picks:
            apart = "Your two hands may use different cards and different lines."
        yield sentences("Nobody declares, so you can win both halves.", apart)
    yield "Equal hands share, and suits never break a tie. If all the others fold, you win without showing."


def trigger(rules: Rules, rule: model.Trigger) -> str:
    """What a turned card sets off, in one sentence."""
    what = any_of(rule.ranks) if rule.ranks else "a wild card"
    cause = f"Whenever {what} is turned" if rule.position is None else f"If {place(rules, rule.position)} is {what}"
    match rule.effect:
        case model.Effect.EXTRA_CARD:
            return f"{cause}, everyone still in gets another card."
        case model.Effect.LEVY:
            return f"{cause}, everyone still in pays one small bet."
        case model.Effect.REDEAL:
            return f"{cause}, the pot stays and everyone still in is dealt a new hand."
    assert_never(rule.effect)


def posts(rules: Rules) -> str:
    return (
        f"Everyone buys {counted(rules.posts, 'post', 'posts')} and gives one up for each hand that they don’t win; "
        "the last player with posts takes all the lost ones."
    )


def step(rules: Rules, rule: model.Step) -> str:
    """One step of the play, as an instruction."""
    match rule:
        case model.Deal(down, up):
            ways = [f"{number(count)} {way}" for count, way in ((down, "down"), (up, "up")) if count]
            return f"Deal {listed(ways)}"
        case model.Betting(big, if_exchanged):
            bet = "Big bet" if big else "Bet"
            return f"{bet}, if anybody took a card" if if_exchanged else bet
        case model.Turn(positions):
            return f"Turn {places(rules, positions)}"
        case model.Discard(count):
            return f"Discard {counted(count, 'card', 'cards')}"
        case model.Exchange(most, fee):
            return f"Exchange {up_to(most)}, {_cost(rule)}" if fee else f"Exchange {up_to(most)}, free"
        case model.Buy(fee):
            return f"Buy one more card for {price(fee)}, or pass" if fee else "Take one more card, or pass"
        case model.BuyWilds(fee):
            return f"Name your wilds, for {price(fee)} each" if fee else "Name your wilds"
        case model.Pick():
            return "Pick a line"
    assert_never(rule)


def _cost(exchange: model.Exchange) -> str:
    if not exchange.fee:
        return "for free"
    return f"for {price(exchange.fee)} each" if exchange.most > 1 else f"for {price(exchange.fee)}"


def choices(rules: Rules) -> list[str]:
    """One sentence for each kind of step that changes a player's cards."""
    firsts = {type(step): i for i, step in reversed(list(enumerate(rules.steps))) if i}
    return list(filter(None, (_choice(rules, firsts[kind]) for kind in get_args(model.Step) if kind in firsts)))


def _choice(rules: Rules, index: int) -> str:
    """Of this step, and all the others of its kind."""
    step, when = rules.steps[index], _moment(rules, index)
    times = sum(type(each) is type(step) for each in rules.steps)
    match step:
        case model.Discard():
            cards = counted(sum(each.count for each in rules.steps if isinstance(each, model.Discard)), "card", "cards")
            return f"You must discard {cards} {when}." if times == 1 else f"You must discard {cards} along the way."
        case model.Exchange(most) if times == 1:
            return f"{capital(when)}, you may exchange {up_to(most)} {_cost(step)}."
        case model.Exchange():
            fees = [each.fee for each in rules.steps if isinstance(each, model.Exchange)]
            cost = "at a price" if all(fees) else "not always free" if any(fees) else "free"
            cost = "at a rising price" if fees == sorted(set(fees)) else cost
            return f"You get {number(times)} chances to exchange cards, {cost}."
        case model.Buy() if times > 1:
            return f"You get {number(times)} chances to add a card to your hand."
        case model.Buy(fee) if fee:
            return f"{capital(when)}, you may buy one more card for {price(fee)}."
        case model.Buy():
            return f"{capital(when)}, you may take one more card."
        case model.BuyWilds():
            return "" if rules.wild_ranks else "Only the wilds that you pay for count."
        case model.Deal() | model.Betting() | model.Turn() | model.Pick():
            return ""
    assert_never(step)


def _moment(rules: Rules, index: int) -> str:
    """When a step comes, by the table cards turned before it."""
    turned = len(turned_before(rules, index))
    if not turned:
        return "before seeing any table card"
    if turned == rules.table:
        return "after seeing the table card" if turned == 1 else "after seeing the whole table"
    return f"after seeing {counted(turned, 'table card', 'table cards')}"
