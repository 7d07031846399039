"""What the list and the second reader made of each turn, as it was stored with the call."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from board.reasons import FlagNames
from calls.models import Call, Turn
from checkin.hearing.marks import CLINICAL_QUESTION, DOUBT, RED_FLAG, THIRD_PARTY
from checkin.readers_record import Record, readers_of
from references.second_reader import Verdict

_KINDS = {
    RED_FLAG: "a red flag",
    DOUBT: "words that may be alarming",
    CLINICAL_QUESTION: "a clinical question",
    THIRD_PARTY: "someone else speaking",
    "self_harm": "talk of self-harm",
}


@dataclass(frozen=True)
class Verdicts:
    heard: str
    by_the_list: list[str]
    by_second_reader: str


def verdicts_on(call: Call, turns: list[Turn], names: FlagNames) -> list[Verdicts]:
    records = readers_of(call)
    return [
        in_words(record, turn.text, names.titles)
        for turn in turns
        if (record := records.get(turn.index))
    ]


def in_words(record: Record, heard: str, titles: Mapping[str, str]) -> Verdicts:
    matches = dict.fromkeys(_match(each, heard, titles) for each in record["list"])
    return Verdicts(heard, list(matches), _second_reader(record["second_reader"]))


def _match(match: dict[str, Any], heard: str, titles: Mapping[str, str]) -> str:
    title = titles.get(match["group"]) if match["kind"] == RED_FLAG else None
    kind = f"{_KINDS[match['kind']]} ({title})" if title else _KINDS[match["kind"]]
    set_aside = f", set aside as {match['set_aside'].lower()}" if match["set_aside"] else ""
    return f"“{heard[match['start'] : match['end']]}”: {kind}{set_aside}."


def _second_reader(verdicts: dict[str, str] | None) -> str:
    """In words about the speech. It has no scale, and says nothing of how ill anyone is."""
    if verdicts is None:
        return "It was not working, so the list decided alone."
    leads = {Verdict.ALARMED: "It read like", Verdict.UNSURE: "It could not rule out"}
    sentences = [
        f"{lead} {' or '.join(kinds)}."
        for verdict, lead in leads.items()
        if (kinds := [words for kind, words in _KINDS.items() if verdicts.get(kind) == verdict])
    ]
    return " ".join(sentences) or "It read like ordinary talk."
