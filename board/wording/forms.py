import re

from django import forms

from board.setup.fields import LineField
from checkin.questions import QUESTIONS, WORRY

MOST_PHRASES = 30


def _reason() -> LineField:
    return LineField(
        label="Reason for the change",
        help_text="It is kept with the version. Do not name a patient.",
        max_length=300,
        error_messages={"required": "Give the reason for the change."},
    )


class EditForm(forms.Form):
    text = forms.CharField(
        label="The text",
        strip=False,
        widget=forms.Textarea({"rows": 24, "class": "code", "spellcheck": "false"}),
        error_messages={"required": "The text cannot be empty."},
    )
    reason = _reason()


class RedFlagForm(forms.Form):
    title = LineField(
        label="Name of the red flag",
        help_text="Staff see this on the board. Choose one from the list to add to it.",
        max_length=60,
        widget=forms.TextInput({"list": "titles", "autocomplete": "off"}),
        error_messages={"required": "Give the red flag a name."},
    )
    phrases = forms.CharField(
        label="Words that should stop the call",
        help_text="One phrase on each line, as a patient would say it. Shorter catches more. "
        "“jaw ... chewing” allows up to three words between, and “ache*” covers aches and aching.",
        max_length=2000,
        widget=forms.Textarea({"rows": 4}),
        error_messages={"required": "Give at least one phrase."},
    )
    example = LineField(
        label="A sentence that a patient might say",
        help_text="Make one up. HoldFor checks that your words catch it, now and after every edit.",
        max_length=300,
        error_messages={"required": "Give a sentence that a patient might say."},
    )
    reason = _reason()

    def clean_phrases(self) -> list[str]:
        phrases = re.split(r"[\r\n]+", self.cleaned_data["phrases"])
        if len(phrases) > MOST_PHRASES:
            raise forms.ValidationError(f"Give up to {MOST_PHRASES} phrases at a time.")
        return phrases


class SentenceForm(forms.Form):
    sentence = LineField(
        label="What the patient says",
        max_length=2000,
        error_messages={"required": "Type a sentence to try."},
    )
    question = forms.ChoiceField(
        label="In answer to",
        choices={"greeting": "The greeting", **{each.name: each.label for each in QUESTIONS}},
        initial=WORRY,
    )


class SignOffForm(forms.Form):
    clinician = LineField(
        label="The clinician's full name",
        help_text="First name and surname, or title and surname. A role may follow, after a comma.",
        max_length=100,
        error_messages={"required": "Enter the clinician's name."},
    )
    agrees = forms.BooleanField(
        label="They have read it, and agree to its use with patients",
        error_messages={"required": "Confirm that the clinician has read it and agrees."},
    )
    digest = forms.CharField(widget=forms.HiddenInput)
