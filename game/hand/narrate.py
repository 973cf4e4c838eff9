"""A hand told in sentences: the log, what is wild, and who won each pot and why.

Each takes a `HandState`, so it says nothing that its seat could not see. `you` is the seat addressed as "you".
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from game.cards.card import ACE, TWO, known, rank_of
from game.cards.plain import HandValue
from game.hand import events as ev
from game.hand import judge
from game.hand.setup import Seat
from game.hand.stakes import Stakes
from game.hand.state import HandState
from game.rules import model
from game.rules.model import Effect, LowestInHole, LowestOnTable, Rules, WildRanks, WildTableCard
from game.text.cards import a_rank, card_name, labelled, ranks_wild
from game.text.hands import a_hand, why_better, wilds_as
from game.text.words import capital, counted, listed, number, sentences

LIMIT_NAMES = {"fixed": "Fixed limit", "pot-limit": "Pot limit", "no-limit": "No limit"}

_NO_LOW = "No low qualifies, so high takes it all."
_Choice = ev.Wagered | ev.Discarded | ev.Passed | ev.WildsNamed | ev.Picked | ev.Shown | ev.Mucked


@dataclass(frozen=True, slots=True)
class Verdict:
    award: ev.Awarded
    headline: str  # who won how much, with what
    detail: str  # how the hand was made, and why it beats the next best
    hand: HandValue | None  # the first winner's, unless nobody showed


def stakes_name(stakes: Stakes, amount: Callable[[int], str] = "{:,}".format) -> str:
    sizes = f"{amount(stakes.bet)}/{amount(2 * stakes.bet)}" if stakes.limit == "fixed" else amount(stakes.bet)
    if stakes.limit != "fixed" and stakes.blinds:
        sizes = "/".join(map(amount, stakes.blinds))
    return f"{LIMIT_NAMES[stakes.limit]} {sizes}"


def step_name(rules: Rules, step: model.Step) -> str:
    match step:
        case model.Deal():
            return "Dealing"
        case model.Betting(big):
            return "Big bet" if big else "Small bet"
        case model.Turn(positions):
            return "Turn " + listed(rules.picture.labels[position] for position in positions)
        case model.Discard():
            return "Discard"
        case model.Exchange():
            return "Exchange"
        case model.Buy():
            return "Buy a card"
        case model.BuyWilds():
            return "Pay for wilds"
        case model.Pick():
            return "Pick a line"
    assert_never(step)


def _whose(state: HandState, seat: Seat, you: Seat | None) -> str:
    return "your" if seat == you else f"{state.names[seat]}’s"


def _cards(cards: ev.Cards, one: str = "card", many: str = "cards") -> str:
    """By name if all can be seen, else by number."""
    if None in cards or not cards:
        return counted(len(cards), one, many)
    return "the " + listed(card_name(card) for card in known(cards))


def trigger_line(event: ev.Triggered, stakes: Stakes) -> str:
    cause = event.trigger.say or capital(a_rank(rank_of(event.card)) if event.trigger.ranks else "a wild card")
    match effect := event.trigger.effect:
        case Effect.REDEAL:
            return f"{cause}: the pot stays"
        case Effect.LEVY:
            return f"{cause}: everyone pays {stakes.bet:,}"
        case Effect.EXTRA_CARD if event.short:
            return f"{cause}, but too few cards are left: nobody gets one"
        case Effect.EXTRA_CARD:
            return f"{cause}: everyone gets a card"
    assert_never(effect)


def log_line(event: ev.Event, state: HandState, you: Seat | None) -> str:
    """The log's sentences for an event that the state has just taken in. Some events have none."""
    if isinstance(event, ev.Awarded):
        told = verdict(state, event, you)
        return sentences(f"{told.headline}.", told.detail)
    if isinstance(event, ev.PicksShown):
        return sentences(*(_plays(state, seat, you, state.rules.line_names[line]) for seat, line in event.lines))
    return f"{said}." if (said := caption(event, state, you)) else ""


def caption(event: ev.Event, state: HandState, you: Seat | None) -> str:
    """An event in one line, with no full stop. Empty for one that takes no words, or more than a line."""
    match event:
        case ev.Turned(positions, cards):
            labels = [state.rules.picture.labels[position] for position in positions]
            return f"{capital(labelled(labels)) if all(map(str.isdigit, labels)) else listed(labels)}: {_cards(cards)}"
        case ev.Triggered():
            return trigger_line(event, state.stakes)
        case ev.Cleared():
            return "Those still in are dealt again from a full deck"
        case ev.Reshuffled():
            return "The deck is short, so folded hands and discards are shuffled and put under it"
        case ev.Laid() | ev.StepBegan() | ev.Gathered() | ev.Ended() | ev.PicksShown() | ev.Awarded():
            return ""
    yours, theirs = _deed(event, state.names[event.seat], state.rules)
    return yours if event.seat == you else theirs


