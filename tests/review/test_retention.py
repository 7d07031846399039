from datetime import date, timedelta
from xml.etree import ElementTree

import pytest
from django.apps import apps
from django.test import override_settings

from calls.models import Call, Promise, TwilioCopy
from calls.twilio.hooks import inbound_url
from checkin.models import CheckIn
from holdfor import tasks, webhooks
from holdfor.celery import app
from practice import patients
from practice.errors import NotAllowed
from practice.models import Appointment, DeletedPatient, Patient, Practice
from references.models import Snapshot
from rehearsal import clock, surgery
from rehearsal.people import Person
from rehearsal.scenario import USUAL_ROW
from review import items, retention, staff_calls
from review.models import StaffCall
from tests.story import (
    BOOKS,
    RED_FLAG,
    THURSDAY,
    WANTS_SEEN,
    arrange,
    at,
    confirm_booking,
    release,
    reviewer,
    run_to,
    rung,
)

pytestmark = pytest.mark.servers

NEXT_YEAR = date(2028, 3, 16)  # a Thursday, past the usual period
OF_HER = ("Edith", "Marsh", "1941, 6, 2", "7700900123", "knee", "chest")


def everything_stored():
    models = set(apps.get_models()) - {Snapshot}  # the red flags speak of knees too
    return " ".join(str(list(model._default_manager.values_list())) for model in models)


def tidy_on(day, time="08:00"):
    clock.set_to(at(time, day))
    tasks.tidy()


def close(item):
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    if item.flagged:
        staff_calls.record(item.checkin, StaffCall.Result.SPOKE, by=staff, note="Her chest")
    items.close(item, by=staff, turned_out="routine")
    return item


