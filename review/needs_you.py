"""What waits on a person, and in what order. Only open work is read, a few columns of each row."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import IntEnum, auto
from typing import Any, NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, F, Q, QuerySet

from calls.models import Promise
from checkin.models import CheckIn, Flag, Refusal
from practice.models import Practice
from practice.prepared import prepared
from practice.ringing import MAY_BE_RUNG
from review.models import Attention, ReviewItem, Standing
from review.read_together import is_read_together
from review.staff_calls import flag_was_rung
from review.standings import OPEN


class Cause(IntEnum):
    """Why something is in Needs You, worst first."""

    FLAG = auto()
    SAID_NO = auto()  # to needing help, after the words of a red flag
    CONCERN = auto()
    MENTION_UNREAD = auto()
    PROMISE_MISSED = auto()
    PROMISE_DUE = auto()
    UNKNOWN_DIAL = auto()
    NOT_BOOKED = auto()
    RELEASE_LAPSED = auto()
    BOOKING = auto()
    REFUSAL = auto()
    DAY_MISSED = auto()
    OVER_THE_LIMIT = auto()
    UNREAD = auto()
    UNREAD_TOGETHER = auto()
    PROMISE_AHEAD = auto()


PROMISE_CAUSES = frozenset({Cause.PROMISE_MISSED, Cause.PROMISE_DUE, Cause.PROMISE_AHEAD})
_BY_STANDING: dict[str, Cause] = {
    Standing.FLAGGED: Cause.FLAG,
    Standing.CONCERN: Cause.CONCERN,
    Standing.UNKNOWN: Cause.UNKNOWN_DIAL,
    Standing.NOT_BOOKED: Cause.NOT_BOOKED,
    Standing.LAPSED: Cause.RELEASE_LAPSED,
    Standing.BOOKED: Cause.BOOKING,
}
# Refusals that come many at a time. Each day's are one entry.
WHOLE_DAYS: dict[str, Cause] = {
    Refusal.DUE_DAY_MISSED: Cause.DAY_MISSED,
    Refusal.OVER_THE_LIMIT: Cause.OVER_THE_LIMIT,
}


class Day(NamedTuple):
    day: date
    patients: int


class Entry(NamedTuple):
    cause: Cause
    key: int | Day  # a Promise's id for its causes, and otherwise a Check-in's


class Unrung(NamedTuple):
    """Flagged patients who wait for a person to get through, or to pass it on."""

    patients: int = 0
    is_urgent: bool = False


@dataclass
class Work:
    """A Practice's open work at one moment. The lists after the first hold Check-ins' ids."""

    needs_you: list[Entry] = field(default_factory=list)
    to_read: list[int] = field(default_factory=list)
    rebooking: list[int] = field(default_factory=list)
    together: list[int] = field(default_factory=list)
    being_checked: int = 0  # for lost last words, before they join those read together
    unrung: Unrung = field(default_factory=Unrung)
    # When time alone may change these lists, other than on a whole minute.
    deadlines: list[datetime] = field(default_factory=list)


def is_overdue(now: datetime) -> Q:
    """Of an item that nobody has opened in time."""
    return Q(first_read_at=None, read_by__lte=now)


def open_work(practice: Practice, now: datetime) -> Work:
    stops = _stops(practice)
    work = Work([Entry(Cause.FLAG, checkin_id) for checkin_id in stops])
    work.unrung = _unrung(stops)
    _add_items(work, practice, now)
    _add_promises(work, practice, now)
    work.needs_you += _refusals(practice)
    work.needs_you.sort(key=lambda entry: entry.cause)
    return work


@prepared
def _open_flags(practice_id: int) -> QuerySet[Flag, tuple[int, bool, str, str, datetime]]:
    """Those of flagged items, and those raised in a call or since that have yet to reach one."""
    flagged = ReviewItem.objects.filter(practice=practice_id, standing=Standing.FLAGGED)
    checkins = CheckIn.objects.filter(practice=practice_id).values("pk")
    on_the_line = checkins.filter(finished_at=None, state=CheckIn.State.CALLING)
    being_written = checkins.filter(needs_review=True)
    ids = flagged.values("checkin").union(on_the_line, being_written, all=True)
    # A call-back that staff arranged does not bring back the flags that they closed.
    flags = Flag.objects.filter(checkin__in=ids).exclude(
        checkin__item__closed_at__gte=F("raised_at")
    )
    return flags.values_list("checkin", flag_was_rung(), "kind", "urgency", "raised_at")


def unrung_flags(practice: Practice) -> Unrung:
    return _unrung(_stops(practice))


def next_item(practice: Practice, now: datetime) -> int | None:
    """The Check-in of the first item that nobody has taken and, unless it is flagged, opened."""
    work = open_work(practice, now)
    untaken = practice.items.filter(standing__in=sorted(OPEN), checkin__assignment=None)
    fresh = untaken.filter(Q(first_read_at=None) | Q(flagged=True))
    free = set(fresh.values_list("checkin", flat=True))
    urgent = [key for cause, key in work.needs_you if cause not in PROMISE_CAUSES]
    return next((pk for pk in (*urgent, *work.to_read) if isinstance(pk, int) and pk in free), None)


class _Place(NamedTuple):
    """Sorts the longest un-rung red flag first, whether or not someone has taken it."""

    rung: bool
    not_red: bool
    can_wait: bool
    raised_at: datetime


def _stops(practice: Practice) -> dict[int, _Place]:
    """Each flagged Check-in, in order, at the place of its most pressing flag."""
    stops: dict[int, _Place] = {}
    for place, checkin_id in sorted(
        (_Place(rung, kind != Flag.Kind.RED_FLAG, urgency != Flag.Urgency.NOW, at), checkin_id)
        for checkin_id, rung, kind, urgency, at in _open_flags(practice.pk)
    ):
        stops.setdefault(checkin_id, place)
    return stops


def _unrung(stops: dict[int, _Place]) -> Unrung:
    waiting = [stop for stop in stops.values() if not stop.rung]
    return Unrung(len(waiting), any(not stop.can_wait for stop in waiting))


@prepared
def _open_items(practice_id: int, now: datetime) -> QuerySet[ReviewItem, Any]:
    items = ReviewItem.objects.filter(practice=practice_id, standing__in=sorted(OPEN))
    tests = (
        ExpressionWrapper(each, BooleanField()) for each in (is_read_together(), is_overdue(now))
    )
    in_order = items.order_by("appeared_at", "checkin")
    return in_order.values_list("checkin", "standing", "attention", *tests)


def _add_items(work: Work, practice: Practice, now: datetime) -> None:
    stopped = {entry.key for entry in work.needs_you}
    mentions: list[int] = []
    others: list[int] = []
    overdue_together = 0
    for pk, standing, attention, is_together, overdue in _open_items(practice.pk, now):
        if pk in stopped:
            continue
        if standing == Standing.CONCERN and attention == Attention.SAID_NO:
            work.needs_you.append(Entry(Cause.SAID_NO, pk))
        elif standing in _BY_STANDING:
            work.needs_you.append(Entry(_BY_STANDING[standing], pk))
        elif standing == Standing.REBOOKING:
            work.rebooking.append(pk)
        elif is_together:
            work.together.append(pk)
            overdue_together += overdue
        elif attention == Attention.MENTION and overdue:
            work.needs_you.append(Entry(Cause.MENTION_UNREAD, pk))
        elif overdue:
            work.needs_you.append(Entry(Cause.UNREAD, pk))
        elif standing == Standing.CHECKING:
            work.being_checked += 1
        else:
            (mentions if attention == Attention.MENTION else others).append(pk)
    work.to_read = mentions + others
    if overdue_together:
        work.needs_you.append(
            Entry(Cause.UNREAD_TOGETHER, Day(practice.today(now), overdue_together))
        )


@prepared
def _outstanding_promises(practice_id: int) -> QuerySet[Promise]:
    outstanding = Promise.objects.filter(practice=practice_id, closed_at=None)
    return outstanding.order_by("due_at", "pk").select_related("patient").defer("last_lines")


def _add_promises(work: Work, practice: Practice, now: datetime) -> None:
    for promise in _outstanding_promises(practice.pk):
        if promise.state == Promise.State.MISSED:
            work.needs_you.append(Entry(Cause.PROMISE_MISSED, promise.pk))
        elif promise.is_overdue(now):
            work.needs_you.append(Entry(Cause.PROMISE_DUE, promise.pk))
        elif not promise.is_the_agents:
            work.needs_you.append(Entry(Cause.PROMISE_AHEAD, promise.pk))
        work.deadlines.append(promise.overdue_at)


@prepared
def _waiting_refusals(practice_id: int) -> QuerySet[CheckIn, tuple[int, str, date]]:
    waiting = CheckIn.objects.filter(MAY_BE_RUNG, practice=practice_id, refusal_waits=True)
    return waiting.order_by("due_day", "pk").values_list("pk", "refusal", "due_day")


def _refusals(practice: Practice) -> Iterator[Entry]:
    days: Counter[tuple[Cause, date]] = Counter()
    for pk, refusal, due_day in _waiting_refusals(practice.pk):
        if refusal in WHOLE_DAYS:
            days[WHOLE_DAYS[refusal], due_day] += 1
        else:
            yield Entry(Cause.REFUSAL, pk)
    for (cause, day), patients in days.items():
        yield Entry(cause, Day(day, patients))
