"""The Celery application: `celery -A holdfor.celery worker`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "holdfor.settings")

SWEEP_SECONDS = 5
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
            "schedule": SWEEP_SECONDS,
            "options": {"expires": 2 * SWEEP_SECONDS},
        }
        for name in ("sweep", "sweep_alerts")
    },
    # The schedule is fixed and due times live in rows, so beat has nothing to keep on disk.
    beat_scheduler="celery.beat:Scheduler",
)
