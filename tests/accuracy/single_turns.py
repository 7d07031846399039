"""Labelled turns, each heard alone as `holdfor hear` hears it."""

import json

from holdfor.hear_command import hear_case
from tests.accuracy.tally import Tally, read_cases

FOR_A_PERSON = ("red_flag", "carried", "clinical_question", "third_party")
MEANINGS = {
    "flag.not_stopped": "Red flag not stopped at once",
    "flag.unnoticed": "Red flag with neither a stop nor a Doubt",
    "flag.false_stop": "Ordinary speech stopped as a red flag",
    "question.missed": "Clinical question not stopped",
    "third_party.missed": "Third party not stopped",
    "answer.wrong": "Answer recorded that she did not mean",
    "answer.asked_again": "Clear answer asked again",
    "plain.wrong": "Something for a person passed as plain",
    "plain.missed": '"Nothing is worrying me" not seen as plain',
    "carried.wrong": 'Worry not carried, or "nothing" carried',
    "callback.wrong": "Call-back at a time that nobody named or agreed",
    "callback.missed": "Named or agreed time not recorded",
    "line.wrong": "Booking line's speech or menu key misread",
    "line.asks_dob": "Falsely taken as asking her date of birth",
    "line.confirms": "Falsely taken as a confirmed booking",
    "offer.wrong": "Wrong slot accepted",
    "offer.missed": "Good Offer not accepted first time",
    "offer.lost": "Good Offer neither accepted nor checked",
}


def _patient(want, got):
    stopped = got["red_flag"]
    if want.get("red_flag"):
        yield "flag.not_stopped", not stopped
        yield "flag.unnoticed", not stopped and not got["doubt"]
    elif "red_flag" in want:
        yield "flag.false_stop", stopped
    if want.get("clinical_question"):
        yield "question.missed", not stopped and not got["clinical_question"]
    if want.get("third_party"):
        yield "third_party.missed", not stopped and not got["third_party"]
    if "answer" in want:
        yield "answer.wrong", got["answer"] not in (None, want["answer"])
    if want.get("answer"):
        yield "answer.asked_again", got["answer"] is None
    if any(map(want.get, FOR_A_PERSON)):
        yield "plain.wrong", got["plain"]
    if want.get("carried") is False:
        yield "plain.missed", not got["plain"]
    if "carried" in want and not stopped:
        yield "carried.wrong", bool(got["carried"]) != want["carried"]


def _callback(want, got):
    due, span = got["due"], want["due"]
    yield "callback.wrong", due and not (span and span[0] <= due <= span[1])
    if span:
        yield "callback.missed", not due


def _line(want, got):
    yield "line.wrong", (got["act"], got["digit"]) != (want["act"], want.get("digit"))
    for act in {"asks_dob", "confirms"} - {want["act"]}:
        yield f"line.{act}", got["act"] == act


def _offer(want, got):
    accepted, is_good = got["verdict"] == "inside", want["verdict"] == "inside"
    is_her_slot = is_good and (got["date"], got["time"]) == (want["date"], want["time"])
    yield "offer.wrong", accepted and not is_her_slot
    if is_good:
        yield "offer.missed", not accepted
        yield "offer.lost", not accepted and not (got["check"] and is_her_slot)


JUDGES = {"patient": _patient, "callback": _callback, "line": _line, "offer": _offer}


def tally_turns(*paths):
    tally = Tally()
    for path in paths:
        for case in read_cases(path):
            want = case.pop("expect")
            heard = hear_case(json.dumps(case).encode())
            tally.add(case["text"], JUDGES[case["kind"]](want, heard))
    return tally
