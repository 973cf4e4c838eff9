"""In or out. Each rival is taken to stay in as the equilibrium does, or as much oftener as they have been seen to."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from game.ai.mind import Habits
from game.ai.policies.draws import CardChoice
from game.ai.rating import strength
from game.ai.rating.history import History, PublicCards
from game.ai.rating.street import seats_in, street
from game.ai.reading.beliefs import Beliefs
from game.ai.reading.outlook import Outlook
from game.cards.batch.tables import Array
from game.cards.card import known
from game.hand import events as ev
from game.hand.actions import Action
from game.hand.setup import Seat
from game.hand.state import HandState
from game.rules.steps import MOST_GUTS_DEALS, MOST_MATCHED

IN, OUT = Action("in"), Action("out")

_ITERATIONS = 60
# Against the equilibrium, the worst hand breaks even like the last one that stays in. Against rivals who are a little
# looser it loses, and the last one to stay in is still the same.
_WARY = 1.15
_DOUBT = 3.0  # stays' worth of belief that a rival plays the equilibrium
_MEMORY = 0.99  # at each deal


def _gain(share: Array, loses: Array, nobody: Array | float, match: float, seats: int) -> Array:
    """Of staying in, in pots. Whatever is left for another deal is worth an equal share to each."""
    return np.asarray(share - nobody / seats - match * (loses - (1 - nobody) / seats))


@lru_cache(maxsize=32)
def _equilibrium(cards: PublicCards, match: float) -> dict[Seat, tuple[Array, float]]:
    """By fictitious play: each seat's gain from staying in, by holding, and how often it does."""
    seats, rated = seats_in(cards), street(cards)
    holes = list(dict.fromkeys(cards.holes[seat] for seat in seats))
    alike = np.array([cards.holes.count(hole) for hole in holes])
    profiles, weights = [rated.of(hole).rated.profile for hole in holes], [rated.of(hole).fit for hole in holes]
    staying = [each / each.sum() / 2 for each in weights]
    gains: list[Array] = []
    for done in range(_ITERATIONS):
        out = 1 - np.array([each.sum() for each in staying]) + 1e-6
        beaten = (
            np.array([strength.beating(s @ p) for s, p in zip(staying, profiles, strict=True)]) + out[:, None, None]
        )
        everyone, gains = (beaten ** alike[:, None, None]).prod(axis=0), []
        for i, profile in enumerate(profiles):
            wins = (profile @ (everyone / beaten[i])[..., None])[..., 0]
            nobody = (out**alike).prod() / out[i]
            gains.append(_gain(wins.mean(axis=0), (1 - wins).prod(axis=0), nobody, match, len(seats)))
            staying[i] = staying[i] + ((gains[i] > 0) * weights[i] / weights[i].sum() - staying[i]) / (done + 1.5)
    return {seat: (gains[i], float(staying[i].sum())) for seat in seats for i in [holes.index(cards.holes[seat])]}


def _match(state: HandState) -> float:
    """In pots."""
    return round(min(1.0, MOST_MATCHED * state.stakes.bet / max(state.pot, 1)), 2)


def weigh(beliefs: Beliefs, seed: int, effort: float = 1.0) -> dict[Action, CardChoice]:
    """Staying out is worth 0."""
    state, seat, cards = beliefs.view.state, beliefs.view.seat, beliefs.history.cards
    staying = {}
    for rival, (gains, often) in _equilibrium(cards, _match(state)).items():
        held, (seen, expected) = street(cards).of(cards.holes[rival]), beliefs.habits(rival).stays
        order = np.lexsort((-held.rated.promise.sum(axis=0), -gains))
        staying[rival] = np.zeros(held.whole, np.float32)
        better = (held.fit[order].cumsum() - held.fit[order]) / held.fit.sum()
        staying[rival][held.rows[order]] = better < _WARY * often * (seen + _DOUBT) / (expected + _DOUBT)
    outlook = Outlook(beliefs, seed, effort, staying)
    found = outlook.of(np.array([known(state.holes[seat])], np.int8), state.step + 1)
    share, loses = found.shares[0] @ outlook.chances, 1 - found.parts.sum() + found.scoop[0] * (len(found.parts) - 1)
    pot = max(state.pot, 1)
    worth = pot * float(_gain(share, np.asarray(loses), outlook.nobody, beliefs.view.legal.fee / pot, len(state.live)))
    return {
        IN: CardChoice(worth, float(share), float(worth > 0), outlook.nobody),
        OUT: CardChoice(0.0, 0.0, float(worth <= 0)),
    }


def stays_after(state: HandState, rivals: Mapping[str, Habits]) -> dict[str, tuple[float, float]]:
    """By name, once a hand is over: how often each has stayed in, and how often the equilibrium would have."""
    stays = {name: rivals.get(name, Habits()).stays for name in state.names}
    for past, event in state.replay():
        if (
            isinstance(event, ev.DeclarationsShown)
            and past.deal + 1 < MOST_GUTS_DEALS
            and event.ways[0][1] in ("in", "out")
        ):
            usual = _equilibrium(History(past).cards, _match(past))
            for seat, way in event.ways:
                seen, expected = stays[state.names[seat]]
                stays[state.names[seat]] = (
                    round(_MEMORY * seen + (way == "in"), 2),
                    round(_MEMORY * expected + usual[seat][1], 2),
                )
    return stays
