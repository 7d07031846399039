"""A text on the Due Day, so that a call from an unknown number is expected."""

from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.db.models import QuerySet

from calls import call_queue, messages
from calls.models import Message
from checkin.models import CheckIn
from checkin.scheduling import gates
from checkin.scheduling.holds import why_no_checkin
from practice.calendar import Calendar
from practice.failures import run_each_logging_failures
from practice.models import Practice
from practice.phones import display_phone

UK_MOBILE = "+447"
EARLIEST = time(8)  # the day's calls are planned at midnight
TIME_TO_READ_IT = timedelta(minutes=15)
# Its gates were checked when it was queued, so it must not linger.
SENT_WITHIN = timedelta(minutes=5)


def wording(practice: Practice, starts_at: time) -> str:
    """It names nobody and tells of no appointment, since others may read her phone."""
    return (
        f"{practice.name}: our automated phone service will ring you today between "
        f"{_rounded_time(starts_at)} and {_rounded_time(practice.calling_ends_at)}, from "
        f"{display_phone(practice.twilio_number)}. It will not ask for personal details or money. "
        "If you feel unwell, do not wait for it: ring us on "
        f"{display_phone(practice.public_number)}, or ring {practice.urgent_advice or '111'}. "
        "In an emergency, ring 999. We cannot read replies."
    )


def first_text_at(calendar: Calendar, day: date) -> datetime:
    return calendar.at(day, max(EARLIEST, calendar.practice.opens_at))


def send_all(now: datetime) -> None:
    wanted = _untexted(CheckIn.objects.filter(practice__sends_advance_text=True))
    practice_ids = wanted.values_list("practice", flat=True).distinct()
    run_each_logging_failures(practice_ids, lambda practice_id: _send(practice_id, now))


def _untexted(checkins: QuerySet[CheckIn]) -> QuerySet[CheckIn]:
    never_rung = call_queue.waiting(checkins).filter(outcome="", texted_at=None)
    return never_rung.filter(patient__phone__startswith=UK_MOBILE)


@transaction.atomic
def _send(practice_id: int, now: datetime) -> None:
    practice = call_queue.lock_practice(practice_id)
    calendar, today, read_by = Calendar(practice), practice.today(now), now + TIME_TO_READ_IT
    in_time = first_text_at(calendar, today) <= now and read_by < calendar.last_checkin_start(today)
    if not in_time or why_no_checkin(practice, now):
        return
    checkins = list(call_queue.locked(_untexted(practice.checkins.filter(due_day=today))))
    body = wording(practice, max(practice.calling_starts_at, practice.local(read_by).time()))
    texted = []
    for checkin, refusal in zip(checkins, gates.refusals(practice_id, checkins), strict=True):
        if not refusal:
            messages.queue(
                practice,
                Message.Purpose.ADVANCE,
                Message.To.PATIENT,
                body,
                now,
                patient=checkin.patient,
                until=now + SENT_WITHIN,
            )
            checkin.texted_at, checkin.not_before = now, max(checkin.not_before, read_by)
            texted.append(checkin)
    CheckIn.objects.bulk_update(texted, ["texted_at", "not_before"])


def _rounded_time(moment: time) -> str:
    """Back to the quarter of an hour: 10am, 2:15pm."""
    minutes = moment.minute - moment.minute % 15
    return f"{moment.hour % 12 or 12}{f':{minutes}' if minutes else ''}{moment:%p}".lower()
