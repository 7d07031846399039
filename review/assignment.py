"""Who has taken a Check-in. Taking it answers the summons that its flag made."""

from django.db import transaction

from checkin.models import CheckIn
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from review.models import Alert, Taking


@transaction.atomic
def take(checkin: CheckIn, *, by: Staff, even_if_taken: bool = False) -> None:
    CheckIn.objects.select_for_update(no_key=True).get(pk=checkin.pk)
    taken = Taking.objects.filter(checkin=checkin).first()
    if taken and taken.by != by and not even_if_taken:
        raise NotAllowed(f"{taken.by} has already taken this.")
    if not taken or taken.by != by:
        Taking.objects.update_or_create(checkin=checkin, defaults={"by": by, "at": clock.now()})
        audit.record(by, "took the item", patient_id=checkin.patient_id)
    _answer_summons(checkin)


def let_go(checkin: CheckIn) -> None:
    """Closed, so that a later flag finds nobody dealing with it."""
    Taking.objects.filter(checkin=checkin).delete()
    _answer_summons(checkin)


def _answer_summons(checkin: CheckIn) -> None:
    checkin.summonses.filter(answered_at=None).update(answered_at=clock.now())
    # One that has failed is not worth sending again, now that a person has the item.
    Alert.objects.filter(summons__checkin=checkin, tries__gt=0).update(send_at=None)
