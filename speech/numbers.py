"""The numbers of a turn, each whole, however it was written: "twenty five", "21st", "9:05"."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from speech.spoken_forms import CARDINALS, ORDINALS

Kind = Literal["count", "ordinal", "clock", "date", "decimal", "code", "other"]

_NAMED = CARDINALS | ORDINALS
_WRITTEN = re.compile(r"\d+(?:[:./-]\d+)*")
_KINDS: dict[Kind, re.Pattern[str]] = {
    "clock": re.compile(r"([01]?\d|2[0-3])[:.]([0-5]\d)|(0?[1-9]|1[0-2])-([1-5][05])(?<!10)"),
    "date": re.compile(r"(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?"),
    "decimal": re.compile(r"(\d\d?)\.(\d)"),
    "count": re.compile(r"(\d{1,4})"),
    "code": re.compile(r"(\d)(?:\d{4,}|[\d-]{6,})"),  # such as a telephone number
}


class Number(NamedTuple):
    words: range
    kind: Kind
    parts: tuple[int, ...]  # a clock has two, and a date two or three


def find_numbers(
    text: str, words: Sequence[str], spans: Sequence[tuple[int, int]], pauses: Sequence[int]
) -> tuple[Number, ...]:
    numbers = []
    paused = set(pauses)
    end = 0
    for at, word in enumerate(words):
        if at < end or not (word in _NAMED or word[0].isdigit()):
            continue
        end = at + 1
        start, stop = spans[at]
        written = _WRITTEN.match(text, start) if stop > start else None
        leads_on = word == "twenty" and "".join(words[end : end + 1]) in ORDINALS  # "20 eighth"
        if written and written.end() >= stop and written[0] != "3/4" and not leads_on:
            while end < len(words) and spans[end][0] < written.end():
                end += 1
            numbers.append(Number(range(at, end), *_read(written[0])))
            continue
        value = _NAMED.get(word, 0)
        units = _NAMED.get(words[end], 0) if end < len(words) and end not in paused else 0
        if word in CARDINALS and value % 10 == 0 and value != 10 and 0 < units < 10:
            value, end = value + units, end + 1
        kind: Kind = "ordinal" if words[end - 1] in ORDINALS else "count"
        numbers.append(Number(range(at, end), kind if word in _NAMED else "other", (value,)))
    return tuple(numbers)


def _read(written: str) -> tuple[Kind, tuple[int, ...]]:
    for kind, shape in _KINDS.items():
        if found := shape.fullmatch(written):
            return kind, tuple([int(part) for part in found.groups() if part])
    return "other", (0,)
