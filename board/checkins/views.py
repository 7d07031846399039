"""A Check-in's page, its Call Task and its letter."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from board.checkins.actions import act
from board.checkins.page import facts_of, render_page, shown_again
from board.live import is_poll
from board.polling import Drawn, answer_poll
from checkin.conversation import call_task
from practice import audit, clock
from review import items


def checkin(request: HttpRequest, pk: int) -> HttpResponse:
    def draw() -> Drawn:
        facts = facts_of(request, pk)
        return Drawn(render_page(request, facts).text, quotes=[facts.patient.pk])

    if is_poll(request):
        return answer_poll(request, draw, shared=False, audited_as="watched the Check-in")
    facts = facts_of(request, pk)
    if request.method == "POST":
        return act(request, facts)
    if facts.item:
        items.open_transcript(facts.item, by=facts.reader)
        # Read afresh, so that nothing counts as read that the page does not show.
        return render_page(request, facts_of(request, pk))
    return shown_again(request, facts)


def task(request: HttpRequest, pk: int, call_id: UUID) -> HttpResponse:
    facts = facts_of(request, pk)
    call = get_object_or_404(facts.checkin.calls.exclude(dialled_at=None), pk=call_id)
    audit.record(facts.reader, "opened a Call Task", patient_id=facts.patient.pk, is_read=True)
    context = {"facts": facts, "call": call, "task": call_task(call)}
    return render(request, "board/checkin/task.html", context)


def letter(request: HttpRequest, pk: int) -> HttpResponse:
    facts = facts_of(request, pk)
    if facts.booking is None or facts.patient.has_died:
        raise Http404
    if not facts.has_a_letter:
        messages.error(request, "First say when it is, and whether in person or by telephone.")
        return redirect("checkin", pk)
    audit.record(facts.reader, "opened the letter", patient_id=facts.patient.pk, is_read=True)
    context = {"facts": facts, "booking": facts.booking, "now": clock.now()}
    return render(request, "board/checkin/letter.html", context)
