"""A hand told in sentences: the log, what is wild, and who won each pot and why.

Each takes a `HandState`, so it says nothing that its seat could not see. `you` is the seat addressed as "you".
"""

from dataclasses import dataclass
from typing import assert_never

from game.cards.card import ACE, TWO, known, rank_of
from game.cards.plain import HandValue
from game.hand import events as ev
from game.hand import judge
from game.hand.setup import Seat
from game.hand.stakes import Stakes
from game.hand.state import HandState
from game.rules.model import (
    Betting,
    Buy,
    BuyWilds,
    Deal,
    Discard,
    Effect,
    Exchange,
    LowestInHole,
    LowestOnTable,
    Pick,
    Position,
    Rules,
    Step,
    Turn,
    WildTableCard,
)
from game.text.cards import a_rank, card_name, plural
from game.text.hands import a_hand, why_better, wilds_as
from game.text.words import capital, counted, listed

LIMIT_NAMES = {"fixed": "Fixed limit", "pot-limit": "Pot limit", "no-limit": "No limit"}


@dataclass(frozen=True, slots=True)
class Verdict:
    award: ev.Awarded
    headline: str  # who won how much, with what
    detail: str  # how the hand was made, and why it beats the next best
    hand: HandValue | None  # the first winner's, unless nobody showed


def stakes_name(stakes: Stakes) -> str:
    sizes = f"{stakes.bet:,}/{2 * stakes.bet:,}" if stakes.limit == "fixed" else f"{stakes.bet:,}"
    if stakes.limit != "fixed" and stakes.blinds:
        sizes = "/".join(f"{blind:,}" for blind in stakes.blinds)
    return f"{LIMIT_NAMES[stakes.limit]} {sizes}"


def step_name(rules: Rules, step: Step) -> str:
    match step:
        case Deal():
            return "Dealing"
        case Betting(big):
            return "Big bet" if big else "Small bet"
        case Turn(positions):
            return "Turn " + listed(rules.picture.labels[position] for position in positions)
        case Discard():
            return "Discard"
        case Exchange():
            return "Exchange"
        case Buy():
            return "Buy a card"
        case BuyWilds():
            return "Pay for wilds"
        case Pick():
            return "Pick a line"
        case _:
            assert_never(step)


def _conjugated(name: str | None, verb: str) -> str:
    """Such as "Cal calls", or with no name "You call"."""
    if name is None:
        return f"You {verb}"
    irregular = {"have": "has", "pass": "passes", "are": "is"}
    return f"{name} {irregular.get(verb, verb + 's')}"


def _does(state: HandState, seat: Seat, you: Seat | None, verb: str) -> str:
    return _conjugated(None if seat == you else state.names[seat], verb)


def _whose(state: HandState, seat: Seat, you: Seat | None) -> str:
    return "your" if seat == you else f"{state.names[seat]}’s"


def _cards(cards: ev.Cards, one: str = "card", many: str = "cards") -> str:
    """By name if all can be seen, else by number."""
    if None in cards or not cards:
        return counted(len(cards), one, many)
    return "the " + listed(card_name(card) for card in known(cards))


def _place(rules: Rules, position: Position) -> str:
    label = rules.picture.labels[position]
    return f"card {label}" if label.isdigit() else f"the {label} card"


def trigger_line(event: ev.Triggered, stakes: Stakes) -> str:
    trigger = event.trigger
    cause = trigger.say or capital(a_rank(rank_of(event.card)) if trigger.ranks else "a wild card")
    if trigger.effect is Effect.REDEAL:
        return f"{cause}: the pot stays"
    if trigger.effect is Effect.LEVY:
        return f"{cause}: everyone pays {stakes.bet:,}"
    return f"{cause}, but too few cards are left: nobody gets one" if event.short else f"{cause}: everyone gets a card"


