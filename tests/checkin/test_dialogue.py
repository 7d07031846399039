import re
from dataclasses import replace

import pytest

from checkin.questions import NAMES, REPLIES
from checkin.result import build_result
from references.loader import shipped
from speech.phone_numbers import spell_numbers
from tests.checkin.pure_call import PureCall, task_for
from tests.story import at

CHEST = "I've a terrible pain in my chest."
WAFFLE = "The window cleaner's been."


def kinds(call):
    return [stop.kind for stop in call.stops]


def test_the_five_questions_are_put_in_their_fixed_words():
    call = PureCall().say("Yes", "Yes", "Same", "Yes", "No", "Yes", "Mornings")
    assert [turn.text for turn in call.turns if turn.speaker == "agent"][4:9] == [
        "Since Monday, are you feeling better, about the same, or worse?",
        "Are you getting on alright with what they gave you?",
        "Is there anything worrying you?",
        "Would you like the surgery to see you again?",
        "Are mornings or afternoons easier for you?",
    ]


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("greeting", "This is a computer calling from {practice}."),
        (
            "good_time",
            "I will not ask for your date of birth, your address, your NHS number or any payment.",
        ),
        ("safety_line", "I am telling {practice} now, but please do not wait for them to ring."),
        ("safety_line", "If it is happening now, or getting worse, ring nine nine nine."),
        ("safety_line", "Otherwise, ring {urgent_advice}."),
        ("cannot_advise", "I can't give advice, but I will pass that on."),
        ("closing", "A person at the surgery will read what you have said."),
        ("doubt", "Does this need help straight away?"),
        ("opted_out", "You will get no more of these calls."),
        ("promise.phone", "I will ring you back {when}."),
    ],
)
def test_sentences_that_carry_a_promise_are_fixed(line, sentence):
    assert sentence in shipped().checkin_script[line].fixed


def test_no_line_assumes_a_gender_or_holds_a_numeral():
    for wording in task_for().wordings.values():
        assert not re.search(r"\b(she|he|her|him|his|sir|madam)\b|\d", wording, re.IGNORECASE)


@pytest.mark.parametrize("question", NAMES)
def test_each_question_has_its_wordings_and_a_place_in_the_result(question):
    assert {question, f"{question}.again"} <= task_for().wordings.keys()
    for value in REPLIES[question].values:
        assert build_result({"wants_seen": "yes", question: value}, None, True)[question] == value


def test_answers_to_questions_that_should_not_have_been_put_are_dropped():
    answers = {"medication_ok": "no", "wants_seen": "no", "when_easier": "morning"}
    result = build_result(answers, None, medication_changed=False)
    assert (result["medication_ok"], result["when_easier"]) == ("not_asked", "not_asked")


def test_the_practices_own_urgent_advice_is_spelt_out():
    task = task_for(urgent_advice="the out-of-hours doctor on 028 9649 6000")
    said = task.line("safety_line").text
    assert "oh two eight, nine six four nine, six oh oh oh" in said
    assert "one one one" not in said
    assert spell_numbers("NHS 24 on 111") == "NHS 24 on one one one"


def test_the_recogniser_gets_her_name_the_answers_and_the_red_flags_as_hints():
    call = PureCall().until("feeling")
    listen = call.steps[-1].then
    assert {"Edith", "worse", *shipped().red_flags.hints[:19]} <= set(
        call.task.hints(listen.question)
    )
    assert listen.pause >= 3


@pytest.mark.parametrize(
    "question", ["greeting", "good_time", "feeling", "medication_ok", "worry", "closing"]
)
def test_the_whole_list_is_live_at_every_turn(question):
    call = PureCall().until(question).say(CHEST)
    assert call.lines[-2:] == ["safety_line", "understood"]
    assert ("chest", question) in [(stop.group, stop.question) for stop in call.stops]


def test_nothing_can_interrupt_the_safety_line():
    step = PureCall().say(CHEST).steps[1]
    assert ([line.id for line in step.lines], step.then) == (["safety_line"], "receipt")


@pytest.mark.parametrize("reply", ["No", "", "Pardon?", "Yes, but should I take an aspirin?"])
def test_anything_but_a_clear_yes_gets_the_safety_line_once_more(reply):
    call = PureCall().say(CHEST, reply)
    assert call.lines == ["greeting", "safety_line", "understood", "safety_line", "goodbye"]
    assert "nine nine nine" in call.turns[-2].text


def test_a_red_flag_split_by_a_pause_stops_the_call_too():
    call = PureCall(task_for(False)).until("feeling").say("Better, only I'm coughing up", "blood")
    assert set(kinds(call)) == {"red_flag"}


def test_the_fifth_pardon_in_a_call_is_confusion():
    call = PureCall().until("good_time").say("Pardon?", "", "Yes", "Eh?", "Sorry?", "Better")
    assert not call.stops
    assert kinds(call.say("Who's calling?")) == ["confusion"]


def test_a_pardon_never_counts_towards_unmappable():
    call = PureCall().until("feeling").say("Pardon?", WAFFLE)
    assert not call.stops
    assert "press one" in call.turns[-1].text
    assert kinds(call.say(WAFFLE)) == ["unmappable"]


def test_the_answer_of_a_doubted_turn_stands():
    call = PureCall().until("feeling").say("Worse, something's not right.", "No")
    assert (call.state.answers["feeling"], call.asking) == ("worse", "medication_ok")


@pytest.mark.parametrize(
    ("replies", "group"),
    [
        (["Yes"], "doubt_confirmed"),
        (["Pardon?", "1"], "doubt_confirmed"),
        (["I don't know"], "doubt"),
        (["", ""], "doubt"),
        (["Pardon?", WAFFLE], "doubt"),
    ],
)
def test_only_a_clear_no_clears_a_doubt(replies, group):
    call = PureCall().until("worry").say("Something's not right.", *replies)
    assert [(stop.kind, stop.group) for stop in call.stops] == [("red_flag", group)]
    assert call.scan().stops == call.stops


