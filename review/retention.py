"""How long records are kept: the purge, a hold for complaints, and erasing one patient."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.template.defaultfilters import pluralize

from calls.call_queue import lock_practice
from calls.deletion import delete_calls, delete_messages
from calls.models import Call, Message, Promise
from checkin.models import CheckIn
from practice import audit, clock
from practice.calendar import Calendar
from practice.erased_patients import forget
from practice.errors import NotAllowed
from practice.lists.pending import discard_those_naming
from practice.models import Appointment, Patient, Practice, Staff
from practice.ringing import MAY_BE_RUNG
from practice.wiping import ask_for_a_rewrite, wipe_deleted_rows

# The shortest is longer than any appointment can wait for its call, or be planned again.
SHORTEST_DAYS, LONGEST_DAYS = 90, 3650
BATCH = 25  # patients in a transaction

_UNREAD_CALL = Q(ended_at=None) | Q(needs_reading=True)
# Dialled, and either its item is open or it has none yet.
_OPEN_CHECKIN = (
    Q(needs_review=True) | Q(state=CheckIn.State.CALLING) | ~Q(outcome="") & Q(item__closed_at=None)
)


def _she_has(rows: QuerySet[Any], her: str = "pk") -> Exists:
    return Exists(rows.filter(patient=OuterRef(her)))


def _reasons_to_keep(her: str) -> dict[str, Exists]:
    """While any of these is true, nothing of hers is deleted. `her` names the column of her id."""
    return {
        "There is a hold on this patient's records.": Exists(
            Patient.objects.filter(pk=OuterRef(her), hold_placed_at__isnull=False)
        ),
        "A call is under way. Wait for it to end.": _she_has(
            Call.objects.filter(_UNREAD_CALL), her
        ),
        "A Promise is outstanding. Keep it or cancel it first.": _she_has(
            Promise.objects.filter(closed_at=None), her
        ),
        "A Review Item is open, or on its way. Close it first.": _she_has(
            CheckIn.objects.filter(_OPEN_CHECKIN), her
        ),
    }


def why_kept(patient: Patient) -> list[str]:
    her = Patient.objects.filter(pk=patient.pk)
    return [why for why, applies in _reasons_to_keep("pk").items() if her.filter(applies).exists()]


@dataclass(frozen=True)
class Expired:
    """A Practice's rows on which nothing has happened within its period."""

    last_day: date
    checkins: QuerySet[CheckIn]
    appointments: QuerySet[Appointment]
    promises: QuerySet[Promise]
    other_calls: QuerySet[Call]  # return calls, test calls and those that Twilio would not place
    messages: QuerySet[Message]

    @classmethod
    def of(cls, practice: Practice, now: datetime) -> "Expired":
        first_kept = practice.today(now) - timedelta(days=practice.retention_days)
        before = Calendar(practice).at(first_kept, time())
        checkins = practice.checkins.filter(
            Q(item=None) | Q(item__closed_at__lt=before),
            Q(refusal_waits=False) | ~MAY_BE_RUNG,
            due_day__lt=first_kept,
            finished_at__isnull=False,
        )
        return cls(
            first_kept - timedelta(days=1),
            checkins,
            practice.appointments.filter(seen_on__lt=first_kept),
            practice.promises.filter(closed_at__lt=before),
            practice.calls.filter(
                Q(kind__in=[Call.Kind.INBOUND, Call.Kind.TEST]) | Q(ending=Call.Ending.ACCOUNT),
                ended_at__lt=before,
            ),
            practice.messages.filter(made_at__lt=before, due_at=None),
        )

    def patient_ids(self) -> list[int]:
        """A batch of those who have such rows, and no reason to keep them."""
        free = [~applies for applies in _reasons_to_keep("patient").values()]
        for rows in (self.appointments, self.checkins, self.promises, self.other_calls):
            found = rows.filter(*free, patient__isnull=False).values_list("patient", flat=True)
            if batch := list(found[:BATCH]):
                return batch
        return []


