"""The pages for a request that failed. They are drawn without the database."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django also comes here when it cannot save the session."""
    return _page(exception, "400.html", 400)


def server_error(request: HttpRequest) -> HttpResponse:
    return _page(sys.exception(), "500.html", 500)


def _page(error: BaseException | None, template: str, status: int) -> HttpResponse:
    while error and not isinstance(error, InterfaceError | OperationalError):
        error = error.__context__
    if error:
        template, status = "503.html", 503
    return HttpResponse(render_to_string(template), status=status)
