"""Each rule of a game, put into sentences. Everything here follows from `Rules`, so it holds for any game file."""

from collections.abc import Sequence
from typing import assert_never

from game.cards.card import Rank
from game.learn.phrases import line_name
from game.rules.model import (
    Betting,
    Buy,
    BuyWilds,
    Deal,
    Discard,
    Effect,
    Exchange,
    Lowest,
    LowestInHole,
    LowestOnTable,
    Pick,
    Position,
    Rules,
    Step,
    Trigger,
    Turn,
    WildRanks,
    WildRule,
    WildTableCard,
)
from game.text.cards import a_rank, plural, rank_name
from game.text.words import capital, counted, listed, number


def price(small_bets: int) -> str:
    return counted(small_bets, "small bet", "small bets")


def up_to(most: int) -> str:
    return "one card" if most == 1 else f"up to {number(most)} cards"


def place(rules: Rules, position: Position) -> str:
    """A table card by the mark on its back: "card 3", or "the Home card"."""
    label = rules.picture.labels[position]
    if rules.table == 1:
        return "the table card"
    return f"card {label}" if label.isdigit() else f"the {label} card"


def places(rules: Rules, positions: Sequence[Position]) -> str:
    labels = [rules.picture.labels[position] for position in positions]
    if len(positions) == 1:
        return place(rules, positions[0])
    if len(positions) == rules.table:
        return "both table cards" if rules.table == 2 else f"all {number(rules.table)} table cards"
    return f"cards {listed(labels)}" if all(map(str.isdigit, labels)) else f"the {listed(labels)} cards"


def any_of(ranks: Sequence[Rank]) -> str:
    """Such as "a jack, queen or king"."""
    return listed([a_rank(ranks[0]), *map(rank_name, ranks[1:])], "or")


def hole_cards(rules: Rules) -> str:
    """Such as "five cards", or "four cards, two of them face up"."""
    cards = counted(rules.first_deal.cards, "card", "cards")
    if not rules.first_deal.up:
        return cards
    return (
        f"{cards}, face up"
        if rules.first_deal.up == rules.first_deal.cards
        else f"{cards}, {number(rules.first_deal.up)} of them face up"
    )


def deal(rules: Rules) -> str:
    shared = "One shared card lies" if rules.table == 1 else f"{capital(number(rules.table))} shared cards lie"
    return f"Everyone gets {hole_cards(rules)}. {shared} on the table."


def forced_bets(rules: Rules) -> str:
    if rules.forced == "ante":
        return "It is usually played with an ante, which everyone pays before the deal."
    return "It is usually played with blinds: two players put in forced bets before the deal."


def wild(rules: Rules) -> str:
    """What is wild, in a sentence for each rule."""
    return " ".join(_wild(rules, rule) for rule in rules.wilds) or "Nothing is wild."


def _wild(rules: Rules, rule: WildRule) -> str:
    match rule:
        case WildRanks(ranks):
            return f"{capital(listed(map(plural, ranks)))} are wild{' if you pay for them' * rules.sells_wilds}."
        case WildTableCard(position, only_one):
            card = capital(place(rules, position))
            return f"{card} is wild, and no other." if only_one else f"{card} is wild, with every card of its rank."
        case LowestInHole(ace_low):
            return f"Your lowest hole rank is wild for you alone{', counting the ace low' * ace_low}."
        case LowestOnTable(ace_low, only_one):
            lowest = "Only the one lowest card" if only_one else "The lowest rank"
            return f"{lowest} on the table is wild{', counting the ace low' * ace_low}."
        case _:
            assert_never(rule)


