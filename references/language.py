"""The speech engine, handed the word tables that every reader shares."""

from functools import cache

from references.files import shipped_text
from speech.clauses import ClauseReader
from speech.language import Language
from speech.patterns.matching import Patterns
from speech.patterns.outline import read_outline
from speech.tokens import Speech
from speech.translation import Translator


@cache
def english() -> Language:
    return Language(
        spoken_forms=shipped_text("spoken-forms.md"),
        vocabulary=shipped_text("vocabulary.md"),
        times=shipped_text("times.md"),
    )


def normalise(text: str, name: str = "") -> Speech:
    """Read one turn. `name` is her first name, which patterns refer to as NAME."""
    return english().read(text, name)


def in_english(speech: Speech) -> Speech:
    """With any Hindi or Telugu words for a time or a call-back replaced."""
    return _translator().translate(speech)


@cache
def _translator() -> Translator:
    return Translator(shipped_text("time-words.md"), english().standard_words)


@cache
def shipped_patterns(name: str, masked: tuple[str, ...] | None = None) -> Patterns:
    return english().compile(read_outline(shipped_text(name)), masked)


@cache
def shipped_reader(name: str) -> ClauseReader:
    return ClauseReader(read_outline(shipped_text(name)), english())
