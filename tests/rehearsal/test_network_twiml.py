import pytest

from rehearsal.network import twiml
from rehearsal.network.errors import TwilioError
from rehearsal.network.interpreter import APPLICATION_ERROR
from tests.rehearsal.network_bench import bench_fixture, codes, said  # noqa: F401

AMY = 'voice="Polly.Amy-Neural"'


@pytest.mark.parametrize(
    ("verbs", "code"),
    [
        ("<Say>Fish & chips</Say>", 12100),
        ("<say>Hello</say>", 12200),
        ("Hello", 12200),
        ('<Say speed="2">Hello</Say>', 12200),
        ('<Say voice="Polly.Edith">Hello</Say>', 12200),
        ('<Say language="en-UK">Hello</Say>', 12200),
        (f'<Say {AMY} language="en-US">Hello</Say>', 12200),
        ('<Say>One<break time="1s"/></Say>', 12200),
        (f"<Say {AMY}><speak>Hello</speak></Say>", 12200),
        (f"<Say {AMY}>Hello<Pause/></Say>", 12200),
        ("<Say> </Say>", 13520),
        (f"<Say {AMY}>{'a' * 3001}</Say>", 13520),
        (f"<Say>{'a' * 4001}</Say>", 13520),
        ('<Gather><Play digits="1"/></Gather>', 12200),
        ("<Gather><Gather/></Gather>", 12200),
        ("<Gather><Redirect>/a</Redirect></Gather>", 12200),
        ('<Gather speechTimeout="auto" speechModel="phone_call"/>', 13335),
        ('<Gather speechTimeout="auto" speechModel="default"/>', 13335),
        ('<Gather speechTimeout="1.5"/>', 12200),
        ('<Gather input="dtmf,speech"/>', 12200),
        ('<Gather finishOnKey="##"/>', 12200),
        (f'<Gather hints="{",".join("a" * 501)}"/>', 12200),
        (f'<Gather hints="{"a" * 101}"/>', 12200),
        ('<Play digits="1a"/>', 12200),
        ("<Play/>", 12200),
        ('<Pause length="0.5"/>', 12200),
        ("<Redirect/>", 12200),
        ("<Dial/>", 12200),
    ],
    ids=lambda value: str(value)[:50],
)
def test_what_twilio_would_refuse_is_refused(verbs, code):
    with pytest.raises(TwilioError) as raised:
        twiml.parse(f"<Response>{verbs}</Response>")
    assert raised.value.code == code


def test_documents_at_the_limits_are_accepted():
    hints = ", ".join(["a" * 100] * 500)
    gather = f'<Gather hints="{hints}" speechTimeout="auto"><Say {AMY}>{"a" * 3000}</Say></Gather>'
    assert [verb.tag for verb in twiml.parse(f"<Response>{gather}</Response>")] == ["Gather"]


@pytest.mark.parametrize(
    ("page", "code"),
    [
        ("<Say>Unsaid</Say><Shout/>", 12200),
        ("<Pause/>" * 9000, 11750),
        ((404, {}, ""), 11200),
        ((200, {"Content-Type": "text/xml"}, ""), 12100),
        ((200, {"Content-Type": "text/html"}, "<html/>"), 12100),
        ((200, {"Content-Type": "application/json"}, "<Response/>"), 12300),
        ((200, {"Content-Type": "text/xml", "Content-Length": "99"}, "<Response/>"), 11200),
        ((302, {"Location": "/start"}, ""), 11215),
        ("<Redirect>/start</Redirect>", 11215),
        ("<Redirect>http://[</Redirect>", 11100),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_failure_is_recorded_and_goes_to_the_fallback(bench, page, code):
    bench.app.pages["/fallback"] = "<Say>Sorry</Say>"
    call = bench.play(page, fallback_url=f"{bench.app.url}/fallback")
    (fields,) = bench.app.got("/fallback")
    assert (fields["ErrorCode"], fields["ErrorUrl"]) == (str(code), f"{bench.app.url}/start")
    assert (codes(call), said(call)) == ([code], [("Sorry", True)])


def test_with_no_fallback_twilio_apologises_and_hangs_up(bench):
    call = bench.play((500, {}, ""))
    assert (said(call), call.status) == ([(APPLICATION_ERROR, True)], "completed")


def test_a_fallback_that_leads_back_to_the_failure_does_not_loop_for_ever(bench):
    bench.app.pages["/fallback"] = "<Redirect>/start</Redirect>"
    call = bench.play((500, {}, ""), fallback_url=f"{bench.app.url}/fallback")
    assert said(call) == [(APPLICATION_ERROR, True)]


def test_plain_text_is_read_aloud(bench):
    call = bench.play((200, {"Content-Type": "text/plain"}, "Forbidden"))
    assert said(call) == [("Forbidden", True)]
