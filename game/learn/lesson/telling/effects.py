"""What to say when a card sets something off."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import assert_never

from game.cards.card import known, rank_of
from game.hand import events as ev
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Beat
from game.learn.lesson.script import Script
from game.learn.lesson.telling import words
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.rules.model import Effect
from game.text.cards import card_name, plural
from game.text.words import capital, listed, sentences


def _arrival(script: Script, event: ev.Triggered) -> str:
    if event.seat is not None:
        return f"{capital(script.whose(event.seat))} {card_name(event.card)} is face up."
    assert event.position is not None
    return f"{capital(wording.place(script.rules, event.position))} is {the([event.card])}."


def set_off(script: Script, before: LessonHand, events: Sequence[ev.Event]) -> Iterator[Beat]:
    fired = [(i, event) for i, event in enumerate(events) if isinstance(event, ev.Triggered)]
    if killers := [event for _, event in fired if event.trigger.effect is Effect.DEAD_RANK]:
        yield _deaths(script, killers, before)
    for i, event in fired:
        rule, card = event.trigger, event.card
        text = sentences(_arrival(script, event), words.trigger(script.rules, rule, script.stakes))
        match rule.effect:
            case Effect.EXTRA_CARD if event.short:
                text += " But the deck has too few left, so nobody gets one."
                yield Beat(title=rule.say or "No extra card", text=text, cards=(card,))
            case Effect.EXTRA_CARD:
                dealt = takewhile(lambda each: isinstance(each, ev.Dealt | ev.Reshuffled), events[i + 1 :])
                extra = [c for e in dealt if isinstance(e, ev.Dealt) and e.seat == script.seat for c in known(e.cards)]
                text += f" Your extra card is {the(extra[:1])}." * bool(extra)
                yield Beat(
                    title=rule.say or "An extra card", text=text, cards=(card, *extra[:1]), twists=("extra card",)
                )
            case Effect.LEVY:
                yield Beat(title=rule.say or "Everybody pays", text=text, cards=(card,), pot=True, twists=("levy",))
            case Effect.FEE:
                yield Beat(title=rule.say or "A card with a price", text=text, cards=(card,), pot=True, twists=("fee",))
            case Effect.REDEAL | Effect.DEAD_RANK:
                pass  # told by `deal_ended` and `_deaths`
            case _:
                assert_never(rule.effect)


def _deaths(script: Script, killers: Sequence[ev.Triggered], before: LessonHand) -> Beat:
    hand, cards = script.hand, tuple(event.card for event in killers)
    ranks = list(dict.fromkeys(map(rank_of, cards)))
    lost = [card for card in hand.hole if rank_of(card) in ranks and card not in before.dead]
    others = [card for card in known(hand.table) if rank_of(card) in ranks and card not in (*cards, *before.dead)]
    first = script.first_time("dead rank")
    text = sentences(
        f"{capital(the(cards))} {'kill their ranks' if cards[1:] else 'kills its rank'}." if len(cards) < 3 else "",
        f"{capital(listed(map(plural, ranks)))} are dead{': they stay where they are, but play for nobody' * first}.",
        f"You lose {the(lost)}." if 0 < len(lost) < 3 else "",
        f"So goes {the(others)} on the table." if len(others) == 1 else "",
    )
    deaths, name = f"{plural(ranks[0])} die" if len(ranks) == 1 else "dead ranks", killers[0].trigger.say
    title = f"{name}: {deaths}" if name else capital(deaths)
    return Beat(title=title, text=text, cards=(*cards, *lost, *others), twists=("dead rank",))


def deal_ended(script: Script, event: ev.Triggered) -> None:
    text = sentences(_arrival(script, event), words.trigger(script.rules, event.trigger, script.stakes), "Nobody wins.")
    script.say(Beat(title=event.trigger.say or "A redeal", text=text, cards=(event.card,), twists=("redeal",)))
