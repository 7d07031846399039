"""The web server's own round of the alerts, so that they go out with Redis or a worker down.

A red flag reaches HoldFor through the web server, so that at least is running.
"""

import logging
import threading
import time
from functools import cache

from django.db import close_old_connections

from calls import messages
from checkin.sweep import read_ended_calls
from holdfor import tasks
from holdfor.celery import SWEEP_SECONDS
from practice import clock
from practice.failures import run_each_logging_failures
from review.alerts import sweep as alerts

log = logging.getLogger(__name__)


def send_alerts() -> None:
    """The workers' claims make it safe beside them. It records no heartbeat, being no worker."""
    read_ended_calls(clock.now())  # for what the scanner alone finds
    alerts.sweep(clock.now())
    run_each_logging_failures(tasks.texts_for_staff(), messages.attend_to)
    tasks.start_sending_mail()


def on_request(**arguments: object) -> None:
    """Not on import, since gunicorn may fork after that, and a fork keeps no threads."""
    _start()


@cache
def _start() -> None:
    threading.Thread(target=_run, daemon=True).start()


def _run() -> None:
    while True:
        time.sleep(SWEEP_SECONDS)
        try:
            close_old_connections()
            send_alerts()
        except Exception:
            log.exception("The web server could not send alerts")
