"""The large-print leaflet that staff hand out when they ask for consent."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def leaflet(request: HttpRequest) -> HttpResponse:
    return render(request, "board/leaflet.html")
