"""Stand-ins for the process that prices hands."""

from game.evening.pricer import Pricer, price

Real = Pricer


class Idle:
    """It never answers, so that a test of something else spends nothing on prices."""

    def begin(self, job):
        self.job = job

    def done(self):
        return False

    def close(self):
        pass


class Inline(Idle):
    def done(self):
        return True

    def result(self):
        return price(self.job)
