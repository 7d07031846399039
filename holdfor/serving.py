"""HoldFor in one process: waitress, with Celery's workers and beat on threads beside it."""

import threading
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from celery import Celery
from celery.beat import Service
from django.core.handlers.wsgi import WSGIHandler
from django.core.management.base import CommandError
from waitress.server import create_server

from holdfor.celery import ALERTS_QUEUE, CALLS_QUEUE, app
from practice.lists.limits import MAX_REQUEST_BYTES

WEB_THREADS = 8
# Up to this, a list that is too large gets a page that says so. Past it, waitress answers 413.
LONGEST_BODY = 2 * MAX_REQUEST_BYTES
# Alerts have a worker to themselves, so that nothing else can keep one waiting.
WORKER_THREADS = {CALLS_QUEUE: 6, ALERTS_QUEUE: 4}


def web_server(host: str, port: int, application: WSGIApplication | None = None) -> Any:
    """Listening, but not yet running."""
    try:
        return create_server(
            application or WSGIHandler(),
            host=host,
            port=port,
            threads=WEB_THREADS,
            ident="",
            clear_untrusted_proxy_headers=False,  # X-Forwarded-Proto is the only one that is read
            max_request_body_size=LONGEST_BODY,
            inbuf_overflow=LONGEST_BODY + 1,  # an uploaded list is never spooled to disk
        )
    except OSError as error:
        cause = f"Cannot listen on {host}:{port}: {error.strerror}. Choose another with --port."
        raise CommandError(cause) from None


def in_background(work: Callable[[], object]) -> None:
    threading.Thread(target=work, daemon=True).start()


def start_workers() -> None:
    for queue, threads in WORKER_THREADS.items():
        # Celery keeps a worker's choice of queues on its app, so each needs an app of its own.
        own_app = Celery(queue, set_as_current=False, config_source=app.conf)
        worker = own_app.WorkController(
            hostname=f"{queue}@holdfor",
            queues=[queue],
            pool="threads",
            concurrency=threads,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        in_background(worker.start)
    in_background(Service(app, max_interval=1, scheduler_cls=app.conf.beat_scheduler).start)
