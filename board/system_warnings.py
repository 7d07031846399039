"""What is wrong with HoldFor itself, and what to do about it."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.conf import settings
from django.utils import timezone

from board.templatetags.uk import uk_day, uk_when
from practice.calendar import DAY, Calendar
from practice.models import Practice
from practice.readiness import requirements
from review.models import Alert

WORKER_SILENT_FOR = timedelta(minutes=1)
_PAUSE_ADVICE: dict[str, str] = {
    Practice.Pause.STAFF: "Nobody is rung until someone resumes it.",
    Practice.Pause.NO_WEBHOOKS: "Ask whoever runs HoldFor to check its public address.",
    Practice.Pause.ACCOUNT: "Ask an admin to check the Twilio details in Set-up.",
    Practice.Pause.RESTORED: "Check who has been rung since the backup before you resume.",
}


@dataclass(frozen=True)
class SystemWarning:
    title: str
    advice: str
    link: str = ""  # the name of the page that mends it
    link_text: str = ""
    is_urgent: bool = False


def system_warnings(practice: Practice, now: datetime) -> list[SystemWarning]:
    if not all(requirement.met for requirement in requirements(practice)):
        advice = "Nobody is rung until an admin has finished it."
        found = [SystemWarning("Set-up is not finished", advice, "setup", "Go to Set-up")]
    else:
        found = _dialling(practice) + _missing_lists(practice, now)
    return sorted(
        _worker(practice) + _failed_alerts(practice) + found, key=lambda each: not each.is_urgent
    )


def _worker(practice: Practice) -> list[SystemWarning]:
    # The worker's heartbeat keeps real time.
    if practice.swept_at and timezone.now() - practice.swept_at < WORKER_SILENT_FOR:
        return []
    advice = "No calls are placed and no alerts are sent. Tell whoever runs HoldFor now."
    return [SystemWarning("HoldFor's worker has stopped", advice, is_urgent=True)]


def _failed_alerts(practice: Practice) -> list[SystemWarning]:
    unsent = Alert.objects.filter(send_at__isnull=False).values("pk")
    failed = practice.alerts.filter(pk__in=unsent).exclude(failure="")
    failures = failed.values_list("channel", "failure")
    return [
        SystemWarning(
            f"An alert by {'SMS' if channel == Alert.Channel.SMS else 'email'} has not been sent",
            f"{failure.rstrip('.')}. HoldFor is trying again. Tell the duty contact yourself.",
            is_urgent=True,
        )
        for channel, failure in dict(failures).items()
    ]


def _dialling(practice: Practice) -> list[SystemWarning]:
    found = []
    if practice.flag_unattended:
        advice = "New Check-in Calls are held back until someone takes it."
        found.append(
            SystemWarning("A flag has waited over an hour for a person", advice, is_urgent=True)
        )
    if reason := practice.paused_reason:
        why = f"{practice.get_paused_reason_display()} ({uk_when(practice.pause_changed_at)})."
        advice, by_a_fault = f"{why} {_PAUSE_ADVICE[reason]}", reason != Practice.Pause.STAFF
        found.append(
            SystemWarning("Dialling is paused", advice, "today", "Resume it on Today", by_a_fault)
        )
    if not settings.TWILIO_API_URL:
        advice = "Nobody is rung until whoever runs HoldFor switches it on."
        found.append(SystemWarning("Live calling is not switched on", advice))
    return found


def _missing_lists(practice: Practice, now: datetime) -> list[SystemWarning]:
    days = _days_without_a_list(practice, practice.today(now))
    if not days:
        return []
    title = f"No list has been imported for {' or '.join(map(uk_day, days))}"
    return [SystemWarning(title, "Patients seen then will not be rung.", "lists", "Import a list")]


def _days_without_a_list(practice: Practice, today: date) -> list[date]:
    """Past open days whose patients are due today or on the next open day."""
    calendar = Calendar(practice)
    first = calendar.last_seen_day_due_by(today - DAY) + DAY
    last = min(calendar.last_seen_day_due_by(calendar.next_open_day(today)), today - DAY)
    days = (first + DAY * ahead for ahead in range((last - first).days + 1))
    return [
        day
        for day in days
        if calendar.is_open(day) and not practice.appointments.filter(seen_on=day).exists()
    ]
