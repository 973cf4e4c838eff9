"""The sampler of deals, the scoring of whole arrays of them, and the public `odds`."""

from collections.abc import Sequence

from game.cards.card import from_deck, read, read_partial
from game.errors import whole
from game.hand import arguments
from game.rules.model import Rules

SAMPLES = 100_000
MAX_SAMPLES = 1_000_000_000


def odds(
    rules: Rules,
    hands: Sequence[str | None],
    table: str = "",
    samples: int = SAMPLES,
    seed: int | None = None,
    *,
    gone: str = "",
) -> list[float]:
    """Each hand's share of the pot if all stay to the showdown. The shares add up to 1.

    A hand is listed as it is now, in the order dealt, or is None. "??" is an unknown card, and the table's last
    unknowns may be left out. `gone` lists cards that are out of play. Where no more deals remain than `samples`,
    every one is counted.
    """
    # Imported here, since NumPy would double the time to the lobby.
    import numpy as np

    from game.odds.listed import least_listed, unknown_size
    from game.odds.shares import shares
    from game.odds.situation import Situation

    arguments.check_rules(rules)
    texts = arguments.check_list(hands, "hands")
    arguments.check_players(rules, len(texts))
    samples = whole(samples, "The number of samples", 1, MAX_SAMPLES)
    seed = arguments.check_seed(seed)
    shared, out = arguments.read_table(rules, table, sharing=True), read(gone)
    listed = {seat: read_partial(text) for seat, text in enumerate(texts) if text is not None}
    for seat, hole in listed.items():
        arguments.check_hole(rules, hole, seat + 1, least_listed(rules), rules.most_hole)
    from_deck(rules.deck, shared, *listed.values(), out)

    room = (len(rules.deck) - len(shared) - len(out) - sum(map(len, listed.values()))) // max(
        1, len(texts) - len(listed)
    )
    unknown = [None] * unknown_size(rules, list(listed.values()), shared, room)
    holes = [listed.get(seat, unknown) for seat in range(len(texts))]
    muck = out if rules.dealt > rules.first_deal.cards else []
    rng = np.random.default_rng(None if seed is None else [int(seed < 0), abs(seed)])
    return [float(share) for share in shares(Situation(rules, holes, shared, out, muck=muck), samples, rng)]
