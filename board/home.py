"""The board, and the two lists that are dealt with all at once."""

from datetime import date

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from board.access import refusal_shown, staff_of
from board.item_rows import item_row, load_checkins
from board.listing import ON_A_PAGE, Listing, Row, Source, to_show
from board.live import render_live
from board.needs_you import entry_rows
from board.reasons import FlagNames, asked
from board.system_warnings import system_warnings
from calls.models import Call, Turn
from checkin.models import Refusal
from checkin.scheduling.planning import mark_refusals_handled
from practice import audit, clock
from review.items import close_nothing_raised
from review.models import Standing
from review.needs_you import open_work, unrung_flags

READ_AT_ONCE = 20


def board(request: HttpRequest) -> HttpResponse:
    practice, now = staff_of(request).practice, clock.now()
    names = FlagNames(practice)
    work = open_work(practice, now)

    def item_rows(ids: list[int]) -> list[Row]:
        found = load_checkins(ids, flagged=())
        return [item_row(found[pk].item, names) for pk in ids if pk in found]

    listings = [
        Listing(
            "needs-you",
            "Needs You",
            "Nothing is waiting for a person.",
            [Source(work.needs_you, lambda entries: entry_rows(entries, names))],
        ),
        Listing(
            "to-read",
            "To read",
            "Nothing to read. Calls appear here as they finish.",
            [Source(work.to_read, item_rows)],
        ),
        Listing(
            "rebooking",
            "Rebooking",
            "HoldFor is not booking for anyone. It starts when you grant a Release.",
            [Source(work.rebooking, item_rows)],
        ),
        Listing(
            "nothing-raised",
            "Nothing raised",
            "None yet. Patients who raise nothing appear here, to be closed together.",
            [Source(work.nothing_raised, item_rows)],
        ),
    ]
    context = {
        "lists": to_show(request, listings),
        "system_warnings": system_warnings(practice, now),
        "flags": work.unrung_flags,
    }
    return render_live(request, "board/board", context)


def pulse(request: HttpRequest) -> HttpResponse:
    """Every page asks for this, so that a flag is seen wherever a person is working."""
    flags = unrung_flags(staff_of(request).practice)
    return render(request, "board/parts/pulse.html", {"flags": flags})


def nothing_raised(request: HttpRequest) -> HttpResponse:
    staff = staff_of(request)
    waiting = staff.practice.items.filter(standing=Standing.NOTHING_RAISED)
    if request.method == "POST":
        _close_ticked(request)
        return redirect("nothing_raised" if waiting.exists() else "board")

    ids = waiting.order_by("appeared_at", "pk").values_list("pk", flat=True)
    page = Paginator(ids, READ_AT_ONCE).get_page(request.GET.get("page"))
    hers = Turn.objects.filter(speaker=Turn.Speaker.OTHER).order_by("step", "index")
    shown = list(
        waiting.filter(pk__in=list(page))
        .order_by("appeared_at", "pk")
        .select_related("patient", "checkin")
        .prefetch_related(
            Prefetch("checkin__calls", Call.objects.order_by("planned_at")),
            Prefetch("checkin__calls__turns", hers),
        )
    )
    said = [
        [
            (asked(turn), turn)
            for call in item.checkin.calls.all()
            for turn in call.turns.all()
            if turn.text or turn.digits
        ]
        for item in shown
    ]
    audit.record_reads(staff, "read what the patient said", [item.patient_id for item in shown])
    context = {"page": page, "items": list(zip(shown, said, strict=True))}
    return render(request, "board/nothing_raised.html", context)


def _close_ticked(request: HttpRequest) -> None:
    ticked = [pk for pk in request.POST.getlist("item") if pk.isdecimal() and len(pk) < 19]
    if not ticked:
        messages.error(request, "Tick the items that you want to close.")
        return
    closed = close_nothing_raised([int(pk) for pk in ticked], by=staff_of(request))
    if closed:
        messages.success(request, f"You closed {closed} item{pluralize(closed)}.")
    if left := len(ticked) - closed:
        messages.warning(
            request,
            f"{left} {pluralize(left, 'was,were')} left alone: "
            "someone else got there first, or more words have arrived.",
        )


def missed_day(request: HttpRequest, day: date) -> HttpResponse:
    staff = staff_of(request)
    missed = staff.practice.checkins.filter(due_day=day, refusal=Refusal.DUE_DAY_MISSED)
    if request.method == "POST":
        with refusal_shown(request):
            mark_refusals_handled(missed, by=staff)
            messages.success(request, "The missed day is marked as dealt with.")
        return redirect("board")
    waiting = missed.filter(refusal_waits=True).select_related("patient").order_by("pk")
    page = Paginator(waiting, ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "board/missed_day.html", {"day": day, "page": page})
