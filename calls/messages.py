"""Texts and emails: queued in rows, tried until they are taken, and followed until they arrive."""

from datetime import datetime, timedelta
from smtplib import SMTPException

from django.core.mail import send_mail
from django.db.models import F, QuerySet

from calls.models import Message
from calls.twilio import rest
from calls.twilio.hooks import Delivery
from practice import clock
from practice.models import Patient, Practice
from practice.prepared import prepared

# Longer than a send can take, so it is also the lease on one in progress.
FIRST_RETRY_AFTER = timedelta(seconds=30)
LONGEST_RETRY = timedelta(minutes=10)
LOOK_AFTER = timedelta(minutes=1)  # if Twilio's report does not come first
DELIVERY_LIMIT = timedelta(minutes=5)


def queue(
    practice: Practice,
    purpose: Message.Purpose,
    to: Message.To,
    body: str,
    now: datetime,
    *,
    patient: Patient | None = None,
    until: datetime | None = None,
    subject: str = "",
) -> Message:
    """A text, or with a subject an email. It is dropped if it has not gone by `until`."""
    return Message.objects.create(
        practice=practice,
        patient=patient,
        purpose=purpose,
        to=to,
        channel=Message.Channel.EMAIL if subject else Message.Channel.SMS,
        subject=subject,
        body=body,
        made_at=now,
        due_at=now,
        until=until,
    )


def due(now: datetime) -> QuerySet[Message]:
    """Those to send, and those to ask Twilio about."""
    return Message.objects.filter(due_at__lte=now).order_by("due_at")


def withdraw(messages: QuerySet[Message]) -> None:
    messages.filter(sent_at=None).update(due_at=None)


@prepared
def _due_with_its_address(message_id: int, now: datetime) -> QuerySet[Message]:
    return due(now).filter(pk=message_id).select_related("practice", "patient")


def attend_to(message_id: int) -> bool:
    """Whether it has just failed. A claim that comes to nothing lapses: twice beats never."""
    now = clock.now()
    if not (found := _due_with_its_address(message_id, now)):
        return False
    message, waiting = found[0], due(now).filter(pk=message_id)
    if message.sent_at:
        claimed = waiting.update(due_at=now + LOOK_AFTER)
        return bool(claimed) and _check_delivery(message, waited=now - message.sent_at)
    if message.until and message.until <= now:
        withdraw(waiting)
        return False
    wait = min(FIRST_RETRY_AFTER * 2 ** min(message.tries, 8), LONGEST_RETRY)
    return bool(waiting.update(due_at=now + wait, tries=F("tries") + 1)) and not _send(message)


def _send(message: Message) -> bool:
    row = Message.objects.filter(pk=message.pk, delivered_at=None)
    try:
        if message.channel == Message.Channel.SMS:
            delivery = rest.send_sms(message)
            record(message.pk, delivery, clock.now())
            return not delivery.failure
        send_mail(message.subject, message.body, None, [message.address])
    except rest.TwilioError as error:
        row.filter(sent_at=None).update(failure=str(error))
    except (SMTPException, OSError) as error:
        row.update(failure=f"The mail server did not take it ({type(error).__name__})")
    else:
        row.update(due_at=None, sent_at=clock.now(), failure="")
        return True
    return False


def _check_delivery(message: Message, waited: timedelta) -> bool:
    try:
        delivery = rest.fetch_sms(message)
    except rest.TwilioError:
        delivery = Delivery(message.sid)
    if not (delivery.arrived or delivery.failure) and waited >= DELIVERY_LIMIT:
        delivery = Delivery(message.sid, failure="No delivery was reported")
    record(message.pk, delivery, clock.now())
    return bool(delivery.failure)


def record(message_id: int, delivery: Delivery, now: datetime) -> None:
    """Reports come in any order, and one may beat the answer to the send. Arrival is final."""
    row = Message.objects.filter(pk=message_id, delivered_at=None)
    row.filter(sent_at=None).update(
        sid=delivery.sid, sent_at=now, due_at=now + LOOK_AFTER, failure=""
    )
    if delivery.arrived:
        row.update(delivered_at=now, due_at=None, failure="")
    elif delivery.failure:
        row.update(failure=delivery.failure, due_at=None)
