"""The test call to an admin's own phone: it proves the account, webhooks, keys and speech."""

from datetime import datetime, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction

from calls import dialling, messages
from calls.conversation import DialOptions
from calls.dialogue import Heard, Line, Listen, Step
from calls.models import Call, Message
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from practice.phones import display_phone

WAITED_FOR = timedelta(minutes=10)
LONGEST_CALL = timedelta(minutes=5)
TO_SAY = "about the same"


@transaction.atomic
def plan_test_call(number: str, *, by: Staff) -> UUID:
    practice = by.practice
    if not settings.TWILIO_API_URL:
        raise NotAllowed("Live calling is off. Start HoldFor with HOLDFOR_LIVE_CALLING=on.")
    if not (practice.twilio_account_sid and practice.twilio_auth_token and practice.twilio_number):
        raise NotAllowed("Give the Twilio account details first.")
    if practice.calls.filter(kind=Call.Kind.TEST, ended_at=None).exists():
        raise NotAllowed("A test call is already under way. Wait for it to end.")
    audit.record(by, "placed a test call")
    call = dialling.plan(practice, Call.Kind.TEST, number, clock.now())
    # A page cannot nudge the worker, so leave it for the very next sweep.
    Call.objects.filter(pk=call.id).update(check_at=call.planned_at)
    if practice.duty_phone:
        messages.queue(
            practice,
            Message.Purpose.TEST,
            Message.To.DUTY,
            _test_text(practice),
            call.planned_at,
            until=call.planned_at + WAITED_FOR,
        )
    return call.id


def latest_test_text(practice: Practice) -> Message | None:
    """Its words name both numbers, so one that was sent before either changed is not found."""
    sent = practice.messages.filter(purpose=Message.Purpose.TEST, body=_test_text(practice))
    return sent.order_by("pk").last()


def _test_text(practice: Practice) -> str:
    ours, theirs = display_phone(practice.twilio_number), display_phone(practice.duty_phone)
    return f"This is a test from HoldFor. Its alerts will come from {ours} to {theirs}."


def number_to_dial(call: Call, now: datetime) -> str:
    """Nobody is still waiting by the phone if the worker was down."""
    return call.number if now - call.planned_at < WAITED_FOR else ""


def wait_again(call: Call, not_before: datetime) -> None:
    """Only an admin places another."""


def dial_options(call: Call) -> DialOptions:
    return DialOptions(LONGEST_CALL)


def is_wanted(call: Call, now: datetime) -> bool:
    return True


def begin(call: Call, now: datetime) -> Step:
    text = f"This is a test call from HoldFor, for {call.practice.name}. Please press one."
    return Step((Line("test", text),), Listen("test", wait=10, pause=2, keys=True, partials=False))


def reply(call: Call, heard: Heard) -> Step:
    if not call.state.get("pressed"):
        if heard.digits != "1":
            return apologise(call)
        call.state["pressed"] = True
        ask = Line("test", f"Thank you. Now please say: {TO_SAY}.", uninterruptible=True)
        return Step((ask,), Listen("test", wait=10, pause=2, partials=False))
    if TO_SAY.split()[-1] not in heard.text.casefold():
        return apologise(call)
    Practice.objects.filter(pk=call.practice_id).update(test_call_answered_at=heard.now)
    return Step((Line("goodbye", "Thank you. The test call worked. Goodbye."),), "hang_up")


def hints(call: Call) -> tuple[str, ...]:
    return (TO_SAY,)


def apologise(call: Call) -> Step:
    return Step((Line("goodbye", "The test call did not pass. Goodbye."),), "hang_up")
