from dataclasses import replace
from datetime import timedelta

import pytest

from rebooking.dialogue.replies import outcome
from tests.rebooking.booking_line import HELLO, OFFER, SLOT, play

MENU = "To cancel an appointment press 1. To book an appointment press 2."
QUEUE = "You are number 4 in the queue."
RECORDINGS = [
    "Welcome to Elm Road Surgery. If you have chest pain, hang up and dial 999.",
    "You are number 4 in the queue. Please have your name and date of birth ready.",
    "Don't want to hold? Press 1 and we'll call you back.",
    "Please say your date of birth after the tone, then stay on the line.",
    "Our flu clinic is on Tuesday the 23rd at 9 am.",
    "You are caller 9. To keep your place and receive a call back, press 1.",
    "All our lines are busy. Please call back at two.",
    "",
]


def test_menu_queue_and_desk():
    call = play(
        RECORDINGS[0],
        MENU,
        *RECORDINGS[1:3],
        "You are next in the queue. Sorry to keep you, Sandra speaking, how can I help?",
        "Bear with me a second.",
        "",
        "I've got Tuesday the 23rd at half nine.",
        "Right, that's in the diary.",
    )
    assert call.lines == ["menu_key", "opening", "accept", "thanks"]
    assert (call.keys, call.outcome, call.state.binding) == ("2", "booked", "2027-03-23T09:30")
    assert call.disagreement is None


@pytest.mark.parametrize("recording", RECORDINGS)
def test_a_recording_gets_silence(recording):
    call = play(recording, words="my knee")
    assert (call.lines, call.offers, call.step.promise) == ([], {}, None)
    assert not call.state.reached_person


@pytest.mark.parametrize("recording", RECORDINGS)
def test_a_recording_gets_silence_when_put_back_on_hold(recording):
    call = play(HELLO, "I'll just pop you on hold.", recording, words="my knee")
    assert (call.lines, call.state.phase, call.offers) == (["opening"], "holding", {})


@pytest.mark.parametrize(
    "recording",
    [
        "Good morning. We are closed today.",
        "Good morning. There are no appointments left today.",
        "Thank you for holding.",
        "Hi, this is Sandra, I can't get to the phone right now, leave a message.",
        "Hello, I'm Emma, the surgery's virtual assistant. What is your date of birth?",
    ],
)
def test_a_recorded_greeting_learns_no_name(recording):
    assert "Marsh" not in play(recording).spoken


def test_a_slot_announced_during_a_second_hold_is_no_offer():
    advert = "A drop-in session takes place on Tuesday the 23rd at 9 am in the village hall."
    call = play(HELLO, "I'll just pop you on hold.", QUEUE, advert, words="my knee")
    assert (call.offers, "knee" in call.spoken) == ({}, False)
    assert call.hear("Right, I've got " + OFFER).state.binding == SLOT


def test_a_slot_in_the_announcement_before_a_greeting_is_no_offer():
    call = play(
        "Our flu clinic is on Tuesday the 23rd at 9 am. You are next in the queue. " + HELLO
    )
    assert (call.lines, call.offers) == (["opening"], {})


def test_the_practices_own_keys_are_used_in_turn_and_never_on_a_call_back():
    call = play(
        MENU, RECORDINGS[2], "For Elm Road press 1. For the branch press 2.", menu_keys="71"
    )
    assert call.keys == "71"


@pytest.mark.parametrize(
    "pieces",
    [
        ["For prescriptions, press one. For appointments,", "press two. For results, press three."],
        ["For prescriptions,", "press one for appointments press two"],
        ["Press 1 for prescriptions. Press 2", "for appointments."],
        ["For results press 1.", "To book an appointment", "press 2."],
        ["Welcome to the surgery. For appointments", "please press 2."],
    ],
)
def test_a_menu_that_comes_in_pieces_gets_its_key(pieces):
    call = play(*pieces, QUEUE, HELLO)
    assert (call.keys, call.lines) == ("2", ["menu_key", "opening"])


def test_a_hold_leaves_half_a_minute_for_speech():
    assert play(QUEUE).step.then.wait <= 30


def test_menus_that_go_round_end_the_call():
    call = play(*[MENU] * 20)
    assert (call.listening, call.outcome) == (False, "not_reached")


def test_unplaced_speech_gets_one_hello_and_an_answer_gets_the_opening():
    assert play("la la la", "do be do").lines == ["hello"]
    assert play("la la la", "Yes, who's this?").lines == ["hello", "opening"]


def test_a_person_who_asks_us_to_hold_has_not_taken_the_call():
    call = play("Good morning, surgery, can you hold please?", QUEUE)
    assert (call.lines, call.state.reached_person) == ([], False)
    assert call.hear("Sorry to keep you.").lines == ["opening"]


def test_a_request_for_details_with_no_greeting_learns_only_a_name():
    call = play("What is the date of birth?", words="my knee")
    assert call.lines == ["opening"]
    call = play("Good morning, surgery, can I take the date of birth?")
    assert call.lines == ["opening", "date_of_birth"]


def test_a_hold_is_cheap_bounded_and_does_not_grow_the_state():
    call = play(QUEUE)
    size = len(str(vars(call.state)))
    call.hear(*["", QUEUE] * 100)
    assert outcome(call.state) == ("not_reached", "Nobody answered within the hold limit.")
    assert 45 * 60 <= call.state.held_seconds < 46 * 60
    assert len(call.turns) < 160
    assert len(str(vars(call.state))) < size + 20
    assert call.lines == []


def test_someone_who_answers_in_the_last_minute_may_still_look_at_the_book():
    call = play("", HELLO, "Bear with me.", "", "", OFFER, hold_limit=timedelta(minutes=1))
    assert call.state.binding == SLOT


@pytest.mark.parametrize(
    "recording",
    [
        "The surgery is now closed for staff training. Please leave a message after the tone.",
        "We are closed for lunch. Please call back at two.",
        "The number you have dialled has not been recognised.",
    ],
)
def test_a_closed_or_dead_line_hears_nothing(recording):
    call = play(recording)
    assert (call.lines, call.listening, call.outcome) == ([], False, "not_reached")


def test_a_wrong_number_learns_a_name_and_no_more():
    call = play("Hello?", "No, you've got the wrong number, this is a garage.", words="my knee")
    assert call.lines == ["opening", "wrong_number"]
    assert (call.outcome, call.state.reached_person) == ("not_reached", False)
    assert "Marsh" not in play("Sorry pal, this is a garage.").spoken


def test_a_transfer_gets_a_new_opening_and_a_return_does_not():
    transferred = play(HELLO, "I'll put you through to appointments.", QUEUE, "Hello?")
    assert transferred.lines == ["opening", "opening", "wishes", "ask_offer"]
    returned = play(HELLO, "Can I pop you on hold?", "", "Hello, are you still there?")
    assert returned.lines == ["opening", "of_course", "still_here", "ask_offer"]


def test_a_release_that_ends_while_holding_hangs_up_in_silence():
    call = play(QUEUE)
    call.brief = replace(call.brief, release_live=False)
    call.hear(HELLO)
    assert (call.lines, call.listening, call.outcome) == ([], False, "not_reached")
    assert not play(release_live=False).listening
