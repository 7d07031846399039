"""The review stage's sweep: finished Check-ins become items, and spent Releases lapse."""

from datetime import datetime

from django.db.models import QuerySet

from checkin.models import CheckIn
from practice.failures import run_each_logging_failures
from practice.prepared import prepared
from review import assignment, last_turns
from review.bookings import reopen_to_cancel
from review.items import end_check, write_item
from review.releases import lapse_those_due


@prepared
def _changed() -> QuerySet[CheckIn, int]:
    return CheckIn.objects.filter(needs_review=True).values_list("pk", flat=True)


def write_items(now: datetime) -> None:
    run_each_logging_failures(_changed(), lambda checkin_id: write_item(checkin_id, now))


def sweep(now: datetime) -> None:
    write_items(now)
    run_each_logging_failures(last_turns.checked_items().values_list("pk", flat=True), end_check)
    lapse_those_due(now)
    reopen_to_cancel(now)
    assignment.free_those_of_former_staff()
