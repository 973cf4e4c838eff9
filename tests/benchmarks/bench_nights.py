"""How long each night of the circuit lasts at normal speed, on the stage's own clock.

uv run python -m tests.benchmarks.bench_nights

A regular takes the person's chair, and all think cheaply. The person is taken to need 3 seconds for a decision and
5 for a result, and to skip and hurry nothing.
"""

import os
import statistics
import tempfile

from game.ai.mind import new_mind
from game.career.nights import nights
from game.evening.evening import Evening
from game.learn.leaks.pricing import turns
from game.ui.table.stage import Stage
from tests.support import effort

DECISION, RESULT, FRAME = 3, 5, 0.1


def seconds_of_hands(night):
    evening = Evening.begin(night.plan(seed=1))
    evening.state.players[0].mind = new_mind("regular", 1)
    while not evening.over:
        if evening.busted:
            evening.rebuy()
        evening.next_hand()
        evening.abandon()  # every player has a mind, and so plays the hand out
        dealer, seat = evening.dealer, evening.seat
        stage = Stage(dealer, seat, you=seat, sound=lambda _: None)
        stage.follow(dealer)
        seconds = RESULT + DECISION * len(list(turns(dealer.rules, dealer.setup, dealer.actions, seat)))
        while stage.busy:
            stage.update(FRAME, 1)
            seconds += FRAME
        yield seconds


if __name__ == "__main__":
    effort.use(cheap=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WIDOW_HOME"] = home  # or the cheap solutions would be kept, and found by a real table
        for night in nights():
            hands = list(seconds_of_hands(night))
            minutes = statistics.mean(hands) * max(night.hands, len(hands)) / 60
            print(f"{night.id:11}{len(hands):3} of {night.hands} hands {minutes:5.1f} minutes", flush=True)
