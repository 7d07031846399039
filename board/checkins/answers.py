"""Her answers to the five questions, in words for staff."""

from dataclasses import dataclass

from checkin.questions import NAMES, NOT_ASKED, QUESTIONS, WORRY
from checkin.result import Result

_ANSWERS = {
    None: "No clear answer",
    NOT_ASKED: "Not asked",
    "same": "About the same",
    "unsure": "Not sure",
}


@dataclass(frozen=True)
class Answer:
    label: str
    text: str
    is_given: bool
    is_concern: bool


def answer_in_words(value: str | None) -> str:
    return _ANSWERS.get(value) or str(value).capitalize()


def answers_in(result: Result | None) -> list[Answer]:
    if result is None or all(result.get(name, NOT_ASKED) == NOT_ASKED for name in NAMES):
        return []
    found = []
    for question in QUESTIONS:
        value = result.get(question.name, NOT_ASKED)
        text = answer_in_words(value)
        if question.name == WORRY and result["carried_words"]:
            text = f"“{result['carried_words']['text']}”"
        given = value not in (None, NOT_ASKED)
        found.append(Answer(question.label, text, given, value in question.concerns))
    return found
