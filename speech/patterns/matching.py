"""The pattern language: lists of things people say, in a Markdown file that a GP can change.

`docs/red-flag-patterns.md` describes it, and `built_in` has the classes that every file may use.
A section called "Harmless phrases" gives no matches. Each of its phrases hides its own words, and
no others, from the other sections: "blood test" hides that "blood", but not a second one.
One in the group `own_phrases` hides less: only a match that lies wholly inside it.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from speech.errors import AuthoringError
from speech.patterns.index import Index
from speech.patterns.outline import Outline, PatternLine
from speech.patterns.parts import Choice, IndexedSpeech, Part, has_gaps, unbroken
from speech.patterns.syntax import Classes, Compiler
from speech.spoken_forms import SpokenForms
from speech.tokens import Span, Speech

T = TypeVar("T")
HARMLESS = "Harmless phrases"
OWN_PHRASES = "own_phrases"
EXAMPLE_NAME = "Edith"  # her first name, in every file's examples


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Match:
    """`words` is `speech.text[start:end]`; `word_range` indexes `speech.words`."""

    section: str
    group: str
    start: int
    end: int
    words: str
    pattern: str
    line_number: int
    word_range: range
    speech: Speech = field(compare=False, repr=False)

    def values(self, kind: type[T]) -> list[T]:
        """The days, or the clock times, and so on, that begin inside the match."""
        return self.speech.values(kind, self.word_range)


class Patterns:
    """A compiled pattern file."""

    def __init__(
        self,
        outline: Outline,
        masked: Collection[str] | None,
        forms: SpokenForms,
        shared: Classes,
        read: Callable[[str, str], Speech],
    ) -> None:
        self.outline, self.sections = outline, outline.sections
        self._masked, self._read = masked, read
        compiler = Compiler(outline.classes, forms, shared)
        self._options: list[tuple[PatternLine, Part]] = []
        for line in outline.patterns:
            part = compiler.line(line.line_number, line.text)
            if not part.needs():
                raise AuthoringError(line.line_number, "A pattern must name at least one word.")
            if line.section == HARMLESS and has_gaps(part):
                raise AuthoringError(
                    line.line_number,
                    "A harmless phrase cannot skip words, or it would hide them too. "
                    "Write “these words when near those words”.",
                )
            options = part.options if isinstance(part, Choice) else [part]
            self._options += [(line, option) for option in options]
        self._index = Index([part for _, part in self._options])
        self._bits_of = cache(self._find_bits)

    def find(self, speech: Speech, *sections: str) -> list[Match]:
        """Every match in these sections, or in all: in the order spoken, the longer first."""
        matches = [
            _match(speech, line, first, end)
            for line, stretches in self.stretches(speech, *sections)
            for first, end in _apart(stretches)
        ]
        matches.sort(key=lambda match: (match.start, -match.end))
        return matches

    def stretches(self, speech: Speech, *sections: str) -> Iterable[tuple[PatternLine, list[Span]]]:
        """Each line that fits, with every run of words that it fits."""
        turn, positions = self._index.look_up(speech, self._bits_of(sections))
        harmless: list[tuple[PatternLine, Part]] = []
        others: list[tuple[PatternLine, Part]] = []
        for position in positions:
            option = self._options[position]
            (harmless if option[0].section == HARMLESS else others).append(option)
        if not others:
            return []
        hiding: list[Span] = []
        enclosing: list[Span] = []
        for line, part in harmless:
            (enclosing if line.group == OWN_PHRASES else hiding).extend(
                span for span in part.stretches(turn) if unbroken(speech.sentence_ends, *span)
            )
        masked_turn = _without(turn, hiding)
        found: dict[int, tuple[PatternLine, list[Span]]] = {}
        for line, part in others:
            is_masked = self._masked is None or line.section in self._masked
            stretches = part.stretches(masked_turn if is_masked else turn)
            if enclosing and is_masked:
                stretches = _not_inside(enclosing, stretches)
            if stretches:
                found.setdefault(line.line_number, (line, []))[1].extend(stretches)
        return found.values()

    def may_match_across(self, earlier: Speech, later: Speech, section: str) -> bool:
        """A quick test. If it fails, nothing in the section matches the two turns joined."""
        return self._index.may_fit_both(earlier, later, self._bits_of((section,), harmless=False))

    def _find_bits(self, sections: tuple[str, ...], *, harmless: bool = True) -> int:
        names = {*(sections or self.sections), *([HARMLESS] if harmless else [])}
        positions = {at for at, (line, _) in enumerate(self._options) if line.section in names}
        return self._index.bits_of(positions)

    def failing_examples(self) -> list[AuthoringError]:
        """Examples that their group misses, and "Not:" examples that it matches.

        A harmless phrase's example must match nothing in the sections that are masked.
        """
        faults = []
        for line in self.outline.examples:
            if line.section == HARMLESS:
                faults += self._wrongly_matched(line)
            elif not self._matches_for(line):
                cause = f"No pattern under “{line.group or line.section}” matches “{line.text}”"
                faults.append(AuthoringError(line.line_number, cause))
        for line in self.outline.counter_examples:
            if line.section != HARMLESS:
                faults += self._wrongly_matched(line)
            elif not self._matches_for(line):
                cause = f"“{line.text}” is not harmless, but nothing matches it."
                faults.append(AuthoringError(line.line_number, cause))
        return sorted(faults, key=lambda fault: fault.line_number or 0)

    def _matches_for(self, example: PatternLine) -> list[Match]:
        matches = self.find(self._read(example.text, EXAMPLE_NAME))
        if example.section == HARMLESS:
            return [m for m in matches if self._masked is None or m.section in self._masked]
        return [
            m for m in matches if m.section == example.section and example.group in ("", m.group)
        ]

    def _wrongly_matched(self, example: PatternLine) -> list[AuthoringError]:
        return [
            AuthoringError(
                example.line_number,
                f"“{example.text}” should not match, but line {match.line_number} "
                f"finds “{match.words}”.",
            )
            for match in self._matches_for(example)[:1]
        ]


def _without(turn: IndexedSpeech, harmless: list[Span]) -> IndexedSpeech:
    if not harmless:
        return turn
    hidden = {at for span in harmless for at in range(*span)}
    words = turn.speech.words
    suspects = {words[at] for at in hidden}
    shown = {
        phrase: places
        if phrase.islower() and " " not in phrase and phrase not in suspects
        else [place for place in places if hidden.isdisjoint(range(*place))]
        for phrase, places in turn.phrases.items()
    }
    return IndexedSpeech(turn.speech, shown, turn)


def _not_inside(phrases: list[Span], stretches: Iterable[Span]) -> list[Span]:
    ends = {at: end for first, end in sorted(phrases, key=max) for at in range(first, end)}
    return [(first, end) for first, end in stretches if end > ends.get(first, 0)]


def _apart(stretches: list[Span]) -> list[Span]:
    """Of one line's stretches that overlap, the first and longest."""
    if len(stretches) == 1:
        return stretches
    kept: list[Span] = []
    for first, end in sorted(stretches, key=lambda stretch: (stretch[0], -stretch[1])):
        if not kept or first >= kept[-1][1]:
            kept.append((first, end))
    return kept


def _match(speech: Speech, line: PatternLine, first: int, last: int) -> Match:
    start, end = speech.spans[first][0], speech.spans[last - 1][1]
    said, words = speech.text[start:end], range(first, last)
    return Match(
        line.section, line.group, start, end, said, line.text, line.line_number, words, speech
    )
