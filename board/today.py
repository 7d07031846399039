"""Today: who is due, who is being rung, who was not and why, and what comes next."""

from collections import Counter
from datetime import date, time
from functools import partial
from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from board import progress
from board.access import staff_of
from board.item_rows import checkin_row
from board.listing import Listing, Row, Source, source_of, to_show
from board.live import render_live
from board.system_warnings import system_warnings
from board.templatetags.uk import uk_day, uk_time
from calls import call_queue
from checkin.models import CheckIn, Outcome, Refusal
from checkin.scheduling.holds import why_no_checkin
from checkin.scheduling.pacing import first_tries
from checkin.scheduling.planning import forecast
from practice import clock
from practice.calendar import Calendar
from practice.cohort import new_slot_types
from practice.models import Practice
from practice.readiness import pause_dialling, resume_dialling
from practice.ringing import why_nobody_rings

_WITH = ("patient", "promise", "assignment__by")


def today(request: HttpRequest) -> HttpResponse:
    staff = staff_of(request)
    practice, now = staff.practice, clock.now()
    if request.method == "POST":
        if request.POST.get("dialling") == "resume":
            resume_dialling(by=staff)
            messages.success(request, "Dialling has resumed.")
        else:
            pause_dialling(practice, Practice.Pause.STAFF, by=staff)
            messages.success(request, "Dialling is paused. Calls that are under way will finish.")
        return redirect("today")

    calendar, day = Calendar(practice), practice.today(now)
    context = {
        "day": day,
        "practice": practice,
        "is_open": calendar.is_open(day),
        "in_hours": calendar.may_start_checkin(now),
        "held_back": why_no_checkin(practice, now),
        "plan": _plan(practice, day),
        "new_slot_types": new_slot_types(practice, day),
        "system_warnings": [
            each
            for each in system_warnings(practice, now)
            if each.link != "today" or each.is_urgent
        ],
        "lists": to_show(request, [*_lists_for(practice, day), _coming(calendar, day)]),
    }
    return render_live(request, "board/today", context)


def _plan(practice: Practice, day: date) -> dict[str, Any]:
    """Each hour's first tries that are still to come."""
    due = practice.checkins.filter(due_day=day)
    rounds = first_tries(due).values_list("not_before").annotate(Count("pk")).order_by("not_before")
    hours: Counter[time] = Counter()
    for start, count in rounds:
        hours[max(time(practice.local(start).hour), practice.calling_starts_at)] += count
    return {
        "patients": hours.total(),
        "hours": list(hours.items()),
        "last": max((start for start, _ in rounds), default=None),
        "is_spread": len(rounds) > 1,
        "over_the_limit": due.filter(refusal=Refusal.OVER_THE_LIMIT).count(),
    }


def _lists_for(practice: Practice, day: date) -> list[Listing]:
    unfinished_row = partial(_unfinished_row, held=progress.why_held(practice))
    due = practice.checkins.filter(due_day=day).order_by("pk")
    unfinished, finished = due.filter(finished_at=None), due.exclude(finished_at=None)
    ringing = unfinished.filter(state=CheckIn.State.CALLING)
    waiting = call_queue.waiting_in_order(due)
    rung = finished.filter(refusal="").order_by("-finished_at", "pk")
    refused = finished.exclude(refusal="").order_by("-refusal_waits", "refusal", "pk")
    return [
        Listing(
            "ringing",
            "Being rung",
            "Nobody is being rung.",
            [source_of(ringing, unfinished_row, *_WITH, prefetch=["calls"])],
        ),
        Listing(
            "due",
            "Still to ring",
            "Nobody is waiting for a call today.",
            [source_of(waiting, unfinished_row, *_WITH, prefetch=["calls"])],
        ),
        Listing(
            "rung",
            "Rung",
            "No calls have finished today.",
            [source_of(rung, _rung_row, *_WITH, "item")],
        ),
        Listing(
            "not-rung",
            "Not rung",
            "Nobody has been left out today.",
            [source_of(refused, _refused_row, *_WITH)],
        ),
    ]


def _coming(calendar: Calendar, today: date) -> Listing:
    practice, day = calendar.practice, calendar.next_open_day(today)
    seen = practice.appointments.filter(seen_on__range=calendar.seen_days_due_on(day))
    patient_ids = seen.values_list("patient", flat=True).order_by("patient").distinct()
    source = Source(patient_ids, lambda ids: map(_forecast_row, forecast(practice, day, ids)))
    nobody = f"Nobody is due on {uk_day(day)}. If someone should be, import their list."
    return Listing(
        "next", "Tomorrow" if (day - today).days == 1 else f"On {day:%A}", nobody, [source]
    )


def _unfinished_row(checkin: CheckIn, held: str) -> Row:
    so_far = progress.of_checkin(checkin, held)
    return checkin_row(checkin, so_far.word, so_far.detail, colour="blue")


def _rung_row(checkin: CheckIn) -> Row:
    reason = f"Finished at {uk_time(checkin.finished_at)}."
    item = getattr(checkin, "item", None)
    if item and item.flagged:
        return checkin_row(checkin, "Flagged", reason, colour="red")
    colour = "green" if checkin.outcome == Outcome.COMPLETED else "grey"
    tag = "Put off" if checkin.was_put_off else checkin.outcome.replace("_", " ").capitalize()
    return checkin_row(checkin, tag, reason, colour=colour)


def _refused_row(checkin: CheckIn) -> Row:
    reason = f"{checkin.refusal_in_words}."
    if checkin.refusal_waits and not why_nobody_rings(checkin.patient):
        return checkin_row(checkin, "Needs You", reason, colour="yellow", action="Ring them")
    return checkin_row(checkin, "Not rung", reason)


def _forecast_row(checkin: CheckIn) -> Row:
    name, url = checkin.patient.full_name, reverse("patient", args=[checkin.patient_id])
    row = partial(Row, name, url, born=checkin.patient.date_of_birth)
    if checkin.refusal:
        return row("Will not ring", f"{checkin.refusal_in_words}.")
    return row("Due", f"Seen on {uk_day(checkin.seen_on)}.", colour="blue")
