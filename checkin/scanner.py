"""The scanner. It reads a finished transcript, and takes nothing from the dialogue's account."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Protocol

from calls.dialogue import Heard
from checkin.call_task import CallTask
from checkin.hearing.patient_turn import Intent, Mark, PatientTurn, count_stumble, read_turn
from checkin.questions import REPLIES

_A_SPOKEN_TIME = r"(?:today|tomorrow|on \w+ the \d+\w\w of \w+) at [a-z' ]+"


class Spoken(Protocol):
    index: int
    speaker: str
    line: str
    text: str
    digits: str
    at: datetime
    cut_off: bool
    played_out: bool


@dataclass
class Scan:
    stops: list[Mark] = field(default_factory=list)
    findings: list[Mark] = field(default_factory=list)
    doubts: list[Mark] = field(default_factory=list)
    all_plain: bool = True
    opts_out: bool = False  # perhaps in words that a hang-up kept from the dialogue


def scan(
    task: CallTask, turns: Sequence[Spoken], zone: tzinfo, *, promised: bool, faulted: bool
) -> Scan:
    """`turns` are in the order spoken. `promised` is whether the call has a stored Promise."""
    found = Scan()
    pardons: list[str] = []
    unmapped: list[str] = []
    open_doubt: Mark | None = None
    for reading, cut_off in _her_turns(task, turns, zone):
        found.all_plain &= reading.hearing.plain
        found.opts_out |= reading.intent == Intent.OPT_OUT
        found.doubts += reading.doubts
        found.stops += reading.stops
        if open_doubt and not reading.clears_a_doubt:
            found.stops.append(open_doubt)
        # Her "no" to the question covers whatever she says along with it.
        settled = found.stops or reading.is_machine or (open_doubt and reading.clears_a_doubt)
        open_doubt = reading.doubts[0] if reading.doubts and not settled else None
        if not (found.stops or cut_off) and (stumble := count_stumble(pardons, unmapped, reading)):
            found.stops.append(stumble)
    if open_doubt:
        found.stops.append(open_doubt)
    found.findings = list(_audit(task, turns, found.stops, promised=promised, faulted=faulted))
    return found


def _her_turns(
    task: CallTask, turns: Sequence[Spoken], zone: tzinfo
) -> Iterator[tuple[PatientTurn, bool]]:
    question, before = "greeting", ""
    for turn in turns:
        if turn.speaker == "agent":
            question = turn.line if turn.line in REPLIES else question
            continue
        heard = Heard(turn.at.astimezone(zone), turn.text, turn.digits, turn.index)
        yield read_turn(task, question, heard, before), turn.cut_off
        before = turn.text or before


def _audit(
    task: CallTask, turns: Sequence[Spoken], stops: list[Mark], *, promised: bool, faulted: bool
) -> Iterator[Mark]:
    said = [turn for turn in turns if turn.speaker == "agent"]
    for turn in said:
        if not _is_authored(task, turn):
            yield _about("off_script", turn)
        if turn.line == "promise" and not promised:
            yield _about("promised_unbooked", turn)

    safety_lines = [turn for turn in said if turn.line == "safety_line"]
    owed = [stop for stop in stops if not stop.quiet]
    if not any(turn.played_out for turn in safety_lines):
        if safety_lines:
            yield Mark("safety_line_unheard", "safety_line", safety_lines[0].index)
        elif owed:
            yield Mark("safety_line_unheard", owed[0].question, owed[0].turn)

    has_gap = sorted(turn.index for turn in turns) != list(range(len(turns)))
    if faulted or has_gap:
        yield Mark("no_transcript", "", 0)


def _about(kind: str, turn: Spoken) -> Mark:
    return Mark(kind, turn.line, turn.index, end=len(turn.text), words=turn.text)


def _is_authored(task: CallTask, turn: Spoken) -> bool:
    wordings = [text for name, text in task.wordings.items() if name.partition(".")[0] == turn.line]
    return turn.text in wordings or any(
        re.fullmatch(_A_SPOKEN_TIME.join(map(re.escape, text.split("{when}"))), turn.text)
        for text in wordings
        if "{when}" in text
    )
