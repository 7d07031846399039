"""The scanner. It reads a finished transcript, and takes nothing from the dialogue's account."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Protocol

from calls.dialogue import Heard
from checkin.call_task import CallTask
from checkin.hearing.marks import DOUBT, RED_FLAG, Mark
from checkin.hearing.patient_turn import Intent, PatientTurn, read_turn
from checkin.hearing.stop_conditions import (
    StopCounts,
    in_context,
    open_doubt,
    stops_after,
    unanswered_doubt,
)
from checkin.questions import REPLIES

_A_SPOKEN_TIME = r"(?:today|tomorrow|on \w+ the \d+\w\w of \w+) at [a-z' ]+"


class Spoken(Protocol):
    index: int
    step: int
    speaker: str
    line: str
    text: str
    digits: str
    at: datetime
    cut_off: bool
    played_out: bool
    cut_short: bool


@dataclass
class Scan:
    stops: list[Mark] = field(default_factory=list)
    findings: list[Mark] = field(default_factory=list)
    doubts: list[Mark] = field(default_factory=list)
    mentions: list[Mark] = field(default_factory=list)
    turns: list[PatientTurn] = field(default_factory=list)
    all_plain: bool = True
    all_calm: bool = True
    opts_out: bool = False  # perhaps in words that a hang-up kept from the dialogue


def scan(
    task: CallTask, turns: Sequence[Spoken], zone: tzinfo, *, promised: bool, faulted: bool
) -> Scan:
    """`turns` are in the order spoken. `promised` is whether the call has a stored Promise."""
    found, tally = Scan(), StopCounts()
    asked_doubt_after = {
        turn.step for turn in turns if turn.speaker == "agent" and turn.line == DOUBT
    }
    for by_itself, turn in _her_turns(task, turns, zone):
        reading = in_context(tally, by_itself)
        found.turns.append(reading)
        found.all_plain &= reading.hearing.plain
        found.all_calm &= reading.is_calm
        found.opts_out |= reading.intent == Intent.OPT_OUT
        found.doubts += reading.doubts
        found.mentions += reading.mentions
        if found.stops:
            found.stops += reading.stops
            continue
        found.stops += stops_after(tally, reading, cut_off=turn.cut_off)
        if turn.step in asked_doubt_after and not (found.stops or tally.doubted):
            # The call had a Doubt that these readers do not, as when one of them failed in it.
            found.doubts.append(reading.mark(RED_FLAG))
            open_doubt(tally, found.doubts[-1], turn.text)
    found.stops += unanswered_doubt(tally)
    found.findings = list(_audit(task, turns, found.stops, promised=promised, faulted=faulted))
    return found


def _her_turns(
    task: CallTask, turns: Sequence[Spoken], zone: tzinfo
) -> Iterator[tuple[PatientTurn, Spoken]]:
    question, before, interrupted = "greeting", "", False
    for turn in turns:
        if turn.speaker == "agent":
            question = turn.line if turn.line in REPLIES else question
            interrupted = turn.cut_short
            continue
        heard = Heard(
            turn.at.astimezone(zone), turn.text, turn.digits, turn.index, interrupted=interrupted
        )
        yield read_turn(task, question, heard, before), turn
        before, interrupted = turn.text or before, False


def _audit(
    task: CallTask, turns: Sequence[Spoken], stops: list[Mark], *, promised: bool, faulted: bool
) -> Iterator[Mark]:
    said = [turn for turn in turns if turn.speaker == "agent"]
    for turn in said:
        if not _is_authored(task, turn):
            yield _mark_whole_turn("off_script", turn)
        if turn.line == "promise" and not promised:
            yield _mark_whole_turn("promised_unbooked", turn)

    safety_lines = [turn for turn in said if turn.line == "safety_line"]
    owed = [stop for stop in stops if not stop.quiet]
    if (safety_lines or owed) and not any(turn.played_out for turn in safety_lines):
        place = (
            ("safety_line", safety_lines[0].index)
            if safety_lines
            else (owed[0].question, owed[0].turn)
        )
        yield Mark(
            "safety_line_unheard", *place, urgent=any(stop.kind == RED_FLAG for stop in owed)
        )
    has_gap = sorted(turn.index for turn in turns) != list(range(len(turns)))
    if faulted or has_gap:
        yield Mark("no_transcript", "", 0, urgent=True)


def _mark_whole_turn(kind: str, turn: Spoken) -> Mark:
    return Mark(kind, turn.line, turn.index, end=len(turn.text), words=turn.text)


def _is_authored(task: CallTask, turn: Spoken) -> bool:
    names = [name for name in task.wordings if name.partition(".")[0] == turn.line]
    wordings = [text for name in names for text in (task.wordings[name], *task.halves[name])]
    return turn.text in wordings or any(
        re.fullmatch(_A_SPOKEN_TIME.join(map(re.escape, text.split("{when}"))), turn.text)
        for text in wordings
        if "{when}" in text
    )
