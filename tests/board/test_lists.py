import tempfile
from datetime import date, timedelta

import pytest
import requests
import time_machine
from django.apps import apps
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone

from checkin.scheduling.list_forecast import forecast_list
from checkin.scheduling.planning import forecast
from holdfor.sweep import sweep
from practice import clock, jobs, patients
from practice.lists import pending
from practice.lists.limits import MAX_REQUEST_BYTES
from practice.lists.storing import store_list
from practice.models import DeletedPatient, Job, PendingList, PreviewPage
from rehearsal import surgery
from rehearsal.stage import web_address
from tests.admin_pages import admin_of, errors, jobs_finish, post
from tests.practice.list_files import ada, as_csv, as_xlsx, read, table, zoe
from tests.story import reviewer

MONDAY = "08/03/2027"


@pytest.fixture
def staff(client, transactional_db):
    client.force_login(person := reviewer(surgery.open_practice()))
    return person


def someone(serial, **changes):
    usual = {"nhs": surgery.nhs_number(100 + serial), "phone": f"07700 900{serial:03}"}
    return ada(**usual | {"seen": MONDAY} | changes)


def send(client, *rows):
    return post(client, reverse("lists"), file=as_csv(table(*rows)))


def store(client, shown):
    return post(client, reverse("store_list", args=[shown.context["job"].pk]))


def everything_stored():
    rows = [list(model.objects.values_list()) for model in apps.get_models()]
    packed = PendingList.objects.values_list("content", flat=True)
    return str((rows, [pending.unpack(bytes(content)) for content in packed]))


