from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from calls import promises
from calls.models import Promise, Turn
from checkin.scheduling.call_back_times import schedule_call_back
from practice import patients, readiness
from practice.errors import NotAllowed
from practice.models import Practice
from rehearsal import clock
from tests.story import BOOKS, RED_FLAG, WANTS_SEEN, arrange, at, release, reviewer, rung

pytestmark = pytest.mark.servers

AT_TWO = {"good_time": ["Could you ring me at two o'clock?"]}
FRIDAY, MONDAY = date(2027, 3, 12), date(2027, 3, 15)


def promised(stage, *later_calls, first=AT_TWO, **scenario):
    patient = arrange(stage, checkin=[first, *later_calls], **scenario)
    stage.run_until(at("10:10"))
    return patient.promises.get()


def fate(promise):
    promise.refresh_from_db()
    return promise.channel, promise.state


def dialled(stage):
    return [call.created_at for call in stage.network.calls[1:]]


def test_it_holds_its_evidence_and_the_item_waits_for_it(stage):
    promise = promised(stage, {})
    evidence = promise.call.turns.get(index=promise.evidence_turn)
    assert (evidence.speaker, evidence.text) == ("other", AT_TWO["good_time"][0])
    assert {line["speaker"] for line in promise.last_lines} == {"agent", "other"}
    assert (promise.number, promise.patient.items.count()) == ("+447700900123", 0)
    stage.run_until(at("16:00"))
    assert (dialled(stage), fate(promise)) == ([at("14:00")], ("phone", "kept"))


@pytest.mark.parametrize(
    ("today", "seen_on", "said", "due"),
    [
        ("2027-03-25", "2027-03-22", "on Tuesday at ten", datetime(2027, 3, 30, 9, tzinfo=UTC)),
        ("2027-10-29", "2027-10-26", "on Monday at ten", datetime(2027, 11, 1, 10, tzinfo=UTC)),
    ],
)
def test_a_time_across_a_clock_change_is_the_one_on_her_clock(stage, today, seen_on, said, due):
    script = {"good_time": [f"Ring me {said}."]}
    patient = arrange(stage, today=today, appointment={"seen_on": seen_on}, checkin=[script])
    stage.run_until(at("10:10", date.fromisoformat(today)))
    assert patient.promises.get().due_at == due


@pytest.mark.parametrize(("back_at", "state"), [("15:00", "kept"), ("15:55", "missed")])
def test_one_that_fell_due_while_the_worker_was_down(stage, back_at, state):
    promise = promised(stage, {})
    clock.set_to(at(back_at))
    stage.run_until(at("18:00"))
    assert fate(promise) == ("phone", state)
    assert ("Calling hours ended" in promise.missed_reason) == (state == "missed")
    assert promise.patient.items.exists()


def test_receptions_is_missed_once_it_is_a_day_late(stage):
    ring_back = [BOOKS[0], "The diary's down, can you ring back at two?"]
    item = rung(stage, WANTS_SEEN, reception=[ring_back, BOOKS])
    release(item)
    stage.run_until(at("11:00"))
    clock.set_to(at("09:00", MONDAY))
    stage.run_until(at("10:00", MONDAY))
    item.refresh_from_db()
    assert (fate(Promise.objects.get()), item.standing) == (("phone", "missed"), "not_booked")
    assert len(stage.network.calls) == 2


def test_a_call_block_between_promise_and_dial_misses_it_with_the_reason(stage):
    promise = promised(stage, {})
    patients.block_calls(promise.patient, clock.now())
    stage.run_until(at("16:00"))
    assert (dialled(stage), fate(promise)) == ([], ("phone", "missed"))
    assert "Call Block" in promise.missed_reason


def test_one_that_rings_out_is_tried_once_more(stage):
    promise = promised(stage, "no_answer", {}, first={"good_time": ["Ring me at eleven."]})
    stage.run_until(at("16:00"))
    assert [f"{moment:%H}" for moment in dialled(stage)] == ["11", "13"]
    assert fate(promise) == ("phone", "kept")


