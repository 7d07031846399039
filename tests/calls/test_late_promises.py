"""A Promise that is late, moved or missed tells the same story on every page."""

from datetime import timedelta

import pytest

from calls import promises
from calls.models import Promise
from practice import patients
from practice.models import Practice
from practice.readiness import pause_dialling, resume_dialling
from rehearsal import clock
from review import staff_calls
from review.models import StaffCall
from tests.board.morning import lists_on, signed_in, words_on
from tests.story import arrange, at, reviewer

AT_ELEVEN = {"good_time": ["Not now, ring me at eleven o'clock."]}


def promised(stage, *later_calls):
    patient = arrange(stage, checkin=[AT_ELEVEN, *later_calls])
    stage.run_until(at("10:10"))
    staff = reviewer(patient.practice)
    return Promise.objects.get(), staff, signed_in(staff)


def counted(practice):
    return dict(promises.counts(practice, (at("00:00"), at("23:59")), clock.now()))


def timeline(client, patient):
    events = client.get(f"/patients/{patient.pk}/").context["page"]
    return [(event.at, event.title, event.detail) for event in events]


def test_a_paused_promise_is_in_needs_you_after_ten_minutes_and_is_then_kept_late(stage):
    promise, staff, client = promised(stage, {})
    pause_dialling(promise.practice, Practice.Pause.STAFF, by=staff)
    stage.run_until(at("11:09"))
    assert not lists_on(client)["Needs You"] and counted(promise.practice) == {"Open": 1}
    stage.run_until(at("11:10"))
    (row,) = lists_on(client)["Needs You"]
    assert (row.tag, "paused" in row.reason) == ("Overdue", True)
    assert counted(promise.practice) == {"Overdue": 1}
    page = words_on(client.get(row.url))
    assert "overdue" in page and "need do nothing" not in page

    stage.run_until(at("15:00"))
    resume_dialling(by=reviewer(Practice.objects.get()))
    stage.run_until(at("15:10"))
    assert "Kept late" in words_on(client.get(row.url))
    assert "Kept late" in words_on(client.get("/reports/"))
    assert counted(promise.practice) == {"Kept late": 1}


def test_a_call_back_moved_after_a_missed_try_is_rung_at_its_new_time(stage):
    promise, staff, _ = promised(stage, "no_answer", {})
    stage.run_until(at("11:05"))
    promises.move(Promise.objects.get(), at("11:30"), by=staff)
    stage.run_until(at("11:29"))
    assert len(stage.network.calls) == 2
    stage.run_until(at("11:40"))
    assert len(stage.network.calls) == 3 and counted(promise.practice) == {"Kept": 1}


@pytest.mark.parametrize("then", ["move", "cancel", "finish"])
def test_a_miss_stays_in_the_reports_and_the_timeline_is_only_added_to(stage, then):
    promise, staff, client = promised(stage)
    stage.run_until(at("16:00"))
    before = timeline(client, promise.patient)
    assert counted(promise.practice) == {"Missed": 1}
    later = [at("11:00") + timedelta(days=4)] if then == "move" else []
    getattr(promises, then)(Promise.objects.get(), *later, by=staff)
    assert counted(promise.practice) == {"Missed": 1}
    after = timeline(client, promise.patient)
    assert after[1:] == before and after[0][0] == clock.now()


def test_speaking_to_her_keeps_the_promise_of_a_person(stage):
    patient = arrange(stage, checkin=[{"feeling": ["Can I speak to a real person please?"]}])
    stage.run_until(at("10:10"))
    staff = reviewer(patient.practice)
    tags = [row.tag for row in lists_on(signed_in(staff))["Needs You"]]
    assert "Promise" in tags and "Overdue" not in tags
    staff_calls.record(patient.checkins.get(), StaffCall.Result.NO_ANSWER, by=staff)
    assert Promise.objects.get().state == "open"
    staff_calls.record(patient.checkins.get(), StaffCall.Result.SPOKE, by=staff)
    assert Promise.objects.get().state == "kept"


def test_asking_to_be_rung_tomorrow_is_not_refusing_to_talk(stage):
    patient = arrange(stage, checkin=[{"good_time": ["Not now, ring me tomorrow at ten."]}])
    stage.run_until(at("10:10"))
    client = signed_in(reviewer(patient.practice))
    for address in ("/", "/reports/", f"/checkins/{patient.checkins.get().pk}/"):
        page = words_on(client.get(address))
        assert "Asked to be rung at another time" in page and "not want to talk" not in page


def test_nobody_is_told_to_keep_a_missed_promise_to_someone_who_has_opted_out(stage):
    promise, staff, client = promised(stage)
    stage.run_until(at("16:00"))
    patients.record_opt_out(promise.patient, opted_out=True, by=staff)
    (row,) = [row for row in lists_on(client)["Needs You"] if "promises" in row.url]
    assert (row.tag, row.action) == ("Do not ring", "Open")
    assert "needs to ring" not in words_on(client.get(row.url))
    sent = {"day": "2027-03-12", "due_at": "11:00"}
    page = client.post(f"/patients/{promise.patient_id}/promise/", sent, follow=True)
    assert "No call can be promised" in words_on(page) and Promise.objects.count() == 1
