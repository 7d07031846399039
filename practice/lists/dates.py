"""Dates as British systems and spreadsheets write them."""

import re
from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

_MONTH_NAMES = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_MONTHS = {
    name[:length]: number for number, name in enumerate(_MONTH_NAMES, 1) for length in (3, 4, 9)
}
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ?")
_TIME = re.compile(
    r"(?:t|,? (?:at |- )?)\d\d?[:.]\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?"
    r"(?:z|utc|gmt|bst|[+-]\d\d(?::?\d\d)?)?$"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>[12]\d{3}|\d\d)"
_GAP = r"[-/., ]{1,3}"
_ALL_NUMBERS = re.compile(rf"{_DAY}{_GAP}(?P<month>\d\d?){_GAP}{_YEAR}")
_LAYOUTS = (
    _ALL_NUMBERS,
    re.compile(rf"(?P<year>[12]\d{{3}}){_GAP}(?P<month>\d\d?|[a-z]+){_GAP}{_DAY}"),
    re.compile(rf"{_DAY}(?: of |{_GAP})?(?P<month>[a-z]{{3,}})(?:{_GAP})?{_YEAR}"),
    re.compile(rf"(?P<month>[a-z]+){_GAP}{_DAY}{_GAP}{_YEAR}"),
    re.compile(r"(?P<year>(?:19|20)\d\d)(?P<month>0\d|1[012])(?P<day>\d\d)"),
    re.compile(r"(?P<day>\d\d)(?P<month>\d\d)(?P<year>(?:19|20)\d\d)"),
)
# What Excel shows for a date that has lost its format. A bare year is too small to be one.
_SERIAL = re.compile(r"([3-9]\d{3}|\d{5})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
_RECENT = timedelta(days=31)


class WrittenDate(NamedTuple):
    day: int
    month: int
    # Under 100 if the century was left out.
    year: int
    # Nothing but custom says which number is the day.
    order_assumed: bool = False

    @property
    def is_month_first(self) -> bool:
        return self.order_assumed and 1 <= self.day <= 12 < self.month <= 31

    def swapped(self) -> "WrittenDate":
        """With the month first, if the writing allows that."""
        return self._replace(day=self.month, month=self.day) if self.order_assumed else self

    def on_or_before(self, latest: date) -> date | None:
        """The date, if there is one. A missing century is the latest not to pass `latest`."""
        year = self.year
        if year < 100:
            year += latest.year // 100 * 100
            if (year, self.month, self.day) > (latest.year, latest.month, latest.day):
                year -= 100
        try:
            day = date(year, self.month, self.day)
        except ValueError:
            return None
        return day if day <= latest else None


def read_date(text: str) -> WrittenDate | None:
    text = _TIME.sub("", _WEEKDAY.sub("", text.lower()))
    if serial := _SERIAL.fullmatch(text):
        day = _SERIAL_ZERO + timedelta(days=int(serial[1]))
        return WrittenDate(day.day, day.month, day.year)
    for layout in _LAYOUTS:
        if found := layout.fullmatch(text):
            month = int(found["month"]) if found["month"].isdigit() else _MONTHS.get(found["month"])
            if month is None:
                return None
            return WrittenDate(int(found["day"]), month, int(found["year"]), layout is _ALL_NUMBERS)
    return None


def may_be_month_first(attended: Collection[WrittenDate], today: date) -> bool:
    """Whether the days of attended appointments are likelier with the month first.

    Early in a month no day passes 12. On 4 March, 03/01 and 03/02 are either this week, or the
    third of January and of February.
    """
    if not attended or not all(written.order_assumed for written in attended):
        return False
    as_written = min(written.on_or_before(today) or date.min for written in attended)
    swapped = min(written.swapped().on_or_before(today) or date.min for written in attended)
    return swapped > as_written and today - swapped <= _RECENT
