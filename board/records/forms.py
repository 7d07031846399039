from typing import Any

from django import forms

from board.edit_form import EditForm
from board.setup.fields import WholeNumberField
from board.widgets import day_field
from practice.models import Patient, Practice, Staff
from practice.spelling import folded
from review.retention import LONGEST_DAYS, SHORTEST_DAYS


class PeriodForm(EditForm):
    days = WholeNumberField(
        label="Days to keep records",
        help_text=f"From {SHORTEST_DAYS} to {LONGEST_DAYS:,}.",
        widget=forms.TextInput({"inputmode": "numeric", "size": 5}),
        error_messages=dict.fromkeys(("required", "invalid"), "Enter a number of days."),
    )
    understood = forms.BooleanField(
        label="If this is shorter, I understand that older records are deleted for good",
        required=False,
    )

    def __init__(self, data: Any, practice: Practice) -> None:
        super().__init__(data, initial={"days": practice.retention_days})

    def clean_understood(self) -> None:
        days = self.cleaned_data.get("days", LONGEST_DAYS)
        if SHORTEST_DAYS <= days < self.initial["days"] and not self.cleaned_data["understood"]:
            raise forms.ValidationError("Tick the box to shorten the period.")


class EraseForm(forms.Form):
    surname = forms.CharField(
        label="Type the patient's surname to confirm",
        widget=forms.TextInput({"autocomplete": "off"}),
        error_messages={"required": "Enter the patient's surname."},
    )

    def __init__(self, data: Any, patient: Patient) -> None:
        super().__init__(data)
        self.patient = patient

    def clean_surname(self) -> None:
        if folded(self.cleaned_data["surname"]) != folded(self.patient.surname):
            raise forms.ValidationError("That is not this patient's surname.")


class AuditFilter(forms.Form):
    staff: "forms.ModelChoiceField[Staff]" = forms.ModelChoiceField(
        None, label="Who", empty_label="Anyone", required=False
    )
    kind = forms.ChoiceField(
        label="What",
        choices={"": "Everything", "read": "Reading", "did": "Actions"},
        required=False,
    )
    day = day_field("On or before", required=False)
    patient = forms.IntegerField(
        required=False, min_value=1, max_value=2**62, widget=forms.HiddenInput
    )

    def __init__(self, data: Any, practice: Practice) -> None:
        super().__init__(data)
        self.fields["staff"].queryset = practice.staff.order_by("name")  # type: ignore[attr-defined]
