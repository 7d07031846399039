from dataclasses import replace
from datetime import date, datetime, time

import pytest

from rebooking.hearing.offers import Reason, match_offer
from rebooking.hearing.offers.about_a_slot import contradicts, is_plain_yes
from rebooking.hearing.offers.attendance import named_in
from rebooking.hearing.offers.clauses import mentions_slot
from references.language import shipped_reader
from review.envelope import Envelope

TODAY = date(2027, 3, 11)
ENVELOPE = Envelope(date(2027, 3, 15), date(2027, 3, 26))
SLOT = "Thursday the 18th at ten"
DAY, TEN = date(2027, 3, 18), time(10)


def match(said, today=TODAY, **narrowed):
    return match_offer(said.format(SLOT).split(" + "), replace(ENVELOPE, **narrowed), today)


@pytest.mark.parametrize(
    "said",
    [
        "thursday 18 march 10 am",
        "1000 on the 18th",
        "18/03 at 10.00",
        "A week today at ten.",
        "Thursday week beginning the 15th at ten.",
        "I don't suppose she could do {}?",
        "There's nothing until {}.",
        "I'll squeeze her in {}.",
        "Sorry, that didn't go through. How about {}?",
        "Shall I book your appointment for {}?",
        "Dr May has {}.",
        "{}, I haven't got anything sooner.",
        "{}, and we need 24 hours' notice to cancel.",
        "thursday the 18th at nine no ten",
        "The soonest I could get her in would be {}.",
        "If she can wait, there's {}, how does that sound?",
        "Please confirm: you want an appointment with Maria J. Lopez, MD on {}.",
        "Tuesday at nine. + Actually, make it {}.",
    ],
)
def test_a_good_offer_is_accepted(said):
    found = match(said)
    assert (found.verdict, found.day, found.time) == ("inside", DAY, TEN)


@pytest.mark.parametrize(
    "said",
    [
        "I don't think I can do {}.",
        "I'd offer {} if the doctor were in.",
        "Let me check if {} is free.",
        "I'll ask the doctor {} whether he can fit her in.",
        "I can do anything but {}.",
        "If the doctor agrees. I can do. {}.",
        "The text will come. {}.",
        "She saw Dr Khan. On {}, correct?",
        "{} let me see",
        "Your appointment with Dr Rao is on {}.",
        "I've got Mr Smith in on {}.",
        "Somebody else is in {}.",
        "The doctor is with a patient {}.",
        "I've got {}, oh, it won't let me book it.",
        "I can do {}, sorry, that's another patient's.",
        "I can do {}, sorry, the week after.",
        "{}, or bring her on Friday the 19th at eleven.",
        "{}, actually there's an eleven as well.",
        "{} or half past.",
        "{} at night.",
        "no ten o'clock on thursday the 18th i'm afraid",
        "I've got two on Thursday the 18th.",
        "The day after the 18th at ten.",
        "The 18th of March 2028 at ten.",
        "Thursday the 18th at ten past.",
        "Thursday at ten. + The 18th, oh no, it's gone.",
    ],
)
def test_nothing_doubtful_is_accepted(said):
    assert match(said).verdict != "inside"


@pytest.mark.parametrize(
    ("said", "narrowed", "accepted"),
    [
        ("The doctor will ring her {}.", {"mode": "telephone"}, True),
        ("{}. + It's by phone.", {"mode": "telephone"}, True),
        ("{}. + It's by phone, oh no, wait.", {"mode": "telephone"}, False),
        ("{}, we'll call her if it changes.", {"mode": "telephone"}, False),
        ("{}, she doesn't need to come in.", {"mode": "in_person"}, False),
        ("{}. + Either, phone or face to face.", {"mode": "in_person"}, False),
        ("{} with Doctor Khan.", {"clinician": "Dr Amira Khan"}, True),
        ("{} with Dr O'Brien.", {"clinician": "Dr O'Brien"}, True),
        ("{} with Dr Khanna.", {"clinician": "Dr Khan"}, False),
        ("{} with Dr Khan's registrar.", {"clinician": "Dr Khan"}, False),
        ("Dr Khan has left the practice but there's {}.", {"clinician": "Dr Khan"}, False),
        ("Dr Khan has Monday the 15th at nine. + No, {}.", {"clinician": "Dr Khan"}, False),
        ("{} with Dr Khan.", {"clinician": "(.*)+["}, False),
    ],
)
def test_a_narrowed_mode_or_clinician_must_be_heard(said, narrowed, accepted):
    assert (match(said, **narrowed).verdict == "inside") is accepted


def test_a_weekday_that_also_falls_before_the_envelope_is_neither():
    assert match("Friday at ten.", latest=date(2027, 3, 19)).reason.asks == "day"
    assert match("Thursday at ten.", latest=date(2027, 3, 19)).day == DAY


def test_days_of_the_envelope_that_have_passed_are_not_candidates():
    assert match("Tuesday at ten.", today=date(2027, 3, 17)).day == date(2027, 3, 23)
    assert match("The 16th at ten.", today=date(2027, 3, 17)).verdict == "outside"


def test_a_week_on_todays_weekday_is_either_of_two():
    assert match("A week on Thursday at ten.", latest=date(2027, 3, 19)).reason.asks == "day"


