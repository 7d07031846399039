"""What stands between a request and a page."""

import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from board.live import is_poll
from practice import audit, two_step
from practice.models import Staff

ACTIVE_AT = "active_at"
# So that most pages write nothing.
NOTE_ACTIVITY_EVERY = 30


class Gate(MiddlewareMixin):
    """Every view needs a signed-in person, unless it is marked `login_not_required`."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *arguments: object
    ) -> HttpResponse | None:
        if isinstance(request.user, Staff):
            _sign_out_if_idle(request, request.user)
        if not getattr(view, "login_required", True):
            return None
        if not isinstance(request.user, Staff):
            return _whole_page(request, redirect_to_login(_page_in_view(request)))
        if settings.LIVE_CALLING and not two_step.is_on(request.user):
            return _to_two_step(request)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Reception's computers are shared, so the Back button must find nothing."""
        add_never_cache_headers(response)
        return response


def _sign_out_if_idle(request: HttpRequest, staff: Staff) -> None:
    now = time.time()
    idle = now - request.session.setdefault(ACTIVE_AT, now)
    if idle > settings.IDLE_MINUTES * 60:
        audit.record(staff, "was signed out after being idle")
        logout(request)
        messages.info(request, f"You were signed out after {settings.IDLE_MINUTES} idle minutes.")
    elif idle > NOTE_ACTIVITY_EVERY and not is_poll(request):
        request.session[ACTIVE_AT] = now


def _page_in_view(request: HttpRequest) -> str:
    if "HX-Request" in request.headers:
        return urlsplit(request.headers.get("HX-Current-URL", "/")).path
    return request.get_full_path() if request.method == "GET" else "/"


def _whole_page(request: HttpRequest, redirection: HttpResponse) -> HttpResponse:
    """htmx would follow a redirect, and swap what it found into part of the page."""
    if "HX-Request" in request.headers:
        return HttpResponseClientRedirect(redirection["Location"])
    return redirection


def _to_two_step(request: HttpRequest) -> HttpResponse | None:
    set_up = reverse("set_up_two_step")
    if request.path == set_up:
        return None
    if is_poll(request) and _page_in_view(request) == set_up:
        return HttpResponse(status=204)
    return _whole_page(request, redirect(set_up))
