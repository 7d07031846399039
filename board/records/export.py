"""Everything that is held about one patient, for her or for a complaint."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Model, QuerySet
from django.utils import timezone

from calls.models import Call, Fragment, Message, Promise, Turn
from checkin.models import CheckIn, Flag
from practice import clock
from practice.models import Appointment, AuditEntry, CallBlock, Patient, Practice, Staff, Statement
from rebooking.models import Offer, Rebooking
from review.models import Alert, Assignment, Booking, MissedFlag, Release, ReviewItem, StaffCall

# Each section's rows, and the path from one of them to her.
SECTIONS: dict[str, tuple[type[Model], str]] = {
    "patient": (Patient, "pk"),
    "history_of_details": (Statement, "patient"),
    "appointments": (Appointment, "patient"),
    "call_blocks": (CallBlock, "patient"),
    "check_ins": (CheckIn, "patient"),
    "calls": (Call, "patient"),
    "turns": (Turn, "call__patient"),
    "unfinished_speech": (Fragment, "call__patient"),
    "texts": (Message, "patient"),
    "flags": (Flag, "checkin__patient"),
    "calls_for_a_person": (Alert, "checkin__patient"),
    "review_items": (ReviewItem, "patient"),
    "taken_by": (Assignment, "checkin__patient"),
    "should_have_been_flagged": (MissedFlag, "checkin__patient"),
    "bookings": (Booking, "item__patient"),
    "calls_by_staff": (StaffCall, "checkin__patient"),
    "releases": (Release, "item__patient"),
    "rebookings": (Rebooking, "patient"),
    "offers": (Offer, "rebooking__patient"),
    "promises": (Promise, "patient"),
    "who_read_and_did_what": (AuditEntry, "patient"),
}
# A dialogue's working memory, which repeats the turns.
_WORKINGS: dict[type[Model], set[str]] = {Call: {"state", "last_reply"}}


def export_of(patient: Patient) -> dict[str, object]:
    practice = patient.practice
    names = dict(practice.staff.values_list("pk", "name"))
    sections = {
        title: list(_rows(model._default_manager.filter(**{path: patient.pk}), names))
        for title, (model, path) in SECTIONS.items()
    }
    return {"practice": practice.name, "exported_at": timezone.localtime(clock.now()), **sections}


def _rows(found: QuerySet[Model], names: dict[int, str]) -> Iterable[dict[str, object]]:
    fields = [
        field
        for field in found.model._meta.concrete_fields
        if field.related_model not in (Practice, Patient)
        and field.name not in _WORKINGS.get(found.model, ())
    ]
    for row in found.order_by("planned_at" if found.model is Call else "pk"):
        values = {field.name: getattr(row, field.attname) for field in fields}
        for field in fields:
            if field.related_model is Staff:
                values[field.name] = names.get(values[field.name])
            elif isinstance(values[field.name], datetime):
                values[field.name] = timezone.localtime(values[field.name])
        yield values
