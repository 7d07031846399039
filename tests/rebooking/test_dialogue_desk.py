from dataclasses import replace
from datetime import date

import pytest

from tests.rebooking.booking_line import HELLO, MORNINGS, OFFER, SLOT, play

WORDS = "I can't reach the cupboards"
BOOKED = "That's booked."


def said_to(*entries, **changes):
    """The ids of the lines that answer the last entry."""
    return [line.id for line in play(HELLO, *entries, **changes).step.lines]


@pytest.mark.parametrize(
    ("asked", "lines"),
    [
        ("What's the name again?", ["name", "carried_words"]),
        ("Can you spell the surname?", ["spelling", "carried_words"]),
        ("Name and date of birth?", ["name", "date_of_birth", "carried_words"]),
        (
            "Date of birth and address?",
            ["date_of_birth", "carried_words", "closed_list", "ask_offer"],
        ),
        ("What's it regarding?", ["carried_words"]),
        ("What medication is she on?", ["closed_list", "ask_offer"]),
        ("Is she diabetic?", ["closed_list", "ask_offer"]),
        ("Are you a robot?", ["closed_list", "ask_offer"]),
        ("When would she like to come?", ["wishes", "ask_offer"]),
        ("Morning or afternoon?", ["wishes", "ask_offer"]),
        ("Sorry, could you say that again?", ["opening"]),
        ("Edith Marsh, was it?", ["name", "carried_words"]),
        ("Is Mrs Marsh diabetic?", ["closed_list", "ask_offer"]),
        ("I can't find her on the system.", ["spelling", "carried_words"]),
        ("Can she not do afternoons?", ["wishes", "ask_offer"]),
        ("I see she was in on Monday. Is it the same problem?", ["closed_list", "ask_offer"]),
        ("Which Edith Marsh, I've got two.", ["date_of_birth", "carried_words"]),
        ("There's more than one Edith Marsh, which is it?", ["date_of_birth", "carried_words"]),
        ("I've two Edith Marshes here.", ["date_of_birth", "carried_words"]),
        ("Which doctor does Mrs Marsh see?", ["wishes", "ask_offer"]),
        ("I've got three patients with that name.", ["date_of_birth", "carried_words"]),
        ("Our doctors have a slot on " + OFFER, ["accept", "carried_words"]),
        ("I've booked her in for " + OFFER, ["accept", "carried_words"]),
        (
            "I've booked her in for the 6th of April at nine.",
            ["refuse", "carried_words", "ask_offer"],
        ),
        ("Okay.", []),
        ("Bear with me.", []),
        ("Let me look at Tuesday.", []),
        ("Bear with me, what was the date of birth?", ["date_of_birth", "carried_words"]),
        (OFFER, ["accept", "carried_words"]),
        (OFFER + " Is that any good?", ["accept", "carried_words"]),
        (OFFER + " What's her date of birth?", ["date_of_birth", "accept", "carried_words"]),
        ("Monday the 15th at 9 or Tuesday the 16th at 10?", ["ask_offer"]),
    ],
)
def test_each_request_gets_its_answer(asked, lines):
    assert said_to(asked, words=WORDS) == lines


def test_her_words_are_spoken_exactly_and_volunteered_once():
    call = play(HELLO, "Date of birth?", OFFER, words="it's {surname} & <that>")
    assert call.spoken.count("“it's {surname} & <that>”") == 1


def test_with_no_words_released_none_are_made_up():
    assert said_to("What's it regarding?") == ["closed_list", "ask_offer"]


def test_a_surname_is_spelt_with_its_marks():
    assert "O, apostrophe, D, E, A" in play(HELLO, "How do you spell that?", surname="O'Dea").spoken


@pytest.mark.parametrize(
    "echo",
    ["2nd of June 1941, lovely.", "2nd of the 6th 41, got her.", "Second of June forty-one."],
)
def test_her_date_of_birth_said_back_is_no_offer(echo):
    call = play(HELLO, "Date of birth?", echo)
    assert (call.offers, call.step.lines) == ({}, ())


