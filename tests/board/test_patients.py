from datetime import date

import pytest

from calls.models import Promise
from rehearsal import clock, surgery
from rehearsal.demo.invented_people import invented_row
from tests.board.morning import lists_on, signed_in, words_on
from tests.story import BOOKS, WANTS_SEEN, arrange, at, release, reviewer

MONDAY = date(2027, 3, 8)


@pytest.fixture
def edith(practice):
    names = ["Edith Marsh", "Éamon O'Brien", "Edith Okafor"]
    surgery.import_rows(practice, [invented_row(n, name, MONDAY) for n, name in enumerate(names)])
    return practice.patients.get(surname="Marsh")


@pytest.fixture
def client(practice):
    return signed_in(reviewer(practice))


@pytest.mark.parametrize(
    ("text", "surnames"),
    [
        ("edith", ["Marsh", "Okafor"]),
        ("MARSH, Edith", ["Marsh"]),
        ("o’brien", ["O'Brien"]),
        ("éamon", ["O'Brien"]),
        ("999 000 0018", ["Marsh"]),
        ("07700 900101", ["O'Brien"]),
        ("+44 7700 900101", ["O'Brien"]),
        ("900102", ["Okafor"]),
        ("Mrs Edith Marsh", ["Marsh"]),
        ("eamon obrien", ["O'Brien"]),
        ("%", []),
        ("\0", []),
        ("a " * 5000 + "z", ["Marsh", "O'Brien", "Okafor"]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_search(edith, client, text, surnames):
    found = client.post("/patients/", {"q": text}, follow=True).context["found"]
    assert sorted(patient.surname for patient in found) == surnames


def test_a_date_of_birth_finds_her_with_or_without_a_name(edith, client):
    born = edith.date_of_birth
    for text in (f"{born:%d/%m/%Y}", f"{born.day} {born:%B %Y}", f"Marsh {born:%d.%m.%y}"):
        assert edith in client.post("/patients/", {"q": text}, follow=True).context["found"]
    assert not client.post("/patients/", {"q": "Marsh 1/1/1901"}, follow=True).context["found"]


def test_back_finds_the_search_and_no_address_holds_it(edith, client):
    address = client.post("/patients/", {"q": "Marsh"}).url
    client.post("/patients/", {"q": "Okafor"})
    assert "Marsh" not in address and client.get(address).context["found"] == [edith]
    assert not signed_in(reviewer(edith.practice)).get(address).context["found"]


def test_her_page_is_audited_and_its_title_does_not_name_her(edith, client):
    page = client.get(f"/patients/{edith.pk}/")
    assert "<title>Patient – HoldFor</title>" in page.text
    assert edith.audit.get().is_read


@pytest.mark.parametrize(
    ("what", "sent", "field", "value"),
    [
        ("consent", {"given": "no"}, "consents", False),
        ("opt-out", {"opted_out": "yes"}, "opted_out_at", at("08:00")),
        ("portal", {"uses_portal": "yes"}, "uses_portal", True),
        (
            "need",
            {"need_kind": "interpreter", "need_note": "Urdu"},
            "need",
            "Needs a spoken language interpreter: Urdu",
        ),
        (
            "contact",
            {"contact_name": "Jo, daughter", "contact_phone": "07700 900777"},
            "contact_phone",
            "+447700900777",
        ),
        ("speaking", {"preferred_name": "Edie", "slower_and_louder": "on"}, "spoken_name", "Edie"),
        ("phone", {"phone": "(01632) 960 777"}, "phone", "+441632960777"),
        ("phone", {"phone": ""}, "phone", ""),
        (
            "identity",
            {"first_name": "Edie", "surname": "Marsh", "date_of_birth": "3/6/1941"},
            "date_of_birth",
            date(1941, 6, 3),
        ),
    ],
)
def test_staff_record_a_change(edith, client, what, sent, field, value):
    assert "Save" in words_on(client.get(f"/patients/{edith.pk}/change/{what}/"))
    shown = words_on(client.post(f"/patients/{edith.pk}/change/{what}/", sent, follow=True))
    edith.refresh_from_db()
    assert getattr(edith, field) == value
    assert f"Asha Reviewer {edith.audit.get(is_read=False).action}" in shown


@pytest.mark.parametrize(
    ("what", "sent", "error"),
    [
        ("consent", {}, "Select yes or no"),
        ("phone", {"phone": "960777"}, "one whole phone number"),
        (
            "identity",
            {"first_name": "<b>", "surname": "M", "date_of_birth": "3/6/1941"},
            "in letters",
        ),
        (
            "identity",
            {"first_name": "Ed", "surname": "Ma", "date_of_birth": "3/6/41"},
            "four digits",
        ),
        ("appointment", {"seen_on": "2027-03-12", "medication_changed": "no"}, "has attended it"),
    ],
)
def test_a_bad_change_saves_nothing(edith, client, what, sent, error):
    assert error in words_on(client.post(f"/patients/{edith.pk}/change/{what}/", sent))
    assert not edith.audit.exists()


def test_a_patient_added_by_hand_is_due_like_any_other(practice, client):
    sent = {
        "patient_ref": "999 000 0018",
        "first_name": "Vera",
        "surname": "Holt",
        "date_of_birth": "2 June 1941",
        "phone": "07700 900555",
        "consent": "yes",
    }
    mistyped = sent | {"patient_ref": "999 000 0019"}
    assert "not an NHS number" in words_on(client.post("/patients/new/", mistyped))
    next_page = client.post("/patients/new/", sent).url
    assert "already has this number" in words_on(client.post("/patients/new/", sent))
    client.post(next_page, {"seen_on": "2027-03-09", "medication_changed": "no"})
    (row,) = lists_on(client, "/today/")["Tomorrow"]
    assert (row.title, row.tag) == ("Vera Holt", "Due")


@pytest.mark.parametrize(("action", "state"), [("finish", "kept"), ("cancel", "cancelled")])
def test_staff_add_move_and_end_a_promise(edith, client, action, state):
    adding = f"/patients/{edith.pk}/promise/"
    assert "has not passed" in words_on(
        client.post(adding, {"day": "2027-03-10", "due_at": "14:00"})
    )
    client.post(adding, {"day": "2027-03-11", "due_at": "14:00"})
    (row,) = lists_on(client)["Needs You"]

    client.post(row.url, {"action": "move", "day": "2027-03-29", "due_at": "09:30"})
    assert Promise.objects.get().due_at == at("09:30", date(2027, 3, 29))  # in summer time
    client.post(row.url, {"action": action})
    assert Promise.objects.get().state == state
    assert "already dealt with" in words_on(client.post(row.url, {"action": action}, follow=True))


def test_her_timeline_has_everything_in_order(stage):
    put_off = {"good_time": ["Not now, ring me at two o'clock."]}
    patient = arrange(stage, checkin=[put_off, WANTS_SEEN], reception=[BOOKS])
    stage.run_until(at("14:10"))
    release(patient.items.get())
    clock.set_to(at("14:11"))
    stage.run_until(at("14:30"))
    page = signed_in(reviewer(patient.practice)).get(f"/patients/{patient.pk}/").context["page"]
    assert [event.title for event in page][::-1] == [
        "Attended an appointment",
        "Check-in Call",
        "A Promise was made",
        "Check-in Call",
        "HoldFor kept a Promise",
        "Asha Reviewer took the item",
        "Asha Reviewer granted a Release",
        "Rebooking Call",
        "The Release ended",
    ]
