"""Pages that keep themselves up to date."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def is_poll(request: HttpRequest) -> bool:
    return request.method == "GET" and "HX-Request" in request.headers


def render_live(request: HttpRequest, name: str, context: Mapping[str, object]) -> HttpResponse:
    """A poll is given `NAME_live.html` alone. A person gets `NAME.html`, which holds it."""
    part = f"{name}_live.html"
    response = render(
        request, part if is_poll(request) else f"{name}.html", {**context, "part": part}
    )
    response["Vary"] = "HX-Request"
    return response
