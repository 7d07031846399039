from datetime import date, time, timedelta

import pytest

from checkin.models import CheckIn
from checkin.scheduling import planning
from holdfor import tasks
from practice import patients, readiness
from practice.calendar import Calendar
from practice.models import Patient, Practice
from rehearsal import clock, surgery
from rehearsal.people import patient_for
from rehearsal.scenario import USUAL_ROW
from review import assignment
from tests.story import THURSDAY, arrange, at, reviewer

pytestmark = pytest.mark.servers

FRIDAY, MONDAY = date(2027, 3, 12), date(2027, 3, 15)


def row(serial, **changes):
    own = {"patient_ref": surgery.nhs_number(serial), "phone": f"+447700900{200 + serial}"}
    return USUAL_ROW | own | changes


def answering(stage, *rows):
    practice = surgery.open_practice()
    surgery.import_rows(practice, rows)
    for each in rows:
        stage.directory.expect(each["phone"], [patient_for({}) for _ in range(3)])
    return practice


def dialled(stage):
    return [call.created_at for call in stage.network.calls]


@pytest.mark.parametrize(
    ("nation", "seen_on", "due_day"),
    [
        ("ENG", date(2027, 3, 8), THURSDAY),
        ("ENG", date(2027, 3, 10), MONDAY),
        ("ENG", date(2027, 3, 23), date(2027, 3, 30)),
        ("SCT", date(2027, 3, 23), date(2027, 3, 29)),
        ("NIR", date(2027, 3, 14), date(2027, 3, 18)),
        ("WLS", date(2027, 3, 14), date(2027, 3, 17)),
    ],
)
def test_the_due_day_steps_off_weekends_and_the_nations_holidays(db, nation, seen_on, due_day):
    calendar = Calendar(surgery.open_practice(nation=nation))
    assert calendar.due_day(seen_on) == due_day
    first, last = calendar.seen_days_due_on(due_day)
    assert first <= seen_on <= last
    assert calendar.due_day(first - timedelta(1)) < due_day < calendar.due_day(last + timedelta(1))


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"consent": None, "phone": "", "opted_out_at": at("07:00")}, "no_consent"),
        ({"consent": False}, "no_consent"),
        ({"opted_out_at": at("07:00")}, "opted_out"),
        ({"date_of_birth": date(2009, 3, 12)}, "not_adult"),
        ({"date_of_birth": date(2009, 3, 11)}, ""),
        ({"departure": "left"}, "not_registered"),
        ({"uses_portal": True}, "uses_portal"),
        ({"need_kind": "hearing"}, "needs_a_person"),
        ({"phone": ""}, "no_number"),
        ({"phone": "+449098790123"}, "no_number"),
    ],
)
@pytest.mark.parametrize("planned_first", [False, True])
def test_each_gate_holds_whenever_the_facts_change(stage, changes, refusal, planned_first):
    patient = arrange(stage)
    if planned_first:
        stage.run_until(at("09:00"))
    Patient.objects.update(**changes)
    stage.run_until(at("10:10"))
    assert patient.checkins.get().refusal == refusal
    assert len(dialled(stage)) == (0 if refusal else 1)


def test_consent_withdrawn_between_the_plan_and_the_dial_stops_the_call(stage):
    patient = arrange(stage)
    clock.set_to(at("10:00"))
    [call_id] = tasks.stages.sweep(clock.now())
    patients.record_consent(patient, given=False, by=reviewer(patient.practice))
    tasks.attend_to_call(call_id=str(call_id))
    stage.run_until(at("16:00"))
    assert (dialled(stage), patient.checkins.get().refusal) == ([], "no_consent")


def test_a_call_block_from_an_earlier_appointment_holds_until_it_is_lifted(stage):
    patient = arrange(stage)
    patients.block_calls(patient, clock.now())
    stage.run_until(at("11:00"))
    assert (patient.checkins.get().refusal, dialled(stage)) == ("call_block", [])

    patients.lift_call_block(patient, by=reviewer(patient.practice))
    stage.run_until(at("11:10"))
    assert (patient.checkins.get().outcome, dialled(stage)) == ("completed", [at("11:00")])


def test_a_refusal_that_was_dealt_with_is_rung_only_once_its_cause_has_gone(stage):
    practice = answering(stage, row(1, phone=""))
    stage.run_until(at("10:10"))
    staff = reviewer(practice)
    planning.mark_refusals_handled(CheckIn.objects.all(), by=staff)
    patients.record_consent(practice.patients.get(), given=True, by=staff)
    stage.run_until(at("11:00"))
    assert (dialled(stage), CheckIn.objects.get().refusal_waits) == ([], False)
    patients.record_phone(practice.patients.get(), phone="+447700900201", by=staff)
    stage.run_until(at("11:10"))
    assert len(dialled(stage)) == 1


def test_several_appointments_make_one_checkin_that_names_the_latest_attended(stage):
    clock.set_to(at("08:00", MONDAY))
    practice = answering(
        stage,
        row(1, seen_on="2027-03-10", medication_changed=True),
        row(1, seen_on="2027-03-11"),
        row(1, seen_on="2027-03-12", attended=False),
    )
    stage.run_until(at("16:00", MONDAY))
    call = practice.calls.get()
    assert "Since Thursday" in call.turns.get(speaker="agent", line="feeling").text
    assert call.turns.filter(line="medication_ok").exists()


def test_two_patients_on_one_number_are_rung_half_an_hour_apart(stage):
    answering(stage, row(1), row(2, first_name="Harold", phone=row(1)["phone"]))
    stage.run_until(at("16:00"))
    assert dialled(stage) == [at("10:00"), at("10:30")]