@pytest.mark.servers
def test_a_preview_stores_no_patient_and_no_unmapped_column(
    client, staff, tmp_path, monkeypatch, capfd
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    untouched = tmp_path.stat().st_mtime_ns  # even a file that is made and deleted moves it
    long_notes = {"notes": "ZZCLIN " * 2000}
    rows = [someone(serial, **long_notes) for serial in range(250)]

    shown = send(client, *rows, someone(300, consent=""), someone(301, born="31/02/1941"))

    assert "250 will be rung and 1 will not" in shown.text
    assert all(each in shown.text for each in ("Thursday 11 March", "No consent", "Row 253"))
    assert not staff.practice.patients.exists()
    assert "ZZCLIN" not in everything_stored()
    last_page = client.get(f"{shown.request['PATH_INFO']}rows/2027-03-11/?page=3")
    assert len(last_page.context["group"].lines) == 50

    assert "251 new" in store(client, shown).text
    assert not PendingList.objects.exists()
    assert not PreviewPage.objects.exists()
    assert "ZZCLIN" not in everything_stored() + str(capfd.readouterr())
    assert tmp_path.stat().st_mtime_ns == untouched


def test_a_chosen_column_needs_the_file_again_and_is_then_remembered(client, staff, tmp_path):
    data = as_xlsx(List=table(someone(1, consent=None, **{"OK to ring": "Yes"})))
    first = post(client, reverse("lists"), file=data)
    assert "0 will be rung" in first.text
    url = reverse("list_columns", args=[first.context["job"].pk])
    choices = first.context["job"].result["columns"] | {"consent": "OK to ring"}
    assert "Choose a file" in errors(post(client, url, **choices))

    second = post(client, url, file=data, **choices)
    assert "1 will be rung" in second.text
    assert PendingList.objects.count() == 1
    store(client, second)

    staff.practice.refresh_from_db()
    assert staff.practice.list_columns == {"consent": "OK to ring"}
    later = tmp_path / "later.csv"
    later.write_bytes(as_csv(table(someone(1, consent=None, **{"OK to ring": "No"}))))
    call_command("import", later)
    assert staff.practice.patients.get().consent is False


def test_a_file_that_lacks_a_column_leads_to_choosing_one(client, staff):
    shown = send(client, someone(1, seen=None, **{"Came on": MONDAY}))

    assert "No column was found for: Appointment date" in shown.text
    assert '<option value="Came on">' in shown.text


def test_a_file_that_is_refused_says_why(client, staff):
    assert "not a CSV" in post(client, reverse("lists"), file=b"%PDF-1.7\n").context["cause"]
    assert not PendingList.objects.exists()


def test_a_file_past_the_limit_gets_a_page_from_the_real_server(client, staff):
    client.get(url := reverse("lists"))
    cookies = {name: morsel.value for name, morsel in client.cookies.items()}

    response = requests.post(
        web_address() + url,
        data={"csrfmiddlewaretoken": cookies["csrftoken"]},
        files={"file": b"x" * (MAX_REQUEST_BYTES + 1)},
        cookies=cookies,
        timeout=30,
    )

    assert response.status_code == 413
    assert "The file is larger than 50 MB" in response.text


def test_a_preview_is_this_practices_alone_and_is_not_kept_long(client, staff):
    shown = send(client, someone(1))
    url = shown.request["PATH_INFO"]
    client.force_login(admin_of(surgery.open_practice("Another Surgery")))
    assert client.get(url).status_code == client.post(f"{url}import/").status_code == 404

    with time_machine.travel(timezone.now() + pending.KEPT_FOR):
        sweep(clock.now())

    assert "Finch" not in everything_stored()
    client.force_login(staff)
    assert "no longer kept" in store(client, shown).text


def test_an_import_whose_process_died_can_be_run_again(client, staff):
    shown = send(client, someone(1))
    lost = jobs.open_job(Job.Kind.STORE_LIST, by=staff, preview=shown.context["job"].pk)
    url = reverse("list_import", args=[lost.pk])
    assert "<progress" in client.get(url).text
    refused = client.post(reverse("store_list", args=[shown.context["job"].pk]), follow=True)
    assert "Another list is being imported" in refused.text

    Job.objects.update(touched_at=timezone.now() - jobs.SILENCE_LIMIT - timedelta(seconds=1))

    assert "The import was interrupted" in client.get(url).text
    assert "The list is imported" in store(client, shown).text


def test_a_job_that_crashes_is_marked_as_failed(staff):
    job = jobs.open_job(Job.Kind.REPLAY, by=staff)

    jobs.run_in_own_process(job, int)
    jobs_finish()

    assert staff.practice.jobs.get().state == Job.State.FAILED


def test_a_list_means_the_same_after_waiting_for_its_import():
    listed = read(ada(), ada(seen=MONDAY, status="Booked"), zoe(born="soon", consent="No"))

    kept = pending.unpack(pending.pack(listed))

    assert listed.stops
    assert (kept.fingerprint, kept.people) == (listed.fingerprint, listed.people)


def test_the_outlook_remembers_the_wishes_of_a_patient_who_was_purged(practice):
    listed = read(someone(1))
    [number] = listed.people
    DeletedPatient.objects.create(practice=practice, patient_ref=number, opted_out_at=clock.now())

    assert [each.why_not for each in forecast_list(practice, listed, clock.now())] == ["opted_out"]


def test_the_outlook_is_what_planning_then_decides(practice):
    earlier = [someone(1), someone(2), someone(3), someone(4, first="Iris"), someone(5)]
    store_list(practice, read(*earlier), by=None)
    blocked, opted_out = practice.patients.order_by("patient_ref")[:2]
    patients.block_calls(blocked, clock.now())
    patients.opt_out(opted_out.pk, clock.now())
    listed = read(
        *earlier[:2],
        someone(3, status="Booked"),
        someone(5, status="DNA"),
        someone(6, first="Iris", phone=earlier[3]["Mobile"]),
        someone(7, born="01/01/2015"),
        someone(8, phone=""),
        someone(9, seen="10/03/2027"),
        someone(9, seen="11/03/2027", status="DNA"),
    )

    foreseen = {
        (each.row.person.patient_ref, each.due_day): each.why_not
        for each in forecast_list(practice, listed, clock.now())
    }

    store_list(practice, listed, by=None)
    planned = {
        (each.patient.patient_ref, day): each.refusal
        for day in (date(2027, 3, 11), date(2027, 3, 15))
        for each in forecast(practice, day)
        if each.patient.patient_ref in listed.people
    }
    assert foreseen == planned
    assert len(set(planned.values())) == 7
