"""The learner's turns, and the opponents' scripted ones."""

from dataclasses import replace

from game.cards.card import known, write
from game.hand import events as ev
from game.hand.actions import Legal
from game.hand.setup import Seat
from game.learn.lesson import spot as choose
from game.learn.lesson.model import Answer, Ask, Beat
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import Script
from game.learn.lesson.spot import Spot
from game.learn.phrases import line_name, spoken, the
from game.learn.rulebook.wording import up_to
from game.rules.model import Betting, Exchange
from game.text.hands import hand_name
from game.text.words import capital, counted, listed, sentences

FREE_CHECK = "There is no need to fold when nobody has bet: a check keeps you in for nothing."
_VERBS = {"check": "checks", "call": "calls", "bet": "bets {to}", "raise": "raises to {to}"}


def rival(script: Script, seat: Seat) -> str:
    """Opponents stay to the end. The first of them bets in the late rounds, so that there is something to call."""
    legal, state = script.dealer.legal, script.dealer.state
    spot, step = Spot.of(state, seat), script.rules.steps[state.step]
    match legal.decision:
        case "discard":
            return f"discard {write(choose.discard(spot, legal.most))}"
        case "wild":
            return f"wild {write(choose.wilds_to_buy(spot))}"
        case "pick":
            return legal.choices[choose.pick(spot)]
        case "exchange":
            return "exchange"
        case "buy":
            return "pass"
    last = not any(isinstance(later, Betting) for later in script.rules.steps[state.step + 1 :])
    if seat == 0 and isinstance(step, Betting) and (step.big or last) and legal.raise_to and not legal.call:
        return f"raise {legal.raise_to[0]}"
    return "call" if legal.call else "check"


def learner(script: Script) -> str:
    legal = script.dealer.legal
    deciders = {"bet": _bet, "discard": _discard, "exchange": _exchange, "buy": _buy, "wild": _wilds, "pick": _pick}
    return deciders[legal.decision](script, legal)


def bet_options(legal: Legal) -> dict[str, str]:
    """Each action by the words on its button."""
    options = {"Fold": "fold"} | ({f"Call {legal.call}": "call"} if legal.call else {"Check": "check"})
    if legal.raise_to:
        to = legal.raise_to[0]
        options[f"Raise to {to}" if legal.call else f"Bet {to}"] = f"raise {to}"
    return options


def _round_so_far(script: Script) -> str:
    events = script.state.events
    start = max(i for i, event in enumerate(events) if isinstance(event, ev.StepBegan))
    acts = [event for event in events[start:] if isinstance(event, ev.Wagered) and event.verb in _VERBS]
    if len(acts) > 1 and all(act.verb == "check" for act in acts):
        return f"{listed(script.rivals)} check."
    told = listed(f"{script.state.names[act.seat]} {_VERBS[act.verb].format(to=act.to)}" for act in acts)
    return f"{told}." if acts else ""


def _bet(script: Script, legal: Legal) -> str:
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
    ask = one_of(prompt.strip(), [(label, stay * (action == "fold")) for label, action in options.items()])
    return list(options.values())[script.ask(beat, ask)[0]]


def _discard(script: Script, legal: Legal) -> str:
    spot = script.spot
    answer = choose.discard(spot, legal.most)
    best = spot.without(answer).high

    def why_not(chosen: Answer) -> str:
        if len(chosen) != legal.most:
            return f"You must throw away exactly {counted(legal.most, 'card', 'cards')}."
        left = spot.without(chosen).high
        if left.key >= best.key:
            return ""
        if hand_name(left) == hand_name(best):
            return f"You would still have {spoken(left)}, but with weaker cards beside it. Throw something lower."
        return f"That would leave you with only {spoken(left)}, when you could keep {spoken(best)}."

    text = (
        f"Now everyone must throw {counted(legal.most, 'card', 'cards')} away, for good. "
        "Keep the cards that work together, and let go of what you will miss least."
    )
    prompt = f"Choose {counted(legal.most, 'card', 'cards')} to discard."
    ask = Ask(prompt=prompt, cards=spot.hole, answer=answer, why_not=why_not, confirm="Discard")
    return f"discard {write(script.ask(Beat(title='Discard', text=text, cards=spot.hole, twists=('discard',)), ask))}"


def _exchange(script: Script, legal: Legal) -> str:
    spot, steps = script.spot, script.rules.steps
    idle = choose.idle(spot)
    answer = idle[: legal.most]

    def why_not(chosen: Answer) -> str:
        if len(chosen) > legal.most:
            return f"You can exchange at most {counted(legal.most, 'card', 'cards')}."
        for card in (card for card in chosen if card not in idle):
            if card in spot.wild:
                return f"{capital(the([card]))} is wild. You won’t draw a better card than that."
            made = spot.high if card in choose.body(spot.high) or not spot.low else spot.low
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
        cards=spot.hole,
        answer=answer,
        why_not=why_not,
        confirm="Exchange",
        confirm_none="Keep my cards",
    )
    beat = Beat(title="Exchange", text=sentences(text, advice), cards=spot.hole)
    return f"exchange {write(script.ask(beat, ask))}"


def _buy(script: Script, legal: Legal) -> str:
    offer = f"buy one more hole card for {legal.fee}" if legal.fee else "take one more hole card"
    text = f"Each player may now {offer}. With {script.state.pot} in the pot, another chance to improve is tempting."
    reason = "Passing is right when your hand needs no help. Take the card this time, to see what it can do."
    ask = one_of("Will you take one?", [("Pass", reason), (f"Buy for {legal.fee}" if legal.fee else "Take one", "")])
    script.ask(Beat(title="One more card?", text=text, pot=True), ask)
    return "buy"


def _wilds(script: Script, legal: Legal) -> str:
    spot = script.spot
    answer = choose.wilds_to_buy(spot)

    def why_not(chosen: Answer) -> str:
        paid = replace(spot, paid=frozenset(chosen))
        if paid.worth != spot.worth:
            if hand_name(paid.high) == hand_name(spot.high):
                return "A wild that you leave unpaid is an ordinary card, and that would weaken your hand."
            return f"That would leave you with {spoken(paid.high)}. Pay for more, and you have {spoken(spot.high)}."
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
    return f"wild {write(script.ask(beat, ask))}"


def _pick(script: Script, legal: Legal) -> str:
    rules, spot = script.rules, script.spot
    lines = [tuple(known(spot.table[position] for position in line)) for line in rules.lines]
    spots = choose.on_each_line(spot)

    def why_not(chosen: Answer) -> str:
        line = next((i for i, cards in enumerate(lines) if set(cards) == set(chosen)), None)
        if line is None:
            return f"Those cards are not a whole line. {capital(line_name(rules, 0))}, for one, is {the(lines[0])}."
        high, low = worth = spots[line].worth
        if not any(each.worth != worth and each.worth[0] >= high and each.worth[1] >= low for each in spots):
            return ""
        also = f" and {spoken(made)}" if (made := spots[line].low) else ""
        return f"{capital(line_name(rules, line))} gives you {spoken(spots[line].high)}{also}. Another line is better."

    text = sentences(
        "Before any hand is shown, each player picks a line.",
        "It must serve for both high and low." * rules.split,
        "The pick stands even if you overlook a better one, so try your cards against every line.",
    )
    ask = Ask(
        prompt="Choose the table cards of your line.",
        cards=legal.cards,
        answer=lines[choose.pick(spot)],
        why_not=why_not,
        confirm="Pick this line",
    )
    return f"pick {write(script.ask(Beat(title='Pick your line', text=text, twists=('pick',)), ask))}"
