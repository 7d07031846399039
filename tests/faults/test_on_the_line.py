"""Faults in mid-call: what she hears, and that none of her words is lost unnoticed."""

import sqlite3
import threading
from contextlib import closing, contextmanager

import pytest
from django.db import IntegrityError, connection

from calls.models import Call
from calls.twilio.hooks import hook_url
from checkin.dialogue import replies
from holdfor import tasks
from practice.patients import is_blocked
from rehearsal.network import Faults, LastAction, Verdict
from rehearsal.people import InTurn
from review import items
from tests.faults.mishaps import (
    CHEST,
    FALLBACK,
    FEELING,
    SAFETY_LINE,
    afflict,
    flags,
    heard,
    host_fallback,
    post,
    texts,
    waits_on_a_person,
)
from tests.story import BOOKS, WANTS_SEEN, arrange, at, release, reviewer, run_to, rung

pytestmark = pytest.mark.servers

FAULT_LINE = "something has gone wrong at our end"
VERDICTS = [
    Verdict("machine_start", seconds=0),
    Verdict("machine_start", seconds=1, after_first_answer=True),
]


def assert_staff_are_alerted(stage, patient):
    assert patient.items.get().standing == "flagged"
    assert is_blocked(patient.pk)
    assert waits_on_a_person(patient.practice) == 1
    assert texts(stage)[0].endswith(f"/checkins/{patient.checkins.get().pk}/")


def until_asked_how_she_feels(stage, answer):
    patient = arrange(stage, checkin=[{"feeling": [answer]}])
    host_fallback(stage, patient.practice)
    run_to(stage, lambda: Call.objects.filter(step=FEELING))
    return patient, stage.network.calls[0]


@pytest.mark.parametrize("verdict", VERDICTS, ids=["before", "after"])
def test_a_slow_speaker_judged_a_machine_presses_one_and_is_asked_the_questions(stage, verdict):
    afflict(stage, Faults(verdict=verdict))
    slowly = "Hello <pause 2> Oakley <pause 2> two one four"
    item = rung(stage, {"greeting": [slowly, "<key 1>"]})

    assert Call.objects.get().machine
    assert (item.checkin.outcome, item.checkin.result["feeling"]) == ("completed", "better")


@pytest.mark.parametrize("verdict", [*VERDICTS, Verdict("human")], ids=["before", "after", "wrong"])
def test_voicemail_learns_nothing_whenever_the_verdict_comes(stage, verdict):
    afflict(stage, Faults(verdict=verdict))
    patient = arrange(stage, checkin=["voicemail"])
    stage.run_until(at("18:30"))

    [call] = stage.network.calls
    assert "saw you" not in heard(call)
    assert patient.items.get().checkin.outcome == "not_reached"


def test_a_two_second_pause_does_not_cut_off_what_matters(stage):
    item = rung(stage, {"feeling": ["I'm fine <pause 2> apart from my chest"], "doubt": ["Yes"]})

    assert Call.objects.get().turns.filter(text="I'm fine apart from my chest").exists()
    assert SAFETY_LINE in heard(stage.network.calls[0])
    assert_staff_are_alerted(stage, item.patient)


@pytest.mark.parametrize("last_action", LastAction)
def test_speech_cut_off_by_a_hang_up_is_scanned(stage, last_action):
    afflict(stage, Faults(last_action=last_action))
    item = rung(stage, {"feeling": [f"{CHEST}<hangup>"]})

    assert flags(item.patient) == {"red_flag", "safety_line_unheard"}
    assert_staff_are_alerted(stage, item.patient)


@pytest.mark.parametrize("last_action", [LastAction.NEVER, LastAction.BEFORE_CALLBACK])
@pytest.mark.parametrize("hook", ["turn", "partial"])
def test_speech_that_arrives_late_reopens_the_item(stage, hook, last_action):
    afflict(stage, Faults(last_action=last_action))
    item = rung(stage, {"feeling": ["<hangup>"]})
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    items.close(item, by=staff)

    late = {"CallStatus": "in-progress", "SpeechResult": CHEST, "UnstableSpeechResult": CHEST}
    post(hook_url(Call.objects.get().id, hook, FEELING), late)
    stage.run_until(at("10:11"))

    assert "red_flag" in flags(item.patient)
    assert_staff_are_alerted(stage, item.patient)


