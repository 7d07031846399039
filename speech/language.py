"""The engine, given its word tables: the one way to read a turn, and to compile a pattern file."""

from collections.abc import Collection
from functools import cached_property, lru_cache

from speech.patterns.matching import Patterns
from speech.patterns.outline import Outline, read_outline
from speech.spoken_forms import Words, read_spoken_forms
from speech.times.finder import find_times
from speech.tokeniser import tokenise
from speech.tokens import Speech, Timed


class Language:
    def __init__(self, *, spoken_forms: str, vocabulary: str, times: str) -> None:
        self.forms = read_spoken_forms(spoken_forms)
        self.vocabulary = read_outline(vocabulary)
        self._times = times
        self._name_words = lru_cache(maxsize=1024)(self.standard_words)
        # A turn is wanted again beside the next one, and many turns are the same few words.
        self._recent = lru_cache(maxsize=1024)(self.read_afresh)

    def read(self, text: str, name: str = "") -> Speech:
        """`name` is her first name, which patterns refer to as NAME. It is kept if she says it."""
        speech = self._recent(text, ())
        called = self._name_words(name) if name else ()
        is_said = called and called[-1] in " ".join(speech.words)
        return self._recent(text, called) if is_said else speech

    def read_afresh(self, text: str, name: Words) -> Speech:
        words, spans, breaks = tokenise(text, self.forms, name)
        return Speech(text, tuple(words), tuple(spans), breaks, name, self._find_times)

    def standard_words(self, text: str) -> Words:
        return tuple(tokenise(text, self.forms)[0])

    def compile(self, outline: Outline, masked: Collection[str] | None = None) -> Patterns:
        """Harmless phrases apply to the `masked` sections, or else to all."""
        return Patterns(outline, masked, self.forms, self.vocabulary.classes, self.read)

    @cached_property
    def _time_patterns(self) -> Patterns:
        return self.compile(read_outline(self._times))

    def _find_times(self, speech: Speech) -> tuple[Timed, ...]:
        return find_times(self._time_patterns, speech)
