"""The inputs of a patient's forms."""

from collections.abc import Callable
from datetime import date
from typing import Any

from django import forms

from practice import clock
from practice.phones import normalise_phone

ANSWERS = {True: "yes", False: "no", None: ""}


def yes_or_no(label: str, hint: str = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label,
        help_text=hint,
        choices=[("yes", "Yes"), ("no", "No")],
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
        error_messages={"required": f"Select yes or no: {label[0].lower()}{label[1:]}"},
    )


def in_the_past(born: date) -> None:
    if born > clock.now().date():
        raise forms.ValidationError("The date of birth must be in the past.")


class ReadField(forms.CharField):
    """Text that is read just as a list's cell would be."""

    def __init__(self, read: Callable[[str], str | None], wanted: str, **options: Any) -> None:
        super().__init__(max_length=60, error_messages={"required": wanted}, **options)
        self.read, self.wanted = read, wanted

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        tidied = self.read(text) if text else ""
        if tidied is None:
            raise forms.ValidationError(self.wanted)
        return tidied


def phone_field(label: str, hint: str = "") -> ReadField:
    wanted = "Enter one whole phone number, such as 01632 960123."
    options = {"label": label, "help_text": hint, "required": False, "widget": forms.TelInput}
    return ReadField(normalise_phone, wanted, **options)
