"""The expert's choice and its reason, in sentences that quote the same figures as the coach's panel."""

from collections.abc import Sequence

from game.ai.advice import Advice, Reason
from game.cards import plain
from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import judge
from game.hand.actions import Action, read_action
from game.hand.choices import line_of
from game.hand.view import View
from game.learn.coach.chart import Chart
from game.learn.phrases import line_name
from game.text.cards import card_name, plural, rank_name
from game.text.figures import percent
from game.text.hands import a_hand, kind_name
from game.text.words import capital, counted, listed, number

_NEAR = 0.02  # of the pot: two sampled shares that are nearer than this may be equal


def _spoken(share: float) -> str:
    return percent(share).replace("<", "under ").replace(">", "over ")


def _named(cards: Sequence[Card], among: Sequence[Card]) -> str:
    """By rank alone where that is enough to tell them from the others."""
    names = []
    for card in cards:
        twins = [each for each in among if rank_of(each) == rank_of(card)]
        whole = rank_name(rank_of(card)) if len(twins) == 1 else plural(rank_of(card))
        names.append(whole if set(twins) <= set(cards) else card_name(card))
    return f"the {listed(dict.fromkeys(names))}"


def action_name(view: View, text: str) -> str:
    """An action that this view allows, as a button would put it."""
    action, legal, state = read_action(text), view.legal, view.state
    match action.verb:
        case "call":
            return f"Call {legal.call:,}"
        case "raise":
            return f"{'Raise to' if any(state.bets) else 'Bet'} {action.to:,}"
        case "buy":
            return "Buy a card" if legal.fee else "Take a card"
        case "pick":
            return f"Pick {line_name(state.rules, line_of(state.rules, state.table, action.cards))}"
        case "exchange" if not action.cards:
            return "Keep your cards"
        case "wild" if not action.cards:
            return "Pay for no wild"
        case "discard" | "exchange" | "wild":
            verb = "Pay for" if action.verb == "wild" else capital(action.verb)
            if len(action.cards) == len(legal.cards) > 1:
                return f"{verb} {'both' if len(action.cards) == 2 else f'all {number(len(action.cards))}'}"
            return f"{verb} {_named(action.cards, legal.cards)}"
    return capital(action.verb)


def reason(view: View, advice: Advice) -> str:
    if view.legal.decision == "bet":
        return _for_bet(view, advice)
    return _for_cards(view, advice, read_action(advice.action))


def _for_bet(view: View, advice: Advice) -> str:
    share, needed, folds = _spoken(advice.share), _spoken(advice.needed), _spoken(advice.folds)
    wager = "raise" if any(view.state.bets) else "bet"
    they_fold = "your opponent folds" if len(view.live) == 2 else "everyone folds"
    price = "the price of a call" if share == needed else f"the {needed} that a call needs"
    just = "just " * (share == needed)
    match advice.reason:
        case Reason.VALUE:
            called = _spoken(advice.called_share)
            return f"Against those who would call, your share is {called}: the chips you add earn more than they risk."
        case Reason.PROTECT:
            return f"Your {share} puts you ahead for now. A {wager} drives out the hands that might catch you."
        case Reason.SEMI_BLUFF:
            return f"You are behind, but {they_fold} {folds} of the time, and if not you can still get there."
        case Reason.BLUFF:
            return f"A bluff: {share} is too little to bet for value, but {they_fold} {folds} of the time."
        case Reason.TRAP:
            return f"At {share} you could well {wager}, but more chips go in if you leave the betting to the others."
        case Reason.FREE_CARD:
            return f"Checking is free, and with a share of {share} a {wager} would earn you no more."
        case Reason.FREE_SHOWDOWN:
            return f"With a share of {share}, a {wager} won’t pay: too few worse hands call, and too few better fold."
        case Reason.CANT_LOSE:
            half = " for at least one half" if view.state.rules.split else ""
            return f"The coach finds no hand that beats yours{half}, so stay in."
        case Reason.PRICE_IS_RIGHT:
            no_more = " A raise would not pay as well." if view.legal.raise_to else ""
            return f"Your share is {share}, which {just}covers {price}.{no_more}"
        case Reason.IMPLIED_ODDS:
            return f"Your share is {share}, {just}short of {price}, but the chips still to come make up for it."
        case Reason.BETS_TO_COME:
            return f"At {share} you could afford this call, but not the bets and raises still to come."
    return f"Your share is {share}, {just}short of {price}."


