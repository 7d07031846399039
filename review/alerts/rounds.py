"""Who is told, in what words and how often: the duty contact, then the second, then both."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F

from calls import messages
from calls.models import Message
from practice.calendar import Calendar
from review.models import Alert

To = Message.To
SECOND_CONTACT_AFTER = timedelta(minutes=15)
# The wait after each round. The last is repeated.
URGENT_GAPS = (SECOND_CONTACT_AFTER, timedelta(minutes=30), timedelta(hours=1))
OTHER_GAPS = (timedelta(hours=1), timedelta(hours=2))


@transaction.atomic
def send_round(alert: Alert, now: datetime) -> None:
    unchanged = Alert.objects.filter(
        pk=alert.pk, cause=alert.cause, rounds=alert.rounds, answered_at=None
    )
    if not unchanged.update(rounds=F("rounds") + 1, due_at=_next_round_at(alert, now)):
        return
    contacts = {0: [To.DUTY], 1: [To.SECOND]}.get(alert.rounds, [To.DUTY, To.SECOND])
    if alert.rounds > 1:
        messages.withdraw(alert.messages.all())
    subject = _subject(alert)
    path = f"/checkins/{alert.checkin_id}/" if alert.checkin_id else "/today/"
    body = f"{subject}. {settings.PUBLIC_URL}{path}"
    alert.messages.add(
        *(
            messages.queue(alert.practice, Message.Purpose.ALERT, to, body, now, subject=heading)
            for to in contacts
            for heading in ("", subject)
        )
    )


def _subject(alert: Alert) -> str:
    """It names no patient."""
    lead = "URGENT, " if alert.cause == Alert.Cause.URGENT else ""
    again = " (reminder)" if alert.rounds > 1 else ""
    practice = " ".join(alert.practice.name.split())
    return f"{lead}HoldFor at {practice}{again}: {alert.get_cause_display()}"


def _next_round_at(alert: Alert, now: datetime) -> datetime:
    """The repeated gap runs only in opening hours."""
    gaps = URGENT_GAPS if alert.cause == Alert.Cause.URGENT else OTHER_GAPS
    if alert.rounds < len(gaps):
        return now + gaps[alert.rounds]
    at, practice = now + gaps[-1], alert.practice
    calendar, day = Calendar(practice), practice.today(at)
    is_open = calendar.is_open(day) and practice.opens_at <= practice.local(at).time()
    return at if is_open and at < calendar.closing(day) else calendar.next_opening(at)
