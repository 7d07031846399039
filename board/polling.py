"""Answering a poll without drawing the page again.

While a page is drawn, each query's SQL is kept with a hash of its rows. A poll runs the same SQL,
bare. If the rows are the same and no deadline has passed, so is the page, whoever wrote to the
database and however. Nothing has to remember to say that it changed something.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from hashlib import blake2b
from typing import Any

from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse

from board.access import staff_of
from board.system_warnings import worker_warnings
from practice import audit, clock
from practice.models import Practice
from practice.prepared import repeating_cursor

VERSION = "Shown-Version"  # a header, in both directions
# Pages give ages to the minute, and items fall overdue on one, so each minute is drawn afresh.
KEPT_FOR = timedelta(minutes=1)
_HEARTBEATS = ("swept_at", "alerts_swept_at")


@dataclass(frozen=True)
class Drawn:
    html: str
    deadlines: Sequence[datetime] = ()  # when time alone may change it
    quotes: Sequence[int] = ()  # the patients whose words it shows


@dataclass
class _Kept:
    settings: str
    drawn_at: datetime
    until: datetime
    queries: list[tuple[str, Any, int]] = field(default_factory=list)  # with the hash of its rows
    html: str = ""
    version: str = ""
    quotes: Sequence[int] = ()

    def note(self, execute: Callable[..., Any], sql: str, params: Any, *more: Any) -> Any:
        """Its rows are read before the page's own, so the hash is never the newer of the two."""
        if sql.startswith("SELECT"):
            execute(sql, params, *more)
            self.queries.append((sql, params, hash(tuple(more[-1]["cursor"].fetchall()))))
        else:
            self.until = self.drawn_at  # it cannot be run again, so this drawing is not reused
        return execute(sql, params, *more)

    def holds(self, settings: str, now: datetime) -> bool:
        if settings != self.settings or not self.drawn_at <= now < self.until:
            return False
        with repeating_cursor() as cursor:
            for sql, params, rows in self.queries:
                cursor.execute(sql, params)
                if hash(tuple(cursor.fetchall())) != rows:
                    return False
        return True


def answer_poll(
    request: HttpRequest, draw: Callable[[], Drawn], *, shared: bool, audited_as: str = ""
) -> HttpResponse:
    """`shared` is for what reads the same to all of a Practice's staff who have the same role."""
    staff, now = staff_of(request), clock.now()
    reader = staff.role if shared else (staff.pk, request.META.get("CSRF_COOKIE"))
    key = _digest((staff.practice_id, reader, request.get_full_path()))
    settings = _settings(staff.practice)
    kept: _Kept | None = cache.get(key)
    if kept is None or not kept.holds(settings, now):
        kept = _Kept(settings, now, now.replace(second=0, microsecond=0) + KEPT_FOR)
        with connection.execute_wrapper(kept.note):
            drawn = draw()
        kept.html, kept.version, kept.quotes = drawn.html, _digest(drawn.html), drawn.quotes
        kept.until = min([kept.until, *(each for each in drawn.deadlines if each > now)])
        cache.set(key, kept, KEPT_FOR.total_seconds())
    headers = {VERSION: kept.version, "Vary": "HX-Request"}
    if request.headers.get(VERSION) == kept.version:
        return HttpResponse(status=204, headers=headers)
    audit.record_watching(staff, audited_as, kept.quotes)
    return HttpResponse(kept.html, headers=headers)


def _settings(practice: Practice) -> str:
    """The Practice's own row, which was read before any page. Its heartbeats change all day."""
    names = (each.attname for each in Practice._meta.concrete_fields)
    values = [getattr(practice, name) for name in names if name not in _HEARTBEATS]
    return _digest((values, worker_warnings(practice)))


def _digest(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=16).hexdigest()
