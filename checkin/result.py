"""The result of a Check-in, checked again after the call."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator

from checkin.questions import NOT_ASKED, QUESTIONS, Answers
from references.files import shipped_text

Result = dict[str, Any]


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(json.loads(shipped_text("result-schema.json")))


def build_result(
    answers: Answers, carried: Mapping[str, Any] | None, medication_changed: bool
) -> Result:
    """An answer to a question that should not have been put is dropped."""
    result: Result = {}
    for question in QUESTIONS:
        applies = question.applies(medication_changed, result)
        result[question.name] = answers.get(question.name, NOT_ASKED) if applies else NOT_ASKED
    result["carried_words"] = carried
    _validator().validate(result)
    return result


def concerns(result: Result) -> list[str]:
    """What in her answers should be read soon. Each completes "The patient ..."."""
    return [
        concern
        for question in QUESTIONS
        for answer, concern in question.concerns.items()
        if result.get(question.name) == answer
    ]


def is_reassuring(result: Result) -> bool:
    asked = [question for question in QUESTIONS if question.name in result]  # when it was stored
    return bool(asked) and all(result[question.name] in question.reassuring for question in asked)
