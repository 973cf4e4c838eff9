"""Drills on chips: what a hand costs besides its bets, a guts match, and posts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from game.cards.card import Card
from game.hand import events as ev
from game.hand.state import HandState
from game.learn.drill import deals
from game.learn.drill.deals import BET
from game.learn.drill.model import NAMES, Drill, DrillDeal, Mark
from game.learn.drill.showdowns import lit, with_picks
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.learn.ruling import rulings
from game.rules import steps
from game.rules.model import Effect, Rules
from game.rules.steps import MOST_MATCHED
from game.text.figures import tallied
from game.text.words import counted, listed, number, sentences

_POTS = (15, 30, 45, 60, 90, 120, 180)  # at guts, on both sides of the most that is matched
_PRICE = 2 * BET  # of a post


def _charges(rules: Rules) -> list[str]:
    """Each rule that takes chips outside the betting."""
    paying = [each for each in rules.triggers if each.effect in (Effect.LEVY, Effect.FEE)]
    priced = [
        step for step in rules.steps if isinstance(step, steps.Exchange | steps.Buy | steps.BuyWilds) and step.fee
    ]
    said = [*(wording.trigger(rules, each) for each in paying), *(f"{wording.step(rules, step)}." for step in priced)]
    return [*said, *[wording.wild_fee(rules)] * bool(rules.wild_fee)]


def has_payments(rules: Rules) -> bool:
    return rules.guts or bool(_charges(rules))


def _amounts(
    right: int, tempting: Sequence[int], step: int, rng: Random, unit: tuple[str, str] = ("chip", "chips")
) -> tuple[tuple[str, ...], int]:
    """Four amounts in order, and which of them is right."""
    near = [right + step * by for by in rng.sample([-3, -2, -1, 1, 2, 3], 6)]
    amounts = sorted([each for each in dict.fromkeys([right, *tempting, *near]) if each >= 0][:4])
    return tuple(tallied(each, *unit) for each in amounts), amounts.index(right)


def payment(rules: Rules, rng: Random) -> Drill:
    if rules.guts and (not _charges(rules) or rng.random() < 0.5):
        deal = deals.shown(deals.checked_down(rules, len(NAMES), rng))
        stay = rng.sample(range(len(deal.hands)), rng.randint(2, len(deal.hands)))
        return match_in(rules, deal, stay, rng.choice(_POTS), rng)
    return payment_in(deals.checked_down(rules, 2, rng), rng)


def _paid(state: HandState) -> Iterator[tuple[int, str, Card | None]]:
    """The first player's chips in the last deal, each sum with what it was for and any card that set it off."""
    cause: Card | None = None
    for before, event in state.replay():
        if isinstance(event, ev.Triggered | ev.StepBegan):
            cause = event.card if isinstance(event, ev.Triggered) else None
        if (
            isinstance(event, ev.Paid)
            and event.seat == 0
            and event.kind in ("levy", "fee")
            and before.deal == state.deal
        ):
            if before.step < 0 or not event.chips:
                continue
            step = state.rules.steps[before.step] if before.step < len(state.rules.steps) else None
            if cause is not None:
                yield event.chips, the([cause]), cause
            elif isinstance(step, steps.Exchange):
                yield event.chips, counted(event.chips // (step.fee * BET), "card exchanged", "cards exchanged"), None
            elif isinstance(step, steps.Buy):
                yield event.chips, "the card bought", None
            else:
                wilds = event.chips // (BET * (step.fee if isinstance(step, steps.BuyWilds) else state.rules.wild_fee))
                yield event.chips, counted(wilds, "wild", "wilds") + (" held" if step is None else " named"), None


def _choices(state: HandState) -> str:
    """What the first player chose, which the cards no longer show."""
    rules, since = (
        state.rules,
        max((i for i, each in enumerate(state.events) if isinstance(each, ev.Cleared)), default=0),
    )
    events = state.events[since:]
    drawn = [len(each.cards) for each in events if isinstance(each, ev.Discarded) and each.seat == 0 and each.exchange]
    bought = sum(isinstance(each, ev.Dealt) and each.seat == 0 and each.why == "bought" for each in events)
    counts = ", then ".join(number(count) if count else "none" for count in drawn)
    return sentences(
        counts and f"Of her cards Ann exchanged {counts}.",
        f"Ann bought {counted(bought, 'card', 'cards')}." * any(isinstance(step, steps.Buy) for step in rules.steps),
        "Ann names every wild that she can." * rules.sells_wilds,
    )


def payment_in(state: HandState, rng: Random) -> Drill:
    rules, paid, deal = state.rules, list(_paid(state)), deals.shown(state)
    total = sum(chips for chips, _, _ in paid)
    options, answer = _amounts(total, [], BET, rng)
    reason = (
        f"That is {listed(f'{chips:,} for {what}' for chips, what, _ in paid)}."
        if paid
        else "Nothing here costs her a chip."
    )
    cards = {card for _, _, card in paid if card is not None}
    if rules.wild_fee or rules.sells_wilds:
        cards |= deal.hands[0].wild
    key = Mark(True, f"Ann pays {total:,}", reason, frozenset(cards), option=answer)
    hint = sentences(
        f"The small bet is {BET}.", *_charges(rules), wording.wild(rules) * bool(rules.wilds), _choices(state)
    )
    deal = replace(
        deal, hands=(replace(deal.hands[0], note="stays to the showdown"), *deal.hands[1:] * deals.rivals_matter(rules))
    )
    question = "What does Ann pay, besides antes and bets?"
    return Drill(rules, "pay", question, hint, deal, None, options, key, None, min(2, len(paid)))


def _settled(rules: Rules, deal: DrillDeal, stay: Sequence[int]) -> tuple[tuple[int, ...], Mark]:
    """Who wins any part among those who stay, and a mark that says so."""
    found = rulings(rules, NAMES, {seat: deal.hands[seat].hands for seat in sorted(stay)})
    winners = tuple(sorted({seat for each in found for seat in each.winners}))
    made = tuple(hand.hands[rules.parts[0].id] if seat in stay else None for seat, hand in enumerate(deal.hands))
    reason = sentences(*(f"{each.headline}." for each in found if each.winners))
    return winners, Mark(True, "", reason, lit([made[seat] for seat in winners]), made, winners)


def match_in(rules: Rules, deal: DrillDeal, stay: Sequence[int], pot: int, rng: Random) -> Drill:
    winners, mark = _settled(rules, deal, stay)
    losers, match = [NAMES[seat] for seat in sorted(stay) if seat not in winners], min(pot, MOST_MATCHED * BET)
    total = match * len(losers)
    options, answer = _amounts(total, [pot * len(losers), match * len(stay), match], match, rng)
    pays = f"{listed(losers)} each put in {match:,}" if losers[1:] else f"{listed(losers)} puts in {match:,}"
    why = f"{pays}{', the most that a match can be' * (match < pot)}." if losers else "Nobody who was in has lost."
    headline = f"The next pot is {total:,}" if total else "There is no next pot"
    key = replace(mark, headline=headline, reason=sentences(mark.reason, why), option=answer)
    hands = tuple(replace(hand, note="is in" if seat in stay else "is out") for seat, hand in enumerate(deal.hands))
    hint = f"The small bet is {BET}. Whoever is in and loses matches the pot, up to {wording.price(MOST_MATCHED)}."
    question, deal = f"The pot is {pot:,}. How much is in the next one?", with_picks(rules, replace(deal, hands=hands))
    return Drill(rules, "pay", question, hint, deal, rules.parts[0], options, key, None, len(losers) / 2)


def posts(rules: Rules, rng: Random) -> Drill:
    last = rng.random() < 0.4
    deal = deals.shown(deals.checked_down(rules, 2 if last else 3, rng))
    held = [rng.randint(1, rules.posts) for _ in deal.hands]
    stay = [seat for seat in range(len(held)) if seat < 2 or rng.random() < 0.4]
    if last and len(winners := _settled(rules, deal, stay)[0]) == 1:
        held[1 - winners[0]] = 1
    return posts_in(rules, deal, stay, held, rules.posts * min(rules.seats, len(NAMES)) - sum(held), rng)


def posts_in(rules: Rules, deal: DrillDeal, stay: Sequence[int], held: Sequence[int], pot: int, rng: Random) -> Drill:
    """`pot` is the posts lost so far."""
    winners, mark = _settled(rules, deal, stay)
    losers = [seat for seat in range(len(held)) if seat not in winners]
    left = [seat for seat, count in enumerate(held) if count > (seat in losers)]
    who, after = listed(NAMES[seat] for seat in losers), pot + len(losers)
    lost = f"{who} each lose a post." if losers[1:] else f"{who} loses a post." if losers else "Nobody loses a post."
    if len(left) == 1:
        kept = held[left[0]]
        right = (after + kept) * _PRICE
        options, answer = _amounts(right, [after * _PRICE, (pot + kept) * _PRICE], _PRICE, rng)
        question, headline = (
            "This hand ends the game. What do posts bring the winner?",
            f"{NAMES[left[0]]} takes {right:,}",
        )
        lost += f" The post pot’s {after} and {NAMES[left[0]]}’s own {kept} are worth {_PRICE} each."
    else:
        options, answer = _amounts(after, [], 1, rng, ("post", "posts"))
        question, headline = "How many posts are in the post pot after this hand?", f"The post pot has {after}"
        lost += " Folding loses one too." * (len(stay) < len(held)) + f" The post pot had {pot}."
    hands = tuple(
        replace(hand, note=f"has {tallied(count, 'post', 'posts')}")
        if seat in stay
        else replace(
            hand, hole=(None,) * len(hand.hole), pick=None, note=f"folded with {tallied(count, 'post', 'posts')}"
        )
        for seat, (hand, count) in enumerate(zip(deal.hands, held, strict=True))
    )
    hint = sentences(
        f"The post pot holds {tallied(pot, 'post', 'posts')}, bought at {_PRICE} each.", wording.posts(rules)
    )
    key = replace(mark, headline=headline, reason=sentences(mark.reason, lost), option=answer)
    deal = with_picks(rules, replace(deal, hands=hands))
    return Drill(rules, "posts", question, hint, deal, rules.parts[0], options, key)
