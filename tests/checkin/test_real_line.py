"""The dialogue with people who talk over it, cannot hear it, or turn out to be machines."""

from dataclasses import replace
from datetime import timedelta

import pytest

from checkin.call_task import build_call_task
from references.loader import CALL_TASK, load, shipped_texts
from tests.checkin.pure_call import PureCall, task_for

CHEST = "I've a terrible pain in my chest."
HELD = "The person you are speaking with has put your call on hold. Please stay on the line."


def deaf_and_listening(step):
    halves = step.lines[: step.uninterruptible_lines], step.lines[step.uninterruptible_lines :]
    return [" ".join(line.text for line in half) for half in halves]


@pytest.mark.parametrize(
    ("question", "must_hear", "asked"),
    [
        ("greeting", "computer calling from Elm Road Surgery.", "Am I speaking to Edith?"),
        ("good_time", "or any payment.", "Is now a good time?"),
        ("worry", "", "Is there anything worrying you?"),
        ("closing", "nine nine nine.", "If there is anything else, please tell me now, Edith."),
    ],
)
def test_what_she_must_hear_comes_first_and_only_that_is_deaf(question, must_hear, asked):
    deaf, listening = deaf_and_listening(PureCall().until(question).steps[-1])
    assert (deaf.endswith(must_hear), bool(deaf), listening) == (True, bool(must_hear), asked)


def test_an_edit_that_loses_the_bold_still_cannot_be_interrupted():
    texts = shipped_texts()
    edited = load(texts | {CALL_TASK: texts[CALL_TASK].replace("**", "")})
    call = PureCall(build_call_task(edited, task_for().given)).until("good_time")
    assert deaf_and_listening(call.steps[-1])[0].endswith("any payment.")


@pytest.mark.parametrize("murmur", ["Yes", "No", "Mm", "Hello?", "Oh, right, thank you dear", ""])
@pytest.mark.parametrize("question", ["greeting", "good_time", "feeling", "worry", "wants_seen"])
def test_a_murmur_over_a_question_is_no_answer_and_the_question_is_finished(question, murmur):
    call = PureCall().until(question)
    asked = call.turns[-1].text
    call.say(f"<over>{murmur}")
    assert (call.asking, deaf_and_listening(call.steps[-1])) == (question, [asked, ""])
    assert (call.state.pardons, call.state.unmapped) == ([], [])
    found = call.until(None).scan()
    assert (call.state.outcome, found.stops, found.all_plain) == ("completed", [], True)


def test_an_answer_over_the_question_stands():
    call = PureCall().until("feeling").say("<over>Worse, I'm afraid")
    assert call.state.answers["feeling"] == "worse"


def test_a_bare_yes_over_the_second_asking_stands():
    call = PureCall().until("wants_seen").say("", "<over>Yes")
    assert call.asking == "when_easier"


def test_a_red_flag_over_a_question_stops_the_call():
    assert "safety_line" in PureCall().until("wants_seen").say(f"<over>{CHEST}").lines


def test_a_no_over_the_doubt_question_clears_nothing():
    call = PureCall().until("worry").say("Something's not right.", "<over>No")
    assert (call.asking, call.stops) == ("doubt", [])
    assert [stop.group for stop in call.scan().stops] == ["doubt"]  # were she to hang up now
    assert call.say("Pardon?", "No").asking == "wants_seen"


@pytest.mark.parametrize(
    "request_",
    [
        "Can you speak up a bit, and slower, I haven't got my hearing aid in",
        "slower please",
        "You're going too fast, dear",
        "Pardon? Could you talk a bit louder",
        "Not so fast!",
        "do slow down",
    ],
)
@pytest.mark.parametrize("question", ["greeting", "feeling", "worry", "closing"])
def test_asking_for_slower_is_no_answer_and_lasts_for_the_call(question, request_):
    call = PureCall().until(question)
    usual, asked = call.steps[-1], call.last_said
    call.say(request_)
    assert (call.last_said, call.state.pardons) == (f"Of course. {asked}", [])
    assert call.steps[-1].then.wait > usual.then.wait
    assert (call.state.answers.get(question), call.state.carried) == (None, None)
    assert (usual.slow, call.until(None).steps[-1].slow, call.scan().stops) == (False, True, [])