@pytest.mark.parametrize(
    "after",
    [
        [BOOKED],
        ["Yes."],
        ["Done."],
        ["I've booked her in."],
        ["That's booked, can you confirm her date of birth?", "Thanks, bye."],
        ["", "Yes, that's right."],
        ["Is that alright? Shall I book it?", "Done."],
        ["Sorry, say that again?", "Yes."],
        ["Lovely.", "Yes it is."],
        ["Lovely.", "Yes, it's all on."],
        ["That's booked, and she's due a flu jab in October.", "Yes."],
        ["Booked. Dr Rao's fully booked after that, so don't miss it.", "Yes."],
        ["I'll put her down for that.", "", "Yes."],
        ["Wednesday the 17th at ten past nine.", BOOKED],
        ["That's booked, Wednesday the 17th at ten past nine."],
        ["Hang on, the computer's slow today.", "", "All done."],
        ["And her date of birth?", BOOKED],
        ["Or I've got Monday the 15th at three.", "Yes."],
        ["There's nothing earlier.", BOOKED],
        ["That's booked. If she can't make it, ring us back."],
        [BOOKED, "Anything else I can help with today?"],
        [BOOKED, "No problem, bye."],
        [BOOKED, "What's her phone number?", ""],
        [BOOKED, ""],
        [BOOKED, "No, thank you. Bye."],
        [BOOKED, "Call back if you need anything else."],
        ["Sorry, yes, that's booked."],
        ["Lovely.", "Yes, I've already booked it."],
        ["Date of birth?", "Second of June 1941, lovely, that's booked."],
        ["Did you say Thursday?", "Wednesday the 17th at ten past nine, that's booked.", "Yes."],
        ["That's booked, and I've put a note on for the doctor."],
        ["I'll put her down for that. Bye.", "Yes."],
    ],
)
def test_ways_of_being_booked(after):
    call = play(HELLO, OFFER, *after)
    assert (call.outcome, call.state.binding, call.disagreement) == ("booked", SLOT, None)
    assert [offer.accepted for offer in call.offers.values()].count(True) == 1


@pytest.mark.parametrize(
    "after",
    [
        [],
        ["Lovely."],
        ["Shall I book it?"],
        ["Bear with me.", "Yes."],
        ["What's her date of birth?", "Yes."],
        ["Yes, I'll just check."],
        ["Yes, it's a nice early one."],
        ["Lovely.", "Yes, I'll do that now."],
        ["Lovely.", "Yes, I think so."],
        ["Lovely.", "Yes, just doing it."],
        ["That's booked, Wednesday the 17th at ten past two."],
        ["That's booked, Wednesday the 17th at ten past two.", "Yes.", BOOKED],
        ["That's the ten past two.", BOOKED],
        ["Second of June 1941, that's booked for Thursday."],
        ["I could do Monday the 15th at three.", BOOKED],
        [BOOKED, "Oh, hang on."],
        [BOOKED, "That's Thursday, remember."],
        [BOOKED, "The system's crashed, can you ring back at two?"],
    ],
)
def test_an_acceptance_that_is_not_plainly_confirmed_goes_to_a_person(after):
    call = play(HELLO, OFFER, *after)
    assert (call.outcome, call.state.binding) == ("needs_review", SLOT)


@pytest.mark.parametrize(
    "after",
    [
        ["Oh no, sorry, that's just gone."],
        ["No."],
        ["Oh no, sorry, that's just gone.", "The next is the 6th of April at nine."],
        ["Oh no, sorry, that's just gone.", BOOKED],
        ["Sorry, I meant ten past two."],
        [BOOKED, "Oh, sorry, someone's just taken it."],
        ["Actually, we can't book for a third party."],
        ["I'll pop you on hold.", "Your call is important to us. Sorry, that one's gone."],
    ],
)
def test_a_withdrawal_leaves_nothing_binding(after):
    call = play(HELLO, OFFER, *after)
    assert (call.outcome, call.state.binding, call.disagreement) == ("needs_review", None, None)


def test_the_last_acceptance_binds():
    revised = "Oh sorry, that's just gone. I can do Wednesday the 17th at 8:50."
    call = play(HELLO, OFFER, revised, "That's all booked for you.")
    assert [offer.accepted for offer in call.offers.values()] == [True, True]
    assert (call.outcome, call.state.binding) == ("booked", "2027-03-17T08:50")
    assert call.disagreement is None


def test_a_refusal_lets_reception_offer_again():
    call = play(HELLO, "Monday the 15th at twenty to three?", OFFER, "Done, she's booked in.")
    assert [offer.accepted for offer in call.offers.values()] == [False, True]
    assert (call.lines[1], call.outcome) == ("refuse", "booked")


@pytest.mark.parametrize(
    ("parts", "narrowed"),
    [
        (["I could do Tuesday at ten.", "That's the 23rd."], {}),
        (["I could do Tuesday at ten.", "Tuesday the 23rd at ten."], {}),
        (["I could do Tuesday at ten.", "Let me check.", "", "The 23rd."], {}),
        (["There's one on Tuesday the 23rd.", "Ten."], {}),
        (["Tuesday the 23rd at ten.", "Face to face."], {"mode": "in_person"}),
        (["Tuesday at ten.", "The 23rd.", "Dr Patel."], {"clinician": "Dr Patel"}),
    ],
)
def test_a_completed_offer_is_one_offer(parts, narrowed):
    call = play(HELLO, *parts, "Yes, that's booked.", envelope=replace(MORNINGS, **narrowed))
    assert [offer.accepted for offer in call.offers.values()] == [True]
    assert (call.outcome, call.state.binding) == ("booked", "2027-03-23T10:00")
    assert call.disagreement is None


