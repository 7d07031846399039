"""When she can be rung back, and by whom."""

from dataclasses import dataclass
from datetime import date, datetime, time

from django.db import transaction

from calls import call_queue, promises
from calls.models import Promise
from checkin.models import CheckIn
from checkin.scheduling import gates
from practice.calendar import Calendar
from practice.errors import NotAllowed
from practice.models import Staff
from practice.patients import is_blocked

PERSONS_TIME = time(11)


@dataclass(frozen=True)
class DueDayTimes:
    calendar: Calendar
    due_day: date

    def can_ring_at(self, moment: datetime) -> bool:
        on_the_day = self.calendar.practice.today(moment) == self.due_day
        return on_the_day and self.calendar.may_start_checkin(moment)

    def is_staffed_at(self, moment: datetime) -> bool:
        return self.calendar.is_staffed(moment)

    def can_put_through_at(self, moment: datetime) -> bool:
        return bool(self.calendar.practice.staffed_number) and self.is_staffed_at(moment)

    def staff_call_time(self, now: datetime) -> datetime:
        calendar = self.calendar
        return calendar.at(calendar.next_open_day(calendar.practice.today(now)), PERSONS_TIME)


@transaction.atomic
def schedule_call_back(checkin: CheckIn, due_at: datetime, *, by: Staff, note: str = "") -> Promise:
    """The agent rings if the ordinary gates would let it. Otherwise it is a person's task."""
    checkin = call_queue.locked(CheckIn.objects.all()).get(pk=checkin.pk)
    if is_blocked(checkin.patient_id):
        raise NotAllowed("Lift the Call Block first.")
    if checkin.state != CheckIn.State.FINISHED:
        raise NotAllowed("HoldFor is already due to ring this patient.")
    times = DueDayTimes(Calendar(checkin.practice), checkin.due_day)
    # A dial whose outcome is unknown is never repeated.
    may_ring = checkin.outcome not in ("", "unknown") and not gates.refusal_now(checkin)
    if not (may_ring and times.can_ring_at(due_at)):
        return promises.add(checkin.patient, due_at, by=by, note=note)
    promise = promises.add(checkin.patient, due_at, by=by, note=note, channel=Promise.Channel.PHONE)
    CheckIn.objects.filter(pk=checkin.pk).update(
        state=CheckIn.State.WAITING, finished_at=None, promise=promise, rang_out=0
    )
    return promise