@pytest.mark.parametrize("request_", ["louder please", "Could you speak up a bit, dear?"])
def test_asking_only_for_that_is_plain(request_):
    assert PureCall().until("feeling").say(request_).until(None).scan().all_plain


def test_a_patient_known_to_need_it_is_greeted_slowly():
    assert PureCall(task_for(slow=True)).steps[0].slow


def test_someone_who_can_never_hear_is_left_to_a_person():
    call = PureCall().until("feeling").say(*["Speak up"] * 6)
    assert [stop.kind for stop in call.stops] == [stop.kind for stop in call.scan().stops]
    assert call.stops[0].kind == "confusion"


def test_a_first_pardon_gets_only_the_question_and_a_second_the_keypad():
    call = PureCall().until("feeling")
    asked = call.last_said
    assert call.say("Pardon?").last_said == asked
    assert "press one" in call.say("Eh?").last_said


@pytest.mark.parametrize("reply", ["Can I speak to a person?", "0"])
def test_she_is_put_through_after_the_numbers(reply):
    call = PureCall(staffed_line="answers").until("feeling").say(reply)
    connecting = call.steps[-2]
    assert connecting.then == "put_through"
    assert "hang up and ring nine nine nine" in connecting.lines[0].text
    assert (call.promises, call.state.outcome) == ([], "ended_early")


def test_if_nobody_answers_she_is_told_and_a_person_has_an_hour_to_ring():
    call = PureCall(staffed_line="no_answer").until("feeling").say("0")
    [promise] = call.promises
    assert (promise.due, call.turns[promise.turn].digits) == (call.now + timedelta(hours=1), "0")
    assert "nobody could answer" in call.last_said


@pytest.mark.parametrize(
    "plea", ["Can you ring them for me?", "Yes, but I can't reach the phone", "please help me", "0"]
)
def test_asking_for_help_after_the_safety_line(plea):
    connected = PureCall(staffed_line="answers").until("feeling").say(CHEST, plea)
    assert connected.lines[-3:] == ["understood", "put_through", "goodbye"]
    assert connected.state.outcome == "stopped"
    alone = PureCall().until("feeling").say(CHEST, plea)
    assert "I can't ring anyone for you. Here are the numbers again." in " ".join(
        line.text for line in alone.steps[-2].lines
    )


def test_asking_for_a_person_with_a_red_flag_gets_the_safety_line_first():
    call = PureCall(staffed_line="answers").until("feeling").say(f"{CHEST} Put me through.")
    assert call.lines[-3:] == ["safety_line", "put_through", "goodbye"]


@pytest.mark.parametrize("reply", ["Oh yes", "Yes, there is", "well there is one more thing"])
def test_a_bare_yes_at_the_closing_is_asked_what_it_is_once(reply):
    call = PureCall().until("closing").say(reply)
    assert call.last_said.startswith("What is it?")
    assert not call.scan().all_plain
    assert call.say(reply).asking is None


@pytest.mark.parametrize(
    "reply", ["No that's all. Bye bye", "no that's it thanks love ta ra", "Nothing else, thank you"]
)
def test_a_goodbye_is_plain(reply):
    call = PureCall().until("closing").say(reply)
    assert (call.last_said, call.scan().all_plain) == ("Thank you. Goodbye, Edith.", True)


def test_a_pardon_at_the_closing_gets_the_numbers_again():
    assert "nine nine nine" in PureCall().until("closing").say("What was that?").last_said


@pytest.mark.parametrize("question", ["worry", "closing"])
def test_a_worry_is_told_that_it_will_be_passed_on(question):
    call = PureCall().until(question).say("My slippers have worn through.")
    assert call.last_said.startswith("I will pass that on to the surgery.")


@pytest.mark.parametrize(
    ("reply", "noted"),
    [("No, the tests were clear so I'm happy.", False), ("No, only my slippers.", True)],
)
@pytest.mark.parametrize("question", ["worry", "closing"])
def test_talk_after_a_no_is_no_worry_unless_she_takes_the_no_back(question, reply, noted):
    call = PureCall().until(question).say(reply)
    assert ("noted" in call.lines, call.scan().all_plain) == (noted, False)


