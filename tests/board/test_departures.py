import pytest

from calls import promises
from practice import erased_patients, patients
from practice.models import Patient
from rehearsal import surgery
from rehearsal.scenario import USUAL_ROW
from tests.board.morning import address_of, lists_on, signed_in, words_on
from tests.board.test_item import do, opened
from tests.story import WANTS_SEEN, arrange, at, release, reviewer, rung


def record(patient, departure):
    client = signed_in(reviewer(patient.practice))
    address = f"/patients/{patient.pk}/change/departure/"
    return words_on(client.post(address, {"departure": departure}, follow=True))


@pytest.mark.parametrize("departure", ["died", "left"])
def test_she_is_not_rung_whatever_a_later_list_says(stage, departure):
    patient = arrange(stage)
    assert f"Edith Marsh has {departure}" in record(patient, departure)
    again = {"patient_ref": patient.patient_ref, "surname": "Moss", "registered": "yes"}
    surgery.import_rows(patient.practice, [USUAL_ROW | again])
    stage.run_until(at("10:10"))
    assert Patient.objects.get().surname == "Moss"
    assert (patient.checkins.get().refusal, stage.network.calls) == ("not_registered", [])
    record(patient, "neither")
    stage.run_until(at("10:20"))
    assert patient.checkins.get().outcome == "completed"


def test_it_outlives_her_record(stage):
    patient = arrange(stage)
    record(patient, "died")
    erased_patients.forget(Patient.objects.get())
    surgery.import_rows(patient.practice, [USUAL_ROW | {"patient_ref": patient.patient_ref}])
    assert Patient.objects.get().departure == "died"


def test_it_lapses_a_release(stage):
    item = rung(stage, WANTS_SEEN)
    release(item)
    record(item.patient, "left")
    stage.run_until(at("10:30"))
    assert item.releases.get().ending == "lapsed"
    assert not item.patient.calls.filter(kind="rebooking").exists()


def test_nobody_is_asked_to_ring_a_patient_who_has_died(stage):
    patient = arrange(stage)
    staff = reviewer(patient.practice)
    patients.record_need(patient, need_kind="hearing", need_note="Deaf", by=staff)
    promises.add(patient, at("11:00"), by=staff)
    stage.run_until(at("08:01"))
    assert len(lists_on(signed_in(staff))["Needs You"]) == 2
    record(patient, "died")
    assert not lists_on(signed_in(staff))["Needs You"]


def test_a_reported_death_offers_to_record_it_in_place_of_lifting_the_block(stage):
    item = rung(stage, {"greeting": ["I'm afraid she passed away on Tuesday."]})
    client = opened(item)
    shown = do(client, item, "ring", result="spoke_to_other")
    assert "Record that Edith has died" in shown and "Lift the Call Block" not in shown
    record(item.patient, "died")
    shown = words_on(client.get(address_of(item)))
    assert "Edith Marsh has died" in shown and "Call Block" not in shown
    assert "You closed the item" in do(client, item, "close")
