import socket
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from twilio.request_validator import RequestValidator

from rehearsal.network import Keys, Network, Speech, webhooks
from tests.rehearsal.network_bench import (
    EVERY_EVENT,
    START,
    TOKEN,
    Scripted,
    bench_fixture,  # noqa: F401
    codes,
    open_bench,
)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.dictionaries(st.text(min_size=1), st.text()))
def test_the_library_accepts_our_signature(form):
    url = "https://surgery.test/turn?turn=2&a=x+y"
    assert RequestValidator(TOKEN).validate(url, form, webhooks.sign(TOKEN, url, form))


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_every_webhook_is_signed_without_its_fragment(bench, method):
    bench.app.pages["/heard"] = ""
    gather = (
        f'<Gather input="speech" method="{method}" action="/heard?turn=2&amp;a=x+y#rc=2"'
        ' partialResultCallback="/partial"/>'
    )
    bench.play(gather, Scripted(Speech("Café, £5 + more")), status_callback_event=EVERY_EVENT)
    assert set(bench.app.paths) == {"/start", "/status", "/partial", "/heard"}
    assert all(request.signed_for(bench.app.url) for request in bench.app.requests)
    assert bench.app.got("/heard")[0]["SpeechResult"] == "Café, £5 + more"


def test_behind_a_proxy_the_public_url_is_signed_without_its_port():
    public = "https://surgery.test:8443"
    with open_bench(public=public) as bench:
        bench.app.pages["/next"] = ""
        redirect = "<Redirect>/next?turn=2&amp;a=x+y</Redirect>"
        bench.play(redirect, url=f"{public}/start", status_callback=f"{public}/status")
    assert bench.app.paths == ["/start", "/next", "/status"]
    for request in bench.app.requests:
        assert request.signed_for("https://surgery.test")
        assert request.headers["Host"] == "surgery.test:8443"
        assert request.headers["X-Forwarded-Proto"] == "https"


@pytest.mark.parametrize(
    "origin", ["http://surgery.test", "http://192.0.2.1", "http://127.0.0.1@surgery.test"]
)
def test_no_webhook_leaves_loopback(bench, monkeypatch, origin):
    opened = []
    monkeypatch.setattr(webhooks, "HTTPConnection", lambda *address, **_: opened.append(address))
    call = bench.play("", url=f"{origin}/start", status_callback=None)
    assert (codes(call), opened) == ([11200], [])
    with pytest.raises(ValueError, match="loopback"):
        Network(lambda: START, {}, Scripted, origins={"https://surgery.test": origin})


def test_an_http_redirect_drops_the_digits(bench):
    bench.app.pages |= {"/heard": (301, {"Location": "/heard/"}, ""), "/heard/": ""}
    bench.play('<Gather action="/heard" numDigits="1"/>', Scripted(Keys("1")))
    assert bench.app.got("/heard")[0]["Digits"] == "1"
    assert "Digits" not in bench.app.got("/heard/")[0]


@pytest.mark.parametrize(
    ("fragment", "status", "attempts"),
    [
        ("", 500, 1),
        ("#rc=2&rp=ct,rt,5xx", 500, 3),
        ("#rc=2&rp=ct,rt,5xx", 404, 1),
        ("#rp=all", 404, 2),
        ("#rc=0&rp=all", 500, 1),
        ("#rc=6", 500, 0),
    ],
)
def test_the_fragment_decides_what_is_retried(bench, fragment, status, attempts):
    call = bench.play((status, {}, ""), url=f"{bench.app.url}/start{fragment}")
    assert (len(bench.app.got("/start")), len(call.errors)) == (attempts, 1)


def test_a_retry_that_succeeds_is_no_error(bench):
    pages = iter([(503, {}, ""), "<Say>Hello</Say>"])
    call = bench.play(lambda _: next(pages), url=f"{bench.app.url}/start#rp=5xx")
    assert (call.errors, call.log[0].text) == ([], "Hello")


@pytest.mark.parametrize(("fragment", "attempts"), [("#rc=5&rp=all", 1), ("#rt=100&rp=rt", 2)])
def test_the_time_limit_covers_the_retries_too(bench, monkeypatch, fragment, attempts):
    monkeypatch.setattr(webhooks, "TOTAL_SECONDS", 0.6)
    released = threading.Event()
    call = bench.play(lambda _: released.wait(10) and "", url=f"{bench.app.url}/start{fragment}")
    released.set()
    assert (codes(call), len(bench.app.got("/start"))) == ([11200], attempts)


def test_an_application_that_is_down_loses_the_callback(bench):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        call = bench.play("", status_callback=f"http://127.0.0.1:{unheard.getsockname()[1]}/")
    assert (call.status, codes(call)) == ("completed", [11200])
