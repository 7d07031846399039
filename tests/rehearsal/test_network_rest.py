from datetime import timedelta

import pytest
from twilio.base.exceptions import TwilioRestException

from rehearsal.network import Pickup
from tests.rehearsal.network_bench import (
    ACCOUNT,
    OTHER_ACCOUNT,
    OTHER_TOKEN,
    PATIENT,
    PRACTICE,
    RECEPTION,
    START,
    Scripted,
    bench_fixture,  # noqa: F401
    open_bench,
    said,
)

HOLD = '<Pause length="600"/>'


def refusal(request):
    with pytest.raises(TwilioRestException) as raised:
        request()
    return raised.value.status, raised.value.code


def test_a_call_is_queued_then_fetched_with_its_times(bench):
    bench.app.pages["/start"] = '<Pause length="7"/>'
    created = bench.create()
    assert (created.status, created.start_time, created.date_created) == ("queued", None, START)
    assert bench.app.requests == []
    bench.run()
    fetched = bench.client.calls(created.sid).fetch()
    assert (fetched.status, fetched.duration, fetched.to) == ("completed", "7", PATIENT)
    assert fetched.end_time == bench.time


def test_credentials_are_checked_and_accounts_are_kept_apart(bench):
    sid = bench.create().sid
    assert bench.client.api.accounts(ACCOUNT).fetch().status == "active"
    assert refusal(bench.client_for(ACCOUNT, "wrong").calls(sid).fetch) == (401, 20003)
    assert refusal(bench.client_for("AC" + "c" * 32, "None").calls(sid).fetch) == (401, 20003)
    other = bench.client_for(OTHER_ACCOUNT, OTHER_TOKEN)
    assert refusal(other.calls(sid).fetch) == (404, 20404)
    assert refusal(other.api.accounts(ACCOUNT).calls(sid).fetch) == (401, 20003)
    assert other.calls.list() == []


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"to": "07700900123"}, 21211),
        ({"to": PATIENT + "\n"}, 21211),
        ({"to": PATIENT + "4"}, 21215),
        ({"from_": "the surgery"}, 21212),
        ({"url": None}, 21205),
        ({"url": "/start"}, 21205),
        ({"status_callback": "http://under_score.test/"}, 21609),
        ({"status_callback_event": ["ringing completed"]}, 21626),
        ({"timeout": 601}, 20001),
        ({"time_limit": 14401}, 20001),
        ({"send_digits": "1" * 33}, 20001),
        ({"machine_detection": "true"}, 20001),
        ({"machine_detection_speech_threshold": 6001}, 20001),
        ({"twiml": "x" * 4001}, 20001),
    ],
)
def test_bad_parameters_are_refused_and_nothing_rings(bench, options, code):
    assert refusal(lambda: bench.create(**options)) == (400, code)
    assert bench.network.calls == []


@pytest.mark.parametrize(
    "block",
    ["7700900", "1632960", "2079460"]
    + [f"{area}4960" for area in (113, 114, 115, 116, 117, 118, 121, 131, 141, 151, 161)],
)
def test_every_drama_block_is_reached(bench, block):
    assert bench.create(to=f"+44{block}999").status == "queued"


def test_a_blank_callback_url_is_the_same_as_none(bench):
    bench.play((500, {}, ""), fallback_url="", status_callback="")
    assert bench.app.paths == ["/start"]


def test_any_number_lifts_the_drama_rule():
    with open_bench(any_number=True) as bench:
        assert bench.create(to=PATIENT + "4").status == "queued"


def test_the_list_is_filtered_and_paged_newest_first(bench):
    sids = [bench.create().sid for _ in range(5)]
    bench.create(to=RECEPTION)
    listed = bench.client.calls.list(to=PATIENT, from_=PRACTICE, page_size=2)
    assert [call.sid for call in listed] == sids[::-1]
    assert bench.client.calls.list(status="completed") == []


