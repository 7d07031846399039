"""Days and times in words that a listener can take only one way."""

from datetime import date, datetime, time

# Spelt out because strftime follows the process's locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_SMALL = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)


def say_time(t: time) -> str:
    """For example "ten past nine in the morning"."""
    if t.minute == 0 and t.hour % 12 == 0:
        return "twelve noon" if t.hour else "twelve midnight"
    part = "morning" if t.hour < 12 else "afternoon" if t.hour < 18 else "evening"
    this_hour, next_hour = (_SMALL[hour % 12 or 12] for hour in (t.hour, t.hour + 1))
    if t.minute == 0:
        clock = f"{this_hour} o'clock"
    elif t.minute <= 30:
        clock = f"{_say_minutes(t.minute)} past {this_hour}"
    else:
        clock = f"{_say_minutes(60 - t.minute)} to {next_hour}"
    return f"{clock} in the {part}"


def say_day(day: date) -> str:
    """For example "Wednesday the 17th of March"."""
    return f"{WEEKDAYS[day.weekday()]} {_say_day_and_month(day)}"


def say_date_of_birth(day: date) -> str:
    """For example "the 2nd of June 1941"."""
    return f"{_say_day_and_month(day)} {day.year}"


def say_when(due: datetime, now: datetime) -> str:
    """For example "tomorrow at ten o'clock in the morning", on the wall clock of `now`."""
    due = due.astimezone(now.tzinfo)
    days_ahead = (due.date() - now.date()).days
    day = {0: "today", 1: "tomorrow"}.get(days_ahead) or f"on {say_day(due.date())}"
    return f"{day} at {say_time(due.time())}"


def _say_minutes(minutes: int) -> str:
    if minutes % 15 == 0:
        return "quarter" if minutes == 15 else "half"
    words = _SMALL[minutes] if minutes < 20 else f"twenty {_SMALL[minutes - 20]}".strip()
    if minutes % 5 == 0:
        return words
    return f"{words} minute" if minutes == 1 else f"{words} minutes"


def _say_day_and_month(day: date) -> str:
    ending = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return f"the {day.day}{ending} of {MONTHS[day.month - 1]}"
