from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


def practice_time_zone(view: View) -> View:
    """Show and read times on the clock of the signed-in Practice."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        with timezone.override(user.practice.zone if user.is_authenticated else None):
            return view(request)

    return middleware
