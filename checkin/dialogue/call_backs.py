"""When now is not a good time: finding a time, and saying truthfully who will ring."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal, Protocol

from calls.call_backs import Wish
from calls.dialogue import PromiseMade, Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.dialogue.steps import ask, end_early
from checkin.hearing.patient_turn import Intent, PatientTurn
from speech.times.say import say_when

MOST_ASKS = 2
# How far ahead to propose, in order of preference.
_PROPOSALS = tuple(timedelta(minutes=minutes) for minutes in (120, 180, 60, 240, 30))


class CallBackTimes(Protocol):
    def can_ring_at(self, moment: datetime) -> bool:
        """Whether the agent could keep a Promise to ring her then."""

    def is_staffed_at(self, moment: datetime) -> bool:
        """Whether a person could."""

    def can_put_through_at(self, moment: datetime) -> bool:
        """Whether the Practice has a staffed line, and is open."""

    def staff_call_time(self, now: datetime) -> datetime:
        """When a person rings, if she wants a call and no time emerges."""


def put_off(task: CallTask, state: State, reading: PatientTurn, times: CallBackTimes) -> Step:
    """Her turn puts us off, or answers the question of when to ring."""
    callback, heard, answer = reading.callback, reading.heard, reading.hearing.answer
    answering = reading.question == "call_back"
    due = callback.due
    if answering and heard.digits and answer == "yes" and state.offered:
        due = datetime.fromisoformat(state.offered)
    if due:
        return _promise(task, state, due, heard.now, times)

    says_no = answer == "no" and (reading.hearing.plain or reading.intent != Intent.PUT_OFF)
    if answering:
        state.said_no &= heard.silent
        says_no |= state.said_no and state.call_back_asks == MOST_ASKS
    else:
        state.said_no = answer == "no" and not callback.asks
    if answering and (callback.wish == Wish.NO_CALL or says_no):
        state.call_requested_in_turn = None
        step = end_early(task, state, "declined", task.line("declined"))
    elif state.call_back_asks == MOST_ASKS or state.outcome == "completed":
        state.call_requested_in_turn = None
        promise = PromiseMade("call_back", "task", times.staff_call_time(heard.now))
        step = end_early(task, state, "declined", task.line("promise.no_time"), promise)
    else:
        if callback.asks:
            state.call_requested_in_turn = heard.turn
        step = _propose(task, state, heard.now, times)
    return replace(step, note=f"Time NOT recorded. {callback.why or 'No time was named.'}")


def _promise(
    task: CallTask, state: State, due: datetime, now: datetime, times: CallBackTimes
) -> Step:
    # With every question answered, another call from the agent would have nothing to ask.
    agents = state.outcome != "completed" and times.can_ring_at(due)
    channel: Literal["phone", "task"] = "phone" if agents else "task"
    state.call_requested_in_turn = None
    wording = channel if agents or times.is_staffed_at(due) else "closed_then"
    line = task.line(f"promise.{wording}", when=say_when(due, now))
    return end_early(task, state, "declined", line, PromiseMade("call_back", channel, due))


def _propose(task: CallTask, state: State, now: datetime, times: CallBackTimes) -> Step:
    next_half_hour = now.replace(second=0, microsecond=0) + timedelta(minutes=-now.minute % 30)
    candidates = (next_half_hour + ahead for ahead in _PROPOSALS)
    offer = next(
        (t for t in candidates if times.can_ring_at(t) and t.isoformat() != state.offered), None
    )
    wording = "call_back.again" if state.call_back_asks else "call_back"
    state.offered = offer.isoformat() if offer else None
    state.call_back_asks += 1
    state.outcome = "declined"
    if offer is None:
        return ask(task, state, "call_back.no_time_left")
    return ask(task, state, wording, when=say_when(offer, now))
