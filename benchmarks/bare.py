"""The baselines that are views: the least that Django could do in HoldFor's place."""

from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.template import engines
from django.urls import include, path

from board.access import staff_of
from calls.models import Call, Fragment
from calls.twilio import hooks, twiml
from practice import clock

_LIST = engines["django"].from_string(
    "{% for each in patients %}<li>{{ each.full_name }}, {{ each.date_of_birth }}{% endfor %}"
)


def turn(request: HttpRequest, call_id: UUID) -> HttpResponse:
    """Reads a row, checks the signature and writes two. Like a real turn, it skips middleware."""
    call = Call.objects.filter(pk=call_id)
    fields = hooks.signed_fields(request, call.values_list("practice__twilio_auth_token").get()[0])
    if fields is None:
        return HttpResponseForbidden()
    with transaction.atomic():
        Fragment.objects.create(call_id=call_id, step=0, text=hooks.speech(fields))
        call.update(heard_at=clock.now())
    return HttpResponse(twiml.HANG_UP, content_type="text/xml")


def page(request: HttpRequest) -> HttpResponse:
    """Fifty rows, for somebody who is signed in."""
    return HttpResponse(_LIST.render({"patients": staff_of(request).practice.patients.all()[:50]}))


urlpatterns = [
    path("hooks/calls/<uuid:call_id>/bare", turn),
    path("", include("holdfor.urls")),
    path("bare/", page),
]
