import csv
import io
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext

from board.checkins.facts import Facts
from board.checkins.record import summary_for_the_record
from calls import promises
from practice.models import Patient
from rehearsal import clock
from review import items
from review.models import Standing
from review.standings import Event, move
from tests.board.morning import address_of, busy_morning, item_of, signed_in, words_on

DAY = "/filing/2027-03-11/"


def close(name, staff):
    items.open_transcript(item_of(name), by=staff)
    items.close(item_of(name), by=staff)


def downloaded(client, **asked):
    text = client.get(f"{DAY}spreadsheet/", asked).content.decode("utf-8-sig")
    return {row["First name"]: row for row in csv.DictReader(io.StringIO(text, newline=""))}


def test_a_day_is_downloaded_in_one_go_with_the_items_own_summaries(stage):
    staff = busy_morning(stage)
    client = signed_in(staff)
    Patient.objects.filter(first_name="Edith").update(surname="=Marsh")
    with CaptureQueriesContext(connection) as queries:
        rows = downloaded(client)
    assert len(queries) < 19
    assert len(rows) == staff.practice.items.count() > 5
    for name, row in rows.items():
        assert row["Summary"] == summary_for_the_record(Facts(item_of(name).checkin, staff))
    assert rows["Edith"]["Surname"] == "'=Marsh" and "chest" in rows["Albert"]["Flagged"].lower()
    assert client.get(f"{DAY}pages/").text.count('class="card sheet"') == len(rows)
    assert staff.practice.audit.filter(action="downloaded the summary").count() == len(rows)


def test_the_summary_says_that_a_person_was_asked_for_and_who_rang(stage):
    staff = busy_morning(stage)
    client = signed_in(staff)
    assert "Asked to speak to a person. Not yet done." in downloaded(client)["Kenneth"]["Summary"]

    promises.finish(item_of("Kenneth").patient.promises.get(), by=staff)
    done = f"Asked to speak to a person. Done by {staff.name}, 11 March 2027 at 10:15am."
    assert done in downloaded(client)["Kenneth"]["Summary"]
    assert f"Promises {done}" in words_on(client.get(address_of(item_of("Kenneth"))))


def test_only_what_was_downloaded_is_marked_and_reopening_undoes_it(stage):
    staff = busy_morning(stage)
    client = signed_in(staff)
    close("Edith", staff)
    batch = {"closed_by_then": client.get("/filing/").context["now"]}
    clock.set_to(clock.now() + timedelta(minutes=1))
    close("Dorothy", staff)

    assert list(downloaded(client, **batch)) == ["Edith"]
    assert "1 summary is marked as filed" in client.post(DAY, batch, follow=True).text
    page = {name: f"/checkins/{item_of(name).checkin_id}/" for name in ("Edith", "Dorothy")}
    assert f"Filed by {staff.name}" in words_on(client.get(page["Edith"]))
    assert "Not yet filed" in words_on(client.get(page["Dorothy"]))

    client.post(page["Dorothy"], {"action": "filed"})
    assert item_of("Dorothy").filed_by == staff
    client.post(page["Dorothy"], {"action": "not_filed"})
    move(item_of("Edith"), Event.WORDS_ARRIVED, Standing.TO_READ)
    assert not staff.practice.items.exclude(filed_at=None).exists()


def test_the_audit_trail_is_searched_by_patient_with_no_name_in_the_address(stage):
    admin = busy_morning(stage)
    admin.role = "admin"
    admin.save()
    client = signed_in(admin)
    close("Edith", admin)
    close("Dorothy", admin)
    found = client.post("/records/audit/", {"q": "edith"}, follow=True)
    assert {patient.first_name for _, patient in found.context["entries"]} == {"Edith"}
    assert "These entries are about Edith Marsh, born" in words_on(found)
    assert "edith" not in str(found.redirect_chain).lower()
    assert "No patient matches" in client.post("/records/audit/", {"q": "zz"}, follow=True).text
