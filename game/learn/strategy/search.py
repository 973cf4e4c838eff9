"""Finding spots: experts play hands against each other until one of them meets a decision worth asking."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.advice import advise
from game.ai.bot import decide
from game.ai.mind import digest, new_mind
from game.hand.dealer import Dealer
from game.hand.setup import Setup, standard
from game.hand.stakes import house_stakes
from game.learn.strategy.kinds import Kind, fits
from game.learn.strategy.spots import Question, Spot
from game.rules.model import Rules

MOST_HANDS = 60  # for one spot
_CHOOSY, _HASTY = 30, 8  # hands after which any clear spot will do; the second while the player waits
_MOST_SPARE = 16
_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edie", "Finn")  # not the cast, whose habits a player may know
_DEPTH = 200  # small bets
_VARY = 0.85  # the chance that one of the answers given so far is passed over


class _Found(NamedTuple):
    question: Question
    testing: bool


class Search:
    """Another thread may read `hands`, and set `awaited` and `stopped`. Left alone, a seed gives the same spots."""

    def __init__(self, rules: Rules, seed: int, wanted: Sequence[Kind]) -> None:
        self.hands = 0  # played for the spot now sought
        self.awaited = self.stopped = False
        self._rules, self._seed, self._wanted = rules, seed, list(wanted)
        self._chance = random.Random(seed)
        self._dealt = 0
        self._turns: list[Kind] = []
        self._spare: dict[Kind, list[_Found]] = defaultdict(list)  # none from the hand of one that was asked
        self._answers: dict[Kind, set[str]] = defaultdict(set)

    def next(self) -> Question | None:
        """The kinds take turns. None if no kind had a clear spot."""
        self._turns = self._turns or self._wanted.copy()
        while self._turns and not self.stopped:
            kind = self._turns.pop(0)
            if found := self._find(kind):
                return found
            if len(self._wanted) > 1:  # the others should not wait for it again
                self._wanted.remove(kind)
                self._turns = self._turns or self._wanted.copy()
        return None

    def _find(self, kind: Kind) -> Question | None:
        spare, given = self._spare[kind], sorted(self._answers[kind])
        stale = self._chance.choice(given) if given and self._chance.random() < _VARY else None

        def appeal(found: _Found) -> tuple[bool, bool]:
            return found.question.answer != stale, found.testing

        self.hands = 0
        while not self.stopped and self.hands < (MOST_HANDS if not spare else _HASTY if self.awaited else _CHOOSY):
            if any(all(appeal(each)) for each in spare):
                break
            spare += [_Found(each, each.testing) for each in self._play(kind)]
            self.hands += 1
        if not spare:
            return None
        self._chance.shuffle(spare)
        spare.sort(key=appeal, reverse=True)
        best = spare[0].question
        others = [each for each in spare if each.question.spot.setup != best.spot.setup]
        spare[:] = sorted(others, key=lambda each: not each.testing)[:_MOST_SPARE]
        self._answers[kind].add(best.answer)
        return best

    def _play(self, kind: Kind) -> list[Question]:
        """One hand's clear spots of this kind."""
        self._dealt += 1
        seed, found = digest(self._seed, self._dealt), []
        dealer, mind = Dealer(self._rules, _setup(self._rules, seed)), new_mind("expert", seed)
        while dealer.actor is not None and not self.stopped:
            view = dealer.view(dealer.actor)
            if view.state.deal or (kind == "start" and view.state.rounds):
                break
            if fits(kind, view):
                question = Question(Spot(dealer.rules, dealer.setup, tuple(dealer.actions)), kind, view, advise(view))
                found += [question] * bool(question.margin)
            dealer.act(decide(mind, view))
        return found


def _setup(rules: Rules, seed: int) -> Setup:
    names, stakes = _NAMES[: rules.seats], house_stakes(rules.forced)
    return replace(standard(rules, [_DEPTH * stakes.bet] * len(names), stakes, f"spot {seed}", names), early=True)
