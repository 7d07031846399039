"""What is wrong with HoldFor itself, and what to do about it."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from board.templatetags.uk import uk_day, uk_when
from calls.models import Message
from practice.calendar import DAY, Calendar
from practice.encryption import Unreadable
from practice.models import Appointment, Practice
from practice.prepared import prepared
from practice.readiness import requirements
from references import second_reader
from references.editing.publishing import awaits_sign_off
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
    link_is_for_admins: bool = False


_KEY_LOST = SystemWarning(
    "HoldFor's secret key has changed",
    "It cannot read the Twilio auth token, so nobody is rung and no alert goes by text. No record "
    "is lost. Whoever runs HoldFor can put the old key back, or an admin can enter the token.",
    "setup",
    "Go to Set-up",
    is_urgent=True,
    link_is_for_admins=True,
)
_UPGRADED = SystemWarning(
    "No Check-in Call starts until a clinician signs off the upgrade",
    "HoldFor's red flags, wording or second reader have changed. An admin must go through them "
    "with a clinician today, or the patients who are due will be missed.",
    "sign_off",
    "Read and sign off",
    is_urgent=True,
    link_is_for_admins=True,
)


def system_warnings(practice: Practice, now: datetime) -> list[SystemWarning]:
    if isinstance(practice.twilio_auth_token, Unreadable):
        found = [_KEY_LOST]
    elif not all(requirement.met for requirement in requirements(practice)):
        advice = "Nobody is rung until an admin has finished it."
        title = "Set-up is not finished"
        found = [SystemWarning(title, advice, "setup", "Go to Set-up", link_is_for_admins=True)]
    else:
        found = _dialling(practice) + _missing_lists(practice, now)
    return sorted(
        worker_warnings(practice) + _failed_alerts(practice) + found,
        key=lambda each: not each.is_urgent,
    )


def worker_warnings(practice: Practice) -> list[SystemWarning]:
    stopped = [
        ("worker", practice.swept_at, "No calls are placed."),
        ("alerts worker", practice.alerts_swept_at, "Alerts may be late."),
    ]
    # Heartbeats keep real time. With both gone, one warning says enough.
    return [
        SystemWarning(
            f"HoldFor's {name} has stopped",
            f"{cost} Tell whoever runs HoldFor now.",
            is_urgent=True,
        )
        for name, beat, cost in stopped
        if not beat or timezone.now() - beat >= WORKER_SILENT_FOR
    ][:1]


@prepared
def _tries_to_alert(practice_id: int) -> QuerySet[Message, tuple[str, str, str]]:
    alerts = Alert.objects.filter(answered_at=None, practice=practice_id)
    tried = Message.objects.filter(alerts__in=alerts).exclude(sent_at=None, failure="")
    return tried.order_by("pk").values_list("to", "channel", "failure")


def _failed_alerts(practice: Practice) -> list[SystemWarning]:
    """Among unanswered alerts, the latest try to reach each contact in each way."""
    latest = {(to, channel): failure for to, channel, failure in _tries_to_alert(practice.pk)}
    return [
        SystemWarning(
            f"An alert by {Message.Channel(channel).label} has not reached {Message.To(to).label}",
            f"{failure.rstrip('.')}. Tell them yourself.",
            is_urgent=True,
        )
        for (to, channel), failure in latest.items()
        if failure
    ]


def _dialling(practice: Practice) -> list[SystemWarning]:
    found = [_UPGRADED] if awaits_sign_off(practice) else []
    if practice.held_for_red_flags:
        advice = "Too many patients with a red flag have not been rung. Ring them first."
        found.append(SystemWarning("New Check-in Calls are held back", advice, is_urgent=True))
    if practice.second_reader_failed_at or second_reader.installed() is None:
        advice = (
            "The red-flag list is deciding alone, so more well patients are stopped, and no real "
            "call starts while it is missing. Ask whoever runs HoldFor to run `holdfor doctor`."
        )
        found.append(SystemWarning("The second reader is not working", advice, is_urgent=True))
    if practice.cannot_check_calls:
        advice = "Twilio cannot be asked, so a call that ends with a hang-up is put in To read."
        found.append(SystemWarning("HoldFor cannot check how calls ended", advice))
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
    return [day for day in days if calendar.is_open(day) and not _any_seen(practice.pk, day)]


@prepared
def _any_seen(practice_id: int, day: date) -> QuerySet[Appointment, date]:
    seen = Appointment.objects.filter(practice=practice_id, seen_on=day)
    return seen.values_list("seen_on", flat=True)[:1]
