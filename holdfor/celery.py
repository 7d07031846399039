"""The Celery application: `celery -A holdfor.celery worker`."""

import os
from typing import Any

from celery import Celery
from celery.signals import setup_logging, task_prerun
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "holdfor.settings")

SWEEP_SECONDS = 5
SECONDS_BETWEEN = {"sweep": SWEEP_SECONDS, "sweep_alerts": SWEEP_SECONDS, "tidy": 300}
CALLS_QUEUE, ALERTS_QUEUE = "calls", "alerts"

app = Celery("holdfor", include=["holdfor.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.update(
    task_default_queue=CALLS_QUEUE,
    task_queues={CALLS_QUEUE: {}, ALERTS_QUEUE: {}},
    task_routes={"holdfor.tasks.*_alert*": {"queue": ALERTS_QUEUE}},
    # A sweep that waited behind a stopped worker is worth nothing, since another is on its way.
    beat_schedule={
        name: {
            "task": f"holdfor.tasks.{name}",
            "schedule": seconds,
            "options": {"expires": 2 * seconds},
        }
        for name, seconds in SECONDS_BETWEEN.items()
    },
    # The schedule is fixed and due times live in rows, so beat has nothing to keep on disk.
    beat_scheduler="celery.beat:Scheduler",
    # Otherwise every task connects afresh, which costs PostgreSQL more than most tasks do.
    CELERY_DB_REUSE_MAX=1000,
)


@setup_logging.connect
def keep_djangos_logging(**arguments: object) -> None:
    """With nothing connected, Celery adds handlers of its own that print exceptions' messages."""


@task_prerun.connect
def replace_a_broken_connection(task: Any, **arguments: object) -> None:
    """As Django does before each request."""
    if not task.request.is_eager:
        close_old_connections()
