"""With more work than a web server can do, pages stop refreshing, and then fewer calls are placed.

No webhook is ever turned away. Neither server says how long a request queued, so the sign of a
queue is that the process is hardly ever without one in hand.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import Error
from django.urls import reverse

from board.polling import VERSION
from calls import overload
from practice import clock

log = logging.getLogger(__name__)

SPELL_SECONDS = 1
TOO_BUSY = 0.85  # of a spell
_POLL_HEADER = "HTTP_" + VERSION.upper().replace("-", "_")


class TurnsFirst:
    def __init__(
        self, application: WSGIApplication, timer: Callable[[], float] = time.monotonic
    ) -> None:
        self._application, self._timer = application, timer
        self._flags_poll = reverse("pulse")
        self._lock = threading.Lock()
        self._in_hand = 0
        self._busy_seconds = 0.0
        self._spell_began = self._counted_to = timer()
        self._was_too_busy = False

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path, is_poll = request["PATH_INFO"], _POLL_HEADER in request
        if not (is_poll or path.startswith("/hooks/")):
            return self._application(request, start)  # one long report is no sign of a queue
        self._count(+1)
        try:
            if is_poll and self._was_too_busy and path != self._flags_poll:
                start("503 Service Unavailable", [("Content-Length", "0")])
                return []
            return self._application(request, start)
        finally:
            self._count(-1)
            if self._ends_a_second_busy_spell():
                _record_overload()

    def _count(self, change: int) -> None:
        with self._lock:
            now = self._timer()
            if self._in_hand:
                self._busy_seconds += now - self._counted_to
            self._in_hand, self._counted_to = self._in_hand + change, now

    def _ends_a_second_busy_spell(self) -> bool:
        with self._lock:
            seconds = self._counted_to - self._spell_began
            if seconds < SPELL_SECONDS:
                return False
            before, self._was_too_busy = self._was_too_busy, self._busy_seconds > TOO_BUSY * seconds
            self._spell_began, self._busy_seconds = self._counted_to, 0
            return before and self._was_too_busy


def _record_overload() -> None:
    log.warning("The web server is too busy, so fewer Check-in Calls will start")
    try:
        overload.record(clock.now())
    except Error:
        log.exception("The overload could not be recorded")  # the reply in hand must still go
