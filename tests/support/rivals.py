"""More simple rivals, for the ways that a person might try to beat the opponents."""

from game import Bot, odds
from game.ai.policies import betting
from game.ai.reading.beliefs import Beliefs
from game.ai.styles import Style
from game.rules.steps import Betting


class Bully:
    """Bets the most that it can, every time."""

    def __init__(self, seed):
        self.bot = Bot("caller", seed)

    def act(self, view):
        return f"raise {view.legal.raise_to[1]}" if view.legal.raise_to else self.bot.act(view)

    def observe(self, view):
        self.bot.observe(view)


class Rock(Bully):
    """Waits for the nuts, or nearly: it raises with a share of nine tenths, and stays only with two thirds."""

    def act(self, view):
        if view.legal.decision != "bet":
            return self.bot.act(view)
        share = odds(view.state.rules, [view.hole, None], view.table, samples=500, seed=0)[0]
        if share > 0.9 and view.legal.raise_to:
            return f"raise {view.legal.raise_to[1]}"
        return "check" if not view.legal.call else "call" if share > 2 / 3 else "fold"


class Believer(Bully):
    """For no limit: raises any bet of up to half the pot, and folds to a larger one without a strong hand."""

    def __init__(self, seed):
        super().__init__(seed)
        self._sound = Bot("tight", seed)

    def act(self, view):
        legal, state = view.legal, view.state
        if legal.decision != "bet":
            return super().act(view)
        if legal.raise_to and state.betting.raiser is not None and legal.call <= 0.55 * (view.pot - legal.call):
            return (
                f"raise {max(min(state.betting.wager + view.pot + legal.call, legal.raise_to[1]), legal.raise_to[0])}"
            )
        return self._sound.act(view)


class Stranger(Bully):
    """The expert, meeting its rivals for the first time in every hand."""

    def __init__(self, seed):
        self.bot = Bot("expert", seed)

    def act(self, view):
        return self.bot.act(view)

    def observe(self, view):
        pass


class LocalBestResponse(Stranger):
    """Knows the expert's range and answers, and takes the best action for a hand that is then checked down.

    It only calls until the last two rounds, which is where that reckoning is least wrong.
    """

    def act(self, view):
        state, call = view.state, view.legal.call
        if sum(isinstance(step, Betting) for step in state.rules.steps[state.step :]) > 2:
            return "call" if call else "check"
        worths = {"fold": 0} if call else {}
        for action, each in betting.weigh(Beliefs(view, {}), Style()).prospects.items():
            cost = state.betting.cost(action)
            called = each.called_share * (view.pot + 2 * cost - call) - cost
            worths.setdefault(str(action), each.folds * view.pot + (1 - each.folds) * called)
        return max(worths, key=worths.get)
