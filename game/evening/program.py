"""An evening with a set program of games, as a night of the circuit and the deal of the day have."""

from game.evening.state import EveningState, Leg, Program


def leg_is_done(state: EveningState, program: Program) -> bool:
    """Whether the present game has had its hands. One for posts goes on until the post pot is won."""
    return state.leg_hands >= program.legs[state.leg].hands and not state.posts


def is_done(state: EveningState, program: Program) -> bool:
    return state.leg == len(program.legs) - 1 and leg_is_done(state, program)


def coming(state: EveningState) -> Leg | None:
    """The leg that the next hand begins, if it begins one."""
    program = state.plan.program
    if program is None or is_done(state, program):
        return None
    if not state.hands:
        return program.legs[0]
    return program.legs[state.leg + 1] if leg_is_done(state, program) else None


def advance(state: EveningState) -> None:
    """Counts the next hand, and moves on to its game."""
    if leg := coming(state):
        state.leg += bool(state.hands)
        state.game, state.leg_hands, state.stub = leg.game, 0, ()
    state.leg_hands += 1


def length(state: EveningState, program: Program) -> int:
    """Hands in all. A game for posts may add to it."""
    left = max(0, program.legs[state.leg].hands - state.leg_hands)
    return state.hands + left + sum(leg.hands for leg in program.legs[state.leg + 1 :])
