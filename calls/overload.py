"""How many calls may be live, once a web server has had more work than it could do."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from calls.models import Call, Overload
from practice.prepared import prepared

# Of the calls that were live then. The limit creeps back up, since lifting it would fill every
# line at once, and a call's work begins only when it is answered.
SHARE_KEPT = 0.9
SHARE_ADDED_A_MINUTE, FEWEST_ADDED_A_MINUTE = 0.2, 6
LIMITED_FOR = timedelta(minutes=3)


def record(now: datetime) -> None:
    live = Call.objects.filter(ended_at=None, dialled_at__isnull=False).count()
    Overload.objects.bulk_create(
        [Overload(pk=1, at=now, live_calls=live)],
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["at", "live_calls"],
    )


def is_past_its_limit(now: datetime) -> bool:
    """Across every Practice, and counting calls that are about to be dialled."""
    for at, live_calls in _latest():
        if now - at < LIMITED_FOR:
            added_a_minute = max(SHARE_ADDED_A_MINUTE * live_calls, FEWEST_ADDED_A_MINUTE)
            limit = SHARE_KEPT * live_calls + added_a_minute * (now - at).total_seconds() / 60
            return Call.objects.filter(ended_at=None).count() > limit
    return False


@prepared
def _latest() -> QuerySet[Overload, tuple[datetime, int]]:
    return Overload.objects.values_list("at", "live_calls")
