"""Promises: each ends kept, cancelled, or in front of a person."""

from collections import Counter
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from calls.dialogue import PromiseMade
from calls.models import Call, Promise
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Patient, Practice, Staff
from practice.prepared import prepared
from practice.ringing import check_may_be_rung

LINES_KEPT = 4


@prepared
def made_in(call_id: UUID) -> QuerySet[Promise]:
    """There is one at most."""
    return Promise.objects.filter(call=call_id)


def make(call: Call, made: PromiseMade, evidence_turn: int, now: datetime) -> None:
    assert call.patient is not None
    last_lines = call.turns.exclude(text="").order_by("-index").values("speaker", "text")
    Promise.objects.create(
        practice_id=call.practice_id,
        patient=call.patient,
        number=call.number,
        reason=made.reason,
        channel=made.channel,
        made_at=now,
        first_due_at=made.due,
        due_at=made.due,
        call=call,
        evidence_turn=evidence_turn,
        last_lines=list(last_lines[:LINES_KEPT])[::-1],
    )


def _update_unless_taken_over(promise: Promise, **changes: object) -> None:
    """A person may have taken it over meanwhile, and their word stands."""
    agents = Promise.objects.filter(state=Promise.State.OPEN, channel=Promise.Channel.PHONE)
    agents.filter(pk=promise.pk).update(**changes)


def keep(promise: Promise, now: datetime) -> None:
    _update_unless_taken_over(promise, state=Promise.State.KEPT, closed_at=now)


def miss(promise: Promise, reason: str) -> None:
    missed = Promise.State.MISSED
    _update_unless_taken_over(
        promise, state=missed, missed_at=clock.now(), missed_reason=reason[:200]
    )


def drop(promise: Promise, now: datetime, *, by: Staff) -> None:
    """Someone has ended the work that it was for."""
    _update_unless_taken_over(promise, state=Promise.State.CANCELLED, closed_at=now, closed_by=by)


def hand_to_a_person(promise: Promise) -> None:
    _update_unless_taken_over(promise, channel=Promise.Channel.TASK)


def _check_ahead(due_at: datetime) -> None:
    if due_at < clock.now().replace(second=0, microsecond=0):
        raise NotAllowed("Choose a time that has not passed.", "due_at")


@transaction.atomic
def add(
    patient: Patient,
    due_at: datetime,
    *,
    by: Staff,
    note: str = "",
    channel: Promise.Channel = Promise.Channel.TASK,
) -> Promise:
    check_may_be_rung(patient)
    _check_ahead(due_at)
    audit.record(by, "added a Promise", patient_id=patient.pk)
    return Promise.objects.create(
        practice_id=patient.practice_id,
        patient=patient,
        number=patient.phone,
        reason=Promise.Reason.STAFF,
        channel=channel,
        made_at=clock.now(),
        first_due_at=due_at,
        due_at=due_at,
        made_by=by,
        note=note,
    )


@transaction.atomic
def _change_as_staff(promise: Promise, by: Staff, action: str, **changes: object) -> None:
    if not Promise.objects.filter(pk=promise.pk, closed_at=None).update(**changes):
        promise.refresh_from_db()
        who = promise.closed_by or "HoldFor"
        raise NotAllowed(f"{who} has already dealt with this Promise.")
    audit.record(by, action, patient_id=promise.patient_id)


def move(promise: Promise, due_at: datetime, *, by: Staff) -> None:
    """A missed one opens again, for a person. So does one moved to when the agent cannot ring."""
    check_may_be_rung(promise.patient)
    _check_ahead(due_at)
    changes: dict[str, object] = {"due_at": due_at, "moved_since_tried": True}
    if promise.state == Promise.State.MISSED:
        changes |= {"state": Promise.State.OPEN, "channel": Promise.Channel.TASK}
    when = by.practice.local(due_at)
    _change_as_staff(promise, by, f"moved a Promise to {when.day} {when:%B at %H:%M}", **changes)


def finish(promise: Promise, *, by: Staff) -> None:
    """A missed one stays missed in the reports, though a person has now made it good."""
    state = Promise.State.MISSED if promise.state == Promise.State.MISSED else Promise.State.KEPT
    _change_as_staff(
        promise, by, "finished a Promise", state=state, closed_at=clock.now(), closed_by=by
    )


def finish_by_speaking(patient_id: int, *, by: Staff) -> None:
    """A person has reached her, which is all that these were for."""
    owed = (
        Q(reason=Promise.Reason.WANTS_PERSON)
        | Q(due_at__lte=clock.now())
        | Q(state=Promise.State.MISSED)
    )
    outstanding = Promise.objects.filter(owed, patient=patient_id, closed_at=None)
    for promise in outstanding.exclude(reason=Promise.Reason.RING_BACK):
        finish(promise, by=by)


def counts(
    practice: Practice, period: tuple[datetime, datetime], now: datetime
) -> list[tuple[str, int]]:
    """Of those first due in the period. A miss stays one, and all that are overdue now count."""
    found: Counter[str] = Counter()
    promises = Promise.objects.filter(practice=practice)
    is_open, in_period = Q(state=Promise.State.OPEN), Q(first_due_at__range=period)
    still_open = promises.filter(is_open, in_period | Q(closed_at=None)).select_related("patient")
    ended = promises.filter(~is_open, in_period).only(
        "state", "first_due_at", "due_at", "missed_at", "closed_at"
    )
    for promise in (*still_open.defer("last_lines"), *ended):
        is_overdue = promise.is_overdue(now)
        found["Overdue"] += is_overdue
        if period[0] <= promise.first_due_at <= period[1] and (promise.missed_at or not is_overdue):
            found["Missed" if promise.missed_at else promise.state_in_words] += 1
    order = ("Overdue", "Open", "Kept", "Kept late", "Missed", "Cancelled")
    return [(label, found[label]) for label in order if found[label]]


def cancel(promise: Promise, *, by: Staff) -> None:
    cancelled = Promise.State.CANCELLED
    _change_as_staff(
        promise, by, "cancelled a Promise", state=cancelled, closed_at=clock.now(), closed_by=by
    )
