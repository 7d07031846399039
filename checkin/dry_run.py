"""What a call would do on hearing some words, with no call placed and no flag raised."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from django.db.models import QuerySet

from calls.dialogue import Heard
from calls.models import Turn
from checkin.call_task import CallTask, CallValues
from checkin.dialogue.safety_line import wording_for
from checkin.hearing.marks import DIED, RED_FLAG, Mark
from checkin.hearing.patient_turn import PatientTurn, read_turn
from checkin.hearing.stop_conditions import StopCounts, stops_after
from checkin.hearing.two_readers import judge
from checkin.questions import REPLIES, WORRY
from checkin.readers_record import Record, turn_record
from practice import clock
from references import second_reader
from references.language import normalise
from references.red_flags import DOUBTS, RED_FLAGS, Alarms, RedFlagList
from references.second_reader import Verdict, Verdicts
from speech.patterns.matching import EXAMPLE_NAME, Match


class Effect(IntEnum):
    NOTHING = 0
    MENTION = 1
    DOUBT = 2
    STOP = 3


@dataclass(frozen=True, slots=True)
class Said:
    text: str
    question: str = WORRY
    before: str = ""  # her turn before
    name: str = EXAMPLE_NAME
    turn: int = 0


@dataclass(frozen=True)
class Result:
    """It holds places and no words, and every value is JSON."""

    effect: int
    line: str  # the wording that ends a stopped call
    alerts_at_once: bool
    alerts_if_unread: bool  # a Doubt that the list alone would have stopped the call for
    start: int
    end: int
    readers: Record

    @property
    def for_the_patient(self) -> tuple[int, str, bool]:
        return self.effect, self.line, self.alerts_at_once


def read_with(
    red_flags: RedFlagList, reader: second_reader.SecondReader | None, said: Said
) -> PatientTurn:
    task = CallTask(CallValues("", "", said.name, "Monday", True), {}, red_flags, reader)
    return read_turn(task, said.question, Heard(clock.now(), said.text, "", said.turn), said.before)


def result_of(reading: PatientTurn) -> Result:
    stops = stops_after(StopCounts(), reading)
    marks = stops or reading.doubts or reading.mentions
    effect, line = _effect(stops, reading.doubts, reading.mentions), ""
    if stops:
        quiet_line = "condolence" if stops[0].group == DIED else "neutral"
        line = quiet_line if stops[0].quiet else wording_for(stops)
    return Result(
        effect=effect,
        line=line,
        alerts_at_once=any(stop.urgent for stop in stops),
        alerts_if_unread=effect == Effect.DOUBT and marks[0].was_red_flag,
        start=marks[0].start if marks else 0,
        end=marks[0].end if marks else 0,
        readers=turn_record(reading),
    )


def try_words(red_flags: RedFlagList, said: Said) -> Result:
    return result_of(read_with(red_flags, second_reader.installed(), said))


def decisions() -> dict[str, list[Effect]]:
    """By what the list finds: what a call does if the second reader is alarmed, unsure or calm."""
    flag, doubt = (
        Match(section, "", 0, 0, "", "", 0, range(0), normalise(""))
        for section in (RED_FLAGS, DOUBTS)
    )
    findings = {
        "red_flag": Alarms(red_flags=(flag,)),
        "set_aside": Alarms(red_flags=(flag,), set_aside={flag: ""}),
        "doubt": Alarms(doubts=(doubt,)),
        "nothing": Alarms(),
    }
    turn = Mark(RED_FLAG, WORRY, 0)
    rows = {
        name: [judge(alarms, Verdicts(red_flag=each), turn) for each in reversed(Verdict)]
        for name, alarms in findings.items()
    }
    return {
        name: [_effect(each.stops, each.doubts, each.mentions) for each in row]
        for name, row in rows.items()
    }


def _effect(stops: Sequence[Mark], doubts: Sequence[Mark], mentions: Sequence[Mark]) -> Effect:
    if stops:
        return Effect.STOP
    return Effect.DOUBT if doubts else Effect.MENTION if mentions else Effect.NOTHING


def said_in_order(turns: Iterable[tuple[int, str, str]], name: str) -> Iterator[Said]:
    """From her side of a call: each turn's index, the line that it answers, and its text."""
    question, before = "greeting", ""
    for index, line, text in turns:
        question = line if line in REPLIES else question
        yield Said(text, question, before, name, index)
        before = text


def her_turns() -> QuerySet[Turn]:
    """Those with words, in the order spoken."""
    return (
        Turn.objects.filter(speaker=Turn.Speaker.OTHER).exclude(text="").order_by("step", "index")
    )
