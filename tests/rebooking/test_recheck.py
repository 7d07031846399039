from dataclasses import replace
from datetime import datetime

import pytest

from rebooking.second_match import recheck
from tests.rebooking.booking_line import HELLO, MORNINGS, NOW, OFFER, Said, play


@pytest.fixture
def booked():
    return play(HELLO, OFFER, "That's booked.")


@pytest.mark.parametrize(
    ("last_words", "found"),
    [
        ("oh no that's gone", "withdrawn"),
        ("that's ten past two", "named something else"),
        ("oh sorry hang on", "began to correct"),
    ],
)
def test_speech_cut_off_by_a_hang_up_is_read(booked, last_words, found):
    booked.turns.append(Said(len(booked.turns), "other", last_words, cut_off=True))
    assert found in booked.disagreement


def test_a_goodbye_cut_off_changes_nothing(booked):
    booked.turns.append(Said(len(booked.turns), "other", "okay thanks bye", cut_off=True))
    assert booked.disagreement is None


def test_the_slot_must_be_inside_the_release(booked):
    booked.brief = replace(booked.brief, envelope=replace(MORNINGS, time_of_day="afternoon"))
    assert "no Offer" in booked.disagreement


def test_the_slot_must_be_what_reception_offered(booked):
    booked.turns[2].text = "Wednesday the 17th at twenty past nine."
    assert "no Offer" in booked.disagreement


def test_the_record_must_agree_with_what_was_said_aloud(booked):
    def check(turns, binding):
        return recheck(booked.brief, turns, binding, NOW)

    assert "was not" in check(booked.turns, datetime(2027, 3, 17, 9, 20))
    assert "not recorded" in check(booked.turns, None)
    assert "no acceptance" in check(booked.turns[:3], booked.state.slot)
    assert check(booked.turns[:3], None) is None
