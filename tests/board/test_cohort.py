import pytest
from django.urls import reverse

from checkin.scheduling.practice_changes import change_cohort
from practice.cohort import Cohort
from practice.lists.reading import read_list
from rehearsal import surgery
from rehearsal.people import patient_for
from review.needs_you import open_work
from tests.admin_pages import admin_of, errors, post
from tests.board.test_lists import everything_stored, send, someone, store
from tests.checkin.test_who_is_rung import answering, dialled, row
from tests.practice.list_files import TODAY, ada, as_csv, table
from tests.story import at

pytestmark = pytest.mark.servers


def listed(serial, slot="GP review", palliative="", **changes):
    return someone(serial, **{"Slot Type": slot, "Palliative register": palliative}, **changes)


LIST = [
    listed(1),
    listed(2, "Blood test"),
    listed(3, "BLOOD TEST", phone=""),
    listed(4, born="12/03/1962"),
    listed(5, born="11/03/1962"),
    listed(6, palliative="14/02/2027 ZZCLIN"),
    listed(7, "Blood test"),
    listed(7),
    listed(8, ""),
]


def save(client, **changes):
    opened = client.get(reverse("cohort")).context["form"].initial
    return post(client, reverse("cohort"), **opened | changes)


def test_a_manager_sets_it_from_her_first_preview(client, stage):
    practice = surgery.open_practice()
    client.force_login(admin_of(practice))
    first = send(client, *LIST)
    assert "No cohort is set" in first.text and "7 will be rung and 1 will not" in first.text
    page = client.get(reverse("cohort")).text
    assert "Blood test (3)" in page and "Palliative register" in page

    shown = save(
        client,
        minimum_age=65,
        slot_types=["GP review"],
        excluding_columns=["Palliative register"],
        file=as_csv(table(*LIST)),
    )
    assert "4 will be rung and 4 will not" in shown.text and "No cohort" not in shown.text
    assert "no longer kept" in store(client, first).text
    store(client, shown)
    stage.run_until(at("09:00"))

    left_out = practice.checkins.filter(refusal="not_in_cohort")
    assert {each.patient.patient_ref for each in left_out} == {
        surgery.nhs_number(100 + serial) for serial in (2, 3, 4, 6)
    }
    assert not open_work(practice, at("09:00")).needs_you
    assert "ZZCLIN" not in everything_stored()

    later = send(client, listed(9, "Flu jab"), listed(10, "blood test"))
    assert "New slot type: “Flu jab”." in later.text and "1 will be rung and 1" in later.text
    store(client, later)
    assert "“Flu jab”" in client.get(reverse("today")).text
    save(client)
    assert "Flu jab" not in client.get(reverse("today")).text


def test_a_change_reaches_those_who_are_waiting_today(stage):
    practice = answering(stage, row(1, slot_type="Bloods"), row(2, slot_type="GP"))
    admin = admin_of(practice)
    stage.run_until(at("09:00"))
    change_cohort(Cohort(slot_types={"Bloods": False}), by=admin)
    stage.run_until(at("11:00"))
    change_cohort(Cohort(slot_types={"GP": False}), by=admin)
    stage.run_until(at("12:00"))
    assert dialled(stage) == [at("10:00"), at("11:00")]
    assert {each.outcome for each in practice.checkins.all()} == {"completed"}


def test_importing_a_list_again_applies_a_column_that_was_chosen_since(client, stage):
    practice = surgery.open_practice()
    client.force_login(admin_of(practice))
    store(client, send(client, listed(1, palliative="Yes")))
    stage.directory.expect("+447700900001", [patient_for({})])
    assert "Import again" in save(client, another_column="palliative REGISTER").text
    store(client, send(client, listed(1, palliative="Yes")))
    stage.run_until(at("11:00"))
    assert practice.checkins.get().refusal == "not_in_cohort"


@pytest.mark.parametrize(
    ("cell", "excluded"),
    [("Y", True), ("GSF amber", True), ("", False), ("No", False), ("Not on register", False)],
)
def test_anything_but_a_blank_or_a_no_excludes_on_all_her_rows(cell, excluded):
    rows = table(ada(EoL=cell), ada(EoL="", seen="11/03/2027"))
    assert [row.excluded for row in read_list(as_csv(rows), TODAY, {}, ["EoL"]).rows] == [
        excluded
    ] * 2


def test_a_list_without_an_excluding_column_is_pointed_out():
    notes = read_list(as_csv(table(ada())), TODAY, {}, ["EoL"]).notes
    assert "“EoL” is not in this list" in str(notes[-1])


def test_a_page_opened_before_a_colleagues_change_does_not_undo_it(client, practice):
    client.force_login(admin := admin_of(practice))
    opened = client.get(reverse("cohort")).context["form"].initial
    change_cohort(Cohort(minimum_age=70), by=admin)
    assert "A colleague" in str(errors(post(client, reverse("cohort"), **opened)))
    practice.refresh_from_db()
    assert Cohort.of(practice).minimum_age == 70