@pytest.mark.parametrize("answer", ["Tuesday.", "I couldn't tell you.", "Yes."])
def test_a_missing_part_is_asked_for_twice(answer):
    call = play(HELLO, "I could do Tuesday at ten.", answer, answer)
    assert call.lines == ["opening", "ask_missing", "ask_missing", "hand_over"]
    assert (call.outcome, call.listening) == ("needs_review", False)


def test_a_list_with_no_set_time_is_handed_over_in_receptions_words():
    said = [
        "I can put her on Dr Khan's telephone list for Tuesday the 16th, sometime in the morning.",
        "We don't give times for phone calls.",
        "It's just the morning, I can't give a time.",
    ]
    call = play(HELLO, *said)
    assert call.lines == ["opening", "ask_missing", "ask_missing", "hand_over"]
    assert (call.outcome, call.state.ending) == ("needs_review", "no_set_time")
    assert call.state.ending_words.splitlines() == [said[0], said[2]]


@pytest.mark.parametrize(
    ("said", "ending", "outcome"),
    [
        ("She's already got one.", "has_one", "needs_review"),
        ("She's already got an appointment on Friday the 19th at ten.", "has_one", "needs_review"),
        ("Oh, he's booked in on Friday already.", "has_one", "needs_review"),
        ("Her daughter's already booked her in.", "has_one", "needs_review"),
        ("I can see she has an appointment booked for next week.", "has_one", "needs_review"),
        ("It all goes through triage now.", "triage", "reception_declined"),
        ("You'll need to fill in the online form.", "triage", "reception_declined"),
        ("We're total triage, I can't book directly.", "triage", "reception_declined"),
        ("We can't book for someone else.", "declined", "reception_declined"),
    ],
)
def test_what_stands_in_the_way_ends_the_call_and_is_kept_in_receptions_words(
    said, ending, outcome
):
    call = play(HELLO, said)
    assert (call.lines, call.outcome) == (["opening", "hand_over"], outcome)
    assert (call.state.ending, call.state.ending_words) == (ending, said)


@pytest.mark.parametrize(
    "said",
    [
        "Has she already got an appointment?",
        "The doctor wanted to see her himself, it says here.",
        "I'm not allowed to use the emergency ones.",
        "She's already down for a blood test, but that's separate.",
        "It should go through triage really, but let me have a look.",
    ],
)
def test_what_only_sounds_like_an_obstacle_does_not_end_the_call(said):
    assert play(HELLO, said, OFFER, BOOKED).outcome == "booked"


def test_an_appointment_that_she_turns_out_to_have_goes_to_a_person():
    call = play(HELLO, OFFER, BOOKED, "Oh, she's already got one on Friday.")
    assert (call.outcome, call.state.ending) == ("needs_review", "has_one")


def test_a_day_that_is_full_is_not_the_end_of_the_call():
    call = play(HELLO, "Monday's full.")
    assert (call.lines, call.outcome) == (["opening", "ask_offer"], "no_slots")
    assert call.hear("Tuesday's full too.", OFFER, BOOKED).outcome == "booked"


def test_the_same_question_is_not_put_again_and_again():
    call = play(HELLO, *["Monday the 15th at nine or Tuesday the 16th at ten?"] * 9)
    assert call.lines == ["opening", *["ask_offer"] * 3, "hand_over"]


def test_whoever_asks_is_told_that_staff_asked_for_the_call():
    assert "member of the practice's staff" in play(HELLO, "Who's authorised this?").spoken


def test_a_yes_after_her_words_still_confirms():
    assert play(HELLO, OFFER, "Yes.", words=WORDS).outcome == "booked"


def test_a_narrowed_mode_must_be_heard():
    in_person = replace(MORNINGS, mode="in_person")
    call = play(HELLO, OFFER, "It's a telephone appointment.", envelope=in_person)
    assert call.lines == ["opening", "ask_missing", "refuse", "ask_offer"]
    call = play(HELLO, OFFER, "In person.", "That's booked as a phone call.", envelope=in_person)
    assert call.outcome == "needs_review"


