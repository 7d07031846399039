"""A slot that fits, and that may not be on offer, is checked before it is accepted."""

from dataclasses import replace

import pytest

from tests.rebooking.booking_line import HELLO, MORNINGS, OFFER, SLOT, play

UNPLAIN = "Wednesday the 17th at ten past nine, easy one to remember."
CHOICE = "I've got 9:10 or 9:40 on Wednesday the 17th, which would she like?"
BOOKED = "That's booked."


@pytest.mark.parametrize(
    "said",
    [
        [UNPLAIN, "Yes."],
        [UNPLAIN, "Yes, it's free for Mrs Marsh."],
        [UNPLAIN, "Let me see.", "", "Yes, it's free."],
        [UNPLAIN, "What's her date of birth?", "Yes."],
        [UNPLAIN, "Sorry, say that again?", "Yes."],
        [UNPLAIN, "Well, obviously.", "Yes."],
        [CHOICE, "The nine ten then.", "Yes."],
        [
            "Monday the 15th at ten or Wednesday the 17th at ten past nine?",
            "The Wednesday.",
            "Yes.",
        ],
        ["Wednesday the 17th at three.", "Or there's ten past nine.", "Yes."],
        ["Wednesday the 17th at ten, easy one to remember.", "No, ten past nine.", "Yes."],
        ["Tuesday at ten past nine, at a pinch.", "Sorry, Wednesday the 17th.", "Ten past nine."],
        ["I wangled a Wednesday at ten past nine.", "The 17th.", "Yes."],
    ],
)
def test_a_plain_yes_accepts_it_and_the_second_match_agrees(said):
    call = play(HELLO, *said, BOOKED)
    assert (call.outcome, call.state.binding, call.disagreement) == ("booked", SLOT, None)
    assert [offer.accepted for offer in call.offers.values()].count(True) == 1


def test_the_check_names_the_whole_slot_and_comes_before_her_words():
    call = play(HELLO, UNPLAIN, words="my knee")
    assert call.lines == ["opening", "check"]
    assert "Wednesday the 17th of March at ten past nine in the morning" in call.spoken
    assert call.hear("Yes.").lines[2:] == ["accept", "carried_words"]


@pytest.mark.parametrize(
    "answers",
    [
        ["No."],
        ["No.", "Yes."],
        ["No, that's when we close."],
        ["Yes, that's her existing one."],
        ["Yes, that's when the boiler man comes."] * 3,
        ["Yes, Wednesday the 17th at ten past two."],
        ["Okay."],
        ["Yes, it's free for Mrs Jones."],
        [BOOKED],
        ["", ""],
    ],
)
def test_anything_else_accepts_nothing(answers):
    call = play(HELLO, UNPLAIN, *answers)
    assert ("accept" in call.lines, call.state.binding) == (False, None)
    assert call.lines.count("check") <= 2


def test_reception_may_offer_again_after_a_no():
    call = play(HELLO, "The nurse does her rounds on Monday the 15th at ten.", "No.", OFFER, BOOKED)
    assert call.lines == ["opening", "check", "ask_offer", "accept", "thanks"]
    assert call.disagreement is None


def test_a_narrowed_part_is_asked_for_before_the_check():
    in_person = replace(MORNINGS, mode="in_person")
    call = play(HELLO, CHOICE, "The nine ten.", "Face to face.", "Yes.", BOOKED, envelope=in_person)
    assert call.lines == ["opening", "ask_offer", "ask_missing", "check", "accept", "thanks"]
    assert (call.outcome, call.disagreement) == ("booked", None)


@pytest.mark.parametrize(
    ("turn", "words"),
    [(2, "Wednesday the 17th at ten past nine has gone."), (4, "Yes, that's her existing one.")],
)
def test_the_second_match_needs_both_the_slot_and_the_yes(turn, words):
    call = play(HELLO, UNPLAIN, "Yes.", BOOKED)
    call.turns[turn].text = words
    assert "no Offer" in call.disagreement


def test_a_state_stored_before_there_was_a_check_still_loads():
    call = play(HELLO, "I could do Wednesday at ten past nine.")
    for new in ("checking", "named_before", "slot_words", "ending_words", "menu_so_far"):
        del vars(call.state)[new]
    assert call.hear("The 17th.", BOOKED).outcome == "booked"
