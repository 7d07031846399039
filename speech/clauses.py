"""Read a turn clause by clause, with or without punctuation.

Two kinds of section of a pattern file are matched on the whole turn. Under "Idioms", a heading is
the plain words that replace each of its matches. Under "Clauses", a clause begins before a match of
`starts` and after one of `ends`. Every other section is matched on each clause alone.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta

from speech.language import Language
from speech.patterns.matching import Match, Patterns
from speech.patterns.outline import Outline
from speech.spoken_forms import Words
from speech.times.values import Clock, Day, PartOfDay
from speech.tokens import Speech, Timed

IDIOMS, CLAUSES = "Idioms", "Clauses"
_STARTS, _ENDS, _LEADS_IN = "starts", "ends", "leads in"
_LONGEST_LEAD_IN = 3


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    """`speech` holds this clause alone. `words` is its place in `turn`, whose idioms are plain."""

    turn: Speech
    words: range
    speech: Speech
    sentence: int
    after_pause: bool
    matches: Mapping[str, list[Match]]  # by heading

    def has(self, *groups: str) -> bool:
        return not self.matches.keys().isdisjoint(groups)

    def is_only(self, group: str) -> bool:
        return any(len(m.word_range) == len(self.words) for m in self.matches.get(group, ()))

    def starts(self, group: str) -> list[int]:
        return [match.word_range.start for match in self.matches.get(group, ())]

    def is_made_of(self, *groups: str, start: int = 0) -> bool:
        """Whether every word from `start`, times and numbers aside, is in a match of these."""
        known = {at for group in groups for m in self.matches.get(group, ()) for at in m.word_range}
        known.update(*(timed.words for timed in self.speech.times))
        return known.issuperset(range(start, len(self.words)))

    @property
    def days(self) -> list[Day]:
        return self.speech.values(Day)

    @property
    def clocks(self) -> list[Clock]:
        return self.speech.values(Clock)

    @property
    def parts(self) -> list[PartOfDay]:
        return self.speech.values(PartOfDay)

    @property
    def durations(self) -> list[timedelta]:
        return self.speech.values(timedelta)


class ClauseReader:
    def __init__(self, outline: Outline, language: Language) -> None:
        idioms = [name for name in outline.sections if name.startswith(IDIOMS)]
        self._idioms = [language.compile(outline.only(name)) for name in idioms]
        self._cuts = [
            language.compile(each.only(CLAUSES)) for each in (language.vocabulary, outline)
        ]
        others = set(outline.sections) - {*idioms, CLAUSES}
        self.patterns = language.compile(outline.only(*others))

    def read(self, speech: Speech, **values: str) -> list[Clause]:
        """`values` fill the {braces} of idioms. An idiom that lacks its value is left alone."""
        for idioms in self._idioms:
            speech = speech.reworded(list(self._meanings(idioms, speech, values)))
        edges = self._edges(speech)
        times: list[list[Timed]] = [[] for _ in edges]
        for timed in speech.times:
            times[bisect_right(edges, timed.words.start)].append(timed)
        pauses = {0, *speech.clause_ends}
        clauses = []
        for first, end, inside in zip([0, *edges], edges, times, strict=False):
            alone = speech.part(words := range(first, end), inside)
            matches: dict[str, list[Match]] = {}
            for match in self.patterns.find(alone):
                matches.setdefault(match.group, []).append(match)
            sentence = bisect_right(speech.sentence_ends, first)
            clauses.append(Clause(speech, words, alone, sentence, first in pauses, matches))
        return clauses

    def _meanings(
        self, idioms: Patterns, speech: Speech, values: Mapping[str, str]
    ) -> Iterator[tuple[range, Words]]:
        done = 0
        for match in sorted(idioms.find(speech), key=_first_and_longest):
            meant = [values.get(word[1:-1], word) if "{" in word else word for word in _said(match)]
            if match.word_range.start >= done and not any("{" in word for word in meant):
                done = match.word_range.stop
                yield match.word_range, tuple(" ".join(meant).split())

    def _edges(self, speech: Speech) -> list[int]:
        """Where each clause ends. None ends inside a day or a time, or after a mere "but if"."""
        cuts: set[int] = set()
        leading: set[int] = set()
        for patterns in self._cuts:
            for line, stretches in patterns.stretches(speech):
                for first, end in stretches:
                    if line.group == _LEADS_IN:
                        leading.update(range(first, end))
                    else:
                        cuts.add({_STARTS: first, _ENDS: end}[line.group])
        cuts.difference_update(*(timed.words[1:] for timed in speech.times))
        pauses = set(speech.clause_ends)
        edges = [0]
        for cut in sorted(cuts | pauses):
            words = range(edges[-1], cut)
            if cut in pauses or len(words) > _LONGEST_LEAD_IN or not leading.issuperset(words):
                edges.append(cut)
        return edges[1:]


def _said(idiom: Match) -> list[str]:
    return [] if idiom.group == "(nothing)" else idiom.group.split()


def _first_and_longest(match: Match) -> tuple[int, int, int]:
    return match.word_range.start, -match.word_range.stop, match.line_number
