"""The Check-in dialogue, joined to its rows."""

from dataclasses import asdict
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import QuerySet

from calls import call_queue
from calls.conversation import DialOptions
from calls.dialogue import Heard, Step
from calls.models import Call
from checkin.call_task import CallTask, CallValues, build_call_task, name_weekday
from checkin.dialogue import replies
from checkin.dialogue.state import State
from checkin.flags import raise_flags
from checkin.models import CheckIn
from checkin.scheduling import gates
from checkin.scheduling.call_back_times import DueDayTimes
from checkin.scheduling.holds import why_no_checkin
from checkin.scheduling.planning import unplanned_for
from practice.calendar import Calendar
from practice.patients import opt_out, remember_slow_pace
from practice.phones import display_phone
from practice.prepared import prepared
from references.editing.versions import references_for

LONGEST_CALL = timedelta(hours=1)  # she may be put through, and talk to a nurse


def call_task(call: Call) -> CallTask:
    """The Call Task that this call runs, or ran, from."""
    return build_call_task(
        references_for(call.references_digest), CallValues(**call.state["given"])
    )


def state_of(call: Call) -> State:
    return State(**call.state.get("dialogue", {}))


@prepared
def _locked_checkins(call_id: UUID) -> QuerySet[CheckIn]:
    return call_queue.locked(CheckIn.objects.filter(calls=call_id))


@prepared
def _checkins(call_id: UUID) -> QuerySet[CheckIn]:
    return CheckIn.objects.filter(calls=call_id).select_related("patient")


def checkin_of(call: Call) -> CheckIn:
    """Locked."""
    (checkin,) = _locked_checkins(call.id)
    return checkin


def number_to_dial(call: Call, now: datetime) -> str:
    checkin, practice = checkin_of(call), call.practice
    calendar = Calendar(practice)
    patient = checkin.patient
    if (
        why_no_checkin(practice, now, promised=checkin.promise is not None)
        or not DueDayTimes(calendar, checkin.due_day).can_ring_at(now)
        or (checkin.promise and not checkin.promise.is_the_agents)
        or unplanned_for(patient.pk, calendar.last_seen_day_due_by(checkin.due_day))
        or gates.refusal_now(checkin)
        or gates.number_free_at(practice, patient, now) > now
    ):
        call_queue.return_to_queue(checkin)
        return ""
    weekday = name_weekday(checkin.seen_on, checkin.due_day)
    given = CallValues(
        practice.name,
        practice.urgent_advice,
        patient.spoken_name,
        weekday,
        checkin.medication_changed,
        slow=patient.slower_and_louder,
        practice_number=display_phone(practice.public_number),
    )
    call.state = {"given": asdict(given)}
    return patient.phone


def wait_again(call: Call, not_before: datetime) -> None:
    call_queue.wait_again(CheckIn.objects.all(), call, not_before)


def dial_options(call: Call) -> DialOptions:
    return DialOptions(LONGEST_CALL, detect_machine=True, fallback_url=call.practice.fallback_url)


def is_wanted(call: Call, now: datetime) -> bool:
    """Twilio may have queued it. Once she is talking, it is never cut off."""
    return call.step > 0 or _may_go_ahead(call, now)


def _may_go_ahead(call: Call, now: datetime) -> bool:
    (checkin,) = _checkins(call.id)
    return (
        call.ended_at is None
        and call.practice.today(now) == checkin.due_day
        and Calendar(call.practice).in_calling_hours(now)
        and checkin.patient.phone == call.number
        and not gates.refusal_now(checkin)
    )


def begin(call: Call, now: datetime) -> Step:
    state = State()
    step = replies.begin(call_task(call), state, may_go_ahead=_may_go_ahead(call, now))
    call.state["dialogue"] = vars(state)
    return step


def reply(call: Call, heard: Heard) -> Step:
    state = state_of(call)
    opted_out, asked_for_slower = state.opted_out, state.asked_for_slower
    times = DueDayTimes(Calendar(call.practice), heard.now.date())
    step, stops = replies.reply(call_task(call), state, heard, times)
    call.state["dialogue"] = vars(state)
    if stops:
        raise_flags(checkin_of(call), call, stops, heard.now, by_scanner=False)
    if state.opted_out and not opted_out and call.patient_id:
        opt_out(call.patient_id, heard.now)
    if state.asked_for_slower and not asked_for_slower and call.patient_id:
        remember_slow_pace(call.patient_id, heard.now)
    return step


def hints(call: Call) -> tuple[str, ...]:
    return call_task(call).hints(call.awaiting)


def apologise(call: Call) -> Step:
    return replies.apologise(call_task(call), state_of(call))