def _plays(state: HandState, seat: Seat, you: Seat | None, line: str) -> str:
    return f"You play the {line}." if seat == you else f"{state.names[seat]} plays the {line}."


def _deed(event: _Choice | ev.Paid | ev.Dealt | ev.Returned, who: str, rules: Rules) -> tuple[str, str]:
    """What one seat did: as it is said to that seat, and as it is said of it."""
    match event:
        case ev.Paid():
            return _paid(event, who)
        case ev.Wagered():
            return _wagered(event, who)
        case ev.Dealt():
            return _dealt(event, who)
        case ev.Returned(_, chips):
            return f"You take back {chips:,} that nobody matched", f"{who} takes back {chips:,} that nobody matched"
        case ev.Discarded(_, ()):
            return "You stand pat", f"{who} stands pat"
        case ev.Discarded():
            return f"You discard {_cards(event.cards)}", f"{who} discards {_cards(event.cards)}"
        case ev.Passed():
            return "You pass", f"{who} passes"
        case ev.WildsNamed():
            wilds = _cards(event.cards, "wild", "wilds")
            return f"You pay for {wilds}", f"{who} pays for {wilds}"
        case ev.Picked(_, line):
            picked = "a line" if line is None else f"the {rules.line_names[line]}"
            return f"You pick {picked}", f"{who} picks {picked}"
        case ev.Shown():
            cards, hands = _cards(tuple(known(event.cards))), listed(map(a_hand, event.hands.values()))
            return f"You show {cards}: {hands}", f"{who} shows {cards}: {hands}"
        case ev.Mucked():
            return "You muck", f"{who} mucks"
    assert_never(event)


def _paid(event: ev.Paid, who: str) -> tuple[str, str]:
    match event.kind:
        case "ante" | "dead ante":
            return f"You ante {event.chips:,}", f"{who} antes {event.chips:,}"
        case "levy":
            return f"You pay a levy of {event.chips:,}", f"{who} pays a levy of {event.chips:,}"
        case "fee":
            return f"You pay a fee of {event.chips:,}", f"{who} pays a fee of {event.chips:,}"
    assert_never(event.kind)


def _wagered(event: ev.Wagered, who: str) -> tuple[str, str]:
    chips, to = (f"{amount:,}, all in" if event.all_in else f"{amount:,}" for amount in (event.chips, event.to))
    match event.verb:
        case "blind":
            return f"You post a blind of {chips}", f"{who} posts a blind of {chips}"
        case "fold":
            return "You fold", f"{who} folds"
        case "check":
            return "You check", f"{who} checks"
        case "call":
            return f"You call {chips}", f"{who} calls {chips}"
        case "bet":
            return f"You bet {chips}", f"{who} bets {chips}"
        case "raise":
            return f"You raise to {to}", f"{who} raises to {to}"
    assert_never(event.verb)


def _dealt(event: ev.Dealt, who: str) -> tuple[str, str]:
    cards, up = _cards(event.cards), tuple(known(event.cards))
    match event.why:
        case "hole" if None not in event.cards:
            return f"You hold {cards}", f"{who} holds {cards}"
        case "hole":
            return (f"You have {_cards(up)} face up", f"{who} has {_cards(up)} face up") if up else ("", "")
        case "later" | "extra":
            return f"You get {cards}", f"{who} gets {cards}"
        case "exchange":
            return f"You draw {cards}", f"{who} draws {cards}"
        case "bought":
            return f"You buy {cards}", f"{who} buys {cards}"
    assert_never(event.why)


def wild_line(state: HandState, seat: Seat | None) -> str:
    """What is wild for a seat at this moment. Empty in a game with no wild cards."""
    rules, wilds = state.rules, state.wilds(seat)
    if not wilds.ranks:
        return sentences(*(_wild_to_come(rules, rule) for rule in rules.wilds))
    one = wilds.only_one
    wild = f"The {card_name(min(wilds.cards))} is wild" if one else ranks_wild(wilds.ranks)
    if rules.wild_rule(LowestInHole):
        return f"{wild} for you." if wilds.settled else f"{wild} for you, for now."
    if not wilds.settled and (lowest := rules.wild_rule(LowestOnTable)):
        lower = [ACE] * lowest.ace_low + list(range(TWO, wilds.ranks[0]))
        threat = capital(listed(map(a_rank, lower), "or")) if len(lower) <= 2 else "A lower card"
        return sentences(f"{wild} for now.", f"{threat} would replace it." if one else f"{threat} would replace them.")
    if not rules.sells_wilds:
        return f"{wild}."
    if seat in state.named:
        return f"{wild} only where paid for."
    return f"{wild} if you pay for it." if one else f"{wild} if you pay for them."


