"""Webhooks as Twilio would send them: the same fields, and signed."""

from dataclasses import dataclass
from functools import cache
from itertools import starmap
from urllib.parse import urlencode

from django.conf import settings
from twilio.request_validator import RequestValidator

from calls.twilio.hooks import Fields
from rehearsal import surgery
from rehearsal.network import Network, NetworkCall
from rehearsal.people import our_id

FORM = "application/x-www-form-urlencoded"
_VALIDATOR = RequestValidator(surgery.AUTH_TOKEN)


@dataclass(frozen=True)
class Webhook:
    path: str  # with its query
    body: str
    signature: str


@cache
def _encoded(name: str, value: str) -> str:
    return urlencode({name: value})


def webhook(
    network: Network, call: NetworkCall, hook: str, status: str = "in-progress", **said: str
) -> Webhook:
    fields = network.webhook_fields(call.sid) | {"CallStatus": status} | said
    path = f"/hooks/calls/{our_id(call)}/{hook}"
    listed = Fields({name: [value] for name, value in fields.items()})
    signature = _VALIDATOR.compute_signature(settings.PUBLIC_URL + path, listed)
    return Webhook(path, "&".join(starmap(_encoded, fields.items())), signature)
