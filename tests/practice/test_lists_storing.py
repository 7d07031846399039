import json
import os
import subprocess
import sys
import tempfile
from datetime import UTC, datetime

import pytest
from django.core import serializers
from django.core.management import CommandError, call_command
from django.db import connection

from practice import patients
from practice.lists import changes
from practice.lists.changes import check_list, preview_rows
from practice.lists.storing import store_list
from practice.models import Appointment, AuditEntry, ListImport, Patient, Practice, Staff
from rehearsal import clock
from tests.practice.list_files import ada, as_csv, as_xlsx, read, table, zoe

pytestmark = [pytest.mark.django_db, pytest.mark.servers]
NOW = datetime(2027, 3, 15, 8, tzinfo=UTC)
NEW_NUMBER = "+447700900999"


@pytest.fixture
def practice():
    clock.set_to(NOW)
    return Practice.objects.create(name="Elm Road Surgery")


@pytest.fixture
def store(practice):
    return lambda *rows, **options: store_list(practice, read(*rows), by=None, **options)


@pytest.fixture
def staff(practice):
    return Staff.objects.create(practice=practice, username="reviewer", name="A Reviewer")


def her():
    return Patient.objects.get(patient_ref="9990000018")


def records():
    return [list(model.objects.order_by("pk").values()) for model in (Patient, Appointment)]


def planned():
    Appointment.objects.update(needs_planning=False)


def test_importing_twice_changes_nothing(store):
    first = store(ada(), zoe(), ada(seen="11/03/2027"))
    assert (first.patients_added, first.appointments_added, first.finished_at) == (2, 3, NOW)
    planned()
    before = records()
    again = store(zoe(), ada(seen="11/03/2027"), ada())
    assert (records(), again.rows_stored, again.patients_changed) == (before, 3, 0)


def test_a_change_to_her_replans_appointments_that_the_list_does_not_hold(store):
    store(ada(), zoe())
    planned()
    store(ada(seen="15/03/2027", phone=NEW_NUMBER, surname="Wren"), zoe())
    assert (her().phone, her().surname) == (NEW_NUMBER, "Wren")
    to_plan = Appointment.objects.filter(needs_planning=True)
    assert [visit.patient for visit in to_plan] == [her(), her()]


def test_a_status_is_corrected_but_not_forgotten(store):
    store(ada(status="Booked"))
    store(ada())
    store(ada(status="Arrived"))
    assert Appointment.objects.get().attended is True
    planned()
    store(ada(status="DNA"))
    store(ada())
    assert list(Appointment.objects.values_list("attended", "needs_planning")) == [(False, True)]


@pytest.mark.parametrize(
    ("row", "consent"),
    [
        (ada(consent=None), True),
        (ada(consent=""), True),
        (ada(consent="Not asked"), True),
        (ada(consent="ask her son"), None),
        (ada(consent="No", phone="0770"), False),
        (ada(consent="No", seen="soon"), False),
        (ada(consent="No", born=""), False),
        (ada(consent="No", first="Addie"), False),
    ],
)
def test_consent_follows_the_list_even_on_a_bad_row(store, row, consent):
    store(ada())
    store(row)
    assert her().consent is consent


def test_an_older_list_undoes_neither_a_withdrawal_nor_a_new_number(practice, store):
    store(ada())
    store(ada(consent="No", phone=NEW_NUMBER))
    imported_before, from_last_month = ada(), ada(seen="15/02/2027")
    assert "newer list" in check_list(practice, read(from_last_month)).notes[0].cause
    for older in (imported_before, from_last_month):
        store(older)
        assert (her().consent, her().phone) == (False, NEW_NUMBER)
    store(ada(seen="15/03/2027"))
    assert (her().consent, her().phone) == (True, "+447700900123")


def test_a_withdrawal_is_heeded_from_any_list(store):
    store(ada())
    store(ada(seen="15/02/2027", consent="No"))
    store(ada())
    assert her().consent is False


