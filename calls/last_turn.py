"""A call that ended while we were listening: did they hang up, or did their words miss us?"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from calls import progress, transcript
from calls.models import Call
from calls.twilio import rest
from calls.twilio.hooks import Request
from practice import clock
from practice.models import Practice

LastTurn = Call.LastTurn
LISTED_AFTER = timedelta(minutes=15)  # from then, Twilio lists every request that it made
# How long after the call each look comes. Those before the list is there read the error log.
LOOKS = (
    progress.FIRST_LOOK_AFTER,
    timedelta(minutes=3),
    *(LISTED_AFTER + timedelta(minutes=more) for more in (0, 2, 5, 15)),
)


def check_for_lost_words(call: Call) -> None:
    assert call.ended_at
    waited = clock.now() - call.ended_at
    if waited >= LISTED_AFTER:
        if requests := _all_requests(call):
            _record_finding(call, requests, LastTurn.KNOWN)
            _note_whether_checks_work(call, True)
            return
    elif waited >= LOOKS[0] and not call.faulted:
        # The log can only bring bad news sooner: it is deprecated, and may lag by any amount.
        with suppress(rest.TwilioError):
            _record_finding(call, rest.failed_requests(call), LastTurn.IN_DOUBT)
    if later := [after for after in LOOKS if after > waited]:
        _in_doubt(call).update(check_at=call.ended_at + later[0])
    elif _in_doubt(call).update(check_at=None, last_turn=LastTurn.UNCHECKED):
        _note_whether_checks_work(call, False)


def _note_whether_checks_work(call: Call, work: bool) -> None:
    if call.practice.cannot_check_calls == work:
        Practice.objects.filter(pk=call.practice_id).update(cannot_check_calls=not work)


def _in_doubt(call: Call) -> QuerySet[Call]:
    return Call.objects.filter(pk=call.id, last_turn=LastTurn.IN_DOUBT)


def _all_requests(call: Call) -> list[Request]:
    """Nothing, unless the list reaches as far as the last turn that we know of."""
    try:
        requests = rest.requests_made(call)
    except rest.TwilioError:
        return []
    reached = max((each.step for each in requests if each.hook == "turn"), default=-1)
    return requests if reached >= call.step - 1 else []


@transaction.atomic
def _record_finding(seen: Call, requests: Iterable[Request], last_turn: Call.LastTurn) -> None:
    call = progress.lock(seen.id)
    if call.last_turn != LastTurn.IN_DOUBT:
        return
    whole = transcript.steps_heard_whole(call)
    for request in requests:
        if request.hook not in ("turn", "partial") or request.step in whole:
            continue
        if request.words:
            transcript.keep_words(call, request.step, request.words)
        # A turn with nobody left on the line and nothing in it only repeats the hang-up.
        unanswered = request.hook == "turn" and request.step >= call.step and not request.hung_up
        cut_off = request.hook == "partial" and request.failed and not request.words
        if (unanswered or cut_off) and not call.faulted:
            call.faulted = call.needs_reading = True
    call.last_turn = last_turn
    if last_turn == LastTurn.KNOWN:
        call.check_at = None
    call.save(update_fields=progress.PROGRESS_FIELDS)


def note_outage(now: datetime) -> None:
    """HoldFor has been down. A live call that then ends unheard has lost its last turn."""
    Call.objects.filter(status=Call.Status.ANSWERED, ended_at=None).update(
        outage_at=now, check_at=now
    )
