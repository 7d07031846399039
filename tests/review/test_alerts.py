"""When staff are alerted, and until when. What becomes of a text is in tests/faults."""

from datetime import time, timedelta

import pytest
from django.core import mail

from calls.models import Call
from checkin.models import CheckIn
from practice import staffing
from practice.errors import NotAllowed
from practice.models import Practice
from rehearsal import clock, surgery
from rehearsal.people import patient_for
from rehearsal.scenario import USUAL_ROW
from review import assignment, items, staff_calls
from review.models import StaffCall
from tests.board.morning import signed_in, words_on
from tests.faults.mishaps import DUTY, SECOND, add_patients, texts
from tests.story import RED_FLAG, THURSDAY, arrange, at, reviewer, run_to, rung

pytestmark = pytest.mark.servers

ASKS_ADVICE = {"worry": ["Should I stop taking the tablets?"]}
FRIDAY = THURSDAY + timedelta(days=1)


def told(stage):
    """When each text went, and to whom. An email must have gone with it."""
    sent = stage.network.messages
    assert [email.body for email in mail.outbox] == [text.body for text in sent]
    return [(f"{text.created_at:%H:%M}", text.to) for text in sent]


def ring(checkin, result=StaffCall.Result.SPOKE):
    staff_calls.record(checkin, result, by=reviewer(checkin.practice))


def test_the_duty_contact_is_told_while_she_is_still_on_the_line(stage):
    patient = arrange(stage, checkin=[RED_FLAG])
    run_to(stage, lambda: stage.network.messages)

    checkin = patient.checkins.get()
    assert told(stage) == [("10:00", DUTY)]
    assert mail.outbox[0].to == ["duty@example.org"]
    assert Call.objects.get().ended_at is None
    assert clock.now() - checkin.flags.first().raised_at < timedelta(seconds=5)
    for body in (stage.network.messages[0].body, mail.outbox[0].subject + mail.outbox[0].body):
        assert body.startswith("URGENT") and body.endswith(f"/checkins/{checkin.pk}/")
        assert not any(detail in body for detail in ("Edith", "Marsh", "chest", "900123"))


def test_taking_a_flag_or_getting_no_answer_stops_no_alert(stage):
    checkin = rung(stage, RED_FLAG).checkin
    assignment.take(checkin, by=reviewer(checkin.practice))
    ring(checkin, StaffCall.Result.NO_ANSWER)
    stage.run_until(at("12:00"))
    both = [(when, to) for when in ("10:45", "11:45") for to in (DUTY, SECOND)]
    assert told(stage) == [("10:00", DUTY), ("10:15", SECOND), *both]

    ring(checkin)
    stage.run_until(at("18:00"))
    assert len(told(stage)) == 6


def test_reminders_rest_overnight_and_go_on_at_opening(stage):
    arrange(stage, checkin=[RED_FLAG])
    clock.set_to(at("15:40"))
    stage.run_until(at("08:30", FRIDAY))
    assert [when for when, to in told(stage) if to == DUTY] == [
        *("15:40", "16:25", "17:25", "18:25", "08:00")
    ]


def test_a_flag_taken_by_someone_since_deactivated_is_free_again(stage):
    checkin = rung(stage, RED_FLAG).checkin
    leaver, other = reviewer(checkin.practice), reviewer(checkin.practice, "other", role="admin")
    assignment.take(checkin, by=leaver)
    with pytest.raises(NotAllowed, match="Asha Reviewer has already taken"):
        assignment.take(checkin, by=other)
    staffing.deactivate(leaver, by=other)
    stage.run_until(clock.now())
    assert not CheckIn.objects.filter(assignment__isnull=False)


@pytest.mark.parametrize(
    ("rung_at", "closed_from", "alerted_at"),
    [("10:00", None, "12:00"), ("15:45", None, "17:30"), ("10:30", time(13), "12:00")],
)
def test_a_flag_that_can_wait_alerts_in_two_hours_or_an_hour_before_closing(
    stage, rung_at, closed_from, alerted_at
):
    practice = arrange(stage, checkin=[ASKS_ADVICE]).practice
    if closed_from:
        practice.closures.create(
            first_day=THURSDAY, last_day=THURSDAY, starts_at=closed_from, ends_at=time(18, 30)
        )
    clock.set_to(at(rung_at))
    stage.run_until(at(alerted_at) + timedelta(minutes=5))

    [text] = stage.network.messages
    assert timedelta() <= text.created_at - at(alerted_at) < timedelta(minutes=2)
    assert "is waiting for a call" in text.body and "URGENT" not in text.body


def test_a_flag_that_can_wait_and_is_rung_in_time_alerts_nobody(stage):
    ring(rung(stage, ASKS_ADVICE).checkin)
    stage.run_until(at("18:30"))
    assert told(stage) == []


@pytest.mark.parametrize("read", [False, True])
def test_a_red_flag_that_she_said_no_to_alerts_if_unread_for_an_hour(stage, read):
    item = rung(stage, {"feeling": ["Something's not right.", "The same."]})
    doubts = [doubt | {"was_red_flag": True} for doubt in item.checkin.doubts]
    CheckIn.objects.update(doubts=doubts, needs_review=True)
    stage.run_until(at("11:05"))
    if read:
        items.open_transcript(item, by=reviewer(item.practice))
    stage.run_until(at("11:30"))
    assert told(stage) == ([] if read else [("11:10", DUTY)])


def test_three_unrung_red_flags_hold_new_calls_but_not_promises(stage):
    edith = arrange(stage, checkin=[{"good_time": ["Ring me at eleven."]}, {}])
    add_patients(stage, edith.practice, 3, RED_FLAG)
    stage.run_until(at("10:10"))
    late = USUAL_ROW | {"patient_ref": surgery.nhs_number(9), "phone": "+447700900124"}
    surgery.import_rows(edith.practice, [late])
    stage.directory.expect(late["phone"], [patient_for({})])
    stage.run_until(at("10:29"))
    assert not any("calls are held" in text for text in texts(stage))
    stage.run_until(at("11:10"))
    assert sum("calls are held" in text for text in texts(stage)) == 1
    assert [call.to for call in stage.network.calls[4:]] == [edith.phone]

    ring(CheckIn.objects.filter(flags__isnull=False).first())
    stage.run_until(at("11:20"))
    assert stage.network.calls[-1].to == late["phone"]
    assert not Practice.objects.get().alerts.filter(cause="held", answered_at=None)


@pytest.mark.parametrize("said", ["No, this is her husband, she's out.", "Edith died on Tuesday."])
def test_the_two_quiet_stops_alert_nobody(stage, said):
    item = rung(stage, {"greeting": [said]})
    stage.run_until(at("18:00"))
    assert (item.flagged, told(stage)) == (True, [])


def test_passing_it_on_needs_the_clinicians_name_and_that_stops_the_alerts(stage):
    item = rung(stage, RED_FLAG)
    client, address = signed_in(reviewer(item.practice)), f"/checkins/{item.checkin_id}/"
    sent = {"action": "ring", "result": "passed_on", "clinician": " "}
    assert "Enter the name of the clinician" in words_on(client.post(address, sent))
    done = client.post(address, sent | {"clinician": "Dr Patel"}, follow=True)
    assert "Dr Patel has it." in words_on(done)
    stage.run_until(at("12:00"))
    assert told(stage) == [("10:00", DUTY)]
