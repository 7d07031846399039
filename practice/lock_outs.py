"""Wrong tries at a login are counted apart for each browser that has signed in to it before.

All other browsers share one count. So a stranger cannot lock anyone out of their usual computer.
"""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from practice.models import Staff

KNOWN_FOR = timedelta(days=365)
_IN = " IN BROWSER "  # it cannot be typed: the sign-in form lowers an unknown username's capitals


def remember_browser(request: HttpRequest, response: HttpResponse, staff: Staff) -> None:
    """Until their password changes, since whoever knew the old one may have many such cookies."""
    response.set_signed_cookie(
        _cookie(staff),
        _browser(request, staff) or secrets.token_hex(12),
        salt=staff.password,
        max_age=KNOWN_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def _cookie(staff: Staff) -> str:
    return f"{settings.SESSION_COOKIE_NAME}_known_{staff.pk}"


def _browser(request: HttpRequest, staff: Staff) -> str | None:
    return request.get_signed_cookie(_cookie(staff), None, salt=staff.password, max_age=KNOWN_FOR)


def counted_as(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """The name under which django-axes counts this try."""
    username: str = (credentials or {}).get("username") or ""
    staff = Staff.objects.filter(username=username).first()
    browser = _browser(request, staff) if staff else None
    return f"{username}{_IN}{browser}" if browser else username


def _locked() -> set[str]:
    since = timezone.now() - settings.AXES_COOLOFF_TIME
    recent = AccessAttempt.objects.filter(attempt_time__gte=since).order_by().values("username")
    totals = recent.annotate(failures=Sum("failures_since_start"))
    return {each["username"] for each in totals.filter(failures__gte=settings.AXES_FAILURE_LIMIT)}


def is_locked_here(request: HttpRequest, staff: Staff) -> bool:
    return counted_as(request, {"username": staff.username}) in _locked()


def locked_anywhere() -> set[str]:
    return {name.partition(_IN)[0] for name in _locked()}


def clear(staff: Staff) -> None:
    AccessAttempt.objects.filter(username=staff.username).delete()
    AccessAttempt.objects.filter(username__startswith=staff.username + _IN).delete()