def test_no_import_undoes_what_she_or_staff_recorded(store, staff):
    store(ada())
    patients.opt_out(her().pk, NOW)
    patients.record_consent(her(), given=False, by=staff)
    patients.record_need(her(), need_kind="hearing", by=staff)
    patients.record_portal_use(her(), uses_portal=True, by=staff)
    patients.record_phone(her(), phone=NEW_NUMBER, by=staff)
    store(ada(seen="15/03/2027", **{"Communication need": "No", "Uses portal": ""}))
    after = her()
    assert (after.consents, after.opted_out_at, after.uses_portal) == (False, NOW, True)
    assert (after.need_kind, after.phone) == ("hearing", NEW_NUMBER)


@pytest.mark.parametrize("someone_else", [{"first": "Ida"}, {"born": "03/06/1941"}])
def test_her_number_under_someone_else_changes_nothing(practice, store, someone_else):
    store(ada())
    before = records()
    row = ada(seen="15/03/2027", phone=NEW_NUMBER, **someone_else)
    assert [bad.place.number for bad in check_list(practice, read(row)).bad_rows] == [2]
    assert (store(row).rows_stored, records()) == (0, before)


def test_another_practice_keeps_its_own_record(store):
    store(ada())
    store_list(Practice.objects.create(name="Oak Lane"), read(ada(consent="No")), by=None)
    assert list(Patient.objects.order_by("pk").values_list("consent", flat=True)) == [True, False]


def test_the_preview_shows_her_as_she_would_be_and_writes_nothing(practice, store):
    store(ada())
    before = records()
    shown = preview_rows(practice, read(ada(consent=None, phone=NEW_NUMBER), zoe(consent=None)))
    assert [(patient.consent, patient.phone) for _, patient in shown] == [
        (True, NEW_NUMBER),
        (None, "+447700900123"),
    ]
    assert records() == before


@pytest.mark.django_db(transaction=True)
def test_an_interrupted_import_keeps_withdrawals_and_finishes_when_repeated(store, monkeypatch):
    monkeypatch.setattr(changes, "BATCH", 1)
    store(ada())

    def interrupt(done, total):
        assert (done, total, connection.in_atomic_block) == (1, 2, False)
        assert Practice.objects.get().is_importing(NOW)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store(zoe(), ada(consent="No"), progress=interrupt)
    assert (her().consent, Patient.objects.count()) == (False, 1)
    assert not Practice.objects.get().is_importing(NOW)
    assert store(zoe(), ada(consent="No")).patients_added == 1


@pytest.mark.parametrize("save", [as_csv, lambda lines: as_xlsx(List=lines)])
def test_clinical_text_reaches_no_database_log_or_folder(
    practice, save, tmp_path, monkeypatch, capfd, caplog
):
    path, scratch = tmp_path / "list", tmp_path / "scratch"
    path.write_bytes(save(table(ada(), zoe(nhs="1"), zoe(status="ZZCLIN", consent="ZZCLIN"))))
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    caplog.set_level("DEBUG")
    call_command("import", str(path))

    out, err = capfd.readouterr()
    assert "Row 3: The NHS number is not ten digits." in out
    assert "Patients: 2 new" in out
    models = (Patient, Appointment, ListImport, AuditEntry)
    stored = "".join(serializers.serialize("json", model.objects.all()) for model in models)
    assert "zzclin" not in (stored + out + err + caplog.text).lower()
    assert list(scratch.iterdir()) == []


def test_the_command_refuses_a_mistyped_heading(practice, tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes(as_csv(table(ada(Agreed="No"))))
    with pytest.raises(CommandError, match="no heading “Agred”"):
        call_command("import", str(path), "--column", "consent=Agred")
    call_command("import", str(path), "--column", "consent=Agreed")
    assert her().consent is False


def test_only_a_dry_run_works_before_setting_up(tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes(as_csv(table(ada(), zoe(nhs="1"))))
    env = os.environ | {
        "HOLDFOR_DATA": str(tmp_path / "data"),
        "DATABASE_URL": "",
        "DJANGO_SETTINGS_MODULE": "holdfor.settings",
    }

    def run(*options):
        command = [sys.executable, "manage.py", "import", path, *options]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    dry = run("--dry-run", "--json")
    assert [row["first_name"] for row in json.loads(dry.stdout)] == ["Ada"]
    assert "Row 3" in dry.stderr
    real = run()
    assert (real.returncode, "No Practice is set up" in real.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == [path]
