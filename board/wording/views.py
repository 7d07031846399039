"""The versions, and the way from a draft into use."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from board.access import admin_only, refusal_shown, staff_of
from board.jobs import job_of
from board.wording import marked_calls, signing
from board.wording.editor import SHIPPED, sent, version_of
from board.wording.forms import SignOffForm
from board.wording.replays import replayed
from board.wording.spoken import FILES, spoken_lines
from checkin.replay import start_replay
from practice.models import Job
from references import second_reader
from references.editing import publishing
from references.editing.own_phrases import own_phrases
from references.editing.versions import current_edition, edition_at, version_in_use
from references.loader import RED_FLAGS, load
from references.models import Version
from review.models.items import TurnedOut

VERSIONS_ON_A_PAGE = 20
MARKED_CALLS_LISTED = 5


@admin_only
def wording(request: HttpRequest) -> HttpResponse:
    practice = staff_of(request).practice
    in_use = version_in_use(practice)
    versions = practice.versions.select_related("author").defer("changes", "difference")
    paginator = Paginator(versions.order_by("-number"), VERSIONS_ON_A_PAGE)
    marked = practice.checkins.filter(
        Q(missed_flag__isnull=False) | Q(item__turned_out=TurnedOut.FALSE_ALARM)
    )
    context = {
        "in_use": in_use,
        "number": in_use.number if in_use else SHIPPED,
        "signed": publishing.latest_sign_off(practice),
        "is_upgraded": publishing.awaits_sign_off(practice),
        "misfits": publishing.misfits(practice),
        "phrases": own_phrases(load(edition_at(in_use).texts).red_flags),
        "drafts": versions.filter(published_at=None, discarded_at=None, superseded_by=None),
        "files": FILES,
        "marked": marked.select_related("missed_flag").order_by("-due_day")[:MARKED_CALLS_LISTED],
        "page": paginator.get_page(request.GET.get("page")),
    }
    return render(request, "board/wording/wording.html", context)


@admin_only
def version(request: HttpRequest, number: int) -> HttpResponse:
    admin = staff_of(request)
    practice = admin.practice
    shown = get_object_or_404(practice.versions, number=number)
    edition = edition_at(shown)
    if shown.replay_id:  # read once, since it may finish while the page is being made
        shown.replay = job_of(request, pk=shown.replay_id)
    steps = publishing.steps_to_publish(shown) if shown.is_draft else None
    form = None
    if steps and steps.sign_off_reasons and practice.signed_off_at:
        form = SignOffForm(sent(request), initial={"digest": edition.digest})
    if request.method == "POST" and (form is None or form.is_valid()):
        is_open = form and steps and not (steps.is_behind or steps.needs_replay)
        with refusal_shown(form if form and is_open else request):
            clinician = form.cleaned_data["clinician"] if form else ""
            publishing.publish(shown, by=admin, clinician=clinician)
            messages.success(request, f"Version {number} is in use, from the next call on.")
        if not (form and form.errors):
            return redirect("version", number)
    in_use = version_in_use(practice)
    context: dict[str, Any] = {
        "version": shown,
        "steps": steps,
        "in_use": in_use,
        "form": form,
        "files": FILES,
        "differences": [(FILES[name], lines) for name, lines in shown.difference.items()],
        "marks": marked_calls.shown_to(admin, shown.mends_checkin, load(edition.texts).red_flags),
    }
    if steps and not steps.is_behind:
        # A clinician signs off the whole, and so reads all that is new since the last time.
        since = publishing.latest_sign_off(practice) if form else None
        context["changes"] = signing.changes_to(edition, practice, since)
        context |= _about_the_readers() | _replay_of(request, shown)
    return render(request, "board/wording/version.html", context)


def _replay_of(request: HttpRequest, draft: Version) -> dict[str, Any]:
    job = draft.replay
    if job is None or job.state != Job.State.DONE:
        return {"job": job}
    old, new = (load(edition_at(each).texts).red_flags for each in (draft.base, draft))
    return {"job": job, "replay": replayed(job, old, new, by=staff_of(request))}


@require_POST
@admin_only
def replay(request: HttpRequest, number: int) -> HttpResponse:
    admin = staff_of(request)
    draft = get_object_or_404(admin.practice.versions, number=number, published_at=None)
    with refusal_shown(request):
        start_replay(draft, by=admin)
    return redirect("version", number)


@admin_only
def patterns(request: HttpRequest, number: int) -> HttpResponse:
    text = edition_at(version_of(request, number)).texts[RED_FLAGS]
    return render(request, "board/wording/patterns.html", {"text": text})


@admin_only
def sign_off(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    practice = admin.practice
    edition = current_edition(practice)
    form = SignOffForm(sent(request), initial={"digest": edition.digest})
    if form.is_valid():
        given = form.cleaned_data
        with refusal_shown(form):
            publishing.sign_off(given["digest"], clinician=given["clinician"], by=admin)
            messages.success(request, f"The sign-off by {given['clinician']} is recorded.")
            return redirect("wording" if practice.signed_off_at else "setup")
    if form.is_bound:  # the page now shows today's text, whatever it showed before
        form.data = {**request.POST.dict(), "digest": edition.digest}
    signed, in_use = publishing.latest_sign_off(practice), version_in_use(practice)
    context: dict[str, Any] = {
        "form": form,
        "signed": signed,
        "number": in_use.number if in_use else SHIPPED,
        **_about_the_readers(),
    }
    if signed and "whole" not in request.GET:
        context["changes"] = signing.changes_to(edition, practice, signed)
    if not context.get("changes"):
        references = load(edition.texts)
        context["topics"] = signing.topics(references.red_flags)
        context["phrases"] = own_phrases(references.red_flags)
        context["calls"] = spoken_lines(references, practice)
    return render(request, "board/wording/sign_off.html", context)


def _about_the_readers() -> dict[str, Any]:
    return {
        "reader_version": publishing.reader_version(),
        "why_no_reader": second_reader.why_missing(),
        "decisions": signing.decision_table(),
        "accuracy": signing.measured(),
    }
