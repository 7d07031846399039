"""For a monitor: whether the database answers and both workers are sweeping."""

import logging
from datetime import timedelta
from typing import Literal

from django.db import Error
from django.db.models import Count, Max
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from practice.models import Practice

log = logging.getLogger(__name__)

HEARTBEAT = timedelta(seconds=20)
SILENT_FOR = timedelta(seconds=60)


def record_heartbeat(field: Literal["swept_at", "alerts_swept_at"]) -> bool:
    """Whether it had fallen silent."""
    real_now = timezone.now()
    stale = Practice.objects.exclude(**{f"{field}__gt": real_now - HEARTBEAT})
    # One row at a time: two sweeps that each locked several could deadlock.
    beats = dict(stale.values_list("pk", field))
    for practice_id in beats:
        stale.filter(pk=practice_id).update(**{field: real_now})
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


@never_cache
@require_safe
def health(request: HttpRequest) -> JsonResponse:
    try:
        workers = workers_alive()
    except Error:
        log.exception("The health check could not read the database")
        return JsonResponse({"database": "down"}, status=503)
    report = {"database": "ok"}
    report |= {f"{queue}_worker": "ok" if alive else "down" for queue, alive in workers.items()}
    return JsonResponse(report, status=503 if "down" in report.values() else 200)
