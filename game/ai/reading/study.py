"""What a finished hand teaches a seat about its rivals."""

import numpy as np
from msgspec.structs import replace

from game.ai.mind import MOST_RIVALS, Mind
from game.ai.reading import habits, honesty, sampling
from game.ai.reading.grid import strengths
from game.ai.reading.habits import STRANGER, Habits
from game.ai.reading.history import BettingHistory, contesting
from game.ai.reading.ranges import Reading
from game.ai.styles import SKILLS
from game.cards.card import known
from game.hand.view import View


def rivals_after(mind: Mind, view: View) -> dict[str, Habits]:
    """A new dictionary, since another thread may be reading the old one."""
    state, skill = view.state, SKILLS.get(mind.level)
    studies = skill and skill.doubt is None and state.shown and contesting(state, view.seat)
    reading = Reading(mind, view, skill) if skill and studies else None
    moves = (reading.story if reading else BettingHistory(state, view.seat)).moves
    rivals = dict(mind.rivals)
    for seat, name in enumerate(state.names):
        if seat != view.seat:
            rival = habits.after(rivals.pop(name, STRANGER), [move for move in moves if move.seat == seat])
            if reading and seat in state.shown:
                rival = replace(rival, candor=_candor(reading, reading.rivals.index(seat)))
            rivals[name] = rival
    return dict(list(rivals.items())[-MOST_RIVALS:])


def _candor(reading: Reading, row: int) -> tuple[float, ...]:
    state, evidence = reading.view.state, reading.habits[row].candor
    scene = reading.scene._replace(shapes=(reading.scene.shapes[reading.shapes[row]],))
    holes, shown = sampling.holes_of(scene, reading.grid.holdings), state.shown[reading.rivals[row]].cards
    if None in scene.table or len(shown) != holes.shape[1]:
        return evidence
    table = np.array(known(scene.table), np.int8)
    scores = sampling.halves(state.rules, np.vstack([holes, np.array(shown, np.int8)])[None], table[None, None])
    strength = strengths(scores, np.ones(scores.shape[1:], np.bool_)) / len(scores)
    strength /= max(strength.max(), 1.0)
    return honesty.with_shown(evidence, strength[:-1], strength[-1], reading.range_of(row, honesty.ACCOUNTS))
