"""What she and staff record about a patient, and Call Blocks."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from practice import audit, clock
from practice.erased_patients import forgotten_to, recall
from practice.errors import NotAllowed
from practice.models import Appointment, CallBlock, Departure, Patient, Staff

# Longer than any run of closed days, so no earlier appointment can still be waiting for its call.
RECENT = timedelta(days=45)


def replan(patient_ids: Iterable[int]) -> None:
    """Have the next sweep look again at whether these patients may be rung."""
    Appointment.objects.filter(
        patient__in=patient_ids, seen_on__gte=clock.now().date() - RECENT, needs_planning=False
    ).update(needs_planning=True)


def on_number(practice_id: int, phone: str) -> QuerySet[Patient]:
    """Everyone who has this number, oldest record first."""
    patients = Patient.objects.filter(practice=practice_id, phone=phone)
    return patients.exclude(phone="").order_by("pk")


def is_blocked(patient_id: int) -> bool:
    return CallBlock.objects.filter(patient=patient_id, lifted_at=None).exists()


def block_calls(patient: Patient, now: datetime) -> None:
    block = CallBlock(practice_id=patient.practice_id, patient=patient, placed_at=now)
    CallBlock.objects.bulk_create([block], ignore_conflicts=True)


def opt_out(patient_id: int, now: datetime) -> None:
    Patient.objects.filter(pk=patient_id, opted_out_at=None).update(opted_out_at=now)


@transaction.atomic
def lift_call_block(patient: Patient, *, by: Staff) -> None:
    standing = patient.call_blocks.filter(lifted_at=None)
    if not standing.update(lifted_at=clock.now(), lifted_by=by):
        raise NotAllowed("There is no Call Block to lift. Someone may have just lifted it.")
    replan([patient.pk])
    audit.record(by, "lifted the Call Block", patient_id=patient.pk)


@transaction.atomic
def _change(patient: Patient, by: Staff, action: str, **fields: object) -> None:
    Patient.objects.filter(pk=patient.pk).update(**fields)
    replan([patient.pk])
    audit.record(by, action, patient_id=patient.pk)


def record_consent(patient: Patient, *, given: bool, by: Staff) -> None:
    if given:
        _change(patient, by, "recorded consent", consent=True, consent_withdrawn_at=None)
    else:
        _change(patient, by, "withdrew consent", consent=False, consent_withdrawn_at=clock.now())


def record_opt_out(patient: Patient, *, opted_out: bool, by: Staff) -> None:
    action = "recorded an opt-out" if opted_out else "took back the opt-out at the patient's wish"
    _change(patient, by, action, opted_out_at=clock.now() if opted_out else None)


def record_departure(patient: Patient, *, departure: str, by: Staff) -> None:
    """An empty `departure` takes back one that was recorded by mistake."""
    fact = Departure(departure).label if departure else "Has neither died nor left"
    _change(patient, by, f"recorded “{fact}”", departure=departure)


def record_portal_use(patient: Patient, *, uses_portal: bool, by: Staff) -> None:
    action = f"recorded that the patient {'uses' if uses_portal else 'does not use'} the portal"
    _change(patient, by, action, uses_portal=uses_portal)


def record_need(patient: Patient, *, need: str, by: Staff) -> None:
    if need:
        _change(patient, by, "recorded a communication need", recorded_need=need)
    else:
        _change(patient, by, "removed a communication need", recorded_need="", listed_need=False)


def record_phone(patient: Patient, *, phone: str, by: Staff) -> None:
    _change(patient, by, "changed the phone number", phone=phone)


def correct_identity(
    patient: Patient, *, first_name: str, surname: str, date_of_birth: date, by: Staff
) -> None:
    fields = {"first_name": first_name, "surname": surname, "date_of_birth": date_of_birth}
    _change(patient, by, "corrected the name or date of birth", **fields)


@transaction.atomic
def add_patient(patient_ref: str, *, by: Staff, **fields: object) -> Patient:
    patient, is_new = by.practice.patients.get_or_create(patient_ref=patient_ref, defaults=fields)
    if not is_new:
        raise NotAllowed("A patient already has this number. Search for it.", "patient_ref")
    recall(patient.practice_id, [patient])
    audit.record(by, "added the patient by hand", patient_id=patient.pk)
    return patient


@transaction.atomic
def add_appointment(
    patient: Patient, *, seen_on: date, medication_changed: bool, by: Staff
) -> None:
    if seen_on > by.practice.today(clock.now()):
        raise NotAllowed("Add an appointment only once the patient has attended it.", "seen_on")
    if seen_on <= forgotten_to(by.practice, [patient.patient_ref])[patient.patient_ref]:
        raise NotAllowed("This patient's records for that day have been deleted.", "seen_on")
    Appointment.objects.update_or_create(
        practice_id=patient.practice_id,
        patient=patient,
        seen_on=seen_on,
        defaults={
            "attended": True,
            "medication_changed": medication_changed,
            "needs_planning": True,
        },
    )
    audit.record(by, "added an appointment by hand", patient_id=patient.pk)
