"""The page on which an admin sets the cohort."""

import json
from collections import Counter
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from board.access import admin_only, refusal_shown, staff_of
from board.lists.forms import UploadForm, is_too_large
from board.setup.fields import LineField, number_field
from checkin.scheduling.list_preview import slot_types_in, start_preview
from checkin.scheduling.practice_changes import change_cohort
from practice import clock
from practice.cohort import ADULT, Cohort, count_slot_types, slot_types_since
from practice.lists.limits import too_large
from practice.models import Job, Practice
from practice.patients import RECENT

MOST_SLOT_TYPES = 300
LISTS_TO_OFFER_COLUMNS_FROM = 5
_COLLEAGUE = "A colleague changed the cohort after you opened it. Save again to replace theirs."
_IMPORT_AGAIN = (
    "Lists that are already imported were not read for the columns that now exclude. Import again "
    "any whose patients have yet to be rung."
)


class CohortForm(forms.Form):
    minimum_age = number_field("Minimum age", "On the day of the call.", ADULT, 110)
    slot_types = forms.MultipleChoiceField(
        label="Slot types that count",
        help_text="Untick those that need no call, such as blood tests. The numbers are "
        "appointments in your recent lists.",
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    excluding_columns = forms.MultipleChoiceField(
        label="Columns whose “yes” excludes",
        help_text="Such as a palliative care register. Anything but a blank or a no is taken as "
        "yes. HoldFor keeps that the patient is excluded, and not why.",
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    another_column = LineField(
        label="Another column that excludes (optional)",
        help_text="Its heading, as your lists have it.",
        max_length=100,
        required=False,
    )
    file = forms.FileField(
        label="A list to preview with this cohort (optional)",
        help_text="Saving discards any preview that is open, so send that file again here.",
        widget=UploadForm.base_fields["file"].widget,
        required=False,
    )
    # So that a slot type which arrives while the page is open is not taken as unticked.
    offered = forms.MultipleChoiceField(widget=forms.MultipleHiddenInput, required=False)
    opened_as = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, practice: Practice, data: Any, files: Any) -> None:
        self.stored = cohort = Cohort.of(practice)
        previews = practice.jobs.filter(kind=Job.Kind.READ_LIST, state=Job.State.DONE)
        recent = slot_types_since(practice, practice.today(clock.now()) - RECENT)
        decided = Counter(dict.fromkeys(cohort.slot_types, 0))
        seen = count_slot_types(
            [*decided.items(), *recent.items(), *slot_types_in(previews).items()]
        )
        names = [name for name, _ in seen.most_common(MOST_SLOT_TYPES)]
        initial = {
            "minimum_age": cohort.minimum_age,
            "slot_types": list(filter(cohort.counts, names)),
            "excluding_columns": cohort.excluding_columns,
            "offered": names,
            "opened_as": json.dumps(cohort.as_json(), sort_keys=True),
        }
        super().__init__(data and data.copy(), files, initial=initial)
        new = set(cohort.new_among(names) if practice.cohort else ())
        self._offer(
            "slot_types",
            {name: f"{name} ({seen[name]:,}{', new' * (name in new)})" for name in names},
        )
        self._offer("offered", {name: name for name in names})
        columns = (*cohort.excluding_columns, *_unread_headings(previews))
        self._offer("excluding_columns", {heading: heading for heading in columns})
        if not names:
            self.fields["slot_types"].help_text = "No recent list has a column of slot types."
        if not columns:
            hint = " Preview a list, and its other columns are offered here."
            self.fields["excluding_columns"].help_text += hint

    def _offer(self, name: str, choices: dict[str, str]) -> None:
        """What the page offered may have gone since, with its preview."""
        sent = self.data.getlist(name) if self.is_bound else []  # type: ignore[attr-defined]
        choices |= {each: each for each in sent if each not in choices and len(each) <= 200}
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.cleaned_data.get("opened_as") != self.initial["opened_as"]:
            self.data["opened_as"] = self.initial["opened_as"]  # type: ignore[index]
            self.add_error(None, _COLLEAGUE)

    def cohort(self) -> Cohort:
        given = self.cleaned_data
        decided = {name: name in given["slot_types"] for name in given["offered"]}
        columns = dict.fromkeys([*given["excluding_columns"], given["another_column"]])
        return Cohort(
            given["minimum_age"], self.stored.slot_types | decided, list(filter(None, columns))
        )


def _unread_headings(previews: QuerySet[Job]) -> list[str]:
    latest = previews.order_by("-pk")[:LISTS_TO_OFFER_COLUMNS_FROM]
    return [
        heading
        for job in latest
        if "refused" not in job.result
        for heading in job.result["headings"]
        if heading not in job.result["columns"].values()
    ]


@admin_only
def cohort(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    practice, is_sent = admin.practice, request.method == "POST"
    if is_too_large(request):
        messages.error(request, f"Nothing was saved. {too_large().cause}")
        return redirect("cohort")
    form = CohortForm(practice, *((request.POST, request.FILES) if is_sent else (None, None)))
    if not form.is_valid():
        return render(request, "board/setup/cohort.html", {"form": form})
    wanted, chosen = form.cohort(), _columns_chosen(practice)
    change_cohort(wanted, by=admin)
    messages.success(request, "The cohort is saved.")
    columns_changed = wanted.excluding_columns not in ([], form.stored.excluding_columns)
    if columns_changed and practice.imports.exists():
        messages.warning(request, _IMPORT_AGAIN)
    if file := form.cleaned_data["file"]:
        with refusal_shown(request):
            return redirect("list_preview", start_preview(file.read(), chosen, by=admin).pk)
    return redirect("lists")


def _columns_chosen(practice: Practice) -> dict[str, str]:
    """Those of the preview that is open, which the Practice has not yet remembered."""
    latest = practice.jobs.exclude(pending=None).filter(state=Job.State.DONE).order_by("pk").last()
    chosen = dict(latest.result["chosen"] if latest else practice.list_columns)
    chosen.pop("dates", None)  # it may be another file
    return chosen
