"""Stores each kind of booking as version 0.1.0 did, upgrades, and prints the Bookings."""

import json
from datetime import UTC, datetime, timedelta

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

APPS = ("practice", "calls", "checkin", "review", "rebooking")
AT = datetime(2027, 3, 11, 10, tzinfo=UTC)
LATER, SLOT = AT + timedelta(hours=1), AT + timedelta(days=6)
TOLD = "checked the appointment book and told the patient"
# Each Release's outcome and whether it was found in the book, then what staff did last.
PATIENTS = {
    "unchecked": ([("booked", None)], ""),
    "told": ([("no_slots", True), ("booked", True)], TOLD),
    "unconfirmed": ([("needs_review", True)], TOLD),
    "missing": ([("booked", False)], "checked the appointment book and found no booking"),
    "twice": ([("booked", True), ("booked", None)], TOLD),
    "by hand": ([], "booked the appointment and told the patient"),
    "nothing": ([("no_slots", None)], "closed the item"),
}


def store_as_released():
    executor, released = MigrationExecutor(connection), [(app, "0001_initial") for app in APPS]
    executor.migrate(released)
    state = executor.loader.project_state(released)
    practice = state.apps.get_model("practice.Practice").objects.create(name="Elm")

    def make(model, **fields):
        return state.apps.get_model(model).objects.create(practice=practice, **fields)

    staff = make("practice.Staff", username="asha", name="Asha")
    days = {"due_day": AT.date(), "seen_on": AT.date(), "not_before": AT}
    facts = {"attended": True, "medication_changed": False, "result": {"wants_seen": "yes"}}
    granted = {"granted_by": staff, "granted_at": AT, "ended_at": AT, "mode": "telephone"}
    for number, (name, (releases, action)) in enumerate(PATIENTS.items()):
        her = make("practice.Patient", patient_ref=number, surname=name, date_of_birth="1941-06-02")
        item = make(
            "review.ReviewItem",
            patient=her,
            checkin=make("checkin.CheckIn", patient=her, **days, **facts),
            appeared_at=AT,
            read_by=AT,
            standing="closed",
            closed_at=LATER,
            closed_by=staff,
        )
        for hours, (outcome, found) in enumerate(releases):
            envelope = {"earliest": AT.date(), "latest": SLOT.date()}
            make(
                "rebooking.Rebooking",
                release=make(
                    "review.Release", item=item, found_in_book=found, **granted, **envelope
                ),
                patient=her,
                not_before=AT,
                finished_at=AT + timedelta(hours=hours),
                outcome=outcome,
                binding_at=None if outcome == "no_slots" else SLOT,
            )
        make("practice.AuditEntry", at=LATER, staff=staff, patient=her, action=action)


if __name__ == "__main__":
    django.setup()
    store_as_released()
    call_command("migrate", verbosity=0)
    from review.models import Booking

    columns = ("starts_at__day", "mode", "booked_by__name", "told_by__name", "ending")
    found = Booking.objects.order_by("item", "made_at")
    print(json.dumps(list(found.values_list("item__patient__surname", *columns))))
