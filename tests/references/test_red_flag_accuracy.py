"""The regression set of the list alone. Each limit is what goes wrong now, so no more may."""

import json
from pathlib import Path

import pytest

from references.language import normalise
from references.loader import shipped

CASES = Path(__file__).parents[1] / "speech" / "patient-regression.jsonl"


@pytest.mark.parametrize(
    ("label", "value", "is_wrong", "most"),
    [
        ("red_flag", True, lambda found: not (found.red_flags or found.doubts), 0),
        ("red_flag", True, lambda found: not found.red_flags, 2),
        ("red_flag", False, lambda found: found.red_flags, 0),
        ("red_flag", False, lambda found: found.doubts, 13),
        (
            "clinical_question",
            True,
            lambda found: not (found.clinical_questions or found.red_flags),
            0,
        ),
        ("third_party", True, lambda found: not (found.third_parties or found.red_flags), 0),
        (
            "clinical_question",
            False,
            lambda found: found.clinical_questions or found.third_parties,
            0,
        ),
    ],
    ids=[
        "unnoticed",
        "not stopped",
        "false stop",
        "false doubt",
        "question",
        "third party",
        "false other stop",
    ],
)
def test_no_more_lines_go_wrong(label, value, is_wrong, most):
    cases = map(json.loads, CASES.read_text("utf-8").splitlines())
    said = [case["text"] for case in cases if case["expect"].get(label) is value]
    wrong = [text for text in said if is_wrong(shipped().red_flags.read(normalise(text)))]
    assert said
    assert len(wrong) <= most, wrong
