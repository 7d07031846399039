"""Menus, announcements and the queue. Nothing about the patient is said here."""

from datetime import timedelta

from rebooking.dialogue.state import State
from rebooking.dialogue.steps import ReceptionTurn, Response, end_call
from rebooking.hearing.line import Act, LineCue, LineHeard, hear_line
from rebooking.hearing.offers.about_a_slot import names_day_and_time

MOST_KEYS = 8
MOST_HELLOS = 10
_LONGEST_MENU = 600  # characters kept of a menu that comes in pieces
_SHORT = 10  # words: too few for an announcement
# Someone who answers in the queue's last minute still needs time to look at the book.
DESK_ALLOWANCE = timedelta(minutes=10)


def hear_with_menu_so_far(state: State, text: str) -> LineHeard:
    """A pause in a menu ends our listening, so a key may come a turn after its label."""
    # After "bear with me", a day and a time are likelier to be an Offer than an announcement.
    back_with_a_slot = state.asked_to_wait and state.surely_a_person and names_day_and_time(text)
    line = hear_line(text, at_desk=state.at_desk or back_with_a_slot)
    before, state.menu_so_far = state.menu_so_far, ""
    if before and text:
        joined = hear_line(f"{before} {text}")
        if line.of_a_menu or (joined.digit and not line.has(LineCue.PERSON, Act.GREETING)):
            line, text = joined, f"{before} {text}"
    if line.of_a_menu and len(text) <= _LONGEST_MENU:
        state.menu_so_far = text
    return line


def hold(turn: ReceptionTurn) -> Response:
    state, line = turn.state, turn.line
    state.phase = "holding"
    state.among_recordings = state.among_recordings or line.recorded
    if line.act in (Act.CLOSED, Act.WRONG_NUMBER):
        return end_call(state, "closed" if line.act is Act.CLOSED else "wrong_number")
    limit = turn.brief.hold_limit + DESK_ALLOWANCE * state.reached_person
    if state.held_seconds >= limit.total_seconds():
        return end_call(state, "hold_limit")
    if key := _menu_key(turn):
        if state.keys_pressed >= MOST_KEYS:
            return end_call(state, "lost_in_menus")
        state.keys_pressed += 1
        state.menu_so_far = ""
        return Response(digits=key)
    unplaced = line.live and line.act is not Act.WAIT
    if unplaced and "hello" not in state.said and state.hellos < MOST_HELLOS:
        state.hellos += 1
        return Response(["hello"])
    return Response()


def _menu_key(turn: ReceptionTurn) -> str | None:
    own_keys = turn.brief.menu_keys[turn.state.keys_pressed :]
    if own_keys and turn.line.has(LineCue.OPTIONS):
        return own_keys[0]
    return turn.line.digit


def is_a_person(turn: ReceptionTurn) -> bool:
    """Recordings say "good morning", name slots and ask us to try later, so those are no proof."""
    line, state = turn.line, turn.state
    if line.act is Act.CLOSED or line.has(LineCue.COURTESY):
        return False
    if line.has(LineCue.NAMED, Act.WRONG_NUMBER, Act.ASKS_NAME, Act.ASKS_DOB, Act.ASKS_REASON):
        return True
    if line.has(Act.GREETING) and (line.act is Act.GREETING or line.has(LineCue.PERSON)):
        return True
    if "hello" in state.said:
        return line.act is not Act.WAIT and line.has(
            LineCue.PERSON, LineCue.YES, LineCue.QUESTION, *Act
        )
    personal = line.has(LineCue.PERSON, LineCue.CHECKS) or (
        line.has(Act.OFFERS) and line.has(LineCue.QUESTION)
    )
    return state.reached_person and (personal or len(line.live.split()) <= _SHORT)
