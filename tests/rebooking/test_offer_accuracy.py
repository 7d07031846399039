"""Offers that the lists were fitted to, kept so that what has been mended stays mended."""

import random
from datetime import date
from pathlib import Path

import pytest

from rebooking.hearing.offers import match_offer
from review.envelope import Envelope
from tests.accuracy.single_turns import tally_turns

SPEECH = Path(__file__).parents[1] / "speech"


def test_no_wrong_slot_is_accepted_and_no_more_good_offers_are_missed_than_before():
    wrong = tally_turns(SPEECH / "offers-regression.jsonl").wrong
    assert wrong["offer.wrong"] == []
    assert len(wrong["offer.lost"]) <= 4, wrong["offer.lost"]
    assert len(wrong["offer.missed"]) <= 66, wrong["offer.missed"]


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
