"""Whatever Twilio answers to a create, her phone rings once."""

import time
from datetime import timedelta

import pytest

from calls import dialling
from calls.models import Call
from calls.twilio import rest
from holdfor import sweep, tasks
from practice import patients
from practice.models import Practice
from practice.readiness import resume_dialling
from rehearsal import clock
from rehearsal.network import CreateAnswer, Faults
from rehearsal.people import patient_for
from tests.faults.mishaps import (
    FALLBACK,
    add_patients,
    afflict,
    flags,
    heard,
    host_fallback,
    texts,
    waits_on_a_person,
)
from tests.story import BOOKS, WANTS_SEEN, arrange, at, release, reviewer, run_to, rung

pytestmark = pytest.mark.servers

UNCLEAR = [CreateAnswer.SERVER_ERROR, CreateAnswer.DROPPED, CreateAnswer.EMPTY]


class Killed(BaseException):
    pass


def die_before_asking_twilio(monkeypatch):
    def die(*_):
        raise Killed

    [call_id] = sweep.sweep(clock.now())
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(rest, "place", die)
        tasks.attend_to_call(str(call_id))
    return call_id


@pytest.mark.parametrize("answer", UNCLEAR)
def test_a_create_that_rings_but_fails_is_not_sent_again(stage, answer):
    afflict(stage, Faults(create=answer))
    item = rung(stage)
    stage.run_until(at("18:30"))

    [call] = stage.network.calls
    assert heard(call).endswith("Edith.")
    assert item.standing == "nothing_raised"


@pytest.mark.parametrize("answer", [*UNCLEAR, CreateAnswer.CREATED])
def test_an_answer_that_comes_after_the_last_callback_changes_nothing(stage, answer):
    afflict(stage, Faults(create=answer, answer_late=True))
    item = rung(stage)
    stage.run_until(at("18:30"))

    assert len(stage.network.calls) == 1
    assert (Call.objects.get().ending, item.standing) == ("answered", "nothing_raised")


def test_a_create_that_times_out_after_the_last_callback_changes_nothing(stage, monkeypatch):
    def time_out_last(call, options, place=rest.place):
        with monkeypatch.context() as patch, pytest.raises(rest.TwilioError) as timeout:
            patch.setattr(rest, "REQUEST_SECONDS", 0.5)
            place(call, options)
        deadline = time.monotonic() + 30  # a busy machine may still be playing the call
        while Call.objects.filter(ended_at=None) and time.monotonic() < deadline:
            time.sleep(0.05)
        raise timeout.value

    monkeypatch.setattr(rest, "place", time_out_last)
    afflict(stage, Faults(create=CreateAnswer.NEVER, answer_late=True))
    item = rung(stage, {"good_time": ["No, there's no need."]})
    stage.run_until(at("18:30"))

    assert len(stage.network.calls) == 1
    assert (Call.objects.get().ending, item.checkin.outcome) == ("answered", "declined")


def test_a_429_is_sent_again(stage):
    afflict(stage, *[Faults(create=CreateAnswer.TOO_MANY_REQUESTS)] * 2)
    item = rung(stage)

    [call] = stage.network.calls
    assert call.created_at == at("10:00:30")
    assert item.standing == "nothing_raised"


def test_a_failed_create_with_no_webhook_is_found_in_twilios_list(stage):
    afflict(stage, Faults(create=CreateAnswer.SERVER_ERROR, no_webhooks=True))
    patient = arrange(stage, checkin=["no_answer", {}])
    stage.run_until(at("18:30"))

    first, second = stage.network.calls
    assert Call.objects.get(sid=first.sid).ending == "no_answer"
    assert second.created_at - first.ended_at >= timedelta(hours=2)
    assert patient.items.get().standing == "nothing_raised"


def test_a_worker_that_dies_after_its_claim_leaves_the_call_to_a_person(stage, monkeypatch):
    patient = arrange(stage)
    clock.set_to(at("10:00"))
    die_before_asking_twilio(monkeypatch)
    stage.run_until(at("18:30"))

    assert stage.network.calls == []
    assert patient.items.get().standing == "unknown"
    assert waits_on_a_person(patient.practice) == 1


