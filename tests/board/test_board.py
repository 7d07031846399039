from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from checkin.models import CheckIn, Flag
from practice.models import Patient, Practice
from rehearsal import clock, surgery
from rehearsal.demo.invented_people import invented_row
from review.models import ReviewItem, Standing
from tests.board.morning import address_of, busy_morning, item_of, lists_on, signed_in, words_on
from tests.story import RED_FLAG, THURSDAY, WANTS_SEEN, arrange, at, reviewer, run_to, rung

POLL = {"HX-Request": "true"}


def names(rows):
    return [row.title.split()[0] for row in rows]


def add_items(practice, count, standing=Standing.TO_READ):
    start = practice.patients.count()
    for serial in range(start, start + count):
        patient = practice.patients.create(
            patient_ref=surgery.nhs_number(serial),
            first_name=f"Number{serial}",
            surname="Invented",
            date_of_birth=date(1940, 1, 1),
        )
        checkin = practice.checkins.create(
            patient=patient,
            due_day=THURSDAY,
            seen_on=THURSDAY - timedelta(days=3),
            attended=True,
            medication_changed=False,
            not_before=clock.now(),
            state="finished",
            finished_at=clock.now(),
            outcome="not_reached",
        )
        practice.items.create(
            patient=patient,
            checkin=checkin,
            standing=standing,
            appeared_at=clock.now(),
            read_by=at("23:00"),
        )


def test_needs_you_is_worst_first_and_the_rest_are_in_their_lists(stage):
    lists = lists_on(signed_in(busy_morning(stage)))
    assert list(lists) == ["Needs You", "To read", "Rebooking"]
    assert names(lists["Needs You"]) == ["Albert", "Nasreen", "Sheila", "Kenneth"]
    assert lists["Needs You"][0].reason.startswith("Red flag: ")
    assert "Feels worse" in lists["Needs You"][1].reason
    to_read = set(names(lists["To read"]))
    assert {"Edith", "Joyce"} <= to_read
    assert "Stanley" not in to_read  # voicemail is read together with the rest


def test_a_stop_shows_before_its_item_exists_and_only_once_after(stage):
    client = signed_in(reviewer(arrange(stage, checkin=[RED_FLAG]).practice))
    run_to(stage, Flag.objects.exists)
    assert not ReviewItem.objects.exists()
    assert names(lists_on(client)["Needs You"]) == ["Edith"]
    assert "<title>(1 flag) Board" in client.get("/").text

    address = f"/checkins/{CheckIn.objects.get().pk}/"
    assert "Ring them myself" in words_on(client.get(address))
    client.post(address, {"action": "take"})
    assert "1 flag needs" in client.get("/pulse/", headers=POLL).text
    stage.run_until(at("10:10"))
    assert [row.taken_by for row in lists_on(client)["Needs You"]] == ["Asha Reviewer"]


def test_an_item_unread_when_the_practice_next_opens_moves_to_needs_you(stage):
    item = rung(stage, WANTS_SEEN)
    client = signed_in(reviewer(item.practice))
    clock.set_to(at("08:00", THURSDAY + timedelta(days=1)))
    lists = lists_on(client)
    assert [row.tag for row in lists["Needs You"]] == ["Still unread"]
    assert not lists["To read"]
    client.get(address_of(item))
    assert names(lists_on(client)["To read"]) == ["Edith"]


def test_a_missed_day_is_one_row_and_is_dealt_with_at_once(stage):
    practice = surgery.open_practice()
    surgery.import_rows(
        practice, [invented_row(n, "Olive Late", date(2027, 3, 5)) for n in range(3)]
    )
    stage.run_until(at("08:01"))
    client = signed_in(reviewer(practice))
    (row,) = lists_on(client)["Needs You"]
    assert row.reason == "3 patients were due a call and not rung."
    client.post(row.url)
    assert not lists_on(client)["Needs You"]


def test_pages_run_on_across_the_parts_of_a_list(practice):
    add_items(practice, 30, Standing.LAPSED)
    add_items(practice, 30, Standing.CONCERN)
    client = signed_in(reviewer(practice))
    assert "Show all 60 in Needs You" in words_on(client.get("/"))
    pages = [lists_on(client, f"/?list=needs-you&page={n}")["Needs You"] for n in (1, 2)]
    assert names(pages[0] + pages[1]) == [f"Number{n}" for n in (*range(30, 60), *range(30))]
    assert client.get("/?list=unknown").status_code == 404


