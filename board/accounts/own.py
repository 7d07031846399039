"""A person's own account: their password and two-step sign-in."""

from base64 import b32encode
from textwrap import wrap

import segno
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_otp.plugins.otp_totp.models import TOTPDevice, default_key

from board.access import refusal_shown, staff_of
from board.accounts.forms import ChangePasswordForm, ItIsMeForm, TwoStepForm
from practice import staffing, two_step

NEW_KEY = "new_two_step_key"


def account(request: HttpRequest) -> HttpResponse:
    staff = staff_of(request)
    context = {
        "two_step": two_step.is_on(staff),
        "codes_left": two_step.codes_left(staff),
        "idle_minutes": settings.IDLE_MINUTES,
    }
    return render(request, "board/accounts/account.html", context)


def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(request)
    if form.is_valid():
        staffing.set_password(form.staff, form.cleaned_data["new_password"])
        update_session_auth_hash(request, form.staff)
        messages.success(request, "Your password is changed. You are signed out everywhere else.")
        return redirect("account")
    return render(request, "board/accounts/change_password.html", {"form": form})


def set_up_two_step(request: HttpRequest) -> HttpResponse:
    form, key = TwoStepForm(request), request.session.setdefault(NEW_KEY, default_key())
    if form.is_valid():
        with refusal_shown(form):
            codes = two_step.turn_on(form.staff, key, form.cleaned_data["code"])
            del request.session[NEW_KEY]
            update_session_auth_hash(request, form.staff)
            return _show_once(request, codes)
    device = TOTPDevice(user=form.staff, key=key)
    context = {
        "form": form,
        "qr_code": segno.make(device.config_url).svg_data_uri(scale=5, light="#fff"),
        "key": " ".join(wrap(b32encode(device.bin_key).decode(), 4)),
        "replacing": two_step.is_on(form.staff),
        "required": settings.LIVE_CALLING,
    }
    return render(request, "board/accounts/set_up_two_step.html", context)


def recovery_codes(request: HttpRequest) -> HttpResponse:
    form = ItIsMeForm(request)
    if form.is_valid():
        with refusal_shown(form):
            return _show_once(request, two_step.new_recovery_codes(form.staff))
    return render(request, "board/accounts/new_codes.html", {"form": form})


def _show_once(request: HttpRequest, codes: list[str]) -> HttpResponse:
    spaced = [" ".join(wrap(code, 4)) for code in codes]
    return render(request, "board/accounts/codes.html", {"codes": spaced})
