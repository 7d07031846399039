"""All that one turn of hers means, for the dialogue and the scanner alike."""

from dataclasses import dataclass
from functools import lru_cache

from checkin.hearing.answer_choice import AnswerPhrase, answer_phrases, choose
from checkin.hearing.answer_words import MURMURS, NOTHING_TO_ADD, words_for
from checkin.hearing.cues import MACHINES, OTHER_PEOPLE, PASSING, Cue, find_cues
from checkin.hearing.echo import echoed_words
from checkin.hearing.plain_words import only_light, says_more, unknown_words
from checkin.questions import REPLIES
from references.language import normalise
from references.red_flags import Alarms, RedFlagList
from speech.tokens import Speech

__all__ = ["Cue", "Hearing", "hear"]

_KEY_FOR_A_PERSON = "0"
_LONGEST_STOCK_REPLY = 4  # words
_ABOUT_THE_LINE = MACHINES | {Cue.SLOWER}  # so the turn holds no answer
_NO_ALARMS = Alarms()


@dataclass(frozen=True, slots=True)
class Hearing:
    """`answer` is None unless exactly one value fits. `carried` means that the turn says something
    of her own about a worry. `plain` means that it holds only known answers and pleasantries.
    `murmur` means that it is no more than a listener's "yes" or "mm".
    """

    speech: Speech
    alarms: Alarms
    answer: str | None
    carried: bool
    plain: bool
    cues: frozenset[Cue]
    murmur: bool
    adds_nothing: bool  # she opens with a no, and never takes it back
    recorded: frozenset[int]  # the places of the words that only a machine would say


def hear(
    red_flags: RedFlagList,
    question: str,
    text: str,
    digits: str = "",
    first_name: str = "",
    reworded: tuple[str, ...] = (),
) -> Hearing:
    speech = normalise(text, first_name)
    alarms = red_flags.read(speech)
    if len(speech.words) <= _LONGEST_STOCK_REPLY and alarms == _NO_ALARMS:
        return _hear_stock_reply(question, speech, digits, reworded)
    return _hear(question, speech, digits, reworded, alarms)


def _hear(
    question: str,
    speech: Speech,
    digits: str,
    reworded: tuple[str, ...],
    alarms: Alarms = _NO_ALARMS,
) -> Hearing:
    asked, text = REPLIES[question], speech.text
    matches = words_for(question).find(speech)
    echo = echoed_words(question, speech, reworded)
    if echo:
        matches = [match for match in matches if match.word_range.start not in echo]
    cued = find_cues(matches) + ([(Cue.ECHO, echo)] if echo else [])
    found = _apart_from_cues(answer_phrases(question, speech, matches), cued)
    said = choose(question, speech, found, matches)
    answered_at = found[-1].words.start if said else -1
    cues = {cue for cue, words in cued if cue not in PASSING or words.start > answered_at}

    unknown = unknown_words(speech, matches, found).difference(echo)
    unknown.difference_update(*(words for cue, words in cued if cue is Cue.SLOWER))
    asks_back = "?" in text[speech.spans[echo[-1]][1] + 1 if echo else 0 :]
    asks_back &= not asked.asks_who_it_is and dict(cued).keys().isdisjoint({Cue.PARDON, Cue.SLOWER})
    tells = asked.carries_words and (
        bool(alarms.red_flags or alarms.doubts or alarms.clinical_questions)
        or (
            cues.isdisjoint(_ABOUT_THE_LINE)
            and says_more(speech, matches, [words for _, words in cued], unknown)
            and not (said == "no" and only_light(matches, unknown))
        )
    )
    someone_else = cues & OTHER_PEOPLE or alarms.third_parties or alarms.deaths
    if asked.asks_who_it_is and Cue.WRONG_NUMBER in cues:
        said = "no"
    if (
        cues & _ABOUT_THE_LINE
        or (said == "yes" and asked.asks_who_it_is and someone_else)
        or (said == asked.only_alone and (unknown or asks_back))
    ):
        said = None

    keys = set(digits) - {"#"}
    if _KEY_FOR_A_PERSON in keys:
        cues.add(Cue.WANTS_PERSON)
    given = {asked.keys.get(key) for key in keys} | ({said} if said else set())
    answer = next(iter(given)) if len(given) == 1 and not tells else None

    plain = (
        alarms == _NO_ALARMS
        and not (unknown or asks_back or Cue.HAS_MORE in cues)
        and (asked.never_plain is None or asked.never_plain not in given)
        and (answer is not None or not found)
    )
    murmured = {at for m in matches if m.section == MURMURS for at in m.word_range}
    murmur = not digits and len(murmured) == len(speech.words)
    recorded = frozenset(at for cue, words in cued if cue in MACHINES for at in words)
    adds_nothing = any(m.section == NOTHING_TO_ADD for m in matches)
    return Hearing(
        speech, alarms, answer, tells, plain, frozenset(cues), murmur, adds_nothing, recorded
    )


# About half of all turns are a "yes" or a "no, thank you" that others have said before.
_hear_stock_reply = lru_cache(maxsize=2048)(_hear)


def _apart_from_cues(
    found: list[AnswerPhrase], cued: list[tuple[Cue, range]]
) -> list[AnswerPhrase]:
    """A cue's words are no answer, nor is what she said before "pardon?"."""
    heard_from = max((words.stop for cue, words in cued if cue is Cue.PARDON), default=0)
    taken = {at for cue, words in cued if cue is not Cue.NOT_INTERESTED for at in words}
    return [r for r in found if r.words.start >= heard_from and taken.isdisjoint(r.words)]
