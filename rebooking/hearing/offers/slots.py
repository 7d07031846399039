"""All that has been said of the slot on offer, as each clause and turn changes it."""

from dataclasses import dataclass, field
from datetime import date, time
from enum import Enum, auto

from rebooking.hearing.offers.attendance import Attendance
from speech.times.clauses import Clause
from speech.times.clock import Clock, PartOfDay
from speech.times.days import Day


class Uncertainty(Enum):
    TAKEN_BACK = auto()
    UNACCOUNTED = auto()
    DAY = auto()
    WEEK = auto()  # some other week was spoken of first, which only a date can settle
    TIME = auto()
    TWO_DAYS = auto()
    TWO_TIMES = auto()


@dataclass(slots=True)
class Slot:
    day: Day | None = None
    clock: Clock | None = None
    parts: set[PartOfDay] = field(default_factory=set)
    attendance: Attendance = field(default_factory=Attendance)
    doubts: set[Uncertainty] = field(default_factory=set)
    overheard: list[Day] = field(default_factory=list)  # a month or week that may be the slot's
    denied: list["Slot"] = field(default_factory=list)

    @property
    def is_named(self) -> bool:
        return self.day is not None or self.clock is not None

    def add(self, clause: Clause) -> None:
        for day in clause.days:
            if self.day and self.day.clashes_with(day):
                self.doubts.add(Uncertainty.TWO_DAYS)
            self.day = self.day.adding(day) if self.day else day
        for clock in clause.clocks:
            self.clock = self.clock.agreeing_with(clock) if self.clock else clock
            if clock.readings and not self.clock.readings:
                self.doubts.add(Uncertainty.TWO_TIMES)

    def make_way_for_correction(self, clause: Clause) -> None:
        self.doubts.discard(Uncertainty.TAKEN_BACK)
        if clause.days and clause.clocks:
            self.doubts.discard(Uncertainty.UNACCOUNTED)
        if any(day.weekday is not None and day.is_dated for day in clause.days):
            self.doubts.discard(Uncertainty.DAY)
        for day in clause.days:
            self.day = self.day and self.day.corrected_by(day)
        if clause.clocks:
            self.clock, self.parts = None, set()

    def make_way_for_answer(self, clause: Clause) -> None:
        """An answer adds to the slot. One that disagrees with it offers a new day or time."""
        other_day = any(self.day and self.day.clashes_with(day) for day in clause.days)
        other_time = any(
            self.clock and not self.clock.readings & clock.readings for clock in clause.clocks
        )
        unsound = self.doubts & {
            Uncertainty.TAKEN_BACK,
            Uncertainty.UNACCOUNTED,
            Uncertainty.TWO_DAYS,
        }
        if other_day or unsound:
            self.forget()
        elif other_time:
            self.attendance = Attendance()
        if clause.clocks and (other_time or Uncertainty.TIME in self.doubts):
            self.clock, self.parts = None, set()
            self.doubts -= {Uncertainty.TIME, Uncertainty.TWO_TIMES}
        if Uncertainty.DAY in self.doubts and any(day.is_dated for day in clause.days):
            self.day = None
            self.doubts.discard(Uncertainty.DAY)

    def deny(self, clause: Clause) -> None:
        days: list[Day | None] = [*clause.days] or [None]
        clocks: list[Clock | None] = [*clause.clocks] or [None]
        if clause.days or clause.clocks:
            readings = frozenset().union(*(clock.readings for clock in clause.clocks))
            clock = Clock(readings) if clocks[0] else None
            self.denied += [Slot(day, clock, set(clause.parts)) for day in days]

    def withdraw(self) -> None:
        self.denied.append(Slot(self.day, self.clock, self.parts))
        self.forget()

    def forget(self) -> None:
        self.day = self.clock = None
        self.parts, self.doubts, self.attendance = set(), set(), Attendance()

    def covers(self, day: date, at: time, today: date) -> bool:
        return (
            (self.day is None or self.day.fits(day, today))
            and (self.clock is None or at in self.clock.readings)
            and (not self.parts or any(at.hour in part.hours for part in self.parts))
        )
