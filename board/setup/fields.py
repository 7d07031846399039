"""The inputs of the set-up forms. Each names itself when it is wrong."""

import re
from typing import Any

from django import forms

from checkin.scheduling.gates import ORDINARY_UK_NUMBERS
from practice.phones import display_phone, normalise_phone

_MOBILES = tuple(prefix for prefix in ORDINARY_UK_NUMBERS if prefix.startswith("+447"))
# A Practice's own line may be a freephone number, which no patient's is.
_LINES = (*ORDINARY_UK_NUMBERS, "+44800", "+44808")
_THOUSANDS = re.compile(r"(?<=\d)[, ](?=\d{3}\b)")
_CHARGED = ("+4484", "+4487", "+449")


def _naming(label: str, wanted: str, *codes: str) -> dict[str, str]:
    message = f"Enter {wanted} for “{label.removesuffix(' (optional)')}”."
    return dict.fromkeys(("required", "invalid", *codes), message)


class PhoneField(forms.CharField):
    def __init__(self, label: str, hint: str = "", *, mobile: bool = False, **options: Any) -> None:
        self.prefixes = _MOBILES if mobile else _LINES
        wanted = "a UK mobile number" if mobile else "a UK number with its area code"
        super().__init__(
            label=label,
            help_text=hint,
            widget=forms.TelInput({"size": 18, "autocomplete": "off"}),
            error_messages=_naming(label, wanted),
            **options,
        )

    def prepare_value(self, value: str | None) -> str:
        return display_phone(value) if value and value.startswith("+44") else value or ""

    def to_python(self, value: object) -> str:
        if not (typed := super().to_python(value)):
            return ""
        number = normalise_phone(typed) or ""
        if number.startswith(_CHARGED) and self.prefixes is _LINES:
            raise forms.ValidationError(
                f"HoldFor does not ring numbers that start {display_phone(number)[:3]}, which "
                "carry a service charge. Give the 01, 02 or 03 number that it leads to."
            )
        if not number.startswith(self.prefixes):
            raise forms.ValidationError(self.error_messages["invalid"])
        return number


class LineField(forms.CharField):
    """One line that will be spoken or shown."""

    def to_python(self, value: object) -> str:
        text = " ".join((super().to_python(value) or "").split())
        if not text.isprintable():
            raise forms.ValidationError("There is a hidden character in this. Type it again.")
        return text


def time_field(label: str, **options: Any) -> forms.TimeField:
    return forms.TimeField(
        label=label,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        error_messages=_naming(label, "a time such as 14:30"),
        **options,
    )


class WholeNumberField(forms.IntegerField):
    """It takes "3,650", as our own hints write it."""

    def to_python(self, value: object) -> int | None:
        return super().to_python(_THOUSANDS.sub("", value) if isinstance(value, str) else value)


def number_field(
    label: str, hint: str, least: int, most: int, **options: Any
) -> forms.IntegerField:
    wanted = f"a number from {least} to {most}"
    return WholeNumberField(
        label=label,
        help_text=hint,
        min_value=least,
        max_value=most,
        error_messages=_naming(label, wanted, "min_value", "max_value"),
        **options,
    )


def email_field(label: str) -> forms.EmailField:
    return forms.EmailField(
        label=label, max_length=254, error_messages=_naming(label, "an email address")
    )
