"""The steps that every part of the Check-in dialogue is made of."""

from dataclasses import replace

from calls.dialogue import Line, Listen, PromiseMade, Step
from checkin.call_task import CallTask
from checkin.dialogue.state import State
from checkin.questions import WORRY

# Seconds. Older people are slow to start, and pause before the part that matters.
WAIT, BRIEF_WAIT, LONG_WAIT = 8, 4, 20
PAUSE, LONG_PAUSE = 3, 4
EXTRA_WAIT, EXTRA_PAUSE = 4, 1  # at the slow pace


def ask(task: CallTask, state: State, wording: str, *, when: str = "") -> Step:
    """Put the question that this is a wording of."""
    state.question, state.wording, state.when = wording.partition(".")[0], wording, when
    wait = BRIEF_WAIT if wording in ("closing", "closing.wants_seen") else WAIT
    return _listen(state, task.parts(wording, when=when), wait)


def ask_again(task: CallTask, state: State) -> Step:
    return ask(task, state, state.wording or state.question, when=state.when)


def question_alone(step: Step, *, uninterruptible: bool = False) -> Step:
    """Without whatever led up to it, which she has heard."""
    return replace(step, lines=(replace(step.lines[-1], uninterruptible=uninterruptible),))


def wait_for_her(task: CallTask, state: State, *wordings: str) -> Step:
    lines = tuple(replace(task.line(each), uninterruptible=True) for each in wordings)
    return _listen(state, lines, LONG_WAIT)


def _listen(state: State, lines: tuple[Line, ...], wait: int) -> Step:
    question = state.question
    pause = LONG_PAUSE if question == WORRY or state.wording == "closing.what" else PAUSE
    return Step(lines, Listen(question, wait, pause, keys=True))


def say_first(task: CallTask, wording: str, step: Step) -> Step:
    return replace(step, lines=(*task.parts(wording), *step.lines))


def end(state: State, outcome: str, *lines: Line, promise: PromiseMade | None = None) -> Step:
    state.end_as(outcome)
    return Step(lines, "hang_up", promise)


def end_early(
    task: CallTask, state: State, outcome: str, line: Line, promise: PromiseMade | None = None
) -> Step:
    return end(state, outcome, line, task.line("goodbye.early"), promise=promise)


def at_her_pace(task: CallTask, state: State, step: Step) -> Step:
    """A second pardon slows this call, though only her asking is remembered for the next."""
    if not (task.given.slow or state.asked_for_slower or len(state.pardons) > 1):
        return step
    if isinstance(then := step.then, Listen):
        then = replace(then, wait=then.wait + EXTRA_WAIT, pause=then.pause + EXTRA_PAUSE)
    return replace(step, then=then, slow=True)
