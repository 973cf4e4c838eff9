"""A hand told in sentences: its stakes, its steps and the log of its events.

Each takes a `HandState`, so it says nothing that its seat could not see. `you` is the seat addressed as "you".
"""

from collections.abc import Callable
from typing import assert_never

from game.cards.card import known, rank_of
from game.cards.ranking import HIGH
from game.hand import events as ev
from game.hand.actions import WAYS
from game.hand.setup import Seat
from game.hand.stakes import Stakes
from game.hand.state import HandState
from game.hand.verdicts import verdict
from game.rules import steps
from game.rules.model import Effect, Rules
from game.text.cards import a_card, card_name, labelled, plural
from game.text.hands import a_hand, least_name
from game.text.words import capital, counted, listed, number, sentences

LIMIT_NAMES = {"fixed": "Fixed limit", "pot-limit": "Pot limit", "no-limit": "No limit"}

_Choice = ev.Wagered | ev.Discarded | ev.Passed | ev.WildsNamed | ev.Picked | ev.Shown | ev.Mucked
_Secret = ev.SetAside | ev.Declared


def stakes_name(stakes: Stakes, amount: Callable[[int], str] = "{:,}".format) -> str:
    sizes = f"{amount(stakes.bet)}/{amount(2 * stakes.bet)}" if stakes.limit == "fixed" else amount(stakes.bet)
    if stakes.limit != "fixed" and stakes.blinds:
        sizes = "/".join(map(amount, stakes.blinds))
    return f"{LIMIT_NAMES[stakes.limit]} {sizes}"


def step_name(rules: Rules, step: steps.Step) -> str:
    match step:
        case steps.Deal():
            return "Dealing"
        case steps.Betting(big):
            return "Big bet" if big else "Small bet"
        case steps.Turn(positions):
            return "Turn " + listed(rules.picture.labels[position] for position in positions)
        case steps.Discard():
            return "Discard"
        case steps.Exchange():
            return "Exchange"
        case steps.Buy():
            return "Buy a card"
        case steps.BuyWilds():
            return "Pay for wilds"
        case steps.Pick():
            return "Pick a line"
        case steps.Show(count):
            return f"Show {number(count)}"
        case steps.Give(count):
            return f"Pass {number(count)}"
        case steps.Declare():
            return "Declare"
        case steps.InOrOut():
            return "In or out"
    assert_never(step)


def _cards(cards: ev.Cards, one: str = "card", many: str = "cards") -> str:
    """By name if all can be seen, else by number."""
    if None in cards or not cards:
        return counted(len(cards), one, many)
    return "the " + listed(card_name(card) for card in known(cards))


def trigger_line(event: ev.Triggered, state: HandState, you: Seat | None = None) -> str:
    trigger, chips = event.trigger, event.trigger.bets * state.stakes.bet
    card = f"the {card_name(event.card)}" if event.card in trigger.cards else a_card(event.card)
    cause = trigger.say or capital("a wild card" if trigger.on_wild else card)
    who = "everyone" if event.seat is None else state.names[event.seat]
    yours = event.seat is not None and event.seat == you
    match effect := trigger.effect:
        case Effect.REDEAL:
            return f"{cause}: the pot stays"
        case Effect.LEVY:
            return f"{cause}: everyone pays {chips:,}"
        case Effect.FEE:
            return f"{cause}: you pay {chips:,}" if yours else f"{cause}: {who} pays {chips:,}"
        case Effect.EXTRA_CARD if event.short:
            return f"{cause}, but too few cards are left: nobody gets one"
        case Effect.EXTRA_CARD:
            return f"{cause}: you get a card" if yours else f"{cause}: {who} gets a card"
        case Effect.DEAD_RANK:
            dead = f"{plural(rank_of(event.card))} are dead"
            return f"{trigger.say}: {dead}" if trigger.say else capital(dead)
    assert_never(effect)


def log_line(event: ev.Event, state: HandState, you: Seat | None) -> str:
    """The log's sentences for an event that the state has just taken in. Some events have none."""
    if isinstance(event, ev.Awarded):
        told = verdict(state, event, you)
        return sentences(f"{told.headline}.", told.detail)
    if isinstance(event, ev.PicksShown):
        return sentences(*(_plays(state, seat, you, state.rules.line_names[line]) for seat, line in event.lines))
    if isinstance(event, ev.Revealed):
        return sentences(*(_turns_up(state, seat, you, cards) for seat, cards in event.cards))
    return f"{said}." if (said := caption(event, state, you)) else ""


