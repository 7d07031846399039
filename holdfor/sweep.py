"""The sweep: every stage looks in the database for its work, so no lost message loses any."""

from datetime import datetime
from uuid import UUID

from calls import dialling, last_turn
from calls.models import Call
from checkin import sweep as checkin
from operations.health import record_heartbeat
from practice.lists import pending
from rebooking import sweep as rebooking
from review import sweep as review


def sweep(now: datetime) -> list[UUID]:
    """Gives the calls that need dialling or looking into."""
    if record_heartbeat("swept_at"):
        last_turn.note_outage(now)
    call_ids = checkin.sweep(now)
    review.sweep(now)
    call_ids += rebooking.sweep(now)
    pending.discard_old()
    return call_ids + dialling.overdue(now)


def after_call(call: Call, now: datetime) -> list[UUID]:
    """The part of a sweep that one ended call gives work to. Gives the calls to dial."""
    if call.kind == Call.Kind.REBOOKING:
        return rebooking.after_call(call, now)
    call_ids = checkin.after_call(call, now) if call.kind == Call.Kind.CHECKIN else []
    review.write_items(now)
    return call_ids
