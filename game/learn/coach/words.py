"""The expert's choice and its reason, in sentences that quote the same figures as the coach's panel."""

from collections.abc import Sequence

from game.ai.advice import Advice
from game.cards import kinds
from game.cards.card import Card, is_joker, known, rank_of, suit_of
from game.cards.plain import HandValue
from game.hand import judge
from game.hand.actions import Action
from game.hand.choices import line_of
from game.hand.view import View
from game.learn.coach import reasons
from game.learn.coach.chart import Chart
from game.learn.phrases import line_name
from game.text.cards import card_name, plural, rank_name, run_of, suit_name
from game.text.figures import spoken_percent
from game.text.hands import a_hand, kind_name
from game.text.words import capital, counted, listed, number


def _named(cards: Sequence[Card], among: Sequence[Card]) -> str:
    """By rank alone where that is enough to tell them from the others."""
    names = []
    for card in cards:
        twins = [each for each in among if rank_of(each) == rank_of(card)]
        if is_joker(card) or not set(twins) <= set(cards):
            names.append(card_name(card))
        else:
            names.append(rank_name(rank_of(card)) if len(twins) == 1 else plural(rank_of(card)))
    return f"the {listed(dict.fromkeys(names))}"


def action_name(view: View, action: Action) -> str:
    """An action that this view allows, as a button would put it."""
    legal, state = view.legal, view.state
    match action.verb:
        case "call":
            return f"Call {legal.call:,}"
        case "raise":
            completes = state.betting and state.betting.bring_in and not state.betting.wagers
            return f"{'Complete to' if completes else 'Raise to' if any(state.bets) else 'Bet'} {action.to:,}"
        case "bring-in":
            return f"Bring in for {legal.call:,}"
        case "declare":
            return f"Declare {action.way}"
        case "in" | "out":
            return f"Stay {action.verb}"
        case "buy":
            return "Buy a card" if legal.fee else "Take a card"
        case "pick":
            return f"Pick {line_name(state.rules, line_of(state.rules, state.table, action.cards))}"
        case "exchange" if not action.cards:
            return "Keep your cards"
        case "wild" if not action.cards:
            return "Pay for no wild"
        case "discard" | "exchange" | "wild" | "show" | "give":
            verb = {"wild": "Pay for", "give": "Pass"}.get(action.verb, capital(action.verb))
            if len(action.cards) == len(legal.cards) > 1:
                return f"{verb} {'both' if len(action.cards) == 2 else f'all {number(len(action.cards))}'}"
            return f"{verb} {_named(action.cards, legal.cards)}"
    return capital(action.verb)


def reason(view: View, advice: Advice) -> str:
    for_decision = {"bet": reasons.sentence, "guts": _for_guts, "declare": _for_declaring, "show": _for_showing}
    return for_decision.get(view.legal.decision, _for_cards)(view, advice)


def also_good(view: View, advice: Advice) -> str:
    """A sentence on a near-tie, or nothing."""
    if view.legal.decision == "bet":
        return reasons.also_good(view, advice)
    equal = sum(map(advice.as_good, advice.options))
    return "The next best choice is about as good." * (
        equal > 1 and not (view.legal.decision == "show" and equal == len(advice.options))
    )


def _for_guts(view: View, advice: Advice) -> str:
    stay = next(option for option in advice.options if option.action.verb == "in")
    share, alone, match = spoken_percent(stay.share), spoken_percent(stay.folds), view.legal.fee
    chances = f"Staying in wins {share} of the pot on average, counting the {alone} of the time that nobody else is in."
    if advice.best is stay:
        return f"{chances} That is worth the risk of matching {match:,}."
    return f"{chances} That is too little for the risk of matching {match:,}."


def _for_declaring(view: View, advice: Advice) -> str:
    best, other = (
        advice.best,
        max((each for each in advice.options if each is not advice.best), key=lambda each: each.share),
    )
    ways = {"high": "high", "low": "low", "both": "both ways"}
    going, instead = (ways[str(each.action.way)] for each in (best, other))
    return (
        f"Against what the others are likely to declare, going {going} wins {spoken_percent(best.share)} of the pot, "
        f"and going {instead} wins {spoken_percent(other.share)}."
    )


