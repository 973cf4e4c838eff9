"""What a seat may still hide once it has chosen cards to show.

Hardly any sampled holding has those very cards, so new ones are built around them. Each is as likely as the old sample
makes a hand of its strength, and takes for its parent an old holding of that strength.
"""

from collections.abc import Collection, Sequence

import numpy as np

from game.ai.rating.history import Change
from game.ai.rating.sampling import joined, resampled
from game.cards.batch.tables import Array
from game.cards.card import BUG, Card, known
from game.cards.ranking import Ranking
from game.odds import choices
from game.odds.score import Partial, by_card
from game.odds.values import rank_hands
from game.odds.wilds import up_arrays, wild_in
from game.rules.model import Rules
from game.rules.wilds import UpCards

_TRIED = 8  # times the holdings wanted
_BANDS = {1: 14, 2: 6}  # of strength in each ranking, by how many there are
_OTHER_CHOICE = 0.3  # the weight of a holding that would have shown other cards


def made_now(rules: Rules, ranking: Ranking, holdings: Array, table: Partial, up: UpCards) -> Array:
    """The value of each whole holding with the table cards so far, as if any of them could play."""
    turned = [position for position in rules.turn_order if table[position] is not None]
    laid = np.array([card or 0 for card in table], np.uint8)[:, None]
    wild = wild_in(rules, by_card(holdings, 1), laid, turned, up_arrays(rules, up))
    return rank_hands(ranking, by_card(joined(holdings, known(table)), 1), wild)


def rest_of(
    rules: Rules, changes: Sequence[Change], old: Array, weights: Array, unseen: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """As many holdings as `old` has, less the cards shown, and each one's parent."""
    show, passed = changes[-1], [card for each in changes for card in each.received]
    assert show.step is not None
    rankings = [part.ranking for part in rules.parts if isinstance(part.ranking, Ranking)]
    odds = np.full(BUG + 1, old.shape[1] / len(unseen), np.float32)
    for card in passed:  # by the viewer, so it is there as often as the old sample has kept it
        held = weights @ (old == card).any(axis=1) / weights.sum()
        odds[card] = (held + 0.01) / (1.05 - held)

    def tried(cards: Array, size: int, more: Collection[Card]) -> Array:
        keys = rng.standard_exponential((_TRIED * len(old), len(cards)), np.float32) / odds[cards]
        return joined(cards[np.argpartition(keys, min(size, len(cards) - 1), axis=1)[:, :size]], more)

    rest = old.shape[1] - len(show.shown)
    new = tried(unseen, rest, (*show.shown, *show.face_up))
    usual = tried(np.append(unseen, show.shown).astype(np.int8), old.shape[1], show.face_up)
    samples, bands = (joined(old, show.face_up), usual, new), _BANDS[len(rankings)]
    cells = [np.zeros(len(each), np.intp) for each in samples]
    for ranking in rankings:
        values = [made_now(rules, ranking, each, show.table, show.up) for each in samples]
        edges = np.sort(values[0][resampled(weights, len(old), rng)])[np.arange(1, bands) * len(old) // bands]
        cells = [cell * bands + edges.searchsorted(each, "right") for cell, each in zip(cells, values, strict=True)]
    mass = np.bincount(cells[0], weights / weights.sum(), bands ** len(rankings))
    dealt = (np.bincount(cells[1], minlength=len(mass)) + 1) / len(usual)

    chosen = choices.chosen(rules, show.step, new, show.table, show.up)
    alike = np.isin(new >> 2, np.array(show.shown) >> 2)
    likely = np.where((chosen & ~alike).any(axis=1), _OTHER_CHOICE, 1.0) * (mass / dealt + 0.01)[cells[2]]
    rows = resampled(likely, len(old), rng)
    cell, order = cells[2][rows], np.argsort(cells[0], kind="stable")
    places = (mass.cumsum() - mass)[cell] + rng.random(len(rows)) * mass[cell]
    parents = order[(weights[order].cumsum() / weights.sum()).searchsorted(places).clip(max=len(old) - 1)]
    return new[rows, :rest], parents
