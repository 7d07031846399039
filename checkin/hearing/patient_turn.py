"""What one turn of hers does, as the dialogue and the scanner each work it out."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from calls.call_backs import NOTHING_SAID, Callback, Wish, may_ask_for_a_call, read_callback
from calls.dialogue import Heard
from checkin.call_task import CallTask
from checkin.hearing.answers import Cue, Hearing, hear
from checkin.hearing.cues import MACHINES, OTHER_PEOPLE
from checkin.hearing.marks import DIED, RED_FLAG, THIRD_PARTY, Mark
from checkin.hearing.two_readers import ASK, Judgement, judge
from checkin.questions import WORRY
from references.language import normalise
from references.loader import listed_words
from references.red_flags import Alarms
from references.second_reader import CALM_THROUGHOUT, Verdicts
from speech.tokens import Speech

MAY_BE_ALIVE = "uncertain"  # a heading under Deaths in the list: 999 might still help her
_FEWEST_STRANGE_WORDS = 3


class Intent(Enum):
    OPT_OUT = auto()
    WANTS_PERSON = auto()
    PUT_OFF = auto()
    ANSWER = auto()
    WAIT = auto()
    PARDON = auto()  # or silence, or "who's calling?"
    UNMAPPED = auto()
    SLOWER = auto()
    HELD = auto()  # the network has us on hold
    MURMUR = auto()  # said over the question, which she has yet to hear


# These are neither an answer nor a stumble, and the question stands.
NOT_REPLIES = (Intent.SLOWER, Intent.HELD, Intent.MURMUR)


@dataclass(frozen=True, slots=True)
class PatientTurn:
    question: str
    heard: Heard
    hearing: Hearing
    intent: Intent
    callback: Callback
    alarms: Alarms  # with any red flag that began in her turn before
    verdicts: Verdicts | None  # the second reader's, unless it is missing or failed
    stops: tuple[Mark, ...]  # the one that decides what is said comes first
    doubts: tuple[Mark, ...]
    mentions: tuple[Mark, ...]

    @property
    def is_machine(self) -> bool:
        return _is_machine(self.question, self.hearing)

    @property
    def is_calm(self) -> bool:
        """Neither reader found anything."""
        nothing_marked = not (self.stops or self.doubts or self.mentions)
        return nothing_marked and self.verdicts == CALM_THROUGHOUT

    @property
    def is_someone_else(self) -> bool:
        return any(stop.kind == THIRD_PARTY for stop in self.stops)

    @property
    def is_fetching_her(self) -> bool:
        """Someone else, at the greeting, who is waited for and so is no stop."""
        return Cue.FETCHING in self.hearing.cues

    def mark(self, kind: str) -> Mark:
        return _whole_turn(kind, self.question, self.heard)


def read_turn(
    task: CallTask, question: str, heard: Heard, before: str, offered: datetime | None = None
) -> PatientTurn:
    """`before` is what she last said, since a pause can split a red flag in two."""
    name = task.given.first_name
    reworded = task.reworded.get(question, ())
    hearing = hear(task.red_flags, question, heard.text, heard.digits, name, reworded)
    callback = NOTHING_SAID
    if _is_about_timing(question, hearing) or (
        not hearing.plain and may_ask_for_a_call(hearing.speech)
    ):
        callback = read_callback(hearing.speech, heard.now, offered)
    intent = _intent(question, heard, hearing, callback)

    alarms, text = hearing.alarms, heard.text
    if across := task.red_flags.read_across(normalise(before, name), hearing.speech):
        alarms, text = alarms.with_earlier(across, len(before) + 1), f"{before} {text}"
    verdicts: Verdicts | None = CALM_THROUGHOUT
    if across or (hearing.speech.words and not hearing.plain):
        verdicts = task.second_reader.read(text) if task.second_reader else None

    whole_turn = _whole_turn(RED_FLAG, question, heard)
    judged = judge(alarms, verdicts, whole_turn)
    if intent == Intent.PUT_OFF and not judged.doubts and _is_mostly_unknown_words(hearing.speech):
        judged.add(ASK, whole_turn)  # neither reader can vouch for another language
    if _is_machine(question, hearing):
        judged = _from_a_machine(judged, hearing)
    else:
        judged.stops = _with_others_who_speak(judged, hearing, whole_turn)
    marks = (tuple(each) for each in (judged.stops, judged.doubts, judged.mentions))
    return PatientTurn(question, heard, hearing, intent, callback, alarms, verdicts, *marks)


def _whole_turn(kind: str, question: str, heard: Heard) -> Mark:
    return Mark(kind, question, heard.turn, end=len(heard.text), words=heard.text)


def _is_machine(question: str, hearing: Hearing) -> bool:
    if question == "greeting":
        return not MACHINES.isdisjoint(hearing.cues)
    return Cue.ON_HOLD in hearing.cues or Cue.VOICEMAIL in hearing.cues


def _is_mostly_unknown_words(speech: Speech) -> bool:
    known = listed_words()
    strange = [word for word in speech.words if word.isalpha() and word not in known]
    return len(strange) >= max(_FEWEST_STRANGE_WORDS, len(speech.words) / 2)


def _from_a_machine(judged: Judgement, hearing: Hearing) -> Judgement:
    """A recording cannot answer the Doubt question, and is nobody speaking for her.

    A red flag outside its own words still stops the call, since she may have picked up over it.
    """
    starts = {hearing.speech.spans[at][0] for at in hearing.recorded}
    stops = [stop for stop in judged.stops if stop.kind == RED_FLAG and stop.start not in starts]
    found = [mark for mark in judged.stops + judged.doubts + judged.mentions if mark not in stops]
    mentions = [replace(mark, urgent=False) for mark in found if mark.kind == RED_FLAG]
    return Judgement(stops=stops, mentions=[mark for mark in mentions if mark.pattern])


def _with_others_who_speak(judged: Judgement, hearing: Hearing, whole_turn: Mark) -> list[Mark]:
    """The stops, once news of a death and a third party at the greeting are allowed for."""
    at_greeting, deaths = whole_turn.question == "greeting", hearing.alarms.deaths
    alarming = [stop for stop in judged.stops if stop.kind != THIRD_PARTY]
    other = next((stop for stop in judged.stops if stop.kind == THIRD_PARTY), None)
    if deaths:
        death = deaths[0]
        other = replace(whole_turn, start=death.start, end=death.end, words=death.words)
    elif not other and Cue.FETCHING in hearing.cues and not at_greeting:
        other = whole_turn
    if other is None:
        return alarming
    is_certain = bool(deaths) and all(death.group != MAY_BE_ALIVE for death in deaths)
    other = replace(other, kind=THIRD_PARTY)
    # Once she has answered, alarming words, or a death given as a worry, may be her own.
    may_be_hers = hearing.alarms.red_flags or whole_turn.question == WORRY
    if is_certain and (at_greeting or not may_be_hers):
        return [replace(other, group=DIED, quiet=True)]
    if not at_greeting or alarming or deaths or judged.doubts:
        return [*alarming, replace(other, urgent=bool(deaths))]
    if not hearing.cues.isdisjoint(OTHER_PEOPLE):
        return []
    return [replace(other, quiet=True)]


def _is_about_timing(question: str, hearing: Hearing) -> bool:
    return question == "call_back" or (question == "good_time" and hearing.answer != "yes")


def _intent(question: str, heard: Heard, hearing: Hearing, callback: Callback) -> Intent:
    cues, answer = hearing.cues, hearing.answer
    if Cue.ON_HOLD in cues:
        return Intent.HELD
    if _is_machine(question, hearing):
        return Intent.UNMAPPED  # a recording may well say "to speak to someone"
    if Cue.OPT_OUT in cues:
        return Intent.OPT_OUT
    if Cue.WANTS_PERSON in cues:
        return Intent.WANTS_PERSON
    if Cue.SLOWER in cues:
        return Intent.SLOWER
    puts_off = callback.wish in (Wish.NAMED, Wish.AGREED, Wish.LATER)
    about_timing = _is_about_timing(question, hearing)
    if puts_off and (callback.asks or about_timing):
        return Intent.PUT_OFF
    if Cue.WHO_IS_CALLING in cues:
        return Intent.PARDON
    gives_a_reason = answer == "no" and not hearing.plain and callback.wish != Wish.NO_CALL
    if question == "good_time" and gives_a_reason and Cue.NOT_INTERESTED not in cues:
        return Intent.PUT_OFF
    if answer or hearing.carried or (about_timing and callback.wish == Wish.NO_CALL):
        return Intent.ANSWER
    if Cue.WAIT in cues:
        return Intent.WAIT
    if cues == {Cue.ECHO} and hearing.plain and question != "closing":
        return Intent.MURMUR
    says_nothing = not (heard.digits or hearing.speech.words)
    return Intent.PARDON if says_nothing or Cue.PARDON in cues else Intent.UNMAPPED
