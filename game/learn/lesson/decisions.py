"""The learner's turns, and the opponents' scripted ones."""

from dataclasses import replace
from typing import assert_never

from game.cards.card import known
from game.hand import events as ev
from game.hand.actions import CALL, CHECK, FOLD, Action, Legal
from game.hand.setup import Seat
from game.learn.lesson import hands as choose
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Answer, Ask, Beat
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import Script
from game.learn.phrases import line_name, spoken, the
from game.learn.rulebook.wording import up_to
from game.rules.model import Betting, Exchange
from game.text.hands import named_alike
from game.text.words import capital, counted, listed, sentences

FREE_CHECK = "There is no need to fold when nobody has bet: a check keeps you in for nothing."
_WAGERS = {"check": "{who} checks", "call": "{who} calls", "bet": "{who} bets {to}", "raise": "{who} raises to {to}"}


def rival(script: Script, seat: Seat) -> Action:
    """Opponents stay to the end. The first of them bets in the late rounds, so that there is something to call."""
    legal, state = script.dealer.legal, script.dealer.state
    if action := choose.action(LessonHand.of(state, seat), legal):
        return action
    step, *later = script.rules.steps[state.step :]
    last = not any(isinstance(each, Betting) for each in later)
    if seat == 0 and isinstance(step, Betting) and (step.big or last) and legal.raise_to and not legal.call:
        return Action("raise", legal.raise_to[0])
    return CALL if legal.call else CHECK


def learner(script: Script) -> Action:
    legal = script.dealer.legal
    match legal.decision:
        case "bet" | "none":
            return _bet(script, legal)
        case "buy":
            return _buy(script, legal)
        case "discard" | "exchange" | "wild" | "pick" as verb:
            ask = {"discard": _discard, "exchange": _exchange, "wild": _wilds, "pick": _pick}[verb]
            return Action(verb, cards=ask(script, legal))
    assert_never(legal.decision)


def bet_options(legal: Legal) -> dict[Action, str]:
    """The words on each action's button."""
    options = {FOLD: "Fold"} | ({CALL: f"Call {legal.call}"} if legal.call else {CHECK: "Check"})
    if legal.raise_to:
        to = legal.raise_to[0]
        options[Action("raise", to)] = f"Raise to {to}" if legal.call else f"Bet {to}"
    return options


def _round_so_far(script: Script) -> str:
    events = script.state.events
    start = max(i for i, event in enumerate(events) if isinstance(event, ev.StepBegan))
    acts = [event for event in events[start:] if isinstance(event, ev.Wagered) and event.verb != "blind"]
    if len(acts) > 1 and all(act.verb == "check" for act in acts):
        return f"{listed(script.rivals)} check."
    told = listed(_WAGERS[act.verb].format(who=script.state.names[act.seat], to=act.to) for act in acts)
    return f"{told}." if acts else ""


def _bet(script: Script, legal: Legal) -> Action:
    state, options, so_far = script.state, bet_options(legal), _round_so_far(script)
    earlier = [e for e in state.events if isinstance(e, ev.Wagered) and e.seat == script.seat and e.verb != "blind"]
    prompt = f"{so_far}\nYour turn."
    if legal.call > state.stakes.bet and not any(event.verb != "check" and event.to >= legal.call for event in earlier):
        prompt = f"Bets double now.\n{so_far}"
    if not earlier:
        if legal.call:
            ways = f"You can call {legal.call} to stay in, raise to make the others pay more, or fold and give up."
        else:
            ways = "Nobody has bet, so you can check and stay in for nothing, or bet and make the others pay to stay."
        beat = Beat(title="A round of betting", text=f"The players act in turn, and now it is up to you. {ways}")
        prompt = f"{so_far}\nWhat will you do?"
    elif script.beats[-1].ask is None:
        beat = script.beats.pop()
    else:
        beat = Beat(title="Another round of betting", text=f"There is {state.pot} in the pot.", pot=True)
    if legal.call:
        stay = "Folding gives up the pot, and you would miss the rest of the lesson. Stay in for this one."
    else:
        stay = FREE_CHECK
    ask = one_of(prompt.strip(), [(label, stay * (action == FOLD)) for action, label in options.items()], betting=True)
    return list(options)[script.ask(beat, ask)[0]]


def _discard(script: Script, legal: Legal) -> Answer:
    hand = script.hand
    answer = choose.discard(hand, legal.most)
    best = hand.without(answer).high

    def why_not(chosen: Answer) -> str:
        if len(chosen) != legal.most:
            return f"You must throw away exactly {counted(legal.most, 'card', 'cards')}."
        left = hand.without(chosen).high
        if left.key >= best.key:
            return ""
        if named_alike(left, best):
            return f"You would still have {spoken(left)}, but with weaker cards beside it. Throw something lower."
        return f"That would leave you with only {spoken(left)}, when you could keep {spoken(best)}."

    text = (
        f"Now everyone must throw {counted(legal.most, 'card', 'cards')} away, for good. "
        "Keep the cards that work together, and let go of what you will miss least."
    )
    prompt = f"Choose {counted(legal.most, 'card', 'cards')} to discard."
    ask = Ask(prompt=prompt, cards=hand.hole, answer=answer, why_not=why_not, confirm="Discard")
    return script.ask(Beat(title="Discard", text=text, cards=hand.hole, twists=("discard",)), ask)


