"""The learner's choices of cards: to discard, draw, buy, pay for, pick, show and pass."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import structs

from game.cards.card import known
from game.hand.actions import Action, Legal
from game.learn.lesson import choices
from game.learn.lesson.hands import aim, outclasses
from game.learn.lesson.model import Answer, Ask, Beat
from game.learn.lesson.questions import one_of
from game.learn.lesson.script import Script
from game.learn.lesson.telling import running
from game.learn.phrases import line_name, spoken, the
from game.learn.rulebook.wording import up_to
from game.text.hands import named_alike
from game.text.words import capital, counted, listed, sentences


def learner(script: Script, legal: Legal) -> Action:
    plain = choices.action(script.hand, legal)
    assert plain
    if script.brisk and legal.decision != "pick":
        return plain
    if legal.decision == "buy":
        _buy(script, legal)
        return plain
    ask = {"discard": _give_up, "give": _give_up, "exchange": _exchange, "wild": _wilds, "pick": _pick, "show": _show}
    return structs.replace(plain, cards=ask[legal.decision](script, legal, plain.cards))


def _ask(script: Script, beat: Beat, ask: Ask) -> Answer:
    rows = () if running.is_secret(script, script.state.step - 1) else running.rows(script.hand)
    return script.ask(replace(beat, rows=beat.rows or rows), replace(ask, turn=True))


def _exactly(verb: str, count: int, why_not: Callable[[Answer], str]) -> Callable[[Answer], str]:
    miscount = f"You must {verb} exactly {counted(count, 'card', 'cards')}."
    return lambda chosen: why_not(chosen) if len(chosen) == count else miscount


def _advice(script: Script) -> str:
    ranking = script.hand.aimed.ranking
    if ranking and ranking.is_low:
        differ = "ranks and suits" if ranking.id == "badugi" else "ranks"
        ace = " Remember that the ace is high." * (not ranking.ace_low)
        keep = "Play for low this time: keep" if script.rules.split else "Keep"
        return f"{keep} small cards of different {differ}.{ace}"
    return "Keep the cards that work together."


def _give_up(script: Script, legal: Legal, answer: Answer) -> Answer:
    hand, goal, cards = script.hand, aim(script.rules), counted(legal.most, "card", "cards")
    best, kept = hand.without(answer), choices.works_for(hand.without(answer), goal)

    def why_not(chosen: Answer) -> str:
        left = hand.without(chosen)
        if wild := [card for card in chosen if card in hand.wild and card not in answer]:
            return f"{capital(the(wild[:1]))} is wild, and too good to lose."
        if best.aimed.is_low and len(choices.works_for(left, goal)) < len(kept):
            return f"Keep {the(card for card in chosen if card in kept)}: a low needs every small card it can get."
        if not best.aimed.is_low and outclasses(best.aimed, left.aimed):
            return f"That would leave you with only {spoken(left.aimed)}, when you could keep {spoken(best.aimed)}."
        return ""

    if legal.decision == "discard":
        verb, beat = (
            "discard",
            Beat(title="Discard", text=f"Now everyone must throw {cards} away, for good.", twists=("discard",)),
        )
    elif script.first_time("give"):
        text = f"Everyone now passes {cards}, face down, to the player on their left. Yours go to {script.name(0)}."
        verb, beat = "pass", Beat(title=f"Pass {cards}", text=text, players=(0,))
    else:
        verb, beat = (
            "pass",
            Beat(title=f"Pass {cards}", text="Pass to the left again. Cards that you were given may go too."),
        )
    ask = Ask(
        prompt=f"Choose {cards} to {verb}.",
        cards=legal.cards,
        answer=answer,
        why_not=_exactly(verb, legal.most, why_not),
        confirm=capital(verb),
    )
    return _ask(
        script, replace(beat, text=sentences(beat.text, _advice(script) * script.first_time("what to keep"))), ask
    )


def _show(script: Script, legal: Legal, answer: Answer) -> Answer:
    hand, cards = script.hand, counted(legal.most, "card", "cards")
    matters = choices.keeps_secrets(hand, answer) and not choices.keeps_secrets(hand, hand.hidden)

    def why_not(chosen: Answer) -> str:
        if not matters or choices.keeps_secrets(hand, chosen):
            return ""
        if hand.after_showing(chosen).wild != hand.wild:
            return "Your wild is your lowest hidden rank, so showing that would change it. Keep it hidden this time."
        return "That card can win half the pot only while it is face down."

    if script.first_time("show"):
        text = sentences(
            f"Everyone now chooses {counted(legal.most, 'hidden card', 'hidden cards')} to turn face up.",
            "A shown card still plays in your hand.",
            "Mind which cards count only while they are hidden."
            if matters
            else "Show what you want the others to fear.",
        )
    else:
        text = f"Everyone shows {counted(legal.most, 'more card', 'more cards')}."
    why = _exactly("show", legal.most, why_not)
    ask = Ask(prompt=f"Choose {cards} to show.", cards=legal.cards, answer=answer, why_not=why, confirm="Turn face up")
    return _ask(script, Beat(title=f"Show {cards}", text=text), ask)


def _exchange(script: Script, legal: Legal, answer: Answer) -> Answer:
    rules, hand, idle = script.rules, script.hand, choices.idle(script.hand)
    low = hand.aimed.is_low

    def why_not(chosen: Answer) -> str:
        if len(chosen) > legal.most:
            return f"You can swap at most {counted(legal.most, 'card', 'cards')}."
        for card in (card for card in chosen if card not in idle):
            if card in hand.wild:
                return f"{capital(the([card]))} is wild. You won’t draw a better card than that."
            made = next(hand.made(part) for part in rules.parts if card in choices.works_for(hand, part))
            return f"Keep {the([card])}: you need it for {'your low' if made.is_low else spoken(made)}."
        if len(chosen) < len(answer):
            spare = next(card for card in idle if card not in chosen)
            fault = "spoils your low" if low else "adds little to your hand"
            return f"You may keep {the([spare])}, but it {fault}. Try for a better card."
        return ""

    cost = f"at {legal.fee} a card" if legal.fee else "for free"
    if script.first_time("exchange"):
        text = f"In turn, everyone may now draw: swap {up_to(legal.most)} for new ones from the deck, {cost}."
    else:
        text = f"Here is another draw, {cost}."
    advice = _advice(script) if idle else "Would a new card really help you? To keep them all is to stand pat."
    ask = Ask(
        prompt="Choose the cards to swap, if any.",
        cards=hand.hole,
        answer=answer,
        why_not=why_not,
        confirm="Draw",
        confirm_none="Keep my cards",
    )
    return _ask(script, Beat(title="The draw", text=sentences(text, advice)), ask)


def _buy(script: Script, legal: Legal) -> None:
    offer = f"Each player may now buy one more card for {legal.fee}."
    tempting = f"With {script.state.pot} in the pot, another chance to improve is tempting."
    text = sentences(offer if legal.fee else "Each player may now take one more card.", tempting)
    reason = "Passing is right when your hand needs no help. Take the card this time, to see what it can do."
    ask = one_of("Will you take one?", [("Pass", reason), (f"Buy for {legal.fee}" if legal.fee else "Take one", "")])
    _ask(script, Beat(title="One more card?", text=text, pot=True), replace(ask, keys="pb"))


def _wilds(script: Script, legal: Legal, answer: Answer) -> Answer:
    hand = script.hand

    def why_not(chosen: Answer) -> str:
        paid = replace(hand, paid=frozenset(chosen))
        if paid.worth != hand.worth:
            if named_alike(paid.first, hand.first):
                return "A wild that you leave unpaid is an ordinary card, and that would weaken your hand."
            return f"That would leave you with {spoken(paid.first)}. Pay for more, and you have {spoken(hand.first)}."
        return "Your hand is just as good with fewer wilds, so save your chips." * (len(chosen) > len(answer))

    text = (
        f"A wild counts only if you pay {legal.fee} for it{', even one on the table' * bool(hand.table)}. "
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
    return _ask(script, Beat(title="Pay for your wilds", text=text, cards=legal.cards, twists=("bought wilds",)), ask)


def _pick(script: Script, legal: Legal, _: Answer) -> Answer:
    rules, hand = script.rules, script.hand
    lines = [tuple(known(hand.table[position] for position in line)) for line in rules.lines]
    hands = hand.on_each_line()

    def why_not(chosen: Answer) -> str:
        line = next((i for i, cards in enumerate(lines) if set(cards) == set(chosen)), None)
        if line is None:
            return f"Those cards are not a whole line. {capital(line_name(rules, 0))}, for one, is {the(lines[0])}."
        worth = hands[line].worth
        if not any(
            each.worth != worth and all(a >= b for a, b in zip(each.worth, worth, strict=True)) for each in hands
        ):
            return ""
        made = listed(map(spoken, hands[line].qualifying)) or "nothing"
        return f"{capital(line_name(rules, line))} gives you {made}. Another line is better."

    torn = len({made.line for made in map(hand.made, rules.parts) if made.line is not None}) > 1
    if torn:
        text = "Everyone picks one line for both halves, and yours want different lines. Choose the half you can win."
    elif script.first_time("pick"):
        text = sentences(
            "Before any hand is shown, each player picks a line.",
            "It must serve for both halves." * rules.split,
            "The pick stands even if you overlook a better one, so try your cards against every line.",
        )
    else:
        text = "The betting is over. Pick the line that makes the most of your cards."
    ask = Ask(
        prompt="Choose the table cards of your line.",
        cards=legal.cards,
        answer=lines[choices.pick(hand)],
        why_not=why_not,
        confirm="Pick this line",
    )
    return _ask(script, Beat(title="Pick your line", text=text, rows=running.rows(hand) * torn, twists=("pick",)), ask)
