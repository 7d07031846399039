"""All that one turn of hers means, for the dialogue and the scanner alike."""

from dataclasses import dataclass

from checkin.answers import CUES, OPENING_CUES, QUESTIONS, words_for
from checkin.choosing import choose, readings
from checkin.cues import NOT_HER, OUTRANKS, PASSING, Cue
from checkin.known_words import says_more, unknown_words
from references.normalise import Speech, normalise
from references.patterns import Match
from references.red_flags import Alarms, RedFlagList

__all__ = ["Cue", "Hearing", "hear"]

_KEY_FOR_A_PERSON = "0"
_NO_ALARMS = Alarms()


@dataclass(frozen=True, slots=True)
class Hearing:
    speech: Speech
    alarms: Alarms
    answer: str | None
    carried: bool
    plain: bool
    cues: frozenset[Cue]


def hear(
    red_flags: RedFlagList, question: str, text: str, digits: str = "", first_name: str = ""
) -> Hearing:
    asked = QUESTIONS[question]
    speech = normalise(text, first_name)
    alarms = red_flags.read(speech)
    matches = words_for(question).find(speech)
    cued = _cued(matches)

    # What she said before "pardon?" was no answer to a question that she had heard.
    heard_from = max((words.stop for cue, words in cued if cue is Cue.PARDON), default=0)
    within_cues = {at for _, words in cued for at in words}
    found = [
        reading
        for reading in readings(question, speech, matches)
        if reading.words.start >= heard_from and within_cues.isdisjoint(reading.words)
    ]
    answer = choose(found, matches)
    undecided = bool(found) and answer is None
    answered_at = found[-1].words.start if answer else -1
    cues = {cue for cue, words in cued if cue not in PASSING or words.start > answered_at}

    unknown = unknown_words(speech, matches, found)
    asks = "?" in text and question != "greeting" and not heard_from
    carried = asked.carries_words and (
        bool(alarms.red_flags or alarms.doubts or alarms.clinical_questions)
        or says_more(speech, matches, unknown)
    )
    someone_else = bool(cues & NOT_HER or alarms.third_parties or alarms.deaths)
    if (
        carried
        or (answer == asked.only_alone and (unknown or asks))
        or (answer == "yes" and someone_else and question == "greeting")
        or cues & {Cue.VOICEMAIL, Cue.SCREENING}
    ):
        answer = None

    pressed = set(digits) - {"#"}
    if _KEY_FOR_A_PERSON in pressed:
        cues.add(Cue.WANTS_PERSON)
    if len(pressed) == 1 and (keyed := asked.keys.get(pressed.pop())) and not carried:
        undecided = answer not in (None, keyed)
        answer = None if undecided else keyed

    plain = (
        alarms == _NO_ALARMS
        and not (unknown or asks or undecided)
        and (answer is None or answer != asked.never_plain)
    )
    return Hearing(speech, alarms, answer, carried, plain, frozenset(cues))


def _cued(matches: list[Match]) -> list[tuple[Cue, range]]:
    cued = [(Cue(m.group), m.word_range) for m in matches if m.section in (CUES, OPENING_CUES)]
    outranked = {lesser for cue, _ in cued for lesser in OUTRANKS.get(cue, ())}
    return [(cue, words) for cue, words in cued if cue not in outranked]
