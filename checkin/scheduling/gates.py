"""Who may be rung. The same gates serve the plan, the dial and the answer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta

from django.db.models import QuerySet

from calls.models import Call
from checkin.models import CheckIn, Refusal
from practice.cohort import ADULT
from practice.models import CallBlock, Patient, Practice
from practice.prepared import prepared

# Landlines and mobiles. A slip in a list must not ring abroad or at a premium rate.
ORDINARY_UK_NUMBERS = ("+441", "+442", "+443", *(f"+447{digit}" for digit in "123456789"))
SHARED_NUMBER_GAP = timedelta(minutes=30)
# Somebody has to ring her, since the agent will not.
FOR_A_PERSON = (
    Refusal.NEEDS_A_PERSON,
    Refusal.NO_NUMBER,
    Refusal.CALL_BLOCK,
    Refusal.OVER_THE_LIMIT,
    Refusal.DUE_DAY_MISSED,
)


def refusal_for(
    patient: Patient,
    due_day: date,
    *,
    attended: bool,
    in_cohort: bool,
    blocked: bool,
    has_namesake: bool,
) -> Refusal | None:
    """`has_namesake`: another patient on her number goes by the name that the call asks for."""
    gates = (
        (Refusal.NO_CONSENT, not patient.consents),
        (Refusal.OPTED_OUT, patient.opted_out_at),
        (Refusal.NOT_ATTENDED, not attended),
        (Refusal.NOT_ADULT, patient.age_on(due_day) < ADULT),
        (Refusal.NOT_REGISTERED, not patient.is_registered),
        (Refusal.USES_PORTAL, patient.uses_portal),
        # Before those that a person is asked to ring in HoldFor's place.
        (Refusal.NOT_IN_COHORT, not in_cohort),
        (Refusal.NEEDS_A_PERSON, patient.need_kind or has_namesake),
        (Refusal.NO_NUMBER, not patient.phone.startswith(ORDINARY_UK_NUMBERS)),
        (Refusal.CALL_BLOCK, blocked),
    )
    return next((refusal for refusal, applies in gates if applies), None)


def names_on_numbers(patients: Iterable[tuple[str, str, str]]) -> Counter[tuple[str, str]]:
    """From each one's number, first name and preferred name: how many answer to each name there."""
    return Counter(
        (phone, name) for phone, *both in patients if phone for name in set(map(str.casefold, both))
    )


@prepared
def _blocked(patient_ids: list[int]) -> QuerySet[CallBlock, int]:
    standing = CallBlock.objects.filter(patient__pk__in=patient_ids, lifted_at=None)
    return standing.values_list("patient", flat=True)


@prepared
def _housemates(practice_id: int, phones: list[str]) -> QuerySet[Patient, tuple[str, str, str]]:
    registered = Patient.objects.filter(practice=practice_id, phone__in=phones, departure="")
    return registered.values_list("phone", "first_name", "preferred_name")


def refusals(practice_id: int, checkins: Sequence[CheckIn]) -> list[Refusal | None]:
    """One for each Check-in, in two queries. It also sets their `has_namesake`."""
    patients = [checkin.patient for checkin in checkins]
    blocked = set(_blocked([each.pk for each in patients]))
    phones = {patient.phone for patient in patients} - {""}
    names = names_on_numbers(_housemates(practice_id, list(phones)))
    for checkin, patient in zip(checkins, patients, strict=True):
        checkin.has_namesake = names[patient.phone, patient.spoken_name.casefold()] > 1
    return [
        refusal_for(
            patient,
            checkin.due_day,
            attended=checkin.attended,
            in_cohort=checkin.in_cohort,
            blocked=patient.pk in blocked,
            has_namesake=checkin.has_namesake,
        )
        for checkin, patient in zip(checkins, patients, strict=True)
    ]


def refusal_now(checkin: CheckIn) -> Refusal | None:
    return refusals(checkin.practice_id, [checkin])[0]


@prepared
def _calls_to_others(
    practice_id: int, phone: str, patient_id: int
) -> QuerySet[Call, tuple[datetime | None, datetime]]:
    others = Patient.objects.filter(practice=practice_id, phone=phone).exclude(pk=patient_id)
    calls = Call.objects.filter(patient__in=others, kind=Call.Kind.CHECKIN)
    return calls.values_list("dialled_at", "planned_at")


def number_free_at(practice: Practice, patient: Patient, now: datetime) -> datetime:
    """Two patients on one number are not rung one straight after the other."""
    calls = _calls_to_others(practice.pk, patient.phone, patient.pk)
    return max([now, *((dialled or planned) + SHARED_NUMBER_GAP for dialled, planned in calls)])
