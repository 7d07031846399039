"""Reading a Check-in, and acting on it. Each action is one call into the rules."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from uuid import UUID

from django.contrib import messages
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render

from board.access import refusal_shown, staff_of
from board.checkins.facts import Facts
from board.checkins.forms import ReleaseForm, RingForm
from board.checkins.record import summary_for_the_record
from board.live import is_poll, render_live
from board.templatetags.uk import uk_when
from board.widgets import NewPromiseForm
from checkin.conversation import call_task
from checkin.models import CheckIn
from checkin.scheduling.call_back_times import schedule_call_back
from checkin.scheduling.planning import mark_refusals_handled
from practice import audit, clock
from practice.errors import NotAllowed
from rebooking.conversation import preview
from review import assignment, items, releases, staff_calls
from review.models import ReviewItem


@dataclass(frozen=True)
class Button:
    """An action that needs nothing but a press."""

    act: Callable[[Facts], object]
    done: str  # may name the {patient}
    leaves: bool = False  # for the board


def _item(facts: Facts) -> ReviewItem:
    if facts.item is None:
        raise NotAllowed("The call has not finished. Try again when it has.")
    return facts.item


def _on_item(act: Callable[..., None]) -> Callable[[Facts], None]:
    return lambda facts: act(_item(facts), by=facts.reader)


BUTTONS = {
    "take": Button(
        lambda facts: assignment.take(facts.checkin, by=facts.reader), "You have taken this."
    ),
    "take_over": Button(
        lambda facts: assignment.take(facts.checkin, by=facts.reader, even_if_taken=True),
        "You have taken this over.",
    ),
    "lift": Button(
        lambda facts: staff_calls.lift_call_block(facts.checkin, by=facts.reader),
        "You lifted the Call Block.",
    ),
    "dealt_with": Button(
        lambda facts: mark_refusals_handled(
            CheckIn.objects.filter(pk=facts.checkin.pk), by=facts.reader
        ),
        "{patient} is marked as dealt with.",
        leaves=True,
    ),
    "close": Button(_on_item(items.close), "You closed the item for {patient}.", leaves=True),
    "accept_risk": Button(_on_item(items.accept_risk), "You accepted the risk."),
    "withdraw": Button(_on_item(releases.withdraw), "You withdrew the Release."),
    "booked_by_hand": Button(
        _on_item(releases.record_booked_by_hand),
        "You recorded your booking for {patient}, and the item is closed.",
        leaves=True,
    ),
    "in_the_book": Button(
        _on_item(partial(items.record_book_checked, booked=True)),
        "You recorded that the appointment is in the book.",
    ),
    "not_in_the_book": Button(
        _on_item(partial(items.record_book_checked, booked=False)),
        "You recorded that there is no such appointment in the book.",
    ),
}


def _facts(request: HttpRequest, pk: int) -> Facts:
    staff = staff_of(request)
    checkins = staff.practice.checkins.select_related("patient", "item", "taking__by")
    return Facts(get_object_or_404(checkins, pk=pk), staff)


def checkin(request: HttpRequest, pk: int) -> HttpResponse:
    facts = _facts(request, pk)
    if request.method == "POST":
        return _act(request, facts)
    if is_poll(request):
        audit.record_watching(facts.reader, "watched the Check-in", facts.patient.pk)
        return _page(request, facts)
    if facts.item:
        items.open_transcript(facts.item, by=facts.reader)
        # Read afresh, so that nothing counts as read that the page does not show.
        return _page(request, _facts(request, pk))
    audit.record(facts.reader, "opened the Check-in", patient_id=facts.patient.pk, is_read=True)
    return _page(request, facts)


def _page(request: HttpRequest, facts: Facts, **sent: BaseForm) -> HttpResponse:
    today = facts.reader.practice.today(clock.now())
    forms: dict[str, BaseForm] = {
        "ring_form": RingForm(),
        "call_back_form": NewPromiseForm(prefix="back", initial={"day": today}),
    }
    if facts.item and not facts.why_no_release:
        suggested = asdict(releases.suggest_envelope(facts.item, clock.now()))
        forms["release_form"] = ReleaseForm(releases.carried_words(facts.item), initial=suggested)
    context = {
        **forms,
        **sent,
        "form": next(iter(sent.values()), None),
        "facts": facts,
        "record": partial(summary_for_the_record, facts),
    }
    return render_live(request, "board/checkin/page", context)


def _act(request: HttpRequest, facts: Facts) -> HttpResponse:
    action = request.POST.get("action", "")
    if action not in BUTTONS and action not in FORMS:
        return HttpResponseBadRequest("That is not something that this page can do.")
    with refusal_shown(request):
        if action in FORMS:
            return FORMS[action](request, facts)
        button = BUTTONS[action]
        button.act(facts)
        messages.success(request, button.done.format(patient=facts.patient.full_name))
        if button.leaves:
            return redirect("board")
    return redirect("checkin", facts.checkin.pk)


def _shown_again(request: HttpRequest, facts: Facts, **sent: BaseForm) -> HttpResponse:
    """The transcript is on this page too, though showing it here is not opening it."""
    audit.record(facts.reader, "opened the Check-in", patient_id=facts.patient.pk, is_read=True)
    return _page(request, facts, **sent)


def _ring(request: HttpRequest, facts: Facts) -> HttpResponse:
    form = RingForm(request.POST)
    if form.is_valid():
        with refusal_shown(form):
            staff_calls.record(facts.checkin, **form.cleaned_data, by=facts.reader)
            messages.success(request, "Your call is recorded.")
            return redirect("checkin", facts.checkin.pk)
    return _shown_again(request, facts, ring_form=form)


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
    return _shown_again(request, facts, call_back_form=form)


def _release(request: HttpRequest, facts: Facts) -> HttpResponse:
    """Preview, go back to change, or grant exactly what was previewed."""
    item, by, action = _item(facts), facts.reader, request.POST["action"]
    releases.check_can_release(item, by)
    form = ReleaseForm(releases.carried_words(item), data=request.POST)
    if form.is_valid() and action != "change":
        with refusal_shown(form):
            draft = releases.draft(item, form.envelope, form.chosen_words, by=by)
            previewed = request.POST.get("previewed", "").split()
            if action == "preview" or previewed != draft.words.split():
                lines = preview(draft, clock.now())
                context = {"facts": facts, "form": form, "draft": draft, "lines": lines}
                return render(request, "board/checkin/preview.html", context)
    if form.errors or action == "change":
        return _shown_again(request, facts, release_form=form)
    releases.grant(item, form.envelope, form.chosen_words, by=by)
    messages.success(request, "You granted a Release. HoldFor will ring the booking line.")
    return redirect("checkin", facts.checkin.pk)


FORMS = {"ring": _ring, "call_back": _call_back} | dict.fromkeys(
    ("preview", "change", "grant"), _release
)


def task(request: HttpRequest, pk: int, call_id: UUID) -> HttpResponse:
    facts = _facts(request, pk)
    call = get_object_or_404(facts.checkin.calls.exclude(dialled_at=None), pk=call_id)
    context = {"facts": facts, "call": call, "task": call_task(call)}
    return render(request, "board/checkin/task.html", context)


def letter(request: HttpRequest, pk: int) -> HttpResponse:
    facts = _facts(request, pk)
    booking = facts.standing_booking
    if booking is None:
        raise Http404
    audit.record(facts.reader, "opened the letter", patient_id=facts.patient.pk, is_read=True)
    context = {"facts": facts, "booking": booking, "now": clock.now()}
    return render(request, "board/checkin/letter.html", context)
