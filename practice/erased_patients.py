"""Forgetting a patient without forgetting that she must not be rung."""

from collections.abc import Sequence
from datetime import date

from practice.models import CallBlock, Patient, Practice, Remnant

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
    kept: dict[str, object] = {
        "opted_out_at": patient.opted_out_at,
        "consent_withdrawn_at": patient.consent_withdrawn_at,
        "blocked_at": block and block.placed_at,
        "has_need": bool(patient.recorded_need or patient.listed_need),
        "departure": patient.departure,
    }
    if erased_on:
        kept["erased_on"] = erased_on
    if any(kept.values()):
        Remnant.objects.update_or_create(
            practice_id=patient.practice_id, patient_ref=patient.patient_ref, defaults=kept
        )
    patient.call_blocks.all().delete()
    patient.delete()


def give_back(remnant: Remnant, patient: Patient) -> None:
    patient.opted_out_at = remnant.opted_out_at
    patient.consent_withdrawn_at = remnant.consent_withdrawn_at
    patient.departure = remnant.departure
    if remnant.has_need:
        patient.recorded_need = patient.recorded_need or A_NEED


def recall(practice_id: int, newcomers: Sequence[Patient]) -> None:
    """Give patients who have just been added what was kept of them, in the same transaction."""
    by_number = {patient.patient_ref: patient for patient in newcomers}
    for remnant in Remnant.objects.filter(practice=practice_id, patient_ref__in=by_number):
        patient = by_number[remnant.patient_ref]
        give_back(remnant, patient)
        patient.save()
        if remnant.blocked_at:
            CallBlock.objects.create(
                practice_id=practice_id, patient=patient, placed_at=remnant.blocked_at
            )
        if remnant.erased_on:
            Remnant.objects.filter(pk=remnant.pk).update(**_NO_WISHES)
        else:
            remnant.delete()


def forgotten_to(practice: Practice, numbers: list[str]) -> dict[str, date]:
    """For each number, the last day whose appointments were deleted, and must stay deleted."""
    purged_to = practice.purged_to or date.min
    erased = practice.remnants.filter(patient_ref__in=numbers, erased_on__gt=purged_to)
    return dict.fromkeys(numbers, purged_to) | {
        remnant.patient_ref: remnant.erased_on or purged_to for remnant in erased
    }
