"""What a list says, once it has been read. No message here quotes a patient's details."""

import hashlib
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from practice.facts import Facts

APPOINTMENT_FACTS = ("attended", "medication_changed", "clinician", "slot_type", "excluded")


class Place(NamedTuple):
    """A row as a spreadsheet numbers it. The sheet is named only if there are several."""

    sheet: str
    number: int

    def __str__(self) -> str:
        return f"row {self.number}" + (f" of sheet “{self.sheet}”" if self.sheet else "")


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that staff should see, about one row or (with no place) the whole file."""

    place: Place | None
    cause: str
    patient: str = ""  # her name, for the preview alone

    def __str__(self) -> str:
        if self.place is None:
            return self.cause
        return f"R{str(self.place)[1:]}: {self.cause}"


def in_file_order(remarks: list[Remark]) -> list[Remark]:
    return sorted(remarks, key=lambda remark: remark.place or Place("", 0))


@dataclass(slots=True)
class Person:
    patient_ref: str
    first_name: str
    surname: str
    date_of_birth: date
    phone: str | None
    # Consent, portal use, a need and a departure. One is absent where its cell is blank.
    facts: Facts
    # Her rows, other than the bad ones.
    places: list[Place]
    # Her forename, if `first_name` is a calling name.
    other_first_name: str = ""

    @property
    def all_facts(self) -> Facts:
        named = {
            "first_name": self.first_name,
            "other_first_name": self.other_first_name,
            "surname": self.surname,
            "date_of_birth": self.date_of_birth.isoformat(),
            "phone": self.phone,
        }
        return {name: value for name, value in named.items() if value} | self.facts


@dataclass(slots=True)
class Entry:
    """One row of the file, before it is merged with her others."""

    place: Place
    patient_ref: str | None = None
    # None unless the number, the names and the date of birth were all read.
    person: Person | None = None
    facts: Facts = field(default_factory=dict)
    seen_on: date | None = None
    attended: bool | None = None
    medication_changed: bool | None = None
    clinician: str = ""
    slot_type: str = ""
    excluded: bool | None = None
    # Why the row is left out.
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Row:
    """One person's appointments on one day. `attended` is None for a status we do not know."""

    person: Person
    seen_on: date
    attended: bool | None
    medication_changed: bool | None
    clinician: str = ""
    slot_type: str = ""
    excluded: bool | None = None  # None if the list has none of the cohort's excluding columns

    @property
    def facts(self) -> Facts:
        """By the name of an Appointment's field, without the blanks."""
        said = {name: getattr(self, name) for name in APPOINTMENT_FACTS}
        return {name: value for name, value in said.items() if value not in (None, "")}

    def as_json(self) -> Facts:
        person, facts = self.person, self.person.facts
        shown = {
            "patient_ref": person.patient_ref,
            "first_name": person.first_name,
            "surname": person.surname,
            "date_of_birth": person.date_of_birth.isoformat(),
            "phone": person.phone,
            "seen_on": self.seen_on.isoformat(),
            "attended": self.attended,
            "medication_changed": self.medication_changed,
            "consent": None,
            **facts,
        }
        if "departure" in facts:
            shown["registered"] = not facts["departure"]
        if "need_kind" in facts:
            shown["communication_need"] = bool(facts["need_kind"])
        return shown


@dataclass
class ReadList:
    headings: tuple[str, ...]
    # Field to heading, for the fields that the file has.
    columns: dict[str, str]
    rows: list[Row] = field(default_factory=list)
    # By NHS number. Someone whose every appointment date was bad is here with no Row.
    people: dict[str, Person] = field(default_factory=dict)
    # By NHS number: what stops a call, from rows that could not be tied to a person.
    stops: dict[str, Facts] = field(default_factory=dict)
    # Left out.
    bad_rows: list[Remark] = field(default_factory=list)
    # Imported, but worth a look.
    notes: list[Remark] = field(default_factory=list)

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same list, however it was saved or sorted."""
        lines = chain(
            (f"{number} {sorted(each.all_facts.items())}" for number, each in self.people.items()),
            (f"{row.person.patient_ref} {row.seen_on} {row.facts}" for row in self.rows),
            (f"{number} {sorted(stops.items())}" for number, stops in self.stops.items()),
        )
        return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()
