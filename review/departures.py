"""A patient who has died or left. The gates stop HoldFor's calls, and her Release lapses."""

from django.db import transaction

from calls import promises
from checkin.scheduling.planning import mark_refusals_handled
from practice import patients
from practice.models import Departure, Patient, Staff


@transaction.atomic
def record(patient: Patient, *, departure: str, by: Staff) -> bool:
    """After a death, no member of staff is asked to ring her either."""
    changed = patients.record_departure(patient, departure=departure, by=by)
    if departure != Departure.DIED:
        return changed
    for promise in patient.promises.filter(closed_at=None):
        promises.cancel(promise, by=by)
    if waiting := patient.checkins.filter(refusal_waits=True):
        mark_refusals_handled(waiting, by=by)
    return changed
