from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import HttpRequest

from practice.lists.columns import FIELDS, NOT_IN_FILE
from practice.lists.limits import MAX_BYTES, MAX_REQUEST_BYTES, QUESTIONS, too_large


def is_too_large(request: HttpRequest) -> bool:
    """Django has by now read such a file and thrown it away."""
    return (
        request.method == "POST"
        and int(request.META.get("CONTENT_LENGTH") or 0) > MAX_REQUEST_BYTES
    )


class UploadForm(forms.Form):
    file = forms.FileField(
        label="The list",
        help_text="A CSV, tab-separated or Excel file, with one appointment on each row.",
        widget=forms.FileInput(
            {
                "accept": ".csv,.tsv,.txt,.xlsx,.xls",
                "data-most-bytes": MAX_BYTES,
                "data-too-large": too_large().cause,
            }
        ),
        error_messages={"required": "Choose a file.", "empty": "The file is empty."},
    )


class QuestionForm(UploadForm):
    def __init__(self, question: str, *sent: Any) -> None:
        super().__init__(*sent)
        self.fields["answer"] = forms.ChoiceField(
            label=f"How are the {question} written?",
            choices=QUESTIONS[question].items(),
            widget=forms.RadioSelect,
            error_messages={"required": f"Select how the {question} are written."},
        )
        self.fields["file"].label = "The same file again"
        self.fields["file"].help_text = "HoldFor has kept nothing from it."
        self.order_fields(["answer"])


class ColumnsForm(UploadForm):
    def __init__(self, headings: Sequence[str], columns: Mapping[str, str], *sent: Any) -> None:
        super().__init__(*sent)
        self.initial = dict(columns)
        file = self.fields.pop("file")
        file.label = "The same file again"
        file.help_text = "HoldFor did not keep the columns that it left unread."
        choices = [(NOT_IN_FILE, "Not in this file"), *((each, each) for each in headings)]
        for name, field in FIELDS.items():
            self.fields[name] = forms.ChoiceField(
                label=field.label, choices=choices, required=False
            )
        self.fields["file"] = file

    def columns(self) -> list[forms.BoundField]:
        return [self[name] for name in FIELDS]

    def clean(self) -> None:
        taken: dict[str, str] = {}
        for name, field in FIELDS.items():
            heading = self.cleaned_data.get(name)
            if heading in taken:
                self.add_error(name, f"“{heading}” is already taken for {taken[heading]}.")
            elif heading:
                taken[heading] = f"“{field.label}”"

    def choices(self) -> dict[str, str]:
        """Only what they changed, so that a column added to a later list is still found."""
        return {name: self.cleaned_data[name] for name in self.changed_data if name in FIELDS}
