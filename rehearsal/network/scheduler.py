"""Runs generators on a simulated clock. Each yields the seconds that it wants to wait."""

import heapq
import itertools
import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from queue import SimpleQueue

logger = logging.getLogger(__name__)

Steps = Iterator[float]

# The clock's speed is unknown, so in the background it is read this often, in real seconds.
TICK_SECONDS = 0.005


@dataclass(eq=False)
class Process:
    steps: Steps
    cancelled: bool = False

    def cancel(self) -> None:
        """Takes effect at its next yield, if it is running now."""
        self.cancelled = True


class Scheduler:
    def __init__(self, now: Callable[[], datetime]) -> None:
        self._now = now
        self._changed = threading.Condition()
        self._waiting: list[tuple[datetime, int, Process]] = []
        self._running: set[Process] = set()
        self._order = itertools.count()
        self._closed = False
        self.in_background = False

    def now(self) -> datetime:
        # Adding seconds to a local time goes wrong when the clocks change.
        return self._now().astimezone(UTC)

    def start(self, steps: Steps, after: float = 0) -> Process:
        process = Process(steps)
        self._schedule(process, after)
        return process

    def next_event_at(self) -> datetime | None:
        with self._changed:
            while self._waiting and self._waiting[0][2].cancelled:
                heapq.heappop(self._waiting)
            return self._waiting[0][0] if self._waiting else None

    def run_due(self) -> None:
        while process := self._take_due():
            self._step(process)

    def run_in_background(self, threads: int) -> None:
        if threads < 1 or self.in_background:
            raise ValueError("Start the background once, with at least one thread.")
        self.in_background = True
        due: SimpleQueue[Process | None] = SimpleQueue()
        for _ in range(threads):
            threading.Thread(target=self._work, args=(due,), name="network", daemon=True).start()
        threading.Thread(
            target=self._dispatch, args=(due, threads), name="network", daemon=True
        ).start()

    def clear(self) -> None:
        """Drop everything, waiting out the steps under way since they may start others."""
        with self._changed:
            while self._running:
                self._cancel_all()
                self._changed.wait()
            self._cancel_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._cancel_all()
            self._changed.notify_all()

    def _cancel_all(self) -> None:
        self._waiting.clear()
        for process in self._running:
            process.cancel()

    def _schedule(self, process: Process, after: float) -> None:
        at = self.now() + timedelta(seconds=after)
        with self._changed:
            if not (self._closed or process.cancelled):
                heapq.heappush(self._waiting, (at, next(self._order), process))
                self._changed.notify_all()

    def _take_due(self) -> Process | None:
        with self._changed:
            at = self.next_event_at()
            if at is None or at > self.now():
                return None
            process = heapq.heappop(self._waiting)[2]
            self._running.add(process)
            return process

    def _step(self, process: Process) -> None:
        wait = None
        try:
            if not process.cancelled:
                wait = next(process.steps, None)
        finally:
            with self._changed:
                self._running.discard(process)
                if wait is not None:
                    self._schedule(process, wait)
                self._changed.notify_all()

    def _dispatch(self, due: SimpleQueue[Process | None], threads: int) -> None:
        with self._changed:
            while not self._closed:
                if process := self._take_due():
                    due.put(process)
                else:
                    self._changed.wait(TICK_SECONDS if self._waiting else None)
        for _ in range(threads):
            due.put(None)

    def _work(self, due: SimpleQueue[Process | None]) -> None:
        while process := due.get():
            try:
                self._step(process)
            except Exception:
                logger.exception("A rehearsed call stopped on an error of its own")


class Hurried(Scheduler):
    """A scheduler with a private clock, for running one call while the real clock stands still."""

    def __init__(self, start: datetime) -> None:
        self._at = start
        super().__init__(lambda: self._at)

    def run_to_end(self) -> None:
        while at := self.next_event_at():
            self._at = at
            self.run_due()
