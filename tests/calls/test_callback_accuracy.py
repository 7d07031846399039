"""The regression set of call-backs: the words were fitted to it, so no line may go wrong."""

import json
import re
from pathlib import Path

from holdfor.hear_command import hear_case
from tests.accuracy.single_turns import tally_turns

CASES = Path(__file__).parents[1] / "speech" / "callback-regression.jsonl"


def test_every_time_named_or_agreed_is_recorded_and_no_other():
    wrong = tally_turns(CASES).wrong
    assert wrong == {}


def test_a_hesitation_anywhere_records_no_other_time():
    for line in CASES.read_bytes().splitlines()[::4]:
        case, due = json.loads(line), hear_case(line)["due"]
        for gap in re.finditer(r"(?<=\w) ", case["text"]):
            text = f"{case['text'][: gap.start()]}, um, {case['text'][gap.end() :]}"
            heard = hear_case(json.dumps(case | {"text": text}).encode())
            assert heard["due"] in (due, None), text
