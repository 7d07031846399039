"""Calls that need no more than a glance are read and closed many at a time."""

from contextlib import suppress
from functools import cache

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from calls.models import Promise
from practice import audit
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from review import items
from review.models import Assignment, Attention, ReviewItem, Standing
from review.standings import Event, move


@cache
def is_read_together() -> Q:
    """Not one that someone has taken, nor one whose patient is owed a call."""
    promised = Promise.objects.filter(patient=OuterRef("patient"), closed_at=None)
    taken = Assignment.objects.filter(checkin=OuterRef("checkin"))
    calm = Q(attention=Attention.TOGETHER, standing__in=[Standing.TO_READ, Standing.NOTHING_RAISED])
    return calm & ~Exists(taken) & ~Exists(promised)


def waiting(practice: Practice) -> QuerySet[ReviewItem]:
    return practice.items.filter(is_read_together()).order_by("appeared_at", "checkin")


@transaction.atomic
def record_shown(shown: list[ReviewItem], *, by: Staff) -> None:
    """Call this before their words are read, so that none can arrive unseen in between."""
    Reader = ReviewItem.readers.through
    readers = [Reader(reviewitem_id=item.pk, staff_id=by.pk) for item in shown]
    Reader.objects.bulk_create(readers, ignore_conflicts=True)
    audit.record_reads(by, "read what the patient said", [item.patient_id for item in shown])


def close(item_ids: list[int], *, by: Staff) -> int:
    """Those that are still as they were shown. Gives how many."""
    closed = 0
    for item_id in _still_waiting(item_ids, by):
        with suppress(NotAllowed), transaction.atomic():
            item = items.lock(item_id)
            if _still_waiting([item_id], by):
                items.close(item, by=by)
                closed += 1
    return closed


def set_apart(item_ids: list[int], *, by: Staff) -> int:
    """A person wants a closer look, so these are read singly from now on. Gives how many."""
    found = _still_waiting(item_ids, by)
    for item_id in found:
        with transaction.atomic():
            item = items.lock(item_id)
            if _still_waiting([item_id], by):
                item.attention = ""
                move(item, Event.SET_APART, Standing.TO_READ)
    return len(found)


def _still_waiting(item_ids: list[int], by: Staff) -> list[int]:
    return list(waiting(by.practice).filter(pk__in=item_ids).values_list("pk", flat=True))