def test_a_pardon_is_not_told_that_no_advice_can_be_given():
    assert PureCall().until("feeling").say("Am I what, love?").last_said.startswith("Since Monday")


@pytest.mark.parametrize(
    ("reply", "offered"),
    [
        ("Not really, the chiropodist's here.", True),
        ("No, my programme's just started", True),
        ("no i've got a cake in the oven", True),
        ("No.", False),
        ("No thank you, dear.", False),
        ("No, I'm not interested.", False),
        ("No, I'm perfectly well and I don't need it.", False),
    ],
)
def test_a_no_with_a_passing_reason_is_offered_a_call_back(reply, offered):
    call = PureCall().until("good_time").say(reply)
    assert (call.asking, call.state.outcome) == ("call_back" if offered else None, "declined")


@pytest.mark.parametrize(
    "reply",
    [
        "Yes, it's me. Sorry I missed your call earlier.",
        "Sorry I missed your call, yes it's me",
        "Speaking, the answerphone cut in",
        "yes it is i'm not at home at the moment",
    ],
)
def test_she_is_not_taken_for_her_voicemail(reply):
    assert PureCall().say(reply).asking == "good_time"


def test_voicemail_is_told_where_to_turn_and_nothing_of_an_appointment():
    said = PureCall().say("Sorry I missed your call. Leave a message after the tone.").last_said
    assert "do not wait for us: ring the surgery on oh one six three two, nine six oh" in said
    assert not any(word in said for word in ("Edith", "Monday", "appointment", "saw"))


@pytest.mark.parametrize("rest", [["I can't get to the phone just now."], ["", ""]])
def test_her_voicemail_with_a_pause_in_it_is_not_her(rest):
    call = PureCall(machine=True).say("Hello, this is Edith.", *rest)
    assert (call.state.outcome, call.state.reached, call.asking) == ("not_reached", False, None)
    assert call.stops == call.scan().stops == []


def test_silence_after_her_own_yes_is_still_confusion_whatever_detection_thinks():
    call = PureCall(machine=True).say("Yes, this is Edith.", "", "", "")
    assert [stop.kind for stop in call.stops] == ["confusion"]


@pytest.mark.parametrize(
    "asked", ["Is it urgent?", "Is this an emergency?", "Do you need to get hold of them urgently?"]
)
def test_a_screeners_question_is_no_alarm(asked):
    call = PureCall().say("Please say who you are and why you're calling.", asked)
    assert (set(call.lines), call.stops, call.scan().stops) == ({"greeting"}, [], [])


def test_a_recordings_own_emergency_advice_is_no_alarm():
    call = PureCall().say("Leave a message. If this is an emergency, please hang up and dial 999.")
    assert (call.stops, call.state.outcome) == ([], "not_reached")


def test_a_red_flag_from_someone_who_picks_up_over_the_machine_stops_the_call():
    assert "safety_line" in PureCall().say(f"leave a message after the tone. {CHEST}").lines


def test_the_networks_hold_is_waited_out_and_is_not_her_words():
    call = PureCall().until("worry").say(HELD)
    assert call.steps[-1].lines == ()
    call.say(HELD, "la la la", "", "", "")
    assert (call.last_said, call.state.pardons) == ("Is there anything worrying you?", [])
    call.say("No").until(None)
    assert (call.state.carried, call.state.outcome, call.scan().stops) == (None, "completed", [])


def test_whoever_comes_back_from_a_hold_at_the_greeting_is_told_who_is_calling():
    call = PureCall().say(HELD, "", "Yes?")
    assert (call.state.reached, "This is a computer" in call.last_said) == (False, True)


def test_her_own_talk_of_holding_is_no_recording():
    call = PureCall().until("feeling").say("I'll have to put you on hold, something's not right")
    assert call.asking != "feeling"
    assert PureCall().until("feeling").say("I'll put you on hold.").lines[-1] == "take_your_time"


def test_a_call_from_before_the_lines_were_split_is_still_on_script():
    call = PureCall()
    call.turns = [replace(call.turns[0], text=call.last_said)]
    assert call.scan().findings == []
