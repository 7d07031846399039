"""The last blind round of Offers, kept so that what has been mended stays mended."""

import json
from pathlib import Path

from holdfor.hearing import hear_case

CASES = Path(__file__).parents[1] / "speech" / "offers-blind.jsonl"


def test_every_good_offer_is_accepted_and_no_other():
    for line in CASES.read_bytes().splitlines():
        case, heard = json.loads(line), hear_case(line)
        if case["expect"]["verdict"] == "inside":
            assert {key: heard[key] for key in case["expect"]} == case["expect"], case["text"]
        else:
            assert heard["verdict"] != "inside", case["text"]