def test_someone_elses_words_are_not_carried():
    call = PureCall().until("worry").say("No, this is her daughter, her hip is stiff.")
    assert (kinds(call), call.state.carried) == (["third_party"], None)


def test_a_yes_from_whoever_is_fetching_her_confirms_nothing():
    call = PureCall().say("Hang on, I'll just get her.", "Yes")
    assert not call.state.reached
    assert "Monday" not in " ".join(turn.text for turn in call.turns)


def test_fetching_her_after_she_has_confirmed_is_a_third_party():
    assert kinds(PureCall().until("feeling").say("Hang on, I'll just get her.")) == ["third_party"]


def test_nobody_is_waited_for_for_ever():
    call = PureCall().say("Hang on, I'll just get her.", *[""] * 8)
    assert (call.lines[-1], call.state.outcome) == ("neutral", "not_reached")


@pytest.mark.parametrize("replies", [("", ""), ("You've got the wrong number.",), ("No.",)])
def test_silence_or_a_wrong_number_gets_the_neutral_line(replies):
    call = PureCall().say(*replies)
    assert (call.lines[-1], call.state.outcome, call.stops) == ("neutral", "not_reached", [])


def test_a_third_party_with_alarming_news_hears_the_safety_line():
    call = PureCall().say("This is her son, she's had a fall and she can't get up.")
    assert set(kinds(call)) == {"red_flag", "third_party"}
    assert "safety_line" in call.lines


def test_news_of_her_death_gets_the_kind_line_whatever_caused_it():
    call = PureCall().say("I'm sorry, Edith had a stroke and she passed away on Tuesday.")
    assert call.lines == ["greeting", "condolence"]
    assert [(stop.group, stop.quiet) for stop in call.stops] == [("died", True)]


def test_key_zero_is_a_persons_task_due_in_an_hour_and_she_is_told_no_time():
    call = PureCall().until("feeling").say("0")
    [promise] = call.promises
    assert (promise.channel, promise.due, call.state.outcome) == (
        "task",
        at("11:00"),
        "ended_early",
    )
    assert "today" not in call.turns[-2].text


def test_a_time_that_was_not_recorded_says_why():
    call = PureCall().until("good_time").say("I'm a bit busy, I've the nurse coming at two.")
    assert (call.asking, call.promises) == ("call_back", [])
    assert call.steps[-1].note.startswith("Time NOT recorded. ")


def test_late_in_the_day_no_time_is_proposed_that_the_agent_could_not_keep():
    call = PureCall(now=at("15:45")).until("good_time").say("Can you ring me later?")
    assert call.state.offered is None
    [promise] = call.say("Yes", "Yes").promises
    assert promise.channel == "task"


def test_saying_a_time_twice_makes_one_promise():
    call = PureCall().until("good_time").say("Ring me at two. Yes, two o'clock, ring me then.")
    assert [(each.channel, each.due) for each in call.promises] == [("phone", at("14:00"))]


@pytest.mark.parametrize(
    ("replies", "channels"),
    [
        (("No, not at the moment.", "", ""), []),
        (("No, not at the moment.", "I couldn't say.", ""), ["task"]),
        (("Ring me later.", "", ""), ["task"]),
    ],
)
def test_silence_after_her_no_is_no_wish_for_a_call(replies, channels):
    call = PureCall().until("good_time").say(*replies)
    assert ([promise.channel for promise in call.promises], call.asking) == (channels, None)


def test_putting_us_off_is_not_carried_as_her_worry():
    call = PureCall().until("worry").say("That's the door, can you ring me back in ten minutes?")
    assert (call.state.carried, len(call.promises)) == (None, 1)


@pytest.mark.parametrize(
    "said", ["She's collapsed and she's not breathing, I think she's dead", "I think she's dead."]
)
def test_a_death_that_is_not_certain_gets_the_safety_line_and_pages(said):
    call = PureCall().say(said)
    assert "safety_line" in call.lines
    assert not any(stop.quiet for stop in call.stops + call.scan().stops)


def test_a_stranger_who_asks_not_to_be_rung_is_not_rung_and_is_not_her():
    call = PureCall().say("Wrong number, don't ring me again.")
    assert (call.state.opted_out, call.state.outcome) == (True, "not_reached")


def test_a_call_goes_on_without_a_question_that_is_newer_than_its_wording():
    older = {name: text for name, text in task_for().wordings.items() if "medication" not in name}
    call = PureCall(replace(task_for(), wordings=older)).until(None)
    assert call.state.outcome == "completed"


def test_she_is_not_told_a_time_at_which_the_surgery_is_closed():
    call = PureCall().until("good_time").say("Ring me at eight tonight.")
    assert [(each.channel, each.due) for each in call.promises] == [("task", at("20:00"))]
    assert "closed then" in call.turns[-2].text


@pytest.mark.parametrize("said", ["Not too long, please.", "not for long", "Don't be long, dear."])
def test_asking_for_a_short_call_is_no_refusal(said):
    assert PureCall().until("good_time").say(said).asking == "feeling"


@pytest.mark.parametrize(
    "said",
    [
        "Hard to say, as I only get one every few weeks. So the same.",
        "Can't say I notice any difference.",
        "A little more jittery. He did say I might be for the first week.",
    ],
)
def test_a_hedge_beside_an_answer_is_asked_again_and_not_recorded(said):
    call = PureCall().until("feeling").say(said)
    assert (call.asking, call.state.answers.get("feeling")) == ("feeling", None)
