"""Which items' summaries a person has put in the clinical system. HoldFor never does."""

from django.db import transaction
from django.db.models import Q, QuerySet

from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from review.models import ReviewItem

# An open item's summary is not yet whole.
TO_FILE = Q(closed_at__isnull=False, filed_at=None)


@transaction.atomic
def mark_filed(items: QuerySet[ReviewItem], *, by: Staff) -> int:
    """Gives how many."""
    waiting = items.filter(TO_FILE, practice=by.practice_id).select_for_update(of=["self"])
    patients = dict(waiting.values_list("pk", "patient"))
    if not patients:
        raise NotAllowed("Nothing here is waiting to be filed. Someone may have just filed it.")
    ReviewItem.objects.filter(pk__in=patients).update(filed_at=clock.now(), filed_by=by)
    audit.record_each(by, "marked the summary as filed", patients.values())
    return len(patients)


@transaction.atomic
def mark_not_filed(item: ReviewItem, *, by: Staff) -> None:
    filed = ReviewItem.objects.filter(pk=item.pk).exclude(filed_at=None)
    if filed.update(filed_at=None, filed_by=None):
        audit.record(by, "marked the summary as not filed", patient_id=item.patient_id)