@pytest.mark.parametrize(
    ("moved_to", "outcome"),
    [(at("12:00"), ("phone", "kept")), (at("11:00", FRIDAY), ("task", "open"))],
)
def test_staff_can_move_one(stage, moved_to, outcome):
    promise = promised(stage, {})
    promises.move(promise, moved_to, by=reviewer(promise.practice))
    stage.run_until(at("16:00", FRIDAY))
    assert fate(promise) == outcome
    assert dialled(stage) == ([moved_to] if outcome[0] == "phone" else [])


@pytest.mark.parametrize(
    ("act", "state"), [(promises.cancel, "cancelled"), (promises.finish, "kept")]
)
def test_one_that_staff_close_is_not_dialled_and_cannot_be_closed_twice(stage, act, state):
    promise = promised(stage, {})
    act(promise, by=reviewer(promise.practice))
    stage.run_until(at("16:00"))
    assert (dialled(stage), fate(promise)[1], promise.patient.items.count()) == ([], state, 1)
    with pytest.raises(NotAllowed, match="Asha Reviewer has already"):
        act(promise, by=reviewer(promise.practice, "other"))


def test_after_lifting_a_call_block_staff_can_have_her_rung_back(stage):
    patient = arrange(stage, checkin=[RED_FLAG, {}])
    stage.run_until(at("10:10"))
    checkin, staff = patient.checkins.get(), reviewer(patient.practice)
    with pytest.raises(NotAllowed, match="Lift the Call Block"):
        schedule_call_back(checkin, at("10:30"), by=staff)
    patients.lift_call_block(patient, by=staff)

    promise = schedule_call_back(checkin, at("10:30"), by=staff)
    stage.run_until(at("11:00"))

    assert (dialled(stage), fate(promise)) == ([at("10:30")], ("phone", "kept"))
    assert patient.items.get().flagged
    assert schedule_call_back(checkin, at("10:30", FRIDAY), by=staff).channel == "task"


PUTTING_OFF = st.sampled_from(
    [
        *(
            "Ring me at eleven",
            "Ring me at half past three",
            "Ring me tomorrow at ten",
            "Yes",
            "No",
        ),
        *("Ring me later", "I couldn't say", "<hangup>", "<key 0>", "Ring me in ten minutes"),
    ]
)
SCRIPT = st.fixed_dictionaries(
    {"good_time": st.lists(PUTTING_OFF, min_size=1, max_size=1), "call_back": st.lists(PUTTING_OFF)}
)
RINGING = st.one_of(SCRIPT, st.sampled_from(["no_answer", "busy", "voicemail", {}, RED_FLAG]))


@settings(
    max_examples=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(SCRIPT, st.lists(RINGING, max_size=3), st.sampled_from(["", "pause", "block", "cancel"]))
def test_every_promise_ends_kept_cancelled_or_with_a_person(stage, first, later, upset):
    call_command("flush", interactive=False)
    stage.network.reset()
    patient = arrange(stage, checkin=[first, *later])
    stage.run_until(at("10:05"))
    if upset == "pause":
        readiness.pause_dialling(patient.practice, Practice.Pause.STAFF)
    elif upset == "block":
        patients.block_calls(patient, clock.now())
    elif upset == "cancel":
        for promise in patient.promises.all():
            promises.cancel(promise, by=reviewer(patient.practice))
    stage.run_until(at("16:00") + timedelta(hours=1))

    for turn in Turn.objects.filter(speaker="agent", line="promise"):
        assert turn.call.promises.exists()
    for promise in patient.promises.all():
        with_a_person = promise.closed_at is None and not promise.is_the_agents
        assert promise.state in ("kept", "cancelled") or with_a_person
    assert patient.items.count() == 1


def test_a_concern_from_before_a_call_back_stands(stage):
    first = {"feeling": ["Worse."], "worry": ["That's the door, ring me back at two."]}
    patient = promised(stage, {}, first=first).patient
    stage.run_until(at("15:00"))
    item = patient.items.get()
    assert (item.checkin.result["feeling"], item.standing) == ("worse", "concern")