def test_longer_hours_can_give_a_time_two_readings():
    found = match_offer(["The 18th at eight."], ENVELOPE, TODAY, (time(8), time(20)))
    assert found.reason.asks == "time"


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("Lovely, that's booked.", False),
        ("That's booked for Thursday at ten, anything else today?", False),
        ("All booked, ten o'clock on the 18th, room 4. I'll send a text today.", False),
        ("That's booked, ask her to arrive ten minutes early.", False),
        ("She's booked in for the 18th with Dr Khan, face to face. Have a good afternoon.", False),
        ("That's booked, Thursday the 18th at ten past two.", True),
        ("She's booked in for Friday at ten.", True),
        ("That's booked for the 25th.", True),
        ("Booked, Thursday afternoon.", True),
        ("Booked, Thursday at ten past.", True),
        ("Booked, that's with the locum.", True),
        ("Booked, but it's not with Dr Khan.", True),
        ("That's booked, the doctor will ring her.", True),
        ("That's booked, bring her in on Friday.", True),
    ],
)
def test_a_confirmation_of_something_else_contradicts(said, expected):
    envelope = replace(ENVELOPE, mode="in_person", clinician="Dr Khan")
    assert contradicts(said, datetime.combine(DAY, TEN), TODAY, envelope) is expected


def test_a_slot_is_mentioned_even_when_it_is_not_offered():
    assert mentions_slot("Tuesday's gone.")
    assert not mentions_slot("Good morning, one moment, you're number 4 in the queue.")


def test_a_slot_today_must_be_later_than_now():
    def reason(said):
        return match_offer(said, Envelope(TODAY, DAY), TODAY, after=time(14)).reason

    assert reason(["This morning at ten."]) == reason(["Today.", "Two."]) == Reason.TIME_PASSED
    assert reason(["Thursday the 11th at 9."]) == Reason.TIME_PASSED
    assert reason(["Today at five past two."]) == reason([SLOT]) == Reason.FITS


@pytest.mark.parametrize(
    "said",
    [
        "I've got the X {}.",
        "I can X {}.",
        "X {}.",
        "{} is X.",
        "The X, {}.",
        "I can do {}, it's X.",
    ],
)
@pytest.mark.parametrize("word", ["blorp", "snerfing", "quaggled"])
def test_an_unknown_word_cannot_make_an_offer(said, word):
    assert match(said.replace("X", word)).verdict == "unreadable"


@pytest.mark.parametrize(
    "said",
    [
        "{}, easy one to remember.",
        "She's 85, isn't she? I'll squeeze her in {}.",
        "For a child. I could do {}.",
        "Your appointment is on {}, is that right?",
        "Please confirm the appointment with Dr Rao on {}.",
        "Wednesday the 17th at ten, oh, that's gone. {}?",
        "After the holidays, {}.",
        "Monday's full, Tuesday's full, {}?",
        "She's 85, isn't she? That'd make it {}, I reckon.",
        "I wangled {} out of the duty doctor.",
        "I can do {} if she's diabetic.",
        "We're into April now, really. I can do the 18th at ten.",
        "Thursday the 18th at nine has gone, but there's a ten o'clock the same day.",
    ],
)
def test_a_slot_that_fits_in_other_words_is_checked(said):
    found = match(said)
    assert (found.reason, found.day, found.time) == (Reason.TO_CHECK, DAY, TEN)


@pytest.mark.parametrize(
    "said",
    [
        "{} has just gone.",
        "I can't do {}.",
        "{} isn't free.",
        "We're closed {}.",
        "She's already booked in for {}.",
        "I've got {}, oh, that's gone.",
    ],
)
def test_a_slot_that_is_plainly_withheld_is_not_even_checked(said):
    assert match(said).reason is Reason.NO_OFFER


@pytest.mark.parametrize(
    "said",
    [
        *("Yes.", "Yep, it's free.", "It is, yes.", "That's right, love.", "Of course."),
        "Yes, that's a new appointment, shall I book it?",
        "Yeah, nobody's in it.",
        "Yes, that's what I said.",
        "Yes, Thursday the 18th at ten is free, with Dr Rao.",
    ],
)
def test_a_plain_yes(said):
    assert is_plain_yes(said)


@pytest.mark.parametrize(
    "said",
    [
        *("No.", "Okay.", "Yes, I think so.", "Yes, no, hang on.", "It is not.", "Certainly not."),
        "Yes, that's her existing one.",
        "Yes, that's when she's seeing the nurse.",
        "Yes, that's hers.",
        "Yes, that's booked.",
        "Yes, it's free, but it's for diabetics.",
        "Yes, if the doctor agrees.",
        "Yes, it's gone.",
        "Is it free?",
    ],
)
def test_anything_else_is_no_plain_yes(said):
    assert not is_plain_yes(said)


@pytest.mark.parametrize(
    ("said", "named"),
    [
        ("{}.", ("", "", "")),
        ("{}. + That's a phone call with Dr Patel.", ("telephone", "Dr Patel", "")),
        ("Dr. Amira Khan has {}, face to face, not by phone.", ("in_person", "Dr. Amira Khan", "")),
        ("{} with the nurse, at the Mill Lane branch.", ("", "the nurse", "Mill Lane branch")),
        ("{} at the surgery with doctor rao", ("in_person", "doctor rao", "")),
        ("Dr Rao's away, so it's {} with Dr Hall.", ("", "Dr Hall", "")),
        ("{}, phone or face to face.", ("", "", "")),
        ("{} in person. + Sorry, it's by video.", ("", "", "")),
        ("{} in the morning. + Booked, we'll ring her if it changes.", ("", "", "")),
    ],
)
def test_the_mode_clinician_and_place_are_kept_as_reception_named_them(said, named):
    assert named_in(said.format(SLOT).split(" + ")) == named


def test_the_files_own_examples_hold():
    assert shipped_reader("offers.md").patterns.failing_examples() == []
