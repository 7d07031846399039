"""After a Rebooking Call: the transcript is matched again, and the item learns what came of it."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from calls import call_queue, transcript
from calls.models import Call
from rebooking.conversation import binding_at, brief_of, state_of
from rebooking.dialogue.state import State, outcome
from rebooking.hearing.offers.attendance import named_in
from rebooking.models import Rebooking
from rebooking.second_match import recheck
from review import bookings, items, releases
from review.models import Release, Standing
from review.standings import Event, move

log = logging.getLogger(__name__)

Outcome = Rebooking.Outcome
MORE_TRIES = 3
TRY_AGAIN_AFTER = timedelta(minutes=15)


@transaction.atomic
def settle(call_id: UUID, now: datetime) -> None:
    """Safe to repeat, and repeated whenever speech arrives late."""
    call = transcript.claim_for_reading(call_id, now)
    if call is None:
        return
    rebooking = call_queue.locked(Rebooking.objects.filter(calls=call)).get()
    calls = list(rebooking.calls.order_by("planned_at"))
    if call != calls[-1]:
        return
    state = state_of(call)
    result, reason = _outcome_and_reason(call)
    if rebooking.state != Rebooking.State.CALLING and (
        result != Outcome.NEEDS_REVIEW or rebooking.outcome == result
    ):
        return  # nothing that came late is news

    rebooking.held_seconds = sum(_held_seconds(each) for each in calls)
    rebooking.binding_at = binding_at(call, state)
    _keep_what_was_said(rebooking, state)
    may_be_booked = state.ever_accepted or state.disputed or call.ending == Call.Ending.UNKNOWN
    can_retry = rebooking.rang_out < MORE_TRIES
    if rebooking.state != Rebooking.State.FINISHED and call_queue.follow_up(
        rebooking,
        call,
        now,
        reached=state.reached_person,
        may_ring_again=not may_be_booked,
        retry_at=(call.ended_at or now) + TRY_AGAIN_AFTER if can_retry else None,
    ):
        rebooking.reason = reason
        rebooking.save()
    else:
        conclude(rebooking, result, reason, now, may_be_booked=may_be_booked)


def _keep_what_was_said(rebooking: Rebooking, state: State) -> None:
    mode, clinician, place = named_in(state.slot_words)
    rebooking.mode, rebooking.clinician, rebooking.place = mode, clinician[:100], place[:100]
    rebooking.slot_words = "\n".join(state.slot_words)
    rebooking.obstacle = state.ending if state.ending in Rebooking.Obstacle.values else ""
    rebooking.obstacle_words = state.ending_words


def _held_seconds(call: Call) -> int:
    state = state_of(call)
    if state.phase == "holding" and state.heard_at and call.ended_at:
        return state.held_seconds + max(0, int(call.ended_at.timestamp()) - state.heard_at)
    return state.held_seconds


def _outcome_and_reason(call: Call) -> tuple[str, str]:
    if call.ending == Call.Ending.UNKNOWN:
        return Outcome.NEEDS_REVIEW, "It is not known whether the call went through."
    if call.ending != Call.Ending.ANSWERED:
        return Outcome.NOT_REACHED, call_queue.why_not_reached(call)
    state = state_of(call)
    result, reason = outcome(state)
    if call.faulted:
        return Outcome.NEEDS_REVIEW, f"Part of the call may be lost. {reason}"
    began = call.practice.local(call.answered_at or call.planned_at)
    try:
        brief = brief_of(call, began.date())
        disagreement = recheck(brief, transcript.in_order(call), state.slot, began)
    except Exception:
        log.exception("The transcript of call %s could not be matched again", call.id)
        disagreement = "The transcript could not be checked against the Release."
    return (Outcome.NEEDS_REVIEW, disagreement) if disagreement else (result, reason)


def conclude(
    rebooking: Rebooking, result: str, reason: str, now: datetime, *, may_be_booked: bool = False
) -> None:
    """The rebooking must be locked."""
    call_queue.finish(rebooking, now, reason)
    rebooking.outcome, rebooking.reason = result, reason[:300]
    rebooking.save()

    item = items.lock(rebooking.release.item_id)
    used = releases.end(rebooking.release, Release.Ending.USED)
    if may_be_booked:
        item.book_unchecked = True
        item.save(update_fields=["book_unchecked"])
    if result == Outcome.BOOKED and (slot := rebooking.slot):
        bookings.record_from_reception(item, rebooking.release, slot, now)
    else:
        bookings.record_in_doubt(rebooking.release, now)
    # If staff ended the Release, the item stays where they put it unless a slot may be in the book.
    if (used or may_be_booked) and not items.live_release(item):
        standing = Standing.BOOKED if result == Outcome.BOOKED else Standing.NOT_BOOKED
        move(item, Event.REBOOKING_ENDED, standing)
