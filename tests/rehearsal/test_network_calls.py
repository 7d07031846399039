import pytest

from rehearsal.network import HangUp, Keys, Over, Pickup, Silence, Speech
from tests.rehearsal.network_bench import (
    ACCOUNT,
    EVERY_EVENT,
    PATIENT,
    PRACTICE,
    RECEPTION,
    START,
    Scripted,
    bench_fixture,  # noqa: F401
    codes,
    said,
)

CHEST = "I'm fine <pause 2> apart from my chest"


def gather(bench, reply, attributes='input="dtmf speech"'):
    """The input that reached the action, or None if the Gather fell through."""
    bench.app.pages["/heard"] = "<Hangup/>"
    verbs = f'<Gather action="/heard" {attributes}><Say>Well?</Say></Gather>'
    bench.play(verbs, Scripted(reply))
    if not (requests := bench.app.got("/heard")):
        return None
    return requests[-1].get("SpeechResult", requests[-1].get("Digits", ""))


def test_verbs_run_in_order_and_take_simulated_time(bench):
    bench.app.pages["/next"] = '<Play digits="1W2"/><Hangup/><Say>Never</Say>'
    words = "word " * 150
    call = bench.play(f'<Say>{words}</Say><Pause length="3"/><Redirect>next</Redirect>')
    assert said(call) == [(words.strip(), True), ("1W2", True)]
    assert (call.status, call.duration, call.errors) == ("completed", 65, [])
    assert bench.app.got("/status")[0].items() >= {"CallDuration": "65", "Duration": "2"}.items()


@pytest.mark.parametrize(("reply", "field"), [(Speech("1"), "SpeechResult"), (Keys("1"), "Digits")])
def test_a_reply_is_lost_outside_a_gather_and_cuts_short_the_words_inside_one(bench, reply, field):
    bench.app.pages["/heard"] = "<Hangup/>"
    prompts = "<Say>Are you well?</Say><Say>Never said</Say>"
    verbs = f'<Say>Hear this.</Say><Gather action="/heard" input="dtmf speech">{prompts}</Gather>'
    call = bench.play(verbs, Scripted(Over(Speech("Hello?")), Over(reply)))
    lost, cut = [("Hear this.", True), ("Hello?", False)], [("Are you well?", False), ("1", True)]
    assert said(call) == lost + cut
    assert bench.app.got("/heard")[0][field] == "1"


def test_speech_does_not_cut_short_a_gather_that_takes_only_keys(bench):
    call = bench.play("<Gather><Say>Press one now.</Say></Gather>", Scripted(Over(Speech("Eh?"))))
    assert said(call) == [("Press one now.", True), ("Eh?", False)]


def test_ssml_is_heard_as_words_and_its_breaks_take_time(bench):
    ssml = '<prosody rate="50%">one<break time="3400ms"/>two</prosody>'
    call = bench.play(f'<Say voice="Polly.Amy-Neural" loop="2">{ssml}</Say>')
    assert (said(call), call.duration) == ([("one two", True)] * 2, 10)


@pytest.mark.parametrize(
    ("pickup", "statuses", "seconds"),
    [
        (Pickup.PERSON, ["initiated", "ringing", "in-progress", "completed"], 5),
        (Pickup.MACHINE, ["initiated", "ringing", "in-progress", "completed"], 5),
        (Pickup.NO_ANSWER, ["initiated", "ringing", "no-answer"], 21),
        (None, ["initiated", "ringing", "no-answer"], 21),
        (Pickup.BUSY, ["initiated", "busy"], 1),
        (Pickup.FAILED, ["initiated", "failed"], 1),
    ],
)
def test_each_pickup_sends_its_callbacks(bench, pickup, statuses, seconds):
    call = bench.play("", Scripted(pickups=[pickup]), timeout=20, status_callback_event=EVERY_EVENT)
    assert [(f["SequenceNumber"], f["CallStatus"]) for f in bench.app.got("/status")] == [
        (str(number), status) for number, status in enumerate(statuses)
    ]
    assert (call.ended_at - START).total_seconds() == seconds
    assert ("/start" in bench.app.paths) == ("in-progress" in statuses)


