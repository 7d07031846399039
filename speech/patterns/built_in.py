"""The word classes that every pattern file has, whose members only the turn can supply."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import cache

from speech.numbers import Number
from speech.patterns.parts import DIGITS, Part, Phrases, Position
from speech.spoken_forms import NUMBER_WORDS
from speech.times.values import Clock, Day, PartOfDay
from speech.tokens import Span, Speech

Finder = Callable[[Speech], list[Span]]

# A file may give its own meaning to any other built-in or shared name, but not to these.
RESERVED: dict[str, Part] = {
    "START": Position(lambda speech: [(0, 0)]),
    "END": Position(lambda speech: [(len(speech.words), len(speech.words))]),
    "PAUSE": Position(lambda speech: [(end, end) for end in (0, *speech.clause_ends)]),
    "QUESTION-MARK": Phrases.of(frozenset({"QUESTION-MARK"})),
    "WORD": Position(lambda speech: [(at, at + 1) for at in range(len(speech.words))]),
    "NAME": Phrases.of(frozenset({"NAME"})),
    "NUMBER": Phrases.of(NUMBER_WORDS | {DIGITS}),
}
_RANGE = re.compile(r"FROM-(\d{1,4})-TO-(\d{1,4})")


def _her_name(speech: Speech) -> list[Span]:
    name, words = speech.name, speech.words
    if not name or name[0] not in words:
        return []
    return [(at, at + len(name)) for at in range(len(words)) if words[at : at + len(name)] == name]


def _timed(kind: type) -> Finder:
    return lambda speech: [(at.start, at.stop) for at, it in speech.times if isinstance(it, kind)]


def _numbers(kind: str, least: int = 0, most: int = 9999) -> Finder:
    return lambda speech: [
        (number.words.start, number.words.stop)
        for number in speech.numbers
        if number.kind == kind and least <= number.parts[0] <= most
    ]


FOUND: dict[str, Finder] = {
    "NAME": _her_name,
    "QUESTION-MARK": lambda speech: [(end, end) for end in speech.question_ends],
    "DAY": _timed(Day),
    "TIME": _timed(Clock),
    "PART-OF-DAY": _timed(PartOfDay),
    "DURATION": _timed(timedelta),
    "OTHER-NUMBER": _timed(Number),
    "ORDINAL": _numbers("ordinal"),
    "DECIMAL": _numbers("decimal"),
    "WRITTEN-TIME": _numbers("clock"),
    "WRITTEN-DATE": _numbers("date"),
    "ANY-NUMBER": lambda speech: [(it.words.start, it.words.stop) for it in speech.numbers],
}


@cache
def finder(name: str) -> Finder | None:
    """In a set of phrases, such a class stands as its own name. No real word has capitals."""
    if bounds := _RANGE.fullmatch(name):
        return _numbers("count", int(bounds[1]), int(bounds[2]))
    return FOUND.get(name)
