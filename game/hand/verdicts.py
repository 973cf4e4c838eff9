"""Who won each pot and why, in sentences.

Each takes a `HandState`, so it says nothing that its seat could not see. `you` is the seat addressed as "you".
"""

from msgspec import Struct

from game.cards.card import known
from game.cards.plain import HandValue
from game.hand import events as ev
from game.hand import judge
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules import model
from game.rules.model import Rules
from game.text.cards import card_name, suit_name
from game.text.hands import a_hand, why_better, wilds_as
from game.text.words import capital, listed, number, sentences


class Verdict(Struct, frozen=True):
    award: ev.Awarded
    headline: str  # who won how much, with what
    detail: str  # how the hand was made, and why it beats the next best
    hand: HandValue | None  # the first winner's, unless nobody showed


def _whose(state: HandState, seat: Seat, you: Seat | None) -> str:
    return "your" if seat == you else f"{state.names[seat]}’s"


def _prize(rules: Rules, award: ev.Awarded, pots: int) -> str:
    """A sentence that says which chips these are, in a hand with this many pots. Empty if they are all there is."""
    pot = "the main pot" if award.pot == 0 else "the side pot" if pots == 2 else f"side pot {award.pot}"
    if (part := rules.part(award.part) if award.part else None) is None:
        return "" if pots == 1 else f"{capital(pot)}."
    half = f"The {part.name} half" if part.id != "card" else f"The half for the {part.name}"
    return f"{half}." if pots == 1 else f"{half}, of {pot}." if part.id == "card" else f"{half} of {pot}."


def _why_whole(state: HandState, award: ev.Awarded, made: HandValue) -> str:
    """Why a pot of two parts was not halved."""
    rules = state.rules
    won, lost = sorted(rules.parts, key=lambda part: part.id != (award.taken_by or rules.parts[0].id))
    if not made.qualifies:
        return f"Nobody qualifies, so the best {won.name} hand takes it all."
    if _declarations_stand(state, award):
        if any(state.declared[seat] in (lost.id, "both") for seat in award.seats):
            return f"Nobody who went {lost.name} wins it, so {won.name} takes it all."
        return f"Nobody went {lost.name}, so {won.name} takes it all."
    if isinstance(lost.ranking, model.HiddenCard):
        return f"Nobody holds the {card_name(lost.ranking.card)} face down, so {won.name} takes it all."
    if isinstance(lost.ranking, model.HiddenSuit):
        return f"Nobody holds any {suit_name(lost.ranking.suit)} face down, so {won.name} takes it all."
    elsewhere = any((hand := shown.hands.get(lost.id)) and hand.qualifies for shown in state.shown.values())
    name = lost.name if lost.name == "low" else f"{lost.name} hand"
    return f"No {name}{' in this pot' * elsewhere} qualifies, so {won.name} takes it all."


def _shown_for(state: HandState, award: ev.Awarded) -> dict[Seat, judge.Hands]:
    return {seat: state.shown[seat].hands for seat in award.seats if seat in state.shown}


def _declarations_stand(state: HandState, award: ev.Awarded) -> bool:
    return state.rules.declares and any(
        judge.declared_winners(state.rules, _shown_for(state, award), state.declared).values()
    )


def _declaring(state: HandState, award: ev.Awarded, you: Seat | None) -> str:
    """What the declarations did to this pot, said once: with its first award."""
    if not state.rules.declares or award.part not in (None, state.rules.parts[0].id):
        return ""
    if not _declarations_stand(state, award):
        return "No declaration stands, so the cards speak."
    failed = sorted(
        judge.failed_both(state.rules, _shown_for(state, award), state.declared), key=lambda seat: seat != you
    )
    names = listed("you" if seat == you else state.names[seat] for seat in failed)
    return capital(f"{names} went both ways without winning both, and so won neither.") if failed else ""


def _how(rules: Rules, made: HandValue) -> str:
    """The line that a hand used, and what its wilds became."""
    bound = any(part.line == made.line for part in rules.parts)  # then the part's name says it
    line, wilds = "" if made.line is None or bound else rules.line_names[made.line], wilds_as(made)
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
    rules, seats = state.rules, [seat for seat in award.seats if seat in state.shown]
    if _declarations_stand(state, award):
        failed = judge.failed_both(rules, _shown_for(state, award), state.declared)
        ways = (award.contest or rules.parts[0].id, "both")
        seats = [seat for seat in seats if state.declared[seat] in ways and seat not in failed]
    hands = {seat: made for seat in seats if (made := state.shown[seat].hand_for(award.contest))}
    first, *others = winners = sorted(award.winners, key=lambda seat: seat != you)
    names = ["You" if seat == you else state.names[seat] for seat in winners]
    pots = 1 if rules.guts else len({state.put_in[seat] for seat in (*state.shown, *award.seats)})
    said, made = [_prize(rules, award, pots)], hands.get(first)
    if made is None or len(award.seats) == 1:
        alone = "Nobody else has chips to play for it." if state.shown else "Nobody else was in."
        why = alone if rules.guts else "Nobody else could contest it." if made else "Everyone else folded."
        return Verdict(award, _headline(names, first == you, award.chips, None), sentences(*said, why), made)

    if how := _how(rules, made):
        alike = all(_how(rules, hands[seat]) == how for seat in others)
        said.append(capital(f"{how}." if alike else f"{_whose(state, first, you)} hand: {how}."))
    if others:
        said.append("The hands tie.")
    if beaten := {seat: hand for seat, hand in hands.items() if seat not in winners and hand.cards}:
        runner_up = min(judge.winners(beaten), key=lambda seat: seat != you)
        said.append(why_better(made, beaten[runner_up], _whose(state, runner_up, you)))
    elif award.part and not others and _declarations_stand(state, award):
        said.append(f"Nobody else contests the {award.part}.")
    elif award.part == "low" and not others:
        said.append("No other low qualifies.")
    said.append(_declaring(state, award, you))
    if award.part is None and rules.split:
        said.append(_why_whole(state, award, made))
    return Verdict(award, _headline(names, first == you, award.chips, made), sentences(*said), made)


def missed_line(state: HandState, seat: Seat) -> HandValue | None:
    """The better hand for the first part that a seat's pick passed over, once it has shown."""
    shown, rules = state.shown.get(seat), state.rules
    if shown is None or seat not in state.picks or state.declared.get(seat) == rules.parts[-1].id:
        return None
    best = judge.best_hand(rules, known(shown.cards), state.table, shown.wild, up=state.up)
    if best.key <= shown.hands[rules.parts[0].id].key:
        return None
    # In a split game a line that was worse for the other half is another choice, not a miss.
    instead = judge.best_hands(rules, known(shown.cards), state.table, shown.wild, best.line, state.up)
    worse = any(part not in instead or instead[part].key < held.key for part, held in shown.hands.items())
    return None if worse else best
