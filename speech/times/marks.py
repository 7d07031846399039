"""A line of plain words in which each thing that has been read is replaced by a mark.

"tuesday at half 9" becomes "DAY0 at TIME1", and the marks' values are kept beside it. Patterns
name a mark by its kind alone, so the same patterns serve for any day or time.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")
Reader = Callable[[re.Match[str]], object]


def phrases(*alternatives: str) -> re.Pattern[str]:
    """Any of these expressions, as whole words. `_` stands for any one word of a sentence."""
    body = re.sub(r"(?<![\\A-Z])([A-Z]{3,})(?![A-Z\\])", r"\1\\d+", "|".join(alternatives))
    body = re.sub(r"(?<![a-z])_", r"[^\\s.?]+", body)
    return re.compile(rf"(?<!\S)(?:{body})(?!\S)")


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


@dataclass(slots=True)
class Marked:
    line: str
    _values: dict[str, object] = field(default_factory=dict)

    def mark(self, kind: str, pattern: re.Pattern[str], read: Reader) -> None:
        """Replace each match that `read` gives a value for. A group named `keep` stays."""

        def replace(match: re.Match[str]) -> str:
            value = read(match)
            if value is None:
                return match[0]
            name = f"{kind}{len(self._values)}"
            self._values[name] = value
            return f"{match.groupdict().get('keep') or ''}{name}"

        self.line = pattern.sub(replace, self.line)

    def mark_as(self, kind: str, pattern: re.Pattern[str], value: object) -> None:
        self.mark(kind, pattern, lambda _: value)

    def reword(self, pattern: re.Pattern[str], words: str = "") -> None:
        self.line = " ".join(pattern.sub(words, self.line).split())

    def values(self, words: str, kind: type[T]) -> list[T]:
        """The values of one type that are marked in part of the line, in order."""
        return [
            value for word in words.split() if isinstance(value := self._values.get(word), kind)
        ]
