"""Signing in and out. Nobody with two-step is signed in until they have shown a code."""

import time
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.signals import user_login_failed
from django.contrib.auth.views import (
    INTERNAL_RESET_SESSION_TOKEN,
    LoginView,
    PasswordResetConfirmView,
)
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.views.decorators.http import require_POST

from board.accounts.forms import ChoosePasswordForm, CodeForm, SignInForm
from board.accounts.signed_in import BACKEND
from practice import audit, lock_outs, staffing, two_step
from practice.models import Staff

HALF_WAY = "half_signed_in"
SECONDS_FOR_THE_CODE = 300


class SignIn(LoginView):
    template_name = "board/accounts/sign_in.html"
    form_class = SignInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        staff: Staff = form.get_user()
        if not two_step.is_on(staff):
            return let_in(self.request, staff, self.get_success_url())
        logout(self.request)
        self.request.session[HALF_WAY] = {
            "staff": staff.pk,
            "proof": staff.get_session_auth_hash(),
            "until": time.time() + SECONDS_FOR_THE_CODE,
            "next": self.get_success_url(),
        }
        return redirect("sign_in_code")

    def form_invalid(self, form: AuthenticationForm) -> HttpResponse:
        if form.non_field_errors() and (
            staff := staffing.find_login(form.cleaned_data["username"])
        ):
            _record_failure(self.request, staff, "password")
        return super().form_invalid(form)


def let_in(request: HttpRequest, staff: Staff, destination: str) -> HttpResponse:
    login(request, staff, backend=BACKEND)
    audit.record(staff, "signed in")
    response = redirect(destination)
    lock_outs.remember_browser(request, response, staff)
    return response


def _record_failure(request: HttpRequest, staff: Staff, what: str) -> None:
    """Guesses at a login that is already locked are not recorded, so they cannot fill the trail."""
    if failures := getattr(request, "axes_failures_since_start", None):
        locked = ", and locked it" if failures >= settings.AXES_FAILURE_LIMIT else ""
        audit.record(staff.practice, f"refused a wrong {what} for the login of {staff}{locked}")


def _half_way(request: HttpRequest) -> Staff | None:
    begun = request.session.get(HALF_WAY)
    if not begun or time.time() > begun["until"]:
        return None
    staff = Staff.objects.get(pk=begun["staff"])
    unchanged = staff.get_session_auth_hash() == begun["proof"]
    return staff if unchanged and not lock_outs.is_locked_here(request, staff) else None


@login_not_required
def sign_in_code(request: HttpRequest) -> HttpResponse:
    if not (staff := _half_way(request)):
        messages.info(request, "Start again with your username and password.")
        return redirect("sign_in")
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if two_step.accepts(staff, form.cleaned_data["code"]):
            return let_in(request, staff, request.session.pop(HALF_WAY)["next"])
        # Wrong codes count towards the same lock-out as wrong passwords.
        user_login_failed.send(__name__, credentials={"username": staff.username}, request=request)
        _record_failure(request, staff, "code")
        cause = two_step.KEY_LOST if two_step.is_unreadable(staff) else two_step.WRONG_CODE
        form.add_error("code", cause)
    return render(request, "board/accounts/code.html", {"form": form})


@login_not_required
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, Staff):
        audit.record(request.user, "signed out")
    logout(request)
    return redirect("sign_in")


def password_link(staff: Staff, token: str) -> str:
    who = urlsafe_base64_encode(str(staff.pk).encode())
    return settings.PUBLIC_URL + reverse("choose_password", args=[who, token])


class ChoosePassword(PasswordResetConfirmView):
    """Django moves the token from the address to the session before it shows the form."""

    template_name = "board/accounts/choose_password.html"
    form_class = ChoosePasswordForm

    def get_user(self, uidb64: str) -> Any:
        staff = super().get_user(uidb64)
        return staff if staff and staff.is_active else None

    def form_valid(self, form: ChoosePasswordForm) -> HttpResponse:
        staffing.set_password(form.staff, form.cleaned_data["new_password"])
        del self.request.session[INTERNAL_RESET_SESSION_TOKEN]
        messages.success(self.request, f"Your password is set. Sign in as {form.staff.username}.")
        response = redirect("sign_in")
        lock_outs.remember_browser(self.request, response, form.staff)
        return response
