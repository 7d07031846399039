"""The greeting: finding out who has answered, while telling them nothing."""

from calls.dialogue import Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.dialogue.steps import ask, end, question_alone, say_first, wait_for_her
from checkin.hearing.answers import Cue
from checkin.hearing.patient_turn import Intent, PatientTurn

MOST_WAITS = 8  # over two minutes, for her to be fetched from upstairs


def greet(task: CallTask, state: State) -> Step:
    return ask(task, state, "greeting")


def leave(task: CallTask, state: State) -> Step:
    return end(state, "not_reached", task.line("neutral"))


def leave_a_message(task: CallTask, state: State) -> Step:
    goodbye, state.reached = "goodbye" if state.reached else "neutral.goodbye", False
    return end(state, "not_reached", task.line("neutral.message"), task.line(goodbye))


def until_she_confirms(task: CallTask, state: State, reading: PatientTurn) -> Step | None:
    """The next step, or None once she has said that it is her."""
    heard, cues = reading.heard, reading.hearing.cues
    if Cue.SCREENING in cues:
        return _wait(task, state, "greeting.screening")
    if Cue.ON_HOLD in cues:
        return _wait(task, state)
    if Cue.VOICEMAIL in cues:
        return leave_a_message(task, state)
    if Cue.WRONG_NUMBER in cues:
        return leave(task, state)
    if Cue.FETCHING in cues or reading.intent == Intent.WAIT:
        return _wait(task, state, "greeting.wait")
    if state.on_hold:
        if heard.silent:
            return _wait(task, state)
        # Whoever this is has not heard the greeting, and a "yes" may be the fetcher's.
        state.on_hold = False
        return greet(task, state)

    if Cue.WHO_IS_CALLING in cues:
        return say_first(task, "who_is_calling", question_alone(greet(task, state)))
    if reading.hearing.answer == "yes":
        state.may_be_a_recording = bool(heard.text) and "yes" not in reading.hearing.speech.words
        return None
    if reading.hearing.answer == "no":
        return leave(task, state)
    if reading.intent != Intent.PARDON or heard.silent:
        state.greetings += 1
        if state.greetings >= (2 if heard.silent or heard.machine else 3):
            return leave_a_message(task, state)
    return ask(task, state, "greeting.again")


def was_a_recording(state: State, reading: PatientTurn) -> bool:
    """Voicemail that paused after "Hello, this is Edith" has been taken for her."""
    if reading.question != "good_time":
        return False
    state.may_be_a_recording &= reading.heard.silent
    # The rest of its greeting may have played while nothing was listening.
    gone_quiet = state.may_be_a_recording and reading.heard.machine and state.silences > 1
    return gone_quiet or Cue.VOICEMAIL in reading.hearing.cues


def _wait(task: CallTask, state: State, *wordings: str) -> Step:
    state.on_hold = True
    state.waits += 1
    if state.waits > MOST_WAITS:
        return leave_a_message(task, state)
    return wait_for_her(task, state, *wordings)
