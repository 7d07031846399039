"""Alerts: a flag summons a person, more loudly the longer it waits."""

from datetime import datetime, timedelta
from smtplib import SMTPException

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import Exists, F, OuterRef

from calls.twilio import rest
from checkin.models import CheckIn, Flag
from practice import clock
from practice.failures import run_each_logging_failures
from practice.models import Practice
from review.models import Alert, Summons, Taking

SECOND_CONTACT_AFTER = timedelta(minutes=15)
PAUSE_AFTER = timedelta(hours=1)
# Longer than a send can take, so it is also the lease on one in progress.
FIRST_RETRY_AFTER = timedelta(seconds=30)
LONGEST_RETRY = timedelta(minutes=10)
_FAULTS = (Practice.Pause.NO_WEBHOOKS, Practice.Pause.ACCOUNT)


def are_owed() -> bool:
    return Flag.objects.filter(needs_paging=True).exists()


def sweep(now: datetime) -> list[int]:
    """Gives the alerts that are ready to send."""
    flagged = Flag.objects.filter(needs_paging=True).values_list("checkin", flat=True)
    run_each_logging_failures(set(flagged), lambda checkin_id: _summon(checkin_id, now))

    unanswered = Summons.objects.filter(answered_at=None)
    overdue = unanswered.filter(second_alerted=False, raised_at__lte=now - SECOND_CONTACT_AFTER)
    for summons in overdue:
        _queue(summons.practice_id, summons, Alert.Cause.UNTAKEN, now)
        unanswered.filter(pk=summons.pk).update(second_alerted=True)

    # The Safety Line says that the Practice is being told. Nobody more hears it until that is true.
    ignored = unanswered.filter(raised_at__lte=now - PAUSE_AFTER)
    unattended = set(ignored.values_list("practice", flat=True))
    marked = set(Practice.objects.filter(flag_unattended=True).values_list("pk", flat=True))
    for practice_id in unattended ^ marked:
        Practice.objects.filter(pk=practice_id).update(flag_unattended=practice_id in unattended)

    told = Alert.objects.filter(
        practice=OuterRef("pk"), summons=None, raised_at=OuterRef("pause_changed_at")
    )
    for practice in Practice.objects.filter(~Exists(told), paused_reason__in=_FAULTS):
        _queue(practice.pk, None, Alert.Cause.PAUSED, practice.pause_changed_at or now)

    return list(Alert.objects.filter(send_at__lte=now).values_list("pk", flat=True))


@transaction.atomic
def _summon(checkin_id: int, now: datetime) -> None:
    checkin = CheckIn.objects.select_for_update(no_key=True).get(pk=checkin_id)
    flags = checkin.flags.filter(needs_paging=True)
    newest = flags.order_by("-raised_at").first()
    if newest is None:
        return
    flags.update(needs_paging=False)
    if checkin.summonses.filter(answered_at=None).exists():
        return
    # More words from a call that somebody has already been summoned to, and has taken.
    taking = Taking.objects.filter(checkin=checkin)
    if taking.exists() and checkin.summonses.filter(raised_at__gte=newest.call.planned_at).exists():
        return
    taking.delete()
    summons = checkin.summonses.create(practice_id=checkin.practice_id, raised_at=newest.raised_at)
    _queue(checkin.practice_id, summons, Alert.Cause.FLAG, now)


def _queue(practice_id: int, summons: Summons | None, cause: Alert.Cause, at: datetime) -> None:
    alerts = [
        Alert(
            practice_id=practice_id,
            summons=summons,
            cause=cause,
            channel=channel,
            raised_at=at,
            send_at=at,
        )
        for channel in Alert.Channel
    ]
    Alert.objects.bulk_create(alerts, ignore_conflicts=True)


def send(alert_id: int) -> None:
    """A claim that is not followed by success is tried again. Twice is better than never."""
    now = clock.now()
    due = Alert.objects.filter(pk=alert_id, send_at__lte=now)
    alert = due.select_related("practice", "summons").first()
    if alert is None:
        return
    if alert.summons is None and alert.practice.pause_changed_at != alert.raised_at:
        due.update(send_at=None)  # someone has resumed dialling
        return
    wait = min(FIRST_RETRY_AFTER * 2 ** min(alert.tries, 8), LONGEST_RETRY)
    if not due.update(send_at=now + wait, tries=F("tries") + 1):
        return
    claimed = Alert.objects.filter(pk=alert_id)
    try:
        _deliver(alert)
    except rest.TwilioError as error:
        claimed.update(failure=str(error))
    except (SMTPException, OSError) as error:
        claimed.update(failure=f"The mail server did not take it ({type(error).__name__})")
    else:
        claimed.update(send_at=None, sent_at=clock.now(), failure="")


def _deliver(alert: Alert) -> None:
    practice = alert.practice
    second = alert.cause == Alert.Cause.UNTAKEN
    path = f"/checkins/{alert.summons.checkin_id}/" if alert.summons else "/today/"
    subject = f"HoldFor at {' '.join(practice.name.split())}: {alert.get_cause_display()}"
    body = f"{subject}. {settings.PUBLIC_URL}{path}"
    if alert.channel == Alert.Channel.SMS:
        to = practice.second_phone if second else practice.duty_phone
        with rest.client_for(practice) as client:
            client.messages.create(to=to, from_=practice.twilio_number, body=body)
    else:
        send_mail(subject, body, None, [practice.second_email if second else practice.duty_email])
