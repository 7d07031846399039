"""Who a list would have rung on which day, and who it would not and why. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from checkin.models import Refusal
from checkin.scheduling import gates
from practice.calendar import Calendar
from practice.cohort import Cohort, Visit
from practice.erased_patients import facts_kept
from practice.lists.changes import preview_rows
from practice.lists.rows import ReadList, Row
from practice.models import Practice
from practice.patients import RECENT

ALREADY_RUNG = "already_rung"


class ExpectedCheckIn(NamedTuple):
    """One patient on one Due Day."""

    row: Row
    due_day: date
    why_not: str  # a Refusal, ALREADY_RUNG, or nothing
    appointments: int  # how many of the list's rows it stands for
    has_namesake: bool


class _NameOnNumber(NamedTuple):
    phone: str
    first_name: str
    preferred_name: str


class _StoredAppointment(NamedTuple):
    attended: bool | None
    slot_type: str
    excluded: bool | None


class _RowRefusals(NamedTuple):
    row: Row
    alone: Refusal | None
    with_namesake: Refusal | None


def forecast_list(practice: Practice, read: ReadList, now: datetime) -> list[ExpectedCheckIn]:
    calendar, today = Calendar(practice), practice.today(now)
    due_day_of = cache(calendar.due_day)
    blocks = practice.call_blocks.filter(lifted_at=None)
    blocked = set(blocks.values_list("patient", flat=True))
    deleted_patients = {each.patient_ref: each for each in practice.deleted_patients.all()}
    cohort, known = Cohort.of(practice), _on_record(practice, today, due_day_of)
    on_record = practice.patients.filter(departure="")
    callers = {
        number: _NameOnNumber(*rest)
        for number, *rest in on_record.values_list("patient_ref", *_NameOnNumber._fields)
    }

    # Who shares a name and a number is known only after the last row, so gate each both ways.
    gated: dict[tuple[str, date], _RowRefusals] = {}
    rows: Counter[tuple[str, date]] = Counter()
    for row, patient in preview_rows(practice, read):
        number, due_day = patient.patient_ref, due_day_of(row.seen_on)
        rows[number, due_day] += 1
        is_blocked = patient.pk in blocked
        if patient.pk is None and (deleted := deleted_patients.get(number)):
            vars(patient).update(facts_kept(deleted))
            is_blocked = deleted.blocked_at is not None
        callers.pop(number, None)
        if patient.is_registered:
            callers[number] = _NameOnNumber(
                patient.phone, patient.first_name, patient.preferred_name
            )
        visits = known[number, due_day]
        visits[row.seen_on] = row
        attended = any(visit.attended for visit in visits.values())
        in_cohort = cohort.holds(patient, due_day, visits.values())
        if rival := gated.get((number, due_day)):
            row = max(rival.row, row, key=lambda each: (bool(each.attended), each.seen_on))
        alone, with_namesake = (
            gates.refusal_for(
                patient,
                due_day,
                attended=attended,
                in_cohort=in_cohort,
                blocked=is_blocked,
                has_namesake=has,
            )
            for has in (False, True)
        )
        gated[number, due_day] = _RowRefusals(row, alone, with_namesake)

    sharing = gates.names_on_numbers(callers.values())
    earliest = min((due_day for _, due_day in gated), default=today)
    dialled = practice.checkins.filter(due_day__gte=earliest).exclude(outcome="")
    rung = set(dialled.values_list("patient__patient_ref", "due_day"))
    is_past = cache(lambda day: now >= calendar.last_checkin_start(day))
    prospects = []
    for (number, due_day), each in gated.items():
        her = callers.get(number)
        has_namesake = (
            her and sharing[her.phone, (her.preferred_name or her.first_name).casefold()] > 1
        )
        refusal = each.with_namesake if has_namesake else each.alone
        why_not = refusal or (Refusal.DUE_DAY_MISSED if is_past(due_day) else "")
        why_not = ALREADY_RUNG if (number, due_day) in rung else why_not
        prospects.append(
            ExpectedCheckIn(each.row, due_day, why_not, rows[number, due_day], bool(has_namesake))
        )
    return prospects


def _on_record(
    practice: Practice, today: date, due_day_of: Callable[[date], date]
) -> dict[tuple[str, date], dict[date, Visit]]:
    """Earlier lists' appointments, which may share a Due Day with this one's."""
    recent = practice.appointments.filter(seen_on__gte=today - RECENT)
    visits: dict[tuple[str, date], dict[date, Visit]] = defaultdict(dict)
    for number, seen_on, *facts in recent.values_list(
        "patient__patient_ref", "seen_on", *_StoredAppointment._fields
    ).iterator():
        visits[number, due_day_of(seen_on)][seen_on] = _StoredAppointment(*facts)
    return visits
