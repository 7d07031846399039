"""From appointments to Check-ins: one for each patient on each Due Day, or a Refusal."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache

from django.db import transaction
from django.db.models import QuerySet

from calls import call_queue
from checkin.models import CheckIn, Outcome, Refusal
from checkin.result import build_result
from checkin.scheduling import gates
from practice import audit, clock
from practice.calendar import DAYS_TO_CHECK_IN, Calendar
from practice.errors import NotAllowed
from practice.models import Appointment, Practice, Staff
from practice.patients import RECENT

BATCH = 1000  # appointments in a transaction
BATCHES_IN_A_SWEEP = 12
_FACTS = ["seen_on", "attended", "medication_changed", "has_namesake"]
_ENDING = ["state", "finished_at", "refusal", "refusal_waits", "outcome", "result", "needs_review"]


def unplanned(calendar: Calendar, today: date) -> QuerySet[Appointment]:
    return calendar.practice.appointments.filter(
        needs_planning=True, seen_on__lte=calendar.last_seen_day_due_by(today)
    )


def plan_all(now: datetime) -> None:
    latest = now.date() - timedelta(days=DAYS_TO_CHECK_IN - 1)  # allows for any time zone
    waiting = Appointment.objects.filter(needs_planning=True, seen_on__lte=latest)
    for practice_id in waiting.values_list("practice", flat=True).distinct():
        for _ in range(BATCHES_IN_A_SWEEP):
            if _plan_batch(practice_id, now) < BATCH:
                break


def forecast(practice: Practice, day: date, patient_ids: list[int] | None = None) -> list[CheckIn]:
    """The Check-ins that a day would have as things stand, unsaved, each with any Refusal."""
    calendar = Calendar(practice)
    appointments = practice.appointments.filter(seen_on__range=calendar.seen_days_due_on(day))
    if patient_ids is not None:
        appointments = appointments.filter(patient__in=patient_ids)
    checkins = list(_group(calendar, appointments.select_related("patient")).values())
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
    batch = unplanned(calendar, today).order_by("-seen_on")[:BATCH]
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
    wanted = list(_group(calendar, theirs.select_related("patient")).values())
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


def _group(
    calendar: Calendar, appointments: Iterable[Appointment]
) -> dict[tuple[int, date], CheckIn]:
    """Each names the latest appointment that she attended, and medication if any changed it."""
    due_day = cache(calendar.due_day)
    checkins: dict[tuple[int, date], CheckIn] = {}
    for appointment in sorted(appointments, key=lambda each: (bool(each.attended), each.seen_on)):
        key = (appointment.patient_id, due_day(appointment.seen_on))
        changed = bool(appointment.attended and appointment.medication_changed)
        checkins[key] = CheckIn(
            practice_id=appointment.practice_id,
            patient=appointment.patient,
            due_day=key[1],
            not_before=calendar.at(key[1], datetime.min.time()),
            seen_on=appointment.seen_on,
            attended=bool(appointment.attended),
            medication_changed=changed or (key in checkins and checkins[key].medication_changed),
        )
    return checkins


def _revise(standing: CheckIn, wanted: CheckIn) -> None:
    """Until she is dialled, a Refusal can come and go, even one that a person has dealt with."""
    fields = [] if standing.outcome and standing.finished_at else _FACTS
    undialled = not standing.outcome and standing.state != CheckIn.State.CALLING
    if undialled and standing.refusal != wanted.refusal:
        fields = [*_FACTS, *_ENDING, "refusal_handled_by"]
    changes = {name: getattr(wanted, name) for name in fields}
    if any(getattr(standing, name) != value for name, value in changes.items()):
        CheckIn.objects.filter(pk=standing.pk).update(**changes)
