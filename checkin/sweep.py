"""The Check-in stage's sweep: read what has ended, plan what is due, and start what may start."""

from collections import Counter
from datetime import date, datetime
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from calls import call_queue, transcript
from calls.models import Call
from checkin import advance_text
from checkin.models import CheckIn, Refusal
from checkin.scheduling import gates, pacing
from checkin.scheduling.call_back_times import DueDayTimes
from checkin.scheduling.holds import why_no_checkin
from checkin.scheduling.planning import plan_all, refuse
from checkin.settling import settle
from practice.calendar import DAY, Calendar
from practice.failures import run_each_logging_failures
from practice.models import Practice
from practice.prepared import prepared

# How many to look at beyond the free lines, since some will be refused or have to wait.
SPARE = 50
_PROMISED = Q(promise__isnull=False)


def read_ended_calls(now: datetime) -> None:
    run_each_logging_failures(
        transcript.unread(Call.Kind.CHECKIN), lambda call_id: settle(call_id, now)
    )


def sweep(now: datetime) -> list[UUID]:
    """Gives the calls that are ready to dial."""
    read_ended_calls(now)
    plan_all(now)
    advance_text.send_all(now)
    return call_queue.advance_each_practice(
        CheckIn.objects.exclude(_only_queuing(now)), _advance, now
    )


def _only_queuing(now: datetime) -> Q:
    """Check-ins that wait for a line and nothing else. On a busy day that is most Practices'."""
    live = Call.objects.filter(kind=Call.Kind.CHECKIN, ended_at=None).values_list(
        "practice", flat=True
    )
    in_use = Counter(live)
    full = {
        practice.pk: _last_day_over(Calendar(practice), now)
        for practice in Practice.objects.filter(pk__in=in_use)
        if in_use[practice.pk] >= practice.checkins_at_once
    }
    return Q(practice__in=full, promise=None, due_day__gt=max(full.values(), default=date.max))


def after_call(call: Call, now: datetime) -> list[UUID]:
    """Read one call, and use the line that it has freed."""
    settle(call.id, now)
    return _advance(call.practice_id, now)


@prepared
def _any_out_of_the_ordinary(
    practice_id: int, over: date, today: date, planned_before: datetime
) -> QuerySet[CheckIn, int]:
    """There seldom are, so this one query saves four."""
    waiting = call_queue.waiting(CheckIn.objects.filter(practice=practice_id))
    unusual = Q(due_day__lte=over) | _PROMISED | pacing.is_behind(today, planned_before)
    return waiting.filter(unusual).values_list("pk", flat=True)[:1]


@transaction.atomic
def _advance(practice_id: int, now: datetime) -> list[UUID]:
    practice = call_queue.lock_practice(practice_id)
    calendar = Calendar(practice)
    over, today, late = _last_day_over(calendar, now), practice.today(now), now - pacing.SLACK
    if _any_out_of_the_ordinary(practice_id, over, today, late):
        waiting = call_queue.waiting(practice.checkins.all())
        _close(waiting.filter(due_day__lte=over), now)
        _check_promises(waiting.filter(_PROMISED), calendar, now)
        if waiting.filter(pacing.is_behind(today, late)).exists():
            pacing.plan_day(practice_id, now)
    if why_no_checkin(practice, now, promised=True):
        return []
    return _start_calls(practice, now) if calendar.may_start_checkin(now) else []


def _last_day_over(calendar: Calendar, now: datetime) -> date:
    today = calendar.practice.today(now)
    return today - DAY if now < calendar.last_checkin_start(today) else today


def _check_promises(promised: QuerySet[CheckIn], calendar: Calendar, now: datetime) -> None:
    for checkin in call_queue.locked(promised).select_related("promise"):
        can_ring_at = DueDayTimes(calendar, checkin.due_day).can_ring_at
        if checkin.promise and not call_queue.promise_still_stands(
            checkin.promise, can_ring_at, now
        ):
            _give_up(checkin, now, "")


def _close(past: QuerySet[CheckIn], now: datetime) -> None:
    past.filter(outcome="").update(
        state=CheckIn.State.FINISHED,
        finished_at=now,
        refusal=Refusal.DUE_DAY_MISSED,
        refusal_waits=True,
    )
    for checkin in call_queue.locked(past):
        _give_up(checkin, now, "Calling hours ended before HoldFor could ring.")


def _give_up(checkin: CheckIn, now: datetime, why: str) -> None:
    call_queue.finish(checkin, now, why)
    checkin.needs_review = True
    checkin.save()


@prepared
def _due(
    practice_id: int, today: date, now: datetime, *, only_promised: bool, most: int
) -> QuerySet[CheckIn]:
    todays = CheckIn.objects.filter(practice=practice_id, due_day=today)
    wanted = todays.filter(_PROMISED) if only_promised else todays
    return call_queue.locked(call_queue.due(wanted, now))[:most]


def _start_calls(practice: Practice, now: datetime) -> list[UUID]:
    free = call_queue.free_lines(practice, Call.Kind.CHECKIN, practice.checkins_at_once)
    if free <= 0:
        return []
    is_held = bool(why_no_checkin(practice, now))
    due = partial(_due, practice.pk, practice.today(now), now, only_promised=is_held)
    next_in_line = due(most=free)
    started = _start_first(practice, next_in_line, free, now)
    if len(started) < len(next_in_line):
        free -= len(started)
        started += _start_first(practice, due(most=free + SPARE), free, now)
    return started


def _start_first(
    practice: Practice, checkins: list[CheckIn], free: int, now: datetime
) -> list[UUID]:
    started: list[UUID] = []
    for checkin, refusal in zip(checkins, gates.refusals(practice.pk, checkins), strict=True):
        if refusal and checkin.outcome:
            _give_up(checkin, now, f"{refusal.label}.")
        elif refusal:
            refuse(checkin, refusal, now)
            checkin.save()
        elif (free_at := gates.number_free_at(practice, checkin.patient, now)) > now:
            checkin.not_before = free_at
            checkin.save(update_fields=["not_before"])
        elif call_id := call_queue.start_call(
            checkin, practice, Call.Kind.CHECKIN, checkin.patient.phone, now
        ):
            started.append(call_id)
            if len(started) == free:
                break
    return started
