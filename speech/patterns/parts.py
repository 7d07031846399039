"""What a pattern compiles to. Each part finds the stretches of a turn that it fits.

A stretch is a pair of word counts, (first, past the last). Each part does a bounded amount of work
for each stretch of the parts inside it, so a long turn costs no more for each word.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

from speech.tokens import Span, Speech

DIGITS = "DIGITS"  # stands for any number in digits. No real word has capitals.


@dataclass(slots=True)
class IndexedSpeech:
    """A turn, with the places of every phrase in it that some pattern uses."""

    speech: Speech
    phrases: dict[str, list[Span]]
    unmasked: "IndexedSpeech | None" = None
    chosen: "dict[Choice, list[Span]]" = field(default_factory=dict)  # patterns share word classes


class Part:
    __slots__ = ()

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        raise NotImplementedError

    def needs(self) -> "list[Need]":
        """What must be in a turn before this part is worth trying."""
        return []


@dataclass(slots=True, eq=False)
class Phrases(Part):
    """Any one of some fixed phrases."""

    phrases: frozenset[str]
    shortest: int

    @classmethod
    def of(cls, phrases: frozenset[str]) -> "Phrases":
        return cls(phrases, min(map(len, phrases)))

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        found: list[Span] = []
        for phrase in self.phrases.intersection(turn.phrases):
            found += turn.phrases[phrase]
        return found

    def needs(self) -> "list[Need]":
        return [(self,)]


Need = tuple[Phrases, ...]  # met by any phrase of any of these


@dataclass(slots=True, eq=False)
class Position(Part):
    """A place in the turn, whatever words are there."""

    locate: Callable[[Speech], list[Span]]

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        return self.locate(turn.speech)


@dataclass(slots=True, eq=False)
class Choice(Part):
    options: list[Part]
    known_needs: list[Need] | None = None
    with_required: list[tuple[frozenset[str], Part]] | None = None

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        if self not in turn.chosen:
            self.with_required = self.with_required or [
                (_required_phrases(option), option) for option in self.options
            ]
            found: set[Span] = set()
            for required, option in self.with_required:
                if not (required and required.isdisjoint(turn.phrases)):
                    found.update(option.stretches(turn))
            turn.chosen[self] = list(found)
        return turn.chosen[self]

    def needs(self) -> list[Need]:
        if self.known_needs is None:
            each = [option.needs() for option in self.options]
            self.known_needs = []
            if all(each):
                # Short words are the common ones, so the longest rule out the most turns.
                best = [max(needs, key=_shortest) for needs in each]
                self.known_needs = [tuple({part: None for need in best for part in need})]
        return self.known_needs


def _required_phrases(part: Part) -> frozenset[str]:
    """Phrases of which a turn must hold one, for this part to fit. Empty if there are none."""
    need = max(part.needs(), key=_shortest, default=())
    return frozenset().union(*(each.phrases for each in need))


def _shortest(need: Need) -> int:
    return min([part.shortest for part in need])


@dataclass(frozen=True, slots=True)
class RunItem:
    part: Part
    gap: int = 0  # how many other words may come before it
    optional: bool = False


@dataclass(slots=True, eq=False)
class Run(Part):
    """Parts in order."""

    steps: list[RunItem]

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        reached: set[Span] = set()
        may_begin = True
        for step in self.steps:
            found = step.part.stretches(turn)
            further = set(found) if may_begin else set()
            if reached and found:
                begun: dict[int, list[int]] = {}
                for first, end in reached:
                    begun.setdefault(end, []).append(first)
                for start, end in found:
                    for join in range(start - step.gap, start + 1):
                        if join in begun:
                            further.update([(first, end) for first in begun[join]])
            if step.optional:
                reached |= further
            elif further:
                reached, may_begin = further, False
            else:
                return []
        return list(reached)

    def needs(self) -> list[Need]:
        return [need for step in self.steps if not step.optional for need in step.part.needs()]


def unbroken(ends: tuple[int, ...], first: int, end: int) -> bool:
    """Whether none of the clause or sentence `ends` falls inside a stretch."""
    following = bisect_right(ends, first)
    return following == len(ends) or ends[following] >= end


def _beside(anchors: list[Span], others: list[Span]) -> list[tuple[Span, Span | None, Span | None]]:
    """Each anchor, with the nearest of the others that is wholly before it, and wholly after."""
    by_start = sorted(others)
    by_end = sorted([(end, first) for first, end in others])
    found = []
    for anchor in anchors:
        left = bisect_left(by_end, (anchor[0] + 1, 0))
        right = bisect_left(by_start, (anchor[1], 0))
        before = by_end[left - 1][::-1] if left else None
        found.append((anchor, before, by_start[right] if right < len(by_start) else None))
    return found


def _enclosing(outer: list[Span], inner: list[Span]) -> set[Span]:
    """The outer stretches that have an inner one between their first and last words."""
    by_start = sorted(inner)
    found = set()
    for first, end in outer:
        following = bisect_left(by_start, (first + 1, 0))
        if following < len(by_start) and by_start[following][1] < end:
            found.add((first, end))
    return found


@dataclass(slots=True, eq=False)
class Near(Part):
    """Two parts with at most `gap` words between them, and none of `breaks`."""

    one: Part
    other: Part
    gap: float
    in_order: bool = False
    breaks: Callable[[Speech], tuple[int, ...]] | None = None

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        ones = self.one.stretches(turn)
        others = self.other.stretches(turn) if ones else []
        if not others:
            return []
        # In "A within 5 words of B in the same turn as C", C may stand between A and B.
        found = set() if self.in_order else _enclosing(ones, others)
        for (first, end), before, after in _beside(ones, others):
            if after and after[0] - end <= self.gap:
                found.add((first, after[1]))
            if before and not self.in_order and first - before[1] <= self.gap:
                found.add((before[0], end))
        if self.breaks:
            ends = self.breaks(turn.speech)
            return [stretch for stretch in found if unbroken(ends, *stretch)]
        return list(found)

    def needs(self) -> list[Need]:
        return self.one.needs() + self.other.needs()


@dataclass(slots=True, eq=False)
class WithContext(Part):
    """A part that counts only with (or only without) some words around it.

    Those words are no part of the match, and harmless phrases do not hide them.
    """

    part: Part
    context: Part
    wanted: bool
    before: float  # the widest gap on each side, or -1 for a side that does not count
    after: float

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        found = self.part.stretches(turn)
        context = self.context.stretches(turn.unmasked or turn) if found else []
        if not context or self.before == inf:
            return found if bool(context) == self.wanted else []
        if self.before == 0 or self.after == 0:  # just before, or just after
            edges = {end if self.before == 0 else first for first, end in context}
            return [at for at in found if (at[self.after == 0] in edges) == self.wanted]
        starts = sorted([first for first, _ in context])
        ends = sorted([end for _, end in context])
        kept = []
        for (first, end), before, after in _beside(found, context):
            present = (
                (before is not None and first - before[1] <= self.before)
                or (after is not None and after[0] - end <= self.after)
                or bisect_left(starts, end) > bisect_right(ends, first)
            )
            if present == self.wanted:
                kept.append((first, end))
        return kept

    def needs(self) -> list[Need]:
        return self.part.needs() + (self.context.needs() if self.wanted else [])


@dataclass(slots=True, eq=False)
class Unpaused(Part):
    part: Part

    def stretches(self, turn: IndexedSpeech) -> list[Span]:
        ends = turn.speech.clause_ends
        return [found for found in self.part.stretches(turn) if unbroken(ends, *found)]

    def needs(self) -> list[Need]:
        return self.part.needs()


def parts_of(part: Part) -> list[Part]:
    match part:
        case Choice():
            return part.options
        case Run():
            return [step.part for step in part.steps]
        case Near():
            return [part.one, part.other]
        case WithContext():
            return [part.part, part.context]
        case Unpaused():
            return [part.part]
    return []


def has_gaps(part: Part) -> bool:
    """Whether a stretch of this part can hold words that the part does not name."""
    if isinstance(part, Near) or (isinstance(part, Run) and any(step.gap for step in part.steps)):
        return True
    return any(map(has_gaps, [part.part] if isinstance(part, WithContext) else parts_of(part)))
