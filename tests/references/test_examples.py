import json
import re
from itertools import groupby

import pytest
import yaml

from references.files import shipped_text
from rehearsal.scenario import play

pytestmark = pytest.mark.servers

EXAMPLES = re.findall(r"### (.+?)\n.*?```yaml\n(.*?)```", shipped_text("examples.md"), re.DOTALL)


def only_keys_of(expected, actual):
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: only_keys_of(value, actual[key]) for key, value in expected.items()}
    return actual


def test_every_example_is_played():
    assert len(EXAMPLES) == shipped_text("examples.md").count("\n### ")


@pytest.mark.parametrize(("title", "block"), EXAMPLES, ids=[title for title, _ in EXAMPLES])
def test_example(stage, title, block):
    scenario = json.loads(json.dumps(yaml.safe_load(block), default=str))
    expected = scenario.pop("expect")

    account = play(stage, {"id": title} | scenario)

    turns = [turn for call in account["calls"] for turn in call["turns"]]
    account["lines"] = [line for line, _ in groupby(turn.get("line") for turn in turns) if line]
    assert only_keys_of(expected, account) == expected
    assert not [error for call in stage.network.calls for error in call.errors]
