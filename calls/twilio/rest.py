"""Twilio's REST API. Its errors quote phone numbers, so only their codes leave this file."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from requests import RequestException
from twilio.base.exceptions import TwilioException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from calls.conversation import DialOptions
from calls.models import Call, Message
from calls.twilio.hooks import Delivery, Progress, Request, delivery_url, hook_url
from practice.models import Practice

REQUEST_SECONDS = 10
RING_SECONDS = 60  # she may be slow to reach the phone
CLOCK_SKEW = timedelta(minutes=1)
# An account that is not active or is on trial, bad credentials, or a From number that is not ours.
_ACCOUNT_CODES = {10001, 20003, 20005, 21210, 21212, 21219}
# A number that is invalid, unreachable or barred. With a whole country barred, every one is.
_NUMBER_CODES = {13224, 21211, 21214, 21215, 21216, 21217}


class TwilioError(Exception):
    def __init__(self, status: int | None, code: int | None) -> None:
        super().__init__(f"Twilio error {code or status}" if status else "No reply from Twilio")
        self.status = status
        self.code = code

    @property
    def too_busy(self) -> bool:
        """The request was not acted on, so it is safe to send again."""
        return self.status == 429

    @property
    def refused(self) -> bool:
        """Without this, the request may have been acted on."""
        return self.status is not None and 400 <= self.status < 500 and self.status != 408

    @property
    def account_at_fault(self) -> bool:
        return self.status == 401 or self.code in _ACCOUNT_CODES

    @property
    def number_at_fault(self) -> bool:
        return self.code in _NUMBER_CODES


def address_of(product: str, practice: Practice) -> str:
    region = "dublin.ie1." if practice.twilio_in_ireland else ""
    return settings.TWILIO_API_URL.replace("api.twilio.com", f"{product}.{region}twilio.com")


@contextmanager
def client_for(practice: Practice) -> Iterator[Any]:
    if not (settings.TWILIO_API_URL and practice.twilio_account_sid and practice.twilio_auth_token):
        raise TwilioError(None, None)
    http = TwilioHttpClient(timeout=REQUEST_SECONDS)
    client = Client(practice.twilio_account_sid, practice.twilio_auth_token, http_client=http)
    client.edge = client.region = None  # TWILIO_EDGE or TWILIO_REGION would rewrite the host
    client.api.base_url = address_of("api", practice)
    try:
        yield client
    except (TwilioException, RequestException, ValueError) as error:
        raise TwilioError(getattr(error, "status", None), getattr(error, "code", None)) from None
    finally:
        http.session.close()


def _progress(record: Any) -> Progress:
    if not record.sid:
        raise TwilioError(None, None)
    return Progress.of(record.sid, record.status, record.duration)


def place(call: Call, options: DialOptions) -> Progress:
    practice = call.practice
    detection = {
        "machine_detection": "Enable",
        "async_amd": "true",  # or whoever answers would hear four seconds of silence
        "async_amd_status_callback": hook_url(call.id, "machine"),
    }
    with client_for(practice) as client:
        return _progress(
            client.calls.create(
                to=call.number,
                from_=practice.twilio_number,
                url=hook_url(call.id, "turn", 0),
                status_callback=hook_url(call.id, "status"),
                status_callback_event=["initiated", "ringing", "answered", "completed"],
                timeout=RING_SECONDS,
                time_limit=int(options.time_limit.total_seconds()),
                fallback_url=options.fallback_url or hook_url(call.id, "fault"),
                **(detection if options.detect_machine else {}),
            )
        )


def fetch(call: Call) -> Progress:
    with client_for(call.practice) as client:
        return _progress(client.calls(call.sid).fetch())


def calls_like(call: Call, since: datetime) -> list[Progress]:
    """Calls between the same two numbers. Twilio has no field for an id of ours."""
    with client_for(call.practice) as client:
        records = client.calls.list(to=call.number, from_=call.practice.twilio_number, limit=50)
    return [_progress(each) for each in records if each.date_created >= since - CLOCK_SKEW]


def stop(call: Call, *, answered: bool) -> Progress:
    with client_for(call.practice) as client:
        status = "completed" if answered else "canceled"
        return _progress(client.calls(call.sid).update(status=status))


def failed_requests(call: Call) -> list[Request]:
    """Those in Twilio's error log so far. An entry whose `log` is 1 is only a warning."""
    with client_for(call.practice) as client:
        entries = client.calls(call.sid).notifications.list()
    errors = (entry for entry in entries if str(entry.log) == "0")
    return [Request.of(error.request_url or "", {}, failed=True) for error in errors]


def requests_made(call: Call) -> list[Request]:
    """Twilio lists them from 15 minutes after the call."""
    with client_for(call.practice) as client:
        events = client.calls(call.sid).events.list(page_size=1000)
    return [
        Request.of(
            event.request.get("url") or "",
            event.request.get("parameters") or {},
            failed=not str((event.response or {}).get("response_code")).startswith("2"),
        )
        for event in events
        if event.request
    ]


def delete_record(practice: Practice, sid: str) -> None:
    """Of a call, or of a text."""
    try:
        with client_for(practice) as client:
            if not sid.startswith("CA"):
                client.messages(sid).delete()
                return
            # Putting a return call through makes a second record, with her number on it.
            for onward in client.calls.list(parent_call_sid=sid):
                onward.delete()
            client.calls(sid).delete()
    except TwilioError as error:
        if error.status != 404:  # already gone
            raise


def account_standing(practice: Practice) -> tuple[str, str]:
    """Its status (active, suspended or closed) and its type (Trial or Full)."""
    with client_for(practice) as client:
        account = client.api.accounts(practice.twilio_account_sid).fetch()
    return account.status, account.type


def _delivery(record: Any) -> Delivery:
    if not record.sid:
        raise TwilioError(None, None)
    return Delivery.of(record.sid, record.status, record.error_code)


def send_sms(message: Message) -> Delivery:
    with client_for(message.practice) as client:
        return _delivery(
            client.messages.create(
                to=message.address,
                from_=message.practice.twilio_number,
                body=message.body,
                status_callback=delivery_url(message.pk),
            )
        )


def fetch_sms(message: Message) -> Delivery:
    with client_for(message.practice) as client:
        return _delivery(client.messages(message.sid).fetch())
