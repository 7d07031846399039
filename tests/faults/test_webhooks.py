"""Webhooks that are forged, repeated, out of order or missing."""

import threading
import time
from types import SimpleNamespace

import pytest

from calls import messages, turn_loop
from calls.models import Call
from calls.twilio.hooks import delivery_url, hook_url, inbound_url
from holdfor import webhooks
from practice.models import Practice
from rehearsal import surgery
from rehearsal.network import Faults, LastAction
from rehearsal.network.webhooks import sign
from rehearsal.scenario_report import account_of
from rehearsal.stage import open_stage
from review import items
from tests.faults.mishaps import CHEST, FEELING, afflict, every_row, heard, post, texts
from tests.story import BOOKS, RED_FLAG, WANTS_SEEN, arrange, at, release, reviewer, run_to, rung

pytestmark = pytest.mark.servers

HOOKS = [pattern.callback.__name__ for pattern in webhooks.urlpatterns]


def at_the_first_question(stage):
    arrange(stage)
    run_to(stage, lambda: Call.objects.filter(step=FEELING))
    return Call.objects.get()


@pytest.mark.parametrize("hook", HOOKS)
def test_a_webhook_that_is_not_rightly_signed_is_refused(stage, hook):
    call = at_the_first_question(stage)
    text = messages.queue(call.practice, "test", "duty", "A test", call.planned_at)
    others = {"ring_in": inbound_url(call.practice_id), "delivery": delivery_url(text.pk)}
    url = others.get(hook, hook_url(call.id, hook, FEELING)).partition("#")[0]
    fields = {
        "CallSid": "CA" + "1" * 32,
        "CallStatus": "completed",
        "AnsweredBy": "machine_start",
        "SpeechResult": CHEST,
        "UnstableSpeechResult": CHEST,
    }
    surgery.open_practice("Another Surgery", twilio_auth_token="another")
    before = every_row()

    for signature in (
        "",
        "not base64 £",
        sign("another", url, fields),
        sign(surgery.AUTH_TOKEN, f"{url}4", fields),
        sign(surgery.AUTH_TOKEN, url, fields | {"SpeechResult": "Better"}),
    ):
        assert post(url, fields, signature=signature).status_code == 403
    assert every_row() == before
    assert post(url, fields).status_code in (200, 204)
    assert every_row() != before


def test_a_new_token_works_at_once_and_the_old_one_soon_does_not(stage, monkeypatch):
    call = at_the_first_question(stage)
    partial, turn = (hook_url(call.id, hook, FEELING) for hook in ("partial", "turn"))
    fields = {"UnstableSpeechResult": "I have a"}
    assert post(partial, fields).status_code == 204

    Practice.objects.update(twilio_auth_token="changed")
    assert post(partial, fields, token="changed").status_code == 204
    assert post(turn, fields).status_code == 403
    later = time.monotonic() + webhooks.TOKEN_KEPT_SECONDS
    monkeypatch.setattr(webhooks, "time", SimpleNamespace(monotonic=lambda: later))
    assert post(partial, fields).status_code == 403


def test_a_webhook_with_too_many_fields_is_refused(stage):
    url = hook_url(at_the_first_question(stage).id, "status")
    assert post(url, {f"Field{n}": "" for n in range(1000)}).status_code == 204
    assert post(url, {f"Field{n}": "" for n in range(1001)}).status_code == 403


def test_signatures_verify_at_every_turn_behind_a_proxy_that_ends_tls(transactional_db):
    with open_stage("https://holdfor.example.org") as stage:
        item = rung(stage, WANTS_SEEN, reception=[BOOKS])
        release(item)
        stage.run_until(at("11:00"))

    assert [call.errors for call in stage.network.calls] == [[], []]
    assert item.patient.items.get().standing == "booked"


@pytest.mark.parametrize("query", ["turn=2&a=x+y", "a=x%20y&a=%2B&b"])
def test_a_query_is_signed_as_it_was_sent(stage, settings, query):
    call = at_the_first_question(stage)
    settings.PUBLIC_URL = "https://holdfor.example.org"
    url = hook_url(call.id, "turn", FEELING).replace("?", f"?{query}&")

    reply = post(url, {"CallStatus": "in-progress", "SpeechResult": "Better", "ToCity": ""})
    assert "anything worrying you" in reply.text


@pytest.mark.parametrize(
    "fault",
    [
        Faults(callback_order=(1, 0, 3, 2, 2)),
        Faults(lose_last_callback=True),
        Faults(callback_order=()),
        Faults(deliver_twice=True),
        Faults(deliver_twice=True, last_action=LastAction.AFTER_CALLBACK),
    ],
    ids=["1-0-3-2-2", "last-lost", "all-lost", "twice", "twice-and-late"],
)
def test_the_chain_is_the_same_however_the_webhooks_come(stage, fault):
    afflict(stage, fault, fault)
    item = rung(stage, WANTS_SEEN, reception=[BOOKS])
    release(item)
    stage.run_until(at("18:30"))

    account = account_of(item.patient, stage.network)
    for ours, theirs in zip(account["calls"], stage.network.calls, strict=True):
        assert ours["ending"] == "answered"
        assert [turn["text"] for turn in ours["turns"] if turn["text"]] == [
            utterance.text for utterance in theirs.log
        ]
    assert account["item"]["standing"] == "booked"
    assert len(account["rebooking"]["offers"]) == 1


def test_repeated_webhooks_raise_one_alert_and_make_one_promise(stage):
    afflict(stage, *[Faults(deliver_twice=True)] * 2)
    patient = arrange(stage, checkin=[{"good_time": ["Ring me at two o'clock."]}, RED_FLAG])
    stage.run_until(at("14:10"))

    assert [promise.state for promise in patient.promises.all()] == ["kept"]
    assert heard(stage.network.calls[1]).count("stop my questions") == 1
    assert len(texts(stage)) == 1


@pytest.mark.parametrize("said", ["Better, thank you", "Better, thank you<hangup>"])
def test_a_webhook_repeated_after_the_item_is_closed_changes_nothing(stage, said):
    item = rung(stage, {"feeling": [said]})
    staff = reviewer(item.practice)
    items.open_transcript(item, by=staff)
    items.close(item, by=staff)
    call = Call.objects.get()
    before = every_row()

    live = {"CallSid": call.sid, "CallStatus": "in-progress"}
    for hook, step, fields in (
        ("turn", 0, live),
        ("turn", 1, live | {"SpeechResult": "Yes, speaking"}),
        ("partial", FEELING, live | {"UnstableSpeechResult": "Better, thank"}),
        ("status", None, live),
        ("status", None, live | {"CallStatus": "completed"}),
    ):
        assert post(hook_url(call.id, hook, step), fields).status_code in (200, 204)
    Call.objects.update(heard_at=call.heard_at)
    stage.run_until(at("10:10"))

    assert every_row() == before


def test_a_turn_that_hangs_is_sent_again_in_time(stage, monkeypatch):
    def hang_once(*arguments, take_turn=turn_loop.take_turn):
        if not attempts:
            attempts.append(threading.Event())
            attempts[0].wait(20)
            raise TimeoutError
        return take_turn(*arguments)

    attempts = []
    stage.network.cut_slow_replies(True)
    call = at_the_first_question(stage)
    monkeypatch.setattr(turn_loop, "take_turn", hang_once)
    run_to(stage, lambda: Call.objects.get().step > call.step or stage.network.calls[0].errors)
    attempts[0].set()

    assert stage.network.calls[0].errors == []
