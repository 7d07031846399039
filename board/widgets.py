"""Inputs that several forms share."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone


def day_field(label: str, **options: Any) -> forms.DateField:
    wanted = f"Enter a real date for “{label}”."
    return forms.DateField(
        label=label,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        error_messages={"required": wanted, "invalid": wanted},
        validators=[_in_living_memory],
        **options,
    )


def _in_living_memory(day: Any) -> None:
    # A slip such as the year 9999 would overflow the calendar.
    if not 2000 <= day.year < 2100:
        raise forms.ValidationError("Check the year.")


def note_field(label: str, longest: int) -> forms.CharField:
    return forms.CharField(
        label=label, required=False, max_length=longest, widget=forms.Textarea({"rows": 2})
    )


class WhenForm(forms.Form):
    """When a Promise is due, on the Practice's clock."""

    day = day_field("Day")
    due_at = forms.TimeField(
        label="Time",
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        error_messages=dict.fromkeys(("required", "invalid"), "Enter a time, such as 14:30."),
    )

    @property
    def moment(self) -> datetime:
        day, time = self.cleaned_data["day"], self.cleaned_data["due_at"]
        return datetime.combine(day, time, timezone.get_current_timezone())


class NewPromiseForm(WhenForm):
    note = note_field("What the call is about (optional)", 500)
