import io
import stat
from datetime import date
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, connections

from calls.models import Call, Promise
from checkin.models import CheckIn
from checkin.scheduling.planning import calendar_changed
from holdfor.sweep import sweep
from practice import patients
from practice.errors import NotAllowed
from practice.models import AuditEntry, Patient, Practice
from practice.readiness import resume_dialling
from rehearsal import clock, surgery
from rehearsal.scenario import USUAL_ROW
from review.models import ReviewItem
from tests.logins import is_in, signed_in
from tests.story import BOOKS, WANTS_SEEN, arrange, at, release, reviewer, run_to, rung

pytestmark = [pytest.mark.servers, pytest.mark.usefixtures("nothing_else_is_running")]

FRIDAY = date(2027, 3, 12)
OLIVE = USUAL_ROW | {
    "patient_ref": surgery.nhs_number(1),
    "first_name": "Olive",
    "phone": "+447700900124",
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "holdfor.backup"


def back_up(file):
    call_command("backup", file, stdout=io.StringIO())


def restore(file):
    """What was put aside."""
    call_command("restore", file, replace=True, stdout=(said := io.StringIO()))
    aside = Path(said.getvalue().split(" is in ")[1].split(". Delete")[0])
    size = aside.stat().st_size
    aside.unlink()
    return size


def resume(stage, until):
    resume_dialling(by=reviewer(Practice.objects.get()))
    stage.run_until(until)


def test_a_restore_brings_back_the_data_paused_with_everyone_signed_out(stage, file):
    item = rung(stage)
    session = signed_in(reviewer(item.practice))
    back_up(file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    surgery.import_rows(item.practice, [OLIVE])

    assert restore(file) > 0
    assert Patient.objects.get().first_name == "Edith"
    assert ReviewItem.objects.get().checkin.outcome == "completed"
    assert Practice.objects.get().paused_reason == "restored"
    assert not is_in(session)
    with pytest.raises(IntegrityError):
        AuditEntry.objects.all().delete()


MOMENTS = {
    "not yet planned": lambda stage: None,
    "waiting": lambda stage: stage.run_until(at("09:00")),
    "about to be dialled": lambda stage: (clock.set_to(at("10:00")), sweep(clock.now())),
    "ringing": lambda stage: run_to(stage, Call.objects.filter(status="dialled").exists),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_one_rung_after_the_backup_is_unknown_and_not_rung_again(stage, file, moment):
    arrange(stage, checkin=[{}, {}])
    MOMENTS[moment](stage)
    back_up(file)
    stage.run_until(at("10:30"))
    restore(file)
    calendar_changed(Practice.objects.get())
    resume(stage, at("18:00"))
    assert ReviewItem.objects.get().standing == "unknown"
    assert len(stage.network.calls) == 1


def test_a_call_that_was_under_way_is_ended_and_flagged(stage, file):
    arrange(stage)
    run_to(stage, Call.objects.filter(awaiting="feeling").exists)
    back_up(file)
    stage.run_until(at("10:30"))
    restore(file)
    assert Call.objects.get().ended_at
    assert ReviewItem.objects.get().flagged


def test_a_call_back_is_not_made_twice_and_its_promise_goes_to_a_person(stage, file):
    arrange(stage, checkin=[{"good_time": ["Ring back at 2 pm"]}, {}, {}])
    stage.run_until(at("10:30"))
    back_up(file)
    stage.run_until(at("14:10"))
    restore(file)
    resume(stage, at("18:00"))
    assert (Promise.objects.get().state, len(stage.network.calls)) == ("missed", 2)


def test_the_gap_covers_lists_imported_again_and_ends_with_the_day_of_the_restore(stage, file):
    practice = arrange(stage).practice
    back_up(file)
    clock.set_to(at("11:00", FRIDAY))
    restore(file)
    tuesday, wednesday = OLIVE | {"seen_on": "2027-03-09"}, USUAL_ROW | {"seen_on": "2027-03-10"}
    surgery.import_rows(practice, [tuesday, wednesday])
    resume(stage, at("10:10", date(2027, 3, 15)))
    outcomes = CheckIn.objects.order_by("due_day").values_list("outcome", flat=True)
    assert list(outcomes) == ["unknown", "unknown", "completed"]


def test_a_refusal_that_is_lifted_again_does_not_ring_her(stage, file):
    patient = arrange(stage, patient={"consent": False})
    stage.run_until(at("10:10"))
    back_up(file)
    restore(file)
    patients.record_consent(patient, given=True, by=reviewer(patient.practice))
    resume(stage, at("18:00"))
    assert (ReviewItem.objects.get().standing, stage.network.calls) == ("unknown", [])


@pytest.mark.parametrize("backed_up", ["before the Release", "after it", "in the call"])
def test_nothing_is_booked_again_until_the_book_is_checked(stage, file, backed_up):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS, BOOKS])
    if backed_up == "before the Release":
        back_up(file)
    release(item)
    if backed_up == "in the call":
        run_to(stage, Call.objects.filter(kind="rebooking", status="answered").exists)
    if not file.exists():
        back_up(file)
    stage.run_until(at("11:00"))
    restore(file)
    resume(stage, at("18:00"))
    assert len(stage.network.calls) == 2
    with pytest.raises(NotAllowed, match="Check the appointment book"):
        release(ReviewItem.objects.get())


def test_nothing_is_overwritten_unasked_or_by_a_bad_file(stage, file):
    arrange(stage)
    back_up(file)
    with pytest.raises(CommandError, match="already exists"):
        back_up(file)
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", file)
    whole = file.read_bytes()
    for ruined in (b"", b"not a backup", whole[: len(whole) // 2], whole[:-200]):
        file.write_bytes(ruined)
        with pytest.raises(CommandError, match="Nothing was changed"):
            restore(file)
    assert Practice.objects.get().paused_reason == ""


def test_a_database_in_use_is_not_replaced(stage, file):
    arrange(stage)
    back_up(file)
    server = connections.create_connection(connection.alias)
    server.cursor().execute("SELECT * FROM practice_practice")
    try:
        with pytest.raises(CommandError, match="in use"):
            restore(file)
    finally:
        server.close()
