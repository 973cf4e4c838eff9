"""A beginner's betting. Its mistakes are all beliefs, never dice.

It takes a candidate wild as settled, prizes a made hand as if the game were ordinary poker, reads nothing into the
betting, forgets the bets to come and calls a little too often.
"""

from game.ai.advice import needed_share
from game.ai.mind import Mind
from game.ai.policies.wagers import raise_sizes
from game.ai.reading.ranges import Reading
from game.ai.styles import SKILLS, STYLES
from game.hand.view import View
from game.rules.model import LowestInHole

# What each category of hand is worth against one rival in ordinary poker, from high card up.
_ORDINARY = (0.0, 0.0, 0.5, 0.62, 0.72, 0.78, 0.86, 0.9, 0.95, 0.97)
_RAISES_WITH = 0.74
_RERAISES_WITH = 0.04  # more, for each wager already made in the round
_WEAK = 0.42
_HOPE = 0.85  # of the share that a call needs


def believed_share(mind: Mind, view: View) -> tuple[Reading, float]:
    wilds = view.state.wilds(view.seat)
    own = view.state.rules.wild_rule(LowestInHole)
    trusted = tuple(sorted(wilds.cards)) if wilds.cards and not wilds.settled and not own else None
    reading = Reading(mind, view, SKILLS["novice"], trusted)
    return reading, max(reading.share, _ORDINARY[reading.grid.made] ** len(reading.rivals))


def bet(mind: Mind, view: View) -> str:
    style, call = STYLES[mind.style], view.legal.call
    reading, share = believed_share(mind, view)
    strength = share ** (1 / len(reading.rivals))
    bar = _RAISES_WITH + _RERAISES_WITH * reading.story.wagers - 1.2 * style.push
    hides = style.twist and not call and (strength > 0.8 or strength < _WEAK)
    if (sizes := raise_sizes(reading)) and (strength < _WEAK if hides else strength > bar):
        # The size gives the hand away.
        return f"raise {sizes[min(strength > 0.9, len(sizes) - 1)]}"
    if not call:
        return "check"
    if share + style.stay * 2 / (len(reading.rivals) + 1) >= _HOPE * needed_share(view):
        return "call"
    return "call" if Reading(mind, view, SKILLS["novice"]).grid.unbeaten else "fold"
