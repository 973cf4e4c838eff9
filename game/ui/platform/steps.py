"""Work that is done a piece at a time on a worker, so that its progress can be shown and it can be dropped."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.platform.worker import Workers


class Steps:
    def __init__(self, workers: Workers, pieces: Iterator[float], finished: Callable[[], object]) -> None:
        """`pieces` yields the share that is done."""
        self._start = partial(workers.start, partial(next, pieces, None), self._advance, "study")
        self._finished = finished
        self.share, self.running = 0.0, True
        self._task = self._start()

    def _advance(self, share: float | None) -> None:
        if share is None:
            self.running = False
            self._finished()
        else:
            self.share, self._task = share, self._start()

    def cancel(self) -> None:
        self.running = False
        self._task.cancel()
