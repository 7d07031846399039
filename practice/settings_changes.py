"""An admin's changes to the Practice's own settings."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from practice import audit
from practice.errors import NotAllowed
from practice.models import Practice, Staff

_HOURS = (
    ("opens_at", "closes_at", "The Practice must close later than it opens."),
    ("calling_starts_at", "calling_ends_at", "Calling hours must end later than they start."),
    ("booking_opens_at", "booking_closes_at", "The booking line must close later than it opens."),
)
_RUNG_BY_HOLDFOR = (
    *("public_number", "staffed_number", "booking_line", "booking_direct_number"),
    *("duty_phone", "second_phone"),
)


def locked_practice(staff: Staff) -> Practice:
    return Practice.objects.select_for_update(no_key=True).get(pk=staff.practice_id)


@transaction.atomic
def change_settings(values: Mapping[str, Any], *, by: Staff) -> list[str]:
    """Gives the names of those that changed. The trail names them too, but never their values."""
    practice = locked_practice(by)
    changed = [name for name, value in values.items() if getattr(practice, name) != value]
    for name in changed:
        setattr(practice, name, values[name])
    _check_hours(practice)
    _check_numbers(practice, changed)
    _check_contacts(practice, changed)
    if changed:
        practice.save(update_fields=changed)
        audit.record(by, f"changed the settings: {', '.join(changed).replace('_', ' ')}"[:200])
    return changed


def _check_hours(practice: Practice) -> None:
    for start, end, cause in _HOURS:
        if getattr(practice, start) >= getattr(practice, end):
            raise NotAllowed(cause, end)
    why = "Calling hours must lie within opening hours, so that someone is there to read a flag."
    if practice.calling_starts_at < practice.opens_at:
        raise NotAllowed(why, "calling_starts_at")
    if practice.calling_ends_at > practice.closes_at:
        raise NotAllowed(why, "calling_ends_at")


def _check_numbers(practice: Practice, changed: list[str]) -> None:
    for name in _RUNG_BY_HOLDFOR:
        if practice.twilio_number and getattr(practice, name) == practice.twilio_number:
            raise NotAllowed(
                "The Twilio number must differ from the Practice's other numbers, or HoldFor "
                "would ring itself.",
                name if name in changed else "twilio_number",
            )


def _check_contacts(practice: Practice, changed: list[str]) -> None:
    for kind, what in (("phone", "number"), ("email", "address")):
        names = (f"duty_{kind}", f"second_{kind}")
        duty, second = (getattr(practice, name).casefold() for name in names)
        if second and second == duty and not set(names).isdisjoint(changed):
            why = "It is used when the duty contact does not respond."
            raise NotAllowed(f"Give another person's {what}. {why}", names[1])
