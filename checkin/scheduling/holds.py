"""What holds back a Practice's Check-in Calls, whoever is due."""

from datetime import datetime

from django.conf import settings

from calls import overload
from practice.models import Practice
from practice.readiness import why_not_dialling
from references import second_reader
from references.editing.publishing import awaits_sign_off

RED_FLAGS_THAT_HOLD = 3


def why_no_checkin(practice: Practice, now: datetime, *, promised: bool = False) -> str:
    """Nothing, if one may start. A promised one is kept despite red flags and overload."""
    if why := why_not_dialling(practice, now):
        return why
    if settings.LIVE_CALLING and second_reader.installed() is None:
        return "The second reader is missing"
    if awaits_sign_off(practice):
        return "A clinician has not signed off the upgrade"
    if practice.held_for_red_flags and not promised:
        return f"{RED_FLAGS_THAT_HOLD} or more patients with a red flag have not been rung"
    if not promised and overload.is_past_its_limit(now):
        return "HoldFor is too busy with the calls that are under way"
    return ""
