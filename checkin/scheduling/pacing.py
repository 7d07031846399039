"""The day's plan: who comes within the daily limit, and when each is first rung."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from math import ceil
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from calls import call_queue
from checkin.advance_text import TIME_TO_READ_IT
from checkin.models import CheckIn, Refusal
from practice.calendar import Calendar

SECOND_TRY_AFTER = timedelta(hours=2)
SHORT_LIST_A_LINE = 4  # up to this many patients for each line are rung at once
# How far behind the plan calls may fall before what is left is spread afresh.
SLACK = timedelta(minutes=10)
_MINUTE = timedelta(minutes=1)
_IN_A_WRITE = 900

# Of a Check-in that is waiting.
FIRST_TRY = Q(outcome="", promise=None)


def is_behind(today: date, planned_before: datetime) -> Q:
    """Of waiting Check-ins, after a pause or a hold. One that is not yet in the plan is too."""
    return FIRST_TRY & Q(due_day=today, not_before__lt=planned_before)


class _PlannedCall(NamedTuple):
    pk: int
    texted_at: datetime | None
    refusal: str
    not_before: datetime


@transaction.atomic
def plan_day(practice_id: int, now: datetime, *, keep_times: bool = False) -> None:
    """With `keep_times`, the plan is redrawn only if someone has no time in it."""
    practice = call_queue.lock_practice(practice_id)
    calendar, today = Calendar(practice), practice.today(now)
    if now >= calendar.last_checkin_start(today):
        return
    todays = practice.checkins.filter(due_day=today)
    begun = todays.filter(~Q(outcome="") | Q(state=CheckIn.State.CALLING)).count()
    within = _apply_limit(todays, practice.daily_limit, begun, now)
    opening = calendar.at(today, practice.calling_starts_at)
    if keep_times and not any(each.refusal or each.not_before < opening for each in within):
        return
    is_short = begun + len(within) <= SHORT_LIST_A_LINE * practice.checkins_at_once
    minutes = _minutes_to_use(calendar, now)[: 1 if is_short else None]
    rounds = ceil(len(within) / practice.checkins_at_once)
    starting: dict[datetime, list[int]] = defaultdict(list)
    for place, (pk, texted_at, *_) in enumerate(within):
        start = minutes[place // practice.checkins_at_once * len(minutes) // rounds]
        starting[max(start, texted_at + TIME_TO_READ_IT) if texted_at else start].append(pk)
    for start, ids in starting.items():
        _update(ids, not_before=start)


def _apply_limit(
    todays: QuerySet[CheckIn], limit: int | None, begun: int, now: datetime
) -> list[_PlannedCall]:
    """Gives those who are still to be tried, in order, as they were before."""
    waiting = FIRST_TRY & Q(state=CheckIn.State.WAITING)
    left_out = Q(refusal=Refusal.OVER_THE_LIMIT, refusal_waits=True)
    rows = (
        todays.filter(waiting | left_out)
        .select_for_update(of=["self"], no_key=True)
        .order_by("-medication_changed", "patient__date_of_birth", "pk")
        .values_list(*_PlannedCall._fields)
    )
    # Whoever has been told of her call keeps her place.
    queue = sorted(map(_PlannedCall._make, rows), key=lambda each: each.texted_at is None)
    places = len(queue) if limit is None else max(0, limit - begun)
    _update(
        [each.pk for each in queue[places:] if not each.refusal],
        state=CheckIn.State.FINISHED,
        finished_at=now,
        refusal=Refusal.OVER_THE_LIMIT,
        refusal_waits=True,
    )
    _update(
        [each.pk for each in queue[:places] if each.refusal],
        state=CheckIn.State.WAITING,
        finished_at=None,
        refusal="",
        refusal_waits=False,
    )
    return queue[:places]


def first_tries(checkins: QuerySet[CheckIn]) -> QuerySet[CheckIn]:
    return call_queue.waiting(checkins).filter(FIRST_TRY)


def _minutes_to_use(calendar: Calendar, now: datetime) -> list[datetime]:
    """Those that leave room for a second try or, once none does, the rest of calling hours."""
    today = calendar.practice.today(now)
    opening = calendar.at(today, calendar.practice.calling_starts_at)
    first, end = (
        max(opening, now.replace(second=0, microsecond=0)),
        calendar.last_checkin_start(today),
    )
    every = (first + _MINUTE * count for count in range(ceil((end - first) / _MINUTE)))
    usable = list(filter(calendar.may_start_checkin, every)) or [end]
    for needed_after in (SECOND_TRY_AFTER + SLACK, SLACK):
        if in_time := [each for each in usable if each <= usable[-1] - needed_after]:
            return in_time
    return usable[:1]


def _update(ids: list[int], **changes: object) -> None:
    for at in range(0, len(ids), _IN_A_WRITE):
        CheckIn.objects.filter(pk__in=ids[at : at + _IN_A_WRITE]).update(**changes)
