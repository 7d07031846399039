"""The checklist, and its steps."""

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from board.access import admin_only, refusal_shown, staff_of
from board.live import is_poll
from board.setup.forms import STEPS, ClosureForm, OwnPhoneForm
from calls.models import Call
from calls.setup_test_call import latest_test_text, plan_test_call
from calls.twilio.hooks import inbound_url
from checkin.scheduling import practice_changes
from practice import clock
from practice.calendar import bank_holidays
from practice.readiness import requirements, why_not_dialling

HOLIDAYS_SHOWN = 8


@admin_only
def checklist(request: HttpRequest) -> HttpResponse:
    practice, now = staff_of(request).practice, clock.now()
    needed = requirements(practice)
    context = {
        "practice": practice,
        "steps": [
            (
                each,
                reverse("setup_step", args=[each.key]) if each.key in STEPS else reverse(each.key),
            )
            for each in needed
        ],
        "done": sum(each.met for each in needed),
        "test_text": latest_test_text(practice),
        "why_not": why_not_dialling(practice, now),
        "closures": practice.closures.filter(last_day__gte=practice.today(now)).count(),
        "logins": practice.staff.filter(is_active=True).count(),
    }
    return render(request, "board/setup/checklist.html", context)


@sensitive_post_parameters("twilio_auth_token")
@admin_only
def step(request: HttpRequest, key: str) -> HttpResponse:
    if key not in STEPS:
        raise Http404
    admin = staff_of(request)
    form = STEPS[key](admin.practice, request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_shown(form):
            messages.success(request, form.save(admin))
            return redirect("setup")
    context = {
        "form": form,
        "twiml": lambda: practice_changes.fallback_twiml(admin.practice),
        "inbound_url": inbound_url(admin.practice_id),
    }
    return render(request, form.template, context)


@admin_only
def closures(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    practice, today = admin.practice, admin.practice.today(clock.now())
    form = ClosureForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_shown(form):
            practice_changes.add_closure(**form.cleaned_data, by=admin)
            messages.success(request, "The closure is added. No call is placed during it.")
            return redirect("closures")
    holidays = bank_holidays(practice.nation, today.year) | bank_holidays(
        practice.nation, today.year + 1
    )
    context = {
        "form": form,
        "closures": practice.closures.filter(last_day__gte=today).order_by("first_day"),
        "holidays": sorted(day for day in holidays if day >= today and day.weekday() < 5)[
            :HOLIDAYS_SHOWN
        ],
    }
    return render(request, "board/setup/closures.html", context)


@require_POST
@admin_only
def remove_closure(request: HttpRequest, pk: int) -> HttpResponse:
    admin = staff_of(request)
    practice_changes.remove_closure(get_object_or_404(admin.practice.closures, pk=pk), by=admin)
    messages.success(request, "The closure is removed.")
    return redirect("closures")


@admin_only
def place_test_call(request: HttpRequest) -> HttpResponse:
    admin = staff_of(request)
    latest = admin.practice.calls.filter(kind=Call.Kind.TEST).order_by("planned_at").last()
    if is_poll(request):
        is_live = latest and not latest.ended_at
        return HttpResponse(status=204) if is_live else HttpResponseClientRefresh()
    form = OwnPhoneForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_shown(form):
            plan_test_call(form.cleaned_data["number"], by=admin)
            return redirect("test_call")
    passed_at = admin.practice.test_call_answered_at
    context = {
        "form": form,
        "call": latest,
        "passed_at": passed_at,
        "has_failed_since": latest and not (passed_at and passed_at >= latest.planned_at),
        "public_url": settings.PUBLIC_URL,
    }
    return render(request, "board/setup/test_call.html", context)
