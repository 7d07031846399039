from datetime import time

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from board.access import admin_only, refusal_shown, staff_of
from board.listing import ON_A_PAGE
from board.patients.search import MOST_SHOWN, keep_search, kept_search, search
from board.records.export import export_of
from board.records.forms import AuditFilter, EraseForm, PeriodForm
from practice import audit
from practice.calendar import Calendar
from practice.models import AuditEntry, Patient, Practice
from review import retention as keeping


def _patient(request: HttpRequest, pk: int) -> Patient:
    return get_object_or_404(staff_of(request).practice.patients, pk=pk)


@admin_only
def retention(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    practice = admin.practice
    form = PeriodForm(request.POST if request.method == "POST" else None, practice)
    if form.is_valid():
        with refusal_shown(form):
            keeping.set_period(form.cleaned_data["days"], by=admin)
            messages.success(request, "The retention period is saved.")
            return redirect("retention")
    context = {
        "form": form,
        "held": practice.patients.exclude(hold_placed_at=None).order_by("hold_placed_at"),
        "copies": practice.twilio_copies.count(),
    }
    return render(request, "board/records/retention.html", context)


@admin_only
def patient_data(request: HttpRequest, pk: int) -> HttpResponse:
    admin, patient = staff_of(request), _patient(request, pk)
    form = EraseForm(request.POST if request.method == "POST" else None, patient)
    if form.is_valid():
        with refusal_shown(form):
            keeping.erase(patient, by=admin)
            messages.success(request, "The patient is erased.")
            return redirect("retention")
    audit.record(admin, "opened the patient's data page", patient_id=pk, is_read=True)
    context = {"patient": patient, "form": form, "reasons": keeping.why_kept(patient)}
    return render(request, "board/records/patient_data.html", context)


@admin_only
@require_POST
def hold(request: HttpRequest, pk: int) -> HttpResponse:
    patient, held = _patient(request, pk), request.POST.get("action") != "lift"
    with refusal_shown(request):
        keeping.set_hold(patient, held=held, by=staff_of(request))
        messages.success(request, "The hold is in place." if held else "The hold is lifted.")
    return redirect("patient_data", pk)


@admin_only
@require_POST
def export(request: HttpRequest, pk: int) -> HttpResponse:
    patient = _patient(request, pk)
    audit.record(staff_of(request), "exported the patient's data", patient_id=pk, is_read=True)
    return JsonResponse(
        export_of(patient),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": f'attachment; filename="holdfor-patient-{pk}.json"'},
    )


@admin_only
def audit_trail(request: HttpRequest) -> HttpResponse:
    practice = staff_of(request).practice
    if request.method == "POST":
        return keep_search(request)
    text = kept_search(request)
    found = search(practice, text)
    if len(found) == 1:
        return redirect(reverse("audit", query={"patient": found[0].pk}))
    form = AuditFilter(request.GET, practice)
    entries = _matching(practice, form) if form.is_valid() else practice.audit.none()
    page = Paginator(entries, ON_A_PAGE).get_page(request.GET.get("page"))
    chosen = form.cleaned_data.get("patient")
    patients = practice.patients.in_bulk({chosen, *(entry.patient_id for entry in page)})
    context = {
        "form": form,
        "chosen": patients.get(chosen),
        "q": text,
        "found": found[:MOST_SHOWN],
        "more": len(found) > MOST_SHOWN,
        "page": page,
        "entries": [(entry, patients.get(entry.patient_id)) for entry in page],
    }
    return render(request, "board/records/audit.html", context)


def _matching(practice: Practice, form: AuditFilter) -> QuerySet[AuditEntry]:
    wanted = form.cleaned_data
    entries = practice.audit.filter(
        **{name: wanted[name] for name in ("staff", "patient") if wanted[name]}
    )
    if wanted["kind"]:
        entries = entries.filter(is_read=wanted["kind"] == "read")
    if wanted["day"]:
        entries = entries.filter(at__lte=Calendar(practice).at(wanted["day"], time.max))
    return entries.prefetch_related("staff").order_by("-at", "-pk")
