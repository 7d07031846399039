"""What staff record stays recorded, and the pages say who may be rung."""

from datetime import timedelta

import pytest
from django.urls import reverse

from checkin.scheduling.planning import mark_refusals_handled
from practice import patients
from practice.lists.changes import check_list
from practice.lists.storing import store_list
from practice.models import Patient, PendingList
from rehearsal import surgery
from rehearsal.scenario import USUAL_ROW
from review import retention
from tests.admin_pages import post
from tests.board.morning import lists_on, signed_in, words_on
from tests.practice.list_files import ada, as_csv, read, table, zoe
from tests.story import arrange, at, reviewer, rung

RIGHT = "+447700900999"
LAST_WEEK, MONDAY, TUESDAY = "2027-03-01", "2027-03-08", "2027-03-09"


@pytest.fixture
def staff(practice):
    return reviewer(practice)


@pytest.fixture
def store(practice):
    def stored(seen=MONDAY, **cells):
        store_list(practice, read(ada(seen=seen, **cells)), by=None)
        return Patient.objects.get()

    return stored


def page_of(patient, staff):
    return words_on(signed_in(staff).get(f"/patients/{patient.pk}/"))


def test_a_blank_erases_neither_consent_nor_a_number(store, staff):
    her = store(LAST_WEEK, consent="", phone="")
    patients.record_consent(her, given=True, by=staff)
    patients.record_phone(her, phone=RIGHT, by=staff)
    her = store(consent="", phone="")
    assert (her.consent, her.phone) == (True, RIGHT)
    assert "GivenAsha Reviewer, today" in page_of(her, staff)


def test_corrections_stand_until_a_list_brings_something_new(store, staff, practice):
    her = store(LAST_WEEK)
    patients.record_phone(her, phone=RIGHT, by=staff)
    born = her.date_of_birth.replace(day=3)
    patients.correct_identity(her, first_name="Ida", surname="Wren", date_of_birth=born, by=staff)
    store(phone="")
    store(LAST_WEEK)
    her = store(TUESDAY)
    assert (her.phone, her.full_name, her.date_of_birth) == (RIGHT, "Ida Wren", born)
    assert her.appointments.count() == 3

    newer = {"seen": "2027-03-10", "phone": "07700 900888"}
    (remark,) = check_list(practice, read(ada(**newer))).replaces
    assert remark.cause == "It replaces the phone number that Asha Reviewer recorded."
    shown = page_of(store(**newer), staff)
    assert "A list changed the details Phone number: 07700 900888 (was: 07700 900999)." in shown


def test_importing_two_lists_again_leaves_the_newer_ones_consent(store):
    lists = [{"seen": LAST_WEEK, "consent": "Declined"}, {"consent": "Yes"}] * 2
    assert [store(**cells).consent for cells in lists] == [False, True, True, True]


def test_a_lists_death_is_shown_and_only_staff_put_it_right(store, staff):
    her = store(LAST_WEEK, **{"Date of death": "05/03/2027"})
    assert "Has diedA list, today" in page_of(her, staff)
    assert store(Registered="Yes").has_died
    patients.record_departure(her, departure="", by=staff)
    assert store(TUESDAY, Registered="Yes").is_registered


def test_a_stop_that_staff_put_right_returns_only_when_the_list_changes(store, staff):
    patients.record_consent(store(LAST_WEEK, consent="No"), given=True, by=staff)
    days = {MONDAY: "No", TUESDAY: "Yes", "2027-03-10": "No"}
    assert [store(day, consent=said).consent for day, said in days.items()] == [True, True, False]


def test_saying_no_to_an_opt_out_that_was_never_made_records_nothing(store, staff):
    her = store()
    signed_in(staff).post(f"/patients/{her.pk}/change/opt-out/", {"opted_out": "no"})
    assert not her.audit.exists()


def test_the_preview_asks_adds_up_and_outlives_an_unrelated_erasure(transactional_db, store, staff):
    erased, client = store(nhs=surgery.nhs_number(77), phone=RIGHT), signed_in(staff)
    rows = [
        ada(first=None, surname=None, seen=seen, Name="FINCH ADA")
        for seen in ("2027-03-10", "2027-03-11")
    ]
    file = as_csv(table(*rows))
    asked = post(client, reverse("lists"), file=file)
    assert "How are the names written?" in words_on(asked)
    shown = words_on(post(client, asked.request["PATH_INFO"], file=file, answer="surname-first"))
    assert "2 appointments were read. 1 will be rung and 0 will not. 1 shares a Due Day" in shown
    assert "Ada Finch" in shown

    post(client, reverse("lists"), file=as_csv(table(zoe(nhs=erased.patient_ref))))
    retention.erase(erased, by=staff)
    assert [each.job.result["rows"] for each in PendingList.objects.all()] == [2]


@pytest.mark.parametrize("mistake", ["no number", "a death"])
def test_she_is_rung_once_a_mistake_is_put_right(stage, mistake):
    her = arrange(stage)
    staff, number = reviewer(her.practice), her.phone
    patients.record_phone(her, phone="", by=staff)
    stage.run_until(at("08:01"))
    if mistake == "a death":
        signed_in(staff).post(f"/patients/{her.pk}/change/departure/", {"departure": "died"})
        patients.record_departure(her, departure="", by=staff)
        assert [row.tag for row in lists_on(signed_in(staff))["Needs You"]] == ["Not rung"]
    else:
        mark_refusals_handled(her.checkins.all(), by=staff)
    patients.record_phone(her, phone=number, by=staff)
    stage.run_until(at("10:10"))
    assert her.checkins.get().outcome == "completed"


def test_old_rows_stop_asking_for_a_call_to_someone_who_has_opted_out(stage):
    her = arrange(stage, appointment={"seen_on": "2027-03-05"})
    staff = reviewer(her.practice)
    client = signed_in(staff)
    stage.run_until(at("08:01"))
    (row,) = lists_on(client)["Needs You"]
    assert "Edith Marsh" in words_on(client.get(row.url))
    patients.record_opt_out(her, opted_out=True, by=staff)
    assert not lists_on(client)["Needs You"]
    assert "Edith Marsh" not in words_on(client.get(row.url))
    list(retention.purge(her.practice_id, at("08:00") + timedelta(days=400)))
    assert not Patient.objects.exists(), "a row that nobody is shown must not keep her for ever"


def test_today_does_not_say_that_a_dead_patient_will_be_tried_again(stage):
    her = arrange(stage, checkin=["no_answer"])
    stage.run_until(at("10:10"))
    staff = reviewer(her.practice)
    patients.record_departure(her, departure="died", by=staff)
    (row,) = lists_on(signed_in(staff), "/today/")["Still to ring"]
    assert (row.tag, row.reason) == ("Will not ring", "The patient has died.")


def test_namesakes_are_refused_with_the_reason(stage):
    her = arrange(stage)
    other = {"patient_ref": surgery.nhs_number(5), "phone": her.phone, "surname": "Moss"}
    surgery.import_rows(her.practice, [USUAL_ROW | other])
    stage.run_until(at("08:01"))
    rows = lists_on(signed_in(reviewer(her.practice)))["Needs You"]
    assert ["same first name" in row.reason for row in rows] == [True, True]


def test_opening_a_call_task_is_audited(stage):
    checkin = rung(stage).checkin
    signed_in(reviewer(checkin.practice)).get(
        f"/checkins/{checkin.pk}/task/{checkin.calls.get().pk}/"
    )
    assert checkin.patient.audit.filter(action="opened a Call Task", is_read=True).exists()
