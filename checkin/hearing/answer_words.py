"""The words of `answers.md` that bear on each question."""

from functools import cache

from checkin.questions import REPLIES
from references.files import shipped_text
from references.language import english
from speech.patterns.matching import Patterns
from speech.patterns.outline import Outline, read_outline

KEYS, CUES = "Spoken keys", "Cues"
NEGATIONS, CORRECTIONS, SET_ASIDE = "Negations", "Corrections", "Set aside"
PLEASANTRIES, MURMURS, NOTHING_TO_ADD = "Pleasantries", "Murmurs", "Nothing to add"
_EVERY_QUESTION = (
    *(KEYS, NEGATIONS, CORRECTIONS, SET_ASIDE),
    *(PLEASANTRIES, MURMURS, NOTHING_TO_ADD, CUES),
)
_HINTS = "Listen for:"


@cache
def answer_outline() -> Outline:
    return read_outline(shipped_text("answers.md"))


@cache
def words_for(question: str) -> Patterns:
    """Compiled apart, so that a turn is never tried against another question's words."""
    sections = {question, *REPLIES[question].shares, *_EVERY_QUESTION}
    return english().compile(answer_outline().only(*sections), masked=())


@cache
def answer_hints(question: str) -> tuple[str, ...]:
    """A few phrases for the recogniser to expect."""
    sections = (question, *REPLIES[question].shares)
    hints = [
        hint.strip()
        for heading in answer_outline().headings
        if heading.section in sections
        for note in heading.notes
        if note.startswith(_HINTS)
        for hint in note.removeprefix(_HINTS).split(",")
    ]
    return tuple(dict.fromkeys(hints))