def purge(practice_id: int, now: datetime) -> Iterator[None]:
    """Yields after each short transaction. The caller may stop there: nothing is half done."""
    practice = Practice.objects.get(pk=practice_id)
    expired = Expired.of(practice, now)
    if (practice.purged_to or date.min) < expired.last_day:
        behind = Practice.objects.filter(pk=practice_id).exclude(purged_to__gte=expired.last_day)
        behind.update(purged_to=expired.last_day)
    nobodys = expired.other_calls.filter(patient=None).values_list("pk", flat=True)
    while call_ids := list(nobodys[:BATCH]):
        with transaction.atomic():
            delete_calls(Call.objects.filter(pk__in=call_ids), now)
        yield
    spent = expired.messages.exclude(patient__hold_placed_at__isnull=False)
    while message_ids := list(spent.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            delete_messages(Message.objects.filter(pk__in=message_ids), now)
        yield
    # Looked for outside the transaction, which then checks only these few again.
    while (patient_ids := expired.patient_ids()) and _purge_patients(practice, patient_ids, now):
        yield


@transaction.atomic
def _purge_patients(practice: Practice, patient_ids: list[int], now: datetime) -> bool:
    """False if the period has just been changed."""
    if lock_practice(practice.pk).retention_days != practice.retention_days:
        return False
    expired = Expired.of(practice, now)
    patients = Patient.objects.filter(pk__in=_lock(patient_ids))
    free = patients.filter(*(~applies for applies in _reasons_to_keep("pk").values()))
    ids = list(free.values_list("pk", flat=True))

    checkin_ids = list(expired.checkins.filter(patient__in=ids).values_list("pk", flat=True))
    calls = Call.objects.filter(patient__in=ids)
    for spent in (
        calls.filter(checkins__in=checkin_ids),
        calls.filter(rebookings__release__item__checkin__in=checkin_ids),
        expired.other_calls.filter(patient__in=ids),
    ):
        delete_calls(spent, now)
    CheckIn.objects.filter(pk__in=checkin_ids).delete()
    expired.promises.filter(patient__in=ids).delete()
    expired.appointments.filter(patient__in=ids).delete()

    nothing_left = [~_she_has(kind.objects.all()) for kind in (Appointment, CheckIn, Promise, Call)]
    for patient in Patient.objects.filter(*nothing_left, pk__in=ids):
        forget(patient)
    audit.record(practice, f"purged the old records of {len(ids)} patient{pluralize(len(ids))}")
    return True


def _lock(patient_ids: list[int]) -> list[int]:
    """Her Check-ins as the scanner takes them, and then her, so that nothing can be added."""
    list(CheckIn.objects.select_for_update().filter(patient__in=patient_ids).values_list("pk"))
    patients = Patient.objects.select_for_update().filter(pk__in=patient_ids)
    return list(patients.values_list("pk", flat=True))


@transaction.atomic
def erase(patient: Patient, *, by: Staff) -> None:
    practice, now = lock_practice(patient.practice_id), clock.now()
    if not _lock([patient.pk]):
        raise NotAllowed("Someone has already erased this patient.")
    patient = Patient.objects.get(pk=patient.pk)
    if reasons := why_kept(patient):
        raise NotAllowed(" ".join(reasons))
    audit.record(by, "erased the patient", patient_id=patient.pk)
    delete_calls(patient.calls.all(), now)
    delete_messages(patient.messages.all(), now)
    discard_those_naming(patient)
    forget(patient, erased_on=practice.today(now))
    wipe_deleted_rows()
    ask_for_a_rewrite()


@transaction.atomic
def set_hold(patient: Patient, *, held: bool, by: Staff) -> None:
    other_way = Patient.objects.filter(pk=patient.pk, hold_placed_at__isnull=held)
    if not other_way.update(hold_placed_at=clock.now() if held else None):
        raise NotAllowed("Someone has just done that.")
    action = "placed a hold on the records" if held else "lifted the hold on the records"
    audit.record(by, action, patient_id=patient.pk)


@transaction.atomic
def set_period(days: int, *, by: Staff) -> None:
    if not SHORTEST_DAYS <= days <= LONGEST_DAYS:
        raise NotAllowed(f"Enter from {SHORTEST_DAYS} to {LONGEST_DAYS:,} days.", "days")
    Practice.objects.filter(pk=by.practice_id).update(retention_days=days)
    audit.record(by, f"set the retention period to {days} days")
