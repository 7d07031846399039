"""A turn with a live receptionist."""

from rebooking.dialogue.offers import (
    READ_BACKS,
    forget_part_offer,
    hear_offer,
    let_go,
    prompt,
    weigh,
)
from rebooking.dialogue.ring_back import ring_back
from rebooking.dialogue.state import Ending
from rebooking.dialogue.steps import Move, Turn, end_call
from rebooking.hearing.line import Act, Cue
from rebooking.hearing.name_and_birth import echoes_birth, only_checks_name
from rebooking.hearing.offers import mentions_slot

MOST_TURNS = 40
MOST_STUMBLES = 4
_DETAILS = frozenset({"name", "spelling", "spelling.first_name", "date_of_birth"})
_ASKS_FOR_ANOTHER = frozenset({"refuse", "ask_offer.another"})
# Said again in other words, so that one Offer gets one `accept`.
_REPEATED_AS = {"accept": "read_back"}


def note_second_thoughts(turn: Turn) -> bool:
    """Undo whatever the turn puts in doubt. True if the Binding Acceptance fell."""
    state, line = turn.state, turn.line
    if not state.binding:
        return False
    if line.takes_back(after_read_back=not READ_BACKS.isdisjoint(state.said[-1:])):
        let_go(state)
        return True
    if line.has(Cue.HEDGE) and not line.has(Act.CONFIRMS):
        state.confirmed = False
    return False


def converse(turn: Turn, withdrawn: bool) -> Move | None:
    """Answer a person, or return None if nothing in the turn made sense."""
    state, line = turn.state, turn.line
    if line.has(Act.WRONG_NUMBER):
        state.reached_person = False
        return end_call(state, "wrong_number", "wrong_number")
    if line.has(Act.REFUSES):
        return end_call(state, "declined", "hand_over")
    if _wants_ringing_back(turn):
        return ring_back(turn)
    answers = _answers(turn)
    if _echoes_birth(turn):
        return Move(answers)
    move = weigh(turn) or _no_slot_named(turn, withdrawn, answers)
    if move is None:
        return None
    if move.offer and move.offer.match.verdict == "outside" and line.has(Act.NO_SLOTS):
        _nothing_else(turn, move)
    volunteered = not state.words_said and (move.offer or not _DETAILS.isdisjoint(answers))
    if turn.brief.words and (volunteered or line.has(Act.ASKS_REASON)):
        answers.insert(len(answers) - ("closed_list" in answers), "carried_words")
        state.words_said = True
    move.say = [*answers, *move.say]
    return move


def _nothing_else(turn: Turn, refusal: Move) -> None:
    """After "nothing until April" it would be no use to ask what else there is."""
    if not turn.state.binding:
        turn.state.ending = "no_slots"
        refusal.say[-1] = "no_slots"


def stumble(turn: Turn) -> Move:
    """Silence, or speech that made no sense."""
    state = turn.state
    if _is_over(turn):
        return Move(["goodbye"], hang_up=True)
    state.stumbles += 1
    if state.stumbles > MOST_STUMBLES:
        return give_up(turn)
    if turn.heard.silent:  # the first silence is usually typing
        return Move([] if state.stumbles % 2 else ["still_here", prompt(state)])
    if state.part_offer:  # its missing part is asked for only once
        forget_part_offer(state)
        return Move(["refuse.unclear", prompt(state)])
    return Move(["not_caught", prompt(state)])


def give_up(turn: Turn) -> Move:
    if turn.state.confirmed:
        return Move(["goodbye"], hang_up=True)
    return end_call(turn.state, turn.state.ending or "stalled", "hand_over")


def _is_over(turn: Turn) -> bool:
    return turn.state.confirmed or "no_slots" in turn.state.said


def _echoes_birth(turn: Turn) -> bool:
    """Reception says the date of birth back as they type it."""
    line, just_given = turn.line, "date_of_birth" in turn.state.said
    echoed = echoes_birth(line.live, turn.brief.date_of_birth, just_given=just_given)
    if not echoed or line.has(Act.CONFIRMS):
        return False
    offer = hear_offer(turn)
    return offer is not None and offer.match.time is None


