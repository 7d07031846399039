"""Dialling once, and finding out what became of a call that went quiet."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from calls import last_turn, progress, refused_dials
from calls.conversation import Conversation
from calls.models import Call
from calls.twilio import rest
from calls.twilio.hooks import Progress
from practice import clock
from practice.models import Practice
from practice.prepared import save_fields

DIAL_AGAIN_AFTER = timedelta(seconds=15)  # if the nudge was lost, or Twilio was too busy
LOOK_AGAIN_AFTER = timedelta(minutes=1)
NOT_FOUND_LIMIT = timedelta(minutes=5)
UNREACHABLE_LIMIT = timedelta(minutes=15)


def plan(
    practice: Practice,
    kind: Call.Kind,
    number: str,
    now: datetime,
    *,
    patient_id: int | None = None,
    references_digest: str = "",
) -> Call:
    return Call.objects.create(
        practice=practice,
        patient_id=patient_id,
        kind=kind,
        number=number,
        references_digest=references_digest,
        planned_at=now,
        check_at=now + DIAL_AGAIN_AFTER,
    )


def overdue(now: datetime) -> list[UUID]:
    """Claim the calls that should have moved on by now. A claim lapses if nothing comes of it."""
    due = Call.objects.filter(check_at__lte=now)
    return [
        call_id
        for call_id in due.values_list("pk", flat=True)
        if due.filter(pk=call_id).update(check_at=now + LOOK_AGAIN_AFTER)
    ]


def attend_to(call: Call, conversation: Conversation) -> None:
    """Do whatever this call is waiting for. Safe to repeat."""
    if call.status == Call.Status.PLANNED:
        _dial(call.id, conversation)
    elif call.ended_at is None:
        try:
            _reconcile(call, conversation)
        except rest.TwilioError:
            now = clock.now()
            if now - (call.heard_at or call.dialled_at or now) >= UNREACHABLE_LIMIT:
                progress.give_up(call, Call.Ending.UNKNOWN, now)
    elif call.ending in Call.REFUSED:
        refused_dials.settle(call, conversation, clock.now())
    elif call.last_turn == Call.LastTurn.IN_DOUBT:
        last_turn.check_for_lost_words(call)


def _dial(call_id: UUID, conversation: Conversation) -> None:
    call = _claim(call_id, conversation)
    if call is None:
        return
    try:
        placed = rest.place(call, conversation.dial_options(call))
    except rest.TwilioError as error:
        _not_placed(call, error)
    else:
        progress.record(call_id, placed, clock.now(), by_webhook=False)


@transaction.atomic
def _claim(call_id: UUID, conversation: Conversation) -> Call | None:
    """Committed before Twilio is asked, so a crash from here on can never ring twice."""
    now = clock.now()
    call = progress.lock_if_kept(call_id)
    if not (call and call.status == Call.Status.PLANNED):
        return None
    call.status, call.dialled_at, call.check_at = Call.Status.DIALLED, now, now + LOOK_AGAIN_AFTER
    call.number = conversation.number_to_dial(call, now)
    if not call.number:
        call.delete()
        return None
    save_fields(call, ["status", "dialled_at", "check_at", "number", "state"])
    return call


def _not_placed(call: Call, error: rest.TwilioError) -> None:
    """Anything but a plain refusal may have rung, so it is left for reconciling."""
    now = clock.now()
    if error.too_busy:
        Call.objects.filter(pk=call.id, heard_at=None, ended_at=None).update(
            status=Call.Status.PLANNED, dialled_at=None, check_at=now + DIAL_AGAIN_AFTER
        )
    elif error.refused:
        refused_dials.record(call, error, now)


def _reconcile(call: Call, conversation: Conversation) -> None:
    dialled_at = call.dialled_at or call.planned_at
    found = rest.fetch(call) if call.sid else _find_unconfirmed_dial(call, dialled_at)
    now = clock.now()
    if found is None:
        if now - dialled_at >= NOT_FOUND_LIMIT:
            progress.give_up(call, Call.Ending.UNKNOWN, now)
        return
    call = progress.record(call.id, found, now, by_webhook=False)
    if call.ended_at is None and not conversation.is_wanted(call, now):
        stopped = rest.stop(call, answered=found.answered)
        progress.record(call.id, stopped, clock.now(), by_webhook=False)


def _find_unconfirmed_dial(call: Call, dialled_at: datetime) -> Progress | None:
    """The call that a request with no clear reply started, if only one can be it."""
    similar = {each.sid: each for each in rest.calls_like(call, dialled_at)}
    known = Call.objects.filter(sid__in=similar).exclude(sid="").values_list("sid", flat=True)
    unclaimed = similar.keys() - set(known)
    rivals = Call.objects.filter(
        practice=call.practice_id,
        number=call.number,
        sid="",
        dialled_at__gte=dialled_at - NOT_FOUND_LIMIT,
    ).exclude(Q(pk=call.id) | Q(ending__in=Call.REFUSED))
    return similar[unclaimed.pop()] if len(unclaimed) == 1 and not rivals.exists() else None