def _wild_to_come(rules: Rules, rule: model.WildRule) -> str:
    match rule:
        case WildRanks(ranks):
            return f"{ranks_wild(ranks)}."
        case LowestInHole():
            return "Each player’s lowest hole rank is wild."
        case LowestOnTable() | WildTableCard():
            named = isinstance(rule, WildTableCard) and labelled([rules.picture.labels[rule.position]])
            card = named or "the lowest table card"
            return f"{capital(card)} will be wild." if rule.only_one else f"The rank of {card} will be wild."
    assert_never(rule)


def _prize(award: ev.Awarded, pots: int) -> str:
    """A sentence that says which chips these are, in a hand with this many pots. Empty if they are all there is."""
    pot = "the main pot" if award.pot == 0 else "the side pot" if pots == 2 else f"side pot {award.pot}"
    match award.part:
        case None:
            return "" if pots == 1 else f"{capital(pot)}."
        case "high":
            return "The high half." if pots == 1 else f"The high half of {pot}."
        case "low":
            return "The low half." if pots == 1 else f"The low half of {pot}."
    assert_never(award.part)


def _how(rules: Rules, made: HandValue) -> str:
    """The line that a hand used, and what its wilds became."""
    line, wilds = "" if made.line is None else rules.line_names[made.line], wilds_as(made)
    return line if not wilds else f"{line}, with {wilds}" if line else f"with {wilds}"


def _headline(names: list[str], yours: bool, chips: int, made: HandValue | None) -> str:
    won = f"{chips:,} with {a_hand(made)}" if made else f"{chips:,}"
    if len(names) > 1:
        return (
            f"{listed(names)} split {won}" if len(names) <= 3 else f"{capital(number(len(names)))} players split {won}"
        )
    return f"You win {won}" if yours else f"{names[0]} wins {won}"


def verdict(state: HandState, award: ev.Awarded, you: Seat | None) -> Verdict:
    """`state` has seen the hands shown."""
    hands = {
        seat: made for seat in award.seats if (shown := state.shown.get(seat)) and (made := shown.hand_for(award.part))
    }
    first, *others = winners = sorted(award.winners, key=lambda seat: seat != you)
    names = ["You" if seat == you else state.names[seat] for seat in winners]
    said = [_prize(award, len({state.put_in[seat] for seat in (*state.shown, *award.seats)}))]
    made = hands.get(first)
    if made is None or len(award.seats) == 1:
        why = "Nobody else could contest it." if made else "Everyone else folded."
        return Verdict(award, _headline(names, first == you, award.chips, None), sentences(*said, why), made)

    if how := _how(state.rules, made):
        alike = all(_how(state.rules, hands[seat]) == how for seat in others)
        said.append(capital(f"{how}." if alike else f"{_whose(state, first, you)} hand: {how}."))
    if others:
        said.append("The hands tie.")
    if beaten := {seat: hand for seat, hand in hands.items() if seat not in winners}:
        runner_up = min(judge.winners(beaten), key=lambda seat: seat != you)
        said.append(why_better(made, beaten[runner_up], _whose(state, runner_up, you)))
    elif award.part == "low" and not others:
        said.append("No other low qualifies.")
    if award.part is None and state.rules.split:
        elsewhere = any("low" in shown.hands for shown in state.shown.values())
        said.append("No low in this pot qualifies, so high takes it all." if elsewhere else _NO_LOW)
    return Verdict(award, _headline(names, first == you, award.chips, made), sentences(*said), made)


def missed_line(state: HandState, seat: Seat) -> HandValue | None:
    """The better high hand that a seat's pick passed over, once it has shown."""
    shown = state.shown.get(seat)
    if shown is None or seat not in state.picks:
        return None
    best = judge.best_hand(state.rules, known(shown.cards), state.table, shown.wild)
    if best.key <= shown.hands["high"].key:
        return None
    # In a high-low game a line that was worse for low is another choice, not a miss.
    low = judge.best_hands(state.rules, known(shown.cards), state.table, shown.wild, best.line).get("low")
    return None if (held := shown.hands.get("low")) and (low is None or low.key < held.key) else best
