"""What each action is worth in a decision that is not a bet."""

from typing import assert_never

from game.ai.policies import declaring, draws, guts
from game.ai.policies.draws import CardChoice
from game.ai.reading.beliefs import Beliefs
from game.hand.actions import Action


def weigh(beliefs: Beliefs, seed: int, effort: float = 1.0, also: Action | None = None) -> dict[Action, CardChoice]:
    match decision := beliefs.view.legal.decision:
        case "discard" | "exchange" | "buy" | "wild" | "pick" | "show" | "give":
            return draws.weigh(beliefs, seed, effort, also)
        case "declare":
            return declaring.weigh(beliefs, seed)
        case "guts":
            return guts.weigh(beliefs, seed, effort)
        case "bet" | "none":
            raise AssertionError("that is no such decision")
    assert_never(decision)