def test_two_on_one_number_with_one_first_name_both_need_a_person(stage):
    answering(stage, row(1), row(2, date_of_birth="1965-01-05", phone=row(1)["phone"]))
    stage.run_until(at("16:00"))
    assert list(CheckIn.objects.values_list("refusal", flat=True)) == ["needs_a_person"] * 2


def test_a_preferred_name_that_a_housemate_goes_by_needs_a_person(stage):
    answering(stage, row(1), row(2, first_name="Peggy", phone=row(1)["phone"]))
    Patient.objects.exclude(first_name="Peggy").update(preferred_name="Peggy")
    stage.run_until(at("16:00"))
    assert list(CheckIn.objects.values_list("refusal", flat=True)) == ["needs_a_person"] * 2


def test_three_are_live_at_once(stage):
    answering(stage, *(row(serial) for serial in range(7)))
    stage.run_until(at("16:00"))
    calls = stage.network.calls
    live = [sum(c.created_at <= start < c.ended_at for c in calls) for start in dialled(stage)]
    assert (len(calls), max(live)) == (7, 3)


@pytest.mark.parametrize(("imported", "refusal"), [("15:49", ""), ("15:50", "due_day_missed")])
def test_none_starts_in_the_last_ten_minutes(stage, imported, refusal):
    patient = arrange(stage)
    clock.set_to(at(imported))
    stage.run_until(at("16:00", FRIDAY))
    assert patient.checkins.get().refusal == refusal


def test_a_part_day_closure_is_waited_out(stage):
    arrange(stage).practice.closures.create(
        first_day=THURSDAY, last_day=THURSDAY, starts_at=time(9), ends_at=time(13)
    )
    stage.run_until(at("16:00"))
    assert dialled(stage) == [at("13:00")]


def test_a_closure_added_on_the_day_moves_the_due_day(stage):
    practice = arrange(stage).practice
    stage.run_until(at("09:00"))
    practice.closures.create(first_day=THURSDAY, last_day=THURSDAY)
    planning.calendar_changed(practice)
    stage.run_until(at("16:00", FRIDAY))
    assert (dialled(stage), practice.checkins.get().due_day) == ([at("10:00", FRIDAY)], FRIDAY)


@pytest.mark.parametrize(("closed", "taken"), [(FRIDAY, False), (THURSDAY, True)])
def test_a_closure_keeps_a_checkin_that_does_not_move_or_that_staff_touched(stage, closed, taken):
    practice = arrange(stage).practice
    stage.run_until(at("09:00"))
    checkin = practice.checkins.get()
    if taken:
        assignment.take(checkin, by=reviewer(practice))
    practice.closures.create(first_day=closed, last_day=closed)
    planning.calendar_changed(practice)
    stage.run_until(at("09:01", FRIDAY))
    assert practice.checkins.get() == checkin


def test_a_closure_added_after_her_call_does_not_earn_her_another(stage):
    patient = arrange(stage, checkin=[{}, {}])
    stage.run_until(at("11:00"))
    patient.practice.closures.create(first_day=THURSDAY, last_day=THURSDAY)
    planning.calendar_changed(patient.practice)
    patients.replan([patient.pk])
    stage.run_until(at("16:00", FRIDAY))
    assert len(dialled(stage)) == 1


def test_the_switch_pauses_dialling(stage):
    practice = arrange(stage).practice
    staff = reviewer(practice)
    readiness.pause_dialling(practice, Practice.Pause.STAFF, by=staff)
    stage.run_until(at("12:00"))
    readiness.resume_dialling(by=staff)
    stage.run_until(at("16:00"))
    assert dialled(stage) == [at("12:00")]


@pytest.mark.parametrize(
    "gap", [{"signed_off_at": None}, {"duty_phone": ""}, {"nation": "NIR"}, {"fallback_url": ""}]
)
def test_nothing_dials_until_set_up_is_finished(stage, gap):
    patient = arrange(stage)
    Practice.objects.update(**gap)
    stage.run_until(at("16:00"))
    assert (dialled(stage), patient.checkins.get().refusal) == ([], "due_day_missed")


def test_nothing_dials_unless_live_calling_is_switched_on(practice):
    surgery.import_rows(practice, [USUAL_ROW])
    assert tasks.stages.sweep(at("10:00")) == []
    assert readiness.why_not_dialling(practice, at("10:00")) == "Live calling is not switched on"


def test_no_answer_gets_one_more_try_two_hours_later(stage):
    patient = arrange(stage, checkin=["no_answer", "busy", {}])
    stage.run_until(at("11:59"))
    assert not patient.items.exists()
    stage.run_until(at("18:00", FRIDAY))
    first, second = dialled(stage)
    assert timedelta(hours=2) <= second - first < timedelta(hours=2, minutes=5)
    assert patient.items.get().checkin.outcome == "not_reached"


def test_an_opt_out_outlasts_a_later_list(stage):
    patient = arrange(stage, checkin=[{"feeling": ["Please don't ring me again."]}, {}])
    stage.run_until(at("11:00"))
    surgery.import_rows(patient.practice, [USUAL_ROW | {"seen_on": "2027-03-09"}])
    stage.run_until(at("16:00", FRIDAY))
    assert patient.checkins.get(due_day=FRIDAY).refusal == "opted_out"


def test_the_forecast_shows_a_day_before_it_comes(practice):
    surgery.import_rows(
        practice,
        [row(1, seen_on="2027-03-09"), row(2, seen_on="2027-03-09", consent=False), row(3)],
    )
    assert sorted(each.refusal for each in planning.forecast(practice, FRIDAY)) == [
        "",
        "no_consent",
    ]
