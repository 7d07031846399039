"""Offers that the lists were fitted to, kept so that what has been mended stays mended."""

import json
import random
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
    assert len(lost) <= 4, lost
    assert len(checked) <= 62, checked


NOT_OFFERS = (SPEECH / "not-offers.txt").read_text().splitlines()


def accepted(words):
    envelope = Envelope(date(2027, 3, 15), date(2027, 3, 26))
    said = words.format("Thursday the 18th at ten")
    return match_offer([said], envelope, date(2027, 3, 11)).verdict == "inside"


@pytest.mark.parametrize("question", ["", " Is that all right?"])
def test_a_slot_that_is_named_and_not_offered_is_never_accepted(question):
    assert accepted("I can do {}." + question)
    assert [line for line in NOT_OFFERS if accepted(line + question)] == []


@pytest.mark.parametrize("seed", range(3))
def test_a_stray_full_stop_makes_no_offer(seed):
    choose = random.Random(seed)

    def with_a_stop(line):
        gap = choose.choice([at for at, letter in enumerate(line) if letter == " "])
        return f"{line[:gap].rstrip(',.?')}. {line[gap + 1].upper()}{line[gap + 2 :]}"

    assert accepted(with_a_stop("Right, {}."))
    assert list(filter(accepted, map(with_a_stop, NOT_OFFERS))) == []
