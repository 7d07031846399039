"""Deleting what has expired, a little at a time, so that no call ever waits for it."""

import time
from datetime import datetime

from django.core.management import call_command

from calls.deletion import delete_next_copy
from calls.models import Call
from practice.calendar import Calendar
from practice.failures import run_each_logging_failures
from practice.models import Practice
from practice.wiping import rewrite_if_asked, wipe_deleted_rows
from review.retention import purge

SECONDS_FOR_EACH_JOB = 10


def tidy(now: datetime) -> None:
    """What is left over is found by the next run."""
    stop_at = time.monotonic() + SECONDS_FOR_EACH_JOB
    practice_ids = Practice.objects.values_list("pk", flat=True)
    run_each_logging_failures(
        practice_ids, lambda practice_id: _purge_until(stop_at, practice_id, now)
    )

    stop_at = time.monotonic() + SECONDS_FOR_EACH_JOB
    while time.monotonic() < stop_at and delete_next_copy(now):
        pass
    call_command("clearsessions")
    if _is_quiet(now):
        rewrite_if_asked()
    wipe_deleted_rows()


def _is_quiet(now: datetime) -> bool:
    is_staffed = any(Calendar(practice).is_staffed(now) for practice in Practice.objects.all())
    return not (is_staffed or Call.objects.filter(ended_at=None).exists())


def _purge_until(stop_at: float, practice_id: int, now: datetime) -> None:
    began = time.monotonic()
    for _ in purge(practice_id, now):
        if time.monotonic() > stop_at:
            return
        time.sleep(time.monotonic() - began)  # as long again, for other writers
        began = time.monotonic()