def log_line(event: ev.Event, state: HandState, you: Seat | None) -> str:
    """The log's sentence for an event that the state has just taken in. Some events have none."""
    match event:
        case ev.Turned(positions, cards):
            labels = [state.rules.picture.labels[position] for position in positions]
            noun = ("Card " if len(labels) == 1 else "Cards ") if labels[0].isdigit() else ""
            return f"{noun}{listed(labels)}: {_cards(cards)}."
        case ev.Triggered():
            return trigger_line(event, state.stakes) + "."
        case ev.Cleared():
            return "Those still in are dealt again from a full deck."
        case ev.Reshuffled():
            return "The deck is short, so folded hands and discards are shuffled and put under it."
        case ev.PicksShown(lines):
            names = state.rules.line_names
            return " ".join(f"{_does(state, seat, you, 'play')} the {names[line]}." for seat, line in lines)
        case ev.Awarded():
            told = verdict(state, event, you)
            return f"{told.headline}. {told.detail}".strip()
        case ev.Laid() | ev.StepBegan() | ev.Gathered() | ev.Ended():
            return ""
    verb, rest = _deed(event, state)
    return f"{_does(state, event.seat, you, verb)} {rest}".strip() + "." if verb else ""


def _deed(event: ev.Event, state: HandState) -> tuple[str, str]:
    """What one seat did, as a verb and what follows it."""
    match event:
        case ev.Paid(_, chips, kind):
            return ("ante", f"{chips:,}") if kind.endswith("ante") else ("pay", f"a {kind} of {chips:,}")
        case ev.Wagered(_, verb, chips, to, all_in):
            amount = {"blind": f"a blind of {chips:,}", "raise": f"to {to:,}"}.get(verb, f"{chips:,}" if chips else "")
            return "post" if verb == "blind" else verb, amount + (", all in" if all_in else "")
        case ev.Returned(_, chips):
            return "take", f"back {chips:,} that nobody matched"
        case ev.Dealt(_, cards, "hole") if None not in cards:
            return "hold", _cards(cards)
        case ev.Dealt(_, cards, "hole"):
            return ("have", f"{_cards(tuple(known(cards)))} face up") if known(cards) else ("", "")
        case ev.Dealt(_, cards, why):
            return {"bought": "buy", "exchange": "draw"}.get(why, "get"), _cards(cards)
        case ev.Discarded(_, cards):
            return ("discard", _cards(cards)) if cards else ("stand", "pat")
        case ev.Passed():
            return "pass", ""
        case ev.WildsNamed(_, cards):
            return "pay", f"for {_cards(cards, 'wild', 'wilds')}"
        case ev.Picked(_, line):
            return "pick", "a line" if line is None else f"the {state.rules.line_names[line]}"
        case ev.Shown(_, cards, _, hands):
            return "show", f"{_cards(cards)}: {listed(a_hand(made) for made in hands.values())}"
        case ev.Mucked():
            return "muck", ""
    return "", ""


def wild_line(state: HandState, seat: Seat | None) -> str:
    """What is wild for a seat at this moment. Empty in a game with no wild cards."""
    rules, wilds = state.rules, state.wilds(seat)
    if not rules.wilds:
        return ""
    if not wilds.ranks:
        if rules.wild_rule(LowestInHole):
            return "Each player’s lowest hole rank is wild."
        rule = next(rule for rule in rules.wilds if isinstance(rule, WildTableCard | LowestOnTable))
        what = _place(rules, rule.position) if isinstance(rule, WildTableCard) else "the lowest table card"
        return capital(f"{what} will be wild." if rule.only_one else f"the rank of {what} will be wild.")
    if wilds.only_one:
        subject, them = f"The {card_name(min(wilds.cards))} is wild", "it"
    else:
        subject, them = f"{capital(listed(map(plural, wilds.ranks)))} are wild", "them"
    if rules.wild_rule(LowestInHole):
        return f"{subject} for you{'' if wilds.settled else ', for now'}."
    if not wilds.settled and (lowest := rules.wild_rule(LowestOnTable)):
        lower = [ACE] * lowest.ace_low + list(range(TWO, wilds.ranks[0]))
        threat = capital(listed(map(a_rank, lower), "or")) if len(lower) <= 2 else "A lower card"
        return f"{subject} for now. {threat} would replace {them}."
    if not rules.sells_wilds:
        return f"{subject}."
    return f"{subject} only where paid for." if seat in state.named else f"{subject} if you pay for {them}."


