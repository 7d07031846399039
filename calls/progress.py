"""A call's progress, from reports that come in any order, twice or late."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from calls.models import Call
from calls.twilio.hooks import Progress
from practice.models import Practice
from practice.prepared import prepared, save_fields
from practice.readiness import pause_dialling

# Longer than any prompt, wait and speech together.
QUIET_LIMIT = timedelta(minutes=3)
FIRST_LOOK_AFTER = timedelta(minutes=1)
PROGRESS_FIELDS = [
    *("sid", "status", "ending", "answered_at", "heard_at", "ended_at"),
    *("seconds", "check_at", "faulted", "last_turn", "needs_reading"),
]


@prepared
def _locked(call_id: UUID) -> QuerySet[Call]:
    calls = Call.objects.select_for_update(of=["self"], no_key=True)
    return calls.select_related("practice").filter(pk=call_id)


def lock_if_kept(call_id: UUID) -> Call | None:
    return next(iter(_locked(call_id)), None)


def lock(call_id: UUID) -> Call:
    if call := lock_if_kept(call_id):
        return call
    raise Call.DoesNotExist


def advance(call: Call, progress: Progress, now: datetime) -> None:
    """Move a locked call forwards, never back. The caller saves it."""
    call.sid = call.sid or progress.sid
    call.seconds = max(call.seconds, progress.seconds)
    if progress.answered:
        call.answered_at = call.answered_at or now
    if progress.ending:
        end(call, progress.ending, now)
    elif call.ended_at is None:
        call.status = Call.Status.ANSWERED if call.answered_at else Call.Status.DIALLED
        call.check_at = now + QUIET_LIMIT


def end(call: Call, ending: Call.Ending, now: datetime) -> None:
    """Only "unknown" gives way to a later ending."""
    if call.ending not in ("", Call.Ending.UNKNOWN):
        return
    call.status, call.ending, call.needs_reading = Call.Status.ENDED, ending, True
    call.ended_at = call.ended_at or now
    call.faulted |= ending == Call.Ending.ANSWERED and call.step == 0
    # A hang-up and a webhook that never reached us look the same, until Twilio is asked.
    in_doubt = bool(call.awaiting) or (call.faulted and call.step > 0)
    call.last_turn = Call.LastTurn.IN_DOUBT if in_doubt else Call.LastTurn.KNOWN
    call.check_at = now + FIRST_LOOK_AFTER if in_doubt else None


@transaction.atomic
def record(call_id: UUID, progress: Progress, now: datetime, *, by_webhook: bool) -> Call:
    call = lock(call_id)
    if by_webhook:
        call.heard_at = now
    elif progress.ending and call.awaiting and call.outage_at and call.heard_at:
        call.faulted |= call.outage_at >= call.heard_at  # it ended while we were down
    advance(call, progress, now)
    save_fields(call, PROGRESS_FIELDS)
    if call.ended_at and not call.heard_at:
        _pause_if_cut_off(call.practice)
    return call


@transaction.atomic
def give_up(seen: Call, ending: Call.Ending, now: datetime) -> None:
    """End a call on our own word, unless Twilio has said more since it was `seen`."""
    call = lock(seen.id)
    if call.ended_at or (call.heard_at, call.sid) != (seen.heard_at, seen.sid):
        return
    call.faulted |= call.answered_at is not None and bool(call.awaiting)
    end(call, Call.Ending.ANSWERED if call.answered_at else ending, now)
    save_fields(call, PROGRESS_FIELDS)
    _pause_if_cut_off(call.practice)


def note_machine(call_id: UUID) -> None:
    Call.objects.filter(pk=call_id).update(machine=True)


def _pause_if_cut_off(practice: Practice) -> None:
    """Two calls in a row with no webhook: people may be answering and hearing nothing of ours."""
    placed = practice.calls.filter(dialled_at__isnull=False).exclude(
        ending__in=["", *Call.REFUSED, Call.Ending.CANCELLED]
    )
    if practice.pause_changed_at:
        placed = placed.filter(dialled_at__gte=practice.pause_changed_at)
    if list(placed.order_by("-dialled_at").values_list("heard_at", flat=True)[:2]) == [None, None]:
        pause_dialling(practice, Practice.Pause.NO_WEBHOOKS)
