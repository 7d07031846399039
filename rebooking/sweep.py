"""The rebooking stage's sweep. A Release, and nothing else, gives it work."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from calls import call_queue, promises, transcript
from calls.models import Call
from practice.calendar import Calendar
from practice.failures import run_each_logging_failures
from practice.readiness import why_not_dialling
from rebooking.conversation import number_of
from rebooking.models import Rebooking
from rebooking.settling import conclude, settle
from review.models import Release

Outcome = Rebooking.Outcome


def read_ended_calls(now: datetime) -> None:
    run_each_logging_failures(
        transcript.unread(Call.Kind.REBOOKING), lambda call_id: settle(call_id, now)
    )


def sweep(now: datetime) -> list[UUID]:
    """Gives the calls that are ready to dial."""
    read_ended_calls(now)
    granted = Release.objects.filter(ended_at=None, rebooking=None)
    # Sorted here, or SQLite would read every Release in order and not use the index of live ones.
    rows = sorted(granted.values_list("pk", "practice", "item__patient"))
    Rebooking.objects.bulk_create(
        [
            Rebooking(release_id=pk, practice_id=practice, patient_id=patient, not_before=now)
            for pk, practice, patient in rows
        ],
        ignore_conflicts=True,
    )
    # A call whose Release has ended is looked into at once, which ends it if it is still holding.
    unwanted = Rebooking.objects.filter(finished_at=None, release__ended_at__isnull=False)
    if call_ids := list(unwanted.filter(calls__ended_at=None).values_list("calls", flat=True)):
        Call.objects.filter(pk__in=call_ids, ended_at=None).exclude(sid="").update(check_at=now)

    return call_queue.advance_each_practice(Rebooking.objects.all(), _advance, now)


def after_call(call: Call, now: datetime) -> list[UUID]:
    """Read one call, and use the line that it has freed."""
    settle(call.id, now)
    return _advance(call.practice_id, now)


@transaction.atomic
def _advance(practice_id: int, now: datetime) -> list[UUID]:
    practice = call_queue.lock_practice(practice_id)
    calendar = Calendar(practice)
    waiting = call_queue.locked(call_queue.waiting(practice.rebookings.all()))
    for rebooking in waiting.select_related("promise", "release__item"):
        _end_if_over(rebooking, calendar, now)
    if why_not_dialling(practice, now) or not calendar.booking_line_open(now):
        return []

    free = call_queue.free_lines(practice, Call.Kind.REBOOKING, practice.rebookings_at_once)
    due = call_queue.locked(call_queue.due(practice.rebookings.all(), now))[: max(free, 0)]
    started = [
        call_queue.start_call(rebooking, practice, Call.Kind.REBOOKING, number_of(practice), now)
        for rebooking in due
    ]
    return [call_id for call_id in started if call_id]


def _end_if_over(rebooking: Rebooking, calendar: Calendar, now: datetime) -> None:
    release, promise = rebooking.release, rebooking.promise
    if release.ended_at:
        if promise and release.ended_by:
            promises.drop(promise, now, by=release.ended_by)
        reason = release.ending_reason or "Staff ended the Release."
        conclude(rebooking, Outcome.NOT_REACHED, reason, now)
    elif release.item.book_unchecked:
        reason = "An earlier call may have booked an appointment. Check the appointment book."
        conclude(rebooking, Outcome.NEEDS_REVIEW, reason, now)
    elif promise and not call_queue.promise_still_stands(promise, calendar.booking_line_open, now):
        reason = "Reception asked to be rung back, and HoldFor is no longer going to."
        conclude(rebooking, Outcome.NEEDS_REVIEW, reason, now)
