"""A person's own account: their password and two-step sign-in."""

from base64 import b32encode
from textwrap import wrap

import segno
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from board.access import refusal_shown, staff_of
from board.accounts.forms import ChangePasswordForm, ItIsMeForm, TwoStepForm
from practice import lock_outs, staffing, two_step
from practice.encryption import decrypt, encrypt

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
        response = redirect("account")
        lock_outs.remember_browser(request, response, form.staff)
        return response
    return render(request, "board/accounts/change_password.html", {"form": form})


def set_up_two_step(request: HttpRequest) -> HttpResponse:
    form, key = TwoStepForm(request), _key_being_set_up(request)
    if form.is_valid():
        with refusal_shown(form):
            codes = two_step.turn_on(form.staff, key, form.cleaned_data["code"])
            del request.session[NEW_KEY]
            update_session_auth_hash(request, form.staff)
            return _show_once(request, codes)
    address = two_step.address_for_the_app(form.staff, key)
    context = {
        "form": form,
        "qr_code": segno.make(address).svg_data_uri(scale=5, light="#fff"),
        "key": " ".join(wrap(b32encode(bytes.fromhex(key)).decode(), 4)),
        "replacing": two_step.is_on(form.staff),
        "required": settings.LIVE_CALLING,
    }
    return render(request, "board/accounts/set_up_two_step.html", context)


def _key_being_set_up(request: HttpRequest) -> str:
    """Encrypted, since sessions are in the database too."""
    if not (key := decrypt(request.session.get(NEW_KEY, ""), settings.SECRET_KEY)):
        key = two_step.new_key()
        request.session[NEW_KEY] = encrypt(key)
    return key


def recovery_codes(request: HttpRequest) -> HttpResponse:
    form = ItIsMeForm(request)
    if form.is_valid():
        with refusal_shown(form):
            return _show_once(request, two_step.new_recovery_codes(form.staff))
    return render(request, "board/accounts/new_codes.html", {"form": form})


def _show_once(request: HttpRequest, codes: list[str]) -> HttpResponse:
    spaced = [" ".join(wrap(code, 4)) for code in codes]
    return render(request, "board/accounts/codes.html", {"codes": spaced})
