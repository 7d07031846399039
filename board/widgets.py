"""Inputs that several forms share.

A browser's own date picker puts the month first on a computer set up in American English, so a
day that is picked is also shown in words, and one that is far off is typed.
"""

from datetime import date, datetime
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

from practice import clock
from practice.calendar import DAY

COMING_DAYS = range(120)
PAST_DAYS = range(0, -31, -1)
_TYPED = ["%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y", "%d %m %Y", "%d %B %Y", "%d %b %Y", "%Y-%m-%d"]


def _check_year(day: date) -> None:
    # A slip such as the year 9999 would overflow the calendar.
    if not 1900 <= day.year < 2100:
        raise forms.ValidationError("Check the year.")


def _date_field(label: str, wanted: str, widget: forms.Widget, **options: Any) -> forms.DateField:
    field = forms.DateField(
        label=label,
        input_formats=_TYPED,
        widget=widget,
        error_messages={"required": wanted, "invalid": wanted},
        **options,
    )
    field.validators.append(_check_year)
    return field


def day_field(label: str, **options: Any) -> forms.DateField:
    wanted = f"Enter a real date for “{label}”, with all four digits of the year."
    return _date_field(label, wanted, forms.DateInput({"size": 10}, "%d/%m/%Y"), **options)


def chosen_day(label: str, from_today: range, **options: Any) -> forms.DateField:
    return _date_field(label, f"Choose a day for “{label}”.", _DayPicker(from_today), **options)


class _DayPicker(forms.Widget):
    def __init__(self, from_today: range) -> None:
        super().__init__()
        self.from_today = from_today

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        today = timezone.localdate(clock.now())
        first, last = sorted(today + DAY * self.from_today[end] for end in (0, -1))
        return format_html(
            '<input type="date" name="{}" value="{}" min="{}" max="{}"{}><output></output>',
            *(name, value or "", first, last, flatatt(attrs or {})),
        )


def time_field(label: str) -> forms.TimeField:
    return forms.TimeField(
        label=label,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        error_messages=dict.fromkeys(("required", "invalid"), "Enter a time, such as 14:30."),
    )


def note_field(label: str, longest: int) -> forms.CharField:
    return forms.CharField(
        label=label, required=False, max_length=longest, widget=forms.Textarea({"rows": 2})
    )


class WhenForm(forms.Form):
    """When a Promise is due, on the Practice's clock."""

    day = chosen_day("Day", COMING_DAYS)
    due_at = time_field("Time")

    @property
    def moment(self) -> datetime:
        day, time = self.cleaned_data["day"], self.cleaned_data["due_at"]
        return datetime.combine(day, time, timezone.get_current_timezone())


class NewPromiseForm(WhenForm):
    note = note_field("What the call is about (optional)", 500)