def test_no_slots_is_listened_past_once():
    assert play(HELLO, "I'm afraid we're fully booked.").outcome == "no_slots"
    assert not play(HELLO, "I'm afraid we're fully booked.", "").listening
    assert (
        play(HELLO, "There's nothing at all.", "Oh, there's " + OFFER, BOOKED).outcome == "booked"
    )


@pytest.mark.parametrize(
    "answer", ["No, sorry.", "That's all I've got.", "I've only got afternoons."]
)
def test_nothing_else_after_a_refusal_is_no_slots(answer):
    assert play(HELLO, "Monday the 15th at three.", answer).outcome == "no_slots"


def test_nothing_until_after_the_envelope_is_not_asked_for_more():
    assert said_to("There's nothing until the 6th of April.") == ["refuse", "no_slots"]


def test_a_place_on_a_list_goes_to_a_person_with_the_reason():
    call = play(HELLO, "I'll add her to the triage list and the doctor will call her.", "Bye.")
    assert (call.outcome, call.listening) == ("needs_review", False)
    assert call.state.ending == "rings_patient"


def test_a_survey_after_the_booking_is_hung_up_on_in_silence():
    call = play(HELLO, OFFER, BOOKED, "To rate your appointment booking, press 1.")
    assert (call.outcome, call.listening, call.step.lines) == ("booked", False, ())


def test_no_slots_and_no_time_to_ring_back_is_no_slots():
    call = play(HELLO, "We're fully booked, try again another time.")
    assert (call.outcome, call.step.promise) == ("no_slots", None)


def test_a_booking_that_nobody_accepted_goes_to_a_person():
    call = play(HELLO, "Monday the 15th at three.", BOOKED, "We've nothing else.")
    assert (call.outcome, call.state.binding, call.state.disputed) == ("needs_review", None, True)


def test_it_never_argues():
    call = play(HELLO, "Sorry, we can't book for someone else, she'll need to ring herself.")
    assert (call.outcome, call.listening) == ("reception_declined", False)


@pytest.mark.parametrize(
    ("before", "asked", "channel", "due"),
    [
        ([], "The diary's down, can you ring back at two?", "phone", "03-11 14:00"),
        ([], "Nothing left today, try again tomorrow at eight.", "phone", "03-12 08:00"),
        ([], "Ring back on Monday the 15th at nine.", "phone", "03-15 09:00"),
        (["Can you ring back later?"], "About two.", "phone", "03-11 14:00"),
        ([], "Ring back on Saturday at ten.", "task", "03-13 10:00"),
        ([], "Can you call back at 7 pm?", "task", "03-11 19:00"),
        ([OFFER], "It's crashed, can you ring back at two?", "task", "03-11 14:00"),
    ],
)
def test_a_ring_back_says_truthfully_who_will_ring(before, asked, channel, due):
    call = play(HELLO, *before, asked)
    promise = call.step.promise
    assert (promise.channel, f"{promise.due:%m-%d %H:%M}") == (channel, due)
    assert ("I'll ring back" in call.spoken) == (channel == "phone")


def test_a_ring_back_past_the_envelope_is_a_persons():
    short = replace(MORNINGS, earliest=date(2027, 3, 11), latest=date(2027, 3, 12))
    assert (
        play(HELLO, "Ring back on Monday at nine.", envelope=short).step.promise.channel == "task"
    )


def test_a_slot_found_after_asking_to_be_rung_back_is_taken():
    call = play(HELLO, "Can you ring back later?", "No, hang on, I've got " + OFFER, BOOKED)
    assert (call.outcome, call.state.binding) == ("booked", SLOT)


def test_no_time_no_promise():
    call = play(HELLO, "Can you ring back later?", "Oh, I couldn't say.")
    assert (call.step.promise, call.listening) == (None, False)
    assert "NOT recorded" in call.step.note
    assert "I'll ring back" not in call.spoken


def test_nothing_is_accepted_once_the_release_has_ended():
    call = play(HELLO)
    call.brief = replace(call.brief, release_live=False)
    call.hear(OFFER)
    assert (call.lines, call.listening) == (["opening", "release_ended"], False)
    assert [offer.accepted for offer in call.offers.values()] == [False]


@pytest.mark.parametrize("again", ["", "mumble", "What's her address?", "Okay.", OFFER, "Pardon?"])
def test_a_desk_that_gets_nowhere_is_left_with_a_goodbye(again):
    call = play(HELLO, *[again] * 60)
    assert (call.listening, call.lines[-1], call.outcome) == (False, "hand_over", "needs_review")


def test_only_words_about_the_accepted_slot_are_kept_with_it():
    another, booked = "Or Dr Hall has Monday the 15th at three.", "That's booked with Dr Rao."
    assert play(HELLO, OFFER, another, booked).state.slot_words == [OFFER, booked]