def wild_details(rules: Rules) -> list[str]:
    details = []
    if (on_table := rules.wild_rule(LowestOnTable)) and len(rules.turn_order) > 1:
        details.append("While a card is still face down the wild is only a candidate: a lower card takes it over.")
        if on_table.only_one:
            details.append("Of two equally low cards, the first turned is the wild one.")
    if rules.wild_rule(LowestInHole):
        details.append("That rank is wild for you on the table too. Your opponents have wilds of their own.")
    if (lowest := rules.wild_rule(Lowest)) and not lowest.ace_low:
        details.append("The ace counts high here, so the two is the lowest rank.")
    if (card := rules.wild_rule(WildTableCard)) and rules.turn_order[0] != card.position:
        details.append(f"Nobody knows what is wild until {place(rules, card.position)} is turned.")
    if rules.sells_wilds:
        details.append("Only the wilds that you pay for, held or on the table, are wild for you.")
    elif rules.wilds and not rules.wild_rule(LowestInHole):
        details.append("A wild card on the table is wild for everyone.")
    if rules.wild_fee:
        details.append(wild_fee(rules))
    if rules.wilds:
        details.append("A wild stands for any card, even one that you hold, so five of a kind is the best hand.")
    return details


def wild_fee(rules: Rules) -> str:
    return f"At a showdown each wild among your hole cards costs you {price(rules.wild_fee)}."


def restricts_hole(rules: Rules) -> bool:
    """Whether `use_hole` forbids any five that the cards in reach would allow."""
    (least, most), longest = rules.use_hole, max(map(len, rules.pools))
    return least > max(0, 5 - longest) or most < min(5, rules.final_hole[1])


def no_choice(rules: Rules) -> bool:
    """Whether a hand is simply every hole card with every card of its line."""
    return all(rules.final_hole[1] + len(pool) == 5 for pool in rules.pools)


def hand(rules: Rules) -> str:
    """Which cards play, in one sentence."""
    least, most = rules.use_hole
    source = ("the line you pick" if rules.picks else "one line") if rules.lines else "the table"
    if no_choice(rules):
        held = rules.final_hole[1]
        own = "your one card" if held == 1 else "both your cards" if held == 2 else f"all {number(held)} of your cards"
        return f"Your hand is {own} with {_whole(source, 5 - held)}."
    if not restricts_hole(rules):
        return f"Play any five cards from your hand and {source}."
    if least == most:
        if not least:
            return f"Play five cards from {source}, and none of your own."
        shared = f"{number(5 - least)} from {source}" if least < 5 else "none from the table"
        return f"Play exactly {number(least)} of your own cards with {shared}."
    if most >= min(5, rules.final_hole[1]):
        return f"Play any five cards, with at most {number(5 - least)} from {source}."
    own = f"at most {number(most)}" if not least else f"from {number(least)} to {number(most)}"
    return f"Play {own} of your own cards, and the rest from {source}."


def _whole(source: str, cards: int) -> str:
    return f"the {number(cards)} on the table" if source == "the table" else source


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


def hand_details(rules: Rules) -> list[str]:
    details = [lines(rules)] if rules.lines else []
    if rules.picture.slides is not None and rules.lines:
        details.append(f"{capital(place(rules, rules.picture.slides))} slides over to join the line that you play.")
    if rules.picks:
        both = " It serves for both high and low." * rules.split
        details.append(f"You pick your line before any hand is shown, and the pick stands.{both}")
    elif len(rules.lines) > 1:
        details.append("You needn’t say which line: at the showdown your best one counts.")
    if rules.picture.strokes and not rules.lines:
        details.append("The shape on the felt is only a picture: it doesn’t limit which table cards play together.")
    if rules.wilds and restricts_hole(rules):
        details.append("A wild still counts as the hole card or the table card that it is.")
    return details


def winner(rules: Rules) -> str:
    if not rules.split:
        return "The best hand takes the pot."
    limit = ", if it has no card above an eight" * (rules.parts[-1].qualifier == "eight")
    return f"The best high hand splits the pot with the best low{limit}."


def winner_details(rules: Rules) -> list[str]:
    details = []
    if rules.split:
        details.append("For low, aces are low, straights and flushes don’t count and pairs hurt: 5-4-3-2-A is best.")
        if rules.parts[-1].qualifier == "eight":
            details.append("A low needs five different ranks, none above eight. If nobody has one, high takes it all.")
        else:
            details.append("Any low qualifies, however poor.")
        apart = " and different lines" * (len(rules.lines) > 1 and not rules.picks)
        cards = "" if no_choice(rules) and not apart else f" Your two hands may use different cards{apart}."
        details.append(f"Nobody declares, so you can win both halves.{cards}")
    details.append("Equal hands share, and suits never break a tie. If all the others fold, you win without showing.")
    return details


