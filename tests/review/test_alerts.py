from datetime import timedelta

import pytest
from django.core import mail

from calls.models import Call
from practice.errors import NotAllowed
from rehearsal import clock, surgery
from rehearsal.network import Faults, Message
from rehearsal.people import patient_for
from rehearsal.scenario import USUAL_ROW
from review import assignment
from review.models import Alert
from tests.story import RED_FLAG, arrange, at, reviewer, run_to, rung

pytestmark = pytest.mark.servers

DUTY = ("+447700900001", "duty@example.org")
SECOND = ("+447700900002", "second@example.org")


def told(stage):
    texts = [message.to for message in stage.network.messages]
    return list(zip(texts, (email.to[0] for email in mail.outbox), strict=True))


def test_the_duty_contact_is_told_while_she_is_still_on_the_line(stage):
    patient = arrange(stage, checkin=[RED_FLAG])
    run_to(stage, lambda: stage.network.messages)

    checkin = patient.checkins.get()
    assert told(stage) == [DUTY]
    assert Call.objects.get().ended_at is None
    assert clock.now() - checkin.flags.first().raised_at < timedelta(seconds=5)
    for body in (stage.network.messages[0].body, mail.outbox[0].subject + mail.outbox[0].body):
        assert body.endswith(f"/checkins/{checkin.pk}/")
        assert not any(detail in body for detail in ("Edith", "Marsh", "chest", "900123"))


def test_after_fifteen_minutes_untaken_the_second_contact_is_told_once(stage):
    raised_at = rung(stage, RED_FLAG).checkin.flags.first().raised_at
    stage.run_until(raised_at + timedelta(minutes=14))
    assert told(stage) == [DUTY]
    stage.run_until(raised_at + timedelta(minutes=15))
    assert told(stage) == [DUTY, SECOND]
    stage.run_until(at("18:00"))
    assert told(stage) == [DUTY, SECOND]


def test_taking_it_before_its_item_exists_stops_the_alerts(stage):
    patient = arrange(stage, checkin=[RED_FLAG | {"understood": ["And I'm coughing up blood."]}])
    run_to(stage, lambda: stage.network.messages)
    assignment.take(patient.checkins.get(), by=reviewer(patient.practice))
    assert not patient.items.exists()
    stage.run_until(at("18:00"))
    assert told(stage) == [DUTY]
    with pytest.raises(NotAllowed, match="Asha Reviewer has already taken"):
        assignment.take(patient.checkins.get(), by=reviewer(patient.practice, "other"))


def test_after_an_hour_untaken_new_checkin_calls_wait_until_someone_takes_it(stage):
    item = rung(stage, RED_FLAG)
    stage.run_until(at("11:05"))
    another = USUAL_ROW | {"patient_ref": surgery.nhs_number(1), "phone": "+447700900124"}
    surgery.import_rows(item.practice, [another])
    stage.directory.expect(another["phone"], [patient_for({})])
    stage.run_until(at("12:00"))
    assert len(stage.network.calls) == 1

    assignment.take(item.checkin, by=reviewer(item.practice))
    stage.run_until(at("12:01"))
    assert len(stage.network.calls) == 2


@pytest.mark.parametrize("said", ["No, this is her husband, she's out.", "Edith died on Tuesday."])
def test_the_two_quiet_stops_page_nobody(stage, said):
    item = rung(stage, {"greeting": [said]})
    stage.run_until(at("18:00"))
    assert (item.flagged, told(stage)) == (True, [])


def test_an_sms_that_twilio_refuses_is_kept_as_failed_and_tried_again(stage):
    stage.network.faults = lambda it: Faults(error_code=21211 if isinstance(it, Message) else None)
    rung(stage, RED_FLAG)
    alert = Alert.objects.get(channel="sms")
    assert (alert.failure, alert.sent_at, len(mail.outbox)) == ("Twilio error 21211", None, 1)
    assert alert.tries > 1

    stage.network.faults = lambda it: Faults()
    stage.run_until(alert.send_at)
    alert.refresh_from_db()
    assert (alert.failure, alert.sent_at) == ("", clock.now())


def test_a_mail_server_that_is_down_does_not_hold_up_the_sms(stage, monkeypatch):
    def refuse(*args, **kwargs):
        raise ConnectionRefusedError

    monkeypatch.setattr(mail.backends.locmem.EmailBackend, "send_messages", refuse)
    rung(stage, RED_FLAG)
    assert len(stage.network.messages) == 1
    assert "mail server" in Alert.objects.get(channel="email").failure
