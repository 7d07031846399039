"""A day's patients who were due a call and did not get one, through no fact about them."""

from datetime import date
from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse

from board.access import refusal_shown, staff_of
from board.listing import ON_A_PAGE, Row
from board.templatetags.uk import uk_day
from checkin.models import Refusal
from checkin.scheduling.planning import mark_refusals_handled
from practice.ringing import MAY_BE_RUNG
from review.needs_you import Day


class _Words(NamedTuple):
    page: str
    title: str
    what_happened: str


_WORDS: dict[str, _Words] = {
    Refusal.DUE_DAY_MISSED: _Words("missed_day", "Due Day missed", "not rung"),
    Refusal.OVER_THE_LIMIT: _Words("over_the_limit", "Over the limit", "over the daily limit"),
}


def left_out_row(refusal: str, left_out: Day) -> Row:
    (day, count), words = left_out, _WORDS[refusal]
    return Row(
        uk_day(day),
        reverse(words.page, args=[day]),
        words.title,
        f"{count:,} patient{pluralize(count, ' was,s were')} due a call and {words.what_happened}.",
        action="See who",
    )


def left_out(request: HttpRequest, day: date, refusal: Refusal) -> HttpResponse:
    staff = staff_of(request)
    refused = staff.practice.checkins.filter(due_day=day, refusal=refusal)
    if request.method == "POST":
        with refusal_shown(request):
            mark_refusals_handled(refused, by=staff)
            messages.success(request, "The day is marked as dealt with.")
        return redirect("board")
    waiting = refused.filter(MAY_BE_RUNG, refusal_waits=True).select_related("patient")
    in_order = waiting.order_by("-medication_changed", "patient__date_of_birth", "pk")
    context = {
        "day": day,
        "words": _WORDS[refusal],
        "is_over_the_limit": refusal == Refusal.OVER_THE_LIMIT,
        "page": Paginator(in_order, ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "board/left_out.html", context)
