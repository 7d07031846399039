"""One case of `holdfor hear`, answered by the functions that real calls use."""

import json
from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

LONDON = ZoneInfo("Europe/London")
Case = dict[str, Any]


def _patient(case: Case) -> Case:
    from checkin.hearing import hear
    from references.red_flags import shipped_red_flags

    heard = hear(shipped_red_flags(), case["question"], case["text"])
    return {
        "answer": heard.answer,
        "carried": case["text"] if heard.carried else None,
        "red_flag": bool(heard.alarms.red_flags),
        "doubt": bool(heard.alarms.doubts),
        "clinical_question": bool(heard.alarms.clinical_questions),
        "third_party": bool(heard.alarms.third_parties or heard.alarms.deaths),
        "plain": heard.plain,
        "groups": sorted({match.group for match in heard.alarms.red_flags}),
        "cues": sorted(heard.cues),
    }


def _offer(case: Case) -> Case:
    from rebooking.matching import match_offer
    from review.envelope import Envelope

    given = case["envelope"]
    envelope = Envelope(
        earliest=date.fromisoformat(given["earliest"]),
        latest=date.fromisoformat(given["latest"]),
        time_of_day=given.get("time_of_day") or "any",
        mode=given.get("mode") or "any",
        clinician=given.get("clinician") or "",
    )
    match = match_offer([case["text"]], envelope, date.fromisoformat(case["today"]))
    return {
        "verdict": match.verdict,
        "date": match.day and match.day.isoformat(),
        "time": match.time and f"{match.time:%H:%M}",
        "reason": match.reason,
    }


def _line(case: Case) -> Case:
    from rebooking.line import hear_line

    heard = hear_line(case["text"])
    return {"act": heard.act, "digit": heard.digit}


def _callback(case: Case) -> Case:
    from calls.spoken.callback import read_callback

    now = datetime.fromisoformat(case["now"]).replace(tzinfo=LONDON)
    offered = None
    if said := case.get("offered"):
        offered = datetime.combine(now.date(), time.fromisoformat(said), LONDON)
    read = read_callback(case["text"], now, offered)
    return {"due": read.due and f"{read.due:%Y-%m-%dT%H:%M}", "wish": read.wish, "why": read.why}


KINDS = {"patient": _patient, "offer": _offer, "line": _line, "callback": _callback}


def hear_case(line: bytes) -> Case:
    case = json.loads(line)
    return {"id": case.get("id")} | KINDS[case["kind"]](case)
