"""The Rebooking Call, as a pure function from its state and what was heard to a Step."""

from dataclasses import replace
from datetime import datetime

from calls.dialogue import Heard, Line, Listen, Step
from rebooking.brief import Brief, authored_line, say_slot
from rebooking.dialogue import reception
from rebooking.dialogue.holding import hear_with_menu_so_far, hold, is_a_person
from rebooking.dialogue.offers import hear_offer, prompt
from rebooking.dialogue.state import State, outcome
from rebooking.dialogue.steps import OfferHeard, ReceptionTurn, Response, end_call
from rebooking.hearing.line import Act, LineCue
from speech.times.say import say_when

__all__ = ["HINTS", "Brief", "OfferHeard", "State", "begin", "outcome", "reply"]

_REQUESTS = ("ask_offer", "read_back", "disputed")
HINTS = {
    "queue": ("appointments", "press", "queue", "reception"),
    "desk": ("appointment", "booked", "date of birth", "face to face", "half past", "quarter to"),
}
# Each listen is paid for, so a hold uses long ones. But Twilio's 60 seconds of speech may count
# from the start of the listen, and half must be left for whoever then speaks.
_HOLDING = Listen("queue", wait=30, pause=2)
_LOOKING = Listen("desk", wait=30, pause=2)
_TALKING = Listen("desk", wait=10, pause=2)
_LAST_WORD = Listen("desk", wait=5, pause=2)


def begin(brief: Brief, state: State, now: datetime) -> Step:
    """The call was answered. Whoever or whatever it is speaks first."""
    state.heard_at = int(now.timestamp())
    if not brief.release_live:
        state.ending = "release_ended"
        return Step((), "hang_up")
    return Step((), _HOLDING)


def reply(brief: Brief, state: State, heard: Heard) -> tuple[Step, OfferHeard | None]:
    _count_time(state, heard.now)
    turn = ReceptionTurn(brief, state, heard, hear_with_menu_so_far(state, heard.text))
    ending = state.ending
    response = _respond(turn)
    if state.ending != ending:
        quoted = state.ending not in (None, "release_ended", "hold_limit")
        state.ending_words = "\n".join([*state.part_offer, turn.line.live]).strip() * quoted
    # A pause of reception's does not change what its next words will answer; a hold does.
    if response.say or not heard.silent or state.phase == "holding":
        state.said = response.say
    return _step(turn, response), response.offer


def _count_time(state: State, now: datetime) -> None:
    seconds = int(now.timestamp())
    if state.phase == "holding":
        # At least a second a turn, so that a hold ends even if the clock stalls or steps back.
        state.held_seconds += max(1, seconds - state.heard_at)
    state.heard_at = seconds


def _respond(turn: ReceptionTurn) -> Response:
    state, line = turn.state, turn.line
    withdrawn = reception.note_second_thoughts(turn)
    if not turn.brief.release_live:
        return _release_ended(turn)
    was_waiting, state.asked_to_wait = state.asked_to_wait, False
    if not line.live:
        if state.confirmed and line.recorded and state.phase == "talking" and not was_waiting:
            return Response(hang_up=True)  # reception has gone, and this is a survey or the like
        if was_waiting and turn.heard.silent and state.binding and not state.confirmed:
            return Response([prompt(state)])  # reception may think that it has been said
        if state.phase == "holding" or was_waiting or line.recorded:
            return hold(turn)
        return reception.answer_unclear_turn(turn)
    if (state.among_recordings or not state.reached_person) and not is_a_person(turn):
        return hold(turn)
    if not state.reached_person:
        return _answer_first_words(turn)
    if state.desk_turns >= reception.MOST_TURNS:
        return reception.give_up(turn)

    was_holding, state.phase = state.phase == "holding", "talking"
    newcomer = was_holding and (state.transferred or line.has(LineCue.INTRODUCES))
    response = reception.converse(turn, withdrawn)
    if response is None and was_waiting and state.binding and not state.confirmed:
        response = Response([prompt(state)])  # reception is muttering over the booking
    if response is None:
        return hold(turn) if was_holding or was_waiting else reception.answer_unclear_turn(turn)
    same = (
        len(response.say) == 1
        and response.say == state.said
        and response.say[0].startswith(_REQUESTS)
    )
    state.repeats = state.repeats + 1 if same else 0
    if state.repeats >= reception.MOST_REPEATS:
        return replace(reception.give_up(turn), offer=response.offer)
    state.desk_turns += 1
    state.stumbles, state.among_recordings, state.surely_a_person = 0, False, True
    if newcomer and not response.hang_up and (response.say or line.has(Act.GREETING)):
        state.transferred = False
        rest = [name for name in response.say if name != "still_here"] or [prompt(state)]
        response.say = ["opening.again", *(["wishes"] if rest == ["ask_offer"] else []), *rest]
    return response


def _answer_first_words(turn: ReceptionTurn) -> Response:
    """The first words of a person. Whatever else is said, the opening comes before it."""
    state, line = turn.state, turn.line
    state.phase, state.reached_person = "talking", True
    state.among_recordings, state.surely_a_person = False, line.has(LineCue.NAMED)
    # With no greeting this could yet be a machine that asks for details, so it gets a name only.
    plainly_a_person = line.has(Act.GREETING, Act.WRONG_NUMBER) or "hello" in state.said
    has_business = line.has(
        Act.WRONG_NUMBER, Act.ASKS_DOB, Act.OFFERS, Act.RING_BACK, LineCue.ON_HOLD, Act.WAIT
    )
    response = (
        reception.converse(turn, withdrawn=False) if plainly_a_person and has_business else None
    )
    if response is None:
        return Response(["opening"])
    if line.has(LineCue.ON_HOLD, LineCue.TRANSFER, Act.WAIT) and not (
        response.offer or response.hang_up
    ):
        # "Surgery, can you hold?" has not yet taken the call.
        state.phase, state.reached_person, state.asked_to_wait = "holding", False, False
        state.words_said = state.transferred = False
        return Response()
    if state.reached_person:
        rest = [name for name in response.say if name not in ("name", "still_here", "ask_offer")]
        response.say = ["opening.again" if response.hang_up else "opening", *rest]
    return response


def _release_ended(turn: ReceptionTurn) -> Response:
    state = turn.state
    if state.phase == "holding":
        return end_call(state, "release_ended")
    response = end_call(state, "release_ended", "release_ended")
    response.offer = hear_offer(turn)
    return response


def _step(turn: ReceptionTurn, response: Response) -> Step:
    state, values = turn.state, {}
    if slot := state.slot_in_check or state.slot:
        values["slot"] = say_slot(slot)
    if response.promise:
        values["when"] = say_when(response.promise.due, turn.heard.now)
    lines = [authored_line(turn.brief, name, turn.today, **values) for name in response.say]
    if response.digits:
        lines.append(Line("menu_key", digits=response.digits))
    return Step(
        tuple(lines),
        "hang_up" if response.hang_up else _listen(state),
        response.promise,
        response.note,
    )


def _listen(state: State) -> Listen:
    if state.phase == "holding":
        return _HOLDING
    if state.asked_to_wait:
        return _LOOKING
    return _LAST_WORD if state.said[-1:] in (["thanks"], ["no_slots"]) else _TALKING
