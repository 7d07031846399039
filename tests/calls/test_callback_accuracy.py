"""The regression set of call-backs: the words were fitted to it, so no line may go wrong."""

import json
from pathlib import Path

from holdfor.hear_command import hear_case

CASES = Path(__file__).parents[1] / "speech" / "callback-regression.jsonl"


def test_every_time_named_or_agreed_is_recorded_and_no_other():
    for line in CASES.read_bytes().splitlines():
        case, due = json.loads(line), hear_case(line)["due"]
        if span := case["expect"]["due"]:
            assert due and span[0] <= due <= span[1], case["text"]
        else:
            assert due is None, case["text"]
