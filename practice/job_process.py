"""The process that does one job. It takes its database and its time from the one that began it."""

import gc
import logging
import pickle
import sys
from datetime import UTC, datetime, timedelta

import django
from django.conf import settings


def now() -> datetime:
    offset: timedelta = getattr(settings, "CLOCK_OFFSET")  # noqa: B009
    return datetime.now(UTC) + offset


def main() -> None:
    gc.set_threshold(50_000)  # a long list is millions of objects, and none of them garbage
    configuration, their_time = pickle.load(sys.stdin.buffer)
    offset = their_time - datetime.now(UTC)
    settings.configure(**configuration, CLOCK="practice.job_process.now", CLOCK_OFFSET=offset)
    django.setup()
    from practice import jobs
    from practice.models import Job

    job_id, work, args, kwargs = pickle.load(sys.stdin.buffer)
    job = Job.objects.select_related("practice", "by").get(pk=job_id)
    try:
        jobs.finish(job, work(job, *args, **kwargs))
    except Exception:
        # Through the log, which keeps patients' details out of a traceback.
        logging.getLogger(__name__).exception("Job %s failed", job_id)
        sys.exit(1)


if __name__ == "__main__":
    main()
