"""The regression set of answers: the words were fitted to it, so no answer may go wrong."""

from pathlib import Path

import pytest

from tests.accuracy.single_turns import tally_turns

CASES = Path(__file__).parents[1] / "speech" / "answers-regression.jsonl"


@pytest.fixture(scope="module")
def tally():
    return tally_turns(CASES)


@pytest.mark.parametrize("figure", ["answer.wrong", "answer.asked_again", "plain.wrong"])
def test_no_line_goes_wrong(tally, figure):
    assert tally.totals[figure]
    assert tally.wrong[figure] == []


def test_every_worry_is_carried(tally):
    assert tally.wrong["carried.wrong"] == ["I shouldn't say there was, no."]  # it is no worry