def _wants_ringing_back(turn: Turn) -> bool:
    state, line = turn.state, turn.line
    if "ask_when" in state.said:
        if line.act is Act.OFFERS and line.has(Cue.HEDGE) and line.has(Act.WAIT):
            return False  # "No, hang on, I've got Tuesday at ten."
        return line.act in (Act.RING_BACK, Act.OFFERS, None) and not line.has(Cue.REPEAT)
    return line.has(Act.RING_BACK) and not (state.binding and line.has(Act.CONFIRMS))


def _answers(turn: Turn) -> list[str]:
    """Every question in the turn gets its answer, and only the closed list is drawn on."""
    line = turn.line
    answers = []
    if line.has(Cue.SPELL):
        answers.append("spelling.first_name" if line.has(Cue.FIRST_NAME) else "spelling")
    elif line.has(Act.ASKS_NAME) or (
        line.has(Cue.QUESTION) and only_checks_name(line.live, turn.brief)
    ):
        answers.append("name")
    if line.has(Act.ASKS_DOB):
        answers.append("date_of_birth")
    if line.has(Act.ASKS_REASON) and not turn.brief.words:
        answers.append("closed_list.no_reason")
    if line.has(Act.ASKS_OTHER):
        answers.append("closed_list")
    return answers


def _no_slot_named(turn: Turn, withdrawn: bool, answers: list[str]) -> Move | None:
    state, line = turn.state, turn.line
    if withdrawn or line.has(Act.WITHDRAWS, Act.NO_SLOTS):
        forget_part_offer(state)
    if line.has(Cue.ON_HOLD, Cue.TRANSFER):
        state.phase = "holding"
        state.transferred = line.has(Cue.TRANSFER)
        return Move(["of_course"] if line.has(Cue.QUESTION) else [])
    if line.has(Cue.RINGS_PATIENT) and not (state.binding or answers or line.has(Act.NO_SLOTS)):
        return _wind_up(turn, "rings_patient")
    interjected = withdrawn and line.has(Cue.HEDGE)  # "hang on, that's gone"
    if line.has(Act.WAIT) and not (interjected or line.has(Act.GREETING, Cue.FAREWELL)):
        state.asked_to_wait = True
        return Move()
    none_other = line.has(Cue.NO) and not _ASKS_FOR_ANOTHER.isdisjoint(state.said)
    if (line.has(Act.NO_SLOTS) or none_other) and not state.binding:
        return _wind_up(turn, "no_slots")
    if withdrawn or line.has(Act.WITHDRAWS):
        return Move(["ask_offer.another"])
    if line.has(Act.CLOSED) and not state.binding:
        return end_call(state, "closed", "hand_over")
    if answers or line.has(Act.ASKS_REASON):
        off_list = any(answer.startswith("closed_list") for answer in answers)
        return Move([prompt(state)] if off_list and not state.confirmed else [])
    return _small_talk(turn)


def _wind_up(turn: Turn, ending: Ending) -> Move:
    """Listen once more, in case something turns up."""
    if "no_slots" in turn.state.said:
        return Move(["goodbye"], hang_up=True)
    turn.state.ending = ending
    return Move(["no_slots"])


def _small_talk(turn: Turn) -> Move | None:
    state, line = turn.state, turn.line
    if line.has(Cue.REPEAT):
        return Move([_REPEATED_AS.get(name, name) for name in state.said] or [prompt(state)])
    if _is_over(turn) and (line.has(Cue.FAREWELL) or not line.has(Cue.WISHES, Cue.QUESTION)):
        return Move(["goodbye"], hang_up=True)
    if line.has(Cue.WISHES):
        return Move(["wishes", prompt(state)])
    if line.has(Act.GREETING):
        return Move(["still_here", prompt(state)])
    if line.has(Cue.FAREWELL, Cue.CHECKS, Cue.NO):
        return Move([prompt(state)])
    if state.part_offer and line.has(Cue.YES):
        return None  # no answer to "what date?"
    if line.has(Cue.YES, Cue.NOD):  # reception is looking, unless there is a booking to confirm
        return Move([prompt(state)] if state.binding else [])
    if line.has(Cue.QUESTION):
        return Move(["closed_list"] if state.confirmed else ["closed_list", prompt(state)])
    if mentions_slot(line.live) and not state.part_offer:  # a slot that is not on offer
        return Move([prompt(state)])
    return None
