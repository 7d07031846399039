"""The Check-in Call: (state, what was heard) gives (what to say, any Stop Conditions)."""

from dataclasses import replace
from datetime import datetime

from calls.dialogue import Heard, PromiseMade, Step
from checkin.call_task import CallTask
from checkin.dialogue import safety_line
from checkin.dialogue.call_backs import CallBackTimes, put_off
from checkin.dialogue.greeting import until_she_confirms
from checkin.dialogue.state import State
from checkin.dialogue.steps import BRIEF_WAIT, LONG_WAIT, ask, end, end_early
from checkin.hearing.answers import Cue
from checkin.hearing.marks import CLINICAL_QUESTION, DOUBT, Mark
from checkin.hearing.patient_turn import Intent, PatientTurn, read_turn
from checkin.hearing.stop_conditions import stops_after
from checkin.questions import NAMES, WORRY, next_question

MOST_WAITS = 3
Reply = tuple[Step, tuple[Mark, ...]]


def reply(task: CallTask, state: State, heard: Heard, times: CallBackTimes) -> Reply:
    """Changes `state`."""
    if state.question == "safety_line":
        return safety_line.after_safety_line(task, state), ()
    reading = _read(task, state, state.question, heard, state.last_said)
    state.last_said = heard.text or state.last_said
    state.opted_out |= reading.intent == Intent.OPT_OUT
    if state.question == "understood":
        return safety_line.after_understood(task, state, reading), ()

    _record_answer(state, reading)
    reading, doubted = _without_endless_waits(state, reading), state.doubted
    if stops := stops_after(state, reading):
        return safety_line.stop(task, state, stops), stops
    if state.doubted:
        wording = f"{DOUBT}.again" if state.doubt_asked_again else DOUBT
        return _explained(task, reading, ask(task, state, DOUBT, task.line(wording))), ()
    if doubted and reading.intent not in (Intent.OPT_OUT, Intent.WANTS_PERSON):
        # After her no, the doubted turn is taken as it would have been.
        mark = doubted["mark"]
        earlier = replace(heard, text=doubted["text"], turn=mark["turn"], digits="")
        reading = _read(task, state, mark["question"], earlier, "")
    step = _carry_on(task, state, reading, times)
    if state.reached and any(mark.kind == CLINICAL_QUESTION for mark in reading.mentions):
        step = replace(step, lines=(task.line("cannot_advise"), *step.lines))
    return step, ()


def _without_endless_waits(state: State, reading: PatientTurn) -> PatientTurn:
    if reading.intent == Intent.WAIT and state.reached and state.waits >= MOST_WAITS:
        return replace(reading, intent=Intent.PARDON)
    return reading


def apologise(task: CallTask, state: State) -> Step:
    if not state.reached:
        return Step((task.line("fault"), task.line("neutral")), "hang_up")
    return Step((task.line("fault"), task.line("goodbye")), "hang_up")


def _read(task: CallTask, state: State, question: str, heard: Heard, before: str) -> PatientTurn:
    offered = datetime.fromisoformat(state.offered) if state.offered else None
    return read_turn(task, question, heard, before, offered if question == "call_back" else None)


def _record_answer(state: State, reading: PatientTurn) -> None:
    """Before anything else, so that it stands whatever the rest of her turn sets off."""
    question, hearing = reading.question, reading.hearing
    if question not in NAMES or reading.is_someone_else:
        return
    if reading.intent == Intent.ANSWER and hearing.carried:
        state.answers[question] = "yes"
        state.carried = {"text": reading.heard.text, "turn": reading.heard.turn}
    elif reading.intent == Intent.ANSWER:
        state.answers[question] = hearing.answer


def _carry_on(task: CallTask, state: State, reading: PatientTurn, times: CallBackTimes) -> Step:
    question, intent = reading.question, reading.intent
    if intent == Intent.OPT_OUT:
        state.call_requested_in_turn = None
        if Cue.WRONG_NUMBER in reading.hearing.cues and not state.reached:
            return end(state, "not_reached", task.line("opted_out"), task.line("neutral"))
        return end_early(task, state, "declined", task.line("opted_out"))
    if intent == Intent.WANTS_PERSON:
        state.call_requested_in_turn = None
        promise = PromiseMade("wants_person", "task", reading.heard.now)
        return end_early(task, state, "ended_early", task.line("promise.no_time"), promise)

    if question == "greeting":
        if step := until_she_confirms(task, state, reading):
            return step
        state.reached, state.outcome, state.waits = True, "ended_early", 0
        if intent != Intent.PUT_OFF:
            return ask(task, state, "good_time", task.line("good_time"))

    if intent == Intent.WAIT:
        state.waits += 1
        return ask(task, state, question, task.line("take_your_time"), wait=LONG_WAIT)
    if intent == Intent.PUT_OFF or question == "call_back":
        return _explained(task, reading, put_off(task, state, reading, times))
    if question == "closing":
        return _explained(task, reading, end(state, "completed", task.line("goodbye")))
    if intent == Intent.PARDON or (intent == Intent.UNMAPPED and question != WORRY):
        return _explained(task, reading, ask(task, state, question, task.line(f"{question}.again")))
    if question == "good_time" and reading.hearing.answer != "yes":
        return end_early(task, state, "declined", task.line("declined"))
    if question == WORRY and reading.hearing.answer == "yes" and not state.worry_probed:
        state.worry_probed = True
        return ask(task, state, WORRY, task.line("worry.what"))
    return _next_question(task, state)


def _explained(task: CallTask, reading: PatientTurn, step: Step) -> Step:
    if Cue.WHO_IS_CALLING not in reading.hearing.cues:
        return step
    return replace(step, lines=(task.line("who_is_calling"), *step.lines))


def _next_question(task: CallTask, state: State) -> Step:
    if question := next_question(task.given.medication_changed, state.answers, task.wordings):
        state.answers[question] = None
        return ask(task, state, question, task.line(question))
    state.outcome = "completed"
    wording = "closing" if state.answers["wants_seen"] == "no" else "closing.wants_seen"
    return ask(task, state, "closing", task.line(wording), wait=BRIEF_WAIT)
