"""Calls that staff make themselves, and when a flagged patient counts as rung."""

from functools import cache

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from calls import promises
from checkin.models import CheckIn, Flag
from practice import audit, clock, patients
from practice.errors import NotAllowed
from practice.models import CallBlock, Staff
from review import assignment
from review.models import ReviewItem, StaffCall, Standing


def got_through() -> QuerySet[StaffCall]:
    """A person reached someone, or named a clinician."""
    return StaffCall.objects.exclude(result=StaffCall.Result.NO_ANSWER, clinician="")


def _got_through_lately() -> QuerySet[StaffCall]:
    """Since her Call Block was placed."""
    blocks = CallBlock.objects.filter(
        patient=OuterRef("checkin__patient"), lifted_at=None, placed_at__gt=OuterRef("at")
    )
    return got_through().filter(~Exists(blocks))


@cache
def flag_was_rung() -> Exists:
    """To filter or annotate flags with. Taking a flag is not enough."""
    return Exists(
        _got_through_lately().filter(checkin=OuterRef("checkin"), at__gte=OuterRef("raised_at"))
    )


def has_been_rung(checkin: CheckIn) -> bool:
    """Since its latest flag, if it has any."""
    later = Flag.objects.filter(checkin=checkin, raised_at__gt=OuterRef("at"))
    return _got_through_lately().filter(~Exists(later), checkin=checkin).exists()


@transaction.atomic
def record(
    checkin: CheckIn, result: StaffCall.Result, *, by: Staff, note: str = "", clinician: str = ""
) -> None:
    """Whoever rings has taken it. A call is recorded even if the item was closed meanwhile."""
    clinician = " ".join(clinician.split())
    if result == StaffCall.Result.PASSED_ON and not clinician:
        raise NotAllowed("Enter the name of the clinician who has it.", "clinician")
    if not ReviewItem.objects.filter(checkin=checkin, standing=Standing.CLOSED).exists():
        assignment.take(checkin, by=by, even_if_taken=True)
    StaffCall.objects.create(
        checkin=checkin, by=by, at=clock.now(), result=result, note=note, clinician=clinician
    )
    audit.record(by, f"recorded: “{result.label}”", patient_id=checkin.patient_id)
    if result in (StaffCall.Result.SPOKE, StaffCall.Result.OTHER_WAY):
        promises.finish_by_speaking(checkin.patient_id, by=by)


def lift_call_block(checkin: CheckIn, *, by: Staff) -> None:
    if not has_been_rung(checkin):
        raise NotAllowed("Ring the patient, or pass it to a clinician, before lifting the block.")
    patients.lift_call_block(checkin.patient, by=by)
