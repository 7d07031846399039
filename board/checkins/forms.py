"""The forms on a Check-in's page."""

import re
from typing import Any

from django import forms

from board.widgets import COMING_DAYS, chosen_day, note_field
from review.envelope import Envelope
from review.models import Release, StaffCall


def _radios(label: str, name: str) -> forms.ChoiceField:
    choices: Any = getattr(Release, name).field.choices
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


class ReleaseForm(forms.Form):
    """Her words are chosen by their places, so nothing typed can ever be among them."""

    earliest = chosen_day("First day", COMING_DAYS)
    latest = chosen_day("Last day", COMING_DAYS)
    time_of_day = _radios("Time of day", "time_of_day")
    mode = _radios("Kind of appointment", "mode")
    clinician = forms.CharField(label="Clinician (optional)", required=False, max_length=60)

    def __init__(self, carried: str, **options: Any) -> None:
        super().__init__(**options)
        self.carried = carried
        self._words = list(re.finditer(r"\S+", carried))
        self.fields["words"] = forms.TypedMultipleChoiceField(
            label="Words to pass on",
            help_text="Select the first word and the last.",
            required=False,
            coerce=int,
            choices=[(place, word[0]) for place, word in enumerate(self._words)],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": "Choose only from the patient's own words."},
        )

    @property
    def envelope(self) -> Envelope:
        names = ("earliest", "latest", "time_of_day", "mode", "clinician")
        return Envelope(**{name: self.cleaned_data[name] for name in names})

    @property
    def chosen_words(self) -> str:
        places = self.cleaned_data["words"]
        if not places:
            return ""
        return self.carried[self._words[min(places)].start() : self._words[max(places)].end()]


class RingForm(forms.Form):
    result = forms.TypedChoiceField(
        coerce=StaffCall.Result,
        label="What came of it?",
        choices=StaffCall.Result,
        widget=forms.RadioSelect,
        error_messages={"required": "Select what came of your call."},
    )
    clinician = forms.CharField(
        label="Which clinician has it?",
        help_text="Needed if you passed it on. Alerts stop once one is named.",
        required=False,
        max_length=100,
    )
    note = note_field("Note (optional)", 1000)
