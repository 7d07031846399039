"""Someone rings the number back. They learn which practice rang, and are put through to it."""

from datetime import datetime

from calls.models import Call
from calls.twilio import twiml
from practice.models import Practice
from practice.patients import on_number
from practice.phones import normalise_phone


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
    return twiml.announcement(
        f"This number belongs to {practice.name}. I am putting you through to them now. "
        "If it is an emergency, hang up and ring nine nine nine.",
        put_through_to=practice.public_number,
    )
