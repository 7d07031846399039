"""From the words for a time to ring to an instant, right across both clock changes."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta

from speech.clauses import Clause
from speech.times.values import MORNING, Clock, Day, PartOfDay

_FURTHEST = timedelta(days=62)
# "Eight" is taken for the morning while that is still ahead. "Seven" is never taken for it.
_WAKING_HOURS = range(8, 21)


class NotRecorded(Exception):
    """Her words give no one instant. The message says why, for the call's record."""


def still_ahead(due: datetime, now: datetime) -> datetime:
    if due.astimezone(UTC) <= now.astimezone(UTC):
        raise NotRecorded("That time has already passed.")
    return due


def waking_readings(clock: Clock) -> list[time]:
    """The readings that she might mean, earliest first."""
    readings = sorted(clock.readings)
    return [at for at in readings if len(readings) == 1 or at.hour in _WAKING_HOURS]


@dataclass(slots=True)
class When:
    day: Day | None = None
    clock: Clock | None = None
    span: timedelta | None = None
    shift: timedelta | None = None  # from the time that was offered
    part: PartOfDay | None = None
    said_next: bool = False
    vague: bool = False
    taken_back: bool = False
    refused: list[tuple[Day | None, Clock | None]] = field(default_factory=list)

    @property
    def has_time(self) -> bool:
        return bool(self.clock or self.span or self.shift)

    @property
    def is_named(self) -> bool:
        return self.has_time or bool(self.day or self.part)

    def on(self, other: "When") -> "When":
        """This time, on the other's day if it has none of its own."""
        if self.day or self.span or (other.has_time and self.has_time):
            return self
        return replace(self, day=other.day, part=self.part or other.part, said_next=other.said_next)

    def add(self, clause: Clause, *, correcting: bool, at_its_end: bool = False) -> None:
        """`at_its_end` is for a clause that tells when something is over: "until three"."""
        days, clocks, spans = clause.days, clause.clocks, clause.durations
        if clause.has("range"):
            clocks = clocks[-1:] if at_its_end else clocks[:1]
        if correcting and (clocks or spans):
            self.clock = self.span = self.shift = None
            self.vague = False
        if correcting and days and self.day:
            self.day = self.day.corrected_by(days[0])
        if days or clocks or spans:
            self.taken_back = False
        for day in days + [Day(days_ahead=span.days) for span in spans if span.days]:
            self.vague |= bool(self.day and self.day.clashes_with(day))
            self.day = self.day.adding(day) if self.day else day
        for clock in clocks:
            self.clock = self.clock.agreeing_with(clock) if self.clock else clock
        for span in (span for span in spans if not span.days):
            if clause.has("later", "earlier"):
                self.shift = span if clause.has("later") else -span
            else:
                self.vague |= self.span not in (None, span)
                self.span = span
        self.part = next(iter(clause.parts), self.part)
        self.said_next |= clause.has("next")
        self.vague |= clause.has("stray", "blurred") or (clause.has("deadline") and not at_its_end)

    def refuse(self, clause: Clause) -> None:
        readings = frozenset().union(*(clock.readings for clock in clause.clocks))
        if clause.clocks:
            self.refused.append((next(iter(clause.days), None), Clock(readings)))
        elif not clause.parts:
            self.refused += [(day, None) for day in clause.days]

    def resolve(self, now: datetime, offered: datetime | None) -> datetime:
        if self.taken_back:
            raise NotRecorded("A time was named and then taken back.")
        if not self.has_time:
            raise NotRecorded("A day or part of a day was named, but no time.")
        if self.vague:
            raise NotRecorded("It was not clear which time was meant.")
        if self.clock:
            due = self._on_the_clock(self.clock, now, offered)
        else:
            due = self._counted(now, offered)
        for day, clock in self.refused:
            if (not day or day.fits(due.date(), now.date())) and (
                not clock or due.time() in clock.readings
            ):
                raise NotRecorded("That time was also said not to suit.")
        return still_ahead(due, now)

    def _counted(self, now: datetime, offered: datetime | None) -> datetime:
        start = offered if self.shift and offered else now
        # In UTC, since an hour is an hour whatever the clocks do.
        due = (start.astimezone(UTC) + (self.shift or self.span or timedelta())).astimezone(
            now.tzinfo
        )
        if self.day and not self.day.fits(due.date(), now.date()):
            raise NotRecorded("It was not clear which time was meant.")
        return due

    def _on_the_clock(self, clock: Clock, now: datetime, offered: datetime | None) -> datetime:
        readings = waking_readings(self.part.narrow(clock) if self.part else clock)
        if not readings:
            raise NotRecorded("It was not clear which time was meant.")
        day = self._date(now, offered, readings)
        at = next((at for at in readings if day > now.date() or at > now.time()), readings[0])
        due = datetime.combine(day, at, now.tzinfo)
        if due.utcoffset() != due.replace(fold=1).utcoffset():
            raise NotRecorded("The clocks change at that time.")
        return due

    def _date(self, now: datetime, offered: datetime | None, readings: list[time]) -> date:
        today = now.date()
        if self.day is None:
            if self.part == MORNING and readings[-1] <= now.time():
                return today + timedelta(1)
            return offered.date() if offered and offered.date() > today else today
        fitting = self.day.dates(today, today + _FURTHEST)
        if self.day == Day(weekday=today.weekday()):
            if self.said_next or readings[-1] <= now.time():
                return fitting[1]
            fitting = []
        elif (
            self.day == Day(weekday=self.day.weekday)
            and self.said_next
            and fitting[0].weekday() > today.weekday()
        ):
            fitting = []  # "next Friday", said on a Monday, is either of two
        if not fitting or not (self.day.is_dated or self.day.weekday is not None):
            raise NotRecorded("It was not clear which day was meant.")
        return fitting[0]
