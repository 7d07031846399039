"""`holdfor hear` without its second reader, against version 0.1.0, and on long turns."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE

from benchmarks.figures import Figure, shown, timed
from benchmarks.installation import Installation
from benchmarks.processes import processor_seconds
from calls.call_backs import read_callback
from checkin.hearing.answers import hear
from rebooking.hearing.line import hear_line
from references.language import normalise
from references.loader import shipped
from references.second_reader import FOLDER_SETTING
from rehearsal.soak.stack import PROJECT

RELEASED = "7bce9ee"
CASES = ("benchmarks/speech/answers.jsonl", "benchmarks/speech/patient.jsonl")  # in that commit
LONGER, ROUNDS, IN_A_GO = 10, 5, 50


def _check_out_the_release(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASED], cwd=PROJECT)
    folder.mkdir()
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)


def _start_hearing(project: Path, empty: Path) -> subprocess.Popen[str]:
    changes = {"PYTHONPATH": str(project), FOLDER_SETTING: str(empty)}
    return subprocess.Popen(
        [sys.executable, "manage.py", "hear"],
        cwd=project,
        env=os.environ | changes | {"DJANGO_SETTINGS_MODULE": "holdfor.settings"},
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        text=True,
    )


def _cost(hearing: subprocess.Popen[str], cases: list[dict[str, str]], round_: int) -> float:
    """Recent turns are remembered, so each round's text differs by a space."""
    assert hearing.stdin and hearing.stdout
    before = processor_seconds(hearing.pid)
    for case in cases:
        asked = {key: case[key] for key in ("kind", "question")}
        print(json.dumps(asked | {"text": case["text"] + " " * round_}), file=hearing.stdin)
    hearing.stdin.flush()
    for _ in cases:
        assert "red_flag" in json.loads(hearing.stdout.readline())
    return processor_seconds(hearing.pid) - before


def measure(installation: Installation) -> Iterator[Figure]:
    _check_out_the_release(released := installation.folder / "released")
    lines = [line for name in CASES for line in (released / name).read_text().splitlines()]
    cases = list(map(json.loads, lines))
    rounds = [[0.0, 0.0] for _ in range(1 + ROUNDS)]
    with ExitStack() as running:
        both = [
            running.enter_context(_start_hearing(each, installation.folder))
            for each in (PROJECT, released)
        ]
        for round_, costs in enumerate(rounds):
            for at in range(0, len(cases), IN_A_GO):
                for which, hearing in enumerate(both):
                    costs[which] += _cost(hearing, cases[at : at + IN_A_GO], round_) / len(cases)
    now, then = map(median, zip(*rounds[1:], strict=True))  # the first includes starting
    yield Figure(
        "Hearing a turn, without the second reader",
        f"{shown(now)}, {now / then:.2f}×",
        f"version 0.1.0 {shown(then)}",
        "0.25× at most",
        now <= then / 4,
    )
    yield _long_turns()


def _long_turns() -> Figure:
    now, red_flags = datetime(2027, 3, 11, 10, tzinfo=UTC), shipped().red_flags
    readers: dict[str, Callable[[str], object]] = {
        "no, not better, the pain in my chest is worse. ": lambda text: hear(
            red_flags, "feeling", text
        ),
        "ring at two or ": lambda text: read_callback(normalise(text), now, now),
        "for results press 1, that's booked? Tuesday at ten, sorry, ": hear_line,
    }
    worst = max(
        _least(read, words * 50 * LONGER) / _least(read, words * 50)
        for words, read in readers.items()
    )
    return Figure(
        f"Hearing a turn {LONGER} times as long, at worst",
        f"{worst:.1f}×",
        "the shorter turn",
        f"under {2 * LONGER}×",
        worst < 2 * LONGER,
    )


def _least(read: Callable[[str], object], text: str) -> float:
    return min(timed(partial(read, text + "." * each), time.thread_time) for each in range(ROUNDS))
