"""A few weeks of invented history, so that Reports has something to show.

The rows are written directly, since playing this many calls would take a minute.
"""

import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from datetime import date, datetime, timedelta
from itertools import product
from typing import Any

from django.db import transaction
from django.db.models import Model

from calls.models import Call, Turn
from checkin.call_task import CallValues, name_weekday
from checkin.models import CheckIn, Flag, Outcome
from checkin.questions import NAMES, NOT_ASKED
from practice.calendar import DAY, Calendar
from practice.models import Appointment, Patient, Practice, Staff
from practice.spelling import searchable
from references.editing.versions import current_digest
from references.loader import shipped
from references.script import fill
from rehearsal import surgery
from rehearsal.demo.invented_people import invented_row
from review.models import MissedFlag, ReviewItem, StaffCall, Standing, TurnedOut

DAYS = 35
FEWEST_A_DAY, MOST_A_DAY = 5, 9
FIRST_SERIAL = 100  # after the demo's own patients, and before those of the handset
_FIRST_NAMES = (
    *("Agnes", "Bernard", "Connie", "Derek", "Elsie", "Farooq", "Gladys", "Hugh"),
    *("Ivy", "Jasvir", "Kath", "Leonard", "Mavis", "Norman", "Olwen", "Percy"),
)
_SURNAMES = (
    *("Abbott", "Begum", "Cole", "Dunn", "Evans", "Frost", "Gill", "Howe"),
    *("Innes", "Joshi", "Kerr", "Lowe", "Moss", "Nash", "Owen", "Pike"),
)


@dataclass(frozen=True)
class Part:
    weight: int
    feeling: str = ""  # blank if she was not reached, or was stopped first
    says: str = ""  # to the first question
    group: str = ""
    words: str = ""  # those that stopped the call. They stand in for the pattern too
    turned_out: str = ""
    opts_out: bool = False


_PARTS = (
    Part(90, "better", "Much better, thank you."),
    Part(44, "same", "About the same."),
    Part(16, "worse", "A bit worse, if anything."),
    Part(28),
    Part(3, says="Please don't ring me again.", opts_out=True),
    Part(2, "", "I've had chest pain since breakfast.", "chest", "chest pain", TurnedOut.EMERGENCY),
    Part(3, "", "I'm short of breath at rest.", "breathing", "short of breath", TurnedOut.SAME_DAY),
    Part(3, "", "I had a fall on Sunday and I'm stiff.", "fall", "had a fall", TurnedOut.ROUTINE),
    Part(4, "", "My sister had a fall, so I'm busy.", "fall", "had a fall", TurnedOut.FALSE_ALARM),
    Part(2, "", "My gums are bleeding a bit.", "bleeding", "bleeding", TurnedOut.FALSE_ALARM),
    Part(2, "same", "The same, only my slippers won't go on that one foot now.", "clot"),
)  # fmt: skip


