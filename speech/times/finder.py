"""Find the days, clock times and lengths of time in a turn. A pattern file gives their words."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from speech.numbers import Number
from speech.patterns.matching import Patterns
from speech.patterns.parts import unbroken
from speech.times.say import MONTHS, WEEKDAYS
from speech.times.values import AFTERNOON, MORNING, Clock, Day, PartOfDay, clock_at
from speech.tokens import Speech, Timed

_WEEKDAYS = {name.lower(): at for at, name in enumerate(WEEKDAYS)}
_MONTHS = {name[:end].lower(): at for at, name in enumerate(MONTHS, 1) for end in (3, 4, None)}
_FRACTIONS = {"quarter": 15, "half": 30}
_UNITS = {"minute": 1, "hour": 60, "day": 24 * 60, "week": 7 * 24 * 60, "fortnight": 14 * 24 * 60}
_PARTS = {
    "morning": MORNING,
    "afternoon": AFTERNOON,
    "evening": PartOfDay(range(16, 24)),
    "night": PartOfDay(range(17, 24)),
    "am": MORNING,
    "pm": PartOfDay(range(12, 24)),
    "noon": PartOfDay(range(11, 13)),
    "midday": PartOfDay(range(11, 13)),
    "midnight": PartOfDay(range(1)),
}


class _Said(NamedTuple):
    """The words of one match, with each number standing whole in the place of its own."""

    items: list[str | Number]

    @property
    def figures(self) -> list[int]:
        """ "Quarter past 9" gives 15 and 9."""
        return [
            figure
            for item in self.items
            for figure in (item.parts if isinstance(item, Number) else [_FRACTIONS.get(item)])
            if figure is not None
        ]

    def named(self, names: dict[str, int]) -> int | None:
        words = (item for item in self.items if isinstance(item, str))
        return next(
            (names[key] for word in words for key in (word, word[:-1]) if key in names), None
        )

    def clock(self, hour: int, minutes: int) -> Clock:
        clock, last = clock_at(hour, minutes), self.items[-1]
        return _PARTS[last].narrow(clock) if isinstance(last, str) and last in _PARTS else clock


def _date(said: _Said) -> Day:
    of_month, *year = said.figures or [0]
    in_full = int("".join(map(str, year))) if year else None  # "twenty twenty seven"
    return Day(said.named(_WEEKDAYS), of_month or None, said.named(_MONTHS), in_full)


def _written_date(said: _Said) -> Day | None:
    of_month, month, *year = said.figures
    if month > 12 or (of_month <= 12 and not year):  # "9/10" may be a time
        return None
    in_full = (year[0] if year[0] > 99 else 2000 + year[0]) if year else None
    return Day(None, of_month, month, in_full)


def _weeks_from(said: _Said) -> Day:
    weeks = 2 if "fortnight" in said.items else (said.figures or [1])[0]
    if (weekday := said.named(_WEEKDAYS)) is not None:
        return Day(weekday=weekday, weeks_on=weeks)
    return Day(days_ahead=7 * weeks + ("tomorrow" in said.items))


def _hour_first(said: _Said) -> Clock | None:
    hour, minutes, *_ = [*(said.figures or [12]), 0]
    if hour > 99:  # "1030"
        hour, minutes = divmod(hour, 100)
        if minutes % 5:
            return None
    return said.clock(hour, minutes) if hour < 24 and minutes < 60 else None


def _minutes_first(said: _Said, sign: int) -> Clock | None:
    figures = said.figures
    last = said.items[-2 if said.items[-1] in ("am", "pm") else -1]
    if isinstance(last, Number) and last.kind == "clock" and figures.pop():
        return None  # "half past 2:00" is half past two, but "ten to 2:30" is no time
    if last in ("noon", "midday") and len(figures) == 1:
        figures.append(12)
    minutes = 25 if figures[:-1] == [5, 20] else figures[0]
    return said.clock(figures[-1], sign * minutes)


def _duration(said: _Said) -> timedelta:
    total = amount = 0.0
    unit = 1
    for item in said.items:
        if isinstance(item, Number):
            amount = float(".".join(map(str, item.parts)))
        elif item in _FRACTIONS:
            amount += _FRACTIONS[item] / 60
        elif item in ("quarters", "couple"):
            amount = 2 if item == "couple" else amount / 4
        elif item.removesuffix("s") in _UNITS:
            unit = _UNITS[item.removesuffix("s")]
            total, amount = total + (amount or 1) * unit, 0
    # What is left over is a fraction of the last unit, or else minutes: "an hour and ten".
    return timedelta(minutes=total + (amount * unit if amount < 1 else amount))


# By the pattern's heading. A reader gives None if the words turn out to be no day or time.
_READERS: dict[str, Callable[[_Said], object]] = {
    "date": _date,
    "written date": _written_date,
    "weeks from": _weeks_from,
    "week of": lambda said: Day(week_of=said.figures[0]),
    "days ahead": lambda said: Day(days_ahead=said.figures[0]),
    "hour first": _hour_first,
    "past": lambda said: _minutes_first(said, 1),
    "to": lambda said: _minutes_first(said, -1),
    "duration": _duration,
    "part of day": lambda said: _PARTS[str(said.items[-1]).removesuffix("s")],
}
_FIXED: dict[str, tuple[object, ...]] = {
    "not a time": (),
    "tonight": (Day(days_ahead=0), _PARTS["evening"]),
    **{f"days ahead {days}": (Day(days_ahead=days),) for days in (0, 1, 2, 7)},
    **{f"weeks ahead {weeks}": (Day(weeks_ahead=weeks),) for weeks in (0, 1, 2)},
    **{f"months ahead {months}": (Day(months_ahead=months),) for months in (0, 1)},
}


def find_times(patterns: Patterns, speech: Speech) -> tuple[Timed, ...]:
    """Earlier sections of the file take their words first, and within a section the longest."""
    numbers = {number.words.start: number for number in speech.numbers}
    inside_a_number = {at for number in speech.numbers for at in number.words[1:]}
    sections = patterns.sections
    candidates = [
        (sections.index(line.section), first - end, line.line_number, first, end, line.group)
        for line, stretches in patterns.stretches(speech)
        for first, end in stretches
        if inside_a_number.isdisjoint((first, end)) and unbroken(speech.clause_ends, first, end)
    ]
    found: list[Timed] = []
    taken: set[int] = set()
    for *_, first, end, heading in sorted(candidates):
        if not taken.isdisjoint(words := range(first, end)):
            continue
        if (values := _FIXED.get(heading)) is None:
            items = [numbers.get(at, speech.words[at]) for at in words if at not in inside_a_number]
            values = (_READERS[heading](_Said(items)),)
        if None not in values:
            taken.update(words)
            found += [Timed(words, value) for value in values]
    left = [it for at, it in numbers.items() if at not in taken and it.kind != "code"]
    found += [Timed(number.words, number) for number in left]
    return tuple(sorted(found, key=lambda timed: timed.words.start))
