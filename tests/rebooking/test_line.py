from pathlib import Path

import pytest

from rebooking.hearing.line import Act, LineCue, booking_line, hear_line
from tests.accuracy.single_turns import tally_turns

CASES = [
    ("wait", "For appointments press 1 and we'll ring you back."),
    ("menu 4", "press one for results two for visits or for for appointments"),
    ("menu 2", "For prescriptions. Press 1 for appointments. Press 2 for results. Press 3."),
    (
        "menu 2",
        "To cancel. Press 1 to book an appointment. Press 2 for anything else. Please hold.",
    ),
    ("menu 2", "Press 1. For prescriptions press 2. For appointments press 3. For results."),
    ("menu 2", "For results, press. 1. For appointments, um, press. 2."),
    ("menu 2", "For results, press 1 for appointments, press 2 for visits, press 3"),
    ("wait", "Our prescription line is closed between 12 and 2. Please hold for reception."),
    ("wait", "The results line is closed until 2 p.m. You are number 3 in the queue."),
    ("wait", "Our branch surgery is closed today. Please hold and we will answer shortly."),
    ("wait", "The dispensary is now closed."),
    ("wait", "The Mill Lane site is closed this week. Please hold for a receptionist."),
    ("closed", "The surgery and dispensary are now closed."),
    ("closed", "The surgery is closed. Please hold to be put through to the out of hours service."),
    ("wait", "If we are closed, the out of hours service can help."),
    ("menu 2", "Press 1 for prescriptions, or for appointments press 2."),
    ("menu 1", "Need an appointment? Press 1. Need a prescription? Press 2."),
    ("menu 1", "For appointments and home visits press 1. For results press 2."),
    ("menu 2", "1 for prescriptions 2 for appointments 3 for results"),
    ("menu 2", "For prescriptions press 1 for appointments press to for results press 3"),
    ("menu 4", "appointments press 4 prescriptions press 5"),
    ("menu 2", "Option 1. Prescriptions. Option 2. Appointments. Option 3. Results."),
    ("menu 2", "To book a blood test press 1, to book anything else press 2."),
    ("menu 1", "Press one to book an appointment. To hear these options again, press star."),
    ("wait", "Press 1 to receive a text with a link to book your appointment online."),
    ("greeting", "You are next in the queue. Good morning, surgery."),
    ("greeting", "Thank you for calling Elm Road Surgery, this is Tina, how can I help?"),
    ("menu 2", "For results press 1. For the front of house team press 2."),
    ("wait", "For results press 1. For the carers' line press 2. Otherwise please hold."),
    ("greeting", "Surgery, how can I help you today?"),
    ("greeting", "Hello?"),
    ("greeting", "Surgery."),
    ("greeting", "Morning, doctors."),
    ("wait", "Good morning and welcome to Elm Road Surgery."),
    ("wait", "Good morning, surgery, can you hold please?"),
    ("wait", "Have you had your flu jab yet? Ask at reception."),
    ("wait", "When the surgery is closed please call 111."),
    ("wait", "I'm just booking that now."),
    ("wait", "I'll just get that booked for you."),
    ("asks_other", "Is that booked with us or the hospital?"),
    ("asks_other", "Has she already got something booked?"),
    ("asks_other", "Do you want me to get that booked?"),
    ("asks_other", "So that's booked, is it?"),
    ("asks_other", "Where was she born?"),
    ("asks_other", "How old is she?"),
    ("asks_other", "I've got her date of birth, what's the address?"),
    ("asks_other", "Is her date of birth the 2nd of June?"),
    ("asks_other", "Who's calling?"),
    ("asks_other", "Who am I speaking to?"),
    ("asks_other", "What's your name?"),
    ("asks_other", "Is she booked in with the nurse as well?"),
    ("asks_dob", "Date of birth?"),
    ("asks_dob", "Okay and date of birth please"),
    ("asks_dob", "can i just take her name and date of birth"),
    ("asks_dob", "Sorry, what was the year she was born?"),
    ("asks_dob", "I can't find her, can you give me the date of birth?"),
    ("asks_dob", "I'll need a date of birth."),
    ("asks_dob", "right and her date of birth is"),
    ("asks_dob", "have you got a date of birth for her"),
    ("confirms", "That's booked."),
    ("confirms", "Done, she's booked in."),
    ("confirms", "Yes, that's booked."),
    ("confirms", "That's booked, sorry for the wait."),
    ("confirms", "That's booked in, thanks for calling, bye."),
    ("confirms", "Booked. If she can't make it, ring back and let us know."),
    ("confirms", "That's booked, if she gets worse ring 111."),
    ("confirms", "no problem that's all booked in for her"),
    ("confirms", "That's her booked in for Wednesday the 17th at ten past nine."),
    ("confirms", "I've booked that, she doesn't need to bring anything."),
    ("confirms", "All sorted, nothing else needed."),
    ("confirms", "ok that's booked is there anything else"),
    ("withdraws", "That's booked. Oh no, hang on, it's gone."),
    ("withdraws", "Sorry that's booked by someone else."),
    ("withdraws", "Oh, that one's booked actually, sorry."),
    ("withdraws", "no that's gone"),
    ("no_slots", "It's all booked I'm afraid."),
    ("no_slots", "The doctor's booked all that week."),
    ("no_slots", "We've nothing, try the pharmacy or ring 111."),
    ("no_slots", "Sorry, no appointments left."),
    ("offers", "I've got Tuesday the 23rd at half nine."),
    ("offers", "The doctor can ring her on Tuesday the 23rd at ten."),
    ("offers", "Nothing on Monday but I can do Tuesday the 23rd at ten."),
    ("offers", "Shall I book Wednesday at ten?"),
    ("offers", "That's gone but I can do Friday the 19th at ten."),
    ("offers", "Let me see, I've got Friday the 19th at ten."),
    ("offers", "We could try Friday the 19th at ten."),
    ("offers", "How about Friday the 19th at ten, it's a phone call in the morning."),
    ("offers", "Doctor Patel has a telephone call on Friday the 19th at ten."),
    ("ring_back", "Nothing left today, ring at eight tomorrow."),
    ("ring_back", "The diary's down, can you ring back at two?"),
    ("refuses", "Sorry, we can't book for someone else, she'll need to ring herself."),
    (None, "la la la"),
    (None, "That's not booked yet."),
]