def _for_showing(view: View, advice: Advice) -> str:
    if all(map(advice.as_good, advice.options)):
        return "Your hand is the same whichever you show, so keep the others guessing as long as you can."
    kept = [card for card in view.legal.cards if card not in advice.best.action.cards]
    return f"Keeping {_named(kept, view.legal.cards)} hidden leaves you {spoken_percent(advice.best.share)} of the pot."


def _for_cards(view: View, advice: Advice) -> str:
    legal, best, action = view.legal, advice.best, advice.best.action
    share, others = spoken_percent(best.share), [option for option in advice.options if option is not best]
    if legal.decision == "pick":
        return f"It gives you {hands_after(view, action)}, worth {share} of the pot."
    free = next((each for each in advice.options if each.action.verb != "buy" and not each.action.cards), None)
    if free is best and legal.fee and others:
        paid = max(others, key=lambda option: option.share)
        lifted, fee = spoken_percent(paid.share), _fee(view, paid.action)
        if lifted == share or paid.share < best.share:
            return f"You have {share} of the pot as it is, and paying would add next to nothing."
        return f"Paying {fee:,} would lift your {share} to {lifted}, too little gain in a pot of {view.pot:,}."
    if free is best:
        return f"Your cards are worth {share} as they are, and no draw should earn more."
    if free and (legal.fee or not action.cards):
        fee, before = _fee(view, action), spoken_percent(free.share)
        if before == share or free.share > best.share:
            return f"It leaves you {share} of the pot, and should earn more than it costs in the betting to come."
        if legal.decision == "wild":
            return f"It makes {hands_after(view, action)} and lifts your share from {before} to {share}, for {fee:,}."
        return f"It lifts your share from {before} to {share}, which is worth what it costs."
    if not (kept := [card for card in legal.cards if card not in action.cards]):
        return f"A fresh hand leaves you {share} of the pot."
    kept.sort(reverse=True)
    named = _named(kept, legal.cards) if len(kept) <= 3 else _run(view, kept)
    return f"Keeping {named} leaves you {share} of the pot."


def _run(view: View, cards: Sequence[Card]) -> str:
    """Such as "Q-J-10-9", or "four hearts"."""
    ranking, suits = view.state.rules.ranking, set(map(suit_of, cards))
    if any(map(is_joker, cards)):
        return counted(len(cards), "card", "cards")
    if len(suits) == 1 and not ranking.is_low:
        return f"{number(len(cards))} {suit_name(*suits)}"
    return run_of(sorted(map(rank_of, cards), key=ranking.place, reverse=True))


def _fee(view: View, action: Action) -> int:
    return min(view.legal.fee * max(1, len(action.cards)), view.state.stacks[view.seat])


def hands_after(view: View, action: Action) -> str:
    """What a pick or a list of wilds makes."""
    state, rules, hole = view.state, view.state.rules, known(view.state.holes[view.seat])
    picks = action.verb == "pick"
    line = line_of(rules, state.table, action.cards) if picks else state.picks.get(view.seat)
    wild = state.wild_cards(view.seat) if picks else (*action.cards, *rules.jokers)
    return listed(map(a_hand, judge.best_hands(rules, hole, state.table, wild, line, state.up).values()))


def warning(made: HandValue, chart: Chart) -> str:
    """For a hand that would be big in most games and is not here. Empty otherwise."""
    above = chart.above(chart.rung_of(made))
    if made.is_low or made.kind < kinds.TRIPS or above < 0.6:
        return ""
    return f"{capital(kind_name(made.kind))} sounds big, but {spoken_percent(above)} of the winners here are better."


def standing(made: HandValue, others: Sequence[HandValue], chart: Chart, *, final: bool) -> str:
    """Where a hand stands among this game's winners. `others` are the player's hands for any other part."""
    rung, typical = chart.rung_of(made), f"The commonest winner here is {chart.commonest.phrase}."
    if not made.cards:
        return typical
    hands = listed(dict.fromkeys(a_hand(each) for each in (made, *others) if each.cards))
    have = f"You have {hands}." if final else f"You have {hands} so far."
    better = "A better kind of high hand" if others and others[0].is_low else "A better kind of hand"
    if made.ranking and len(made.cards) < made.ranking.size:
        return f"{have} {typical}"
    if (above := chart.above(rung)) < 0.005:
        return f"{have} {better} {'is very rare' if rung + 1 < len(chart.rungs) else 'does not exist'}."
    return f"{have} {better} wins {spoken_percent(above)} of showdowns here."