def test_a_turn_that_never_reached_us_is_flagged_and_she_hears_the_fallback(stage):
    afflict(stage, Faults(unreachable=(f"step={FEELING}",), error_lag_seconds=30))
    patient, call = until_asked_how_she_feels(stage, CHEST)
    run_to(stage, lambda: Call.objects.exclude(ended_at=None))
    tasks.attend_to_call(str(Call.objects.get().id))  # a stale task, before Twilio's log has it
    stage.run_until(at("10:10"))

    assert heard(call).endswith(FALLBACK)
    assert flags(patient) == {"no_transcript"}
    assert_staff_are_alerted(stage, patient)


def test_speech_lost_both_to_a_hang_up_and_on_its_way_is_flagged(stage):
    afflict(stage, Faults(unreachable=(f"partial?step={FEELING}",)))
    item = rung(stage, {"feeling": [f"{CHEST}<hangup>"]})

    assert flags(item.patient) == {"no_transcript"}


def test_lost_partial_results_do_not_matter_once_the_whole_has_come(stage):
    afflict(stage, Faults(unreachable=("partial",)))
    assert rung(stage, {"wants_seen": ["<hangup>"]}).standing == "to_read"


@pytest.mark.parametrize("error", [KeyError, IntegrityError])
@pytest.mark.parametrize("can_apologise", [True, False])
def test_an_exception_in_the_dialogue_loses_none_of_her_words(
    stage, monkeypatch, error, can_apologise
):
    def fail(*_):
        raise error

    afflict(stage, Faults(unreachable=("partial",)))
    patient, call = until_asked_how_she_feels(stage, CHEST)
    monkeypatch.setattr(replies, "reply", fail)
    if not can_apologise:
        monkeypatch.setattr(replies, "apologise", fail)
    stage.run_until(at("10:10"))

    if can_apologise:
        assert FAULT_LINE in heard(call)
        assert "nine nine nine" in heard(call)
        assert heard(call).endswith("Edith.")
    else:
        assert heard(call).endswith(FALLBACK)
    assert Call.objects.get().turns.filter(text=CHEST).count() == 1
    assert {"red_flag", "no_transcript"} <= flags(patient)
    assert_staff_are_alerted(stage, patient)


@contextmanager
def database_gone():
    """For the web server, which connects afresh for each request."""
    name = connection.settings_dict["NAME"]
    connection.settings_dict["NAME"] = f"{name}/gone"
    try:
        yield
    finally:
        connection.settings_dict["NAME"] = name


def test_the_database_gone_in_mid_call(stage):
    patient, call = until_asked_how_she_feels(stage, CHEST)
    with database_gone():
        run_to(stage, lambda: call.ended_at and not stage.network.next_event_at())
    stage.run_until(at("18:30"))

    assert stage.network.calls == [call]
    assert heard(call).endswith(FALLBACK)
    assert {"no_transcript", "red_flag"} <= flags(patient)
    assert_staff_are_alerted(stage, patient)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="SQLite has one writer at a time")
def test_a_turn_waits_for_sqlite_while_another_writer_has_it(stage):
    patient, call = until_asked_how_she_feels(stage, CHEST)
    with closing(
        sqlite3.connect(connection.settings_dict["NAME"], check_same_thread=False)
    ) as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute("UPDATE practice_practice SET name = name")
        threading.Timer(1, other.commit).start()
        run_to(stage, lambda: call.ended_at)
        assert not other.in_transaction
    stage.run_until(at("10:10"))

    assert (call.errors, flags(patient)) == ([], {"red_flag"})
    assert SAFETY_LINE in heard(call)


class HangsUpDuring(InTurn):
    def __init__(self, lines, words):
        super().__init__(lines)
        self.words = words

    def hear(self, call, text, digits):
        return self.words not in text


@pytest.mark.parametrize(("words", "may_be_booked"), [("automated", False), ("Wednesday", True)])
def test_reception_hangs_up_in_mid_prompt_and_only_completed_arrives(stage, words, may_be_booked):
    item = rung(stage, WANTS_SEEN)
    stage.directory.expect(item.practice.booking_line, [HangsUpDuring(BOOKS, words)])
    release(item)
    stage.run_until(at("18:30"))

    _, call = stage.network.calls
    item.refresh_from_db()
    assert not call.log[-1].complete
    assert item.patient.rebookings.get().outcome == "needs_review"
    assert (item.standing, item.book_unchecked) == ("not_booked", may_be_booked)
    assert waits_on_a_person(item.practice) == 1


def test_a_lost_confirmation_from_reception_is_not_a_booking(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    afflict(stage, Faults(unreachable=("step=3",)))
    release(item)
    stage.run_until(at("18:30"))

    _, call = stage.network.calls
    item.refresh_from_db()
    assert "application error" not in heard(call)
    assert "may be lost" in item.patient.rebookings.get().reason
    assert (item.standing, item.book_unchecked) == ("not_booked", True)
