"""The queue of games to solve ahead."""

from collections.abc import Sequence
from functools import partial

from game.evening import ahead
from game.evening.ahead import Forecast
from game.ui.platform.worker import Task, Workers


class Solving:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._asked: dict[Forecast, Task] = {}

    @property
    def busy(self) -> bool:
        return not all(task.done() for task in self._asked.values())

    def expect(self, forecasts: Sequence[Forecast]) -> None:
        """These, in order, take the place of any that have not been begun. Each is solved only once."""
        self._asked = {each: task for each, task in self._asked.items() if each in forecasts or not task.cancel()}
        for each in forecasts:
            if each not in self._asked:
                self._asked[each] = self._workers.start(partial(ahead.solve_apart, each), lambda _: None, "solving")
