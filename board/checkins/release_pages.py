"""Granting a Release: choose, see what reception will hear, then grant exactly that."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode

from board.access import refusal_shown
from board.checkins.facts import Facts
from board.checkins.forms import ReleaseForm
from board.checkins.page import facts_of, shown_again
from practice import audit, clock
from rebooking.conversation import preview
from review import releases
from review.models import Release
from review.needs_you import next_item


def _draft(facts: Facts, form: ReleaseForm) -> Release | None:
    """None, if the form now has errors."""
    releases.check_can_release(facts.finished_item, facts.reader)
    if form.is_valid():
        with refusal_shown(form):
            return releases.draft(
                facts.finished_item, form.envelope, form.chosen_words, by=facts.reader
            )
    return None


def submit(request: HttpRequest, facts: Facts) -> HttpResponse:
    action = request.POST["action"]
    form = ReleaseForm(releases.carried_words(facts.finished_item), data=request.POST)
    draft = _draft(facts, form)
    if draft is None or action == "change":
        return shown_again(request, facts, release_form=form)
    if action == "preview" or request.POST.get("previewed", "").split() != draft.words.split():
        # The choices are in the address, so that a reload keeps them. Her words are not.
        choices = urlencode(form.cleaned_data, doseq=True)
        return redirect(f"{reverse('release_preview', args=[facts.checkin.pk])}?{choices}")
    releases.grant(facts.finished_item, form.envelope, form.chosen_words, by=facts.reader)
    said = (
        f"You granted a Release for {facts.patient.full_name}. HoldFor will ring the booking line."
    )
    following = next_item(facts.reader.practice, clock.now())
    messages.success(request, f"{said} This is the next patient." if following else said)
    return redirect("checkin", following or facts.checkin.pk)


def show_preview(request: HttpRequest, pk: int) -> HttpResponse:
    facts, now = facts_of(request, pk), clock.now()
    with refusal_shown(request):
        form = ReleaseForm(releases.carried_words(facts.finished_item), data=request.GET)
        draft = _draft(facts, form)
        if draft is None:
            return shown_again(request, facts, release_form=form)
        audit.record_watching(facts.reader, "previewed a Release", [facts.patient.pk])
        context = {
            "facts": facts,
            "form": form,
            "draft": draft,
            "lines": preview(draft, now),
            "cautions": releases.cautions(draft, now),
        }
        return render(request, "board/checkin/preview.html", context)
    return redirect("checkin", pk)