def _exchange(script: Script, legal: Legal) -> Answer:
    hand, steps = script.hand, script.rules.steps
    idle = choose.idle(hand)
    answer = idle[: legal.most]

    def why_not(chosen: Answer) -> str:
        if len(chosen) > legal.most:
            return f"You can exchange at most {counted(legal.most, 'card', 'cards')}."
        for card in (card for card in chosen if card not in idle):
            if card in hand.wild:
                return f"{capital(the([card]))} is wild. You won’t draw a better card than that."
            made = hand.high if card in choose.body(hand.high) or not hand.low else hand.low
            return f"Keep {the([card])}: you need it for {spoken(made)}."
        if len(chosen) < len(answer):
            spare = next(card for card in idle if card not in chosen)
            return f"You may keep {the([spare])}, but it adds little to your hand. Try for a better card."
        return ""

    cost = f"at {legal.fee} a card" if legal.fee else "for free"
    if any(isinstance(step, Exchange) for step in steps[: script.state.step]):
        text = f"Here is another chance to exchange, this time {cost}."
    else:
        text = f"You may now swap {up_to(legal.most)} for new ones from the deck, {cost}."
    advice = "Keep what is working for you, and change what isn’t." if idle else "Would a new card really help you?"
    ask = Ask(
        prompt="Choose the cards to exchange, if any.",
        cards=hand.hole,
        answer=answer,
        why_not=why_not,
        confirm="Exchange",
        confirm_none="Keep my cards",
    )
    beat = Beat(title="Exchange", text=sentences(text, advice), cards=hand.hole)
    return script.ask(beat, ask)


def _buy(script: Script, legal: Legal) -> Action:
    offer = f"Each player may now buy one more hole card for {legal.fee}."
    tempting = f"With {script.state.pot} in the pot, another chance to improve is tempting."
    text = sentences(offer if legal.fee else "Each player may now take one more hole card.", tempting)
    reason = "Passing is right when your hand needs no help. Take the card this time, to see what it can do."
    ask = one_of("Will you take one?", [("Pass", reason), (f"Buy for {legal.fee}" if legal.fee else "Take one", "")])
    script.ask(Beat(title="One more card?", text=text, pot=True), ask)
    return Action("buy")


def _wilds(script: Script, legal: Legal) -> Answer:
    hand = script.hand
    answer = choose.wilds_to_buy(hand)

    def why_not(chosen: Answer) -> str:
        paid = replace(hand, paid=frozenset(chosen))
        if paid.worth != hand.worth:
            if named_alike(paid.high, hand.high):
                return "A wild that you leave unpaid is an ordinary card, and that would weaken your hand."
            return f"That would leave you with {spoken(paid.high)}. Pay for more, and you have {spoken(hand.high)}."
        return "Your hand is just as good with fewer wilds, so save your chips." * (len(chosen) > len(answer))

    text = (
        f"A wild counts only if you pay {legal.fee} for it, even one on the table. "
        "Any that you don’t pay for is an ordinary card to you."
    )
    ask = Ask(
        prompt="Choose the wilds to pay for.",
        cards=legal.cards,
        answer=answer,
        why_not=why_not,
        confirm="Pay for these",
        confirm_none="Pay for none",
    )
    beat = Beat(title="Pay for your wilds", text=text, cards=legal.cards, twists=("bought wilds",))
    return script.ask(beat, ask)


def _pick(script: Script, legal: Legal) -> Answer:
    rules, hand = script.rules, script.hand
    lines = [tuple(known(hand.table[position] for position in line)) for line in rules.lines]
    hands = choose.on_each_line(hand)

    def why_not(chosen: Answer) -> str:
        line = next((i for i, cards in enumerate(lines) if set(cards) == set(chosen)), None)
        if line is None:
            return f"Those cards are not a whole line. {capital(line_name(rules, 0))}, for one, is {the(lines[0])}."
        high, low = worth = hands[line].worth
        if not any(each.worth != worth and each.worth[0] >= high and each.worth[1] >= low for each in hands):
            return ""
        made = listed(spoken(each) for each in (hands[line].high, hands[line].low) if each)
        return f"{capital(line_name(rules, line))} gives you {made}. Another line is better."

    text = sentences(
        "Before any hand is shown, each player picks a line.",
        "It must serve for both high and low." * rules.split,
        "The pick stands even if you overlook a better one, so try your cards against every line.",
    )
    ask = Ask(
        prompt="Choose the table cards of your line.",
        cards=legal.cards,
        answer=lines[choose.pick(hand)],
        why_not=why_not,
        confirm="Pick this line",
    )
    return script.ask(Beat(title="Pick your line", text=text, twists=("pick",)), ask)
