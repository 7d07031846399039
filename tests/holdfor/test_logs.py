import io
import json
import logging
from uuid import UUID

import pytest
from celery import Task
from django.db import IntegrityError
from django.test import Client

from calls import turn_loop
from checkin import settling
from holdfor import tasks
from holdfor.celery import app
from holdfor.logs import JsonFormatter
from practice import staffing
from practice.models import Patient
from rehearsal import surgery
from tests.logins import person, try_password
from tests.story import BOOKS, WANTS_SEEN, at, release, rung

pytestmark = pytest.mark.servers

SAID = WANTS_SEEN["worry"][0]
PRIVATE = ["Edith", "Marsh", "7700900", "1632960", "knee", "stairs", surgery.AUTH_TOKEN]
PRIVATE += [surgery.nhs_number(0), "1941-06-02"]


@pytest.fixture
def logs(monkeypatch):
    """What the configured handler writes, with every logger at its most talkative."""
    root = logging.getLogger()
    (handler,) = [each for each in root.handlers if isinstance(each.formatter, JsonFormatter)]
    monkeypatch.setattr(handler, "stream", written := io.StringIO())
    levels = {each: each.level for each in (root, logging.getLogger("twilio"))}
    for each in levels:
        each.setLevel(logging.DEBUG)
    yield written
    for each, level in levels.items():
        each.setLevel(level)


def lines_of(logs, *more_private):
    text = logs.getvalue()
    assert [word for word in (*PRIVATE, *more_private) if word in text] == []
    return [json.loads(line) for line in text.splitlines()]


def store_her_twice(*arguments, **more):
    """PostgreSQL's own message quotes the row, and this quotes the rest."""
    twin = Patient.objects.get()
    twin.pk = None
    try:
        twin.save()
    except IntegrityError as error:
        raise IntegrityError(f"{twin.full_name} {twin.phone} said {SAID}") from error


def test_a_chain_with_faults_leaves_nothing_of_her_in_logs_or_tasks(stage, logs, monkeypatch):
    sent, send = [], Task.apply_async
    monkeypatch.setattr(
        Task,
        "apply_async",
        lambda task, kwargs: sent.extend(kwargs.values()) or send(task, kwargs=kwargs),
    )
    take_turn, faults = turn_loop.take_turn, [store_her_twice]

    def fail_once(arrival, conversation):
        fails = arrival.text == SAID and faults
        return (faults.pop() if fails else take_turn)(arrival, conversation)

    monkeypatch.setattr(turn_loop, "take_turn", fail_once)
    release(rung(stage, WANTS_SEEN, reception=[BOOKS]), words=SAID)
    stage.run_until(at("11:00"))

    monkeypatch.setitem(app.conf, "CELERY_TASK_EAGER_PROPAGATES", False)
    monkeypatch.setattr(tasks.stages, "sweep", store_her_twice)
    tasks.sweep.apply(throw=False)

    failures = {line["logger"]: line for line in lines_of(logs) if line["level"] == "ERROR"}
    request, task = failures["django.request"], failures["celery.app.trace"]
    assert request["route"] == "hooks/calls/<uuid:call_id>/turn"
    assert request["errors"][0]["type"] == "django.db.utils.IntegrityError"
    assert request["errors"][0]["stack"][-1].endswith("store_her_twice")
    assert "holdfor.tasks.sweep" in task["message"]
    assert sent
    assert all(isinstance(value, int) or UUID(value) for value in sent)


def test_our_own_lines_keep_their_words_and_ids(stage, logs, monkeypatch):
    def fail(call):
        raise KeyError(SAID)

    monkeypatch.setattr(settling, "scan_call", fail)
    call = rung(stage, WANTS_SEEN).checkin.calls.get()
    assert f"The scanner failed on call {call.pk}" in [line["message"] for line in lines_of(logs)]


def test_what_people_type_or_follow_is_not_logged(practice, logs):
    token = staffing.new_password_token(person(practice), by=practice)
    try_password("Edith Marsh", "her knee")
    Client().get(f"/password/{token}")
    Client().get("/sign-in/", headers={"Host": "Edith.example.org"})
    Client(enforce_csrf_checks=True).post(f"/password/MQ/{token}/?Marsh")
    assert {404, 400, 403} <= {line.get("status") for line in lines_of(logs, token, "edith")}


@pytest.mark.parametrize(
    "arguments",
    [(SAID,), (ValueError(SAID),), ("%d", SAID), ("%s %s", SAID), ("%(a)s", {"a": SAID})],
)
def test_a_librarys_line_is_withheld_however_it_was_made(arguments):
    record = logging.LogRecord("library", 40, "", 1, arguments[0], arguments[1:], None)
    assert "knee" not in JsonFormatter().format(record)
