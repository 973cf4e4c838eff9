"""Long work, done off the drawing thread."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

_SWITCH = 0.001  # seconds that a worker may keep a frame waiting for Python's lock; the usual is 0.005


class Task(Future[Any]):
    wanted = True

    def cancel(self) -> bool:
        """Work that has begun runs on, but its result is dropped."""
        self.wanted = False
        return super().cancel()


def _serve(waiting: SimpleQueue[Any]) -> None:
    for task, work in iter(waiting.get, None):
        if task.set_running_or_notify_cancel():
            try:
                task.set_result(work())
            except Exception as error:
                task.set_exception(error)


class Workers:
    """One thread to a lane, so that the coach never keeps an opponent waiting."""

    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH)
        self.pending: dict[Task, Callable[[Any], object]] = {}
        self.finished = threading.Event()
        self._lanes: dict[str, SimpleQueue[Any]] = {}

    def start(self, work: Callable[[], object], then: Callable[[Any], object], lane: str) -> Task:
        if lane not in self._lanes:  # not a ThreadPoolExecutor, which would make quitting wait for its work
            threading.Thread(target=_serve, args=[self._lanes.setdefault(lane, SimpleQueue())], daemon=True).start()
        self.pending[task := Task()] = then
        task.add_done_callback(lambda _: self.finished.set())
        self._lanes[lane].put((task, work))
        return task

    def deliver(self) -> bool:
        """Hands on each finished task's result, or raises its error, on this thread. Says whether there was any."""
        self.finished.clear()
        done = [task for task in self.pending if task.done()]
        for task in done:
            then = self.pending.pop(task)
            if task.wanted:
                then(task.result())
        return any(task.wanted for task in done)

    def close(self) -> None:
        for waiting in self._lanes.values():
            waiting.put(None)