@pytest.mark.parametrize("address", ["/", "/today/", "/reports/", "/read-together/"])
def test_queries_do_not_grow_with_the_rows(practice, address):
    client = signed_in(reviewer(practice))
    counts = []
    for more in (1, 40):
        for standing in (Standing.FLAGGED, Standing.REBOOKING, Standing.NOTHING_RAISED):
            add_items(practice, more, standing)
        client.get(address)
        with CaptureQueriesContext(connection) as queries:
            client.get(address)
        counts.append(len(queries))
    assert counts[1] <= counts[0]


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"swept_at": None}, "worker has stopped"),
        ({"paused_reason": "account"}, "Twilio refuses"),
        ({"paused_reason": "no_webhooks"}, "Twilio cannot reach HoldFor"),
        ({"alerts_swept_at": None}, "alerts worker has stopped"),
        ({"held_for_red_flags": True}, "New Check-in Calls are held back"),
        ({"signed_off_at": None}, "Set-up is not finished"),
    ],
)
def test_the_board_warns(practice, change, warning):
    client = signed_in(reviewer(practice))
    Practice.objects.update(swept_at=timezone.now(), alerts_swept_at=timezone.now())
    assert warning not in words_on(client.get("/"))
    Practice.objects.update(**change)
    assert warning in words_on(client.get("/"))


def test_the_board_warns_of_a_missing_list(practice):
    client = signed_in(reviewer(practice))
    surgery.import_rows(practice, [invented_row(1, "Edith Marsh", date(2027, 3, 8))])
    shown = words_on(client.get("/"))
    assert "No list has been imported for Tuesday 9 March Patients" in shown


def test_today_accounts_for_everyone_and_pauses_dialling(stage):
    client = signed_in(busy_morning(stage))
    lists = lists_on(client, "/today/")
    assert [len(rows) for rows in lists.values()] == [0, 2, 8, 2, 4]
    assert "No consent is recorded." in [row.reason for row in lists["Not rung"]]

    assert "Resume dialling" in words_on(client.post("/today/", {"dialling": "pause"}, follow=True))
    stage.run_until(at("10:40"))
    assert "Gwyn" in names(lists_on(client, "/today/")["Still to ring"])
    client.post("/today/", {"dialling": "resume"})
    stage.run_until(at("10:50"))
    assert "Gwyn" in names(lists_on(client, "/today/")["Rung"])


def test_another_practice_sees_nothing_and_can_do_nothing(stage):
    practice = busy_morning(stage).practice
    item, promise = item_of("Joyce"), practice.promises.first()
    client = signed_in(reviewer(surgery.open_practice("Oak Lane"), "stranger"))
    for address in (
        address_of(item),
        f"{address_of(item)}letter/",
        f"{address_of(item)}task/{item.checkin.calls.get().pk}/",
        f"/patients/{item.patient_id}/",
        f"/patients/{item.patient_id}/change/consent/",
        f"/patients/{item.patient_id}/promise/",
        f"/promises/{promise.pk}/",
    ):
        assert client.get(address).status_code == 404
        assert client.post(address, {"action": "close"}).status_code == 404
    assert not any(lists_on(client).values()) and not any(lists_on(client, "/today/").values())
    for text in ("Hartley", item.patient.phone, item.patient.patient_ref, "9001"):
        assert not client.post("/patients/", {"q": text}, follow=True).context["found"]
    client.post("/read-together/", {"item": item.pk})
    assert not practice.items.exclude(closed_at=None).exists()


def test_markup_in_a_name_or_a_transcript_stays_text(stage):
    markup = "<img src=x onerror=alert(1)>"
    item = rung(stage, {"worry": [f"The {markup} pain in my chest"]})
    Patient.objects.update(surname=markup)
    client = signed_in(reviewer(item.practice))
    client.post(address_of(item), {"action": "ring", "result": "spoke", "note": markup})
    pages = [
        client.get(each)
        for each in ("/", "/today/", address_of(item), f"/patients/{item.patient_id}/")
    ]
    for page in [*pages, client.post("/patients/", {"q": markup}, follow=True)]:
        assert "&lt;img" in page.text and "<img" not in page.text
