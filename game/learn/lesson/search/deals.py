"""The deals of a lesson: the main one, and those that show a redeal, a guts pot or a running deck."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from msgspec.structs import replace

from game.cards.card import Card
from game.hand.setup import Seat, Setup, standard
from game.hand.stakes import house_stakes
from game.learn.lesson.hands import Ranker
from game.learn.lesson.script import LEARNER, RIVALS, STACK
from game.learn.lesson.search import main_deal, other_deals
from game.learn.lesson.search.climb import Constraint, Stage, search
from game.learn.lesson.search.trial import Trial
from game.rules.model import Effect, Rules
from game.rules.plan import cards_needed
from game.rules.steps import Buy, BuyWilds, Exchange

_SEATS = 3


def find_deals(ranker: Ranker, seed: int) -> Setup:
    rules = ranker.rules
    random, seats = Random(f"{rules.id} {seed}"), min(_SEATS, rules.seats)
    learner, everyone = seats - 1, [None, *range(seats)]

    def deal(wanted: Iterable[Constraint], whose: Collection[Seat | None], cards: Sequence[Card] = rules.deck) -> Trial:
        return search(ranker, seats, cards, [Stage(list(wanted), whose)], random)

    stages = [
        Stage(list(main_deal.in_the_open(rules)), everyone if rules.up_cards else [None], hasty=True),
        Stage(list(main_deal.in_the_hole(rules)), [learner]),
        Stage(list(main_deal.for_learner(rules)), [learner]),
        Stage(list(main_deal.for_rivals(rules)), range(learner)),
    ]
    main = search(ranker, seats, rules.deck, stages, random)
    decks, used = [main.deck], len(main.dealt)
    if rules.running_deck and len(rules.deck) - used >= cards_needed(rules, seats):
        decks[0][used:] = deal(other_deals.second_hand(rules), everyone, decks[0][used:]).deck
    if rules.open_with:
        decks.insert(0, deal(other_deals.nobody_opens(rules), everyone).deck)
    if any(trigger.effect is Effect.REDEAL for trigger in rules.triggers):
        decks.insert(0, deal(other_deals.cut_short(rules), everyone).deck)
    if rules.guts:
        decks += [deal(other_deals.at_guts(rules, strong=strong), [None, learner]).deck for strong in (False, True)]
    names, stakes = [*RIVALS[:learner], LEARNER], house_stakes(rules.forced)
    setup = standard(rules, [_stack(rules, stakes.bet)] * seats, stakes, f"lesson {seed}", names, decks[0])
    return replace(setup, redeals=tuple(map(tuple, decks[1:])))


def _stack(rules: Rules, bet: int) -> int:
    """Deep enough that nobody is all in, however dear a player's game makes its cards."""
    fees = rules.wild_fee + sum(step.fee for step in rules.steps if isinstance(step, Exchange | Buy | BuyWilds))
    levies = sum(each.bets for each in rules.triggers if each.effect in (Effect.LEVY, Effect.FEE))
    dearest = bet * (fees * rules.most_hole + 3 * levies + 4 * len(rules.steps) + 2 * rules.posts)
    return STACK if dearest < STACK else 4 * dearest
