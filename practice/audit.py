"""The audit trail. Each write names itself here, in the same transaction."""

from datetime import timedelta

from practice import clock
from practice.models import AuditEntry, Practice, Staff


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


def record_watching(by: Staff, action: str, patient_id: int) -> None:
    """For a page that refreshes itself: one entry an hour, and not one every few seconds."""
    lately = {"staff": by, "is_read": True, "at__gt": clock.now() - timedelta(hours=1)}
    if not AuditEntry.objects.filter(patient=patient_id, **lately).exists():
        record(by, action, patient_id=patient_id, is_read=True)


def record_reads(by: Staff, action: str, patient_ids: list[int]) -> None:
    """For a page that shows what several patients said."""
    now = clock.now()
    AuditEntry.objects.bulk_create(
        AuditEntry(
            practice_id=by.practice_id, at=now, staff=by, patient_id=pk, action=action, is_read=True
        )
        for pk in patient_ids
    )
