"""The regression set of answers: the words were fitted to it, so no line may go wrong."""

import json
from pathlib import Path

import pytest

from checkin.hearing.answers import hear
from references.loader import shipped

CASES = Path(__file__).parents[1] / "speech" / "answers-regression.jsonl"
FOR_A_PERSON = ("red_flag", "carried", "clinical_question", "third_party")


@pytest.fixture(scope="module")
def heard():
    cases = map(json.loads, CASES.read_text("utf-8").splitlines())
    return [(c["expect"], hear(shipped().red_flags, c["question"], c["text"])) for c in cases]


def test_no_answer_is_recorded_wrongly(heard):
    wrong = [h for want, h in heard if "answer" in want and h.answer not in (None, want["answer"])]
    assert [hearing.speech.text for hearing in wrong] == []


def test_every_clear_answer_is_mapped_first_time(heard):
    missed = [h for want, h in heard if want.get("answer") and h.answer is None]
    assert [hearing.speech.text for hearing in missed] == []


def test_nothing_that_needs_a_person_is_plain(heard):
    passed = [h for want, h in heard if h.plain and any(map(want.get, FOR_A_PERSON))]
    assert [hearing.speech.text for hearing in passed] == []


def test_every_worry_is_carried(heard):
    lost = [h for want, h in heard if want.get("carried") and not h.carried]
    assert [hearing.speech.text for hearing in lost] == []
