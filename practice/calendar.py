"""When a Practice is open, and when its calls may start."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache, cached_property

from django.db.models import QuerySet

from practice.models import Closure, Practice
from practice.prepared import prepared

DAY = timedelta(days=1)
DAYS_TO_CHECK_IN = 3
# Twilio may queue a call, and she needs time to answer five questions.
LAST_MINUTES = timedelta(minutes=10)


@cache
def bank_holidays(nation: str, year: int) -> frozenset[date]:
    from holidays import country_holidays  # slow to load

    return frozenset(country_holidays("GB", subdiv=nation, years=year))


@prepared
def _closures_of(practice_id: int) -> QuerySet[Closure]:
    return Closure.objects.filter(practice=practice_id)


@dataclass(frozen=True)
class Calendar:
    """Reads the Practice's closures once, so make a new one for each piece of work."""

    practice: Practice

    @cached_property
    def _closures(self) -> list[Closure]:
        return _closures_of(self.practice.pk)

    def _closures_on(self, day: date) -> list[Closure]:
        return [each for each in self._closures if each.first_day <= day <= each.last_day]

    def at(self, day: date, clock_time: time) -> datetime:
        return datetime.combine(day, clock_time, self.practice.zone)

    def is_open(self, day: date) -> bool:
        return (
            day.weekday() < 5
            and day not in bank_holidays(self.practice.nation, day.year)
            and all(closure.starts_at is not None for closure in self._closures_on(day))
        )

    def next_open_day(self, after: date) -> date:
        day = after + DAY
        while not self.is_open(day):
            day += DAY
        return day

    def open_day_by(self, day: date) -> date:
        """This day if it is open, or else the last one before it."""
        while not self.is_open(day):
            day -= DAY
        return day

    def next_opening(self, after: datetime) -> datetime:
        day = self.practice.today(after)
        if not self.is_open(day) or after >= self.at(day, self.practice.opens_at):
            day = self.next_open_day(day)
        return self.at(day, self.practice.opens_at)

    def closing(self, day: date) -> datetime:
        """Earlier than usual, if a closure takes the rest of the day."""
        closes_at = self.practice.closes_at
        for each in sorted(self._closures_on(day), key=lambda each: each.ends_at or time.min)[::-1]:
            if each.starts_at is not None and each.ends_at and each.ends_at >= closes_at:
                closes_at = min(closes_at, each.starts_at)
        return self.at(day, closes_at)

    def due_day(self, seen_on: date) -> date:
        return self.next_open_day(seen_on + (DAYS_TO_CHECK_IN - 1) * DAY)

    def last_seen_day_due_by(self, day: date) -> date:
        """The latest appointment date whose Due Day is `day` or earlier."""
        return self.open_day_by(day) - DAYS_TO_CHECK_IN * DAY

    def seen_days_due_on(self, day: date) -> tuple[date, date]:
        """The first and last appointment dates with this Due Day. Empty if it is a closed day."""
        return self.last_seen_day_due_by(day - DAY) + DAY, self.last_seen_day_due_by(day)

    def _within(self, moment: datetime, start: time, end: time, margin: timedelta) -> bool:
        local = self.practice.local(moment)
        day = local.date()
        return (
            self.is_open(day)
            and self.at(day, start) <= local < self.at(day, end) - margin
            and not any(
                closure.starts_at <= local.time() < closure.ends_at
                for closure in self._closures_on(day)
                if closure.starts_at is not None and closure.ends_at is not None
            )
        )

    def is_staffed(self, moment: datetime) -> bool:
        return self._within(moment, self.practice.opens_at, self.practice.closes_at, timedelta())

    def in_calling_hours(self, moment: datetime, margin: timedelta = timedelta()) -> bool:
        practice = self.practice
        return self._within(moment, practice.calling_starts_at, practice.calling_ends_at, margin)

    def may_start_checkin(self, moment: datetime) -> bool:
        return self.in_calling_hours(moment, LAST_MINUTES)

    def last_checkin_start(self, day: date) -> datetime:
        return self.at(day, self.practice.calling_ends_at) - LAST_MINUTES

    def booking_line_open(self, moment: datetime) -> bool:
        practice = self.practice
        return self._within(
            moment, practice.booking_opens_at, practice.booking_closes_at, timedelta()
        )
