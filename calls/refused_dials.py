"""A dial that Twilio refused: the fault of that number, or of the account?

The account's fault must use up nobody, so a number is blamed only once others have been tried.
"""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max, Min, QuerySet

from calls import progress
from calls.conversation import Conversation
from calls.models import Call
from calls.twilio.rest import TwilioError
from practice.models import Practice
from practice.readiness import pause_dialling

log = logging.getLogger(__name__)

Ending = Call.Ending
IN_A_ROW = 3
LOOK_AFTER = timedelta(seconds=15)
TRY_AGAIN_AFTER = timedelta(minutes=2)
WAIT_FOR_OTHERS = timedelta(minutes=20)


def record(seen: Call, error: TwilioError, now: datetime) -> None:
    log.warning("Twilio refused call %s (code %s)", seen.id, error.code or error.status)
    is_test = seen.kind == Call.Kind.TEST  # whoever placed it is shown the error
    with transaction.atomic():
        call = progress.lock(seen.id)
        if call.ended_at or call.heard_at:
            return
        progress.end(call, Ending.REJECTED if error.number_at_fault else Ending.ACCOUNT, now)
        call.error_code = error.code
        call.needs_reading, call.check_at = (True, None) if is_test else (False, now + LOOK_AFTER)
        call.save(update_fields=[*progress.PROGRESS_FIELDS, "error_code"])
    # Counted once committed, so that refusals at the same moment see one another.
    if not is_test and (
        error.account_at_fault or _refusals_in_a_row(call.practice, now) >= IN_A_ROW
    ):
        pause_dialling(call.practice, Practice.Pause.ACCOUNT)


@transaction.atomic
def settle(seen: Call, conversation: Conversation, now: datetime) -> None:
    """Put its work back to wait, or have it read as not reached, or leave it undecided."""
    call = progress.lock(seen.id)
    if call.check_at is None or call.ending not in Call.REFUSED:
        return
    refused_at, pause_changed_at = call.dialled_at or now, call.practice.pause_changed_at
    later = _accepted(call.practice).filter(dialled_at__gte=refused_at)
    next_went_at = later.aggregate(at=Min("dialled_at"))["at"]
    paused_first = pause_changed_at and refused_at <= pause_changed_at <= (next_went_at or now)
    if call.ending == Ending.ACCOUNT or paused_first:
        call.ending = Ending.ACCOUNT
        conversation.wait_again(call, now + TRY_AGAIN_AFTER)
    elif next_went_at or call.kind != Call.Kind.CHECKIN or now - refused_at >= WAIT_FOR_OTHERS:
        call.needs_reading = True
    else:
        return
    call.check_at = None
    call.save(update_fields=progress.PROGRESS_FIELDS)


def _accepted(practice: Practice) -> QuerySet[Call]:
    return practice.calls.exclude(sid="").exclude(kind=Call.Kind.INBOUND)


def _refusals_in_a_row(practice: Practice, now: datetime) -> int:
    """A bad number counts once, and not at all if it was refused while others went."""
    since = now - timedelta(days=1)
    refused = practice.calls.filter(ending__in=Call.REFUSED, dialled_at__gt=since).exclude(
        kind=Call.Kind.TEST
    )
    accepted = _accepted(practice).filter(dialled_at__gt=since)
    last_went_at = accepted.aggregate(at=Max("dialled_at"))["at"] or since
    known_bad = refused.filter(dialled_at__lte=last_went_at).values("number")
    run = refused.filter(dialled_at__gt=max(last_went_at, practice.pause_changed_at or since))
    numbers = run.filter(ending=Ending.REJECTED).exclude(number__in=known_bad).values("number")
    return numbers.distinct().count() + run.filter(ending=Ending.ACCOUNT).count()