@pytest.mark.parametrize(("meant", "text"), CASES)
def test_what_a_line_means(meant, text):
    heard = hear_line(text)
    assert (f"menu {heard.digit}" if heard.digit else heard.act) == meant


@pytest.mark.parametrize(
    "text",
    [
        "I've just confirmed with my colleague and we've none left.",
        "We're closed. If you're booked in, your appointment is confirmed.",
        "She's in at one, so ring then.",
        "She's on the list for the duty doctor to ring.",
        "That's in for approval.",
        "Got the date of birth, ta.",
        "Who gave you her date of birth?",
        "Sorry, I mistyped the date of birth.",
    ],
)
def test_near_misses_confirm_nothing_and_ask_for_no_date_of_birth(text):
    assert not hear_line(text).has(Act.CONFIRMS, Act.ASKS_DOB)


def test_the_files_own_examples_hold():
    assert booking_line().failing_examples() == []


def test_every_group_in_the_file_is_one_that_the_dialogue_knows():
    named = {h.name for h in booking_line().outline.headings if h.section in ("Acts", "Cues")}
    assert {*Act, *LineCue} - named == {Act.MENU, Act.OFFERS, LineCue.OPTIONS}
    assert named <= {*Act, *LineCue}


def test_only_the_person_is_heard_when_a_greeting_is_joined_to_a_recording():
    heard = hear_line("Please have your date of birth ready. Hello, Sandra speaking.")
    assert (heard.live, heard.recorded) == ("Hello, Sandra speaking.", True)
    assert not heard.has(Act.ASKS_DOB)


def test_no_line_of_the_regression_set_is_misread():
    assert tally_turns(Path(__file__).parents[1] / "speech" / "line-regression.jsonl").wrong == {}