def pot_name(award: ev.Awarded, pots: int) -> str:
    """Such as "the low half of side pot 2", in a hand with this many pots."""
    if award.pot == 0:
        pot = "the pot" if pots == 1 else "the main pot"
    else:
        pot = "the side pot" if pots == 2 else f"side pot {award.pot}"
    if award.part is None:
        return pot
    return f"the {award.part} half" if pots == 1 else f"the {award.part} half of {pot}"


def _how(rules: Rules, made: HandValue) -> str:
    """The line that a hand used, and what its wilds became."""
    wilds = wilds_as(made)
    return ", ".join(
        filter(None, ["" if made.line is None else rules.line_names[made.line], wilds and f"with {wilds}"])
    )


def verdict(state: HandState, award: ev.Awarded, you: Seat | None) -> Verdict:
    """`state` has seen the hands shown."""
    hands = {
        seat: made for seat in award.seats if (shown := state.shown.get(seat)) and (made := shown.hand_for(award.part))
    }
    winners = sorted(award.winners, key=lambda seat: seat != you)
    first = winners[0]
    if len(winners) == 1:
        headline = f"{_does(state, first, you, 'win')} {award.chips:,}"
    else:
        who = listed("You" if seat == you else state.names[seat] for seat in winners)
        headline = (
            f"{who if len(winners) <= 3 else capital(counted(len(winners), 'player', 'players'))} split {award.chips:,}"
        )
    pots = len({state.put_in[seat] for seat in (*state.shown, *award.seats)})
    which = "" if (name := pot_name(award, pots)) == "the pot" else f"{capital(name)}."
    made = hands.get(first)
    if made is None or len(award.seats) == 1:
        why = "Nobody else could contest it." if made else "Everyone else folded."
        return Verdict(award, headline, f"{which} {why}".strip(), made)

    how = _how(state.rules, made)
    if how and any(_how(state.rules, hands[seat]) != how for seat in winners):
        how = f"{_whose(state, first, you)} hand: {how}"
    sentences = [which, how and f"{capital(how)}."]
    beaten = {seat: hand for seat, hand in hands.items() if seat not in winners}
    if len(winners) > 1:
        sentences.append("The hands tie.")
    if beaten:
        runner_up = min(judge.winners(beaten), key=lambda seat: seat != you)
        sentences.append(why_better(made, beaten[runner_up], _whose(state, runner_up, you)))
    elif award.part == "low" and len(winners) == 1:
        sentences.append("No other low qualifies.")
    if award.part is None and state.rules.split:
        elsewhere = any("low" in shown.hands for shown in state.shown.values())
        sentences.append(f"No low {'in this pot ' * elsewhere}qualifies, so high takes it all.")
    return Verdict(award, f"{headline} with {a_hand(made)}", " ".join(filter(None, sentences)), made)


def missed_line(state: HandState, seat: Seat) -> HandValue | None:
    """The better high hand that a seat's pick passed over, once it has shown."""
    shown = state.shown.get(seat)
    if shown is None or seat not in state.picks:
        return None
    best = judge.best_hand(state.rules, shown.cards, state.table, shown.wild)
    if best.key <= shown.hands["high"].key:
        return None
    # In a high-low game a line that was worse for low is another choice, not a miss.
    low = judge.best_hands(state.rules, shown.cards, state.table, shown.wild, best.line).get("low")
    return None if (held := shown.hands.get("low")) and (low is None or low.key < held.key) else best
