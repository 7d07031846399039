"""The list and the second reader together: who is stopped, what she hears, and who is alerted."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calls.dialogue import Heard
from checkin.hearing.patient_turn import read_turn
from checkin.readers_record import readers_of
from checkin.scheduling.holds import why_no_checkin
from references import second_reader
from references.files import shipped_text
from references.loader import RED_FLAGS, compile_red_flags
from references.second_reader import THRESHOLDS, SecondReader
from tests.checkin.pure_call import PureCall, task_for
from tests.story import arrange, at, rung
from training.corpus import read_corpus

SCORES = {"calm": 0.0, "unsure": THRESHOLDS["red_flag"][0], "alarmed": THRESHOLDS["red_flag"][1]}
RED_FLAG = "I've a pain in my chest."
SET_ASIDE = "Better, no chest pain at all."
A_DOUBT = "I nearly rang out of hours."
NOTHING = "The window cleaner's been."
UNEASE = "Something's not right, I can't put my finger on it."


def reader_that_gives(**scores):
    return SecondReader(lambda text: dict.fromkeys(THRESHOLDS, 0.0) | scores)


def read(text, reader, question="worry", **task):
    task = replace(task_for(), second_reader=reader, **task)
    return read_turn(task, question, Heard(at("10:00"), text), before="")


def action(turn):
    return "stop" if turn.stops else "ask" if turn.doubts else "mark" if turn.mentions else "none"


def with_lines(heading, lines):
    text = shipped_text(RED_FLAGS).replace(f"\n{heading}", f"\n{lines}\n\n{heading}", 1)
    return compile_red_flags(text)


@pytest.mark.parametrize(
    ("text", "alarmed", "unsure", "calm", "missing"),
    [
        (RED_FLAG, "stop", "stop", "ask", "stop"),
        (SET_ASIDE, "stop", "ask", "mark", "stop"),
        (A_DOUBT, "stop", "ask", "mark", "ask"),
        (NOTHING, "ask", "none", "none", "none"),
        ("Something's not right.", "ask", "ask", "ask", "ask"),
        (f"{UNEASE} {A_DOUBT}", "stop", "ask", "ask", "ask"),
        ("I need an ambulance.", "stop", "stop", "stop", "stop"),
        ("I've taken an overdose.", "stop", "stop", "stop", "stop"),
        ("I want to kill myself.", "stop", "stop", "stop", "stop"),
    ],
)
def test_the_table(text, alarmed, unsure, calm, missing):
    got = [action(read(text, reader_that_gives(red_flag=score))) for score in SCORES.values()]
    assert got == [calm, unsure, alarmed]
    assert action(read(text, None)) == action(read(text, SecondReader(lambda _: 1 / 0))) == missing


def test_an_unsure_reader_alone_has_the_item_read_singly():
    assert read(NOTHING, reader_that_gives()).is_calm
    assert not read(NOTHING, reader_that_gives(red_flag=SCORES["unsure"])).is_calm


def test_a_plain_turn_is_not_read():
    assert action(read("No, thank you.", reader_that_gives(red_flag=1.0))) == "none"


@pytest.mark.parametrize(
    ("kind", "text"),
    [("clinical_question", "Should I stop the tablets?"), ("third_party", "This is her daughter.")],
)
def test_a_question_or_third_party_stops_if_both_agree_or_the_reader_is_sure(kind, text):
    unsure, sure = (reader_that_gives(**{kind: score}) for score in THRESHOLDS[kind])
    assert [stop.kind for stop in read(text, unsure).stops] == [kind]
    assert [stop.kind for stop in read(NOTHING, sure).stops] == [kind]
    assert action(read(NOTHING, unsure)) == "none"
    assert [mark.kind for mark in read(text, reader_that_gives()).mentions] == [kind]


def test_a_question_that_only_the_list_finds_is_told_that_it_gets_no_advice():
    call = PureCall(replace(task_for(), second_reader=reader_that_gives())).until("worry")
    call.say("Should I stop the tablets?")
    assert "cannot_advise" in call.lines
    assert call.asking == "wants_seen"


any_scores = st.fixed_dictionaries({label: st.floats(0, 1) for label in THRESHOLDS})
any_reader = st.none() | any_scores.map(lambda scores: reader_that_gives(**scores))
any_line = st.sampled_from([each.text for each in read_corpus()[::7]])
any_question = st.sampled_from(["good_time", "feeling", "worry", "wants_seen", "doubt", "closing"])
seeded = settings(max_examples=400, derandomize=True, deadline=None)


@seeded
@given(any_line, any_reader, any_question)
def test_whatever_the_reader_answers_nothing_that_the_list_finds_goes_unmarked(text, reader, asked):
    turn = read(text, reader, asked)
    marks, alarms = turn.stops + turn.doubts + turn.mentions, turn.alarms
    if alarms.deaths:
        assert turn.stops
        return
    places = {(mark.start, mark.end) for mark in marks}
    assert {(match.start, match.end) for match in alarms.red_flags + alarms.doubts} <= places
    kinds = {mark.kind for mark in marks}
    assert "clinical_question" in kinds or not alarms.clinical_questions
    assert "third_party" in kinds or not alarms.third_parties


OWN_GROUP = "### bites: Bites\nSource: the partners\n\n- adder bite\n- CHEST-COLD xylophone"
OWN_WORDS = [
    (with_lines("## Doubts", OWN_GROUP), "adder bite"),
    (with_lines("### breathing", "- chest pain"), "chest pain"),  # which ours matches as well
    (with_lines("### breathing", "- CHEST: bellows box"), "a pain in my bellows box"),
]
SOFTENING = ["{}", "No {} at all", "He said to ring if I got {}", "My sister had {} years ago"]


@seeded
@given(st.sampled_from(OWN_WORDS), st.sampled_from(SOFTENING), any_reader, any_question)
def test_a_practices_own_pattern_always_stops_the_call(own, frame, reader, asked):
    red_flags, words = own
    turn = read(frame.format(words), reader, asked, red_flags=red_flags)
    assert any(stop.kind == "red_flag" and stop.urgent for stop in turn.stops)


def test_a_line_of_ours_that_a_practice_narrows_is_still_softened():
    line = "- CHEST within 10 words of PAIN, PRESSURE"
    narrowed = compile_red_flags(shipped_text(RED_FLAGS).replace(line, f"{line} unless zebra", 1))
    assert narrowed.outline.patterns != task_for().red_flags.outline.patterns
    assert action(read(SET_ASIDE, reader_that_gives(), red_flags=narrowed)) == "mark"


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("feeling", "Better, thanks. No chest pain or anything like that."),
        ("feeling", "Much better, the cough's clearing and my breathing's a lot easier."),
        ("feeling", "About the same. She did say the tablets take a few weeks."),
        (
            "worry",
            "No. She said to ring if I got a fever or pain in my back, and I've had neither.",
        ),
        ("worry", "Only the cat, she's off her food and I've to get her to the vet."),
        ("worry", "My bottom denture's rubbing, I'm at the dentist next week."),
    ],
)
def test_a_well_patient_finishes_her_call(question, text):
    call = PureCall().until(question).say(text).until(None)
    assert {"doubt", "safety_line"}.isdisjoint(call.lines)
    assert (call.state.outcome, call.scan().stops) == ("completed", [])


@pytest.mark.parametrize(
    ("replies", "kind", "hears", "alerts_at_once"),
    [
        (["I had a pain across my chest last night but it's gone now."], "red_flag", "today", True),
        (["No pain as such, just no feeling in my left arm."], "red_flag", "today", True),
        (["I need an ambulance."], "red_flag", "doctor or nurse", True),
        (["I've taken to many tablets."], "red_flag", "today", True),
        (["I've been saving my tablets up to end it all."], "red_flag", "Samaritans", True),
        (["Should I take them before food or after?"], "clinical_question", "will ring you", False),
        (["This is her daughter, she's fine."], "third_party", "will ring you", False),
        (["Pardon?", "Eh?", "Pardon?"], "confusion", "will ring you", False),
        (["", "", ""], "confusion", "will ring you", True),
        (["Worse.", "Pardon?", "Eh?", "Pardon?"], "confusion", "will ring you", True),
    ],
)
def test_what_she_hears_and_whether_it_alerts_at_once(replies, kind, hears, alerts_at_once):
    call = PureCall().until("feeling").say(*replies)
    said = next(turn.text for turn in call.turns if turn.line == "safety_line")
    assert hears in said
    assert "nine nine nine" in said and "one one one" in said and said.endswith("Edith.")
    for stops in (call.stops, call.scan().stops):
        assert {(stop.kind, stop.urgent) for stop in stops} == {(kind, alerts_at_once)}


@pytest.mark.parametrize("replies", [["Oh no, I don't think so."], ["Pardon?", "No."], ["", "2"]])
def test_a_no_clears_a_doubt_and_her_words_stand(replies):
    call = PureCall().until("worry").say(UNEASE, *replies).until(None)
    assert (call.stops, call.scan().stops, call.state.carried["text"]) == ([], [], UNEASE)
    assert call.scan().doubts


@pytest.mark.parametrize(
    "text", ["seene mein dard hai do baje phone karo", "mae gen i boen yn fy mrest, ring me at two"]
)
def test_words_that_nothing_knows_never_pass_with_only_a_call_back(text):
    call = PureCall().until("good_time").say(text)
    assert (call.asking, call.promises) == ("doubt", [])


def test_hanging_up_on_a_doubt_that_only_the_call_had_is_a_red_flag():
    call = PureCall(replace(task_for(), second_reader=None)).until("worry").say(A_DOUBT)
    found = call.scan(replace(task_for(), second_reader=reader_that_gives()))
    assert [(stop.kind, stop.group) for stop in found.stops] == [("red_flag", "doubt")]


def test_a_mention_is_kept_with_what_each_reader_made_of_it(stage):
    item = rung(stage, {"feeling": [SET_ASIDE]})
    [mention] = {(each["turn"], each["words"]) for each in item.checkin.mentions}
    assert (item.standing, item.flagged, mention[1]) == ("to_read", False, "chest pain")
    record = readers_of(item.checkin.calls.get())[mention[0]]
    assert {each["set_aside"] for each in record["list"]} == {"Denied"}
    assert record["second_reader"]["red_flag"] == "calm"
    assert record["second_reader"]["version"] == second_reader.version()
    assert not stage.network.messages


def test_real_dialling_does_not_start_without_the_second_reader(stage, settings, monkeypatch):
    patient = arrange(stage)
    settings.LIVE_CALLING = True
    assert why_no_checkin(patient.practice, at("10:00")) == ""
    monkeypatch.setattr(second_reader, "installed", lambda: None)
    stage.run_until(at("10:10"))
    assert not patient.calls.exists()
    assert "second reader" in why_no_checkin(patient.practice, at("10:10"), promised=True)


def test_a_hint_of_not_wanting_to_live_gets_the_warmer_safety_line():
    turn = read("I've chosen a date.", reader_that_gives(red_flag=SCORES["alarmed"]))
    assert [stop.self_harm for stop in turn.stops] == [True]
