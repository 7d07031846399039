"""Raising flags, from the call or from the scanner."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet

from calls.models import Call
from checkin.hearing.marks import Mark
from checkin.models import CheckIn, Flag
from practice.patients import block_calls
from practice.prepared import insert, prepared

Kind = Flag.Kind
STOP_CONDITIONS = (
    Kind.RED_FLAG,
    Kind.CLINICAL_QUESTION,
    Kind.THIRD_PARTY,
    Kind.CONFUSION,
    Kind.UNMAPPABLE,
)


def raise_flags(
    checkin: CheckIn, call: Call, marks: Iterable[Mark], now: datetime, *, by_scanner: bool
) -> bool:
    """Whether any was new. The Check-in must be locked."""
    known = set(_places_flagged(call.id))
    new = []
    for mark in marks:
        place = (mark.kind, mark.group, mark.turn, mark.start)
        if place in known:
            continue
        known.add(place)
        new.append(
            Flag(
                checkin=checkin,
                call=call,
                kind=mark.kind,
                group=mark.group,
                question=mark.question,
                turn=mark.turn,
                start=mark.start,
                end=mark.end,
                words=mark.words,
                pattern=mark.pattern,
                by_scanner=by_scanner,
                raised_at=now,
                urgency=_urgency(mark),
                needs_alert=not mark.quiet,
            )
        )
    insert(new)
    if new:
        block_calls(checkin.patient, now)
    return bool(new)


@prepared
def _places_flagged(call_id: UUID) -> QuerySet[Flag, tuple[str, str, int, int]]:
    return Flag.objects.filter(call=call_id).values_list("kind", "group", "turn", "start")


def is_flagged(call: Call) -> bool:
    return bool(_places_flagged(call.id))


def _urgency(mark: Mark) -> Flag.Urgency:
    if mark.quiet:
        return Flag.Urgency.NEVER
    return Flag.Urgency.NOW if mark.urgent else Flag.Urgency.SOON
