"""How far a Check-in or a Release has got, for those who are watching it."""

from dataclasses import dataclass

from board.templatetags.uk import uk_when
from calls.models import Call, Promise, QueuedWork
from checkin.models import CheckIn
from checkin.scheduling import gates
from checkin.scheduling.holds import why_no_checkin
from practice import clock
from practice.models import Practice
from practice.ringing import why_nobody_rings
from rebooking.conversation import state_of
from review.models import Release


@dataclass(frozen=True)
class Progress:
    word: str
    detail: str


def why_held(practice: Practice) -> str:
    """Why no Check-in Call starts, even with a line free."""
    if practice.paused_reason:
        return "Dialling is paused."
    why = why_no_checkin(practice, clock.now())
    return f"Dialling is held back. {why}." if why else ""


def of_checkin(checkin: CheckIn, held: str) -> Progress:
    """For one that has not finished. `held` is from `why_held`."""
    if call := _live_call(checkin):
        return Progress(call.get_status_display(), "HoldFor is ringing the patient now.")
    if checkin.state == QueuedWork.State.CALLING:
        return Progress("Just ended", "The call has ended, and HoldFor is checking the transcript.")
    if why := why_nobody_rings(checkin.patient) or _own_refusal(checkin):
        return Progress("Will not ring", why)
    if held:
        return Progress("Held back", held)
    waiting = "Waiting for a free line in calling hours."
    if checkin.not_before > clock.now():
        waiting = f"HoldFor plans to ring {uk_when(checkin.not_before)}."
    return _next_try(checkin) or Progress("Due", waiting)


def _own_refusal(checkin: CheckIn) -> str:
    """The gate that will stop it when its turn comes, of those that need no query."""
    refusal = gates.refusal_for(
        checkin.patient,
        checkin.due_day,
        attended=checkin.attended,
        in_cohort=checkin.in_cohort,
        blocked=False,
        has_namesake=False,
    )
    return f"{refusal.label}." if refusal else ""


def why_late(promise: Promise) -> str:
    """For one of HoldFor's own."""
    why = why_no_checkin(promise.practice, clock.now(), promised=True)
    return f"HoldFor cannot ring. {why}." if why else "HoldFor has not got through yet."


def of_release(release: Release) -> Progress:
    """For one that is live."""
    rebooking = getattr(release, "rebooking", None)
    waiting = Progress("Waiting", "HoldFor will ring when the booking line is open and it is free.")
    if rebooking is None:
        return waiting
    call = _live_call(rebooking)
    if call is None:
        return _next_try(rebooking) or waiting
    if call.status != Call.Status.ANSWERED:
        return Progress("Ringing", "HoldFor is ringing the booking line.")
    if state_of(call).phase == "talking":
        return Progress("Talking", "HoldFor is talking to reception.")
    return Progress("Holding", "HoldFor is waiting in the booking line's queue.")


def _live_call(work: QueuedWork) -> Call | None:
    return next((call for call in work.calls.all() if call.ended_at is None), None)


def _next_try(work: QueuedWork) -> Progress | None:
    was_moved = work.promise and work.promise.moved_since_tried
    if work.rang_out and work.not_before > clock.now() and not was_moved:
        when = uk_when(work.not_before)
        return Progress("Waiting", f"Nobody answered. HoldFor will try again {when}.")
    if work.promise:
        return Progress("Promised", f"HoldFor will ring back {uk_when(work.promise.due_at)}.")
    return None
