"""Celery tasks. They carry ids alone, and each is safe to repeat."""

import logging
import threading
from datetime import datetime
from typing import Any
from uuid import UUID

from celery import Task
from celery.signals import worker_init
from django.db import connection
from django.db.models import QuerySet
from kombu.exceptions import OperationalError

from calls import dialling, messages
from calls.models import Call, Message
from holdfor import sweep as stages
from holdfor.celery import app
from holdfor.conversations import CONVERSATIONS
from holdfor.start_up import warm_up
from operations import housekeeping
from operations.health import record_heartbeat
from practice import clock
from practice.failures import run_each_logging_failures
from practice.prepared import prepared
from review.alerts import sweep as alerts

log = logging.getLogger(__name__)

_STAFF_TEXTS = {"channel": Message.Channel.SMS, "patient": None}
_sending_mail = threading.Lock()


@worker_init.connect
def warm_up_a_worker(**arguments: object) -> None:
    warm_up()


def nudge(task: "Task[Any, None]", **ids: str | int) -> None:
    """Only a way to be quick: the next sweep finds the work if the message is lost."""
    try:
        task.apply_async(kwargs=ids)
    except OperationalError:
        log.warning("The broker did not take %s", task.name)


@app.task
def sweep() -> None:
    for call_id in stages.sweep(clock.now()):
        nudge(attend_to_call, call_id=str(call_id))
    # Patients' texts are many, and must not stand in front of an alert.
    for message_id in _due(clock.now(), to=Message.To.PATIENT):
        nudge(text_patient, message_id=message_id)


@app.task
def after_call(call_id: str) -> None:
    for call in _unread(UUID(call_id)):
        for next_id in stages.after_call(call, clock.now()):
            nudge(attend_to_call, call_id=str(next_id))
    if alerts.are_owed(clock.now()):  # for what the scanner alone found
        nudge(raise_alerts)


@app.task
def attend_to_call(call_id: str) -> None:
    for call in _calls(UUID(call_id)):
        dialling.attend_to(call, CONVERSATIONS[call.kind])
        if _unread(call.id):
            nudge(after_call, call_id=call_id)


@prepared
def _calls(call_id: UUID) -> QuerySet[Call]:
    return Call.objects.select_related("practice").filter(pk=call_id)


@prepared
def _unread(call_id: UUID) -> QuerySet[Call]:
    return Call.objects.filter(pk=call_id, needs_reading=True)


@app.task
def text_patient(message_id: int) -> None:
    messages.attend_to(message_id)


@app.task
def sweep_alerts() -> None:
    record_heartbeat("alerts_swept_at")
    alerts.sweep(clock.now())
    _send_to_staff(texts_for_staff())


@app.task
def raise_alerts() -> None:
    """It sends only the texts that it made, or a rush of flags would queue each many times."""
    now = clock.now()
    alerts.sweep(now)
    _send_to_staff(_made_for_staff(now))


def _send_to_staff(texts: list[int]) -> None:
    for message_id in texts:
        nudge(send_alert, message_id=message_id)
    start_sending_mail()


@app.task
def send_alert(message_id: int) -> None:
    if messages.attend_to(message_id):
        nudge(raise_alerts)  # for the second contact


@prepared
def _due(now: datetime, **which: object) -> QuerySet[Message, int]:
    return messages.due(now).filter(**which).values_list("pk", flat=True)


def texts_for_staff() -> list[int]:
    return _due(clock.now(), **_STAFF_TEXTS)


@prepared
def _made_for_staff(at: datetime) -> QuerySet[Message, int]:
    return messages.due(at).filter(made_at=at, **_STAFF_TEXTS).values_list("pk", flat=True)


def start_sending_mail() -> None:
    """On a thread of its own, so that a mail server that hangs takes no worker from the texts."""
    if not (emails := _due(clock.now(), channel=Message.Channel.EMAIL)):
        return
    if app.conf.task_always_eager:
        run_each_logging_failures(emails, messages.attend_to)
    elif _sending_mail.acquire(blocking=False):
        threading.Thread(target=_send_mail, args=[emails], daemon=True).start()


def _send_mail(emails: list[int]) -> None:
    try:
        run_each_logging_failures(emails, messages.attend_to)
    finally:
        _sending_mail.release()
        connection.close()


@app.task
def tidy() -> None:
    housekeeping.tidy(clock.now())
