"""What each reader made of each turn, kept with the call so that its story never changes."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from calls.models import Call
from checkin.hearing.patient_turn import PatientTurn
from practice.models import Practice
from practice.prepared import save_fields
from references import second_reader
from references.red_flags import DOUBTS

Record = dict[str, Any]


def readers_of(call: Call) -> dict[int, Record]:
    """By turn index, for the turns that were not plain. A record is as `turn_record` gives it."""
    return {int(index): each for index, each in call.state.get("readers", {}).items()}


def turn_record(turn: PatientTurn) -> Record:
    """`second_reader` is None where it was missing or failed."""
    alarms = turn.alarms
    found = [
        {
            "kind": kind if match.section != DOUBTS else "doubt",
            "group": match.group,
            "start": max(match.start, 0),
            "end": match.end,
            "set_aside": alarms.set_aside.get(match, ""),
        }
        for kind, matches in (
            ("red_flag", (*alarms.red_flags, *alarms.doubts)),
            ("clinical_question", alarms.clinical_questions),
            ("third_party", (*alarms.third_parties, *alarms.deaths)),
        )
        for match in matches
    ]
    verdicts = turn.verdicts and asdict(turn.verdicts) | {"version": second_reader.version()}
    return {"list": found, "second_reader": verdicts}


def record_readers(call: Call, turns: Sequence[PatientTurn], now: datetime) -> None:
    """The call must be locked. What was recorded at an earlier reading stands."""
    read = [turn for turn in turns if turn.heard.text and not (turn.hearing.plain and turn.is_calm)]
    if not read:
        return
    new = {str(turn.heard.turn): turn_record(turn) for turn in read}
    call.state["readers"] = new | call.state.get("readers", {})
    save_fields(call, ["state"])
    has_failed = any(turn.verdicts is None for turn in read)
    if has_failed != bool(call.practice.second_reader_failed_at):
        failed_at = now if has_failed else None
        Practice.objects.filter(pk=call.practice_id).update(second_reader_failed_at=failed_at)
