import re
from collections.abc import Iterable
from typing import Any

from django import forms

from board.setup.fields import LineField
from board.wording.spoken import SpokenLine, warning_about
from checkin.dry_run import Said
from checkin.questions import QUESTIONS, WORRY
from references.red_flags import Group
from review.models import MissedFlag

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
        help_text="Staff see this on the board when it stops a call.",
        max_length=60,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )
    group = forms.ChoiceField(label="Or add the words to an existing red flag", required=False)
    phrases = forms.CharField(
        label="Words that should stop the call",
        help_text="One phrase on each line, as a patient would say it. A comma does not start "
        "another. Shorter catches more. “jaw ... chewing” allows up to three words between, "
        "“cat/dog” is either word, and “knee*” also covers knees, which “knee” does not.",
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

    def __init__(self, data: Any, groups: Iterable[Group], missed: MissedFlag | None) -> None:
        super().__init__(data, initial={"group": missed.group} if missed else {})
        choices = [("", "No, it is a new one"), *((each.name, each.title) for each in groups)]
        self.fields["group"].choices = choices  # type: ignore[attr-defined]
        if missed:
            self.fields["example"].required = False
            self.fields["example"].label = f"{self.fields['example'].label} (optional)"

    def clean_group(self) -> str:
        group: str = self.cleaned_data["group"]
        if group and self.cleaned_data.get("title"):
            raise forms.ValidationError("Give a new name or choose an existing one, but not both.")
        return group

    def clean_phrases(self) -> list[str]:
        phrases = re.split(r"[\r\n]+", self.cleaned_data["phrases"])
        if len(phrases) > MOST_PHRASES:
            raise forms.ValidationError(f"Give up to {MOST_PHRASES} phrases at a time.")
        return phrases


class HarmlessPhraseForm(forms.Form):
    phrase = LineField(
        label="The harmless phrase",
        help_text="Copy the marked words, with those beside them that make them harmless, such as "
        "“chest of drawers”. The list will pass that phrase in every call, so make it as long as "
        "you can. A red flag that runs on beyond it still counts.",
        max_length=100,
        error_messages={"required": "Give the harmless phrase."},
    )
    reason = _reason()


class LineForm(forms.Form):
    words = LineField(
        label="The words",
        max_length=1000,
        widget=forms.Textarea({"rows": 4}),
        error_messages={"required": "Give the words to say."},
    )
    answers_fit = forms.BooleanField(
        label="I have checked, and each answer still means what is shown above", required=False
    )
    reason = _reason()

    def __init__(self, data: Any, line: SpokenLine) -> None:
        super().__init__(data, initial={"words": line.text})
        self.warning = warning_about(line.file, line.name, data.get("words", "")) if data else ""
        if not self.warning:
            del self.fields["answers_fit"]

    def clean_words(self) -> str:
        """A phone's keyboard curls apostrophes, and the fixed words have straight ones."""
        return str(self.cleaned_data["words"]).replace("’", "'").replace("**", "")

    def clean_answers_fit(self) -> None:
        if not self.cleaned_data["answers_fit"]:
            raise forms.ValidationError(f"{self.warning} Change the words, or tick the box.")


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

    @property
    def said(self) -> Said:
        return Said(self.cleaned_data["sentence"], self.cleaned_data["question"])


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
