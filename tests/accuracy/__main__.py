"""`make accuracy` prints the figures of docs/accuracy.md, and rewrites the sign-off page's."""

import json
import os
from dataclasses import asdict
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "rehearsal.settings"
django.setup()

from references import second_reader  # noqa: E402
from tests.accuracy import single_turns, whole_calls  # noqa: E402
from tests.accuracy.tally import Tally, read_cases  # noqa: E402
from tests.rebooking.receptionists import ring_all  # noqa: E402
from training.corpus import read_corpus  # noqa: E402
from training.scoring import score  # noqa: E402

HERE = Path(__file__).parent
SPEECH = HERE.with_name("speech")
SIGN_OFF_RATES = HERE.parents[1] / "references" / "accuracy.json"
TURNS = {
    "Patients' turns": [
        HERE / "stop-conditions.jsonl",
        HERE / "answers.jsonl",
        SPEECH / "answers-regression.jsonl",
        SPEECH / "patient-regression.jsonl",
    ],
    "Call-backs": [SPEECH / "callback-regression.jsonl"],
    "The booking line": [HERE / "booking-line.jsonl"],
    "Offers": [SPEECH / "offers-regression.jsonl"],
}


def show(title, rows):
    print(f"## {title}\n", *rows, "", sep="\n", flush=True)


def receptionists():
    tally = Tally()
    for path in sorted(SPEECH.glob("receptionists-regression-*.yaml")):
        for call in ring_all(path):
            tally.add(call.id, [("wrong", call.wrong)])
            if call.possible:
                tally.add(call.id, [("missed", not call.booked)])
    return tally.table(
        {"wrong": "Wrong slot accepted or booked", "missed": "Fitting slot not booked"}
    )


if cause := second_reader.fetch():
    raise SystemExit(cause)

calls = whole_calls.tally_calls(read_cases(whole_calls.BLIND_CALLS))
rates = {figure: asdict(calls.rate(figure)) for figure in whole_calls.MEANINGS}
SIGN_OFF_RATES.write_text(json.dumps(rates, indent=2) + "\n")
show("Whole calls: blind, and never tuned on", calls.table(whole_calls.MEANINGS))
show("The second reader: held out", score([each for each in read_corpus() if each.is_held_out]))
for title, paths in TURNS.items():
    show(
        f"{title}: a regression set", single_turns.tally_turns(*paths).table(single_turns.MEANINGS)
    )
show("Receptionists: a regression set", receptionists())
