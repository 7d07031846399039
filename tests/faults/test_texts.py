"""An alert counts when it arrives."""

import socket
import time
from datetime import timedelta

import pytest
from django.core import mail

from calls import messages
from calls.models import Message
from holdfor import standby, tasks
from holdfor.celery import app
from rehearsal import clock
from rehearsal.network import Faults
from review import retention
from tests.board.morning import signed_in, words_on
from tests.faults.mishaps import CHEST, DUTY, SECOND
from tests.story import RED_FLAG, arrange, at, reviewer, run_to, rung

pytestmark = pytest.mark.servers


def afflict_texts_to(stage, number, faults):
    stage.network.faults = lambda made: faults if made.to == number else Faults()


def delivered(stage):
    return [text.to for text in stage.network.messages if text.status == "delivered"]


def page(item, address=None):
    client = signed_in(reviewer(item.practice))
    return words_on(client.get(address or f"/checkins/{item.checkin_id}/"))


@pytest.mark.parametrize(
    ("faults", "seconds", "why"),
    [
        (Faults(sms_fails=True), 5, "Twilio error 30003"),
        (Faults(sms_fails=True, no_webhooks=True), 65, "Twilio error 30003"),
        (Faults(error_code=21211), 0, "Twilio error 21211"),
        (Faults(sms_stalls=True), 305, "No delivery was reported"),
    ],
    ids=["undelivered", "unreported", "refused", "phone off"],
)
def test_if_the_duty_text_fails_the_second_contact_is_told_and_it_shows(
    stage, faults, seconds, why
):
    afflict_texts_to(stage, DUTY, faults)
    item = rung(stage, RED_FLAG)

    assert delivered(stage) == [SECOND]
    waited = stage.network.messages[-1].created_at - item.checkin.flags.first().raised_at
    assert waited <= timedelta(seconds=seconds)
    shown = page(item)
    assert f"The text to the duty contact did not arrive ({why})" in shown
    assert "duty contact was alerted by SMS" not in shown
    assert "The second contact was alerted by SMS" in shown
    assert f"An alert by SMS has not reached the duty contact {why}." in page(item, "/")


def test_a_text_that_twilio_refuses_is_tried_again(stage):
    afflict_texts_to(stage, DUTY, Faults(error_code=21211))
    item = rung(stage, RED_FLAG)
    afflict_texts_to(stage, DUTY, Faults())
    stage.run_until(at("10:20"))

    assert delivered(stage) == [SECOND, DUTY]
    assert "has not reached" not in page(item, "/")


def test_a_report_of_delivery_that_never_comes_is_fetched(stage):
    afflict_texts_to(stage, DUTY, Faults(no_webhooks=True))
    assert "The duty contact was alerted by SMS" in page(rung(stage, RED_FLAG))
    assert delivered(stage) == [DUTY]


@pytest.mark.parametrize("said", [CHEST, f"{CHEST}<hangup>"], ids=["in the call", "by the scanner"])
def test_with_no_worker_the_web_server_sends_the_alert(stage, monkeypatch, said):
    arrange(stage, checkin=[{"feeling": [said]}])
    run_to(stage, lambda: stage.network.calls)
    monkeypatch.setattr(tasks, "nudge", lambda task, **ids: None)
    run_to(stage, lambda: not stage.network.next_event_at())
    assert stage.network.messages == []

    standby.send_alerts()
    assert ([text.to for text in stage.network.messages], len(mail.outbox)) == ([DUTY], 1)


def test_a_new_flag_queues_its_own_text_and_none_that_is_queued_already(stage, monkeypatch):
    practice = arrange(stage, checkin=[{"feeling": [CHEST]}]).practice
    run_to(stage, lambda: stage.network.calls)
    monkeypatch.setattr(tasks, "nudge", lambda task, **ids: None)
    run_to(stage, lambda: not stage.network.next_event_at())
    earlier = clock.now() - timedelta(seconds=1)
    messages.queue(practice, Message.Purpose.ALERT, Message.To.DUTY, "Queued already", earlier)
    queued = []
    monkeypatch.setattr(tasks, "nudge", lambda task, message_id: queued.append(message_id))

    tasks.raise_alerts()
    [text] = Message.objects.filter(pk__in=queued)
    assert text.body.startswith("URGENT")
    assert app.amqp.router.route({}, tasks.raise_alerts.name)["queue"].name == "alerts"


def test_a_mail_server_that_hangs_takes_no_worker_from_the_texts(stage, settings, monkeypatch):
    practice = arrange(stage).practice
    alert = (practice, Message.Purpose.ALERT, Message.To.DUTY, "Ring a patient now", clock.now())
    email, text = messages.queue(*alert, subject="Urgent"), messages.queue(*alert)
    monkeypatch.setitem(app.conf, "CELERY_TASK_ALWAYS_EAGER", False)
    monkeypatch.setattr(tasks, "nudge", lambda task, **ids: task(**ids))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = silent.getsockname()
        tasks.sweep_alerts()
        silent.settimeout(10)
        with silent.accept()[0]:
            email.refresh_from_db()
            text.refresh_from_db()
            assert (email.tries, email.failure, text.sent_at) == (1, "", clock.now())
    while tasks._sending_mail.locked():
        time.sleep(0.01)
    email.refresh_from_db()
    assert "mail server did not take it" in email.failure


def test_a_patients_text_is_dropped_when_stale_and_erased_with_her(stage):
    patient, now = arrange(stage), clock.now()
    advance = (patient.practice, Message.Purpose.ADVANCE, Message.To.PATIENT)
    messages.queue(*advance, "Too late", now, patient=patient, until=now)
    messages.queue(*advance, "In time", now, patient=patient, until=at("09:00"))
    stage.run_until(at("08:05"))
    [text] = stage.network.messages
    assert (text.to, text.body) == (patient.phone, "In time")

    retention.erase(patient, by=reviewer(patient.practice, role="admin"))
    tasks.tidy()
    assert text.deleted
