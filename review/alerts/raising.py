"""What raises an alert, and when its first texts go."""

from datetime import datetime, timedelta

from django.db import transaction

from checkin.models import CheckIn, Flag
from practice.calendar import Calendar
from review.models import Alert

Cause = Alert.Cause
RING_WITHIN = timedelta(hours=2)  # for a flag that is not urgent
BEFORE_CLOSING = timedelta(hours=1)
READ_WITHIN = timedelta(hours=1)


@transaction.atomic
def for_new_flags(checkin_id: int) -> None:
    checkin = CheckIn.objects.select_for_update(no_key=True).get(pk=checkin_id)
    new = checkin.flags.filter(needs_alert=True)
    flags = list(new.order_by("raised_at"))
    new.update(needs_alert=False)
    unanswered = checkin.alerts.filter(answered_at=None)
    if not flags or unanswered.filter(cause=Cause.URGENT).exists():
        return
    if urgent := [flag.raised_at for flag in flags if flag.urgency == Flag.Urgency.NOW]:
        start = {"cause": Cause.URGENT, "raised_at": urgent[0], "due_at": urgent[0], "rounds": 0}
        if not unanswered.filter(cause=Cause.WAITING).update(**start):
            checkin.alerts.create(practice_id=checkin.practice_id, **start)
        return
    raised_at, practice = flags[0].raised_at, checkin.practice
    last_hour = Calendar(practice).closing(practice.today(raised_at)) - BEFORE_CLOSING
    due_at = max(raised_at, min(raised_at + RING_WITHIN, last_hour))
    start_alert(checkin.practice_id, Cause.WAITING, raised_at, due_at, checkin)


def for_unread_doubts(checkin: CheckIn, now: datetime) -> None:
    """She said no to needing help, but stoics do."""
    said_no = any(doubt.get("was_red_flag") for doubt in checkin.doubts)
    if said_no and not checkin.flags.filter(urgency=Flag.Urgency.NOW).exists():
        start_alert(checkin.practice_id, Cause.UNREAD, now, now + READ_WITHIN, checkin)


def start_alert(
    practice_id: int,
    cause: Alert.Cause,
    raised_at: datetime,
    due_at: datetime,
    checkin: CheckIn | None = None,
) -> None:
    """Unless the same alert is already unanswered."""
    alert = Alert(
        practice_id=practice_id, checkin=checkin, cause=cause, raised_at=raised_at, due_at=due_at
    )
    Alert.objects.bulk_create([alert], ignore_conflicts=True)
