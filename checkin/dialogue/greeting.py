"""The greeting: finding out who has answered, while telling them nothing."""

from calls.dialogue import Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.dialogue.steps import LONG_WAIT, ask, end
from checkin.hearing.answers import Cue
from checkin.hearing.patient_turn import Intent, PatientTurn

MOST_WAITS = 8  # over two minutes, for her to be fetched from upstairs


def greet(task: CallTask, state: State) -> Step:
    return ask(task, state, "greeting", task.line("greeting"))


def leave(task: CallTask, state: State) -> Step:
    return end(state, "not_reached", task.line("neutral"))


def until_she_confirms(task: CallTask, state: State, reading: PatientTurn) -> Step | None:
    """The next step, or None once she has said that it is her."""
    heard, cues = reading.heard, reading.hearing.cues
    if Cue.SCREENING in cues:
        return _wait(task, state, "greeting.screening")
    if Cue.VOICEMAIL in cues or Cue.WRONG_NUMBER in cues:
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
        return ask(
            task, state, "greeting", task.line("who_is_calling"), task.line("greeting.again")
        )
    if reading.hearing.answer == "yes":
        return None
    if reading.intent != Intent.PARDON or heard.silent:
        state.greetings += 1
        tries = 2 if heard.silent or heard.machine else 3
        if reading.hearing.answer == "no" or state.greetings >= tries:
            return leave(task, state)
    return ask(task, state, "greeting", task.line("greeting.again"))


def _wait(task: CallTask, state: State, *wordings: str) -> Step:
    state.on_hold = True
    state.waits += 1
    if state.waits > MOST_WAITS:
        return leave(task, state)
    return ask(task, state, "greeting", *map(task.line, wordings), wait=LONG_WAIT)
