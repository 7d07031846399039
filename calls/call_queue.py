"""What Check-ins and rebookings share: waiting, taking a free line, and following a Promise."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar
from uuid import UUID

from django.db.models import F, Q, QuerySet

from calls import dialling, promises
from calls.models import Call, Promise, QueuedWork
from practice.failures import run_each_logging_failures
from practice.models import Practice
from practice.prepared import prepared, save_fields
from references.editing.versions import current_digest

TOO_LATE = timedelta(hours=24)

Work = TypeVar("Work", bound=QueuedWork)


def waiting(queued: QuerySet[Work]) -> QuerySet[Work]:
    return queued.filter(finished_at=None, state=QueuedWork.State.WAITING)


def advance_each_practice(
    queued: QuerySet[Work], advance: Callable[[int, datetime], list[UUID]], now: datetime
) -> list[UUID]:
    """Gives the calls that were started, across every Practice that has work waiting."""
    practice_ids = waiting(queued).values_list("practice", flat=True).distinct()
    started = run_each_logging_failures(practice_ids, lambda practice_id: advance(practice_id, now))
    return [call_id for call_ids in started for call_id in call_ids]


@prepared
def _locked_practices(practice_id: int) -> QuerySet[Practice]:
    return Practice.objects.select_for_update(no_key=True).filter(pk=practice_id)


def lock_practice(practice_id: int) -> Practice:
    """Held while starting calls, so that two sweeps cannot both take the last free line."""
    (practice,) = _locked_practices(practice_id)
    return practice


def locked(queued: QuerySet[Work]) -> QuerySet[Work]:
    return queued.select_for_update(of=["self"], no_key=True).select_related("patient")


def due(queued: QuerySet[Work], now: datetime) -> QuerySet[Work]:
    return waiting_in_order(queued).filter(
        Q(promise=None) | Q(promise__due_at__lte=now),
        Q(not_before__lte=now) | Q(promise__moved_since_tried=True),
    )


def waiting_in_order(queued: QuerySet[Work]) -> QuerySet[Work]:
    """Those that are waiting, Promises first."""
    return waiting(queued).order_by(F("promise__due_at").asc(nulls_last=True), "not_before", "pk")


@prepared
def _patients_on_a_call(practice_id: int, kind: str) -> QuerySet[Call, int | None]:
    live = Call.objects.filter(practice=practice_id, kind=kind, ended_at=None)
    return live.values_list("patient", flat=True)


def free_lines(practice: Practice, kind: Call.Kind, at_once: int) -> int:
    return at_once - len(_patients_on_a_call(practice.pk, kind))


def start_call(
    work: QueuedWork, practice: Practice, kind: Call.Kind, number: str, now: datetime
) -> UUID | None:
    """The work must be locked. She has one call of a kind at a time."""
    if work.patient_id in _patients_on_a_call(practice.pk, kind):
        return None
    digest = current_digest(practice)
    call = dialling.plan(
        practice, kind, number, now, patient_id=work.patient_id, references_digest=digest
    )
    work.calls.add(call)
    if work.promise_id:
        Promise.objects.filter(pk=work.promise_id).update(moved_since_tried=False)
    work.state = QueuedWork.State.CALLING
    save_fields(work, ["state"])
    return call.id


def return_to_queue(work: QueuedWork) -> None:
    """Its planned call was dropped at the last gate."""
    work.state = QueuedWork.State.WAITING
    save_fields(work, ["state"])


def wait_again(queued: QuerySet[Work], call: Call, not_before: datetime) -> None:
    """The call stays on her timeline, but is no longer one of the work's tries."""
    work = locked(queued.filter(calls=call)).get()
    work.calls.remove(call)
    queued.filter(pk=work.pk, state=QueuedWork.State.CALLING).update(
        state=QueuedWork.State.WAITING, not_before=not_before
    )


def promise_still_stands(
    promise: Promise, can_ring_at: Callable[[datetime], bool], now: datetime
) -> bool:
    """Whether the agent should go on waiting to keep it. If not, a person has or is given it."""
    if not promise.is_the_agents:
        return False
    if now - promise.due_at > TOO_LATE:
        promises.miss(promise, "HoldFor could not ring within 24 hours of the time.")
        return False
    if not can_ring_at(promise.due_at):
        promises.hand_to_a_person(promise)
        return False
    return True


def follow_up(
    work: QueuedWork,
    call: Call,
    now: datetime,
    *,
    reached: bool,
    may_ring_again: bool,
    retry_at: datetime | None,
) -> bool:
    """After a call: set the work to wait for another, if one is owed. The caller saves it.

    `retry_at` is when to try again if this call rang out, or None if there are no more tries.
    """
    if reached and work.promise:
        promises.keep(work.promise, call.answered_at or now)
        work.promise = None
    made = [each for each in promises.made_in(call.id) if each.channel == Promise.Channel.PHONE]
    if made:
        work.promise, work.rang_out = made[0], 0
    elif call.rang_out and retry_at:
        work.rang_out += 1
        work.not_before = retry_at
    else:
        return False
    if may_ring_again:
        work.state = QueuedWork.State.WAITING
    return may_ring_again


def finish(work: QueuedWork, now: datetime, why: str) -> None:
    """`why` is shown with any Promise that this leaves unkept. The caller saves the work."""
    if work.promise:
        promises.miss(work.promise, why)
    work.state, work.finished_at, work.promise = QueuedWork.State.FINISHED, now, None


def why_not_reached(call: Call) -> str:
    if call.ending == Call.Ending.ANSWERED:
        return "The call was answered, but not by the person it was for."
    code = f" (Twilio error {call.error_code})" if call.error_code else ""
    return f"{call.get_ending_display()}{code}."
