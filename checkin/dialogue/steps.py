"""The steps that every part of the Check-in dialogue is made of."""

from calls.dialogue import Line, Listen, PromiseMade, Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.questions import WORRY

# Seconds. Older people are slow to start, and pause before the part that matters.
WAIT, BRIEF_WAIT, LONG_WAIT = 8, 4, 20
PAUSE, LONG_PAUSE = 3, 4


def ask(task: CallTask, state: State, question: str, *lines: Line, wait: int = WAIT) -> Step:
    state.question = question
    pause = LONG_PAUSE if question == WORRY else PAUSE
    return Step(lines, Listen(question, wait, pause, keys=True, hints=task.hints(question)))


def end(state: State, outcome: str, *lines: Line, promise: PromiseMade | None = None) -> Step:
    """Having answered every question, she has completed the call however it then ends."""
    if state.outcome != "completed" or outcome == "stopped":
        state.outcome = outcome
    return Step(lines, "hang_up", promise)


def end_early(
    task: CallTask, state: State, outcome: str, line: Line, promise: PromiseMade | None = None
) -> Step:
    return end(state, outcome, line, task.line("goodbye.early"), promise=promise)
