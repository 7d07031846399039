"""The alerts' sweep: raise what is new, end what a person has answered, and send what is due."""

from collections import Counter
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from calls import messages
from calls.models import Message
from checkin.models import CheckIn, Flag
from checkin.scheduling.holds import RED_FLAGS_THAT_HOLD
from practice.failures import run_each_logging_failures
from practice.models import Practice
from practice.prepared import prepared
from review.alerts import raising
from review.alerts.rounds import send_round
from review.models import Alert
from review.staff_calls import flag_was_rung

Cause = Alert.Cause
HELD_TOO_LONG = timedelta(minutes=30)
_FAULTS = (Practice.Pause.NO_WEBHOOKS, Practice.Pause.ACCOUNT)


def unanswered() -> QuerySet[Alert]:
    return Alert.objects.filter(answered_at=None)


@prepared
def _newly_flagged() -> QuerySet[Flag, tuple[int, datetime]]:
    return Flag.objects.filter(needs_alert=True).values_list("checkin", "raised_at")


@prepared
def _rounds_due(now: datetime) -> QuerySet[Alert]:
    return unanswered().filter(_due(now)).select_related("practice")


def are_owed(by: datetime) -> bool:
    return any(raised_at <= by for _, raised_at in _newly_flagged()) or bool(_rounds_due(by))


def sweep(now: datetime) -> None:
    flagged = {checkin_id for checkin_id, _ in _newly_flagged()}
    run_each_logging_failures(flagged, raising.for_new_flags)
    _end_answered(now)
    _raise_for_pauses(now)
    _hold_new_calls(now)
    due = {alert.pk: alert for alert in _rounds_due(now)}
    run_each_logging_failures(due, lambda alert_id: send_round(due[alert_id], now))


def _due(now: datetime) -> Q:
    """If the duty contact's text has failed, the second contact's goes at once."""
    failed = Message.objects.filter(
        alerts=OuterRef("pk"), channel=Message.Channel.SMS, made_at__gte=OuterRef("raised_at")
    ).exclude(failure="")
    return Q(due_at__lte=now) | Q(Exists(failed), rounds=1)


@prepared
def _untold_pauses() -> QuerySet[Practice, tuple[int, datetime | None]]:
    told = unanswered().filter(practice=OuterRef("pk"), cause=Cause.PAUSED)
    untold = Practice.objects.filter(~Exists(told), paused_reason__in=_FAULTS)
    return untold.values_list("pk", "pause_changed_at")


def _raise_for_pauses(now: datetime) -> None:
    for practice_id, paused_at in _untold_pauses():
        raising.start_alert(practice_id, Cause.PAUSED, paused_at or now, now)


def _unrung_flags() -> QuerySet[Flag]:
    """Of the Check-in that an alert is about."""
    return (
        Flag.objects.filter(~flag_was_rung(), checkin=OuterRef("checkin"))
        .exclude(urgency=Flag.Urgency.NEVER)
        .exclude(checkin__item__closed_at__gte=F("raised_at"))
    )


def _answered() -> QuerySet[Alert]:
    read = Q(checkin__item__first_read_at__isnull=False) | Q(checkin__item__closed_at__isnull=False)
    return unanswered().filter(
        Q(~Exists(_unrung_flags()), cause__in=[Cause.URGENT, Cause.WAITING])
        | Q(read | Q(checkin__assignment__isnull=False), cause=Cause.UNREAD)
        | Q(cause=Cause.PAUSED) & ~Q(practice__pause_changed_at=F("raised_at"))
    )


@prepared
def _answered_ids() -> QuerySet[Alert, tuple[int, Any]]:
    return _answered().values_list("pk", "checkin")


def _end_answered(now: datetime) -> None:
    for alert_id, checkin_id in _answered_ids():
        with transaction.atomic():
            # Checked again under the lock that a new flag needs.
            CheckIn.objects.select_for_update(no_key=True).filter(pk=checkin_id).first()
            _end(_answered().filter(pk=alert_id), now)


def _end(alerts: QuerySet[Alert], now: datetime) -> None:
    ids = list(alerts.values_list("pk", flat=True))
    unanswered().filter(pk__in=ids).update(answered_at=now)
    messages.withdraw(Message.objects.filter(alerts__in=ids))


@prepared
def _practice_of_each_unrung_red_flag() -> QuerySet[Alert, int]:
    red = unanswered().filter(
        Exists(_unrung_flags().filter(kind=Flag.Kind.RED_FLAG)), cause=Cause.URGENT
    )
    return red.values_list("practice", flat=True)


@prepared
def _held() -> QuerySet[Practice, int]:
    return Practice.objects.filter(held_for_red_flags=True).values_list("pk", flat=True)


def _hold_new_calls(now: datetime) -> None:
    """Every Safety Line says that the Practice is being told. They must be able to keep up."""
    counts = Counter(_practice_of_each_unrung_red_flag())
    to_hold = {practice for practice, count in counts.items() if count >= RED_FLAGS_THAT_HOLD}
    for practice_id in to_hold ^ set(_held()):
        with transaction.atomic():
            hold = practice_id in to_hold
            Practice.objects.filter(pk=practice_id).update(held_for_red_flags=hold)
            if hold:
                raising.start_alert(practice_id, Cause.HELD, now, now + HELD_TOO_LONG)
            else:
                _end(unanswered().filter(practice=practice_id, cause=Cause.HELD), now)
