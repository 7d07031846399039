"""The cohort: whom a Practice wants rung, of those who could be."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Protocol

from django.db.models import Count

from practice.calendar import Calendar
from practice.models import Patient, Practice

ADULT = 18


class Visit(Protocol):
    """An appointment, in a list or on record."""

    @property
    def attended(self) -> bool | None: ...
    @property
    def slot_type(self) -> str: ...
    @property
    def excluded(self) -> bool | None: ...


@dataclass(frozen=True)
class Cohort:
    """With nothing set, it holds every adult."""

    minimum_age: int = ADULT
    # Whether each counts. One that is not here is new, and counts until someone has decided.
    slot_types: dict[str, bool] = field(default_factory=dict)
    excluding_columns: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, practice: Practice) -> "Cohort":
        return cls(**practice.cohort or {})

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @cached_property
    def _counts(self) -> dict[str, bool]:
        return {name.casefold(): counts for name, counts in self.slot_types.items()}

    def counts(self, slot_type: str) -> bool:
        return self._counts.get(slot_type.casefold(), True)

    def new_among(self, slot_types: Iterable[str]) -> list[str]:
        return [name for name in slot_types if name.casefold() not in self._counts]

    def _wants(self, visit: Visit) -> bool:
        """Whether it is a kind of appointment to ring about. One with no slot type is."""
        return not visit.slot_type or any(map(self.counts, visit.slot_type.split("; ")))

    def holds(self, patient: Patient, due_day: date, visits: Iterable[Visit]) -> bool:
        """`visits` are all of hers that have this Due Day."""
        visits = list(visits)
        return (
            patient.age_on(due_day) >= self.minimum_age
            and any(self._wants(visit) for visit in visits if visit.attended)
            and not (self.excluding_columns and any(visit.excluded for visit in visits))
        )


def count_slot_types(joined: Iterable[tuple[str, int]]) -> Counter[str]:
    """From each `slot_type` and how often it comes. Spellings that differ in case are one."""
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for names, count in joined:
        for name in filter(None, names.split("; ")):
            counts[spellings.setdefault(name.casefold(), name)] += count
    return counts


def slot_types_since(practice: Practice, day: date) -> Counter[str]:
    recent = practice.appointments.filter(seen_on__gte=day, attended=True)
    return count_slot_types(recent.values_list("slot_type").annotate(Count("pk")))


def new_slot_types(practice: Practice, today: date) -> list[str]:
    """Of patients who have yet to be rung. To a Practice with no cohort, none is new."""
    if not practice.cohort:
        return []
    first, _ = Calendar(practice).seen_days_due_on(today)
    return Cohort.of(practice).new_among(slot_types_since(practice, first))
