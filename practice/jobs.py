"""Long work runs in a process of its own, so that no call or alert waits for the interpreter.

What it is given goes down a pipe, and so never touches the disk or the broker.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any, Concatenate, ParamSpec

from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from practice import clock
from practice.errors import NotAllowed
from practice.models import Job, Staff

Args = ParamSpec("Args")
Result = dict[str, Any]

# Longer than the longest step that reports no progress, which is unpacking a workbook.
SILENCE_LIMIT = timedelta(minutes=3)
# Most work is over by then, and its page can show the result at once.
SECONDS_WAITED = 2.0
_SETTINGS = (
    *("INSTALLED_APPS", "AUTH_USER_MODEL", "DEFAULT_AUTO_FIELD", "TIME_ZONE", "LOGGING"),
    "SECRET_KEY",  # a Practice's row has an encrypted field
)
_BUSY = {
    Job.Kind.READ_LIST: "Another list is being read. Try again in a moment.",
    Job.Kind.STORE_LIST: "Another list is being imported. Try again when it has finished.",
    Job.Kind.REPLAY: "Another replay is running. Try again in a moment.",
}


def open_job(kind: Job.Kind, *, by: Staff, **result: object) -> Job:
    give_up_on_silent(by.practice.jobs.all())
    try:
        with transaction.atomic():
            return by.practice.jobs.create(
                kind=kind, by=by, touched_at=timezone.now(), result=result
            )
    except IntegrityError:
        raise NotAllowed(_BUSY[kind]) from None


def run_in_own_process(
    job: Job,
    work: Callable[Concatenate[Job, Args], Result],
    /,
    *args: Args.args,
    **kwargs: Args.kwargs,
) -> None:
    """Call it outside a transaction. What `work` gives is added to the job's result."""
    configuration = {name: getattr(settings, name) for name in _SETTINGS}
    configuration["DATABASES"] = {"default": connection.settings_dict}
    orders = pickle.dumps((configuration, clock.now())) + pickle.dumps((job.pk, work, args, kwargs))
    minder = threading.Thread(target=_run_and_record_result, args=(job.pk, orders), daemon=True)
    minder.start()
    minder.join(SECONDS_WAITED)


def report(job: Job, done: int, total: int) -> None:
    Job.objects.filter(pk=job.pk).update(done=done, total=total, touched_at=timezone.now())


def finish(job: Job, result: Result) -> None:
    Job.objects.filter(pk=job.pk).update(state=Job.State.DONE, result=job.result | result)


def give_up_on_silent(jobs: QuerySet[Job]) -> None:
    """A restart may take both the process and the thread that minds it."""
    silent = jobs.filter(state=Job.State.RUNNING, touched_at__lt=timezone.now() - SILENCE_LIMIT)
    if silent.exists():
        silent.update(state=Job.State.FAILED)


def _run_and_record_result(job_id: int, orders: bytes) -> None:
    with suppress(subprocess.CalledProcessError):  # it has logged why
        subprocess.run(
            [sys.executable, "-P", "-m", "practice.job_process"],
            input=orders,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            check=True,
        )
        return
    Job.objects.filter(pk=job_id, state=Job.State.RUNNING).update(state=Job.State.FAILED)
    connection.close()
