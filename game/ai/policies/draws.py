"""What each discard, exchange, purchase, list of wilds and pick is worth, against its price."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.policies.future_betting import Later, Lead
from game.ai.policies.wagers import winnable
from game.ai.reading import sampling
from game.ai.reading.grid import by_shape, versus
from game.ai.reading.habits import Stance
from game.ai.reading.ranges import Reading
from game.cards.batch.pools import Array
from game.cards.card import Card, read
from game.rules.model import Rules

_MOST_WEIGHED = 16  # choices; of more than that, only the most promising are weighed in full
_FEWEST_FUTURES = 48
_THRIFT = 0.03  # of a fee: what a card must gain beyond its price, since the best of many samples looks too good


class Outlook(NamedTuple):
    value: float  # chips, the fee taken off
    share: float


def outlooks(reading: Reading) -> dict[str, Outlook]:
    """By action, in the order offered."""
    view, scene, rules = reading.view, reading.scene, reading.view.state.rules
    legal, state = view.legal, view.state
    rng = np.random.default_rng([reading.seed, len(state.events)])
    holes = sampling.holes_of(scene, reading.grid.holdings)
    draws = legal.most if legal.decision in ("exchange", "buy") else 0
    ahead = sampling.futures(rules, scene, max(2 * reading.skill.cells // len(holes), _FEWEST_FUTURES), rng, draws)
    theirs, possible = sampling.rival_scores(rules, scene, holes, ahead, rng, None)
    if draws:
        possible &= (sampling.mask(ahead.spare[:, :draws])[:, None] & sampling.mask(holes)) == 0

    named = [read(choice.partition(" ")[2]) for choice in legal.choices]
    own = _own_scores(reading, rules, named, ahead)
    later, shapes = Later(reading), len(scene.shapes)
    pot, crowd = winnable(state, view.seat, 0), len(reading.rivals)
    behind = min(state.stacks[view.seat], max(state.stacks[seat] for seat in reading.rivals))
    row = max(range(crowd), key=lambda row: reading.story.heat[reading.rivals[row]])
    lead = Lead(row, reading.story.before.get(reading.rivals[row], Stance.FRESH), reading.narrow[row])
    found = {}
    for i in _promising(own, theirs, named):
        choice = legal.choices[i]
        points = versus(own[:, i], theirs, possible, ahead.void)
        shares, chances = reading.shares_with(by_shape(possible, shapes), by_shape(points, shapes))
        fee = min(legal.fee * (1 if choice == "buy" else len(named[i])), state.stacks[view.seat])
        share = float((shares * chances).sum())
        # The fee goes into the pot, so the seat's share of it comes back.
        value = later.worth(shares, chances, pot, crowd, behind, lead) - fee * (1 - share + _THRIFT)
        # Between choices that win equally often in the sample, the better hand.
        value += 1e-3 * _standing(own[:, i], theirs) + 1e-5 * float((own[0, i] / (own[0].max() + 1)).mean())
        found[choice] = Outlook(value, share)
    return found


def _own_scores(reading: Reading, rules: Rules, named: Sequence[list[Card]], ahead: sampling.Futures) -> Array:
    """By half, choice and future."""
    view, hole = reading.view, reading.scene.hole
    held = np.tile(np.array(hole, np.int8), (len(ahead.tables), 1))
    paid = sorted(view.state.wild_cards(view.seat)) if view.seat in view.state.named else None
    match view.legal.decision:
        case "pick":
            return np.stack([sampling.own_scores(rules, held, ahead, i, paid) for i in range(len(named))], axis=1)
        case "wild":
            return np.stack([sampling.own_scores(rules, held, ahead, wild=cards) for cards in named], axis=1)
        case "buy":
            bought = np.concatenate([held, ahead.spare[:, :1]], axis=1)
            options = [bought if choice == "buy" else held for choice in view.legal.choices]
            return np.stack([sampling.own_scores(rules, each, ahead) for each in options], axis=1)
    draws = view.legal.decision == "exchange"
    after = [
        np.concatenate([held[:, [card not in cards for card in hole]], ahead.spare[:, : len(cards) * draws]], axis=1)
        for cards in named
    ]
    return sampling.own_scores(rules, np.stack(after), ahead)


def _standing(own: Array, theirs: Array) -> float:
    """A rough share against any holding, from a few of them."""
    return float((own[..., None] > theirs[..., :32]).mean())


def _promising(own: Array, theirs: Array, named: Sequence[list[Card]]) -> list[int]:
    """The best few for each number of cards named, since that sets the price."""
    if len(named) <= _MOST_WEIGHED:
        return list(range(len(named)))
    counts = {len(cards) for cards in named}
    ranked = sorted(range(len(named)), key=lambda i: (-_standing(own[:, i], theirs), -int(own[0, i].sum())))
    each = max(_MOST_WEIGHED // len(counts), 1)
    return sorted(i for count in counts for i in [i for i in ranked if len(named[i]) == count][:each])
