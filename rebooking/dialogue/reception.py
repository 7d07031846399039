"""A turn with a live receptionist."""

from rebooking.dialogue.offers import (
    answer_about_slots,
    ask_again,
    ask_for_a_set_time,
    drop_binding,
    forget_open_offer,
    hear_offer,
    prompt,
    was_read_back,
)
from rebooking.dialogue.ring_back import ring_back
from rebooking.dialogue.state import Ending
from rebooking.dialogue.steps import ReceptionTurn, Response, end_call
from rebooking.hearing.line import Act, LineCue
from rebooking.hearing.name_and_birth import asks_which, echoes_birth, only_checks_name
from rebooking.hearing.offers.about_a_slot import leaves_other_days
from rebooking.hearing.offers.clauses import mentions_slot

MOST_TURNS = 40
MOST_STUMBLES = 4
MOST_REPEATS = 3  # of one request, in a row
_DETAILS = frozenset({"name", "spelling", "spelling.first_name", "date_of_birth"})
_ASKS_FOR_ANOTHER = frozenset({"refuse", "ask_offer.another"})
# Said again in other words, so that one Offer gets one `accept`.
_REPEATED_AS = {"accept": "read_back"}


def note_second_thoughts(turn: ReceptionTurn) -> bool:
    """Undo whatever the turn puts in doubt. True if the Binding Acceptance fell."""
    state, line = turn.state, turn.line
    if not state.binding:
        return False
    if line.takes_back(after_read_back=was_read_back(state.said)):
        drop_binding(state)
        return True
    if line.has(LineCue.HEDGE) and not line.has(Act.CONFIRMS):
        state.confirmed = False
    return False


def converse(turn: ReceptionTurn, withdrawn: bool) -> Response | None:
    """Answer a person, or return None if nothing in the turn made sense."""
    state, line = turn.state, turn.line
    if line.has(Act.WRONG_NUMBER):
        state.reached_person = False
        return end_call(state, "wrong_number", "wrong_number")
    if obstacle := _obstacle(turn):
        return obstacle
    if _wants_ringing_back(turn):
        return ring_back(turn)
    answers = _answers(turn)
    if _echoes_birth(turn):
        return Response(answers)
    response = answer_about_slots(turn) or _no_slot_named(turn, withdrawn, answers)
    if response is None:
        return None
    if response.offer and response.offer.match.verdict == "outside" and line.has(Act.NO_SLOTS):
        _nothing_else(turn, response)
    if turn.brief.words and not response.hang_up:
        _add_her_words(turn, answers, response)
    response.say = [*answers, *response.say]
    return response


def _obstacle(turn: ReceptionTurn) -> Response | None:
    """End the call if reception will not book, or need not."""
    state, line = turn.state, turn.line
    if line.has(LineCue.HAS_ONE, LineCue.TRIAGE) and not line.has(Act.CONFIRMS):
        offer = hear_offer(turn)
        if not (offer and offer.match.verdict == "inside"):
            if line.has(LineCue.HAS_ONE):
                return end_call(state, "has_one", "hand_over.has_one")
            goes_on = offer or state.binding or line.has(Act.WAIT, Act.ASKS_REASON, Act.ASKS_DOB)
            if line.has(Act.REFUSES) or not goes_on:
                return end_call(state, "triage", "hand_over.triage")
            state.ending = state.ending if state.binding else "triage"
    if line.has(Act.REFUSES) and not line.has(LineCue.NO_SET_TIME):
        return end_call(state, "declined", "hand_over")
    return None


def _add_her_words(turn: ReceptionTurn, answers: list[str], response: Response) -> None:
    """When they are asked for. Otherwise once, and never before an Offer has had its answer."""
    state = turn.state
    volunteered = not (state.words_said or turn.line.has(Act.ASKS_REASON))
    if volunteered and response.offer and response.say[0] in ("accept", "refuse"):
        response.say.insert(1, "carried_words")
    elif turn.line.has(Act.ASKS_REASON) or (
        volunteered
        and not state.part_offer
        and not response.offer
        and not _DETAILS.isdisjoint(answers)
    ):
        answers.insert(len(answers) - ("closed_list" in answers), "carried_words")
    else:
        return
    state.words_said = True


def _nothing_else(turn: ReceptionTurn, refusal: Response) -> None:
    """After "nothing until April" it would be no use to ask what else there is."""
    if not turn.state.binding:
        turn.state.ending = "no_slots"
        refusal.say[-1] = "no_slots"


def answer_unclear_turn(turn: ReceptionTurn) -> Response:
    """Silence, or speech that made no sense."""
    state = turn.state
    if _is_over(turn):
        return Response(["goodbye"], hang_up=True)
    state.stumbles += 1
    if state.stumbles > (MOST_STUMBLES if turn.heard.silent else MOST_REPEATS):
        return give_up(turn)
    if turn.heard.silent:  # the first silence is usually typing
        return Response([] if state.stumbles % 2 else ["still_here", prompt(state)])
    if state.part_offer:
        return ask_again(state)
    return Response(["not_caught", prompt(state)])


def give_up(turn: ReceptionTurn) -> Response:
    if turn.state.confirmed:
        return Response(["goodbye"], hang_up=True)
    return end_call(turn.state, turn.state.ending or "stalled", "hand_over")


def _is_over(turn: ReceptionTurn) -> bool:
    return turn.state.confirmed or "no_slots" in turn.state.said


