"""Someone rings the number back. They learn which practice rang, and are put through to it."""

from datetime import datetime

from calls.models import Call
from calls.twilio import twiml
from calls.twilio.hooks import inbound_url
from practice.models import Practice
from practice.patients import on_number
from practice.phones import display_phone, normalise_phone
from speech.phone_numbers import spell_numbers


def put_through(practice: Practice, sid: str, caller: str, now: datetime) -> str:
    number = normalise_phone(caller) or ""
    call = Call(
        practice=practice,
        patient=on_number(practice.pk, number).first(),
        kind=Call.Kind.INBOUND,
        number=number,
        sid=sid,
        status=Call.Status.ENDED,
        ending=Call.Ending.ANSWERED,
        planned_at=now,
        answered_at=now,
        heard_at=now,
        ended_at=now,
    )
    Call.objects.bulk_create([call], ignore_conflicts=True)  # Twilio may send this twice
    if not practice.public_number:
        return not_connected(practice)
    return twiml.forwarding(
        f"This number belongs to {practice.name}. I am putting you through to them now. "
        "If it is an emergency, hang up and ring nine nine nine.",
        practice.public_number,
        caller_id=number or practice.twilio_number,  # Twilio refuses to pass on a withheld one
        action=inbound_url(practice.pk),
    )


def not_connected(practice: Practice) -> str:
    number = display_phone(practice.public_number)
    return twiml.announcement(
        spell_numbers(
            f"I'm sorry, I could not put you through to {practice.name}. "
            + (f"Please ring them yourself, on {number}. " if number else "")
            + f"If you need medical help or advice, ring {practice.urgent_advice or '111'}. "
            "In an emergency, ring 999. Goodbye."
        )
    )
