"""The audit trail. Each write names itself here, in the same transaction."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet

from practice import clock
from practice.models import AuditEntry, Practice, Staff
from practice.prepared import prepared


def record(
    by: Staff | Practice, action: str, *, patient_id: int | None = None, is_read: bool = False
) -> AuditEntry:
    """`action` completes "Somebody ...". A Practice stands for HoldFor or its command line."""
    staff = by if isinstance(by, Staff) else None
    return AuditEntry.objects.create(
        practice_id=staff.practice_id if staff else by.pk,
        at=clock.now(),
        staff=staff,
        patient_id=patient_id,
        action=action,
        is_read=is_read,
    )


@prepared
def _readers(patient_ids: list[int], since: datetime) -> QuerySet[AuditEntry, tuple[Any, Any]]:
    reads = AuditEntry.objects.filter(patient__pk__in=patient_ids, is_read=True, at__gt=since)
    return reads.values_list("patient", "staff")


def record_watching(by: Staff, action: str, patient_ids: Collection[int]) -> None:
    """For a page that refreshes itself: one entry an hour for each patient."""
    lately = _readers(list(patient_ids), clock.now() - timedelta(hours=1))
    # Filtered here, so that the database looks by patient and not through all that `by` has done.
    read = {pk for pk, staff in lately if staff == by.pk}
    if unread := sorted(set(patient_ids) - read):
        record_reads(by, action, unread)


def record_reads(by: Staff, action: str, patient_ids: list[int]) -> None:
    """For a page that shows what several patients said."""
    record_each(by, action, patient_ids, is_read=True)


def record_each(by: Staff, action: str, patient_ids: Iterable[int], is_read: bool = False) -> None:
    now = clock.now()
    AuditEntry.objects.bulk_create(
        AuditEntry(
            practice_id=by.practice_id,
            at=now,
            staff=by,
            patient_id=pk,
            action=action,
            is_read=is_read,
        )
        for pk in patient_ids
    )
