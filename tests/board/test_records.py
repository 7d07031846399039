import pytest
from django.apps import apps
from django.db import IntegrityError, connection, transaction
from django.urls import reverse

from board.records.export import SECTIONS
from practice import audit
from practice.models import AuditEntry, Patient
from rehearsal import surgery
from rehearsal.scenario import USUAL_ROW
from review import items
from tests.logins import person, signed_in
from tests.story import BOOKS, WANTS_SEEN, at, release, reviewer, rung


def admin_of(practice):
    return signed_in(person(practice, "admin", "Ada Admin", "admin"))


@pytest.mark.servers
def test_the_database_refuses_to_change_the_audit_trail(practice):
    audit.record(practice, "did something")
    entries = AuditEntry.objects.all()
    for tamper in (lambda: entries.update(action="did nothing"), entries.delete):
        with pytest.raises(IntegrityError, match="cannot be changed"), transaction.atomic():
            tamper()
    assert entries.get().action == "did something"


@pytest.mark.servers
def test_the_audit_trail_cannot_be_emptied_whole(transactional_db):
    audit.record(surgery.open_practice(), "did something")
    empty = "TRUNCATE {} CASCADE" if connection.vendor == "postgresql" else "DELETE FROM {}"
    with pytest.raises(IntegrityError), connection.cursor() as cursor:
        cursor.execute(empty.format("practice_auditentry"))


def test_the_audit_page_filters_by_person_kind_day_and_patient(stage):
    item = rung(stage)
    asha = reviewer(item.practice)
    items.open_transcript(item, by=asha)
    items.close(item, by=asha)
    client = admin_of(item.practice)

    def shown(**wanted):
        return [
            entry.action for entry, _ in client.get(reverse("audit"), wanted).context["entries"]
        ]

    assert shown(staff=asha.pk) == ["closed the item", "opened the transcript"]
    assert shown(patient=item.patient_id, kind="read") == ["opened the transcript"]
    assert len(shown(day="2027-03-11")) == 3
    for nothing in ({"day": "2027-03-10"}, {"day": "9999-12-31"}, {"patient": "9" * 30}):
        assert shown(**nothing) == []


def test_the_export_has_her_whole_story_and_nobody_elses(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    release(item)
    stage.run_until(at("11:00"))
    other = {"patient_ref": surgery.nhs_number(1), "first_name": "Olive", "phone": "07700900124"}
    surgery.import_rows(item.practice, [USUAL_ROW | other])

    response = admin_of(item.practice).post(reverse("export_patient", args=[item.patient_id]))
    data = response.json()
    assert data["patient"][0]["surname"] == "Marsh"
    assert WANTS_SEEN["worry"][0] in [turn["text"] for turn in data["turns"]]
    assert data["releases"][0]["granted_by"] == "Asha Reviewer"
    assert data["offers"][0]["day"] == "2027-03-17"
    assert data["who_read_and_did_what"][-1]["action"] == "exported the patient's data"
    for private in ("Olive", surgery.AUTH_TOKEN):
        assert private not in response.text


def test_the_export_covers_every_table_that_hangs_on_a_patient():
    hers = {Patient}
    for _ in apps.get_models():
        hers |= {
            model
            for model in apps.get_models()
            if any(field.related_model in hers for field in model._meta.concrete_fields)
        }
    assert hers - {model for model, _ in SECTIONS.values()} == set()


def test_erasing_needs_her_surname_and_no_hold(practice):
    surgery.import_rows(practice, [USUAL_ROW])
    pk, client = practice.patients.get().pk, admin_of(practice)
    page, hold = reverse("patient_data", args=[pk]), reverse("hold_patient", args=[pk])
    assert "not this patient" in client.post(page, {"surname": "March"}).text
    client.post(hold, {"action": "place"})
    assert "Edith Marsh" in client.get(reverse("retention")).text
    assert "There is a hold" in client.post(page, {"surname": "marsh"}).text
    client.post(hold, {"action": "lift"})
    client.post(page, {"surname": "marsh"})
    assert not practice.patients.exists()
    assert f"Deleted patient {pk}" in client.get(reverse("audit")).text


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ({"days": "730"}, 730),
        ({"days": "90"}, 365),
        ({"days": "90", "understood": "on"}, 90),
        ({"days": "9", "understood": "on"}, 365),
        ({"days": "9" * 40}, 365),
        ({"days": "a year"}, 365),
    ],
)
def test_the_period_is_bounded_and_shortening_it_is_confirmed(practice, sent, kept):
    admin_of(practice).post(reverse("retention"), sent)
    practice.refresh_from_db()
    assert practice.retention_days == kept
