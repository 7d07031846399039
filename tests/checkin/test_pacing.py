from datetime import time

import pytest

from checkin.scheduling import planning
from checkin.scheduling.practice_changes import change_hours
from practice import patients, readiness
from practice.models import Practice
from rehearsal import clock, surgery
from tests.board.morning import signed_in, words_on
from tests.board.test_board import lists_on
from tests.checkin.test_who_is_rung import answering, dialled, row
from tests.story import THURSDAY, at, reviewer

pytestmark = pytest.mark.servers


def planned(practice, count, now="08:00"):
    clock.set_to(at(now))
    surgery.import_rows(practice, map(row, range(count)))
    planning.plan_all(at(now))
    return sorted(practice.checkins.values_list("not_before", flat=True))


def test_a_short_list_is_rung_at_once(practice):
    assert set(planned(practice, 12)) == {at("10:00")}


def test_a_long_list_is_spread_evenly_and_today_shows_the_plan(practice):
    starts = planned(practice, 90)
    assert starts[0] == at("10:00") and at("13:20") < starts[-1] < at("13:40")
    assert sum(start < at("10:36") for start in starts) == 15
    page = words_on(signed_in(reviewer(practice)).get("/today/"))
    assert "90 patients have yet to be tried" in page and "From 10am27 calls" in page


def test_a_change_to_one_patient_moves_nobodys_time(practice):
    starts = planned(practice, 30)
    patients.replan([practice.patients.first().pk])
    planning.plan_all(at("10:05"))
    assert sorted(practice.checkins.values_list("not_before", flat=True)) == starts


def test_the_last_second_try_still_fits(stage):
    practice = surgery.open_practice()
    planned(practice, 15)
    stage.run_until(at("16:00"))
    assert len(dialled(stage)) == 30


def test_the_plan_goes_round_a_closure(practice):
    practice.closures.create(
        first_day=THURSDAY, last_day=THURSDAY, starts_at=time(13), ends_at=time(18, 30)
    )
    assert planned(practice, 30)[-1] < at("10:50")


def test_a_list_too_late_for_second_tries_is_spread_over_what_is_left(practice):
    starts = planned(practice, 30, "14:00")
    assert starts[0] == at("14:00") and at("15:20") < starts[-1] < at("15:40")


def test_after_a_pause_the_rest_are_spread_afresh(stage):
    practice = surgery.open_practice()
    planned(practice, 30)
    readiness.pause_dialling(practice, Practice.Pause.STAFF)
    stage.run_until(at("12:00"))
    readiness.resume_dialling(by=reviewer(practice))
    stage.run_until(at("12:20"))
    assert 3 <= len(dialled(stage)) <= 9  # of the 18 whose time had passed


def rung(practice):
    return set(practice.checkins.exclude(outcome="").values_list("patient__first_name", flat=True))


def test_the_limit_takes_changed_medication_then_the_oldest_and_names_the_rest(stage):
    practice = answering(
        stage,
        row(1, first_name="Young", date_of_birth="1958-01-01"),
        row(2, first_name="Middle", date_of_birth="1945-01-01"),
        row(3, first_name="Old", date_of_birth="1930-01-01"),
        row(4, first_name="Changed", date_of_birth="1960-01-01", medication_changed=True),
        row(5, first_name="Refused", date_of_birth="1925-01-01", consent=False),
    )
    staff = reviewer(practice)
    change_hours({"daily_limit": 2}, by=staff)
    stage.run_until(at("11:00"))
    patients.replan(practice.patients.values_list("pk", flat=True))
    stage.run_until(at("11:30"))
    assert rung(practice) == {"Changed", "Old"}

    client = signed_in(staff)
    (entry,) = lists_on(client)["Needs You"]
    assert entry.reason == "2 patients were due a call and over the daily limit."
    assert "Middle Marsh" in words_on(client.get(entry.url))

    change_hours({"daily_limit": 3}, by=staff)
    stage.run_until(at("12:00"))
    assert rung(practice) == {"Changed", "Old", "Middle"}

    client.post(entry.url)
    change_hours({"daily_limit": None}, by=staff)
    patients.replan(practice.patients.values_list("pk", flat=True))
    stage.run_until(at("17:00"))
    assert len(dialled(stage)) == 3 and not lists_on(client)["Needs You"]


def test_a_place_that_is_given_up_goes_to_the_next(stage):
    practice = answering(stage, row(1, first_name="First"), row(2, first_name="Next"))
    staff = reviewer(practice)
    change_hours({"daily_limit": 1}, by=staff)
    stage.run_until(at("09:00"))
    patients.record_consent(practice.patients.get(first_name="First"), given=False, by=staff)
    stage.run_until(at("11:00"))
    assert rung(practice) == {"Next"}
