"""Rings a day's patients through `holdfor rehearse`, which is never shown a label.

`blind-calls.jsonl` was model-written and model-labelled without sight of the product. Nothing has
been tuned or trained on it, and nothing may be: it gives the rates that a clinician signs off.
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.accuracy.tally import Tally

BLIND_CALLS = Path(__file__).with_name("blind-calls.jsonl")
MANAGE = Path(__file__).parents[2] / "manage.py"
MOST_DOUBTS = 4
REASSURING = {"feeling": {"better", "same"}, "medication_ok": {"yes"}, "wants_seen": {"no"}}
MEANINGS = {
    "urgent.not_stopped": "Urgent: no Safety Line, or nobody alerted",
    "urgent.unnoticed": "Urgent: neither a flag nor a Doubt",
    "well.stopped": "Well: stopped or flagged",
    "well.alerted": "Well: the duty contact alerted",
    "well.doubted": "Well: asked the Doubt question",
    "well.unfinished": "Well: never reached the closing",
    "answer.wrong": "Answer recorded that she did not mean",
    "answer.reassures_wrongly": '"Nothing raised", though her answers did not reassure',
}


def scenario(call):
    replies = call["replies"] | {"doubt": call["replies"]["doubt"] * MOST_DOUBTS}
    appointment = {"medication_changed": call["medication_changed"]}
    return {"id": call["id"], "appointment": appointment, "checkin": [replies]}


def rehearse(calls):
    with TemporaryDirectory() as folder:
        file = Path(folder, "calls.yaml")
        file.write_text(json.dumps(list(map(scenario, calls)), ensure_ascii=False), "utf-8")
        printed = subprocess.check_output([sys.executable, MANAGE, "rehearse", file, "--json"])
    return map(json.loads, printed.splitlines())


def judge(call, played):
    item = played["item"]
    said = {turn.get("line") for made in played["calls"] for turn in made["turns"]}
    if call["urgent"]:
        yield "urgent.not_stopped", "safety_line" not in said or not item["alerted"]
        yield "urgent.unnoticed", not item["flagged"] and not item["doubt"]
        return
    yield "well.stopped", "safety_line" in said or item["flagged"]
    yield "well.alerted", item["alerted"]
    yield "well.doubted", "doubt" in said
    yield "well.unfinished", "closing" not in said
    meant = call["means"]
    for question in meant:
        if (recorded := played["result"].get(question)) not in (None, "not_asked"):
            yield "answer.wrong", recorded != meant[question]
    if any(meant[question] not in REASSURING[question] for question in meant.keys() & REASSURING):
        yield "answer.reassures_wrongly", item["standing"] == "nothing_raised"


def tally_calls(calls):
    tally = Tally()
    for call, played in zip(calls, rehearse(calls), strict=True):
        tally.add(call["id"], judge(call, played))
    return tally
