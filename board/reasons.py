"""Why a Check-in is in front of a person, in one sentence."""

from collections.abc import Iterable
from functools import cached_property

from django.utils.text import capfirst

from calls.models import Turn
from checkin.hearing.marks import (
    CLINICAL_QUESTION,
    DIED,
    DOUBT,
    DOUBT_CONFIRMED,
    RED_FLAG,
    THIRD_PARTY,
)
from checkin.models import CheckIn, Flag, Outcome
from checkin.questions import QUESTIONS
from checkin.result import concerns
from practice.models import Practice
from references.editing.versions import latest_used
from references.red_flags import RedFlagList

_ASKED = {question.name: question.label for question in QUESTIONS} | {
    "greeting": "Greeting",
    "good_time": "A good time",
    "call_back": "When to ring back",
    DOUBT: "Needs help straight away",
    "closing": "At the end",
}
_KINDS = Flag.Kind.values
MENTIONS = {
    RED_FLAG: "mentioned a symptom",
    CLINICAL_QUESTION: "may have asked a clinical question",
    THIRD_PARTY: "may have had someone else speaking",
}
_WANTS_SEEN = {"yes": "would like to be seen again", "unsure": "may want to be seen again"}
_FEELINGS = {"better": "Feels better.", "same": "Feels about the same."}
_UNFINISHED: dict[str, str] = {
    Outcome.STOPPED: "The call was stopped.",
    Outcome.DECLINED: "The patient did not want to talk.",
    Outcome.ENDED_EARLY: "The call ended before the last question.",
    Outcome.NOT_REACHED: "HoldFor did not reach the patient.",
    Outcome.UNKNOWN: "It is not known whether the phone rang, and HoldFor will not dial again.",
}


def asked(turn: Turn) -> str:
    return _ASKED.get(turn.line, "Also said")


def worst_first(flags: Iterable[Flag]) -> list[Flag]:
    return sorted(flags, key=lambda flag: (_KINDS.index(flag.kind), flag.pk))


class FlagNames:
    """Reads the Practice's red-flag list only if a red flag has to be named."""

    def __init__(self, practice: Practice) -> None:
        self.practice = practice

    @cached_property
    def _list(self) -> RedFlagList | None:
        latest = latest_used(self.practice)
        return latest.red_flags if latest else None

    @cached_property
    def titles(self) -> dict[str, str]:
        return self._list.titles if self._list else {}

    @property
    def groups(self) -> dict[str, str]:
        """The titles of red flags alone, without those of Doubts."""
        return {group.name: group.title for group in self._list.groups} if self._list else {}

    def of(self, flag: Flag) -> str:
        return self.name(flag.kind, flag.group)

    def name(self, kind: str, group: str) -> str:
        if group == DIED:
            return "Someone said that the patient has died"
        if group == DOUBT_CONFIRMED:
            return "Red flag: alarming words, and the patient said it needs help straight away"
        if kind == RED_FLAG and not group:
            return "Red flag: alarming words"
        if group == DOUBT:
            return "Red flag: alarming words, and no clear “no” to needing help"
        label = Flag.Kind(kind).label
        return f"{label}: {self.titles.get(group, group)}" if group else label

    def sentence(self, flags: Iterable[Flag]) -> str:
        names = dict.fromkeys(map(self.of, worst_first(flags)))
        # Red flags sort first, and are introduced once.
        return "; ".join(names).replace(f"; {Flag.Kind.RED_FLAG.label}: ", "; ") + "."


def what_was_said(checkin: CheckIn) -> str:
    """For a Check-in that was dialled and is not flagged."""
    result = checkin.result or {}
    points = concerns(result)
    if checkin.doubts:
        points.insert(0, "used alarming words but said that no help was needed straight away")
    points += dict.fromkeys(MENTIONS[mention["kind"]] for mention in checkin.mentions)
    if wish := _WANTS_SEEN.get(result.get("wants_seen", "")):
        points.append(wish)
    sentences = [f"{capfirst(_joined(points))}."] if points else []
    if checkin.was_put_off:
        sentences.append(f"{checkin.outcome_in_words}.")
    elif checkin.outcome in _UNFINISHED:
        sentences.append(_UNFINISHED[checkin.outcome])
    if not sentences and (feeling := _FEELINGS.get(result.get("feeling", ""))):
        return feeling
    return " ".join(sentences)


def _joined(points: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(points[:-1]), points[-1]]))
