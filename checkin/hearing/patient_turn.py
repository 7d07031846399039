"""What one turn of hers does, as the dialogue and the scanner each work it out."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from calls.call_backs import Callback, Wish, read_callback
from calls.dialogue import Heard
from checkin.call_task import CallTask
from checkin.hearing.answers import Cue, Hearing, hear
from checkin.hearing.cues import MACHINES, OTHER_PEOPLE
from checkin.questions import NAMES, WORRY
from speech.patterns.matching import Match
from speech.tokens import normalise

RED_FLAG, THIRD_PARTY = "red_flag", "third_party"
DOUBT, DIED = "doubt", "died"
MAY_BE_ALIVE = "uncertain"  # a heading under Deaths in the list: 999 might still help her
MOST_PARDONS_AT_A_QUESTION, MOST_PARDONS_IN_A_CALL = 2, 4


@dataclass(frozen=True, slots=True)
class Mark:
    """A Stop Condition, a Doubt or a finding, and the words that it rests on."""

    kind: str
    question: str
    turn: int
    group: str = ""
    start: int = 0
    end: int = 0
    words: str = ""
    quiet: bool = False  # no Safety Line, and nobody is paged


class Intent(Enum):
    OPT_OUT = auto()
    WANTS_PERSON = auto()
    PUT_OFF = auto()
    ANSWER = auto()
    WAIT = auto()
    PARDON = auto()  # or silence, or "who's calling?"
    UNMAPPED = auto()


@dataclass(frozen=True, slots=True)
class PatientTurn:
    question: str
    heard: Heard
    hearing: Hearing
    intent: Intent
    callback: Callback
    stops: tuple[Mark, ...]  # the one that decides what is said comes first
    doubts: tuple[Mark, ...]

    @property
    def is_machine(self) -> bool:
        return _is_machine(self.question, self.hearing)

    @property
    def clears_a_doubt(self) -> bool:
        return self.question == DOUBT and self.hearing.answer == "no" and not self.stops

    def mark(self, kind: str) -> Mark:
        text = self.heard.text
        return Mark(kind, self.question, self.heard.turn, end=len(text), words=text)


def read_turn(
    task: CallTask, question: str, heard: Heard, before: str, offered: datetime | None = None
) -> PatientTurn:
    """`before` is what she last said, since a pause can split a red flag in two."""
    name = task.given.first_name
    hearing = hear(task.red_flags, question, heard.text, heard.digits, name)
    callback = read_callback(heard.text, heard.now, offered)

    def marks(kind: str, matches: tuple[Match, ...], shift: int = 0) -> list[Mark]:
        return [
            Mark(
                kind,
                question,
                heard.turn,
                match.group if kind == RED_FLAG else "",
                max(match.start - shift, 0),
                match.end - shift,
                match.words,
            )
            for match in matches
        ]

    alarms = hearing.alarms
    across = task.red_flags.read_across(normalise(before, name), hearing.speech)
    red_flags = marks(RED_FLAG, alarms.red_flags) + marks(RED_FLAG, across, len(before) + 1)
    stops = red_flags
    if not _is_machine(question, hearing):
        stops = red_flags + marks("clinical_question", alarms.clinical_questions[:1])
        others = marks(THIRD_PARTY, alarms.deaths[:1] or alarms.third_parties[:1])
        if not others and Cue.FETCHING in hearing.cues and question != "greeting":
            others = [Mark(THIRD_PARTY, question, heard.turn, "", 0, len(heard.text), heard.text)]
        if others:
            stops = _with_third_party(others[0], stops, hearing)
    doubts = [replace(mark, group=DOUBT) for mark in marks(RED_FLAG, alarms.doubts)]
    intent = _intent(question, heard, hearing, callback)
    return PatientTurn(question, heard, hearing, intent, callback, tuple(stops), tuple(doubts))


def _is_machine(question: str, hearing: Hearing) -> bool:
    return question == "greeting" and not MACHINES.isdisjoint(hearing.cues)


def _with_third_party(other: Mark, alarming: list[Mark], hearing: Hearing) -> list[Mark]:
    at_greeting = other.question == "greeting"
    # Once she has answered, alarming words, or a death given as a worry, may be her own.
    deaths = {death.group for death in hearing.alarms.deaths}
    certain = deaths and MAY_BE_ALIVE not in deaths
    if certain and (at_greeting or not (alarming or other.question == WORRY)):
        return [replace(other, group=DIED, quiet=True)]
    if not at_greeting or alarming or deaths or hearing.alarms.doubts:
        return [*alarming, other]
    if not hearing.cues.isdisjoint(OTHER_PEOPLE):
        return []
    return [replace(other, quiet=True)]


def _intent(question: str, heard: Heard, hearing: Hearing, callback: Callback) -> Intent:
    cues, answer = hearing.cues, hearing.answer
    if _is_machine(question, hearing):
        return Intent.UNMAPPED  # a recording may well say "to speak to someone"
    if Cue.OPT_OUT in cues:
        return Intent.OPT_OUT
    if Cue.WANTS_PERSON in cues:
        return Intent.WANTS_PERSON
    puts_off = callback.wish in (Wish.NAMED, Wish.AGREED, Wish.LATER)
    about_timing = question == "call_back" or (question == "good_time" and answer != "yes")
    if puts_off and (callback.asks or about_timing):
        return Intent.PUT_OFF
    if Cue.WHO_IS_CALLING in cues:
        return Intent.PARDON
    if answer or hearing.carried or (about_timing and callback.wish == Wish.NO_CALL):
        return Intent.ANSWER
    if Cue.WAIT in cues:
        return Intent.WAIT
    return Intent.PARDON if heard.silent or Cue.PARDON in cues else Intent.UNMAPPED


def count_stumble(pardons: list[str], unmapped: list[str], reading: PatientTurn) -> Mark | None:
    """Add this turn to the tallies of questions, and give the Stop Condition if it makes one."""
    question = reading.question
    if question not in (*NAMES, "greeting", "good_time", "call_back"):
        return None
    # Silence at the greeting means that nobody is there.
    if reading.intent == Intent.PARDON and not (question == "greeting" and reading.heard.silent):
        pardons.append(question)
        too_many_here = pardons.count(question) > MOST_PARDONS_AT_A_QUESTION
        if too_many_here or len(pardons) > MOST_PARDONS_IN_A_CALL:
            return reading.mark("confusion")
    if reading.intent == Intent.UNMAPPED and question not in ("greeting", "call_back", WORRY):
        unmapped.append(question)
        if unmapped.count(question) > 1:
            return reading.mark("unmappable")
    return None
