"""How a call ends on a Stop Condition: which Safety Line she hears, and whether she heard it."""

from collections.abc import Sequence

from calls.dialogue import Step
from checkin.call_task import CallTask
from checkin.dialogue import put_through
from checkin.dialogue.state import State
from checkin.dialogue.steps import ask, ask_again, end, question_alone, say_first
from checkin.hearing.marks import DIED, RED_FLAG, Mark
from checkin.hearing.patient_turn import Intent, PatientTurn

URGENT, SELF_HARM, CALM = "safety_line", "safety_line.self_harm", "safety_line.calm"
NUMBERS_AGAIN = {URGENT: "safety_line.again", SELF_HARM: "safety_line.self_harm_again"}


def wording_for(stops: Sequence[Mark]) -> str:
    red_flags = [stop for stop in stops if stop.kind == RED_FLAG]
    if any(stop.self_harm for stop in red_flags):
        return SELF_HARM
    return URGENT if red_flags else CALM


def stop(task: CallTask, state: State, stops: Sequence[Mark]) -> Step:
    state.outcome = "stopped"
    state.call_requested_in_turn = None
    if stops[0].quiet:
        return Step((task.line("condolence" if stops[0].group == DIED else "neutral"),), "hang_up")
    state.safety_line = wording_for(stops)
    return _say(task, state, state.safety_line)


def after_safety_line(task: CallTask, state: State, staffed: bool) -> Step:
    if staffed and state.person_requested_in_turn is not None:
        return put_through.connect(task, state)
    if state.safety_lines == 1 and state.safety_line != CALM:
        return ask(task, state, "understood")
    return end(state, "stopped", task.line("goodbye"))


def after_understood(task: CallTask, state: State, reading: PatientTurn, staffed: bool) -> Step:
    """Anything but a clear yes gets the numbers once more, and no answer."""
    is_alarming = reading.stops or reading.doubts
    if state.safety_line != SELF_HARM and wording_for(reading.stops) == SELF_HARM:
        return _say(task, state, SELF_HARM)
    numbers = NUMBERS_AGAIN[state.safety_line or URGENT]
    if reading.intent == Intent.WANTS_PERSON and staffed:
        return put_through.connect(task, state)
    if reading.intent == Intent.WANTS_PERSON:
        return say_first(task, "put_through.cannot", _say(task, state, numbers))
    if reading.intent == Intent.MURMUR and not is_alarming:
        return question_alone(ask_again(task, state), uninterruptible=True)
    if reading.hearing.answer == "yes" and not is_alarming:
        return end(state, "stopped", task.line("goodbye.stopped"))
    return _say(task, state, numbers)


def _say(task: CallTask, state: State, wording: str) -> Step:
    state.question = "safety_line"
    state.safety_lines += 1
    return Step((task.line(wording),), "receipt")
