"""One case of `holdfor hear`, answered by the functions that real calls use."""

import json
from collections.abc import Callable
from datetime import date, datetime, time
from typing import Any, get_args
from zoneinfo import ZoneInfo

from calls.call_backs import read_callback
from calls.dialogue import Heard
from checkin.call_task import CallValues, build_call_task
from checkin.hearing.marks import CLINICAL_QUESTION, RED_FLAG
from checkin.hearing.patient_turn import read_turn
from checkin.questions import REPLIES
from checkin.readers_record import turn_record
from practice import clock
from rebooking.hearing.line import hear_line
from rebooking.hearing.offers import Reason, match_offer
from references.language import normalise
from references.loader import shipped
from review.envelope import Envelope, Mode, TimeOfDay

LONDON = ZoneInfo("Europe/London")
Case = dict[str, Any]


def _one_of(name: str, value: Any, choices: Any) -> Any:
    if value not in choices:
        raise ValueError(f"“{name}” must be one of: {', '.join(choices)}")
    return value


def _patient(case: Case, text: str) -> Case:
    question = _one_of("question", case["question"], REPLIES)
    given = CallValues("the surgery", "", case.get("first_name") or "", "Monday", True)
    heard = Heard(clock.now().astimezone(LONDON), text)
    reading = read_turn(build_call_task(shipped(), given), question, heard, before="")
    hearing, stops = reading.hearing, {stop.kind for stop in reading.stops}
    return {
        "answer": None if reading.is_someone_else else hearing.answer,
        "carried": text if hearing.carried and not reading.is_someone_else else None,
        "red_flag": RED_FLAG in stops,
        "doubt": bool(reading.doubts) and not stops,
        "mention": bool(reading.mentions),
        "clinical_question": CLINICAL_QUESTION in stops,
        "third_party": reading.is_someone_else or reading.is_fetching_her,
        "plain": hearing.plain,
        "groups": sorted({match.group for match in reading.alarms.red_flags}),
        "readers": turn_record(reading),
        "cues": sorted(hearing.cues),
    }


def _offer(case: Case, text: str) -> Case:
    given = case["envelope"]
    envelope = Envelope(
        date.fromisoformat(given["earliest"]),
        date.fromisoformat(given["latest"]),
        _one_of("time_of_day", given.get("time_of_day") or "any", get_args(TimeOfDay)),
        _one_of("mode", given.get("mode") or "any", get_args(Mode)),
        given.get("clinician") or "",
    )
    match = match_offer([text], envelope, date.fromisoformat(case["today"]))
    return {
        "verdict": match.verdict,
        "date": match.day and match.day.isoformat(),
        "time": match.time and f"{match.time:%H:%M}",
        "check": match.reason is Reason.TO_CHECK,
        "reason": match.reason.name.lower(),
    }


def _line(case: Case, text: str) -> Case:
    heard = hear_line(text)
    return {"act": heard.act, "digit": heard.digit}


def _in_london(written: str) -> datetime:
    moment = datetime.fromisoformat(written)
    return moment.astimezone(LONDON) if moment.tzinfo else moment.replace(tzinfo=LONDON)


def _callback(case: Case, text: str) -> Case:
    now, offered = _in_london(case["now"]), None
    if said := case.get("offered"):
        today_at = "-" not in said and datetime.combine(now, time.fromisoformat(said), LONDON)
        offered = today_at or _in_london(said)
    read = read_callback(normalise(text), now, offered)
    return {"due": read.due and f"{read.due:%Y-%m-%dT%H:%M}", "wish": read.wish, "why": read.why}


KINDS: dict[str, Callable[[Case, str], Case]] = {
    "patient": _patient,
    "offer": _offer,
    "line": _line,
    "callback": _callback,
}


def hear_case(line: bytes) -> Case:
    """A line that cannot be read gets an `error`, so that the replies stay in step."""
    case: Case = {}
    try:
        if not isinstance(parsed := json.loads(line), dict):
            raise ValueError("each line must be a JSON object")
        case = parsed
        if not isinstance(case["text"], str):
            raise ValueError("“text” must be a string")
        reply = KINDS[_one_of("kind", case["kind"], KINDS)](case, case["text"])
    except json.JSONDecodeError as error:
        reply = {"error": f"this is not JSON: {error.msg}"}
    except KeyError as error:
        reply = {"error": f"“{error.args[0]}” is missing"}
    except (ValueError, TypeError) as error:
        reply = {"error": str(error)}
    return {"id": case.get("id")} | reply
