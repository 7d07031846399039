"""The front door: requests from machines go straight to their view, and the rest are pages."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import resolve

View = Callable[[HttpRequest], HttpResponse]

FOR_MACHINES = ("/hooks/", "/health")


def machines_first(pages: View) -> View:
    """So a webhook is never redirected, and pays for no session, cookie or header of a page's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(FOR_MACHINES):
            return pages(request)
        match = request.resolver_match = resolve(request.path_info)
        response: HttpResponse = match.func(request, **match.kwargs)
        return response

    return middleware


def behind_a_proxy(view: View) -> View:
    """Redirect only what the proxy says was plain http: one that says nothing must not loop."""

    def middleware(request: HttpRequest) -> HttpResponse:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return view(request)

    return middleware