def test_a_lost_dial_is_not_mistaken_for_another_to_the_same_number(stage, monkeypatch):
    patient = arrange(stage)
    clock.set_to(at("10:00"))
    lost = die_before_asking_twilio(monkeypatch)
    afflict(stage, Faults(create=CreateAnswer.SERVER_ERROR, queued_seconds=150))
    other = dialling.plan(patient.practice, Call.Kind.TEST, patient.phone, clock.now())
    stage.run_until(at("10:30"))

    [call] = stage.network.calls
    assert (call.errors, Call.objects.get(sid=call.sid)) == ([], other)
    assert Call.objects.get(pk=lost).ending == "unknown"


def test_a_webhook_that_comes_while_we_look_for_the_call_outranks_not_found(stage, monkeypatch):
    def lagging_list(call, since):
        if clock.now() >= at("10:05"):
            run_to(stage, lambda: stage.network.calls[0].log)
        return []

    monkeypatch.setattr(rest, "calls_like", lagging_list)
    afflict(stage, Faults(create=CreateAnswer.SERVER_ERROR, queued_seconds=310))

    assert rung(stage).standing == "nothing_raised"


def test_an_unknown_dial_to_reception_is_never_repeated(stage, monkeypatch):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    release(item)
    die_before_asking_twilio(monkeypatch)
    stage.run_until(at("18:30"))

    item.refresh_from_db()
    assert len(stage.network.calls) == 1
    assert (item.standing, item.book_unchecked) == ("not_booked", True)


def test_two_calls_in_a_row_with_no_webhook_pause_dialling_and_alert(stage):
    practice = arrange(stage).practice
    add_patients(stage, practice, 2)
    Practice.objects.update(checkins_at_once=1)
    host_fallback(stage, practice)
    afflict(stage, *[Faults(no_webhooks=True)] * 2)
    stage.run_until(at("10:30"))

    assert [heard(call) for call in stage.network.calls] == [FALLBACK] * 2
    assert Practice.objects.get().paused_reason == "no_webhooks"
    assert sum("Dialling has paused" in text for text in texts(stage)) == 1

    resume_dialling(by=reviewer(practice))
    stage.run_until(at("10:40"))
    assert (len(stage.network.calls), Practice.objects.get().paused_reason) == (3, "")


def test_one_call_with_no_webhook_flags_her_and_pauses_nothing(stage):
    afflict(stage, Faults(no_webhooks=True))
    item = rung(stage)

    assert flags(item.patient) == {"no_transcript"}
    assert Practice.objects.get().paused_reason == ""


def withdraw_consent(patient):
    patients.record_consent(patient, given=False, by=reviewer(patient.practice))


@pytest.mark.parametrize("reason", ["hours", "consent"])
@pytest.mark.parametrize("swept", [True, False])
def test_a_queued_call_that_may_no_longer_go_ahead_says_nothing_of_her(stage, reason, swept):
    patient = arrange(stage)
    clock.set_to(at("15:49"))
    afflict(stage, Faults(queued_seconds=1200 if reason == "hours" else 400))
    tasks.sweep()
    if reason == "consent":
        withdraw_consent(patient)
    [call] = stage.network.calls
    if not swept:  # the workers are down, so nothing cancels it
        run_to(stage, lambda: call.ended_at)
    stage.run_until(at("18:30"))

    assert len(stage.network.calls) == 1
    if swept:
        assert (call.status, call.started_at) == ("canceled", None)
    else:
        assert "Sorry to have troubled you" in heard(call)
        assert "Edith" not in heard(call)
    assert (patient.items.get().checkin.outcome, flags(patient)) == ("not_reached", set())


def test_a_call_given_up_as_unknown_that_rings_after_all_asks_her_nothing(stage, monkeypatch):
    monkeypatch.setattr(rest, "calls_like", lambda call, since: [])  # Twilio's list lags
    afflict(stage, Faults(create=CreateAnswer.DROPPED, queued_seconds=900))
    item = rung(stage)
    assert item.standing == "unknown"
    stage.directory.expect(item.patient.phone, [patient_for({})])
    stage.run_until(at("18:30"))

    [call] = stage.network.calls
    assert "Sorry to have troubled you" in heard(call)
    assert item.patient.items.get().checkin.outcome == "not_reached"
