"""Forgetting a patient without forgetting that she must not be rung."""

from collections.abc import Sequence
from datetime import date

from practice import clock
from practice.facts import Facts, history_of
from practice.models import (
    CallBlock,
    DeletedPatient,
    Departure,
    Need,
    Patient,
    Practice,
    Statement,
)

# What she needed is not kept, only that a person must ring her.
A_NEED = "A need was recorded before these details were deleted. Ask the patient."
_NO_WISHES = {
    "opted_out_at": None,
    "consent_withdrawn_at": None,
    "blocked_at": None,
    "has_need": False,
    "departure": "",
}


def forget(patient: Patient, *, erased_on: date | None = None) -> None:
    """Delete her, and every row that hangs on her. She must be locked."""
    block = patient.call_blocks.filter(lifted_at=None).first()
    # What only a list said, a later list will say again if it is still so.
    history = history_of(patient.pk)
    withdrawal = None if patient.consent else history.from_a_person("consent")
    has_gone = patient.departure == Departure.DIED or history.from_a_person("departure")
    kept: dict[str, object] = {
        "opted_out_at": patient.opted_out_at,
        "consent_withdrawn_at": withdrawal and withdrawal.at,
        "blocked_at": block and block.placed_at,
        "has_need": bool(patient.need_kind),
        "departure": patient.departure if has_gone else "",
    }
    if erased_on:
        kept["erased_on"] = erased_on
    if any(kept.values()):
        DeletedPatient.objects.update_or_create(
            practice_id=patient.practice_id, patient_ref=patient.patient_ref, defaults=kept
        )
    patient.call_blocks.all().delete()
    patient.delete()


def facts_kept(deleted: DeletedPatient) -> Facts:
    facts: Facts = {}
    if deleted.opted_out_at:
        facts["opted_out_at"] = deleted.opted_out_at
    if deleted.consent_withdrawn_at:
        facts["consent"] = False
    if deleted.departure:
        facts["departure"] = deleted.departure
    if deleted.has_need:
        facts |= {"need_kind": Need.OTHER, "need_note": A_NEED}
    return facts


def recall(practice_id: int, newcomers: Sequence[Patient]) -> None:
    """Give patients who have just been added what was kept of them, in the same transaction."""
    by_number = {patient.patient_ref: patient for patient in newcomers}
    for deleted in DeletedPatient.objects.filter(practice=practice_id, patient_ref__in=by_number):
        patient = by_number[deleted.patient_ref]
        if facts := facts_kept(deleted):
            patient.statements.create(
                at=clock.now(),
                source=Statement.Source.DELETED_RECORD,
                said=facts,
                replaced={name: getattr(patient, name) for name in facts},
            )
            vars(patient).update(facts)
            patient.save()
        if deleted.blocked_at:
            CallBlock.objects.create(
                practice_id=practice_id, patient=patient, placed_at=deleted.blocked_at
            )
        if deleted.erased_on:
            DeletedPatient.objects.filter(pk=deleted.pk).update(**_NO_WISHES)
        else:
            deleted.delete()


def forgotten_to(practice: Practice, numbers: list[str]) -> dict[str, date]:
    """For each number, the last day whose appointments were deleted, and must stay deleted."""
    purged_to = practice.purged_to or date.min
    erased = practice.deleted_patients.filter(patient_ref__in=numbers, erased_on__gt=purged_to)
    return dict.fromkeys(numbers, purged_to) | {
        deleted.patient_ref: deleted.erased_on or purged_to for deleted in erased
    }
