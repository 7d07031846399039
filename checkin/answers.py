"""The questions of a Check-in Call, and the words of `answers.md` that bear on each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from references.files import shipped_text
from references.pattern_file import Outline, read_outline
from references.patterns import Patterns

YES_OR_NO, UNSURE, KEYS = "Yes or no", "Unsure", "Spoken keys"
NEGATIONS, CORRECTIONS, PLEASANTRIES = "Negations", "Corrections", "Pleasantries"
CUES, OPENING_CUES = "Cues", "Cues as the call opens"
_EVERY_QUESTION = (KEYS, NEGATIONS, CORRECTIONS, PLEASANTRIES, CUES)
_HINTS = "Listen for:"


@dataclass(frozen=True, slots=True)
class Question:
    """What a question can be answered with. Its words are the section of its name."""

    values: tuple[str, ...] = ("yes", "no", "unsure")
    keys: Mapping[str, str] = field(default_factory=lambda: {"1": "yes", "2": "no"})
    shares: tuple[str, ...] = (YES_OR_NO, UNSURE)
    # What a negated answer means, as a heading of the file. Any other is dropped.
    negated: Mapping[str, str] = field(default_factory=lambda: {"yes": "no"})
    # A value that stands only if the turn holds nothing else.
    only_alone: str | None = None
    # A value that tells of trouble, however it is put.
    never_plain: str | None = None
    carries_words: bool = False
    # People answer the telephone on a rising note, and it may not be her who answers.
    asks_who_it_is: bool = False


QUESTIONS = {
    "greeting": Question(("yes", "no"), shares=(YES_OR_NO, OPENING_CUES), asks_who_it_is=True),
    "good_time": Question(("yes", "no"), shares=(YES_OR_NO, OPENING_CUES)),
    "feeling": Question(
        ("better", "same", "worse", "unsure"),
        keys={"1": "better", "2": "same", "3": "worse"},
        shares=(UNSURE,),
        negated={"better": "weak same", "worse": "weak same"},
    ),
    "medication_ok": Question(negated={"yes": "described no", "no": "weak yes"}),
    "worry": Question(("yes", "no"), negated={}, never_plain="yes", carries_words=True),
    "wants_seen": Question(),
    "when_easier": Question(
        ("morning", "afternoon", "either", "unsure"),
        keys={"1": "morning", "2": "afternoon"},
        shares=(UNSURE,),
        negated={"morning": "described afternoon", "afternoon": "described morning"},
    ),
    "doubt": Question(shares=(UNSURE,), negated={}, never_plain="yes"),
    "understood": Question(("yes", "no"), shares=(YES_OR_NO,), only_alone="yes"),
    "call_back": Question(),
    "closing": Question((), keys={}, shares=()),
}


def values_for(question: str) -> tuple[str, ...]:
    return QUESTIONS[question].values


@cache
def answer_outline() -> Outline:
    return read_outline(shipped_text("answers.md"))


@cache
def words_for(question: str) -> Patterns:
    """Compiled apart, so that a turn is never tried against another question's words."""
    sections = {question, *QUESTIONS[question].shares, *_EVERY_QUESTION}
    outline = answer_outline()
    lines = [line for line in outline.patterns if line.section in sections]
    return Patterns(replace(outline, patterns=lines), masked=())


@cache
def answer_hints(question: str) -> tuple[str, ...]:
    """A few phrases for the recogniser to expect."""
    sections = (question, *QUESTIONS[question].shares)
    hints = [
        hint.strip()
        for heading in answer_outline().headings
        if heading.section in sections
        for note in heading.notes
        if note.startswith(_HINTS)
        for hint in note.removeprefix(_HINTS).split(",")
    ]
    return tuple(dict.fromkeys(hints))
