"""Raising flags, from the call or from the scanner."""

from collections.abc import Iterable
from datetime import datetime

from calls.models import Call
from checkin.hearing.patient_turn import Mark
from checkin.models import CheckIn, Flag
from practice.patients import block_calls

Kind = Flag.Kind
STOP_CONDITIONS = (
    Kind.RED_FLAG,
    Kind.CLINICAL_QUESTION,
    Kind.THIRD_PARTY,
    Kind.CONFUSION,
    Kind.UNMAPPABLE,
)
# Either could be hiding a red flag, so it is treated as one would be.
_AS_IF_STOPPED = (*STOP_CONDITIONS, Kind.NO_TRANSCRIPT, Kind.SCANNER_FAILED)


def raise_flags(
    checkin: CheckIn, call: Call, marks: Iterable[Mark], now: datetime, *, by_scanner: bool
) -> bool:
    """Whether any was new. The Check-in must be locked."""
    known = set(call.flags.values_list("kind", "group", "turn", "start"))
    new = []
    for mark in marks:
        place = (mark.kind, mark.group, mark.turn, mark.start)
        if place in known:
            continue
        known.add(place)
        pages = mark.kind in _AS_IF_STOPPED and not mark.quiet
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
                by_scanner=by_scanner,
                raised_at=now,
                pages=pages,
                needs_paging=pages,
            )
        )
    Flag.objects.bulk_create(new)
    if any(flag.kind in _AS_IF_STOPPED for flag in new):
        block_calls(checkin.patient, now)
    return bool(new)
