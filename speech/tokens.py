"""One turn as standard words, with the numbers, days and times in it, each found when needed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from speech.numbers import Number, find_numbers
from speech.spoken_forms import Words

T = TypeVar("T")
Span = tuple[int, int]
Breaks = dict[int, int]  # the kind of pause that follows so many words
SHORT_PAUSE, FULL_STOP = 1, 2


class Timed(NamedTuple):
    """A `Day`, `Clock`, `PartOfDay` or `timedelta`, or a `Number` that is part of none."""

    words: range
    value: object


@dataclass(eq=False)
class Speech:
    """One turn. `spans[i]` is where `words[i]` stands in `text`.

    Pauses and ends are word counts: 2 means "after the second word". They hold only the pauses that
    were heard, and the end of the turn, unless it has no words.
    """

    text: str
    words: Words
    spans: tuple[Span, ...]
    pauses: Breaks
    name: Words
    find_times: "Callable[[Speech], tuple[Timed, ...]]"

    def __post_init__(self) -> None:
        if self.words:
            self.pauses[len(self.words)] = FULL_STOP
        self.clause_ends = tuple(self.pauses)
        self.sentence_ends = tuple([end for end, kind in self.pauses.items() if kind == FULL_STOP])
        # Kept by each index that has looked it up: the needs that it meets, and its known phrases.
        self.looked_up: dict[object, tuple[int, dict[str, list[Span]]]] = {}

    @property
    def question_ends(self) -> tuple[int, ...]:
        """The `sentence_ends` that the recogniser closed with a question mark."""
        if "?" not in self.text:
            return ()
        starts = [start for start, _ in self.spans] + [len(self.text)]
        return tuple(
            end for end in self.sentence_ends if "?" in self.text[starts[end - 1] : starts[end]]
        )

    @cached_property
    def numbers(self) -> tuple[Number, ...]:
        return find_numbers(self.text, self.words, self.spans, self.clause_ends)

    @cached_property
    def times(self) -> tuple[Timed, ...]:
        return self.find_times(self)

    def values(self, kind: type[T], within: range | None = None) -> list[T]:
        """The days, or the clock times, and so on, in the order spoken."""
        return [
            value
            for words, value in self.times
            if isinstance(value, kind) and (within is None or words.start in within)
        ]

    def part(self, words: range, times: Iterable[Timed]) -> "Speech":
        """Some words with no pause in them, as a turn of their own. `times` are those inside."""
        first, stop = words.start, words.stop
        moved = tuple([Timed(range(at.start - first, at.stop - first), it) for at, it in times])
        text = self.text[: self.spans[stop][0]] if stop < len(self.words) else self.text
        said, spans = self.words[first:stop], self.spans[first:stop]
        return Speech(text, said, spans, {}, self.name, lambda _: moved)

    def joined_to(self, later: "Speech", most: int) -> "Speech":
        """The last words of this turn and the first of a later one, as if she had not stopped.

        Places are in `self.text + " " + later.text`.
        """
        tail, head = self.words[-most:], later.words[:most]
        dropped, shift = len(self.words) - len(tail), len(self.text) + 1
        spans = [(start + shift, end + shift) for start, end in later.spans[:most]]
        # The recogniser ends a turn with a full stop whether or not she had finished.
        pauses = {end - dropped: self.pauses[end] for end in self.clause_ends[:-1] if end > dropped}
        pauses |= {end + len(tail): kind for end, kind in later.pauses.items() if end < len(head)}
        text, name = f"{self.text} {later.text}", self.name or later.name
        return Speech(
            text, tail + head, (*self.spans[-most:], *spans), pauses, name, self.find_times
        )

    def reworded(self, changes: Sequence[tuple[range, Words]]) -> "Speech":
        """Put other words for some stretches. "…" keeps them; "," is a pause."""
        if not changes:
            return self
        words: list[str] = []
        spans: list[Span] = []
        pauses: Breaks = {}
        replaced = {stretch.start: (stretch, meant) for stretch, meant in changes}
        at = 0
        while at < len(self.words):
            stretch, meant = replaced.get(at) or (range(at, at + 1), ("…",))
            at, end = stretch.stop, self.spans[stretch.stop - 1][1]
            for word in meant:
                if word == "…":
                    words += self.words[stretch.start : at]
                    spans += self.spans[stretch.start : at]
                elif word == ",":
                    pauses.setdefault(len(words), SHORT_PAUSE)
                else:
                    words.append(word)
                    spans.append((end, end))
            if at in self.pauses:
                pauses[len(words)] = max(self.pauses[at], pauses.get(len(words), 0))
        pauses.pop(0, None)
        return replace(self, words=tuple(words), spans=tuple(spans), pauses=pauses)
