"""Twilio's webhooks. Nothing is read from a request, or written, until its signature is good."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache, wraps
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from calls import inbound, messages, progress, transcript, turn_loop
from calls.conversation import Conversation
from calls.models import Call, Message
from calls.twilio import hooks, twiml
from calls.twilio.hooks import Fields
from holdfor import tasks
from holdfor.conversations import CONVERSATIONS
from practice import clock
from practice.models import Practice
from practice.prepared import prepared

View = Callable[..., HttpResponse]

TOKEN_KEPT_SECONDS = 30


def _from_twilio(view: View) -> View:
    return login_not_required(csrf_exempt(require_POST(view)))


@prepared
def _kind_and_token(call_id: UUID) -> QuerySet[Call, tuple[str, str]]:
    return Call.objects.filter(pk=call_id).values_list("kind", "practice__twilio_auth_token")


@lru_cache(maxsize=4096)
def _read_in_period(call_id: UUID, period: float) -> list[tuple[str, str]]:
    return _kind_and_token(call_id)


def _kinds_and_tokens(call_id: UUID, hook: str) -> Iterator[tuple[str, str]]:
    """Partial results are five webhooks in six, and can only add words for the scanner to read."""
    if hook == "partial":
        yield from _read_in_period(call_id, time.monotonic() // TOKEN_KEPT_SECONDS)
    yield from _kind_and_token(call_id)


def _about_a_call(view: Callable[[HttpRequest, Fields, UUID, Conversation], HttpResponse]) -> View:
    @wraps(view)
    def checked(request: HttpRequest, call_id: UUID) -> HttpResponse:
        for kind, auth_token in _kinds_and_tokens(call_id, view.__name__):
            if (fields := hooks.signed_fields(request, auth_token)) is not None:
                return view(request, fields, call_id, CONVERSATIONS[kind])
        return HttpResponseForbidden()

    return _from_twilio(checked)


def _twiml(body: str) -> HttpResponse:
    return HttpResponse(body, content_type="text/xml; charset=utf-8")


def _step(request: HttpRequest) -> int | None:
    step = request.GET.get("step", "")
    return int(step) if step.isdecimal() else None


@_about_a_call
def turn(
    request: HttpRequest, fields: Fields, call_id: UUID, conversation: Conversation
) -> HttpResponse:
    if (step := _step(request)) is None:
        return HttpResponseBadRequest()
    heard = hooks.speech(fields), hooks.keys(fields)
    answered = bool(hooks.onward_call_answered(fields))
    arrival = turn_loop.TurnRequest(
        call_id, step, hooks.progress(fields), *heard, clock.now(), answered
    )
    call = turn_loop.take_turn(arrival, conversation)
    if call.awaiting == turn_loop.RECEIPT:  # staff hear of a stop while she is still on the line
        tasks.nudge(tasks.raise_alerts)
    if call.needs_reading:
        tasks.nudge(tasks.after_call, call_id=str(call_id))
    return _twiml(twiml.render(call, conversation))


@_about_a_call
def partial(
    request: HttpRequest, fields: Fields, call_id: UUID, conversation: Conversation
) -> HttpResponse:
    if (step := _step(request)) is None:
        return HttpResponseBadRequest()
    if text := hooks.partial_speech(fields):
        transcript.keep_fragment(call_id, step, text)
    return HttpResponse(status=204)


@_about_a_call
def status(
    request: HttpRequest, fields: Fields, call_id: UUID, conversation: Conversation
) -> HttpResponse:
    call = progress.record(call_id, hooks.progress(fields), clock.now(), by_webhook=True)
    if call.needs_reading:
        tasks.nudge(tasks.after_call, call_id=str(call_id))
    return HttpResponse(status=204)


@_about_a_call
def machine(
    request: HttpRequest, fields: Fields, call_id: UUID, conversation: Conversation
) -> HttpResponse:
    if hooks.judged_a_machine(fields):
        progress.note_machine(call_id)
    return HttpResponse(status=204)


@_about_a_call
def connected(
    request: HttpRequest, fields: Fields, call_id: UUID, conversation: Conversation
) -> HttpResponse:
    turn_loop.note_connected(call_id)
    return HttpResponse(status=204)


@_about_a_call
def fault(
    request: HttpRequest, fields: Fields, call_id: UUID, conversation: Conversation
) -> HttpResponse:
    call = turn_loop.take_fault(call_id, conversation, clock.now())
    return _twiml(twiml.render(call, conversation))


@_from_twilio
def ring_in(request: HttpRequest, practice_id: int) -> HttpResponse:
    practice = Practice.objects.filter(pk=practice_id).first()
    if not practice or (fields := hooks.signed_fields(request, practice.twilio_auth_token)) is None:
        return HttpResponseForbidden()
    if (answered := hooks.onward_call_answered(fields)) is not None:
        return _twiml(twiml.HANG_UP if answered else inbound.not_connected(practice))
    sid = hooks.progress(fields).sid
    return _twiml(inbound.put_through(practice, sid, hooks.caller(fields), clock.now()))


@_from_twilio
def delivery(request: HttpRequest, message_id: int) -> HttpResponse:
    message = Message.objects.select_related("practice").filter(pk=message_id).first()
    auth_token = message.practice.twilio_auth_token if message else ""
    if (fields := hooks.signed_fields(request, auth_token)) is None:
        return HttpResponseForbidden()
    report = hooks.delivery(fields)
    messages.record(message_id, report, clock.now())
    if report.failure:
        tasks.nudge(tasks.raise_alerts)
    return HttpResponse(status=204)


urlpatterns = [
    *(
        path(f"calls/<uuid:call_id>/{view.__name__}", view)
        for view in (turn, partial, status, machine, connected, fault)
    ),
    path("inbound/<int:practice_id>", ring_in),
    path("messages/<int:message_id>", delivery),
]
