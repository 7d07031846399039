"""HoldFor's Celery application, with a broker that delivers some tasks twice."""

import random
from typing import Any

from celery.signals import after_task_publish

from holdfor.celery import app

SHARE_REPEATED = 0.25


@after_task_publish.connect
def repeat(sender: str, body: tuple[Any, Any, Any], **_: Any) -> None:
    """Straight after the first, so that two workers have it at the same moment."""
    if random.random() < SHARE_REPEATED:
        app.send_task(sender, kwargs=body[1], retry=False, ignore_result=True, expires=10)
