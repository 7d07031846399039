"""Promises: each ends kept, cancelled, or in front of a person."""

from datetime import datetime

from django.db import transaction

from calls.dialogue import PromiseMade
from calls.models import Call, Promise
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Patient, Staff

LINES_KEPT = 4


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
        due_at=made.due,
        call=call,
        evidence_turn=evidence_turn,
        last_lines=list(last_lines[:LINES_KEPT])[::-1],
    )


def _if_the_agents(promise: Promise, **changes: object) -> None:
    """A person may have taken it over meanwhile, and their word stands."""
    agents = Promise.objects.filter(state=Promise.State.OPEN, channel=Promise.Channel.PHONE)
    agents.filter(pk=promise.pk).update(**changes)


def keep(promise: Promise, now: datetime) -> None:
    _if_the_agents(promise, state=Promise.State.KEPT, closed_at=now)


def miss(promise: Promise, reason: str) -> None:
    _if_the_agents(promise, state=Promise.State.MISSED, missed_reason=reason[:200])


def drop(promise: Promise, now: datetime, *, by: Staff) -> None:
    """Someone has ended the work that it was for."""
    _if_the_agents(promise, state=Promise.State.CANCELLED, closed_at=now, closed_by=by)


def hand_to_a_person(promise: Promise) -> None:
    _if_the_agents(promise, channel=Promise.Channel.TASK)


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
    _check_ahead(due_at)
    audit.record(by, "added a Promise", patient_id=patient.pk)
    return Promise.objects.create(
        practice_id=patient.practice_id,
        patient=patient,
        number=patient.phone,
        reason=Promise.Reason.STAFF,
        channel=channel,
        made_at=clock.now(),
        due_at=due_at,
        made_by=by,
        note=note,
    )


@transaction.atomic
def _act(promise: Promise, by: Staff, action: str, **changes: object) -> None:
    if not Promise.objects.filter(pk=promise.pk, closed_at=None).update(**changes):
        promise.refresh_from_db()
        who = promise.closed_by or "HoldFor"
        raise NotAllowed(f"{who} has already dealt with this Promise.")
    audit.record(by, action, patient_id=promise.patient_id)


def move(promise: Promise, due_at: datetime, *, by: Staff) -> None:
    """A missed one opens again, for a person. So does one moved to when the agent cannot ring."""
    _check_ahead(due_at)
    changes: dict[str, object] = {"due_at": due_at}
    if promise.state == Promise.State.MISSED:
        changes |= {"state": Promise.State.OPEN, "channel": Promise.Channel.TASK}
    _act(promise, by, "moved a Promise", **changes)


def finish(promise: Promise, *, by: Staff) -> None:
    """A missed one stays missed in the reports, though a person has now made it good."""
    state = Promise.State.MISSED if promise.state == Promise.State.MISSED else Promise.State.KEPT
    _act(promise, by, "finished a Promise", state=state, closed_at=clock.now(), closed_by=by)


def cancel(promise: Promise, *, by: Staff) -> None:
    cancelled = Promise.State.CANCELLED
    _act(promise, by, "cancelled a Promise", state=cancelled, closed_at=clock.now(), closed_by=by)
