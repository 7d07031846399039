"""What Twilio says of a Practice's number and account, beyond accepting its token."""

from dataclasses import dataclass

from calls.twilio.rest import TwilioError, address_of, client_for
from practice.models import Practice

UNITED_STATES, IRELAND = "us1", "ie1"


@dataclass(frozen=True)
class Number:
    can_ring: bool
    can_text: bool
    voice_url: str


def number_of(practice: Practice) -> Number | None:
    """None if the account has no such number in the Practice's region."""
    with client_for(practice) as client:
        found = client.incoming_phone_numbers.list(phone_number=practice.twilio_number, limit=1)
    if not found:
        return None
    can = found[0].capabilities or {}
    return Number(bool(can.get("voice")), bool(can.get("sms")), found[0].voice_url or "")


def regions_of_the_number(practice: Practice) -> set[str]:
    """Where Twilio handles its incoming calls, and its texts."""
    try:
        with client_for(practice) as client:
            client.routes.base_url = address_of("routes", practice)
            route = client.routes.v3.phone_numbers(practice.twilio_number).fetch()
    except TwilioError as error:
        if error.status == 404:  # none has been chosen
            return {UNITED_STATES}
        raise
    return {
        (each or UNITED_STATES).lower() for each in (route.voice_region, route.messaging_region)
    }


def has_an_approved_profile(practice: Practice) -> bool:
    with client_for(practice) as client:
        client.trusthub.base_url = address_of("trusthub", practice)
        return bool(client.trusthub.v1.customer_profiles.list(status="twilio-approved", limit=1))
