"""Stop Conditions that build up over a call. The dialogue and the scanner each keep a tally."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from checkin.hearing.cues import Cue
from checkin.hearing.marks import (
    CLINICAL_QUESTION,
    CONFUSION,
    DOUBT,
    DOUBT_CONFIRMED,
    UNMAPPABLE,
    Mark,
)
from checkin.hearing.patient_turn import NOT_REPLIES, Intent, PatientTurn
from checkin.questions import NAMES, WORRY

MOST_PARDONS_AT_A_QUESTION, MOST_PARDONS_IN_A_CALL = 2, 4
# In a call. Any more count as pardons, so that every call ends.
MOST_EXCUSED = {Intent.WAIT: 3, Intent.SLOWER: 3, Intent.HELD: 10, Intent.MURMUR: 15}


@dataclass
class StopCounts:
    """Every value is JSON."""

    pardons: list[str] = field(default_factory=list)  # the question, once for each
    unmapped: list[str] = field(default_factory=list)
    doubted: dict[str, Any] | None = None  # the mark and text of a turn that awaits her clear no
    doubt_asked_again: bool = False
    is_worrying: bool = False  # the call holds "worse", a Doubt or a Mention
    has_answered: bool = False
    silences: int = 0  # in a row
    excused: list[str] = field(default_factory=list)  # the intent's name, once for each
    last_question: str = ""
    held: bool = False  # by the network, and she has not answered since


def in_context(tally: StopCounts, turn: PatientTurn) -> PatientTurn:
    """What the turn comes to, given what was going on when it came. Call it once for each."""
    intent, hearing = turn.intent, turn.hearing
    stumbles = intent in (Intent.PARDON, Intent.UNMAPPED) and not (
        turn.is_machine or hearing.cues - {Cue.PARDON} or turn.heard.digits
    )
    # A bare yes or no is an answer once she has heard the question, but never proves who she is.
    has_heard_it = tally.last_question == turn.question != "greeting"
    if turn.heard.interrupted and hearing.murmur and not (has_heard_it and intent == Intent.ANSWER):
        intent, hearing = Intent.MURMUR, replace(hearing, answer=None, plain=True)
    elif stumbles and tally.held:
        intent = Intent.HELD
    elif stumbles and turn.heard.interrupted and turn.question != "closing":
        intent = Intent.MURMUR
    tally.last_question, tally.held = turn.question, intent == Intent.HELD

    if intent in MOST_EXCUSED and (intent, turn.question) != (Intent.WAIT, "greeting"):
        tally.excused.append(intent.name)
        if tally.excused.count(intent.name) > MOST_EXCUSED[intent]:
            intent = Intent.PARDON
    return replace(turn, intent=intent, hearing=hearing)


def stops_after(tally: StopCounts, turn: PatientTurn, *, cut_off: bool = False) -> tuple[Mark, ...]:
    """Add a turn to the tally. If it leaves `doubted` set, the Doubt question comes next."""
    says_worse = turn.question == "feeling" and turn.hearing.answer == "worse"
    tally.is_worrying |= says_worse or bool(turn.doubts or turn.mentions)
    tally.has_answered |= turn.intent == Intent.ANSWER
    tally.silences = tally.silences + 1 if turn.heard.silent else 0

    stops = turn.stops
    if tally.doubted:
        stops = (*_after_the_doubt_question(tally, turn), *stops)
    elif not stops and turn.doubts:
        open_doubt(tally, turn.doubts[0], turn.heard.text)
    elif not stops and not cut_off:
        stops = _count_stumble(tally, turn)
    return tuple(_with_urgency(stop, tally) for stop in stops)


def open_doubt(tally: StopCounts, mark: Mark, text: str) -> None:
    tally.doubted, tally.doubt_asked_again = {"mark": asdict(mark), "text": text}, False


def unanswered_doubt(tally: StopCounts, group: str = DOUBT) -> tuple[Mark, ...]:
    """Only a clear no keeps a Doubt from becoming a red flag. A hang-up does not."""
    doubted, tally.doubted = tally.doubted, None
    if doubted is None:
        return ()
    return (replace(Mark(**doubted["mark"]), group=group, urgent=True, was_red_flag=False),)


def _after_the_doubt_question(tally: StopCounts, turn: PatientTurn) -> tuple[Mark, ...]:
    answer = turn.hearing.answer if turn.question == DOUBT else None
    if answer == "no" and not any(stop.kind != CLINICAL_QUESTION for stop in turn.stops):
        tally.doubted = None  # her no covers whatever else she says short of a stop
        return ()
    ends_the_call = turn.stops or turn.intent in (Intent.OPT_OUT, Intent.WANTS_PERSON)
    if turn.intent in NOT_REPLIES and not turn.stops:
        return ()
    if answer or ends_the_call or tally.doubt_asked_again:
        return unanswered_doubt(tally, DOUBT_CONFIRMED if answer == "yes" else DOUBT)
    tally.doubt_asked_again = True
    return ()


def _count_stumble(tally: StopCounts, turn: PatientTurn) -> tuple[Mark, ...]:
    question = turn.question
    if question not in (*NAMES, "greeting", "good_time", "call_back"):
        return ()
    # Silence at the greeting means that nobody is there.
    if turn.intent == Intent.PARDON and not (question == "greeting" and turn.heard.silent):
        tally.pardons.append(question)
        too_many_here = tally.pardons.count(question) > MOST_PARDONS_AT_A_QUESTION
        if too_many_here or len(tally.pardons) > MOST_PARDONS_IN_A_CALL:
            return (turn.mark(CONFUSION),)
    if turn.intent == Intent.UNMAPPED and question not in ("greeting", "call_back", WORRY):
        tally.unmapped.append(question)
        if tally.unmapped.count(question) > 1:
            return (turn.mark(UNMAPPABLE),)
    return ()


def _with_urgency(stop: Mark, tally: StopCounts) -> Mark:
    """Being unable to answer may itself be the emergency, where something else points to one."""
    went_silent = stop.kind == CONFUSION and tally.has_answered and tally.silences > 1
    if stop.quiet or stop.kind == CLINICAL_QUESTION or not (tally.is_worrying or went_silent):
        return stop
    return replace(stop, urgent=True)
