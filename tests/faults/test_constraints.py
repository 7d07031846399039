"""The database itself refuses each thing that must never be."""

import uuid
from datetime import date, time

import pytest
from django.apps import apps
from django.db import IntegrityError, connection, models, transaction

from calls import dialling
from calls.models import Call
from practice.models import Closure, DeletedPatient, Job
from references.models import SignOff, Version
from rehearsal import clock
from rehearsal.people import patient_for
from rehearsal.scenario import USUAL_ROW
from review.models import Alert
from tests.faults.mishaps import add_patients
from tests.story import BOOKS, RED_FLAG, THURSDAY, WANTS_SEEN, arrange, at, release, reviewer

pytestmark = pytest.mark.servers

ITSELF = {}  # a second row that is the same in all but its key
# Each constraint: which row to take, and what to make of it or of a copy of it.
BREACHES = {
    "practice_hours_run_forwards": ({}, {"calling_ends_at": time(9)}),
    "closure_days_run_forwards": ({}, {"last_day": date(2020, 1, 1)}),
    "closure_has_both_times_or_neither": ({}, {"starts_at": time(9)}),
    "one_patient_per_number": ({}, ITSELF),
    "one_appointment_a_day": ({}, ITSELF),
    "one_standing_call_block": ({}, ITSELF),
    "call_block_lifted_by_a_person": ({}, {"lifted_at": at("12:00")}),
    "one_deleted_patient_per_number": ({}, ITSELF),
    "one_running_job_of_a_kind": ({}, ITSELF),
    "one_snapshot_per_text": ({}, ITSELF),
    "one_version_per_number": ({}, ITSELF),
    "version_published_by_a_person": ({}, {"published_at": at("12:00")}),
    "sign_off_names_a_clinician": ({}, {"clinician": ""}),
    "one_live_call_per_patient": ({"ended_at": None}, ITSELF),
    "one_call_per_sid": ({"status": "ended"}, ITSELF),
    "an_ended_call_says_how": ({"status": "ended"}, {"ending": ""}),
    "one_turn_per_place": ({}, ITSELF),
    "one_promise_per_call": ({}, ITSELF),
    "promise_has_evidence_or_an_author": ({}, {"evidence_turn": None}),
    "missed_promise_says_why": ({}, {"state": "missed"}),
    "one_checkin_per_due_day": ({}, ITSELF),
    "checkin_is_refused_or_has_an_outcome": ({"state": "finished"}, {"outcome": ""}),
    "one_flag_per_place": ({}, ITSELF),
    "item_closed_by_a_person": ({}, {"standing": "closed"}),
    "flagged_item_stays_flagged_until_closed": ({"flagged": True}, {"standing": "to_read"}),
    "one_live_release_per_item": ({}, ITSELF),
    "envelope_runs_forwards": ({}, {"latest": THURSDAY}),
    "one_unanswered_alert_per_checkin": ({"cause": "urgent"}, ITSELF),
    "one_unanswered_alert_per_practice": ({"cause": "held"}, ITSELF),
    "booked_needs_a_binding_acceptance": ({}, {"binding_at": None}),
    "one_standing_booking_per_item": ({}, ITSELF),
    "booking_is_found_before_she_is_told": ({}, {"told_at": at("12:00")}),
    "one_offer_per_turn": ({}, ITSELF),
    "accepted_offer_is_inside": ({}, {"verdict": "outside"}),
}


def named_constraints():
    ours = ("practice", "references", "calls", "checkin", "review", "rebooking")
    return [
        (model, constraint)
        for app in ours
        for model in apps.get_app_config(app).get_models()
        for constraint in model._meta.constraints
    ]


def fill_every_table(stage):
    edith = arrange(stage, checkin=[WANTS_SEEN], reception=[BOOKS])
    practice, staff = edith.practice, reviewer(edith.practice)
    add_patients(stage, practice, 2)
    stage.directory.expect("+447700900201", [patient_for(RED_FLAG)])
    stage.directory.expect("+447700900202", [patient_for({"good_time": ["Ring me at two."]})])
    stage.run_until(at("10:10"))
    granted = release(edith.items.get())
    stage.run_until(at("10:20"))

    now = clock.now()
    edith.items.get().releases.filter(pk=granted.pk).update(ended_at=None)
    dialling.plan(practice, Call.Kind.CHECKIN, edith.phone, now, patient_id=edith.pk)
    Alert.objects.create(practice=practice, cause="held", raised_at=now, due_at=now)
    Closure.objects.create(practice=practice, first_day=THURSDAY, last_day=THURSDAY)
    DeletedPatient.objects.create(practice=practice, patient_ref=USUAL_ROW["patient_ref"])
    Job.objects.create(practice=practice, by=staff, kind=Job.Kind.REPLAY, touched_at=now)
    Version.objects.create(
        practice=practice, number=1, author=staff, saved_at=now, changes={}, difference={}
    )
    SignOff.objects.create(practice=practice, clinician="A clinician", recorded_by=staff, at=now)


def commit_breach(model, constraint):
    which, changes = BREACHES[constraint.name]
    row = model.objects.filter(**which).order_by("pk")[0]
    if changes:
        model.objects.filter(pk=row.pk).update(**changes)
    else:
        row.pk = uuid.uuid4() if model is Call else None
        row.save(force_insert=True)


def as_the_database_names(model, constraint):
    if connection.vendor == "sqlite" and isinstance(constraint, models.UniqueConstraint):
        columns = (model._meta.get_field(name).column for name in constraint.fields)
        return ", ".join(f"{model._meta.db_table}.{column}" for column in columns) + "$"
    return constraint.name


def test_each_named_constraint_refuses_what_it_should(stage):
    assert {constraint.name for _, constraint in named_constraints()} == set(BREACHES)
    fill_every_table(stage)

    for model, constraint in named_constraints():
        refusal = pytest.raises(IntegrityError, match=as_the_database_names(model, constraint))
        with refusal, transaction.atomic():
            commit_breach(model, constraint)
