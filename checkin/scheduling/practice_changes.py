"""Changes to a Practice that reach its Check-ins: the Safety Line, who is rung, and when."""

import re
from collections.abc import Mapping
from datetime import date, time, timedelta
from typing import Any

from django.db import transaction

from calls.twilio import twiml
from checkin.call_task import CallValues, build_call_task
from checkin.scheduling.pacing import plan_day
from checkin.scheduling.planning import calendar_changed
from practice import audit, clock
from practice.calendar import Calendar
from practice.cohort import Cohort
from practice.errors import NotAllowed
from practice.lists import pending
from practice.models import Closure, Practice, Staff
from practice.settings_changes import change_settings, locked_practice
from references.editing.publishing import awaits_sign_off, sign_off
from references.editing.versions import current_edition
from references.editing.wording_checks import practice_name_fault, urgent_advice_fault
from references.loader import load
from speech.phone_numbers import spell_numbers

# Longer, and an appointment could wait for its call past the days that planning looks back over.
LONGEST_CLOSURE = timedelta(days=31)
_SPOKEN_DIGITS = re.compile(r"(?:\b(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)\b\W*)+")
_ONE_ONE_ONE = ["one", "one", "one"]
_WHOLE_NUMBER = 10  # digits


@transaction.atomic
def change_details(values: Mapping[str, Any], *, by: Staff, clinician: str = "") -> None:
    """The name and the urgent advice are spoken, so once signed off they need `clinician`."""
    _check_urgent_advice(values["urgent_advice"], values["nation"])
    changed = change_settings(values, by=by)
    practice = locked_practice(by)
    if "name" in changed and (fault := practice_name_fault(practice.name)):
        raise NotAllowed(fault, "name")
    # A sign-off that is awaited will cover it, and must not be given here, unread.
    is_signed_off = practice.signed_off_at and not awaits_sign_off(practice)
    if is_signed_off and not {"name", "urgent_advice"}.isdisjoint(changed):
        if not clinician:
            cause = "This changes the Safety Line. Name the clinician who has signed it off."
            raise NotAllowed(cause, "clinician")
        sign_off(current_edition(practice).digest, clinician=clinician, by=by)
    if "nation" in changed:
        calendar_changed(practice)


@transaction.atomic
def change_hours(values: Mapping[str, Any], *, by: Staff) -> None:
    """And the daily limit. Today's plan follows at once."""
    if change_settings(values, by=by):
        plan_day(by.practice_id, clock.now())


@transaction.atomic
def change_cohort(cohort: Cohort, *, by: Staff) -> None:
    """It reaches everyone who has not yet been rung, today's patients included."""
    if change_settings({"cohort": cohort.as_json()}, by=by):
        today = by.practice.today(clock.now())
        first, _ = Calendar(by.practice).seen_days_due_on(today)
        by.practice.appointments.filter(seen_on__gte=first).update(needs_planning=True)
        pending.discard_all(by.practice_id)


def _check_urgent_advice(advice: str, nation: str) -> None:
    spoken = spell_numbers(advice or "111").casefold()
    has_111 = nation != Practice.Nation.NORTHERN_IRELAND
    if not has_111 and _ONE_ONE_ONE in _numbers_in(re.sub(r"\b1\b", "one", spoken)):
        cause = "Northern Ireland has no 111. Give the local GP out-of-hours number."
    elif not any(
        each == _ONE_ONE_ONE or len(each) >= _WHOLE_NUMBER for each in _numbers_in(spoken)
    ):
        cause = f"Include {'111, or ' * has_111}a whole phone number, such as 01632 960123."
    else:
        cause = urgent_advice_fault(advice)
    if cause:
        raise NotAllowed(cause, "urgent_advice")


def _numbers_in(spoken: str) -> list[list[str]]:
    return [re.findall(r"\w+", run) for run in _SPOKEN_DIGITS.findall(spoken)]


@transaction.atomic
def add_closure(
    *,
    first_day: date,
    last_day: date,
    starts_at: time | None = None,
    ends_at: time | None = None,
    reason: str = "",
    by: Staff,
) -> None:
    if last_day < first_day:
        raise NotAllowed("The last day must not be before the first.", "last_day")
    if last_day < by.practice.today(clock.now()):
        raise NotAllowed("That day has passed. Check the date.", "first_day")
    if last_day - first_day >= LONGEST_CLOSURE:
        cause = f"A closure lasts up to {LONGEST_CLOSURE.days} days. For longer, pause dialling."
        raise NotAllowed(cause, "last_day")
    if (starts_at or ends_at) and not (starts_at and ends_at and starts_at < ends_at):
        raise NotAllowed("Give a start and a later end, or leave both empty.", "ends_at")
    practice = locked_practice(by)
    practice.closures.get_or_create(
        first_day=first_day, last_day=last_day, starts_at=starts_at, ends_at=ends_at, reason=reason
    )
    calendar_changed(practice)
    audit.record(by, f"added a closure from {first_day} to {last_day}")


@transaction.atomic
def remove_closure(closure: Closure, *, by: Staff) -> None:
    practice = locked_practice(by)
    closure.delete()
    calendar_changed(practice)
    audit.record(by, f"removed the closure from {closure.first_day} to {closure.last_day}")


def fallback_twiml(practice: Practice) -> str:
    """What Twilio says when it cannot reach HoldFor, perhaps before anything else has been said."""
    given = CallValues(practice.name, practice.urgent_advice, "", "", medication_changed=False)
    task = build_call_task(load(current_edition(practice).texts), given)
    return twiml.announcement(f"{task.wordings['greeting.screening']} {task.wordings['fault']}")
