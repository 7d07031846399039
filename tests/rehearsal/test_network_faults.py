import pytest
import requests
from twilio.base.exceptions import TwilioRestException

from rehearsal.network import CreateAnswer, HangUp, Keys, LastAction, Pickup, Verdict
from tests.rehearsal.network_bench import (
    EVERY_EVENT,
    START,
    Scripted,
    bench_fixture,  # noqa: F401
    codes,
    said,
)

ASK = '<Gather action="/heard" numDigits="1"><Say>Is that you?</Say></Gather>'


def sequence(bench):
    return [int(fields["SequenceNumber"]) for fields in bench.app.got("/status")]


@pytest.mark.parametrize(
    ("faults", "status", "code"),
    [({"create": CreateAnswer.TOO_MANY_REQUESTS}, 429, 20429), ({"error_code": 21216}, 400, 21216)],
)
def test_a_refused_create_rings_nobody(bench, faults, status, code):
    bench.fail(**faults)
    with pytest.raises(TwilioRestException) as raised:
        bench.create()
    assert (raised.value.status, raised.value.code) == (status, code)
    assert (bench.network.calls, bench.network.next_event_at()) == ([], None)


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (CreateAnswer.SERVER_ERROR, TwilioRestException),
        (CreateAnswer.DROPPED, requests.ConnectionError),
    ],
)
def test_a_create_can_fail_and_still_ring(bench, answer, error, late):
    bench.app.pages["/start"] = "<Say>Hello</Say>"
    bench.fail(create=answer, answer_late=late)
    with pytest.raises(error):
        bench.create()
    assert bench.app.paths == (["/start", "/status"] if late else [])
    bench.run()
    assert [call.status for call in bench.client.calls.list()] == ["completed"]


def test_an_empty_answer_has_no_sid(bench):
    bench.fail(create=CreateAnswer.EMPTY)
    assert (bench.create().sid, len(bench.network.calls)) == (None, 1)


def test_a_queued_call_waits_and_can_be_cancelled_in_silence(bench):
    bench.fail(queued_seconds=900)
    cancelled = bench.create(status_callback_event=EVERY_EVENT)
    assert cancelled.queue_time == "900000"
    cancelled.update(status="canceled")
    bench.run()
    assert bench.app.requests == []
    assert (bench.play("").started_at - START).total_seconds() == 900


@pytest.mark.parametrize(
    ("pickup", "expected"), [(Pickup.PERSON, [1, 0, 3, 2, 2]), (Pickup.NO_ANSWER, [1, 0, 2, 2])]
)
def test_callbacks_come_in_the_order_given(bench, pickup, expected):
    bench.fail(callback_order=(1, 0, 3, 2, 2))
    bench.play("", Scripted(pickups=[pickup]), status_callback_event=EVERY_EVENT)
    assert sequence(bench) == expected


def test_the_last_callback_can_be_lost(bench):
    bench.fail(lose_last_callback=True)
    call = bench.play("", status_callback_event=EVERY_EVENT)
    assert (sequence(bench), call.status) == ([0, 1, 2], "completed")


def test_with_no_webhooks_the_phone_still_rings(bench):
    bench.fail(no_webhooks=True)
    call = bench.play("<Say>Hello</Say>")
    assert (bench.app.requests, call.status, codes(call)) == ([], "completed", [11200, 11200])


def test_a_webhook_delivered_twice_is_acted_on_once(bench):
    bench.fail(deliver_twice=True)
    bench.app.pages["/heard"] = "<Say>Thanks</Say>"
    call = bench.play(ASK, Scripted(Keys("1")))
    assert bench.app.paths == ["/start", "/start", "/heard", "/heard", "/status", "/status"]
    assert said(call) == [("Is that you?", True), ("1", True), ("Thanks", True)]


def detect(bench, party, **options):
    bench.app.pages["/heard"] = '<Pause length="30"/>'
    options = {"machine_detection": "Enable", "async_amd": "true"} | options
    return bench.play(ASK, party, async_amd_status_callback=f"{bench.app.url}/amd", **options)


@pytest.mark.parametrize(
    ("pickup", "mode", "verdict"),
    [
        (Pickup.PERSON, "Enable", "human"),
        (Pickup.MACHINE, "Enable", "machine_start"),
        (Pickup.MACHINE, "DetectMessageEnd", "machine_end_beep"),
    ],
)
def test_detection_is_right_unless_told_otherwise(bench, pickup, mode, verdict):
    detect(bench, Scripted(pickups=[pickup]), machine_detection=mode)
    assert bench.app.got("/amd")[0]["AnsweredBy"] == verdict


@pytest.mark.parametrize(
    ("after", "order"), [(False, ["/amd", "/heard"]), (True, ["/heard", "/amd"])]
)
def test_a_wrong_verdict_races_the_first_answer(bench, after, order):
    bench.fail(verdict=Verdict("machine_start", seconds=0, after_first_answer=after))
    detect(bench, Scripted(Keys("1")))
    assert bench.app.paths[1:3] == order
    assert bench.app.got("/amd")[0]["AnsweredBy"] == "machine_start"


def test_detection_that_is_not_asynchronous_keeps_her_waiting(bench):
    call = detect(bench, Scripted(), async_amd=None)
    assert (call.log[0].at - call.answered_at).total_seconds() == 4
    assert (bench.app.got("/start")[0]["AnsweredBy"], bench.app.got("/amd")) == ("human", [])


def test_send_digits_turns_detection_off(bench):
    assert detect(bench, Scripted(), send_digits="1").answered_by is None


@pytest.mark.parametrize(
    ("last_action", "order"),
    [
        (LastAction.BEFORE_CALLBACK, ["/heard", "/status"]),
        (LastAction.AFTER_CALLBACK, ["/status", "/heard"]),
    ],
)
@pytest.mark.parametrize("verbs", [ASK, "<Say>Goodbye</Say><Redirect>/heard</Redirect>"])
def test_a_hang_up_can_bring_one_last_action(bench, verbs, last_action, order):
    bench.fail(last_action=last_action)
    bench.app.pages["/heard"] = "<Say>Unheard</Say>"
    party = Scripted(HangUp(), hang_up_during="Goodbye")
    bench.play(verbs, party)
    assert bench.app.paths[1:] == order
    assert bench.app.got("/heard")[0]["CallStatus"] == "completed"
    assert "Unheard" not in party.heard
