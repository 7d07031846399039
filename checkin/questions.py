"""The questions, in the order in which they are put, and what each can be answered with.

A new one needs an entry in QUESTIONS. Its words go in `references/`: two wordings in
`call-task.md`, a section in `answers.md`, and its values in `result-schema.json`.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field

Answers = Mapping[str, str | None]

NOT_ASKED = "not_asked"
WORRY = "worry"  # the one open question
# Sections of `answers.md` that several questions share.
YES_OR_NO, UNSURE, OPENING_CUES = "Yes or no", "Unsure", "Cues as the call opens"


@dataclass(frozen=True, slots=True)
class Replies:
    """How a reply is read. Its words are the section of `answers.md` with the question's name."""

    values: tuple[str, ...] = ("yes", "no", "unsure")
    keys: Mapping[str, str] = field(default_factory=lambda: {"1": "yes", "2": "no"})
    shares: tuple[str, ...] = (YES_OR_NO, UNSURE)
    # What a negated answer means, as a heading of the file. Any other is dropped.
    negated: Mapping[str, str] = field(default_factory=lambda: {"yes": "no"})
    only_alone: str | None = None  # a value that stands only if the turn holds nothing else
    never_plain: str | None = None  # a value that tells of trouble, however it is put
    carries_words: bool = False
    asks_who_it_is: bool = False  # so that a yes from someone else is no answer


@dataclass(frozen=True, slots=True)
class Question:
    name: str
    label: str  # for staff
    replies: Replies
    reassuring: tuple[str, ...]  # any other answer keeps the item out of "Nothing raised"
    # Answers that put the item in Needs You, and why.
    concerns: Mapping[str, str] = field(default_factory=dict)
    # Given whether her medication changed, and her answers so far.
    applies: Callable[[bool, Answers], bool] = lambda medication_changed, answers: True


QUESTIONS = (
    Question(
        "feeling",
        "Feeling",
        Replies(
            ("better", "same", "worse", "unsure"),
            keys={"1": "better", "2": "same", "3": "worse"},
            shares=(UNSURE,),
            negated={"better": "weak same", "worse": "weak same"},
        ),
        reassuring=("better", "same"),
        concerns={"worse": "feels worse"},
    ),
    Question(
        "medication_ok",
        "Getting on with the medication",
        Replies(negated={"yes": "described no", "no": "weak yes"}),
        reassuring=("yes", NOT_ASKED),
        concerns={"no": "is having trouble with the medication"},
        applies=lambda medication_changed, answers: medication_changed,
    ),
    Question(
        WORRY,
        "Anything worrying",
        Replies(("yes", "no"), negated={}, never_plain="yes", carries_words=True),
        reassuring=("no",),
    ),
    Question("wants_seen", "Wants to be seen again", Replies(), reassuring=("no",)),
    Question(
        "when_easier",
        "Easier time of day",
        Replies(
            ("morning", "afternoon", "either", "unsure"),
            keys={"1": "morning", "2": "afternoon"},
            shares=(UNSURE,),
            negated={"morning": "described afternoon", "afternoon": "described morning"},
        ),
        reassuring=(NOT_ASKED,),
        applies=lambda medication_changed, answers: answers.get("wants_seen") == "yes",
    ),
)
NAMES = tuple(question.name for question in QUESTIONS)

# Everything that the call listens to: the questions, and those that only steer it.
REPLIES = {
    "greeting": Replies(("yes", "no"), shares=(YES_OR_NO, OPENING_CUES), asks_who_it_is=True),
    "good_time": Replies(("yes", "no"), shares=(YES_OR_NO, OPENING_CUES)),
    **{question.name: question.replies for question in QUESTIONS},
    "doubt": Replies(shares=(UNSURE,), negated={}, never_plain="yes"),
    "understood": Replies(("yes", "no"), shares=(YES_OR_NO,), only_alone="yes"),
    "call_back": Replies(),
    "closing": Replies((), keys={}, shares=()),
}


def next_question(medication_changed: bool, answers: Answers, worded: Container[str]) -> str | None:
    """`worded` is the call's own lines, which may be older than a question."""
    for question in QUESTIONS:
        name = question.name
        if name in worded and name not in answers and question.applies(medication_changed, answers):
            return name
    return None
