import threading
import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from rehearsal.network import CreateAnswer, Speech
from tests.rehearsal.network_bench import (
    PATIENT,
    START,
    Scripted,
    bench_fixture,  # noqa: F401
    open_bench,
    said,
)


def fast_clock():
    began = time.monotonic()
    return lambda: START + timedelta(seconds=100 * (time.monotonic() - began))


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_one_slow_webhook_holds_up_no_other_call():
    released = threading.Event()
    with open_bench(now=fast_clock()) as bench:
        bench.app.pages["/slow"] = lambda _: released.wait(20) and "<Say>Too late</Say>"
        bench.app.pages["/start"] = "<Say>Hello</Say>"
        bench.network.run_in_background(threads=4)
        slow = bench.create(url=f"{bench.app.url}/slow")
        eventually(lambda: bench.app.got("/slow"))
        for _ in range(30):
            bench.create()
        eventually(lambda: len(bench.app.got("/status")) == 30)
        assert slow.update(status="completed").status == "completed"
        released.set()
        eventually(lambda: len(bench.app.got("/status")) == 31)
        assert [said(call) for call in bench.network.calls] == [[]] + [[("Hello", True)]] * 30


def test_in_the_background_a_late_answer_waits_for_the_last_callback():
    with open_bench(now=fast_clock()) as bench:
        bench.app.pages["/start"] = "<Say>Hello</Say>"
        bench.network.run_in_background(threads=2)
        bench.fail(answer_late=True)
        assert bench.create().status == "queued"
        assert bench.app.paths == ["/start", "/status"]


def test_a_webhook_can_use_the_rest_api(bench):
    def hang_up(request):
        bench.client.calls(request.fields["CallSid"]).update(status="completed")
        return "<Say>Unheard</Say>"

    call = bench.play(hang_up)
    assert (call.status, call.log, call.errors) == ("completed", [], [])


def test_a_party_that_raises_fails_its_call_and_the_caller_is_told(bench):
    with pytest.raises(IndexError):
        bench.play("", Scripted(pickups=[]))
    assert bench.network.calls[0].status == "failed"


def test_waits_are_right_when_the_clocks_change(bench):
    bench.time = datetime(2027, 3, 28, 0, 59, tzinfo=ZoneInfo("Europe/London"))
    assert bench.play('<Pause length="120"/>').duration == 120


def test_reset_forgets_everything_and_keeps_the_server(bench):
    bench.start('<Gather input="speech"/>', Scripted(Speech("Yes")))
    bench.client.messages.create(to=PATIENT, from_=PATIENT, body="Hello")
    bench.fail(create=CreateAnswer.TOO_MANY_REQUESTS)
    network = bench.network
    network.reset()
    assert (network.calls, network.messages, network.next_event_at()) == ([], [], None)
    assert bench.play("").status == "completed"


def test_closing_stops_the_threads_and_kept_connections():
    before = set(threading.enumerate())
    with open_bench() as bench:
        bench.network.run_in_background(threads=3)
        bench.client.calls.list()
    eventually(lambda: set(threading.enumerate()) <= before)
