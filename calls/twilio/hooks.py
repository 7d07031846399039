"""Webhooks: where Twilio sends them, whether it really did, and what they say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import parse_qs
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from twilio.request_validator import RequestValidator

from calls.models import Call

Hook = Literal["turn", "partial", "status", "machine", "connected", "fault"]

# By default Twilio gives up on a 5xx or a slow reply. Every webhook of ours is safe to repeat.
# Without `rt`, one slow attempt would take all of the 15 seconds that the three have between them.
_RETRY = "#rc=2&rp=ct,rt,5xx&rt=5000"
_MOST_FIELDS = 1000
# Neither XML nor PostgreSQL can hold these.
_UNSTORABLE = re.compile(r"[\x00-\x1f\x7f\ufffe\uffff]")
_ENDINGS = {
    "completed": Call.Ending.ANSWERED,
    "no-answer": Call.Ending.NO_ANSWER,
    "busy": Call.Ending.BUSY,
    "failed": Call.Ending.FAILED,
    "canceled": Call.Ending.CANCELLED,
}


def hook_url(call_id: UUID, hook: Hook, step: int | None = None) -> str:
    query = "" if step is None else f"?step={step}"
    return f"{settings.PUBLIC_URL}/hooks/calls/{call_id}/{hook}{query}{_RETRY}"


def delivery_url(message_id: int) -> str:
    return f"{settings.PUBLIC_URL}/hooks/messages/{message_id}{_RETRY}"


def inbound_url(practice_id: int) -> str:
    return f"{settings.PUBLIC_URL}/hooks/inbound/{practice_id}"


class Fields(dict[str, list[str]]):
    """What a webhook says. Django's own form takes several times as long to read and to sign."""

    getall = dict.__getitem__  # as Twilio's validator asks for it


def signed_fields(request: HttpRequest, auth_token: str) -> Fields | None:
    """Checked against our public address, since a proxy may have changed the scheme and host."""
    query = request.META.get("QUERY_STRING")
    url = settings.PUBLIC_URL + request.path + (f"?{query}" if query else "")
    signature = request.META.get("HTTP_X_TWILIO_SIGNATURE", "")
    try:
        body = request.body.decode(errors="replace")
        fields = Fields(parse_qs(body, keep_blank_values=True, max_num_fields=_MOST_FIELDS))
    except ValueError:
        return None
    twilio = RequestValidator(auth_token)
    # `validate` always signs twice, with the port and without, though the first nearly always fits.
    is_signed = constant_time_compare(
        twilio.compute_signature(url, fields), signature
    ) or twilio.validate(url, fields, signature)
    return fields if auth_token and is_signed else None


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a call has got."""

    sid: str
    answered: bool
    ending: Call.Ending | None
    seconds: int = 0

    @classmethod
    def of(cls, sid: str, status: str, duration: str | None) -> "Progress":
        seconds = int(duration) if duration and duration.isdecimal() else 0
        return cls(sid, status in ("in-progress", "completed"), _ENDINGS.get(status), seconds)


@dataclass(frozen=True, slots=True)
class Delivery:
    """How far a text has got."""

    sid: str
    arrived: bool = False
    failure: str = ""

    @classmethod
    def of(cls, sid: str, status: str, error_code: object) -> "Delivery":
        if status not in ("undelivered", "failed", "canceled"):
            return cls(sid, arrived=status in ("delivered", "read"))
        return cls(sid, failure=f"Twilio error {error_code}" if error_code else "Not delivered")


@dataclass(frozen=True, slots=True)
class Request:
    """One of a call's webhooks, as Twilio remembers it. Any other URL names no hook."""

    hook: str
    step: int
    failed: bool
    words: str
    hung_up: bool

    @classmethod
    def of(cls, url: str, parameters: Mapping[str, Any], *, failed: bool) -> "Request":
        """A fetch of the fallback stands for the request that failed, which may not be listed."""

        def field(name: str) -> str:
            return _storable(str(parameters.get(name) or ""))

        named = re.search(r"/hooks/calls/[^/]+/(\w+)(?:\?step=(\d+))?", field("error_url") or url)
        hook, step = (named[1], int(named[2] or 0)) if named else ("", 0)
        partial = _joined(field("stable_speech_result"), field("unstable_speech_result"))
        hung_up = field("call_status") == "completed"
        return cls(hook, step, failed, field("speech_result") or partial, hung_up)


def _storable(text: str) -> str:
    return _UNSTORABLE.sub(" ", text).strip()


def _field(fields: Fields, name: str) -> str:
    return _storable(fields.get(name, [""])[-1])


def delivery(fields: Fields) -> Delivery:
    return Delivery.of(
        *(_field(fields, name) for name in ("MessageSid", "MessageStatus", "ErrorCode"))
    )


def progress(fields: Fields) -> Progress:
    return Progress.of(
        *(_field(fields, name) for name in ("CallSid", "CallStatus", "CallDuration"))
    )


def speech(fields: Fields) -> str:
    return _field(fields, "SpeechResult")


def keys(fields: Fields) -> str:
    return _field(fields, "Digits")[:32]


def partial_speech(fields: Fields) -> str:
    return _joined(_field(fields, "StableSpeechResult"), _field(fields, "UnstableSpeechResult"))


def _joined(stable: str, rest: str) -> str:
    """Twilio does not say whether the unstable part repeats the stable one, so allow for both."""
    return rest if rest.startswith(stable) else f"{stable} {rest}".strip()


def judged_a_machine(fields: Fields) -> bool:
    return _field(fields, "AnsweredBy").startswith(("machine", "fax"))


def onward_call_answered(fields: Fields) -> bool | None:
    """None unless the request comes at the end of putting someone through."""
    status = _field(fields, "DialCallStatus")
    return status in ("completed", "answered") if status else None


def caller(fields: Fields) -> str:
    return _field(fields, "From")