def _echoes_birth(turn: ReceptionTurn) -> bool:
    """Reception says the date of birth back as they type it."""
    line, just_given = turn.line, "date_of_birth" in turn.state.said
    echoed = echoes_birth(line.live, turn.brief.date_of_birth, just_given=just_given)
    if not echoed or line.has(Act.CONFIRMS):
        return False
    offer = hear_offer(turn)
    return offer is not None and offer.match.time is None


def _wants_ringing_back(turn: ReceptionTurn) -> bool:
    state, line = turn.state, turn.line
    if "ask_when" in state.said:
        if line.act is Act.OFFERS and line.has(LineCue.HEDGE) and line.has(Act.WAIT):
            return False  # "No, hang on, I've got Tuesday at ten."
        return line.act in (Act.RING_BACK, Act.OFFERS, None) and not line.has(LineCue.REPEAT)
    return line.has(Act.RING_BACK) and not (state.binding and line.has(Act.CONFIRMS))


def _answers(turn: ReceptionTurn) -> list[str]:
    """Every question in the turn gets its answer, and only the closed list is drawn on."""
    line = turn.line
    answers = []
    if line.has(LineCue.SPELL):
        answers.append("spelling.first_name" if line.has(LineCue.FIRST_NAME) else "spelling")
    elif line.has(Act.ASKS_NAME) or (
        line.has(LineCue.QUESTION) and only_checks_name(line.live, turn.brief)
    ):
        answers.append("name")
    if line.has(Act.ASKS_DOB) or asks_which(line.live, turn.brief):
        answers.append("date_of_birth")
    if line.has(Act.ASKS_REASON) and not turn.brief.words:
        answers.append("closed_list.no_reason")
    if line.has(Act.ASKS_OTHER):
        answers.append("closed_list")
    return answers


def _no_slot_named(turn: ReceptionTurn, withdrawn: bool, answers: list[str]) -> Response | None:
    state, line = turn.state, turn.line
    none_to_give = line.has(Act.NO_SLOTS) and prompt(state) == "ask_missing.time.again"
    if (line.has(LineCue.NO_SET_TIME) or none_to_give) and not (state.binding or answers):
        return ask_for_a_set_time(turn)
    if withdrawn or line.has(Act.WITHDRAWS, Act.NO_SLOTS):
        forget_open_offer(state)
    if line.has(LineCue.ON_HOLD, LineCue.TRANSFER):
        state.phase = "holding"
        state.transferred = line.has(LineCue.TRANSFER)
        return Response(["of_course"] if line.has(LineCue.QUESTION) else [])
    if line.has(LineCue.RINGS_PATIENT) and not (state.binding or answers or line.has(Act.NO_SLOTS)):
        return _listen_once_more(turn, "rings_patient")
    interjected = withdrawn and line.has(LineCue.HEDGE)  # "hang on, that's gone"
    if line.has(Act.WAIT) and not (interjected or line.has(Act.GREETING, LineCue.FAREWELL)):
        state.asked_to_wait = True
        return Response()
    none_other = line.has(LineCue.NO) and not _ASKS_FOR_ANOTHER.isdisjoint(state.said)
    if (line.has(Act.NO_SLOTS) or none_other) and not state.binding:
        asked = state.ending == "no_slots" and state.said == ["ask_offer"]
        if leaves_other_days(line.live, turn.today, turn.brief.envelope) and not asked:
            state.ending = "no_slots"
            return Response(["ask_offer"])
        return _listen_once_more(turn, "no_slots")
    if withdrawn or line.has(Act.WITHDRAWS):
        return Response(["ask_offer.another"])
    if line.has(Act.CLOSED) and not state.binding:
        return end_call(state, "closed", "hand_over")
    if answers or line.has(Act.ASKS_REASON):
        off_list = any(answer.startswith("closed_list") for answer in answers)
        still_open = state.checking or (off_list and not state.confirmed)
        return Response([prompt(state)] if still_open else [])
    return _small_talk(turn)


def _listen_once_more(turn: ReceptionTurn, ending: Ending) -> Response:
    """Listen once more, in case something turns up."""
    if "no_slots" in turn.state.said:
        return Response(["goodbye"], hang_up=True)
    turn.state.ending = ending
    return Response(["no_slots"])


def _small_talk(turn: ReceptionTurn) -> Response | None:
    state, line = turn.state, turn.line
    if line.has(LineCue.REPEAT):
        return Response([_REPEATED_AS.get(name, name) for name in state.said] or [prompt(state)])
    if _is_over(turn) and (
        line.has(LineCue.FAREWELL) or not line.has(LineCue.WISHES, LineCue.QUESTION)
    ):
        return Response(["goodbye"], hang_up=True)
    if line.has(LineCue.WISHES):
        return Response(["wishes", prompt(state)])
    if line.has(Act.GREETING):
        return Response(["still_here", prompt(state)])
    if state.part_offer and line.has(LineCue.YES, LineCue.NO, LineCue.CHECKS):
        return ask_again(state)
    if line.has(LineCue.FAREWELL, LineCue.CHECKS, LineCue.NO):
        return Response([prompt(state)])
    if line.has(
        LineCue.YES, LineCue.NOD
    ):  # reception is looking, unless there is a booking to confirm
        return Response([prompt(state)] if state.binding else [])
    if line.has(LineCue.QUESTION):
        return Response(["closed_list"] if state.confirmed else ["closed_list", prompt(state)])
    if mentions_slot(line.live) and not state.part_offer:  # a slot that is not on offer
        return Response([prompt(state)])
    return None
