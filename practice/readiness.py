"""What must be true before a Practice dials anyone, and the switch that pauses it."""

from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.db import transaction

from practice import audit, clock
from practice.models import Practice, Staff


@dataclass(frozen=True)
class Requirement:
    key: str
    title: str
    met: bool
    remedy: str


def requirements(practice: Practice) -> list[Requirement]:
    has_111 = practice.nation != Practice.Nation.NORTHERN_IRELAND
    return [
        Requirement(
            "practice",
            "The Practice",
            bool(practice.public_number and (has_111 or practice.urgent_advice)),
            "Give the Practice's own phone number and, in Northern Ireland, who to ring for "
            "urgent advice.",
        ),
        Requirement(
            "booking_line",
            "The booking line",
            bool(practice.booking_line),
            "Give the number that patients ring to book.",
        ),
        Requirement(
            "contacts",
            "Duty contacts",
            bool(practice.duty_phone and practice.duty_email)
            and bool(practice.second_phone and practice.second_email),
            "Give a mobile number and an email address for the duty contact and a second contact.",
        ),
        Requirement(
            "twilio",
            "Twilio",
            bool(practice.twilio_account_sid and practice.twilio_auth_token)
            and bool(practice.twilio_number and practice.fallback_url),
            "Give the Twilio account, its number, and a fallback URL hosted somewhere else.",
        ),
        Requirement(
            "test_call",
            "A test call",
            practice.test_call_answered_at is not None,
            "Place the test call to your own phone, and do as it asks.",
        ),
        Requirement(
            "sign_off",
            "A clinician's sign-off",
            practice.signed_off_at is not None,
            "Have a named clinician read and sign off the red flags and the call wording.",
        ),
    ]


def why_not_dialling(practice: Practice, now: datetime) -> str:
    """Why this Practice starts no call now, or nothing if it may."""
    if not all(requirement.met for requirement in requirements(practice)):
        return "Set-up is not finished"
    if not settings.TWILIO_API_URL:
        return "Live calling is not switched on"
    if practice.paused_reason:
        return practice.get_paused_reason_display()
    if practice.is_importing(now):
        return "A list is being imported"
    return ""


@transaction.atomic
def pause_dialling(practice: Practice, reason: Practice.Pause, *, by: Staff | None = None) -> None:
    running = Practice.objects.filter(pk=practice.pk, paused_reason="")
    if running.update(paused_reason=reason, pause_changed_at=clock.now()):
        audit.record(
            by or practice, "paused dialling" if by else f"paused dialling: {reason.label}"
        )


@transaction.atomic
def resume_dialling(*, by: Staff) -> None:
    paused = Practice.objects.filter(pk=by.practice_id).exclude(paused_reason="")
    if paused.update(paused_reason="", pause_changed_at=clock.now()):
        audit.record(by, "resumed dialling")
