"""The Check-in Call: (state, what was heard) gives (what to say, any Stop Conditions)."""

from dataclasses import replace
from datetime import datetime

from calls.dialogue import Heard, Step
from checkin.call_task import CallTask
from checkin.dialogue import closing, greeting, put_through, safety_line
from checkin.dialogue.call_backs import CallBackTimes, put_off
from checkin.dialogue.state import State
from checkin.dialogue.steps import (
    ask,
    ask_again,
    at_her_pace,
    end,
    end_early,
    question_alone,
    say_first,
    wait_for_her,
)
from checkin.hearing.answers import Cue
from checkin.hearing.marks import CLINICAL_QUESTION, DOUBT, Mark
from checkin.hearing.patient_turn import NOT_REPLIES, Intent, PatientTurn, read_turn
from checkin.hearing.stop_conditions import in_context, stops_after
from checkin.questions import NAMES, WORRY, next_question
from checkin.result import concerns

Reply = tuple[Step, tuple[Mark, ...]]


def begin(task: CallTask, state: State, *, may_go_ahead: bool = True) -> Step:
    first = greeting.greet if may_go_ahead else greeting.leave
    return at_her_pace(task, state, first(task, state))


def reply(task: CallTask, state: State, heard: Heard, times: CallBackTimes) -> Reply:
    """Changes `state`."""
    step, stops = _reply(task, state, heard, times)
    return at_her_pace(task, state, step), stops


def apologise(task: CallTask, state: State) -> Step:
    last = task.line("goodbye" if state.reached else "neutral")
    return at_her_pace(task, state, Step((task.line("fault"), last), "hang_up"))


def _reply(task: CallTask, state: State, heard: Heard, times: CallBackTimes) -> Reply:
    if state.question == "safety_line":
        return safety_line.after_safety_line(task, state, times.can_put_through_at(heard.now)), ()
    if state.question == put_through.PUT_THROUGH:
        return put_through.after_connecting(task, state, heard), ()
    reading = in_context(state, _read(task, state, state.question, heard, state.last_said))
    _remember(state, reading)
    if state.question == "understood":
        staffed = times.can_put_through_at(heard.now)
        return safety_line.after_understood(task, state, reading, staffed), ()

    doubted = state.doubted
    if stops := stops_after(state, reading):
        return safety_line.stop(task, state, stops), stops
    if state.doubted and not (doubted and reading.intent in NOT_REPLIES):
        if not doubted:
            state.before_doubt = [state.wording, state.when]
        step = ask(task, state, f"{DOUBT}.again" if state.doubt_asked_again else DOUBT)
        return _say_who_is_calling(task, reading, step), ()
    if doubted and reading.intent not in (*NOT_REPLIES, Intent.OPT_OUT, Intent.WANTS_PERSON):
        # After her no, the doubted turn is taken as it would have been.
        mark = doubted["mark"]
        earlier = replace(heard, text=doubted["text"], turn=mark["turn"], digits="")
        state.question, (state.wording, state.when) = mark["question"], state.before_doubt
        reading = _read(task, state, mark["question"], earlier, "")
    step = _carry_on(task, state, reading, times)
    if state.reached and (wording := _acknowledgement(state, reading)):
        step = say_first(task, wording, step)
    return step, ()


def _read(task: CallTask, state: State, question: str, heard: Heard, before: str) -> PatientTurn:
    offered = datetime.fromisoformat(state.offered) if state.offered else None
    return read_turn(task, question, heard, before, offered if question == "call_back" else None)


def _remember(state: State, reading: PatientTurn) -> None:
    """Before anything else, so that it stands whatever the rest of her turn sets off."""
    question, hearing, heard = reading.question, reading.hearing, reading.heard
    state.last_said = heard.text or state.last_said
    state.opted_out |= reading.intent == Intent.OPT_OUT
    state.asked_for_slower |= Cue.SLOWER in hearing.cues
    if reading.intent == Intent.WANTS_PERSON:
        state.person_requested_in_turn = heard.turn
    if question in NAMES and reading.intent == Intent.ANSWER and not reading.is_someone_else:
        state.answers[question] = "yes" if hearing.carried else hearing.answer
        if hearing.carried:
            state.carried = {"text": heard.text, "turn": heard.turn}


