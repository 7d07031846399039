"""One turn as standard words, with the numbers, days and times in it, each found when needed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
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

    `clause_ends` and `sentence_ends` are rising word counts: 2 means "after the second word". Both
    end with `len(words)` unless there are no words. They hold only the pauses that were heard.
    """

    text: str
    words: Words
    spans: tuple[Span, ...]
    clause_ends: tuple[int, ...]
    sentence_ends: tuple[int, ...]
    name: Words
    find_times: "Callable[[Speech], tuple[Timed, ...]]"
    needs_met: dict[object, int] = field(default_factory=dict, init=False)  # kept by each index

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
        first, stop, ends = words.start, words.stop, (len(words),)
        moved = tuple([Timed(range(at.start - first, at.stop - first), it) for at, it in times])
        text = self.text[: self.spans[stop][0]] if stop < len(self.words) else self.text
        said, spans = self.words[first:stop], self.spans[first:stop]
        return Speech(text, said, spans, ends, ends, self.name, lambda _: moved)

    def joined_to(self, later: "Speech", most: int) -> "Speech":
        """The last words of this turn and the first of a later one, as if she had not stopped.

        Places are in `self.text + " " + later.text`.
        """
        tail, head = self.words[-most:], later.words[:most]
        dropped, shift = len(self.words) - len(tail), len(self.text) + 1
        spans = [(start + shift, end + shift) for start, end in later.spans[:most]]

        def ends(earlier: tuple[int, ...], following: tuple[int, ...]) -> tuple[int, ...]:
            # The recogniser ends a turn with a full stop whether or not she had finished.
            kept = [end - dropped for end in earlier[:-1] if end > dropped]
            kept += [end + len(tail) for end in following if end < len(head)]
            return (*kept, len(tail) + len(head))

        return Speech(
            f"{self.text} {later.text}",
            tail + head,
            (*self.spans[-most:], *spans),
            ends(self.clause_ends, later.clause_ends),
            ends(self.sentence_ends, later.sentence_ends),
            self.name or later.name,
            self.find_times,
        )

    def reworded(self, changes: Sequence[tuple[range, Words]]) -> "Speech":
        """Put other words for some stretches, given in order. "…" keeps them; "," is a pause."""
        if not changes:
            return self
        heard = dict.fromkeys(self.clause_ends, SHORT_PAUSE)
        heard |= dict.fromkeys(self.sentence_ends, FULL_STOP)
        words: list[str] = []
        spans: list[Span] = []
        breaks: Breaks = {}

        def keep(stretch: range) -> None:
            for at in stretch:
                words.append(self.words[at])
                spans.append(self.spans[at])
                if at + 1 in heard and at + 1 < stretch.stop:
                    breaks[len(words)] = heard[at + 1]

        def pause(kind: int) -> None:
            if kind and words:
                breaks[len(words)] = max(kind, breaks.get(len(words), 0))

        done = 0
        for stretch, meant in changes:
            keep(range(done, stretch.start))
            pause(heard.get(stretch.start, 0))
            end = self.spans[stretch.stop - 1][1]
            for word in meant:
                if word == "…":
                    keep(stretch)
                elif word == ",":
                    pause(SHORT_PAUSE)
                else:
                    words.append(word)
                    spans.append((end, end))
            pause(heard.get(done := stretch.stop, 0))
        keep(range(done, len(self.words)))
        clause_ends, sentence_ends = ends_of(breaks, len(words))
        return replace(
            self,
            words=tuple(words),
            spans=tuple(spans),
            clause_ends=clause_ends,
            sentence_ends=sentence_ends,
        )


def ends_of(breaks: Breaks, count: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The ends of the clauses and of the sentences of a turn of so many words."""
    if count:
        breaks[count] = FULL_STOP
    return tuple(breaks), tuple([end for end, kind in breaks.items() if kind == FULL_STOP])
