"""Reception's words as clauses, matched against `references/offers.md`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from references.language import normalise, shipped_reader
from speech.clauses import Clause
from speech.numbers import Number
from speech.tokens import Speech

_KNOWN = ("offers", "describes", "small_talk", "in_person", "telephone", "clinician", "place")
NOT_FREE = ("withholds", "may_be_taken")
_STOP_INSIDE = re.compile(r"[.?!] (?=\S)")
_SENTENCE_OPENS = re.compile(r"(^|[?!]|(?<!\b[A-Z])\.)\s*$")  # an initial ends no sentence
_LOOK_BACK = 8  # characters


@lru_cache(maxsize=64)  # the dialogue asks several things of one turn
def clauses_of(text: str) -> list[Clause]:
    return shipped_reader("offers.md").read(normalise(text))


def names_a_slot(clause: Clause) -> bool:
    return bool(clause.days or clause.clocks)


def mentions_slot(text: str) -> bool:
    """Whether a day or a clock time is named, on offer or not."""
    return any(map(names_a_slot, clauses_of(text)))


def stops_hide_a_withholding(text: str) -> bool:
    """As in "She's. Got an appointment", where the recogniser has guessed wrong."""

    def count(said: str) -> int:
        found = (each.matches.get(group, ()) for each in clauses_of(said) for group in NOT_FREE)
        return sum(map(len, found))

    return count(_STOP_INSIDE.sub(" ", text)) > count(text)


def known_among(clauses: list[Clause], *also: str) -> set[Clause]:
    formal = ("of_a_booking",) if any(each.has("puts_a_booking") for each in clauses) else ()
    return {each for each in clauses if is_known(each, *formal, *also)}


def is_known(clause: Clause, *also: str) -> bool:
    """Whether every word is a day, a time, a name, or in a listed phrase."""
    listed = (
        match.word_range for group in _KNOWN + also for match in clause.matches.get(group, ())
    )
    timed = (words for words, value in clause.speech.times if not isinstance(value, Number))
    known = set[int]().union(*listed, *timed, *names_after(clause, "before_a_name"))
    if "of_a_booking" in also:
        known.update(_names(clause.speech))
    return known.issuperset(range(len(clause.words)))


def _names(speech: Speech) -> Iterator[int]:
    """A capital that may only start a sentence makes no name, without another beside it."""
    timed = _timed_words(speech)
    capitals = {at for at in range(len(speech.words)) if _has_a_capital(speech, at)}
    for at in capitals:
        start = speech.spans[at][0]
        opens = _SENTENCE_OPENS.search(speech.text, max(start - _LOOK_BACK, 0), start)
        if not opens or any(each in capitals and each not in timed for each in (at - 1, at + 1)):
            yield at


def _timed_words(speech: Speech) -> set[int]:
    return {at for words, _ in speech.times for at in words}


def _has_a_capital(speech: Speech, at: int) -> bool:
    is_a_word = at < len(speech.words) and speech.words[at] != "i"
    return is_a_word and speech.text[slice(*speech.spans[at])][:1].isupper()


def names_after(clause: Clause, group: str) -> Iterator[range]:
    """Each run of words with capital letters that follows a match of `group`."""
    speech = clause.speech
    timed = _timed_words(speech)
    for match in clause.matches.get(group, ()):
        end = match.word_range.stop
        while end not in timed and _has_a_capital(speech, end):
            end += 1
        yield range(match.word_range.stop, end)
