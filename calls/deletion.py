"""Deleting calls and texts, here and at Twilio."""

import logging
from datetime import datetime, timedelta

from django.db.models import QuerySet

from calls.models import Call, Message, TwilioCopy
from calls.twilio import rest

log = logging.getLogger(__name__)

TRY_AGAIN_AFTER = timedelta(minutes=15)


def delete_calls(calls: QuerySet[Call], now: datetime) -> None:
    """In the caller's transaction, so that no copy is forgotten before it is queued."""
    _queue_copies(calls, now)
    calls.delete()


def delete_messages(messages: QuerySet[Message], now: datetime) -> None:
    _queue_copies(messages.exclude(patient=None), now)  # an alert names no patient
    messages.delete()


def _queue_copies(rows: QuerySet[Call] | QuerySet[Message], now: datetime) -> None:
    TwilioCopy.objects.bulk_create(
        TwilioCopy(practice_id=practice_id, sid=sid, try_at=now)
        for practice_id, sid in rows.exclude(sid="").values_list("practice", "sid")
    )


def delete_next_copy(now: datetime) -> bool:
    """Whether there was one to try."""
    due = TwilioCopy.objects.filter(try_at__lte=now)
    copy = due.select_related("practice").order_by("try_at", "pk").first()
    if copy is None:
        return False
    if not due.filter(pk=copy.pk).update(try_at=now + TRY_AGAIN_AFTER):
        return True
    try:
        rest.delete_record(copy.practice, copy.sid)
    except rest.TwilioError as error:
        log.warning("Twilio kept its copy of a call (status %s)", error.status or 0)
        if error.account_at_fault or error.too_busy or not error.refused:
            # The rest would fare no better. They still go ahead of this one.
            due.filter(practice=copy.practice).update(
                try_at=now + TRY_AGAIN_AFTER - timedelta(seconds=1)
            )
    else:
        copy.delete()
    return True
