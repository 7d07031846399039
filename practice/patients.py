"""What she and staff record about a patient, and Call Blocks."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from practice import audit, clock
from practice.erased_patients import forgotten_to, recall
from practice.errors import NotAllowed
from practice.facts import Facts, history_of, stops_calls
from practice.models import Appointment, CallBlock, Departure, Patient, Staff, Statement
from practice.prepared import insert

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
    insert([block], ignore_conflicts=True)


def opt_out(patient_id: int, now: datetime) -> None:
    _she_asked(patient_id, now, "opted_out_at", None, now)


def remember_slow_pace(patient_id: int, now: datetime) -> None:
    _she_asked(patient_id, now, "slower_and_louder", False, True)


def _she_asked(patient_id: int, now: datetime, name: str, old: object, new: object) -> None:
    if Patient.objects.filter(pk=patient_id, **{name: old}).update(**{name: new}):
        Statement.objects.create(
            patient_id=patient_id,
            at=now,
            source=Statement.Source.PATIENT,
            said={name: new},
            replaced={name: old},
        )


@transaction.atomic
def lift_call_block(patient: Patient, *, by: Staff) -> None:
    standing = patient.call_blocks.filter(lifted_at=None)
    if not standing.update(lifted_at=clock.now(), lifted_by=by):
        raise NotAllowed("There is no Call Block to lift. Someone may have just lifted it.")
    replan([patient.pk])
    audit.record(by, "lifted the Call Block", patient_id=patient.pk)


@transaction.atomic
def _record(patient: Patient, by: Staff, action: str, **facts: object) -> bool:
    """False if it was all so already."""
    her, history = Patient.objects.select_for_update().get(pk=patient.pk), history_of(patient.pk)
    news = {
        name: value
        for name, value in facts.items()
        # A person who confirms what a list said takes it out of the lists' hands.
        if value != getattr(her, name)
        or (stops_calls(name, value) and not history.from_a_person(name))
    }
    if news:
        _keep_statement(her, by, action, news, {name: getattr(her, name) for name in news})
        # Whoever shared her number may have had her for a namesake.
        replan([her.pk, *on_number(her.practice_id, her.phone).values_list("pk", flat=True)])
        vars(her).update(news)
        her.save()
    return bool(news)


def _keep_statement(patient: Patient, by: Staff, action: str, said: Facts, replaced: Facts) -> None:
    entry = audit.record(by, action, patient_id=patient.pk)
    patient.statements.create(
        at=entry.at, source=Statement.Source.STAFF, audit_entry=entry, said=said, replaced=replaced
    )


def record_consent(patient: Patient, *, given: bool, by: Staff) -> bool:
    return _record(patient, by, "recorded consent" if given else "withdrew consent", consent=given)


def record_opt_out(patient: Patient, *, opted_out: bool, by: Staff) -> bool:
    if not opted_out:
        action = "took back the opt-out at the patient's wish"
        return _record(patient, by, action, opted_out_at=None)
    since = Patient.objects.get(pk=patient.pk).opted_out_at or clock.now()
    return _record(patient, by, "recorded an opt-out", opted_out_at=since)


def record_departure(patient: Patient, *, departure: str, by: Staff) -> bool:
    """An empty `departure` takes back one that is a mistake, whoever made it."""
    fact = Departure(departure).label if departure else "Has neither died nor left"
    return _record(patient, by, f"recorded “{fact}”", departure=departure)


def record_portal_use(patient: Patient, *, uses_portal: bool, by: Staff) -> bool:
    action = f"recorded that the patient {'uses' if uses_portal else 'does not use'} the portal"
    return _record(patient, by, action, uses_portal=uses_portal)


def record_need(patient: Patient, *, need_kind: str, need_note: str = "", by: Staff) -> bool:
    if need_note and not need_kind:
        raise NotAllowed("Select the need that this note is about, or clear the note.", "need_kind")
    action = f"{'recorded' if need_kind else 'removed'} a communication need"
    return _record(patient, by, action, need_kind=need_kind, need_note=need_note)


def record_phone(patient: Patient, *, phone: str, by: Staff) -> bool:
    return _record(patient, by, "changed the phone number", phone=phone)


def record_contact(patient: Patient, *, contact_name: str, contact_phone: str, by: Staff) -> bool:
    if contact_phone and not contact_name:
        raise NotAllowed("Enter whose number this is.", "contact_name")
    action = f"{'recorded' if contact_name else 'removed'} a carer or other contact"
    return _record(patient, by, action, contact_name=contact_name, contact_phone=contact_phone)


def record_way_of_speaking(
    patient: Patient, *, preferred_name: str, slower_and_louder: bool, by: Staff
) -> bool:
    facts = {"preferred_name": preferred_name, "slower_and_louder": slower_and_louder}
    return _record(patient, by, "changed how HoldFor speaks to the patient", **facts)


def correct_identity(
    patient: Patient, *, first_name: str, surname: str, date_of_birth: date, by: Staff
) -> bool:
    facts = {"first_name": first_name, "surname": surname, "date_of_birth": date_of_birth}
    return _record(patient, by, "corrected the name or date of birth", **facts)


@transaction.atomic
def add_patient(patient_ref: str, *, by: Staff, **fields: object) -> Patient:
    patient, is_new = by.practice.patients.get_or_create(patient_ref=patient_ref, defaults=fields)
    if not is_new:
        raise NotAllowed("A patient already has this number. Search for it.", "patient_ref")
    given = {name: value for name, value in fields.items() if value != ""}
    _keep_statement(patient, by, "added the patient by hand", given, {})
    recall(patient.practice_id, [patient])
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
            "added_by_hand": True,
            "needs_planning": True,
        },
    )
    audit.record(by, "added an appointment by hand", patient_id=patient.pk)
