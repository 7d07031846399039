"""Who has taken a Check-in. It tells colleagues, and stops no alert."""

from django.db import transaction

from checkin.models import CheckIn
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from review.models import Assignment


@transaction.atomic
def take(checkin: CheckIn, *, by: Staff, even_if_taken: bool = False) -> None:
    CheckIn.objects.select_for_update(no_key=True).get(pk=checkin.pk)
    taken = Assignment.objects.filter(checkin=checkin).first()
    if taken and taken.by != by and taken.by.is_active and not even_if_taken:
        raise NotAllowed(f"{taken.by} has already taken this.")
    if not taken or taken.by != by:
        Assignment.objects.update_or_create(checkin=checkin, defaults={"by": by, "at": clock.now()})
        audit.record(by, "took the item", patient_id=checkin.patient_id)


def let_go(checkin: CheckIn) -> None:
    """Closed, so that a later flag finds nobody dealing with it."""
    Assignment.objects.filter(checkin=checkin).delete()


def free_those_of_former_staff() -> None:
    if ids := list(Assignment.objects.filter(by__is_active=False).values_list("pk", flat=True)):
        Assignment.objects.filter(pk__in=ids, by__is_active=False).delete()
