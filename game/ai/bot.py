"""An opponent. Its decision follows from its mind and its view alone, so a saved table plays on as it would have."""

import numpy as np
from msgspec.structs import replace
from threadpoolctl import ThreadpoolController

from game.ai.advice import require_turn, require_view
from game.ai.mind import BASELINES, Mind, digest, new_mind
from game.ai.policies import baselines, betting, choosing, guts, novice
from game.ai.reading.beliefs import Beliefs
from game.ai.reading.study import rivals_after
from game.ai.styles import GUTS_LOOSENESS, REGULAR_DOUBT, REGULAR_LEAKS, STYLES
from game.hand.view import View

_ONE_THREAD = ThreadpoolController()  # no matrix here is large enough to share, and idle threads spin


class Bot:
    """A computer player for any game: "novice", "regular" or "expert".

    The baselines "random", "caller", "raiser", "odds" and "tight" are there to measure against.
    """

    def __init__(self, level: str = "regular", seed: int | None = None) -> None:
        self._mind = new_mind(level, seed)

    def __repr__(self) -> str:
        return f"Bot({self._mind.level!r})"

    def act(self, view: View) -> str:
        """The action for the seat whose turn it is, as text."""
        return decide(self._mind, view)

    def observe(self, view: View) -> None:
        """Learns the rivals' habits, by name, from the seat's view of a finished hand."""
        learn(self._mind, view)


def decide(mind: Mind, view: View) -> str:
    require_turn(view)
    seed = digest(mind.seed, mind.hands, view.hole, view.table, view.pot, len(view.state.events))
    rng, style = np.random.default_rng(seed), STYLES[mind.style]
    if mind.level == "random":
        return baselines.at_random(view, rng)
    if view.legal.decision in ("bet", "guts") and mind.level in BASELINES:
        return baselines.bet(mind, view)
    with _ONE_THREAD.limit(limits=1):
        if view.legal.decision != "bet":
            return _choose(mind, view, seed)
        if mind.level == "novice":
            return str(novice.bet(view, style, digest(mind.seed, mind.hands, view.hole)))
        if "bring-in" in view.legal.verbs:
            return "bring-in"
        if mind.level == "regular":
            beliefs, style = Beliefs(view, {}, REGULAR_DOUBT), style.with_leaks(REGULAR_LEAKS)
        else:
            beliefs = Beliefs(view, mind.rivals)
        prospects = betting.weigh(beliefs, style).prospects
    return str(list(prospects)[rng.choice(len(prospects), p=[each.often for each in prospects.values()])])


def _choose(mind: Mind, view: View, seed: int) -> str:
    style, reads = STYLES[mind.style], mind.level in ("regular", "expert")
    if view.legal.decision == "guts" and mind.level != "expert":
        return "in" if novice.stays_in(view, style.stay + GUTS_LOOSENESS[mind.level], seed) else "out"
    choices = choosing.weigh(Beliefs(view, mind.rivals if reads else None), seed, 1.0 if reads else 0.3)
    if view.legal.decision == "guts":
        return "in" if choices[guts.IN].worth + style.stay * view.pot / 4 > 0 else "out"
    chances = np.array([each.often for each in choices.values()])
    return str(list(choices)[np.random.default_rng(seed).choice(len(choices), p=chances / chances.sum())])


def learn(mind: Mind, view: View) -> None:
    """Changes the mind, once for each hand."""
    require_view(view)
    if mind.level == "expert":
        with _ONE_THREAD.limit(limits=1):
            rivals = rivals_after(mind, view)
            stays = guts.stays_after(view.state, rivals) if view.state.rules.guts else {}
            mind.rivals = {name: replace(each, stays=stays.get(name, each.stays)) for name, each in rivals.items()}
    mind.hands += 1
