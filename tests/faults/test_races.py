"""Real threads, each with a connection of its own."""

import logging
from collections import Counter
from functools import partial

import pytest
from django.core import mail

from calls import dialling
from calls.models import Call
from calls.twilio.hooks import hook_url
from holdfor import sweep, tasks
from holdfor.conversations import CONVERSATIONS
from practice.errors import NotAllowed
from rehearsal import clock
from review import items, releases
from review.models import ReviewItem
from tests.faults.mishaps import CHEST, FEELING, add_patients, at_once, flags, post, texts
from tests.story import BOOKS, ENVELOPE, WANTS_SEEN, arrange, at, release, reviewer, run_to, rung

pytestmark = pytest.mark.servers

WORKERS = 4


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    """A sweep logs a deadlock or a broken constraint and carries on, which would hide it."""
    yield
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


def test_workers_that_all_saw_her_call_planned_dial_it_once(stage):
    arrange(stage)
    clock.set_to(at("10:00"))
    sweep.sweep(clock.now())
    seen = [Call.objects.get() for _ in range(WORKERS)]

    at_once(*(partial(dialling.attend_to, call, CONVERSATIONS[call.kind]) for call in seen))

    assert len(stage.network.calls) == 1


def test_a_task_delivered_again_at_any_point_dials_once(stage):
    patient = arrange(stage)
    clock.set_to(at("10:00"))
    [call_id] = sweep.sweep(clock.now())

    def delivered_again():
        tasks.attend_to_call(str(call_id))
        return patient.items.exists()

    run_to(stage, delivered_again)
    stage.run_until(at("10:10"))

    assert len(stage.network.calls) == 1
    assert patient.items.get().standing == "nothing_raised"


def test_several_beats_at_once_ring_each_patient_once_and_three_at_a_time(stage):
    practice = arrange(stage).practice
    add_patients(stage, practice, 5)
    clock.set_to(at("10:00"))

    at_once(*[tasks.sweep] * WORKERS)
    assert len(stage.network.calls) == 3
    stage.run_until(at("18:30"))

    assert list(Counter(call.to for call in stage.network.calls).values()) == [1] * 6
    assert practice.items.count() == 6


def test_several_beats_at_once_write_one_item_and_send_one_alert(stage, monkeypatch):
    patient = arrange(stage, checkin=[{"feeling": [f"{CHEST}<hangup>"]}])
    run_to(stage, lambda: stage.network.calls)
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "nudge", lambda task, **ids: None)
        run_to(stage, lambda: Call.objects.filter(needs_reading=True))

    at_once(*[tasks.sweep] * WORKERS)
    at_once(*[tasks.sweep_alerts] * WORKERS)

    assert patient.items.get().standing == "flagged"
    assert (len(texts(stage)), len(mail.outbox)) == (1, 1)


def test_several_beats_at_once_ring_reception_once(stage):
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    release(item)

    at_once(*[tasks.sweep] * WORKERS)
    stage.run_until(at("18:30"))

    assert len(stage.network.calls) == 2
    assert ReviewItem.objects.get().standing == "booked"


def test_a_turn_and_its_retries_at_once_are_one_turn(stage):
    arrange(stage)
    run_to(stage, lambda: Call.objects.filter(step=FEELING))
    call = Call.objects.get()
    fields = {"CallStatus": "in-progress", "SpeechResult": CHEST}

    replies = at_once(*[partial(post, hook_url(call.id, "turn", FEELING), fields)] * WORKERS)

    assert len({reply.text for reply in replies}) == 1
    assert (
        call.turns.filter(text=CHEST).count() == call.turns.filter(line="safety_line").count() == 1
    )


def test_her_last_words_racing_the_end_of_the_call_are_flagged(stage):
    patient = arrange(stage)
    run_to(stage, lambda: Call.objects.filter(step=FEELING))
    call_id = Call.objects.get().id
    words = {"CallStatus": "in-progress", "SpeechResult": CHEST, "UnstableSpeechResult": CHEST}

    at_once(
        partial(post, hook_url(call_id, "turn", FEELING), words),
        partial(post, hook_url(call_id, "partial", FEELING), words),
        partial(post, hook_url(call_id, "status"), {"CallStatus": "completed"}),
        tasks.sweep,
    )
    tasks.sweep()

    assert Call.objects.get().ending == "answered"
    assert "red_flag" in flags(patient)
    assert patient.items.get().standing == "flagged"


def try_to_release(item, staff):
    try:
        return releases.grant(item, ENVELOPE, "", by=staff)
    except NotAllowed:
        return None


def test_reviewers_at_once_grant_one_release(stage):
    item = rung(stage, WANTS_SEEN)
    staff = [reviewer(item.practice, f"reviewer-{n}") for n in range(WORKERS)]
    for each in staff:
        items.open_transcript(item, by=each)

    granted = at_once(*(partial(try_to_release, item, each) for each in staff))

    assert list(filter(None, granted)) == list(item.releases.all())
    assert item.releases.count() == 1


def test_a_late_red_flag_racing_a_release_stops_the_rebooking(stage):
    item = rung(stage, WANTS_SEEN | {"when_easier": ["<hangup>"]}, reception=[BOOKS])
    staff, call = reviewer(item.practice), Call.objects.get()
    items.open_transcript(item, by=staff)
    late = {"CallStatus": "completed", "SpeechResult": CHEST}

    at_once(
        partial(post, hook_url(call.id, "turn", call.step), late),
        partial(try_to_release, item, staff),
    )
    stage.run_until(at("18:30"))

    assert len(stage.network.calls) == 1
    assert ReviewItem.objects.get().standing == "flagged"
