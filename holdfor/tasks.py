"""Celery tasks. They carry ids alone, and each is safe to repeat."""

import logging
from typing import Any

from celery import Task
from celery.signals import worker_init
from kombu.exceptions import OperationalError

from calls import dialling
from calls.models import Call
from holdfor import sweep as stages
from holdfor.celery import app
from holdfor.conversations import CONVERSATIONS
from holdfor.start_up import warm_up
from operations import housekeeping
from operations.health import record_heartbeat
from practice import clock
from review import alerts

log = logging.getLogger(__name__)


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


@app.task
def after_call(call_id: str) -> None:
    if call := _unread(call_id):
        for next_id in stages.after_call(call, clock.now()):
            nudge(attend_to_call, call_id=str(next_id))
    if alerts.are_owed():  # for what the scanner alone found
        nudge(sweep_alerts)


@app.task
def attend_to_call(call_id: str) -> None:
    if call := Call.objects.select_related("practice").filter(pk=call_id).first():
        dialling.attend_to(call, CONVERSATIONS[call.kind])
        if _unread(call_id):
            nudge(after_call, call_id=call_id)


def _unread(call_id: str) -> Call | None:
    return Call.objects.filter(pk=call_id, needs_reading=True).first()


@app.task
def sweep_alerts() -> None:
    record_heartbeat("alerts_swept_at")
    for alert_id in alerts.sweep(clock.now()):
        nudge(send_alert, alert_id=alert_id)


@app.task
def send_alert(alert_id: int) -> None:
    alerts.send(alert_id)


@app.task
def tidy() -> None:
    housekeeping.tidy(clock.now())
