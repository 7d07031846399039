"""A patient who has died or left. The gates stop HoldFor's calls, and her Release lapses."""

from django.db import transaction

from calls import promises
from practice import patients
from practice.models import Departure, Patient, Staff


@transaction.atomic
def record(patient: Patient, *, departure: str, by: Staff) -> bool:
    """A death also cancels her Promises."""
    changed = patients.record_departure(patient, departure=departure, by=by)
    if departure == Departure.DIED:
        for promise in patient.promises.filter(closed_at=None):
            promises.cancel(promise, by=by)
    return changed
