"""The sweep: every stage looks in the database for its work, so no lost message loses any."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from calls import dialling
from checkin import sweep as checkin
from practice.models import Practice
from rebooking import sweep as rebooking
from review import sweep as review

HEARTBEAT = timedelta(seconds=20)


def sweep(now: datetime) -> list[UUID]:
    """Gives the calls that need dialling or looking into."""
    _beat_heart()
    call_ids = checkin.sweep(now)
    review.sweep(now)
    call_ids += rebooking.sweep(now)
    return call_ids + dialling.overdue(now)


def _beat_heart() -> None:
    real_now = timezone.now()
    stale = Practice.objects.exclude(swept_at__gt=real_now - HEARTBEAT)
    if stale.exists():
        stale.update(swept_at=real_now)
