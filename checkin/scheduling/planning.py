"""From appointments to Check-ins: one for each patient on each Due Day, or a Refusal."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache

from django.db import transaction
from django.db.models import QuerySet

from calls import call_queue
from checkin.models import CheckIn, Outcome, Refusal
from checkin.result import build_result
from checkin.scheduling import gates, pacing
from practice import audit, clock
from practice.calendar import DAYS_TO_CHECK_IN, Calendar
from practice.cohort import Cohort
from practice.errors import NotAllowed
from practice.models import Appointment, Practice, Staff
from practice.patients import RECENT
from practice.prepared import prepared

BATCH = 1000  # appointments in a transaction
BATCHES_IN_A_SWEEP = 12
_FACTS = ["seen_on", "attended", "medication_changed", "in_cohort", "has_namesake"]
_ENDING = ["state", "finished_at", "refusal", "refusal_waits", "outcome", "result", "needs_review"]
_NO_GATE = ("", Refusal.DUE_DAY_MISSED)


def _unplanned(seen_by: date) -> QuerySet[Appointment]:
    return Appointment.objects.filter(needs_planning=True, seen_on__lte=seen_by)


@prepared
def unplanned_for(patient_id: int, seen_by: date) -> QuerySet[Appointment, int]:
    return _unplanned(seen_by).filter(patient=patient_id).values_list("pk", flat=True)


def plan_all(now: datetime) -> None:
    latest = now.date() - timedelta(days=DAYS_TO_CHECK_IN - 1)  # allows for any time zone
    for practice_id in _unplanned(latest).values_list("practice", flat=True).distinct():
        planned = 0
        for batches in range(1, BATCHES_IN_A_SWEEP + 1):
            planned += _plan_batch(practice_id, now)
            if planned < batches * BATCH:
                break
        if planned:
            pacing.plan_day(practice_id, now, keep_times=True)


def forecast(practice: Practice, day: date, patient_ids: list[int] | None = None) -> list[CheckIn]:
    """The Check-ins that a day would have as things stand, unsaved, each with any Refusal."""
    calendar = Calendar(practice)
    appointments = practice.appointments.filter(seen_on__range=calendar.seen_days_due_on(day))
    if patient_ids is not None:
        appointments = appointments.filter(patient__in=patient_ids)
    checkins = _group(calendar, appointments.select_related("patient"))
    for checkin, refusal in zip(checkins, gates.refusals(practice.pk, checkins), strict=True):
        checkin.refusal = refusal or ""
    return checkins


@transaction.atomic
def calendar_changed(practice: Practice) -> None:
    """A closure, or another nation's holidays, can move Due Days that have had no call yet."""
    today = call_queue.lock_practice(practice.pk).today(clock.now())
    calendar = Calendar(practice)
    undialled = practice.checkins.filter(due_day__gte=today, calls=None, outcome="")
    days = undialled.values_list("seen_on", "due_day").distinct()
    moved = undialled.filter(seen_on__in=[day for day, due in days if calendar.due_day(day) != due])
    list(moved.select_for_update(of=["self"]).values("pk"))  # so that nobody takes one meanwhile
    # Whatever hangs on a Check-in that was never dialled is the work of staff.
    nothing_on_it = {relation.name: None for relation in CheckIn._meta.related_objects}
    untouched = moved.filter(refusal_handled_by=None, **nothing_on_it)
    recent = practice.appointments.filter(seen_on__gte=today - RECENT)
    recent.filter(patient__in=untouched.values("patient")).update(needs_planning=True)
    untouched.delete()
    pacing.plan_day(practice.pk, clock.now())


def refuse(checkin: CheckIn, refusal: Refusal, now: datetime) -> None:
    checkin.state, checkin.finished_at = CheckIn.State.FINISHED, now
    checkin.refusal, checkin.refusal_waits = refusal, refusal in gates.FOR_A_PERSON


def mark_unknown(checkin: CheckIn, now: datetime) -> None:
    """She may have been rung by a call that a restore lost, so a person gets it."""
    checkin.state, checkin.finished_at = CheckIn.State.FINISHED, now
    checkin.outcome, checkin.needs_review = Outcome.UNKNOWN, True
    checkin.result = checkin.result or build_result({}, None, checkin.medication_changed)


