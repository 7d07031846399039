"""For a monitor: whether the database can be read and written, and both workers are sweeping."""

import logging
import shutil
from datetime import timedelta
from pathlib import Path
from typing import Literal

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection, transaction
from django.db.models import Count, Max
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from practice.models import Practice

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=20)
SILENT_FOR = timedelta(seconds=60)
LEAST_FREE_MEGABYTES = 20


def record_heartbeat(field: Literal["swept_at", "alerts_swept_at"]) -> bool:
    """Whether it had fallen silent."""
    real_now = timezone.now()
    stale = Practice.objects.exclude(**{f"{field}__gt": real_now - HEARTBEAT})
    if not stale.exists():
        return False
    with transaction.atomic():
        # The next sweep finds any that are locked. Waiting for several could deadlock.
        beats = dict(
            stale.select_for_update(no_key=True, skip_locked=True).values_list("pk", field)
        )
        Practice.objects.filter(pk__in=beats).update(**{field: real_now})
    return any(beat and real_now - beat >= SILENT_FOR for beat in beats.values())


def workers_alive() -> dict[str, bool]:
    """By queue. Heartbeats are kept on Practices, so it is empty until there is one."""
    beats = Practice.objects.aggregate(
        practices=Count("pk"), calls=Max("swept_at"), alerts=Max("alerts_swept_at")
    )
    if not beats.pop("practices"):
        return {}
    now = timezone.now()
    return {queue: bool(beat and now - beat < SILENT_FOR) for queue, beat in beats.items()}


def why_unwritable() -> str:
    """SQLite reuses its log, so one small write may succeed on a disk that is full."""
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < LEAST_FREE_MEGABYTES * 1024**2:
            return "disk full"
    try:
        with transaction.atomic():
            (session := SessionStore()).create()
            session.delete()
    except Error:
        log.exception("The health check could not write to the database")
        return "cannot write"
    return ""


@never_cache
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    try:
        workers = workers_alive()
    except Error:
        log.exception("The health check could not read the database")
        return JsonResponse({"database": "down"}, status=503)
    report = {"database": why_unwritable() or "ok"}
    report |= {f"{queue}_worker": "ok" if alive else "down" for queue, alive in workers.items()}
    return JsonResponse(report, status=200 if set(report.values()) == {"ok"} else 503)