def booked_and_closed(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    release(item, words=WANTS_SEEN["worry"][0])
    stage.run_until(at("11:00"))
    confirm_booking(item)
    return item


def by_purge(patient):
    tidy_on(NEXT_YEAR)


def by_erasure(patient):
    retention.erase(patient, by=reviewer(patient.practice))
    tasks.tidy()


either_way = pytest.mark.parametrize("delete", [by_purge, by_erasure])


def listed_again(stage, seen_on, day=NEXT_YEAR):
    clock.set_to(at("10:00", day))
    surgery.import_rows(Practice.objects.get(), [USUAL_ROW | {"seen_on": seen_on}])
    stage.run_until(at("10:10", day))


def test_beat_runs_the_purge():
    assert tasks.tidy.name in {entry["task"] for entry in app.conf.beat_schedule.values()}


@either_way
def test_nothing_of_her_is_left_here_or_at_twilio(stage, delete):
    item = booked_and_closed(stage)
    entries = item.practice.audit.count()
    assert "knee" in everything_stored()
    delete(item.patient)
    assert [word for word in OF_HER if word in everything_stored()] == []
    assert [call.deleted for call in stage.network.calls] == [True, True]
    assert not TwilioCopy.objects.exists()
    assert item.practice.audit.count() == entries + 1


def test_the_period_runs_from_when_the_item_was_closed(stage):
    item = rung(stage)
    closed_on = THURSDAY + timedelta(days=30)
    clock.set_to(at("09:00", closed_on))
    close(item)
    tidy_on(closed_on + timedelta(days=365))
    assert Call.objects.exists()
    tidy_on(closed_on + timedelta(days=366))
    assert not Patient.objects.exists()
    assert not DeletedPatient.objects.exists()


def test_her_newer_records_and_other_practices_are_left(stage):
    close(rung(stage))
    other = surgery.open_practice("Oak Lane", retention_days=730, paused_reason="staff")
    surgery.import_rows(other, [USUAL_ROW])
    first = Practice.objects.exclude(pk=other.pk).get()
    clock.set_to(at("08:00", NEXT_YEAR))
    surgery.import_rows(first, [USUAL_ROW | {"seen_on": "2028-03-15"}])
    tidy_on(NEXT_YEAR)
    assert not first.calls.exists()
    assert first.appointments.get().seen_on == date(2028, 3, 15)
    assert other.appointments.exists()


def an_open_item(stage):
    return rung(stage).patient


def a_second_try_to_come(stage):
    patient = arrange(stage, checkin=["no_answer"])
    stage.run_until(at("10:10"))
    return patient


def an_outstanding_promise(stage):
    patient = close(rung(stage, {"feeling": ["<key 0>"]})).patient
    assert Promise.objects.get().closed_at is None
    return patient


def a_live_call(stage):
    patient = arrange(stage)
    run_to(stage, lambda: Call.objects.filter(status="answered").exists())
    return patient


def a_hold(stage):
    patient = close(rung(stage)).patient
    retention.set_hold(patient, held=True, by=reviewer(patient.practice))
    return patient


@pytest.mark.parametrize(
    "with_", [an_open_item, a_second_try_to_come, an_outstanding_promise, a_live_call, a_hold]
)
def test_neither_purge_nor_erasure_takes_what_is_open(stage, with_):
    patient = with_(stage)
    with pytest.raises(NotAllowed):
        by_erasure(patient)
    by_purge(patient)
    assert all(kind.objects.exists() for kind in (Call, CheckIn, Appointment))
    assert not stage.network.calls[0].deleted


def opted_out(stage):
    item = close(rung(stage))
    patients.record_opt_out(item.patient, opted_out=True, by=reviewer(item.practice))
    return item.patient, "opted_out"


def withdrew_consent(stage):
    item = close(rung(stage))
    patients.record_consent(item.patient, given=False, by=reviewer(item.practice))
    return item.patient, "no_consent"


def has_a_need(stage):
    item = close(rung(stage))
    patients.record_need(
        item.patient, need_kind="other", need_note="Her knee", by=reviewer(item.practice)
    )
    return item.patient, "needs_a_person"


def blocked(stage):
    return close(rung(stage, RED_FLAG)).patient, "call_block"


@either_way
@pytest.mark.parametrize("she", [opted_out, withdrew_consent, has_a_need, blocked])
def test_why_she_must_not_be_rung_holds_when_a_later_list_brings_her_back(stage, delete, she):
    patient, refusal = she(stage)
    delete(patient)
    assert not Patient.objects.exists()
    listed_again(stage, "2028-03-13")
    assert CheckIn.objects.get().refusal == refusal
    assert len(stage.network.calls) == 1


def test_a_call_block_holds_when_she_is_added_by_hand_and_stays_lifted_once_lifted(stage):
    patient, _ = blocked(stage)
    staff = reviewer(patient.practice)
    details = {"first_name": "Edith", "surname": "Marsh", "date_of_birth": date(1941, 6, 2)}
    by_erasure(patient)
    back = patients.add_patient(USUAL_ROW["patient_ref"], by=staff, **details)
    with pytest.raises(NotAllowed, match="have been deleted"):
        patients.add_appointment(back, seen_on=date(2027, 3, 8), medication_changed=False, by=staff)
    patients.lift_call_block(back, by=staff)
    by_erasure(back)
    listed_again(stage, "2028-03-13")
    assert len(stage.network.calls) == 2


def test_the_same_list_does_not_bring_back_or_ring_an_erased_patient(stage):
    by_erasure(close(rung(stage)).patient)
    listed_again(stage, USUAL_ROW["seen_on"], THURSDAY)
    assert not Patient.objects.exists()
    assert len(stage.network.calls) == 1


def test_a_purged_appointment_is_never_planned_again_even_under_a_longer_period(stage):
    item = close(rung(stage))
    by_purge(item.patient)
    retention.set_period(3650, by=reviewer(item.practice))
    tasks.tidy()
    listed_again(stage, USUAL_ROW["seen_on"])
    assert not Appointment.objects.exists()
    assert not CheckIn.objects.exists()


def test_twilios_copies_are_tried_again_until_they_are_gone(stage):
    item = booked_and_closed(stage)
    with override_settings(TWILIO_API_URL=""):
        by_purge(item.patient)
    assert (Call.objects.count(), TwilioCopy.objects.count()) == (0, 2)
    stage.network.calls[0].deleted = True  # by someone at Twilio's console
    tidy_on(NEXT_YEAR, "08:05")
    assert TwilioCopy.objects.count() == 2
    tidy_on(NEXT_YEAR, "08:15")
    assert not TwilioCopy.objects.exists()
    assert stage.network.calls[1].deleted


def test_a_strangers_return_call_goes_too_with_the_call_that_put_it_through(stage):
    practice = surgery.open_practice()
    url = inbound_url(practice.pk)
    caller = Person()
    stage.network.ring_in("+447700900555", practice.twilio_number, url, surgery.ACCOUNT_SID, caller)
    stage.run_until(at("09:00"))
    tidy_on(NEXT_YEAR)
    assert not Call.objects.exists()
    assert [call.deleted for call in stage.network.calls] == [True, True]


def test_a_long_list_goes_in_many_short_transactions(practice):
    rows = [USUAL_ROW | {"patient_ref": surgery.nhs_number(n)} for n in range(60)]
    surgery.import_rows(practice, rows)
    left = [Patient.objects.count() for _ in retention.purge(practice.pk, at("08:00", NEXT_YEAR))]
    assert left == [35, 10, 0]


def test_no_call_asks_for_a_recording(stage, monkeypatch):
    replies, send = [], webhooks._twiml
    monkeypatch.setattr(webhooks, "_twiml", lambda body: replies.append(body) or send(body))
    booked_and_closed(stage)
    asked = [name for call in stage.network.calls for name in call.parameters]
    assert "Url" in asked
    assert not [name for name in asked if "record" in name.lower()]
    parts = [part for reply in replies for part in ElementTree.fromstring(reply).iter()]
    assert {part.tag for part in parts} <= {
        *("Response", "Say", "prosody", "Gather", "Pause", "Play", "Redirect", "Hangup")
    }
