"""The versions, and the way from a draft into use."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from board.access import admin_only, refusal_shown, staff_of
from board.jobs import job_of
from board.wording.editor import SHIPPED, version_of
from board.wording.forms import SentenceForm, SignOffForm
from board.wording.presenters import FILES, for_sign_off, replayed, tried
from checkin.replay import start_replay
from practice.models import Job
from references.editing import publishing
from references.editing.versions import current_edition, edition_at, version_in_use
from references.loader import RED_FLAGS, load
from references.models import Version

VERSIONS_ON_A_PAGE = 20


@admin_only
def wording(request: HttpRequest) -> HttpResponse:
    practice = staff_of(request).practice
    in_use, signed = version_in_use(practice), publishing.latest_sign_off(practice)
    versions = practice.versions.select_related("author").defer("changes", "difference")
    paginator = Paginator(versions.order_by("-number"), VERSIONS_ON_A_PAGE)
    context = {
        "in_use": in_use,
        "number": in_use.number if in_use else SHIPPED,
        "signed": signed,
        "is_upgraded": publishing.awaits_sign_off(practice),
        "misfits": publishing.misfits(practice),
        "files": FILES,
        "page": paginator.get_page(request.GET.get("page")),
    }
    return render(request, "board/wording/wording.html", context)


@admin_only
def version(request: HttpRequest, number: int) -> HttpResponse:
    admin = staff_of(request)
    shown = get_object_or_404(admin.practice.versions, number=number)
    standing = None if shown.published_at else publishing.steps_to_publish(shown)
    form = None
    if standing and standing.sign_off_reasons and admin.practice.signed_off_at:
        form = _sign_off_form(request, edition_at(shown).digest)
    if standing and request.method == "POST" and (form is None or form.is_valid()):
        with refusal_shown(request):
            publishing.publish(
                shown, by=admin, clinician=form.cleaned_data["clinician"] if form else ""
            )
            messages.success(request, f"Version {number} is in use, from the next call on.")
        return redirect("version", number)
    context = {
        "version": shown,
        "standing": standing,
        "is_in_use": shown == version_in_use(admin.practice),
        "form": form,
        "files": FILES,
        "differences": [(FILES[name], lines) for name, lines in shown.difference.items()],
        **(_replay_of(request, shown) if standing and shown.replay_id else {}),
    }
    return render(request, "board/wording/version.html", context)


def _replay_of(request: HttpRequest, draft: Version) -> dict[str, Any]:
    job = job_of(request, pk=draft.replay_id)
    if job.state != Job.State.DONE:
        return {"job": job}
    lists = (load(edition_at(each).texts).red_flags for each in (draft.base, draft))
    titles = {group.name: group.title for red_flags in lists for group in red_flags.groups}
    rows, counts = replayed(job, titles, by=staff_of(request)), job.result["counts"]
    headings = {"newly": "Newly flagged", "no_longer": "No longer flagged"}
    return {
        "job": job,
        "replays": [(headings[each], counts[each], rows[each]) for each in headings],
    }


@require_POST
@admin_only
def replay(request: HttpRequest, number: int) -> HttpResponse:
    admin = staff_of(request)
    draft = get_object_or_404(admin.practice.versions, number=number, published_at=None)
    with refusal_shown(request):
        start_replay(draft, by=admin)
    return redirect("version", number)


@admin_only
def try_sentence(request: HttpRequest, number: int) -> HttpResponse:
    """By POST, since the sentence may be a patient's and addresses are logged."""
    practice, shown = staff_of(request).practice, version_of(request, number)
    form = SentenceForm(request.POST if request.method == "POST" else None)
    context = {"form": form, "version": shown}
    if form.is_valid():
        question, sentence = form.cleaned_data["question"], form.cleaned_data["sentence"]
        context |= tried(load(edition_at(shown).texts), practice, question, sentence)
    return render(request, "board/wording/try.html", context)


@admin_only
def sign_off(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    edition = current_edition(admin.practice)
    form = _sign_off_form(request, edition.digest)
    if form.is_valid():
        given = form.cleaned_data
        with refusal_shown(request):
            publishing.sign_off(given["digest"], clinician=given["clinician"], by=admin)
            messages.success(request, f"The sign-off by {given['clinician']} is recorded.")
            return redirect("wording" if admin.practice.signed_off_at else "setup")
        return redirect("sign_off")
    context = {
        "form": form,
        "whole_list": edition.texts[RED_FLAGS],
        **for_sign_off(load(edition.texts), admin.practice),
    }
    return render(request, "board/wording/sign_off.html", context)


def _sign_off_form(request: HttpRequest, digest: str) -> SignOffForm:
    sent = request.POST if request.method == "POST" else None
    return SignOffForm(sent, initial={"digest": digest})