def trigger(rules: Rules, rule: Trigger) -> str:
    """What a turned card sets off, in one sentence."""
    what = any_of(rule.ranks) if rule.ranks else "a wild card"
    cause = f"Whenever {what} is turned" if rule.position is None else f"If {place(rules, rule.position)} is {what}"
    match rule.effect:
        case Effect.EXTRA_CARD:
            return f"{cause}, everyone still in gets another card."
        case Effect.LEVY:
            return f"{cause}, everyone still in pays one small bet."
        case Effect.REDEAL:
            return f"{cause}, the pot stays and everyone still in is dealt a new hand."
        case _:
            assert_never(rule.effect)


def posts(rules: Rules) -> str:
    return (
        f"Everyone buys {counted(rules.posts, 'post', 'posts')} and gives one up for each hand that they don’t win; "
        "the last player with posts takes all the lost ones."
    )


def step(rules: Rules, rule: Step) -> str:
    """One step of the play, as an instruction."""
    match rule:
        case Deal(down, up):
            ways = [f"{number(count)} {way}" for count, way in ((down, "down"), (up, "up")) if count]
            return f"Deal {listed(ways)}"
        case Betting(big, if_exchanged):
            return f"{'Big bet' if big else 'Bet'}{', if anybody took a card' * if_exchanged}"
        case Turn(positions):
            return f"Turn {places(rules, positions)}"
        case Discard(count):
            return f"Discard {counted(count, 'card', 'cards')}"
        case Exchange(most, fee):
            return f"Exchange {up_to(most)}, " + (f"for {price(fee)}{' each' * (most > 1)}" if fee else "free")
        case Buy(fee):
            return f"Buy one more card for {price(fee)}, or pass" if fee else "Take one more card, or pass"
        case BuyWilds(fee):
            return f"Name your wilds, for {price(fee)} each" if fee else "Name your wilds"
        case Pick():
            return "Pick a line"
        case _:
            assert_never(rule)


def choices(rules: Rules) -> list[str]:
    """One sentence for each kind of decision that changes a player's cards."""
    said = []
    discards = [(i, each) for i, each in enumerate(rules.steps) if isinstance(each, Discard)]
    if discards:
        when = f" {moment(rules, discards[0][0])}" if len(discards) == 1 else " along the way"
        said.append(f"You must discard {counted(sum(each.count for _, each in discards), 'card', 'cards')}{when}.")
    exchanges = [(i, each) for i, each in enumerate(rules.steps) if isinstance(each, Exchange)]
    if len(exchanges) == 1:
        ((i, only),) = exchanges
        cost = f"for {price(only.fee)}{' each' * (only.most > 1)}" if only.fee else "for free"
        said.append(f"{capital(moment(rules, i))}, you may exchange {up_to(only.most)} {cost}.")
    elif exchanges:
        fees = [each.fee for _, each in exchanges]
        rising = fees == sorted(set(fees))
        cost = (
            "at a rising price" if rising else "at a price" if all(fees) else "not always free" if any(fees) else "free"
        )
        said.append(f"You get {number(len(exchanges))} chances to exchange cards, {cost}.")
    buys = [(i, each) for i, each in enumerate(rules.steps) if isinstance(each, Buy)]
    if len(buys) == 1:
        i, fee = buys[0][0], buys[0][1].fee
        offer = f"buy one more card for {price(fee)}" if fee else "take one more card"
        said.append(f"{capital(moment(rules, i))}, you may {offer}.")
    elif buys:
        said.append(f"You get {number(len(buys))} chances to add a card to your hand.")
    if rules.sells_wilds and not rules.wild_ranks:
        said.append("Only the wilds that you pay for count.")
    return said


def moment(rules: Rules, index: int) -> str:
    """When a step comes, by the table cards turned before it."""
    turned = sum(len(each.positions) for each in rules.steps[:index] if isinstance(each, Turn))
    if not turned:
        return "before seeing any table card"
    if turned == rules.table:
        return f"after seeing the {'table card' if turned == 1 else 'whole table'}"
    return f"after seeing {counted(turned, 'table card', 'table cards')}"
