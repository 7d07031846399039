"""What was said of a day or a time. Each keeps every reading that its words allow."""

from dataclasses import dataclass, fields, replace
from datetime import date, time, timedelta
from operator import attrgetter


@dataclass(frozen=True, slots=True)
class Day:
    weekday: int | None = None
    of_month: int | None = None
    month: int | None = None
    year: int | None = None
    days_ahead: int | None = None
    weeks_ahead: int | None = None  # by the calendar, Monday to Sunday
    weeks_on: int | None = None  # "a week on Tuesday": weeks after the coming one
    months_ahead: int | None = None
    week_of: int | None = None  # "the week beginning the 15th": its Monday's day of the month

    def fits(self, day: date, today: date) -> bool:
        ahead = (day - today).days
        actual = Day(
            weekday=day.weekday(),
            of_month=day.day,
            month=day.month,
            year=day.year,
            days_ahead=ahead,
            weeks_ahead=(ahead + today.weekday()) // 7,
            week_of=(day - timedelta(day.weekday())).day,
            weeks_on=(ahead - 1) // 7,
            months_ahead=(day.year - today.year) * 12 + day.month - today.month,
        )
        if self.weeks_on and ahead == 7 * self.weeks_on:
            # Said on a Tuesday, "a week on Tuesday" may count from today.
            actual = replace(actual, weeks_on=self.weeks_on)
        return not self.clashes_with(actual)

    def dates(self, today: date, last: date) -> list[date]:
        """Every date from today to `last` that fits."""
        ahead = (today + timedelta(days) for days in range((last - today).days + 1))
        likely = (day for day in ahead if self.weekday in (None, day.weekday()))  # the quick test
        return [day for day in likely if self.fits(day, today)]

    def clashes_with(self, other: "Day") -> bool:
        for mine, theirs in zip(_parts_of(self), _parts_of(other), strict=True):
            if mine is not None and theirs is not None and mine != theirs:
                return True
        return False

    def adding(self, other: "Day") -> "Day":
        return replace(self, **other._said())

    def corrected_by(self, other: "Day") -> "Day":
        """ "Thursday the 13th, sorry, the 14th" keeps its Thursday, as a check on the 14th."""
        if other.days_ahead is not None or None not in (other.weekday, other.of_month):
            return other
        return replace(self, days_ahead=None).adding(other)

    @property
    def is_dated(self) -> bool:
        return self.of_month is not None or self.days_ahead is not None

    def _said(self) -> dict[str, int]:
        said = ((part.name, getattr(self, part.name)) for part in fields(self))
        return {name: value for name, value in said if value is not None}


_parts_of = attrgetter(*(part.name for part in fields(Day)))


@dataclass(frozen=True, slots=True)
class Clock:
    """ "Half nine" has two readings and "14:30" one. Words that contradict themselves have none."""

    readings: frozenset[time]

    def agreeing_with(self, other: "Clock") -> "Clock":
        return Clock(self.readings & other.readings)


@dataclass(frozen=True, slots=True)
class PartOfDay:
    hours: range

    def narrow(self, clock: Clock) -> Clock:
        return Clock(frozenset(t for t in clock.readings if t.hour in self.hours))


MORNING = PartOfDay(range(12))
AFTERNOON = PartOfDay(range(12, 19))


def clock_at(hour: int, minutes: int = 0, *, of_24: bool = False) -> Clock:
    starts = [hour] if of_24 or not 1 <= hour <= 12 else [hour % 12, hour % 12 + 12]
    moments = ((start * 60 + minutes) % (24 * 60) for start in starts)
    return Clock(frozenset(time(*divmod(moment, 60)) for moment in moments))
