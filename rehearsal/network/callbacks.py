"""The webhooks whose replies are ignored: status callbacks, verdicts and partial results."""

import threading
from collections import deque
from collections.abc import Mapping

from rehearsal.network.errors import TwilioError
from rehearsal.network.records import CallError
from rehearsal.network.scheduler import Scheduler, Steps
from rehearsal.network.webhooks import Target, Webhooks

Callback = tuple[Target, Mapping[str, str]]


class Outbox:
    """Sends one call's or message's callbacks in turn, beside whatever the call is doing."""

    def __init__(self, scheduler: Scheduler, webhooks: Webhooks, errors: list[CallError]) -> None:
        self._scheduler = scheduler
        self._webhooks = webhooks
        self._errors = errors
        self._lock = threading.Lock()
        # None marks the end.
        self._queue: deque[Callback | None] = deque()
        self._sending = False
        self.finished = threading.Event()

    def post(self, target: Target, fields: Mapping[str, str]) -> None:
        self._add((target, fields))

    def finish(self) -> None:
        """Set `finished` once all that has been posted is sent."""
        self._add(None)

    def record(self, error: TwilioError, target: Target) -> None:
        at = self._scheduler.now()
        self._errors.append(CallError(at, error.code, error.message, target.url, target.method))

    def _add(self, callback: Callback | None) -> None:
        with self._lock:
            self._queue.append(callback)
            if not self._sending:
                self._sending = True
                self._scheduler.start(self._send_all())

    def _send_all(self) -> Steps:
        while True:
            with self._lock:
                if not self._queue:
                    self._sending = False
                    return
                callback = self._queue.popleft()
            if callback is None:
                self.finished.set()
                continue
            try:
                self._webhooks.send(*callback)
            except TwilioError as error:
                self.record(error, callback[0])
            if self._queue:
                yield 0


class StatusCallbacks:
    """Numbers a call's status callbacks, and holds each back until its place in `order`."""

    def __init__(self, outbox: Outbox, order: tuple[int, ...] | None) -> None:
        self._outbox = outbox
        self._order = None if order is None else deque(order)
        self._numbered: list[Callback] = []

    def add(self, target: Target, fields: Mapping[str, str]) -> None:
        callback = (target, {**fields, "SequenceNumber": str(len(self._numbered))})
        self._numbered.append(callback)
        if self._order is None:
            self._outbox.post(*callback)
        while self._order and self._order[0] < len(self._numbered):
            self._outbox.post(*self._numbered[self._order.popleft()])

    def flush(self) -> None:
        """The call is over, so stop waiting for numbers that will never be given."""
        for number in self._order or ():
            if number < len(self._numbered):
                self._outbox.post(*self._numbered[number])
