"""Two more simple rivals, for the ways that a person might try to beat the opponents."""

from game import Bot, odds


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
