"""The strip of steps: reading and writing each, and adding, moving and removing them."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import assert_never

from msgspec.structs import replace

from game.errors import WidowError
from game.rules.format import parts, schema
from game.rules.format.schema import PlayKeys
from game.rules.steps import (
    Betting,
    Buy,
    BuyWilds,
    Deal,
    Declare,
    Discard,
    Exchange,
    Give,
    InOrOut,
    Pick,
    Position,
    Show,
    Step,
    Turn,
    cards_gained,
)

LAST = Pick | BuyWilds | Declare  # these come after every card


def read(text: str) -> Step | None:
    try:
        return parts.step(text, schema.MAX_TABLE, "")
    except WidowError:
        return None


def runs(positions: Sequence[Position]) -> str:
    """Such as "1-3,5"."""
    groups = [[at + 1 for _, at in run] for _, run in groupby(enumerate(positions), lambda each: each[1] - each[0])]
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in groups)


def written(step: Step) -> str:
    def fee(bets: int) -> str:
        return f" for {bets}" if bets else ""

    match step:
        case Deal(down, up):
            return "deal" + f" {down} down" * bool(down) + f" {up} up" * bool(up)
        case Betting(big, if_exchanged):
            return "big " * big + "bet" + " if exchanged" * if_exchanged
        case Turn(positions):
            return f"turn {runs(positions)}"
        case Discard(count):
            return f"discard {count}"
        case Exchange(most, bets):
            return f"exchange {most}{fee(bets)}"
        case Buy(bets):
            return f"buy card{fee(bets)}"
        case BuyWilds(bets):
            return f"buy wilds{fee(bets)}"
        case Pick():
            return "pick"
        case Show(count):
            return f"show {count}"
        case Give(count):
            return f"give {count}"
        case Declare():
            return "declare"
        case InOrOut():
            return "in or out"
    assert_never(step)


def of(play: PlayKeys) -> list[Step | None]:
    """None for a text that is no step."""
    return list(map(read, play.play))


def spliced(play: PlayKeys, start: int, stop: int, *steps: Step) -> PlayKeys:
    return replace(play, play=[*play.play[:start], *map(written, steps), *play.play[stop:]])


def moved(play: PlayKeys, index: int, to: int) -> PlayKeys:
    texts = list(play.play)
    texts.insert(to, texts.pop(index))
    return replace(play, play=texts)


def without(play: PlayKeys, kind: type[Step]) -> PlayKeys:
    return replace(play, play=[text for text in play.play if not isinstance(read(text), kind)])


def after_cards(play: PlayKeys) -> int:
    """Where a step that brings a card may go at the latest."""
    return next((i for i, step in enumerate(of(play)) if isinstance(step, LAST)), len(play.play))


def place_for(play: PlayKeys, step: Step, wanted: int) -> int:
    """The index nearest to `wanted` at which this step can stand."""
    if isinstance(step, LAST):
        cards = [i + 1 for i, each in enumerate(of(play)) if each and (cards_gained(each) or isinstance(each, Turn))]
        return max([wanted, *cards])
    return min(wanted, after_cards(play)) if cards_gained(step) or isinstance(step, Turn) else wanted


def renumbered(play: PlayKeys, numbers: dict[Position, Position]) -> PlayKeys:
    """A card that is not in `numbers` is no longer turned. A step left with none goes, and so does its bet."""
    texts, emptied = [], False
    for text, step in zip(play.play, of(play), strict=True):
        if isinstance(step, Turn):
            turned = Turn(tuple(numbers[at] for at in step.positions if at in numbers))
            emptied = not turned.positions
            texts += [] if emptied else [text if turned == step else written(turned)]
            continue
        if not (emptied and isinstance(step, Betting) and texts and isinstance(read(texts[-1]), Betting)):
            texts.append(text)
        emptied = False
    return replace(play, play=texts)


def turning(play: PlayKeys, index: int, positions: Collection[Position]) -> tuple[PlayKeys, int]:
    """The step at `index` turns these cards, and no other step does. Also gives where that step now is."""
    others = {at: at for at in range(schema.MAX_TABLE) if at not in positions}
    before, after = (
        renumbered(replace(play, play=some), others).play for some in (play.play[:index], play.play[index + 1 :])
    )
    own = [written(Turn(tuple(sorted(positions))))] if positions else []
    return replace(play, play=[*before, *own, *after]), len(before)


def turning_all(play: PlayKeys, cards: int) -> PlayKeys:
    """Each of so many table cards is turned once. One that was not gets a step, and a bet where the game has any."""
    play, seen, texts = renumbered(play, {at: at for at in range(cards)}), set[Position](), []
    for text, step in zip(play.play, of(play), strict=True):
        if isinstance(step, Turn):
            fresh = Turn(tuple(at for at in dict.fromkeys(step.positions) if at not in seen))
            seen.update(fresh.positions)
            texts += [text if fresh == step else written(fresh)] * bool(fresh.positions)
        else:
            texts.append(text)
    play = replace(play, play=texts)
    for position in sorted(set(range(cards)) - seen):
        bets = sum(isinstance(step, Betting) for step in of(play))
        at = after_cards(play)
        play = spliced(play, at, at, Turn((position,)), *[Betting(big=bets >= 2)] * bool(bets))
    return play
