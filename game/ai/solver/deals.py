"""Sample deals for the model of a game's cards: many holdings, each rated at every betting round of one table."""

from collections.abc import Iterator
from typing import assert_never

import numpy as np

from game.ai.rating import holdings, sampling, strength
from game.ai.rating.budget import budget
from game.ai.rating.street import standing_cells
from game.ai.solver.cards import CardModel, Sample, card_model
from game.cards.batch.tables import Array
from game.cards.card import Card, known
from game.odds import choices
from game.odds.grid import futures, grid
from game.odds.playout import most_drawn
from game.rules.model import Effect, Rules
from game.rules.plan import set_off, shown_after
from game.rules.steps import Betting, Buy, BuyWilds, Deal, Declare, Discard, Exchange, Give, InOrOut, Pick, Show, Turn

_TABLES, _FEWEST_TABLES = 32, 3
_QUICK_CELLS = 700  # a table takes the longer, the more rounds a game has and the fewer cells it can afford
_HOLDINGS = 160
_EFFECT_TABLES = 400


def model_of(rules: Rules, *, quick: bool) -> CardModel:
    rng = np.random.default_rng(0)
    rounds = [i for i, step in enumerate(rules.steps) if isinstance(step, Betting)]
    levies, void = np.zeros((2, _EFFECT_TABLES, len(rounds) + 1))
    for i in range(_EFFECT_TABLES if rules.triggers else 0):
        for firing in set_off(rules, rng.permutation(rules.deck)[: rules.table].tolist()):
            following = np.searchsorted(rounds, firing.step)
            levies[i, following] += firing.trigger.bets * (firing.trigger.effect is Effect.LEVY)
            void[i, following] = max(void[i, following], firing.trigger.effect is Effect.REDEAL)
    afforded = budget(rules).cells // max(len(rounds), 1) // _QUICK_CELLS
    tables = max(min(_TABLES // 2, afforded), _FEWEST_TABLES) if quick else _TABLES
    samples = [Sample(*map(np.array, zip(*_rated(rules, rng), strict=True))) for _ in range(tables)]
    return card_model(samples, levies.mean(axis=0)[1:], void.mean(axis=0)[1:])


def _rated(rules: Rules, rng: np.random.Generator) -> Iterator[tuple[Array, Array]]:
    """At each round and at the showdown: the holdings' profiles, and the fees that they have paid since the last."""
    while True:
        deck = rng.permutation(rules.deck).astype(np.int8)
        table: list[Card] = deck[: rules.table].tolist()
        fired = list(set_off(rules, table))
        if not any(each.trigger.effect is Effect.REDEAL for each in fired):
            break
    stub, count = deck[rules.table :], budget(rules).cells // 10 // _HOLDINGS + 8
    cards = rng.permuted(np.tile(stub, (_HOLDINGS, 1)), axis=1)[:, : rules.first_deal.cards]
    fees = np.zeros(_HOLDINGS)

    def rated(step: int, count: int) -> tuple[Array, Array]:
        shown = shown_after(rules, step, table)
        ahead = futures(budget(rules).rough, step, shown, sampling.unseen_cards(rules, known(shown)), count, rng)
        scored = grid(ahead, cards)
        possible = standing_cells(ahead, scored)
        levels = strength.band(strength.percentiles(scored.scores, possible), strength.LEVELS)
        return strength.profiles(levels, possible), scored.fees.mean(axis=0)

    for i, step in enumerate(rules.steps[1:], 1):
        more = 0
        match step:
            case Betting():
                face_down = shown_after(rules, i, table).count(None) or min(most_drawn(rules, i), 3)
                yield rated(i, count * (1 + face_down) // 3)[0], fees
                fees = np.zeros(_HOLDINGS)
            case Turn():
                more = sum(each.step == i and each.trigger.effect is Effect.EXTRA_CARD for each in fired)
            case Deal():
                more = step.cards
            case Discard(dropped):
                cards = holdings.without(
                    cards, holdings.worst(rules, i, cards, dropped, shown_after(rules, i, table)), dropped
                )
            case Exchange() | Give():
                gone = choices.chosen(rules, i, cards, shown_after(rules, i, table))
                cards = np.where(gone, sampling.fresh_cards(cards, stub, cards.shape[1], rng), cards)
                fees = fees + step.fee * gone.sum(axis=1) if isinstance(step, Exchange) else fees
            case Buy(fee):
                buys = choices.buys(rules, step, cards, shown_after(rules, i, table))
                bought = np.where(buys[:, None], sampling.fresh_cards(cards, stub, 1, rng), -1)
                cards, fees = np.hstack([cards, bought]), fees + fee * buys
            case BuyWilds() | Pick() | Show() | Declare() | InOrOut():
                pass
            case _:
                assert_never(step)
        cards = np.hstack([cards, sampling.fresh_cards(cards, stub, more, rng)]) if more else cards
    sold = next((i for i, step in enumerate(rules.steps) if isinstance(step, BuyWilds)), len(rules.steps))
    profile, due = rated(sold, 1)
    yield profile, fees + due
