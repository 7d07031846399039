"""Find the few patterns of a long list that are worth trying on a turn.

Each thing that a pattern needs has one bit in a long integer, and each phrase knows the bits that
it satisfies. A pattern's bits are neighbours, with a spare bit above them. Adding one to the lowest
carries into the spare bit only if all are set, so one addition tests every pattern at once.
"""

from collections.abc import Container, Sequence
from functools import cached_property
from itertools import pairwise

from speech.patterns.built_in import finder
from speech.patterns.parts import DIGITS, IndexedSpeech, Part, Phrases, parts_of
from speech.tokens import Span, Speech


class Index:
    def __init__(self, parts: Sequence[Part]) -> None:
        satisfies = dict.fromkeys(_phrase_sets(parts), 0)
        self._key = object()  # not the index itself, which a remembered turn would keep alive
        self._lowest = bit = 0
        self._part_at: dict[int, int] = {}
        for position, part in enumerate(parts):
            self._lowest |= 1 << bit
            for need in dict.fromkeys(part.needs()):
                for phrases in need:
                    satisfies[phrases] |= 1 << bit
                bit += 1
            self._part_at[bit] = position
            bit += 1

        self._bits: dict[str, int] = {}
        for phrases, bits in satisfies.items():
            for phrase in phrases.phrases:
                known = self._bits.get(phrase)
                self._bits[phrase] = known | bits if known else bits
        self._finders = [
            (name, find) for name in self._bits if name.isupper() and (find := finder(name))
        ]
        self._openings: set[str] = set()
        for phrase in self._bits:
            while (phrase := phrase.rpartition(" ")[0]) and phrase not in self._openings:
                self._openings.add(phrase)

    def bits_of(self, positions: Container[int]) -> int:
        return sum(1 << bit for bit, position in self._part_at.items() if position in positions)

    def look_up(self, speech: Speech, wanted: int) -> tuple[IndexedSpeech, list[int]]:
        """The known phrases of a turn, and the positions of the wanted parts that could fit."""
        met, found = self._needs_met(speech)
        ready = (met + self._lowest) & wanted
        positions = []
        while ready:
            bit = ready.bit_length() - 1
            positions.append(self._part_at[bit])
            ready ^= 1 << bit
        return IndexedSpeech(speech, found), positions[::-1]

    def may_fit_both(self, earlier: Speech, later: Speech, wanted: int) -> bool:
        """Whether a wanted part could fit two turns that were run together."""
        if (earlier.words[-1], later.words[0]) in self._neighbours:
            return True
        met = self._needs_met(earlier)[0] | self._needs_met(later)[0]
        return bool((met + self._lowest) & wanted)

    def _needs_met(self, speech: Speech) -> tuple[int, dict[str, list[Span]]]:
        if self._key not in speech.looked_up:
            found, bits, met = self._phrases(speech), self._bits, 0
            for phrase in found:
                met |= bits[phrase]
            speech.looked_up[self._key] = met, found
        return speech.looked_up[self._key]

    @cached_property
    def _neighbours(self) -> set[tuple[str, str]]:
        return {pair for phrase in self._bits for pair in pairwise(phrase.split())}

    def _phrases(self, speech: Speech) -> dict[str, list[Span]]:
        words, known, openings = speech.words, self._bits, self._openings
        count = len(words)
        found: dict[str, list[Span]] = {}
        for first, phrase in enumerate(words):
            end = first + 1
            if phrase[0] <= "9" and phrase.isdigit() and DIGITS in known:
                found.setdefault(DIGITS, []).append((first, end))
            while True:
                if phrase in known:
                    found.setdefault(phrase, []).append((first, end))
                if end == count or phrase not in openings:
                    break
                phrase = f"{phrase} {words[end]}"
                end += 1
        for name, find in self._finders:
            if places := find(speech):
                found[name] = places
        return found


def _phrase_sets(parts: Sequence[Part]) -> list[Phrases]:
    seen, waiting = set(parts), list(parts)
    while waiting:
        inner = set(parts_of(waiting.pop())) - seen
        seen |= inner
        waiting += inner
    return [part for part in seen if isinstance(part, Phrases)]