@transaction.atomic
def mark_refusals_handled(checkins: QuerySet[CheckIn], *, by: Staff) -> None:
    waiting = checkins.filter(practice=by.practice_id, refusal_waits=True)
    patient_ids = list(waiting.values_list("patient", flat=True)[:2])
    if not (count := waiting.update(refusal_waits=False, refusal_handled_by=by)):
        raise NotAllowed("Someone has already dealt with this.")
    if count == 1:
        audit.record(by, "dealt with a Refusal", patient_id=patient_ids[0])
    else:
        audit.record(by, f"dealt with {count} Refusals")


@transaction.atomic
def _plan_batch(practice_id: int, now: datetime) -> int:
    practice = call_queue.lock_practice(practice_id)
    if practice.is_importing(now):
        return 0
    calendar, today = Calendar(practice), practice.today(now)
    # The newest first, so that today's calls never wait behind a long history.
    due = _unplanned(calendar.last_seen_day_due_by(today)).filter(practice=practice)
    batch = due.order_by("-seen_on")[:BATCH]
    rows = list(batch.values_list("pk", "patient", "seen_on"))
    if not rows:
        return 0
    ids, patient_ids, days = zip(*rows, strict=True)
    Appointment.objects.filter(pk__in=ids).update(needs_planning=False)

    first_day, _ = calendar.seen_days_due_on(calendar.due_day(min(days)))
    _, last_day = calendar.seen_days_due_on(calendar.due_day(max(days)))
    theirs = Appointment.objects.filter(
        patient__in=patient_ids, seen_on__range=(first_day, last_day)
    )
    wanted = _group(calendar, theirs.select_related("patient"))
    earlier = list(
        CheckIn.objects.select_for_update(no_key=True).filter(
            patient__in=patient_ids, due_day__gt=first_day
        )
    )
    existing = {(each.patient_id, each.due_day): each for each in earlier}
    # An appointment has one Check-in, even if the calendar has changed since.
    covered = {(each.patient_id, each.seen_on) for each in earlier}

    new = []
    for checkin, refusal in zip(wanted, gates.refusals(practice_id, wanted), strict=True):
        if not refusal and practice.lost_the_calls_of(checkin.due_day):
            mark_unknown(checkin, now)
        elif now >= calendar.last_checkin_start(checkin.due_day):
            refusal = refusal or Refusal.DUE_DAY_MISSED
        if refusal:
            refuse(checkin, refusal, now)
        if standing := existing.get((checkin.patient_id, checkin.due_day)):
            if checkin.due_day == today:
                _revise(standing, checkin)
        elif (checkin.patient_id, checkin.seen_on) not in covered:
            new.append(checkin)
    CheckIn.objects.bulk_create(new)
    return len(rows)


def _group(calendar: Calendar, appointments: Iterable[Appointment]) -> list[CheckIn]:
    """Each names the latest appointment that she attended, and medication if any changed it."""
    due_day_of, cohort = cache(calendar.due_day), Cohort.of(calendar.practice)
    visits: dict[tuple[int, date], list[Appointment]] = defaultdict(list)
    for appointment in sorted(appointments, key=lambda each: (bool(each.attended), each.seen_on)):
        visits[appointment.patient_id, due_day_of(appointment.seen_on)].append(appointment)
    return [
        CheckIn(
            practice_id=calendar.practice.pk,
            patient=hers[-1].patient,
            due_day=due_day,
            not_before=calendar.at(due_day, datetime.min.time()),
            seen_on=hers[-1].seen_on,
            attended=bool(hers[-1].attended),
            medication_changed=any(each.attended and each.medication_changed for each in hers),
            in_cohort=cohort.holds(hers[-1].patient, due_day, hers),
        )
        for (_, due_day), hers in visits.items()
    ]


def _revise(standing: CheckIn, wanted: CheckIn) -> None:
    """Until she is dialled, a Refusal can come and go, even one that a person has dealt with."""
    fields = [] if standing.outcome and standing.finished_at else _FACTS
    undialled = not standing.outcome and standing.state != CheckIn.State.CALLING
    # Only the day's plan says who is over the limit.
    stays_over = standing.refusal == Refusal.OVER_THE_LIMIT and wanted.refusal in _NO_GATE
    if undialled and standing.refusal != wanted.refusal and not stays_over:
        fields = [*_FACTS, *_ENDING, "refusal_handled_by", "not_before"]
    changes = {name: getattr(wanted, name) for name in fields}
    if any(getattr(standing, name) != value for name, value in changes.items()):
        CheckIn.objects.filter(pk=standing.pk).update(**changes)
