"""For the safety meeting: what flags turned out to be, what was missed, and how long it took."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache
from hashlib import blake2b
from statistics import median

from board.reasons import FlagNames
from board.reports.tables import Grid, GridRow, Number, Table, labelled, tenths
from checkin.hearing.marks import DIED, RED_FLAG
from checkin.models import Flag
from practice import clock
from practice.models import Practice
from review.alerts.rounds import SECOND_CONTACT_AFTER
from review.models import MissedFlag, TurnedOut
from review.staff_calls import got_through

NOT_KNOWN, MISSED = "not_known", "missed"
COLUMNS = {
    **{value: str(label) for value, label in TurnedOut.choices},
    NOT_KNOWN: "Not recorded",
    MISSED: "Should have been flagged",
}
GRIDS = {
    "group": (
        "Flags and misses by group",
        "A call counts once in each group that it matched. A flag that is still open is under "
        "“Not recorded”.",
    ),
    "pattern": (
        "False alarms and misses by pattern",
        "A pattern is a line of the red-flag list, which an admin can change under Wording. A miss "
        "is under any pattern that matched without stopping the call.",
    ),
}
_NO_PATTERN = "No pattern matched"
_MINUTE = timedelta(minutes=1)


@dataclass
class Case:
    """A Check-in that was flagged, or one that should have been. The same one may be both."""

    checkin_id: int
    due_day: date
    column: str
    labels: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # by grid
    is_urgent: bool = False
    raised_at: datetime | None = None  # None if nobody is owed a call
    rung_at: datetime | None = None
    is_closed: bool = False

    @property
    def minutes_to_ring(self) -> float | None:
        return (
            (self.rung_at - self.raised_at) / _MINUTE if self.rung_at and self.raised_at else None
        )

    def is_in(self, grid: str, row: str, column: str) -> bool:
        return column in ("", self.column) and row in ("", *map(key_of, self.labels[grid]))


def key_of(label: str) -> str:
    return blake2b(label.encode(), digest_size=6).hexdigest()


def cases(practice: Practice, first: date, last: date) -> list[Case]:
    """News of a death is no alarm, true or false, and is left out."""
    names = FlagNames(practice)
    name_of = cache(names.name)
    due = {"checkin__practice": practice, "checkin__due_day__range": (first, last)}
    flagged: dict[int, Case] = {}
    flags = Flag.objects.filter(**due).exclude(group=DIED).order_by("raised_at")
    for pk, day, turned_out, closed_at, kind, group, pattern, urgency, at in flags.values_list(
        *("checkin", "checkin__due_day", "checkin__item__turned_out", "checkin__item__closed_at"),
        *("kind", "group", "pattern", "urgency", "raised_at"),
    ):
        case = flagged[pk] = flagged.get(pk) or Case(pk, day, turned_out or NOT_KNOWN)
        case.is_closed = closed_at is not None
        case.labels["group"].add(name_of(kind, group))
        if pattern or kind == RED_FLAG:
            case.labels["pattern"].add(pattern or _NO_PATTERN)
        if urgency == Flag.Urgency.NOW and not case.is_urgent:
            case.is_urgent, case.raised_at = True, at
        elif urgency == Flag.Urgency.SOON:
            case.raised_at = case.raised_at or at
    for pk, at in got_through().filter(**due).order_by("-at").values_list("checkin", "at"):
        if (rung := flagged.get(pk)) and rung.raised_at and at >= rung.raised_at:
            rung.rung_at = at
    return [*flagged.values(), *(_missed(each, names) for each in _misses(due))]


def _misses(due: dict[str, object]) -> list[MissedFlag]:
    return list(MissedFlag.objects.filter(**due).select_related("checkin"))


def _missed(mark: MissedFlag, names: FlagNames) -> Case:
    checkin = mark.checkin
    case = Case(checkin.pk, checkin.due_day, MISSED)
    case.labels["group"] = {names.name(RED_FLAG, mark.group) if mark.group else "No group chosen"}
    matched = {each.get("pattern", "") for each in checkin.doubts + checkin.mentions} - {""}
    case.labels["pattern"] = matched or {_NO_PATTERN}
    return case


def grid(key: str, found: list[Case]) -> Grid:
    """Those with the most false alarms and misses first."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in found:
        for label in case.labels[key]:
            counts[label][case.column] += 1
    wrong = {label: each[TurnedOut.FALSE_ALARM] + each[MISSED] for label, each in counts.items()}
    rows = [
        GridRow(key_of(label), label, {column: counts[label][column] for column in COLUMNS})
        for label in sorted(
            counts, key=lambda label: (-wrong[label], -counts[label].total(), label)
        )
        if wrong[label] or key == "group"
    ]
    return Grid(key, *GRIDS[key], key.capitalize(), COLUMNS, rows)


def turned_out(found: list[Case]) -> Table:
    counts = Counter(case.column for case in found)
    note = "As recorded by whoever closed each flag, or marked a call that was missed."
    return Table("What flags turned out to be", labelled(counts, COLUMNS.items()), note)


def time_until_rung(found: list[Case], *, urgent: bool) -> Table:
    owed = [case for case in found if case.raised_at and case.is_urgent == urgent]
    minutes = [each for case in owed if (each := case.minutes_to_ring) is not None]
    now = clock.now()
    waiting = [
        (now - case.raised_at) / _MINUTE
        for case in owed
        if case.raised_at and not (case.rung_at or case.is_closed)
    ]
    limit = SECOND_CONTACT_AFTER // _MINUTE
    rows: list[tuple[str, Number]] = [("Patients", len(owed))]
    if urgent:
        rows.append((f"Rung within {limit} minutes", sum(each <= limit for each in minutes)))
    rows.append(("Not yet rung", len(waiting)))
    if minutes:
        rows.append(("Median wait, in minutes", tenths(median(minutes))))
    if minutes or waiting:
        rows.append(("Longest wait, in minutes", tenths(max(minutes + waiting))))
    title = f"Time until rung: {'urgent' if urgent else 'other'} flags"
    note = (
        "Until a person got through, or named the clinician who has it. The longest includes any "
        "that are still waiting."
    )
    return Table(title, rows if owed else [], note, charted=False)
