"""Long work, done off the drawing thread."""

import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Job:
    work: Callable[[], Any]
    then: Callable[[Any], object]
    cancelled: bool = False
    result: Any = None
    error: Exception | None = None

    def cancel(self) -> None:
        """It is not started if it has not been, and `then` is not called."""
        self.cancelled = True


class Workers:
    """One thread to a lane, so that the coach never keeps an opponent waiting."""

    def __init__(self) -> None:
        self.pending = 0
        self.finished = threading.Event()
        self._lanes: dict[str, queue.SimpleQueue[Job | None]] = {}
        self._done: queue.SimpleQueue[Job] = queue.SimpleQueue()

    def start(self, job: Job, lane: str) -> None:
        if lane not in self._lanes:
            self._lanes[lane] = queue.SimpleQueue()
            threading.Thread(target=self._serve, args=(self._lanes[lane],), name=lane, daemon=True).start()
        self.pending += 1
        self._lanes[lane].put(job)

    def _serve(self, jobs: queue.SimpleQueue[Job | None]) -> None:
        while job := jobs.get():
            try:
                job.result = None if job.cancelled else job.work()
            except Exception as error:  # raised again by `deliver`, where it can be shown
                job.error = error
            self._done.put(job)
            self.finished.set()

    def deliver(self) -> bool:
        """Hands each finished job's result on, on the calling thread. Says whether there was any."""
        self.finished.clear()
        delivered = False
        while not self._done.empty():
            job = self._done.get()
            self.pending -= 1
            if job.cancelled:
                continue
            if job.error:
                raise job.error
            job.then(job.result)
            delivered = True
        return delivered

    def close(self) -> None:
        for jobs in self._lanes.values():
            jobs.put(None)
