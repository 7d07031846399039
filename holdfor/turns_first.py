"""With more work than a web server can do, all else gives way to turns, a step at a time.

Neither server says how long a request queued, so the sign of a queue is that the process is hardly
ever without one in hand.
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
# The strain rises by one with each spell that is too busy, and falls by one with each other.
POLLS_WAIT, CALLS_WAIT, PARTIALS_WAIT, MOST_STRAIN = 1, 2, 3, 4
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
        self._strain = 0

    def __call__(self, request: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        path, is_poll = request["PATH_INFO"], _POLL_HEADER in request
        if not (is_poll or path.startswith("/hooks/")):
            return self._application(request, start)  # one long report is no sign of a queue
        self._count(+1)
        try:
            if self._gives_way(path, is_poll):
                start("429 Too Many Requests", [("Content-Length", "0")])  # a 5xx would be retried
                return []
            return self._application(request, start)
        finally:
            self._count(-1)
            if self._ends_a_busy_spell() and self._strain >= CALLS_WAIT:
                _record_overload()

    def _gives_way(self, path: str, is_poll: bool) -> bool:
        """Twilio keeps a refused partial result, and `calls.last_turn` fetches any that matter."""
        if is_poll:
            return self._strain >= POLLS_WAIT and path != self._flags_poll
        return self._strain >= PARTIALS_WAIT and path.endswith("/partial")

    def _count(self, change: int) -> None:
        with self._lock:
            now = self._timer()
            if self._in_hand:
                self._busy_seconds += now - self._counted_to
            self._in_hand, self._counted_to = self._in_hand + change, now

    def _ends_a_busy_spell(self) -> bool:
        with self._lock:
            seconds = self._counted_to - self._spell_began
            if seconds < SPELL_SECONDS:
                return False
            too_busy = self._busy_seconds > TOO_BUSY * seconds
            change = 1 if too_busy else -int(seconds / SPELL_SECONDS)
            self._strain = min(max(self._strain + change, 0), MOST_STRAIN)
            self._spell_began, self._busy_seconds = self._counted_to, 0
            return too_busy


def _record_overload() -> None:
    log.warning("The web server is too busy, so fewer Check-in Calls will start")
    try:
        overload.record(clock.now())
    except Error:
        log.exception("The overload could not be recorded")  # the reply in hand must still go