def test_time_filters_go_by_the_day_and_miss_a_queued_call(bench):
    bench.create()
    later_that_day = START + timedelta(hours=5)
    assert bench.client.calls.list(start_time_after=START) == []
    bench.run()
    assert len(bench.client.calls.list(start_time_after=later_that_day)) == 1
    assert bench.client.calls.list(start_time_before=later_that_day) == []
    assert bench.client.calls.list(end_time=START + timedelta(days=1)) == []


def test_deleting_while_paging_misses_nothing(bench):
    for _ in range(5):
        bench.create()
    assert refusal(bench.client.calls(bench.network.calls[0].sid).delete) == (409, 20009)
    bench.run()
    for call in bench.client.calls.stream(page_size=2):
        assert call.delete()
    assert bench.client.calls.list() == []
    assert [call.deleted for call in bench.network.calls] == [True] * 5


def test_a_ringing_call_can_be_cancelled(bench):
    bench.parties[PATIENT] = Scripted(pickups=[Pickup.NO_ANSWER])
    call = bench.client.calls(bench.create().sid)
    bench.network.run_due()
    assert refusal(lambda: call.update(url=bench.app.url)) == (400, 21220)
    assert call.update(status="canceled").status == "canceled"
    bench.run()
    assert [fields["CallStatus"] for fields in bench.app.got("/status")] == ["canceled"]


def test_a_live_call_is_completed_not_cancelled(bench):
    live = bench.start("<Say>A long goodbye</Say>")
    call = bench.client.calls(live.sid)
    assert refusal(lambda: call.update(status="canceled")) == (400, 21220)
    assert call.update(status="completed").status == "completed"
    assert refusal(lambda: call.update(status="completed")) == (400, 21220)
    bench.run()
    assert said(live) == [("A long goodbye", False)]


def test_a_live_call_is_redirected_by_url_or_twiml(bench):
    bench.app.pages["/next"] = "<Say>Second</Say>" + HOLD
    live = bench.start("<Say>First</Say>" + HOLD)
    bench.client.calls(live.sid).update(url=f"{bench.app.url}/next")
    bench.run(until=lambda: live.log[-1].complete)
    bench.client.calls(live.sid).update(twiml="<Response><Say>Third</Say></Response>")
    bench.run()
    assert said(live) == [("First", False), ("Second", True), ("Third", True)]
    assert live.duration < 5


def test_the_time_limit_cuts_a_call_and_can_be_changed(bench):
    assert bench.play(HOLD, time_limit=30).duration == 30
    live = bench.start(HOLD, time_limit=30)
    bench.client.calls(live.sid).update(time_limit=90)
    bench.run()
    assert (live.status, live.duration) == ("completed", 90)


def test_webhook_errors_are_listed_as_notifications(bench):
    bench.app.pages["/fallback"] = "<Say>"
    call = bench.play((500, {}, ""), fallback_url=f"{bench.app.url}/fallback")
    listed = bench.client.calls(call.sid).notifications.list()
    assert [(note.error_code, note.request_url) for note in listed] == [
        ("12100", f"{bench.app.url}/fallback"),
        ("11200", f"{bench.app.url}/start"),
    ]


@pytest.mark.parametrize(
    ("fails", "status", "code"), [(False, "delivered", None), (True, "undelivered", 30003)]
)
def test_a_text_is_accepted_before_its_fate_is_known(bench, fails, status, code):
    bench.fail(sms_fails=fails)
    sent = bench.client.messages.create(
        to=PATIENT, from_="Elm Road", body="Café", status_callback=f"{bench.app.url}/sms"
    )
    assert sent.status == "queued"
    bench.run()
    assert (sent.fetch().status, sent.fetch().error_code) == (status, code)
    assert [fields["MessageStatus"] for fields in bench.app.got("/sms")] == ["sent", status]
    assert bench.network.messages[0].body == "Café"


@pytest.mark.parametrize(
    ("options", "code"),
    [({}, 21602), ({"body": "x" * 1601}, 21617), ({"body": "x", "to": PATIENT + "4"}, 21408)],
)
def test_a_bad_text_is_refused(bench, options, code):
    options = {"to": PATIENT, "from_": PRACTICE} | options
    assert refusal(lambda: bench.client.messages.create(**options)) == (400, code)
    assert bench.network.messages == []
