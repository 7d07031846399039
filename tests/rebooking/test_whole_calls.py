"""Receptionists whose calls have been mended, kept so that they stay mended."""

from pathlib import Path

import pytest

from tests.rebooking.receptionists import failures, ring, ring_all

FILES = sorted((Path(__file__).parents[1] / "speech").glob("receptionists-*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_fitting_slot_is_booked_and_no_other(path):
    assert [str(each) for each in failures(ring_all(path))] == []


def test_a_booking_that_she_did_not_mean_is_counted_as_wrong():
    result = ring(
        {
            "id": "misspoke",
            "today": "2027-03-11",
            "envelope": {"earliest": "2027-03-15", "latest": "2027-03-26"},
            "book": ["2027-03-17 11:00"],
            "next": ["Reception.", {"say": "The 17th at ten.", "accept": "Booked."}],
        }
    )
    assert (result.wrong, result.booked) == (True, False)