@pytest.mark.parametrize(
    ("reply", "attributes", "expected"),
    [
        (Speech("Yes & no"), 'input="speech"', "Yes & no"),
        (Speech("Yes"), "", None),
        (Speech(CHEST), 'input="speech" speechTimeout="3"', "I'm fine apart from my chest"),
        (Speech(CHEST), 'input="speech" speechTimeout="2"', "I'm fine"),
        (Speech(CHEST), 'input="speech" timeout="1"', "I'm fine"),
        (Speech("Well <pause 0.5> no"), 'input="speech" speechTimeout="auto"', "Well"),
        (Speech("<pause 4> Yes"), 'input="speech" speechTimeout="1"', "Yes"),
        (Speech("<pause 6> Yes"), 'input="speech"', None),
        (Speech("la " * 50_000), 'input="speech"', " ".join(["la"] * 150)),
        (Speech("Bloody awful"), 'input="speech"', "B***** awful"),
        (Speech("Bloody awful"), 'input="speech" profanityFilter="false"', "Bloody awful"),
        (Keys("12"), 'numDigits="1"', "1"),
        (Keys("12#3"), "", "12"),
        (Keys("#"), "", None),
        (Keys("#"), 'finishOnKey="" numDigits="1"', "#"),
        (Keys("1"), 'input="speech"', None),
        (Silence(), "", None),
        (Silence(), 'actionOnEmptyResult="true"', ""),
        (HangUp(), 'actionOnEmptyResult="true"', None),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_a_gather_takes_in(bench, reply, attributes, expected):
    assert gather(bench, reply, attributes) == expected


def test_speech_that_nobody_was_listening_to_is_still_logged(bench):
    gather(bench, Speech(CHEST), 'input="speech" speechTimeout="1"')
    assert said(bench.network.calls[0])[1:] == [("I'm fine", True), ("apart from my chest", False)]


def test_speech_cut_off_arrives_only_as_partial_results(bench):
    attributes = 'input="speech" partialResultCallback="/partial"'
    assert gather(bench, Speech(CHEST, hang_up=True), attributes) is None
    assert [fields["UnstableSpeechResult"] for fields in bench.app.got("/partial")] == [
        "I'm fine",
        "I'm fine apart from my chest",
    ]
    assert bench.app.paths[-1] == "/status"


def test_silence_falls_to_the_next_verb_after_the_timeout(bench):
    call = bench.play('<Gather timeout="8"/><Say>Are you still there now?</Say>')
    assert (said(call), call.duration) == ([("Are you still there now?", True)], 10)


def test_a_gather_with_no_action_returns_to_its_own_document(bench):
    bench.play("<Gather/>", Scripted(Keys("4#")))
    assert [fields.get("Digits") for fields in bench.app.got("/start")] == [None, "4"]


def test_a_party_who_is_not_ready_is_waited_for(bench):
    bench.app.pages["/heard"] = ""
    party = Scripted(*[None] * 100, Speech("Yes"), pickups=[None, None, Pickup.PERSON])
    bench.play('<Gather input="speech" timeout="1" action="/heard"/>', party)
    assert bench.app.got("/heard")[0]["SpeechResult"] == "Yes"


def test_a_hang_up_in_mid_line_brings_only_the_last_callback(bench):
    party = Scripted(hang_up_during="Ring one one one")
    call = bench.play("<Say>Ring one one one</Say><Redirect>/receipt</Redirect>", party)
    assert said(call) == [("Ring one one one", False)]
    assert bench.app.paths == ["/start", "/status"]


def test_the_handset_can_hang_up_at_any_moment(bench):
    call = bench.start('<Gather action="/heard"/>', Scripted(*[None] * 100))
    bench.network.hang_up(call.sid)
    bench.run()
    assert (call.status, call.duration, bench.app.paths) == ("completed", 0, ["/start", "/status"])


def test_inline_twiml_runs_after_any_digits_but_a_url_beats_it(bench):
    inline = "<Response><Say>Inline</Say></Response>"
    call = bench.play("", url=None, twiml=inline, send_digits="w1")
    assert said(call) == [("w1", True), ("Inline", True)]
    assert said(bench.play("<Say>Fetched</Say>", twiml=inline)) == [("Fetched", True)]


def ring_in(bench, verbs, party):
    bench.app.pages["/in"] = verbs
    call = bench.network.ring_in(PATIENT, PRACTICE, f"{bench.app.url}/in", ACCOUNT, party)
    bench.run()
    return call


@pytest.mark.parametrize(
    ("verbs", "status"),
    [
        ("<Say>Hi</Say>", "completed"),
        ("<Reject/>", "no-answer"),
        ('<Reject reason="busy"/>', "busy"),
    ],
)
def test_an_inbound_call_is_answered_unless_rejected(bench, verbs, status):
    call = ring_in(bench, verbs, Scripted())
    (fields,) = bench.app.got("/in")
    assert (fields["Direction"], fields["CallStatus"]) == ("inbound", "ringing")
    assert (call.status, bool(call.answered_at)) == (status, status == "completed")


def test_dial_joins_two_parties(bench):
    reception = bench.parties[RECEPTION] = Scripted(Speech("Surgery"), HangUp())
    caller = Scripted(Speech("You rang me"))
    call = ring_in(bench, f"<Dial><Number>{RECEPTION}</Number></Dial><Say>Bye</Say>", caller)
    assert (caller.heard, reception.heard) == (["Surgery", "Bye"], ["You rang me"])
    (leg,) = bench.client.calls.list(parent_call_sid=call.sid)
    assert (leg.direction, leg.status) == ("outbound-dial", "completed")


def test_dial_tells_its_action_how_it_went(bench):
    bench.parties[RECEPTION] = Scripted(pickups=[Pickup.BUSY])
    bench.app.pages["/dialled"] = ""
    ring_in(bench, f'<Dial action="/dialled">{RECEPTION}</Dial>', Scripted())
    assert bench.app.got("/dialled")[0]["DialCallStatus"] == "busy"


def test_the_other_leg_ends_with_the_caller(bench):
    bench.parties[RECEPTION] = Scripted(*[Speech("Please hold")] * 100)
    ring_in(bench, f"<Dial>{RECEPTION}</Dial>", Scripted(HangUp()))
    assert [call.status for call in bench.network.calls] == ["completed", "completed"]


def test_dial_reaches_only_drama_numbers(bench):
    call = ring_in(bench, f"<Dial>{RECEPTION}4</Dial>", Scripted())
    assert (codes(call), bench.network.calls) == ([13224], [call])
