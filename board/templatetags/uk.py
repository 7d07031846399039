"""Dates, times and numbers as people in the UK write them."""

from datetime import date, datetime, time, timedelta

from django import template
from django.template.defaultfilters import pluralize
from django.utils import timezone

from practice import clock
from practice.phones import display_phone

register = template.Library()
register.filter("phone", display_phone)

NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}


def _day_of(value: date) -> date:
    return timezone.localdate(value) if isinstance(value, datetime) else value


@register.filter
def uk_date(value: date | None) -> str:
    """2 June 1941"""
    if not value:
        return ""
    day = _day_of(value)
    return f"{day.day} {day:%B %Y}"


@register.filter
def uk_day(value: date | None) -> str:
    """Thursday 11 March, with the year unless it is this one."""
    if not value:
        return ""
    day = _day_of(value)
    year = "" if day.year == _day_of(clock.now()).year else f" {day.year}"
    return f"{day:%A} {day.day} {day:%B}{year}"


@register.filter
def uk_time(value: datetime | time | None) -> str:
    """9:10am, 2pm, midday"""
    if not value:
        return ""
    at = timezone.localtime(value).time() if isinstance(value, datetime) else value
    if at.minute == 0 and at.hour % 12 == 0:
        return "midday" if at.hour else "midnight"
    minutes = f":{at.minute:02}" if at.minute else ""
    return f"{at.hour % 12 or 12}{minutes}{'am' if at.hour < 12 else 'pm'}"


@register.filter
def uk_datetime(value: datetime | None) -> str:
    """11 March 2027 at 9:10am"""
    return f"{uk_date(value)} at {uk_time(value)}" if value else ""


@register.filter
def uk_when(value: datetime | None) -> str:
    """today at 9:10am, or Monday 8 March at 2pm"""
    if not value:
        return ""
    days_ahead = (_day_of(value) - _day_of(clock.now())).days
    return f"{NEAR_DAYS.get(days_ahead) or uk_day(value)} at {uk_time(value)}"


@register.filter
def duration(length: timedelta) -> str:
    """40 seconds, 12 minutes, 2 hours 5 minutes"""
    seconds = round(length.total_seconds())
    if seconds < 60:
        return f"{seconds} second{pluralize(seconds)}"
    hours, minutes = divmod(round(seconds / 60), 60)
    parts = ((hours, "hour"), (minutes, "minute"))
    return " ".join(f"{count:,} {unit}{pluralize(count)}" for count, unit in parts if count)


@register.filter
def ago(since: datetime | None) -> str:
    """just now, 12 minutes ago, 3 days ago"""
    if not since:
        return ""
    minutes = (clock.now() - since) // timedelta(minutes=1)
    for size, unit in ((24 * 60, "day"), (60, "hour"), (1, "minute")):
        if (count := minutes // size) > 0:
            return f"{count} {unit}{pluralize(count)} ago"
    return "just now"


@register.filter
def figure(number: float) -> str:
    """12,400"""
    return f"{number:,}"


@register.filter
def nhs_number(digits: str) -> str:
    """999 000 0018"""
    return f"{digits[:3]} {digits[3:6]} {digits[6:]}"


@register.filter
def age(born: date) -> int:
    today = _day_of(clock.now())
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))
