"""An opponent. Its decision follows from its mind and its view alone, so a saved table plays on as it would have."""

import numpy as np

from game.ai.advice import choose, require_turn, require_view
from game.ai.mind import BASELINES, LEVELS, Mind, digest, new_mind
from game.ai.policies import baselines, novice
from game.ai.reading.ranges import Reading
from game.ai.reading.study import rivals_after
from game.ai.styles import SKILLS, STYLES
from game.hand.view import View

__all__ = ["LEVELS", "Bot", "decide", "learn"]


class Bot:
    """A computer player for any game: "novice", "regular" or "expert".

    The yardsticks "random", "caller", "raiser", "odds" and "tight" are there to measure against.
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
    rng = np.random.default_rng(digest(mind.seed, mind.hands, view.hole, view.table, view.pot, len(view.state.events)))
    if mind.level == "random":
        return baselines.at_random(view, rng)
    if view.legal.decision == "bet" and mind.level in BASELINES:
        return baselines.bet(mind, view)
    if view.legal.decision == "bet" and mind.level == "novice":
        return novice.bet(mind, view)
    reading = Reading(mind, view, SKILLS.get(mind.level, SKILLS["regular"]))
    return choose(reading, STYLES[mind.style], rng).action


def learn(mind: Mind, view: View) -> None:
    """Changes the mind, once for each hand."""
    require_view(view)
    if mind.level not in ("novice", "random"):
        mind.rivals = rivals_after(mind, view)
    mind.hands += 1