@dataclass
class _Writer:
    """Each model's rows are saved together, in the order in which they refer to one another."""

    practice: Practice
    nurse: Staff
    digest: str
    chance: random.Random
    rows: dict[type[Model], list[Any]] = field(default_factory=dict)

    def add(self, model: type[Model], **values: Any) -> Any:
        row = model(**values)
        self.rows.setdefault(model, []).append(row)
        return row

    def patient(self, serial: int, name: str, seen_on: date) -> Patient:
        row = invented_row(serial, name, seen_on)
        visit = {key: row.pop(key) for key in ("seen_on", "attended", "medication_changed")}
        her: Patient = self.add(
            Patient, practice=self.practice, search_name=searchable(*name.split()), **row
        )
        visit |= {"medication_changed": False, "needs_planning": False}
        self.add(Appointment, practice=self.practice, patient=her, **visit)
        return her

    def checkin(self, her: Patient, seen_on: date, at: datetime, part: Part) -> None:
        hers = {"practice": self.practice, "patient": her}
        ended, closed = at + timedelta(minutes=2), at + timedelta(hours=1)
        result = dict.fromkeys(NAMES, NOT_ASKED) | {"carried_words": None}
        if part.feeling:
            result |= {"feeling": part.feeling, "worry": "no", "wants_seen": "no"}
        her.opted_out_at = ended if part.opts_out else None
        checkin = self.add(
            CheckIn, **hers, due_day=at.date(), seen_on=seen_on, attended=True,
            medication_changed=False, not_before=at, state=CheckIn.State.FINISHED,
            finished_at=ended, outcome=_outcome(part), result=result,
        )  # fmt: skip
        weekday = name_weekday(seen_on, at.date())
        given = CallValues(
            self.practice.name, "", her.first_name, weekday, medication_changed=False
        )
        call = self.add(
            Call, **hers, kind=Call.Kind.CHECKIN, number=her.phone, status=Call.Status.ENDED,
            ending=Call.Ending.ANSWERED if part.says else Call.Ending.NO_ANSWER,
            planned_at=at, dialled_at=at, ended_at=ended, seconds=120 if part.says else 0,
            references_digest=self.digest, state={"given": asdict(given)},
        )  # fmt: skip
        self.add(CheckIn.calls.through, checkin=checkin, call=call)
        turns = [
            self.add(
                Turn, call=call, index=index, step=(index + 1) // 2, line=line, text=text, at=at,
                speaker=Turn.Speaker.OTHER if index % 2 else Turn.Speaker.AGENT, played_out=True,
            )
            for index, (line, text) in enumerate(_talk(part, given))
        ]  # fmt: skip
        self.add(
            ReviewItem, **hers, checkin=checkin, standing=Standing.CLOSED,
            flagged=bool(part.words), turned_out=part.turned_out, appeared_at=ended,
            read_by=closed, first_read_at=closed, closed_at=closed, closed_by=self.nurse,
            filed_at=closed, filed_by=self.nurse,
        )  # fmt: skip
        if part.group:
            self._judge(checkin, next(each for each in turns if each.text == part.says), part)

    def _judge(self, checkin: CheckIn, turn: Turn, part: Part) -> None:
        later = {"by": self.nurse, "at": turn.at + timedelta(minutes=self.chance.randint(3, 16))}
        if not part.words:
            self.add(MissedFlag, checkin=checkin, turn=turn, group=part.group, **later)
            return
        start = part.says.index(part.words)
        self.add(
            Flag, checkin=checkin, call=turn.call, kind=Flag.Kind.RED_FLAG, group=part.group,
            question=turn.line, turn=turn.index, start=start, end=start + len(part.words),
            words=part.words, pattern=part.words, by_scanner=False, raised_at=turn.at,
            urgency=Flag.Urgency.NOW, needs_alert=False,
        )  # fmt: skip
        self.add(StaffCall, checkin=checkin, result=StaffCall.Result.SPOKE, **later)


def _outcome(part: Part) -> Outcome:
    if part.words or part.opts_out:
        return Outcome.STOPPED if part.words else Outcome.DECLINED
    return Outcome.COMPLETED if part.says else Outcome.NOT_REACHED


def _talk(part: Part, given: CallValues) -> Iterator[tuple[str, str]]:
    """Only the questions, by turns with her replies."""
    replies = {"feeling": part.says} if part.says else {}
    if part.feeling:
        replies |= {"worry": "No.", "wants_seen": "No, thank you."}
    for line, reply in replies.items():
        yield line, fill(shipped().checkin_script[line].text, weekday=given.weekday)
        yield line, reply


@transaction.atomic
def invent_past_weeks(practice: Practice, today: date) -> None:
    calendar, chance = Calendar(practice), random.Random(0)
    nurse = surgery.hire(practice, "nurse", "Demo Nurse")
    writer = _Writer(practice, nurse, current_digest(practice), chance)
    names = [" ".join(name) for name in product(_FIRST_NAMES, _SURNAMES)]
    parts = [part for part in _PARTS for _ in range(part.weight)]
    chance.shuffle(names)
    chance.shuffle(parts)
    for day in filter(calendar.is_open, (today - DAY * ago for ago in range(DAYS, 0, -1))):
        seen_on = calendar.last_seen_day_due_by(day)
        for place in range(chance.randint(FEWEST_A_DAY, MOST_A_DAY)):
            serial = len(writer.rows.get(Patient, ()))
            her = writer.patient(FIRST_SERIAL + serial, names[serial], seen_on)
            at = calendar.at(day, practice.calling_starts_at) + timedelta(minutes=3 * place)
            writer.checkin(her, seen_on, at, parts[serial % len(parts)])
    for model, rows in writer.rows.items():
        model._default_manager.bulk_create(rows)
