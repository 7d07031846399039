"""What was said of a day. It is tested against dates, never turned into the nearest one."""

import re

from speech.times.marks import Marked, phrases
from speech.times.say import MONTHS, WEEKDAYS
from speech.times.values import Day

__all__ = ["Day"]

_WEEKDAYS = [name.lower() for name in WEEKDAYS]
_MONTHS = [name[:3].lower() for name in MONTHS]
WEEKDAY = f"(?:{'|'.join(_WEEKDAYS)})"
_FULL_MONTH = "|".join(name.lower() for name in MONTHS if name != "May")
_MAY = r"may(?! (?:be|not|have|suit|work|do|well|i|we)\b)"
MONTH = f"(?:{_FULL_MONTH}|{_MAY}|jan|feb|apr|aug|sept?|oct|nov|dec)"
_NUMBER = r"(?P<number>0?[1-9]|[12]\d|3[01])"
_ORDINAL = rf"{_NUMBER}(?:st|nd|rd|th)"
_YEAR = r"(?:(?: ,)? (?P<year>19 ?[2-9]\d|20 ?[2-9]\d))?"
_NOT_A_DATE = (
    r"(?! (?:floor|door|street|avenue|thing|time|available|free|appointment|slot|opening|gap|1"
    "|person|caller|routine|choice|option|line|name|in the queue|in line|of all|week|day"
    "|(?<=1st )(?<![23]1st )(?:i|we|she|he|they)"
    r"|is DAY|DAY(?: DAY)? (?:in|of))(?!\S))"
)


def _day(match: re.Match[str]) -> Day:
    said = {name: words for name, words in match.groupdict().items() if words}
    return Day(
        weekday=_WEEKDAYS.index(said["weekday"]) if "weekday" in said else None,
        of_month=int(said["number"]) if "number" in said else None,
        month=_MONTHS.index(said["month"][:3]) + 1 if "month" in said else None,
        year=int(said["year"].replace(" ", "")) if "year" in said else None,
    )


def _numeric_date(match: re.Match[str]) -> Day | None:
    of_month, month, year = int(match[1]), int(match[2]), match[3]
    if month > 12 or (of_month <= 12 and not year):  # "9/10" may be a time
        return None
    return Day(
        of_month=of_month,
        month=month,
        year=int(year if len(year) == 4 else f"20{year}") if year else None,
    )


def _weeks_from(match: re.Match[str]) -> Day:
    weeks = int(count) if (count := match.groupdict().get("count") or "").isdigit() else 1
    if match["start"] in _WEEKDAYS:
        return Day(weekday=_WEEKDAYS.index(match["start"]), weeks_on=weeks)
    return Day(days_ahead=7 * weeks + (match["start"] == "tomorrow"))


_START = rf"(?P<start>{WEEKDAY}|today|tomorrow)"
_WEEKS_FROM = (
    phrases(
        rf"(?<!this )(?<!next )(?<!that )(?<!the )(?<!last )(?:(?P<count>a|[1-6]) )?weeks? "
        rf"(?:(?:on from|on|from|come) )?(?:this )?(?:coming )?{_START}"
    ),
    phrases(
        rf"{_START} (?:week|(?P<count>2) weeks)(?! (?:after|commencing|beginning|starting|of)\b)"
    ),
)
_FIXED = (
    (phrases("(?:the )?day after tomorrow"), Day(days_ahead=2)),
    (phrases("(?:the )?week after next"), Day(weeks_ahead=2)),
    (phrases("this day week"), Day(days_ahead=7)),
    (phrases("next week"), Day(weeks_ahead=1)),
    (phrases("this week"), Day(weeks_ahead=0)),
    (phrases("next month"), Day(months_ahead=1)),
    (phrases("this month"), Day(months_ahead=0)),
    (phrases("tomorrow"), Day(days_ahead=1)),
    (phrases("today", "this(?= (?:morning|afternoon|evening))"), Day(days_ahead=0)),
)
_DATES_WITH_MONTH = (
    phrases(
        rf"(?:the )?{_ORDINAL} (?:of )?(?P<month>{MONTH})(?! (?:the )?\d+(?:st|nd|rd|th)){_YEAR}"
    ),
    phrases(rf"(?:the )?(?P<month>{MONTH}) (?:the )?{_ORDINAL}{_YEAR}"),
)
# These wait for the clock to be read, so that "Thursday the ten o'clock" is not the 10th.
_DATES_IN_BARE_NUMBERS = (
    phrases(rf"(?<!at )(?:the )?{_NUMBER} (?:of )?(?P<month>{MONTH}){_YEAR}"),
    phrases(rf"(?P<month>{MONTH}) (?:the )?{_NUMBER}{_YEAR}"),
    phrases(rf"(?P<weekday>{WEEKDAY}) (?:the )?{_NUMBER}(?=(?: ,)? (?:at (?:TIME|\d+)|TIME))"),
    phrases(rf"(?P<weekday>{WEEKDAY}) the {_NUMBER}"),
    phrases(rf"the (?!1\b){_NUMBER}(?= at (?:TIME|\d+))"),
    phrases(r"(?<=on )the (?P<number>1[3-9]|2\d|3[01])"),
)
_ALONE = (
    phrases(rf"(?P<weekday>{WEEKDAY}) (?:the )?{_ORDINAL}(?! (?:thing|available|appointment)\b)"),
    phrases(rf"(?P<weekday>{WEEKDAY})s?"),
    phrases(rf"(?!(?<=\d is )the 1st)(?:the |(?![123][a-z])){_ORDINAL}{_NOT_A_DATE}"),
    phrases(rf"(?<!\S ){_ORDINAL}(?= at)"),
    phrases(rf"(?P<month>{_FULL_MONTH}|(?<=in )may|(?<=of )may|(?<=, )may(?= [,.?]|$))"),
)
_WEEK_OF = phrases(
    rf"(?:the )?week (?:commencing|beginning|starting|of) (?:the )?{_ORDINAL}(?! of| {MONTH})"
)
_IN_DAYS = phrases(r"in ([2-9]|1\d) days(?:(?: is)? time)?")
_TONIGHT = phrases("tonight")
_NUMERIC = phrases(r"(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?")


def mark_days_named_in_full(speech: Marked) -> None:
    """The days that the clock could not mistake for its own, marked before it is read."""
    speech.reword(_TONIGHT, "this evening")
    speech.mark("DAY", _WEEK_OF, lambda match: Day(week_of=int(match["number"])))
    speech.mark("DAY", _IN_DAYS, lambda match: Day(days_ahead=int(match[1])))
    for pattern in _WEEKS_FROM:
        speech.mark("DAY", pattern, _weeks_from)
    for pattern, day in _FIXED:
        speech.mark_as("DAY", pattern, day)
    speech.mark("DAY", _NUMERIC, _numeric_date)
    for pattern in _DATES_WITH_MONTH:
        speech.mark("DAY", pattern, _day)


def mark_other_days(speech: Marked) -> None:
    for pattern in (*_DATES_IN_BARE_NUMBERS, *_ALONE):
        speech.mark("DAY", pattern, _day)
