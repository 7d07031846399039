"""Reception asks to be rung back. No line promises a call unless a Promise goes with it."""

from datetime import datetime

from calls.call_backs import read_callback
from calls.dialogue import PromiseMade
from rebooking.dialogue.steps import ReceptionTurn, Response, end_call
from rebooking.hearing.line import Act
from references.language import normalise


def ring_back(turn: ReceptionTurn) -> Response:
    state = turn.state
    state.ending = "ring_back"
    state.confirmed = False
    asked = read_callback(normalise(turn.line.live), turn.heard.now, None)
    if asked.due is None and turn.line.has(Act.NO_SLOTS) and not state.binding:
        state.ending = "no_slots"
        return Response(["no_slots"])
    if asked.due is None:
        response = (
            end_call(state, "ring_back", "hand_over")
            if state.asked_when
            else Response(["ask_when"])
        )
        state.asked_when = True
        response.note = f"Ring-back NOT recorded: {asked.why}"
        return response
    if _can_ring(turn, asked.due):
        wording, promise = "ring_back", PromiseMade("ring_back", "phone", asked.due)
    else:
        wording, promise = "ring_back.task", PromiseMade("ring_back", "task", asked.due)
    return Response([wording], hang_up=True, promise=promise)


def _can_ring(turn: ReceptionTurn, due: datetime) -> bool:
    brief, state = turn.brief, turn.state
    opens, closes = brief.line_hours
    return (
        not (state.ever_accepted or state.disputed)
        and due.date() <= brief.envelope.latest
        and brief.is_open(due.date())
        and opens <= due.time() < closes
    )
