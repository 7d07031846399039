"""Figures week by week, laid out as column charts."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from board.reports.safety import MISSED, Case
from board.reports.tables import Number, Table
from practice.calendar import DAY
from review.models import TurnedOut

Felt = list[tuple[date, str, int]]  # how many who were rung on a day gave each answer, or none

WEEK = timedelta(weeks=1)
FEWEST_WEEKS, MOST_WEEKS = 8, 53
_MOST_WITH_VALUES = 10  # more, and the numbers above the columns would touch
_BASELINE, _TALLEST = 84, 70  # in hundredths of the chart's height


@dataclass(frozen=True)
class Column:
    """Its measures are hundredths of the chart's width and height."""

    week: date
    value: int | None
    is_part_week: bool
    left: float
    width: float
    height: float
    shows_value: bool

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def top(self) -> float:
        return _BASELINE - self.height


@dataclass(frozen=True)
class Chart:
    title: str
    columns: list[Column]
    baseline: int = _BASELINE

    def as_table(self) -> Table:
        rows: list[tuple[str, Number]] = [
            (f"Week of {each.week}", each.value) for each in self.columns if each.value is not None
        ]
        return Table(f"{self.title}, by week", rows)


def monday_of(day: date) -> date:
    return day - DAY * day.weekday()


def first_week(first: date, last: date) -> date:
    """A short period is shown with the weeks before it, so that there is a trend to see."""
    earliest, latest = (monday_of(last) - WEEK * (each - 1) for each in (MOST_WEEKS, FEWEST_WEEKS))
    return min(max(monday_of(first), earliest), latest)


def charts(start: date, last: date, felt: Felt, found: list[Case]) -> list[Chart]:
    """From the first week, on or after `start`, in which anyone was rung."""
    rung: Counter[date] = Counter()
    worse: Counter[date] = Counter()
    for day, feeling, count in felt:
        if start <= day <= last:
            rung[monday_of(day)] += count
            worse[monday_of(day)] += count * (feeling == "worse")
    if not rung:
        return []
    weeks = [min(rung) + WEEK * count for count in range((last - min(rung)) // WEEK + 1)]
    waits = defaultdict(list)
    for case in found:
        if case.is_urgent and case.minutes_to_ring is not None:
            waits[monday_of(case.due_day)].append(case.minutes_to_ring)

    def counted(*columns: str) -> Counter[date]:
        return Counter(monday_of(case.due_day) for case in found if case.column in columns)

    series: dict[str, Mapping[date, int | None]] = {
        "Patients rung": rung,
        "Felt worse": worse,
        "Flagged": counted(*{case.column for case in found} - {MISSED}),
        "False alarms": counted(TurnedOut.FALSE_ALARM),
        "Should have been flagged": counted(MISSED),
        "Median minutes to ring an urgent flag": {
            week: round(median(waits[week])) if week in waits else None for week in weeks
        },
    }
    return [
        Chart(title, _columns({week: values[week] for week in weeks}, last))
        for title, values in series.items()
    ]


def _columns(values: dict[date, int | None], last: date) -> list[Column]:
    step = 100 / len(values)
    highest = max(values, key=lambda week: values[week] or 0)
    width = min(step * 0.7, 14)
    return [
        Column(
            week,
            value,
            is_part_week=last < week + 4 * DAY,
            left=step * place + (step - width) / 2,
            width=width,
            height=_TALLEST * (value or 0) / (values[highest] or 1),
            shows_value=value is not None and (len(values) <= _MOST_WITH_VALUES or week == highest),
        )
        for place, (week, value) in enumerate(values.items())
    ]
