"""She wants a person: the staffed line if there is one, and otherwise a Promise."""

from datetime import datetime, timedelta

from calls.dialogue import Heard, PromiseMade, Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.dialogue.steps import end

PUT_THROUGH = "put_through"
PERSON_RINGS_WITHIN = timedelta(hours=1)


def connect(task: CallTask, state: State) -> Step:
    state.question = PUT_THROUGH
    state.end_as("ended_early")
    return Step((task.line(PUT_THROUGH),), "put_through")


def after_connecting(task: CallTask, state: State, heard: Heard) -> Step:
    if heard.connected:
        return end(state, "ended_early", task.line("goodbye"))
    return promise_a_person(task, state, heard.now, "promise.no_answer")


def promise_a_person(task: CallTask, state: State, now: datetime, wording: str) -> Step:
    goodbye = "goodbye.stopped" if state.outcome == "stopped" else "goodbye.early"
    lines = task.line(wording), task.line(goodbye)
    return end(state, "ended_early", *lines, promise=staff_call_promise(state, now))


def staff_call_promise(state: State, now: datetime) -> PromiseMade:
    due = now + PERSON_RINGS_WITHIN
    return PromiseMade("wants_person", "task", due, state.person_requested_in_turn)
