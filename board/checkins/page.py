"""Drawing a Check-in's page, with the forms that apply to it."""

from dataclasses import asdict
from functools import partial
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from board.access import staff_of
from board.checkins.facts import Facts
from board.checkins.forms import BookingForm, FlagForm, MissedFlagForm, ReleaseForm, RingForm
from board.checkins.record import booking_request, promise_in_words, summary_for_the_record
from board.live import render_live
from board.widgets import NewPromiseForm
from practice import audit, clock
from review import releases


def facts_of(request: HttpRequest, pk: int) -> Facts:
    staff = staff_of(request)
    related = ("patient", "item", "assignment__by", "missed_flag__by")
    return Facts(get_object_or_404(staff.practice.checkins.select_related(*related), pk=pk), staff)


def flag_form(facts: Facts, **options: Any) -> FlagForm:
    blocked = bool(facts.block) and not facts.patient.departure
    return FlagForm(
        rung=facts.has_been_rung, blocked=blocked, has_died=facts.patient.has_died, **options
    )


def missed_form(facts: Facts, **options: Any) -> MissedFlagForm:
    return MissedFlagForm([said.turn for said in facts.heard], facts.names.groups, **options)


def render_page(request: HttpRequest, facts: Facts, **sent: BaseForm) -> HttpResponse:
    now = clock.now()
    context: dict[str, object] = {
        "facts": facts,
        "record": partial(summary_for_the_record, facts),
        "booking_request": partial(booking_request, facts),
        "closed_promises": [
            promise_in_words(each) for each in facts.promises_made if each.closed_at
        ],
        "ring_form": RingForm(),
        "booking_form": BookingForm.showing(facts.booking or facts.accepted_slot),
        "missed_form": missed_form(facts),
        "call_back_form": NewPromiseForm(
            prefix="back", initial={"day": facts.reader.practice.today(now)}
        ),
        "form": next(iter(sent.values()), None),
    }
    if facts.flag_is_open:
        context["flag_form"] = flag_form(
            facts,
            initial={"turned_out": facts.item.turned_out}
            if facts.item and facts.has_been_rung
            else {},
        )
    if facts.item and not facts.why_no_release:
        suggested = asdict(releases.suggest_envelope(facts.item, now))
        context["release_form"] = ReleaseForm(releases.carried_words(facts.item), initial=suggested)
    return render_live(request, "board/checkin/page", context | sent)


def shown_again(request: HttpRequest, facts: Facts, **sent: BaseForm) -> HttpResponse:
    """The transcript is on this page too, though showing it here is not opening it."""
    audit.record(facts.reader, "opened the Check-in", patient_id=facts.patient.pk, is_read=True)
    return render_page(request, facts, **sent)
