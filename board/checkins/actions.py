"""Acting on a Check-in. Each action is one call into the rules."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect

from board.access import refusal_shown
from board.checkins import release_pages
from board.checkins.facts import Facts
from board.checkins.forms import BookingForm, RingForm
from board.checkins.page import flag_form, missed_form, shown_again
from board.templatetags.uk import uk_when
from board.widgets import NewPromiseForm
from checkin.models import CheckIn
from checkin.scheduling.call_back_times import schedule_call_back
from checkin.scheduling.planning import mark_refusals_handled
from practice import clock
from review import assignment, bookings, filing, flag_outcomes, items, releases, staff_calls
from review.models import ReviewItem, StaffCall, Standing
from review.needs_you import next_item

Action = Callable[[HttpRequest, Facts], HttpResponse]


def act(request: HttpRequest, facts: Facts) -> HttpResponse:
    action = ACTIONS.get(request.POST.get("action", ""))
    if action is None:
        return HttpResponseBadRequest("That is not something that this page can do.")
    with refusal_shown(request):
        return action(request, facts)
    return redirect("checkin", facts.checkin.pk)


def _done(request: HttpRequest, facts: Facts, said: str = "") -> HttpResponse:
    """Back to the page, or on to the next item if that closed this one."""
    closed = ReviewItem.objects.filter(checkin=facts.checkin, standing=Standing.CLOSED)
    if facts.is_closed or not closed.exists():
        messages.success(request, said)
        return redirect("checkin", facts.checkin.pk)
    said = f"{said} You closed the item for {facts.patient.full_name}.".strip()
    following = next_item(facts.reader.practice, clock.now())
    messages.success(request, f"{said} This is the next patient." if following else said)
    return redirect("checkin", following) if following else redirect("board")


def _on_item(rule: Callable[..., None], said: str = "") -> Action:
    def press(request: HttpRequest, facts: Facts) -> HttpResponse:
        rule(facts.finished_item, by=facts.reader)
        return _done(request, facts, said)

    return press


def _on_checkin(rule: Callable[..., None], said: str) -> Action:
    def press(request: HttpRequest, facts: Facts) -> HttpResponse:
        rule(facts.checkin, by=facts.reader)
        return _done(request, facts, said)

    return press


def _on_booking(rule: Callable[..., None], said: str) -> Action:
    def submit(request: HttpRequest, facts: Facts) -> HttpResponse:
        form = BookingForm(request.POST)
        if form.is_valid():
            with refusal_shown(form):
                rule(facts.finished_item, form.slot, told="told" in request.POST, by=facts.reader)
                return _done(request, facts, said)
        return shown_again(request, facts, booking_form=form)

    return submit


def _dealt_with(request: HttpRequest, facts: Facts) -> HttpResponse:
    mark_refusals_handled(CheckIn.objects.filter(pk=facts.checkin.pk), by=facts.reader)
    messages.success(request, f"{facts.patient.full_name} is marked as dealt with.")
    return redirect("board")


def _mark_filed(request: HttpRequest, facts: Facts) -> HttpResponse:
    filing.mark_filed(ReviewItem.objects.filter(checkin=facts.checkin), by=facts.reader)
    return _done(request, facts, "It is marked as filed.")


def _ring(request: HttpRequest, facts: Facts) -> HttpResponse:
    form = RingForm(request.POST)
    if form.is_valid():
        with refusal_shown(form):
            sent = form.cleaned_data
            result = StaffCall.Result(sent.pop("result"))
            staff_calls.record(facts.checkin, result, by=facts.reader, **sent)
            return _done(request, facts, "Your call is recorded.")
    return shown_again(request, facts, ring_form=form)


def _flag(request: HttpRequest, facts: Facts) -> HttpResponse:
    form = flag_form(facts, data=request.POST)
    if form.is_valid():
        with refusal_shown(form):
            why_open = flag_outcomes.deal_with(facts.checkin, form.follow_up, by=facts.reader)
            return _done(request, facts, f"That is recorded. {why_open}".strip())
    return shown_again(request, facts, flag_form=form)


def _mark_missed(request: HttpRequest, facts: Facts) -> HttpResponse:
    form = missed_form(facts, data=request.POST)
    if not form.is_valid():
        return shown_again(request, facts, missed_form=form)
    group, note = form.cleaned_data["group"], form.cleaned_data["note"]
    flag_outcomes.mark_missed(facts.checkin, form.turn, group=group, note=note, by=facts.reader)
    return _done(request, facts, "It is marked, and will be counted in Reports.")


def _call_back(request: HttpRequest, facts: Facts) -> HttpResponse:
    form = NewPromiseForm(request.POST, prefix="back")
    if form.is_valid():
        with refusal_shown(form):
            note = form.cleaned_data["note"]
            promise = schedule_call_back(facts.checkin, form.moment, by=facts.reader, note=note)
            when = uk_when(promise.due_at)
            messages.success(
                request,
                f"HoldFor will ring {when}."
                if promise.is_the_agents
                else f"HoldFor cannot ring {when}, so the call is in Needs You for a person.",
            )
            return redirect("checkin", facts.checkin.pk)
    return shown_again(request, facts, call_back_form=form)


ACTIONS: dict[str, Action] = {
    "take": _on_checkin(assignment.take, "You have taken this."),
    "take_over": _on_checkin(
        partial(assignment.take, even_if_taken=True), "You have taken this over."
    ),
    "ring": _ring,
    "flag": _flag,
    "lift": _on_checkin(staff_calls.lift_call_block, "You lifted the Call Block."),
    "mark_missed": _mark_missed,
    "unmark_missed": _on_checkin(flag_outcomes.unmark_missed, "You took the mark back."),
    "call_back": _call_back,
    "dealt_with": _dealt_with,
    "filed": _mark_filed,
    "not_filed": _on_item(filing.mark_not_filed, "It is marked as not filed."),
    "close": _on_item(items.close),
    **dict.fromkeys(("preview", "change", "grant"), release_pages.submit),
    "accept_risk": _on_item(items.accept_risk, "You accepted the risk."),
    "withdraw": _on_item(releases.withdraw, "You withdrew the Release."),
    "booked_by_hand": _on_booking(bookings.book_by_hand, "Your booking is recorded."),
    "in_the_book": _on_booking(bookings.record_found, "You recorded that it is in the book."),
    "correct_booking": _on_booking(bookings.correct, "You changed the Booking."),
    "not_in_the_book": _on_item(
        bookings.record_not_found, "You recorded that there is no such appointment in the book."
    ),
    "told": _on_item(bookings.record_told, "You recorded that you told them."),
    "cancel_booking": _on_item(bookings.cancel, "You recorded that the appointment is cancelled."),
}
