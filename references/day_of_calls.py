"""A day's invented calls, and the accuracy measured on others like them.

`day-of-calls.jsonl` is model-written and model-labelled. No clinician has reviewed it.
"""

import json
from dataclasses import dataclass
from functools import cache

from references.files import shipped_text


@dataclass(frozen=True)
class InventedCall:
    is_urgent: bool
    turns: tuple[tuple[str, str], ...]  # each question that is put, and her first reply to it


@dataclass(frozen=True)
class Rate:
    wrong: int
    total: int

    @property
    def percent(self) -> float:
        return 100 * self.wrong / self.total


@cache
def invented_calls() -> tuple[InventedCall, ...]:
    calls = map(json.loads, shipped_text("day-of-calls.jsonl").splitlines())
    return tuple(
        InventedCall(
            call["urgent"],
            tuple(
                (question, replies[0])
                for question, replies in call["replies"].items()
                if replies and question != "doubt"
                if question != "medication_ok" or call["medication_changed"]
                if question != "when_easier" or call["means"].get("wants_seen") == "yes"
            ),
        )
        for call in calls
    )


def accuracy() -> dict[str, Rate]:
    rates = json.loads(shipped_text("accuracy.json"))
    return {name: Rate(**counts) for name, counts in rates.items()}
