from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render

from board.access import refusal_shown, staff_of
from board.item_rows import item_row
from board.listing import ON_A_PAGE
from board.needs_you import promise_row
from board.patients.details import details
from board.patients.forms import CHANGES, NewPatient
from board.patients.search import MOST_SHOWN, keep_search, kept_search, search
from board.patients.timeline import timeline
from board.reasons import FlagNames
from board.templatetags.uk import uk_when
from board.widgets import NewPromiseForm, WhenForm
from calls import promises
from practice import audit, clock
from practice.facts import history_of
from practice.models import Patient
from practice.patients import add_patient, is_blocked, on_number
from practice.ringing import why_nobody_rings
from review.models import Standing


def _patient(request: HttpRequest, pk: int) -> Patient:
    return get_object_or_404(staff_of(request).practice.patients, pk=pk)


def _sent(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def patients(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return keep_search(request)
    text = kept_search(request)
    found = search(staff_of(request).practice, text)
    context = {"q": text, "found": found[:MOST_SHOWN], "more": len(found) > MOST_SHOWN}
    return render(request, "board/patients/search.html", context)


def patient(request: HttpRequest, pk: int) -> HttpResponse:
    staff, found = staff_of(request), _patient(request, pk)
    audit.record(staff, "opened the patient's page", patient_id=found.pk, is_read=True)
    names = FlagNames(staff.practice)
    open_items = found.items.exclude(standing=Standing.CLOSED).select_related(
        "checkin__assignment__by"
    )
    outstanding = found.promises.filter(closed_at=None).order_by("due_at")
    stopped = found.checkins.filter(flags__isnull=False).order_by("due_day")
    context = {
        "patient": found,
        "details": details(found, history_of(found.pk)),
        "waiting": [
            *(item_row(item, names) for item in open_items),
            *map(promise_row, outstanding),
        ],
        "others": on_number(found.practice_id, found.phone).exclude(pk=found.pk),
        "do_not_ring": why_nobody_rings(found),
        "is_blocked": is_blocked(found.pk),
        "last_stop": stopped.last,
        "page": Paginator(timeline(found), ON_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "board/patients/patient.html", context)


def change(request: HttpRequest, pk: int, what: str) -> HttpResponse:
    found = _patient(request, pk)
    if what not in CHANGES:
        raise Http404
    form = CHANGES[what](_sent(request), initial=CHANGES[what].as_it_stands(found))
    if form.is_valid():
        with refusal_shown(form):
            changed = form.save(found, staff_of(request))
            messages.success(request, "Saved." if changed else "That is already what is recorded.")
            return redirect("patient", pk)
    context = {"patient": found, "form": form, "title": form.title}
    return render(request, "board/patients/form.html", context)


def new_patient(request: HttpRequest) -> HttpResponse:
    form = NewPatient(_sent(request))
    if form.is_valid():
        with refusal_shown(form):
            added = add_patient(by=staff_of(request), **form.cleaned_data)
            messages.success(
                request, "The patient is added. Now add the appointment to ring about."
            )
            return redirect("change_patient", added.pk, "appointment")
    return render(request, "board/patients/form.html", {"form": form, "title": "Add a patient"})


def new_promise(request: HttpRequest, pk: int) -> HttpResponse:
    staff, found = staff_of(request), _patient(request, pk)
    if why := why_nobody_rings(found):
        messages.error(request, f"No call can be promised. {why}")
        return redirect("patient", pk)
    form = NewPromiseForm(_sent(request), initial={"day": staff.practice.today(clock.now())})
    if form.is_valid():
        with refusal_shown(form):
            promises.add(found, form.moment, by=staff, note=form.cleaned_data["note"])
            messages.success(
                request, f"A person is to ring {uk_when(form.moment)}. It is in Needs You."
            )
            return redirect("patient", pk)
    context = {"patient": found, "form": form, "title": "Promise a call from a person"}
    return render(request, "board/patients/form.html", context)


def promise(request: HttpRequest, pk: int) -> HttpResponse:
    staff, action = staff_of(request), request.POST.get("action")
    found = get_object_or_404(staff.practice.promises.select_related("patient"), pk=pk)
    if action in ("finish", "cancel"):
        with refusal_shown(request):
            (promises.finish if action == "finish" else promises.cancel)(found, by=staff)
            done = "done" if action == "finish" else "cancelled"
            messages.success(request, f"The Promise to {found.patient.full_name} is {done}.")
            return redirect("board")
        return redirect("promise", pk)

    due = staff.practice.local(max(found.due_at, clock.now()))
    form = WhenForm(_sent(request), initial={"day": due.date(), "due_at": due.time()})
    if form.is_valid():
        with refusal_shown(form):
            promises.move(found, form.moment, by=staff)
            messages.success(request, f"The Promise is now due {uk_when(form.moment)}.")
            return redirect("promise", pk)
    audit.record(staff, "opened a Promise", patient_id=found.patient_id, is_read=True)
    context = {"promise": found, "patient": found.patient, "form": form, "row": promise_row(found)}
    context["do_not_ring"] = why_nobody_rings(found.patient)
    context["appointment"] = (
        found.patient.appointments.filter(attended=True).order_by("seen_on").last()
    )
    return render(request, "board/patients/promise.html", context)
