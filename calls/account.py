"""The Practice's Twilio account."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import transaction

from calls.models import Call
from practice.errors import NotAllowed
from practice.models import Practice, Staff
from practice.settings_changes import change_settings

# A live call could no longer be found or ended after a change to these.
_WHERE_CALLS_ARE = {"twilio_account_sid", "twilio_in_ireland"}


@transaction.atomic
def change_account(values: Mapping[str, Any], *, by: Staff) -> bool:
    """Whether anything changed. If so, nothing dials until a new test call has passed."""
    if _is_our_own(values["fallback_url"]):
        raise NotAllowed(
            "Host the fallback somewhere else. It is for when HoldFor cannot be reached.",
            "fallback_url",
        )
    changed = change_settings(values, by=by)
    if not changed:
        return False
    live = by.practice.calls.filter(ended_at=None)
    if live.filter(kind=Call.Kind.TEST).exists():
        raise NotAllowed("A test call is under way. Wait for it to end.")
    if live.exists() and not _WHERE_CALLS_ARE.isdisjoint(changed):
        raise NotAllowed("Calls are in progress. Pause dialling, and wait for them to end.")
    Practice.objects.filter(pk=by.practice_id).update(test_call_answered_at=None)
    return True


def _is_our_own(url: str) -> bool:
    ours = {urlsplit(settings.PUBLIC_URL).hostname, "localhost", "127.0.0.1", "::1"}
    return (urlsplit(url).hostname or "").rstrip(".") in ours
