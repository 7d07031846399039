"""Offers that the lists were fitted to, kept so that what has been mended stays mended."""

import json
from datetime import date
from pathlib import Path

import pytest

from holdfor.hear_command import hear_case
from rebooking.hearing.offers import match_offer
from review.envelope import Envelope

SPEECH = Path(__file__).parents[1] / "speech"


def test_no_wrong_slot_is_accepted_and_no_more_good_offers_are_missed_than_before():
    checked, lost = [], []
    for line in (SPEECH / "offers-regression.jsonl").read_bytes().splitlines():
        case, heard = json.loads(line), hear_case(line)
        if heard["verdict"] == "inside":
            assert {key: heard[key] for key in case["expect"]} == case["expect"], case["text"]
        elif case["expect"]["verdict"] == "inside":
            same = all(heard[part] == case["expect"][part] for part in ("date", "time"))
            (checked if heard["check"] and same else lost).append(case["text"])
    assert len(lost) <= 3, lost
    assert len(checked) <= 31, checked


@pytest.mark.parametrize("question", ["", " Is that all right?"])
def test_a_slot_that_is_named_and_not_offered_is_never_accepted(question):
    def accepted(words):
        said = words.format("Thursday the 18th at ten") + question
        envelope = Envelope(date(2027, 3, 15), date(2027, 3, 26))
        return match_offer([said], envelope, date(2027, 3, 11)).verdict == "inside"

    assert accepted("I can do {}.")
    assert list(filter(accepted, (SPEECH / "not-offers.txt").read_text().splitlines())) == []
