"""Who sits at the table: the opponents who arrive, and a freeze-out's standing."""

import hashlib
from collections.abc import Sequence

from game.ai.cast import CAST
from game.ai.mind import new_mind
from game.ai.styles import LEVELS
from game.evening.state import Chair, EveningState, Player


def draw(key: str, what: str) -> int:
    """A large number that the table's key decides."""
    return int.from_bytes(hashlib.blake2b(f"{key} {what}".encode(), digest_size=7).digest())


def newcomer(state: EveningState) -> Player:
    """The next of the cast who is not at the table. Those whom the host chose come first."""
    present = {state.plan.name.casefold(), *(player.name.casefold() for player in state.players)}
    turn = {name: i for i, name in enumerate(state.plan.opponents)}
    queue = sorted(CAST, key=lambda each: (turn.get(each.name, len(state.plan.opponents)), draw(state.key, each.name)))
    while True:
        character = queue[state.arrivals % len(queue)]
        state.arrivals += 1
        if character.name.casefold() not in present:
            break
    level = state.plan.level
    if state.plan.program and character.name in turn:
        level = state.plan.program.levels[turn[character.name]]
    elif level == "mixed":
        level = LEVELS[(draw(state.key, "levels") + queue.index(character)) % len(LEVELS)]
    mind = new_mind(level, draw(state.key, f"arrival {state.arrivals}"), character.style)
    return Player(character.name, state.plan.stack, mind)


def knock_out(players: Sequence[Player], began_with: dict[Chair, int]) -> None:
    """Gives places to those who just lost their last chip. Of two, the one who began the hand with more is higher."""
    busted = [chair for chair in began_with if not players[chair].stack]
    for chair in sorted(busted, key=began_with.__getitem__):
        players[chair].place = sum(not player.place for player in players)
    left = [player for player in players if not player.place]
    if len(left) == 1:
        left[0].place = 1


def standing(players: Sequence[Player]) -> list[Chair]:
    """Best first: those still in by their chips, then the others by their places."""
    return sorted(range(len(players)), key=lambda chair: (players[chair].place, -players[chair].stack))
