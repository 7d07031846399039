"""The sweep: with a day's list to plan, and with nothing to do and a long past."""

from collections.abc import Iterator
from statistics import median

from django.db import transaction

from benchmarks import people
from benchmarks.figures import Figure, shown, timed
from benchmarks.history import History
from benchmarks.installation import Installation
from calls.models import Call
from checkin.models import CheckIn
from holdfor import tasks
from holdfor.sweep import sweep
from practice import clock
from practice.models import Practice
from rehearsal import surgery
from rehearsal.soak.population import DUE_DAY

FEW_DUE, MANY_DUE = 1000, 10_000
FEW_PAST, MANY_PAST = 1000, 1_000_000


def measure(installation: Installation) -> Iterator[Figure]:
    history, idle = History(transcripts=False), []
    for past in (FEW_PAST, MANY_PAST):
        history.grow(Call, past)
        idle.append(median(timed(_both_sweeps) for _ in range(30)))
    one_query = median(timed(Practice.objects.exists) for _ in range(30))
    yield Figure(
        f"Both sweeps, idle, with {MANY_PAST:,} past calls",
        f"{shown(idle[1])} ({FEW_PAST:,}: {shown(idle[0])})",
        f"one query {shown(one_query)}",
        "under 20 ms",
        max(idle) < 0.02,
    )

    (small, _), (large, bare) = _sweep_with(FEW_DUE), _sweep_with(MANY_DUE)
    baseline = f"read and insert as many {shown(bare)}"
    yield Figure(
        f"Sweep, {MANY_DUE:,} due",
        f"{shown(large)} ({FEW_DUE:,}: {shown(small)})",
        baseline,
        "under 2 s",
        large < 2,
    )


def _both_sweeps() -> None:
    tasks.sweep()
    tasks.sweep_alerts()


def _sweep_with(due: int) -> tuple[float, float]:
    practice = surgery.open_practice()
    surgery.import_rows(practice, people.due_today(range(due)))
    with transaction.atomic():
        bare = timed(lambda: _insert_checkins(practice))
        transaction.set_rollback(True)
    took = timed(lambda: sweep(clock.now()))
    assert practice.checkins.filter(refusal="").count() == due
    assert practice.calls.count() == practice.checkins_at_once
    return took, bare


def _insert_checkins(practice: Practice) -> None:
    now = clock.now()
    CheckIn.objects.bulk_create(
        CheckIn(practice=practice, due_day=DUE_DAY, not_before=now, **facts)
        for facts in practice.appointments.values(
            "patient_id", "seen_on", "attended", "medication_changed"
        )
    )
