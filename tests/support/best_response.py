"""What a best response wins from the expert in a last round between two players."""

import numpy as np

from game import Hand, Stakes, load
from game.ai.policies import betting
from game.ai.rating.sampling import card_sets, first_cards
from game.ai.reading.beliefs import Beliefs
from game.ai.styles import Style
from game.cards.card import read, write
from game.hand.actions import read_action
from game.odds.score import score

STACK = 1_000
ODD_SIZES = (0.1, 0.22, 0.5, 1.0, 2.2, 5.0, 100.0)  # of the pot; the expert bets none of them but the last


class LastRound:
    """`line` is the betting that leads to it.

    Where there are at most `count` holdings, the response is exact. Otherwise half of a sample fit it, and the
    others score it.
    """

    def __init__(self, rules, table, stakes, line=(), count=400, seed=0):
        self.rules, self.table, self.stakes, self.line = rules, table, stakes, tuple(line)
        rest = np.array([card for card in rules.deck if card not in read(table)], np.int8)
        rng = np.random.default_rng(seed)
        self.holes = rng.permutation(first_cards(rest, rules.first_deal.cards, 30 * count, rng))
        scores, self.halves = score(rules, self.holes, np.array(read(table))), np.full((2, 1), 0.5)
        self.ranges = np.ones((2, len(self.holes)))
        if len(self.holes) > count:
            # The best hands decide the big bets, so there are more of them, and each stands for fewer.
            edges = 1 - np.linspace(1, 0, 2 * count + 1) ** 1.6
            spread = np.argsort(scores.sum(axis=0), kind="stable")[(edges[1::2] * len(self.holes)).astype(int)]
            self.holes, scores, self.ranges = (
                self.holes[spread],
                scores[:, spread],
                np.tile(np.diff(edges[::2]), (2, 1)),
            )
            self.halves = np.isin(np.arange(count) % 4, (0, 3)) == np.array([[True], [False]])
        self.meets = (card_sets(self.holes)[:, None] & card_sets(self.holes) == 0).astype(float)
        self.wins = self.meets * (np.sign(scores[:, :, None] - scores[:, None]).mean(axis=0) + 1) / 2
        for i, action in enumerate(self.line):
            seat = self.hand(self.line[:i]).actor
            self.ranges[seat] *= self.policy(self.line[:i], self.ranges[seat]).get(action, 0)

    def hand(self, actions, seat=0, hole=None):
        hands = [None, None]
        hands[seat] = None if hole is None else write(hole.tolist())
        hand = Hand(self.rules, [STACK] * 2, self.stakes, 1, hands=hands, table=self.table)
        for action in actions:
            hand.act(action)
        return hand

    def policy(self, actions, reach):
        """The expert's chance of each action, by holding."""
        seat, found = self.hand(actions).actor, {}
        for i in np.flatnonzero(reach):
            view = self.hand(actions, seat, self.holes[i]).view(seat)
            for action, each in betting.weigh(Beliefs(view, {}), Style()).prospects.items():
                found.setdefault(str(action), np.zeros(len(reach)))[i] = each.often
        return found

    def _values(self, state, actions, seat, reach):
        """By the half that fits the response and the responder's holding: its chips on that half, and on the other."""
        if state.actor is None or len(state.live) < 2:
            matched, theirs = min(state.bets), self.halves * reach
            if len(state.live) < 2:
                by_half = theirs @ self.meets * (state.pot * (seat in state.live) - state.bets[seat])
            else:
                by_half = (
                    theirs @ self.wins.T * (state.pot - sum(state.bets) + 2 * matched) - theirs @ self.meets * matched
                )
            return np.stack([by_half, by_half[::-1]])

        def after(action, reach):
            return self._values(state.after(read_action(action)), (*actions, action), seat, reach)

        if state.actor != seat:
            policy = self.policy(actions, reach)
            return sum(after(action, reach * often) for action, often in policy.items() if (reach * often).any())
        options = list(state.legal().choices[not state.call :])
        if state.raise_to:
            sizes = ODD_SIZES if not state.wagers else ODD_SIZES[::3] if state.wagers < 3 else ODD_SIZES[-1:]
            amounts = np.clip([state.wager + round(size * (state.pot + state.call)) for size in sizes], *state.raise_to)
            options += [f"raise {to}" for to in np.unique(amounts)]
        values = np.array([after(action, reach) for action in options])
        return np.take_along_axis(values, values[:, :1].argmax(axis=0)[None], axis=0)[0]

    def exploitability(self):
        """As a part of the pot, over both seats."""
        hand = self.hand(self.line)
        state, total = hand.view(hand.actor).state.betting, 0.0
        for seat in (0, 1):
            scored = self._values(state, self.line, seat, self.ranges[1 - seat])[1].sum(axis=0)
            total += scored @ self.ranges[seat] / (self.ranges[seat] @ self.meets @ self.ranges[1 - seat])
        return float(total / state.pot - 1) / 2


def one_round_holdem(folder):
    path = folder / "one-round.toml"
    path.write_text('format = 1\nname = "One round"\nlike = "holdem"\nforced = "ante"\nplay = ["turn 1-5", "bet"]\n')
    return load(path)


def random_table(rules, seed):
    return write(np.random.default_rng(seed).permutation(rules.deck)[: rules.table].tolist())


def antes(limit):
    return Stakes(limit, 10, ante=10)
