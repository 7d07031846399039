"""The questions, in the order in which they are put.

A new one needs an entry here, its two wordings in `references/call-task.md`, its answers in
`references/answers.md` and its values in `references/result-schema.json`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Answers = Mapping[str, str | None]

NOT_ASKED = "not_asked"
WORRY = "worry"  # the one open question


@dataclass(frozen=True)
class Question:
    name: str
    label: str  # for staff
    # Given whether her medication changed, and her answers so far.
    applies: Callable[[bool, Answers], bool] = lambda medication_changed, answers: True
    reassuring: tuple[str, ...] = ()  # any other answer keeps the item out of "Nothing raised"
    # Answers that put it in Needs You, and why.
    concerns: Mapping[str, str] = field(default_factory=dict)


QUESTIONS = (
    Question(
        "feeling", "Feeling", reassuring=("better", "same"), concerns={"worse": "feels worse"}
    ),
    Question(
        "medication_ok",
        "Getting on with the medication",
        applies=lambda medication_changed, answers: medication_changed,
        reassuring=("yes", NOT_ASKED),
        concerns={"no": "is having trouble with the medication"},
    ),
    Question(WORRY, "Anything worrying", reassuring=("no",)),
    Question("wants_seen", "Wants to be seen again", reassuring=("no",)),
    Question(
        "when_easier",
        "Easier time of day",
        applies=lambda medication_changed, answers: answers.get("wants_seen") == "yes",
        reassuring=(NOT_ASKED,),
    ),
)
NAMES = tuple(question.name for question in QUESTIONS)


def next_question(medication_changed: bool, answers: Answers) -> str | None:
    for question in QUESTIONS:
        if question.name not in answers and question.applies(medication_changed, answers):
            return question.name
    return None
