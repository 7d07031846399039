"""The page on which calls that need only a glance are read, and closed, many at a time."""

from collections.abc import Iterator

from django.contrib import messages
from django.db.models import Prefetch, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from board.access import staff_of
from board.reasons import asked
from board.templatetags.uk import uk_when
from calls.models import Call, Turn
from review import read_together
from review.models import ReviewItem

AT_ONCE = 20


def page(request: HttpRequest) -> HttpResponse:
    staff = staff_of(request)
    waiting = read_together.waiting(staff.practice)
    if request.method == "POST":
        _close_ticked(request)
        return redirect("read_together" if waiting.exists() else "board")

    shown = list(waiting.select_related("patient", "checkin")[:AT_ONCE])
    read_together.record_shown(shown, by=staff)
    hers = Turn.objects.filter(speaker=Turn.Speaker.OTHER).order_by("step", "index")
    prefetch_related_objects(
        shown,
        Prefetch("checkin__calls", Call.objects.exclude(dialled_at=None).order_by("planned_at")),
        Prefetch("checkin__calls__turns", hers),
    )
    context = {
        "calls": [(item, list(_all_that_was_said(item))) for item in shown],
        "more": waiting.count() - len(shown),
    }
    return render(request, "board/read_together.html", context)


def _all_that_was_said(item: ReviewItem) -> Iterator[tuple[str, str]]:
    for call in item.checkin.calls.all():
        heard = [turn for turn in call.turns.all() if turn.text or turn.digits]
        if not heard:
            answered = call.ending == Call.Ending.ANSWERED
            ending = "Answered, in silence" if answered else call.get_ending_display()
            yield f"Rung {uk_when(call.dialled_at)}", ending
        for turn in heard:
            parts = (turn.text and f"“{turn.text}”", turn.digits and f"Pressed {turn.digits}")
            yield asked(turn), " ".join(filter(None, parts))


def _ids(request: HttpRequest, name: str) -> list[int]:
    return [int(pk) for pk in request.POST.getlist(name) if pk.isdecimal() and len(pk) < 19]


def _close_ticked(request: HttpRequest) -> None:
    staff, ticked = staff_of(request), _ids(request, "item")
    unticked = [pk for pk in _ids(request, "shown") if pk not in ticked]
    closed = read_together.close(ticked, by=staff)
    moved = read_together.set_apart(unticked, by=staff)
    done = [f"You closed {closed} item{pluralize(closed)}."] if closed else []
    if moved:
        done.append(f"{moved} {pluralize(moved, 'is,are')} now in To read, for a closer look.")
    if done:
        messages.success(request, " ".join(done))
    if left := len(ticked) - closed:
        messages.warning(
            request,
            f"{left} {pluralize(left, 'was,were')} left alone: "
            "someone else has it, a call is due, or more words have arrived.",
        )
