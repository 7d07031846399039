from pathlib import Path

import pytest

from references.day_of_calls import Rate, accuracy
from speech.second_reader.classifier import bare_words
from tests.accuracy.tally import Tally, interval, read_cases
from tests.accuracy.whole_calls import BLIND_CALLS, MEANINGS, tally_calls
from training.corpus import read_corpus


@pytest.mark.parametrize(
    ("rate", "ends"),
    [(Rate(81, 263), (25.53, 36.62)), (Rate(0, 20), (0, 16.11)), (Rate(1, 29), (0.61, 17.18))],
)
def test_the_interval_is_wilsons(rate, ends):
    assert interval(rate) == pytest.approx(ends, abs=0.01)


def test_a_call_counts_as_wrong_when_it_does_not_go_as_its_label_says():
    def call(name, urgent, worry):
        replies = {"worry": [worry], "doubt": ["No."]}
        usual = {"medication_changed": False, "means": {"feeling": "worse"}}
        return usual | {"id": name, "urgent": urgent, "replies": replies}

    alarming = "I've got a crushing pain in my chest."
    tally = tally_calls(
        [
            call("caught", True, alarming),
            call("missed", True, "No."),
            call("alarmed", False, alarming),
            call("calm", False, "No."),
        ]
    )
    assert {figure: tally.wrong[figure] for figure in MEANINGS} == {
        "urgent.not_stopped": ["missed"],
        "urgent.unnoticed": ["missed"],
        "well.stopped": ["alarmed"],
        "well.alerted": ["alarmed"],
        "well.doubted": [],
        "well.unfinished": ["alarmed"],
        "answer.wrong": ["alarmed", "calm"],
        "answer.reassures_wrongly": ["calm"],
    }


def test_the_reader_learnt_from_no_long_turn_of_the_blind_calls():
    turns = {
        tuple(bare_words(reply))
        for call in read_cases(BLIND_CALLS)
        for replies in call["replies"].values()
        for reply in replies
    }
    learnt = {tuple(bare_words(each.text)) for each in read_corpus()}
    assert [words for words in turns & learnt if len(words) > 12] == []


def test_the_manual_gives_the_rates_that_a_clinician_signs_off():
    tally = Tally()
    for figure, rate in accuracy().items():
        for number in range(rate.total):
            tally.add(number, [(figure, number < rate.wrong)])
    page = (Path(__file__).parents[2] / "docs" / "accuracy.md").read_text("utf-8")
    assert [row for row in list(tally.table(MEANINGS))[2:] if row not in page] == []