def _carry_on(task: CallTask, state: State, reading: PatientTurn, times: CallBackTimes) -> Step:
    question, intent, now = reading.question, reading.intent, reading.heard.now
    if intent in NOT_REPLIES and (question, intent) != ("greeting", Intent.HELD):
        return _after_no_reply(task, state, reading)
    if intent == Intent.OPT_OUT:
        state.call_requested_in_turn = None
        if Cue.WRONG_NUMBER in reading.hearing.cues and not state.reached:
            return end(state, "not_reached", task.line("opted_out"), task.line("neutral"))
        return end_early(task, state, "declined", task.line("opted_out"))
    if intent == Intent.WANTS_PERSON:
        state.call_requested_in_turn = None
        if times.can_put_through_at(now):
            return put_through.connect(task, state)
        return put_through.promise_a_person(task, state, now, "promise.no_time")

    if question == "greeting":
        if step := greeting.until_she_confirms(task, state, reading):
            return step
        state.reached, state.outcome = True, "ended_early"
        if intent != Intent.PUT_OFF:
            return ask(task, state, "good_time")
    if greeting.was_a_recording(state, reading):
        return greeting.leave_a_message(task, state)

    if intent == Intent.WAIT:
        return wait_for_her(task, state, "take_your_time")
    if intent == Intent.PUT_OFF or question == "call_back":
        return _say_who_is_calling(task, reading, put_off(task, state, reading, times))
    if question == "closing":
        return _say_who_is_calling(task, reading, closing.after_closing(task, state, reading))
    if intent == Intent.PARDON:
        return _say_who_is_calling(task, reading, ask(task, state, _after_a_pardon(state, reading)))
    if intent == Intent.UNMAPPED and question != WORRY:
        return ask(task, state, f"{question}.again")
    if question == "good_time" and reading.hearing.answer != "yes":
        return end_early(task, state, "declined", task.line("declined"))
    says_only_yes = question == WORRY and reading.hearing.answer == "yes"
    if says_only_yes and not state.worry_probed:
        state.worry_probed = True
        return ask(task, state, "worry.what")
    if following := next_question(task.given.medication_changed, state.answers, task.wordings):
        state.answers[following] = None
        return ask(task, state, following)
    return closing.close(task, state)


def _after_no_reply(task: CallTask, state: State, reading: PatientTurn) -> Step:
    if Cue.ON_HOLD in reading.hearing.cues:
        return wait_for_her(task, state)
    step = ask_again(task, state)
    if reading.intent == Intent.SLOWER:
        return say_first(task, "slower", step)
    return question_alone(step, uninterruptible=reading.intent == Intent.MURMUR)


def _after_a_pardon(state: State, reading: PatientTurn) -> str:
    """A first "pardon?" needs only the question. The keypad is for when that has not helped."""
    question = reading.question
    if question in NAMES and reading.heard.text and state.pardons.count(question) == 1:
        return state.wording or question
    return f"{question}.again"


def _say_who_is_calling(task: CallTask, reading: PatientTurn, step: Step) -> Step:
    if Cue.WHO_IS_CALLING not in reading.hearing.cues:
        return step
    return say_first(task, "who_is_calling", step)


def _acknowledgement(state: State, reading: PatientTurn) -> str | None:
    """One sentence at most, so that what she has said is not met with only a question."""
    question, hearing = reading.question, reading.hearing
    asks_advice = any(mark.kind == CLINICAL_QUESTION for mark in reading.mentions)
    if asks_advice and reading.intent not in (Intent.PARDON, Intent.SLOWER):
        return "cannot_advise"
    if reading.intent not in (Intent.ANSWER, Intent.UNMAPPED):
        return None
    adds = question == "closing" and not (hearing.plain or Cue.HAS_MORE in hearing.cues)
    if (hearing.carried or adds) and not hearing.adds_nothing:
        return "noted"
    if reading.intent == Intent.UNMAPPED and state.wording == f"{question}.again":
        return "unclear"
    if state.trouble_noted or not (reading.doubts or concerns({question: hearing.answer})):
        return None
    state.trouble_noted = True
    return "noted" if reading.doubts else "noted.trouble"
