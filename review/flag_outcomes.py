"""What came of a flag, and which calls should have had one: the Practice's own check on HoldFor."""

from dataclasses import dataclass

from django.db import transaction

from calls.models import Turn
from checkin.models import CheckIn
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from practice.patients import is_blocked
from review import items, staff_calls
from review.models import MissedFlag, ReviewItem, StaffCall


@dataclass(frozen=True)
class FollowUp:
    result: str  # a `StaffCall.Result`, or blank if the call is already recorded
    clinician: str = ""
    note: str = ""
    may_ring_again: bool = False
    turned_out: str = ""  # a `TurnedOut`, or blank if that is not known yet


@transaction.atomic
def deal_with(checkin: CheckIn, done: FollowUp, *, by: Staff) -> str:
    """Gives why the item stays open, if it does. A call that was made is recorded regardless."""
    if done.result:
        result = StaffCall.Result(done.result)
        staff_calls.record(checkin, result, by=by, clinician=done.clinician, note=done.note)
    if not staff_calls.has_been_rung(checkin):
        return "It stays flagged until someone gets through, or a named clinician has it."
    if done.may_ring_again and is_blocked(checkin.patient_id):
        staff_calls.lift_call_block(checkin, by=by)
    item = ReviewItem.objects.filter(checkin=checkin).first()
    if item is None:
        return "It can be closed once HoldFor's call has ended."
    try:
        items.close(item, by=by, turned_out=done.turned_out)
    except NotAllowed as refusal:
        if done.turned_out:  # so that it need not be given again
            ReviewItem.objects.filter(pk=item.pk, closed_at=None).update(turned_out=done.turned_out)
        return str(refusal)
    return ""


@transaction.atomic
def mark_missed(checkin: CheckIn, turn: Turn | None, *, group: str, note: str, by: Staff) -> None:
    """ "Should have been flagged". It is for the reports, and alerts nobody."""
    CheckIn.objects.select_for_update(no_key=True).get(pk=checkin.pk)
    if turn and not checkin.calls.filter(pk=turn.call_id).exists():
        raise NotAllowed("Choose words from this call.", "turn")
    if marked := MissedFlag.objects.filter(checkin=checkin).first():
        raise NotAllowed(f"{marked.by} has already marked this call.")
    MissedFlag.objects.create(
        checkin=checkin, turn=turn, group=group, note=note, by=by, at=clock.now()
    )
    audit.record(by, "marked that the call should have been flagged", patient_id=checkin.patient_id)


@transaction.atomic
def unmark_missed(checkin: CheckIn, *, by: Staff) -> None:
    deleted, _ = MissedFlag.objects.filter(checkin=checkin).delete()
    if not deleted:
        raise NotAllowed("Someone has already taken that mark back.")
    action = "took back that the call should have been flagged"
    audit.record(by, action, patient_id=checkin.patient_id)
