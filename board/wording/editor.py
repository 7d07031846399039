"""Editing a whole file, and what every page that saves a version shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from board.access import admin_only, refusal_shown, staff_of
from board.wording.forms import EditForm
from board.wording.spoken import FILES
from checkin.replay import start_replay
from references.editing import drafts
from references.editing.draft_checks import DraftRefused
from references.editing.versions import edition_at
from references.loader import RED_FLAGS
from references.models import Version

SHIPPED = 0  # the number that stands for HoldFor's own text
MOST_FAULTS = 20


def sent(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def version_of(request: HttpRequest, number: int) -> Version | None:
    if number == SHIPPED:
        return None
    return get_object_or_404(staff_of(request).practice.versions, number=number)


@admin_only
def edit(request: HttpRequest, number: int, name: str) -> HttpResponse:
    if name not in FILES:
        raise Http404
    start = version_of(request, number)
    form = EditForm(sent(request), initial={"text": edition_at(start).texts[name]})
    if form.is_valid():
        text, reason = form.cleaned_data["text"], form.cleaned_data["reason"]
        with refusal_shown(form), _faults_shown(form, text):
            version = drafts.save_edit(name, text, start=start, reason=reason, by=staff_of(request))
            return saved(request, version)
    context = {"form": form, "title": FILES[name], "start": start, "is_list": name == RED_FLAGS}
    return render(request, "board/wording/edit.html", context)


@require_POST
@admin_only
def save_again(request: HttpRequest, number: int) -> HttpResponse:
    """Restore or undo a version, or bring a draft up to date."""
    version, admin = version_of(request, number), staff_of(request)
    with refusal_shown(request):
        try:
            if version and "up_to_date" in request.POST:
                return saved(request, drafts.bring_up_to_date(version, by=admin))
            if version and "undo" in request.POST:
                return saved(request, drafts.undo(version, by=admin))
            return saved(request, drafts.restore(version, by=admin))
        except DraftRefused as refusal:
            messages.error(request, f"That cannot be saved as it stands. {refusal}")
    return redirect("version", number) if version else redirect("wording")


@require_POST
@admin_only
def discard(request: HttpRequest, number: int) -> HttpResponse:
    admin = staff_of(request)
    with refusal_shown(request):
        drafts.discard(get_object_or_404(admin.practice.versions, number=number), by=admin)
        messages.success(request, f"Version {number} is discarded. Calls are as they were.")
    return redirect("wording")


def saved(request: HttpRequest, version: Version) -> HttpResponse:
    messages.success(request, f"Saved as version {version.number}. Calls do not use it yet.")
    if RED_FLAGS in version.difference:
        with refusal_shown(request):
            start_replay(version, by=staff_of(request))
    return redirect("version", version.number)


@contextmanager
def _faults_shown(form: BaseForm, text: str) -> Iterator[None]:
    """A browser's text box has no line numbers, so each fault quotes its line to search for."""
    try:
        yield
    except DraftRefused as refusal:
        lines = dict(enumerate(text.splitlines(), 1))
        for fault in refusal.faults[:MOST_FAULTS]:
            line = lines.get(fault.line_number or 0, "").strip()
            form.add_error(None, f"{fault} (The line begins: {line[:60]})" if line else str(fault))
        if (more := len(refusal.faults) - MOST_FAULTS) > 0:
            form.add_error(None, f"There are {more} more.")
