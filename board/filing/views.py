from collections.abc import Iterator
from datetime import date

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from board.access import refusal_shown, staff_of
from board.filing.summaries import HEADINGS, Summary, summaries_of
from board.listing import ON_A_PAGE
from board.spreadsheets import as_download
from board.widgets import day_field
from practice import audit, clock
from practice.calendar import DAY
from review import filing
from review.models import ReviewItem

DAYS_LISTED = 31


class DayForm(forms.Form):
    day = day_field("Another day")


class BatchForm(forms.Form):
    """When the day's page was drawn. What is closed later is neither downloaded nor marked."""

    closed_by_then = forms.DateTimeField(required=False)


def choose_day(request: HttpRequest) -> HttpResponse:
    today = staff_of(request).practice.today(clock.now())
    form = DayForm(request.GET or None)
    return (
        redirect("filing_day", form.cleaned_data["day"])
        if form.is_valid()
        else _show(request, today, form)
    )


def day_page(request: HttpRequest, day: date) -> HttpResponse:
    if request.method != "POST":
        return _show(request, day, DayForm())
    with refusal_shown(request):
        count = filing.mark_filed(_batch(request, day), by=staff_of(request))
        messages.success(
            request, f"{count:,} summar{pluralize(count, 'y is,ies are')} marked as filed."
        )
    return redirect("filing_day", day)


def spreadsheet(request: HttpRequest, day: date) -> HttpResponse:
    rows = (each.cells for each in _read(request, day, "downloaded the summary"))
    return as_download(f"holdfor-summaries-{day}", HEADINGS, rows)


def pages(request: HttpRequest, day: date) -> HttpResponse:
    context = {"day": day, "summaries": list(_read(request, day, "opened the summary to print"))}
    return render(request, "board/filing/pages.html", context)


def _show(request: HttpRequest, day: date, form: DayForm) -> HttpResponse:
    practice, now = staff_of(request).practice, clock.now()
    items = _items(request, day)
    listed = items.select_related("patient", "filed_by").order_by("patient__surname", "pk")
    lately = practice.items.filter(
        filing.TO_FILE,
        checkin__practice=practice,
        checkin__due_day__gt=practice.today(now) - DAYS_LISTED * DAY,
    )
    other_days = lately.exclude(checkin__due_day=day).values_list("checkin__due_day")
    context = {
        "day": day,
        "form": form,
        "now": now.isoformat(),
        "counts": items.aggregate(
            to_file=Count("pk", filter=filing.TO_FILE),
            open=Count("pk", filter=Q(closed_at=None)),
            filed=Count("filed_at"),
        ),
        "page": Paginator(listed, ON_A_PAGE).get_page(request.GET.get("page")),
        "other_days": other_days.annotate(Count("pk")).order_by("-checkin__due_day"),
    }
    return render(request, "board/filing/day.html", context)


def _items(request: HttpRequest, day: date) -> QuerySet[ReviewItem]:
    due = staff_of(request).practice.checkins.filter(due_day=day)
    return ReviewItem.objects.filter(checkin__in=due)


def _batch(request: HttpRequest, day: date) -> QuerySet[ReviewItem]:
    """With no time given, the whole day."""
    form, items = BatchForm(request.POST or request.GET), _items(request, day)
    if not form.is_valid():
        raise BadRequest
    then = form.cleaned_data["closed_by_then"]
    return items.filter(filing.TO_FILE, closed_at__lte=then) if then else items


def _read(request: HttpRequest, day: date, action: str) -> Iterator[Summary]:
    staff, items = staff_of(request), _batch(request, day)
    audit.record_reads(staff, action, list(items.values_list("patient", flat=True)))
    return summaries_of(items, staff)
