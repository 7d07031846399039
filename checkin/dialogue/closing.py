"""The closing: where to turn, and then whatever she has kept for last."""

from calls.dialogue import Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.dialogue.steps import ask, ask_again, end
from checkin.hearing.cues import Cue
from checkin.hearing.patient_turn import Intent, PatientTurn


def close(task: CallTask, state: State) -> Step:
    state.outcome = "completed"
    wants_seen = state.answers["wants_seen"] != "no"
    return ask(task, state, "closing.wants_seen" if wants_seen else "closing")


def after_closing(task: CallTask, state: State, reading: PatientTurn) -> Step:
    if Cue.HAS_MORE in reading.hearing.cues and state.wording != "closing.what":
        return ask(task, state, "closing.what")
    if reading.intent == Intent.PARDON and reading.heard.text and not state.closing_repeated:
        state.closing_repeated = True
        return ask_again(task, state)
    return end(state, "completed", task.line("goodbye"))
