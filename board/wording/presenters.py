"""The references, as an admin or a clinician is shown them."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from calls.dialogue import Heard
from calls.models import Turn
from checkin.call_task import Given, build_call_task
from checkin.hearing.marks import DOUBT
from checkin.hearing.patient_turn import read_turn
from checkin.models import Flag
from practice import audit, clock
from practice.models import Job, Practice, Staff
from practice.phones import display_phone
from references.loader import CALL_TASK, REBOOKING_CALL, RED_FLAGS, References
from references.script import fill
from speech.patterns.matching import EXAMPLE_NAME

FILES = {
    RED_FLAGS: "Red flags",
    CALL_TASK: "The Check-in Call",
    REBOOKING_CALL: "The Rebooking Call",
}


def _given(practice: Practice) -> Given:
    number = display_phone(practice.public_number)
    return Given(
        practice.name, practice.urgent_advice, EXAMPLE_NAME, "Monday", True, practice_number=number
    )


def tried(references: References, practice: Practice, question: str, text: str) -> dict[str, Any]:
    """What a call would do on hearing this, and the lines of the list that say so."""
    task = build_call_task(references, _given(practice))
    reading = read_turn(task, question, Heard(practice.local(clock.now()), text, "", 0), "")
    alarms = reading.hearing.alarms
    titles = {group.name: group.title for group in references.red_flags.groups}
    found = (alarms.red_flags, alarms.doubts, alarms.clinical_questions, alarms.third_parties)
    is_quiet = not (reading.stops or reading.doubts)
    return {
        "hidden": references.red_flags.hidden_in(reading.hearing.speech) if is_quiet else [],
        "reading": reading,
        "answer": reading.hearing.answer,
        "matches": [
            (match, titles.get(match.group) if match in alarms.red_flags else "")
            for matches in (*found, alarms.deaths)
            for match in matches
        ],
    }


def for_sign_off(references: References, practice: Practice) -> dict[str, Any]:
    outline = references.red_flags.patterns.outline
    to_patient = build_call_task(references, _given(practice)).wordings
    to_reception = [
        (name, fill(line.text, practice=practice.name))
        for name, line in references.rebooking_script.items()
    ]
    return {
        "safety_line": to_patient["safety_line"],
        "scripts": [(FILES[CALL_TASK], to_patient.items()), (FILES[REBOOKING_CALL], to_reception)],
        "groups": [
            (group, [each.text for each in outline.examples if each.group == group.name])
            for group in references.red_flags.groups
        ],
    }


@dataclass(frozen=True)
class Replayed:
    """A past call whose flag would differ, and the words that decide it."""

    turn: Turn
    checkin_id: int
    cause: str
    parts: tuple[str, str, str]  # before, the words, after


def replayed(job: Job, titles: dict[str, str], *, by: Staff) -> dict[str, list[Replayed]]:
    """Calls that have been purged since the replay are left out."""
    places = job.result["places"]
    ids = [place["call"] for each in places.values() for place in each]
    calls = job.practice.calls.filter(pk__in=ids)
    checkins = dict(calls.values_list("pk", "checkins"))
    spoken = Turn.objects.filter(call__in=calls, speaker=Turn.Speaker.OTHER)
    turns = {(each.call_id, each.index): each for each in spoken.select_related("call__patient")}
    shown = {
        name: [
            _replayed(turn, checkins[turn.call_id], place, titles)
            for place in each
            if (turn := turns.get((UUID(place["call"]), place["turn"])))
        ]
        for name, each in places.items()
    }
    patients = {row.turn.call.patient_id for rows in shown.values() for row in rows}
    audit.record_reads(by, "read words from a call in a replay", list(filter(None, patients)))
    return shown


def _replayed(
    turn: Turn, checkin_id: int, place: dict[str, Any], titles: dict[str, str]
) -> Replayed:
    if place["group"] == DOUBT:
        cause = "A Doubt: the call asks whether help is needed"
    else:
        cause = titles.get(place["group"]) or Flag.Kind(place["kind"]).label
    text, start, end = turn.text, place["start"], place["end"]
    return Replayed(turn, checkin_id, cause, (text[:start], text[start:end], text[end:]))