def caption(event: ev.Event, state: HandState, you: Seat | None) -> str:
    """An event in one line, with no full stop. Empty for one that takes no words, or more than a line."""
    match event:
        case ev.Turned(positions, cards):
            labels = [state.rules.picture.labels[position] for position in positions]
            return f"{capital(labelled(labels)) if all(map(str.isdigit, labels)) else listed(labels)}: {_cards(cards)}"
        case ev.Triggered():
            return trigger_line(event, state, you)
        case ev.Shared(card):
            return f"Too few cards are left, so {_cards((card,))} is turned for everyone"
        case ev.Revealed():
            return "All turn their cards up together"
        case ev.Given(passes):
            got = next((each for each in passes if each.receiver == you), None)
            return f"{state.names[got.giver]} passes you {_cards(got.cards)}" if got else "All pass to the left"
        case ev.DeclarationsShown():
            return _declarations(event, state, you)
        case ev.Cleared():
            return _new_deal(state)
        case ev.Reshuffled():
            return "The deck is short, so folded hands and discards are shuffled and put under it"
        case ev.Laid() | ev.StepBegan() | ev.Gathered() | ev.Ended() | ev.PicksShown() | ev.Awarded():
            return ""
    yours, theirs = _deed(event, state.names[event.seat], state.rules)
    return yours if event.seat == you else theirs


def _new_deal(state: HandState) -> str:
    rules, before = state.rules, state.events[-2:-1]
    if rules.guts:
        last = ", the last: everyone is in" if state.deal + 1 == steps.MOST_GUTS_DEALS else ""
        return f"Deal {number(state.deal + 1)}{last}"
    if not rules.open_with or before != [ev.Gathered()]:
        return "Those still in are dealt again from a full deck"
    if state.passed_deals < steps.MOST_PASSED_DEALS:
        return f"Nobody opened with {least_name(rules.open_with, HIGH)}, so all ante for a new deal"
    return "Nobody opened, so all ante for a new deal, in which anyone may open"


def _declarations(event: ev.DeclarationsShown, state: HandState, you: Seat | None) -> str:
    def who(way: str) -> list[str]:
        seats = sorted((seat for seat, said in event.ways if said == way), key=lambda seat: seat != you)
        return ["you" if seat == you else state.names[seat] for seat in seats]

    if any(way in WAYS for _, way in event.ways):
        return capital("; ".join(f"{way}: {listed(who(way))}" for way in WAYS if who(way)))
    if not (names := who("in")):
        return "Nobody is in, so all ante again"
    if len(names) == len(event.ways):
        return "Everyone is in"
    return f"In: {listed(names)}" if names[1:] else "Only you are in" if names == ["you"] else f"Only {names[0]} is in"


def _turns_up(state: HandState, seat: Seat, you: Seat | None, cards: ev.Cards) -> str:
    return f"You turn up {_cards(cards)}." if seat == you else f"{state.names[seat]} turns up {_cards(cards)}."


def _plays(state: HandState, seat: Seat, you: Seat | None, line: str) -> str:
    return f"You play the {line}." if seat == you else f"{state.names[seat]} plays the {line}."


def _deed(event: _Choice | _Secret | ev.Paid | ev.Dealt | ev.Returned, who: str, rules: Rules) -> tuple[str, str]:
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
        case ev.SetAside(_, cards, verb):
            chosen = f"{_cards(cards)} to {'show' if verb == 'show' else 'pass'}"
            return f"You choose {chosen}", f"{who} chooses {chosen}"
        case ev.Declared(_, way):
            return (
                f"You choose {way}" if way else "You have chosen",
                f"{who} chooses {way}" if way else f"{who} has chosen",
            )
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
        case "match":
            return f"You match the pot with {event.chips:,}", f"{who} matches the pot with {event.chips:,}"
    assert_never(event.kind)


def _wagered(event: ev.Wagered, who: str) -> tuple[str, str]:
    chips, to = (f"{amount:,}, all in" if event.all_in else f"{amount:,}" for amount in (event.chips, event.to))
    match event.verb:
        case "blind":
            return f"You post a blind of {chips}", f"{who} posts a blind of {chips}"
        case "bring-in":
            return f"You bring it in for {chips}", f"{who} brings it in for {chips}"
        case "raise" if event.completes:
            return f"You complete to {to}", f"{who} completes to {to}"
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
        case "hole" if None not in event.cards and 0 < event.face_up < len(up):
            cards = f"{_cards(up[: -event.face_up])}, with {_cards(up[-event.face_up :])} face up"
            return f"You hold {cards}", f"{who} holds {cards}"
        case "hole" if None not in event.cards:
            return f"You hold {cards}", f"{who} holds {cards}"
        case "hole":
            return (f"You have {_cards(up)} face up", f"{who} has {_cards(up)} face up") if up else ("", "")
        case "later" if event.face_up:
            return f"You get {cards} face up", f"{who} gets {cards} face up"
        case "later" | "extra":
            return f"You get {cards}", f"{who} gets {cards}"
        case "exchange":
            return f"You draw {cards}", f"{who} draws {cards}"
        case "bought":
            return f"You buy {cards}", f"{who} buys {cards}"
    assert_never(event.why)
