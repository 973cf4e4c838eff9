"""Finding spots: experts play hands against each other until one of them meets a decision worth asking."""

import random
from collections import defaultdict
from collections.abc import Sequence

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
_CHOOSY = 10  # hands; after these any clear spot will do
_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edie", "Finn")  # not the cast, whose habits a player may know
_DEPTH = 200  # small bets
_VARY = 0.85  # the chance that one of the answers given so far is passed over


class Search:
    """A seed always gives the same spots. Another thread may read `hands`, and set `stopped`."""

    def __init__(self, rules: Rules, seed: int, wanted: Sequence[Kind]) -> None:
        self.hands = 0  # played for the spot now sought
        self.stopped = False
        self._rules, self._seed, self._wanted = rules, seed, list(wanted)
        self._chance = random.Random(seed)
        self._dealt = 0
        self._turns: list[Kind] = []
        self._spare: dict[Kind, list[Question]] = defaultdict(list)  # none from the same hand as one that was asked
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

        def appeal(question: Question) -> tuple[bool, bool]:
            return question.answer != stale, question.testing

        self.hands = 0
        while not self.stopped and self.hands < (_CHOOSY if spare else MOST_HANDS):
            if any(all(appeal(each)) for each in spare):
                break
            spare += self._play(kind)
            self.hands += 1
        if not spare:
            return None
        self._chance.shuffle(spare)
        best = max(spare, key=appeal)
        spare[:] = [each for each in spare if each.testing and each.spot.setup != best.spot.setup]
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