def _for_cards(view: View, advice: Advice, action: Action) -> str:
    legal, share = view.legal, _spoken(advice.share)
    others = sorted((each for each in advice.shares if each != advice.action), key=lambda each: -advice.values[each])
    if not others:
        return f"It leaves you {share} of the pot."
    rival = _spoken(advice.shares[others[0]])
    lead = advice.share - advice.shares[others[0]]
    against = "The next best choice is about as good."
    if lead > _NEAR:
        against = f"The next best choice leaves {rival}."
    elif lead < -_NEAR:
        against = f"Another choice leaves {rival}, but should earn less in the betting to come."
    match advice.reason:
        case Reason.BEST_LINE:
            return f"It gives you {_hands_after(view, action)}, worth {share} of the pot. {against}"
        case Reason.STAND_PAT:
            return f"Your cards are worth {share} as they are, and no draw should earn more."
        case Reason.WORTH_THE_FEE:
            fee = _fee(view, action)
            free = next((advice.shares[each] for each in ("pass", "exchange", "wild") if each in advice.shares), 0.0)
            makes = f"makes {_hands_after(view, action)} and " if legal.decision == "wild" else ""
            if _spoken(free) == share or free > advice.share:
                return f"It {makes}leaves {share} of the pot, and should win back its {fee:,} in the betting to come."
            return f"It {makes}lifts your share from {_spoken(free)} to {share}, which is worth the {fee:,} it costs."
        case Reason.NOT_WORTH_THE_FEE:
            best = max(others, key=advice.shares.__getitem__)
            lifted, fee = _spoken(advice.shares[best]), _fee(view, read_action(best))
            if lifted == share or advice.shares[best] < advice.share:
                return f"You have {share} of the pot as it is, and paying would add next to nothing."
            return f"Paying {fee:,} would lift your {share} to {lifted}, too little gain in a pot of {view.pot:,}."
    kept = [card for card in legal.cards if card not in action.cards]
    keeping = f"Keeping {_named(kept, legal.cards) if len(kept) <= 3 else counted(len(kept), 'card', 'cards')}"
    return f"{keeping if kept else 'A fresh hand'} leaves you {share} of the pot. {against}"


def _fee(view: View, action: Action) -> int:
    return min(view.legal.fee * max(1, len(action.cards)), view.state.stacks[view.seat])


def _hands_after(view: View, action: Action) -> str:
    """What a pick or a list of wilds makes."""
    state, rules, hole = view.state, view.state.rules, known(view.state.holes[view.seat])
    picks = action.verb == "pick"
    line = line_of(rules, state.table, action.cards) if picks else state.picks.get(view.seat)
    wild = state.wild_cards(view.seat) if picks else action.cards
    high = judge.best_hand(rules, hole, state.table, wild, line)
    low = judge.best_hands(rules, hole, state.table, wild, line).get("low")
    return listed(a_hand(made) for made in (high, low) if made)


def warning(made: HandValue, chart: Chart) -> str:
    """For a hand that would be big in most games and is not here. Empty otherwise."""
    above = chart.above(made.kind)
    if made.kind < plain.TRIPS or above < 0.6:
        return ""
    return f"{capital(kind_name(made.kind))} sounds big, but {_spoken(above)} of the winners here are better."


def standing(made: HandValue, low: HandValue | None, chart: Chart, *, final: bool) -> str:
    """Where a hand stands among this game's winners."""
    above = chart.above(made.kind)
    typical = f"The commonest winner here is {kind_name(chart.wins.index(max(chart.wins)))}."
    if not made.cards:
        return typical
    have = f"You have {listed(a_hand(each) for each in (made, low) if each)}{'' if final else ' so far'}."
    better = "A better kind of high hand" if low else "A better kind of hand"
    if len(made.cards) < 5:
        return f"{have} {typical}"
    if above < 0.005:
        return f"{have} {better} {'is very rare' if made.kind < plain.FIVES else 'does not exist'}."
    return f"{have} {better} wins {_spoken(above)} of showdowns here."
