"""What a list would change in a Practice's records. Nothing here writes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from practice import clock
from practice.erased_patients import forgotten_to
from practice.facts import LABELS, Facts, History, ListDate, histories, stops_calls, stops_in
from practice.lists.names import is_same_first_name
from practice.lists.rows import APPOINTMENT_FACTS, Person, ReadList, Remark, Row, in_file_order
from practice.models import Appointment, ListImport, Patient, Practice

BATCH = 500
_NOT_IMPORTED_YET = 2**63 - 1
_CLASH = (
    "This NHS number is on record with another first name or date of birth. Correct the list "
    "or the patient's record, and import again."
)
_FORGOTTEN = (
    "An appointment is left out: it is older than the retention period, or from before this "
    "patient was erased."
)


@dataclass
class ListCheck:
    """What only the records can show about a list."""

    # Left out, as the ReadList's own bad rows are.
    bad_rows: list[Remark] = field(default_factory=list)
    # Where it replaces what a person recorded.
    replaces: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)


@dataclass
class Changes(ListCheck):
    """For one batch of NHS numbers."""

    # On record, by NHS number.
    patients: dict[str, Patient] = field(default_factory=dict)
    new_people: list[Person] = field(default_factory=list)
    # By NHS number: what the list says for the first time, and the part of that which is taken.
    said: dict[str, Facts] = field(default_factory=dict)
    taken: dict[str, Facts] = field(default_factory=dict)
    # Each row that is stored, as its Appointment will then be.
    rows: list[Row] = field(default_factory=list)
    new_rows: list[Row] = field(default_factory=list)
    appointment_edits: dict[int, Facts] = field(default_factory=dict)


class Comparison:
    """A list beside the records, a batch of patients at a time."""

    def __init__(self, practice: Practice, read: ReadList) -> None:
        self.practice, self.read = practice, read
        today, days = practice.today(clock.now()), {row.seen_on for row in read.rows}
        self._first_day = min(days, default=today)
        # Bookings still to come do not make a list newer.
        self.last_day = max((day for day in days if day <= today), default=today)
        self.dated = self.find_date()
        self._rows: dict[str, list[Row]] = defaultdict(list)
        for row in read.rows:
            self._rows[row.person.patient_ref].append(row)

    def find_date(self) -> ListDate:
        """A list that was imported before keeps its place in the order of lists."""
        same = ListImport.objects.filter(practice=self.practice, fingerprint=self.read.fingerprint)
        if first := same.order_by("pk").first():
            return first.dated or self.last_day, first.pk
        return self.last_day, _NOT_IMPORTED_YET

    def batches(self) -> Iterator[list[str]]:
        """Whatever stops a call goes first, in case the import is interrupted."""
        people = self.read.people
        by_urgency = sorted(people, key=lambda number: not stops_in(people[number].facts))
        batch: list[str] = []
        size = 0
        for number in (*self.read.stops, *by_urgency):
            batch.append(number)
            size += len(self._rows.get(number, ())) or 1
            if size >= BATCH:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def changes(self, numbers: list[str]) -> Changes:
        on_record = Patient.objects.filter(practice=self.practice, patient_ref__in=numbers)
        changes = Changes(patients={patient.patient_ref: patient for patient in on_record})
        ids = [patient.pk for patient in changes.patients.values()]
        days: dict[int, dict[date, Appointment]] = defaultdict(dict)
        for visit in Appointment.objects.filter(patient__in=ids, seen_on__gte=self._first_day):
            days[visit.patient_id][visit.seen_on] = visit

        history_of, forgotten = histories(ids), forgotten_to(self.practice, numbers)
        for number in numbers:
            patient, person = changes.patients.get(number), self.read.people.get(number)
            listed = self._rows.get(number, [])
            rows = [row for row in listed if row.seen_on > forgotten[number]]
            if person and len(rows) < len(listed):
                changes.notes += _remark(person, _FORGOTTEN)
            if patient is None:
                if person and rows:
                    changes.new_people.append(person)
                    changes.said[number] = person.all_facts
                    changes.rows += rows
                    changes.new_rows += rows
                continue
            history = history_of[patient.pk]
            if person is None:
                self._compare_facts(changes, patient, history, self.read.stops[number])
            elif not _is_same_person(patient, history, person):
                changes.bad_rows += [Remark(place, _CLASH) for place in person.places]
                self._compare_facts(changes, patient, history, stops_in(person.facts))
            else:
                self._compare_facts(changes, patient, history, person.all_facts)
                self._compare_days(changes, patient, history, rows, days[patient.pk])
        return changes

    def _compare_facts(
        self, changes: Changes, patient: Patient, history: History, facts: Facts
    ) -> None:
        number, person = patient.patient_ref, self.read.people.get(patient.patient_ref)
        if not (said := history.not_yet_said(facts, self.dated[1])):
            return
        changes.said[number] = said
        for name, listed in said.items():
            if name in ("date_of_birth", "other_first_name"):  # they only tell who she is
                continue
            if (current := getattr(patient, name)) == listed:
                continue
            by, label = history.from_a_person(name), LABELS[name]
            recorded = by and f"that {by.staff_name or 'a person'} recorded"
            if history.gives_way(name, current, listed, self.dated):
                changes.taken.setdefault(number, {})[name] = listed
                if by:
                    changes.replaces += _remark(person, f"It replaces the {label} {recorded}.")
            elif by:
                # A list goes on repeating a wrong number, and that is no news. A stop always is.
                if stops_calls(name, listed) != stops_calls(name, current):
                    cause = f"The list differs from the {label} {recorded}, which stands."
                    changes.notes += _remark(person, cause)
            elif history.is_newest(name, self.dated):
                changes.notes += _remark(person, "A death is on record, and no list undoes that.")
            else:
                changes.notes += _remark(
                    person, f"A newer list gave another {label}, which stands."
                )

    def _compare_days(
        self,
        changes: Changes,
        patient: Patient,
        history: History,
        rows: list[Row],
        days: dict[date, Appointment],
    ) -> None:
        """An older list only fills in blanks, or says that she did not attend or is excluded."""
        is_first_time = "surname" in changes.said.get(patient.patient_ref, ())
        is_newest = history.is_newest("surname", self.dated)
        for row in rows:
            if (visit := days.get(row.seen_on)) is None:
                changes.new_rows.append(row)
                changes.rows.append(row)
                continue
            edits = {
                name: listed
                for name, listed in row.facts.items()
                if is_first_time
                and (current := getattr(visit, name)) != listed
                and (
                    current in (None, "")
                    or (name == "excluded" and listed)
                    or (not visit.added_by_hand and (is_newest or row.attended is False))
                )
            }
            if edits:
                changes.appointment_edits[visit.pk] = edits
            stored = {name: getattr(visit, name) for name in APPOINTMENT_FACTS} | edits
            changes.rows.append(Row(row.person, row.seen_on, **stored))


def check_list(practice: Practice, read: ReadList) -> ListCheck:
    comparison, check = Comparison(practice, read), ListCheck()
    for changes in map(comparison.changes, comparison.batches()):
        check.bad_rows += changes.bad_rows
        check.replaces += changes.replaces
        check.notes += changes.notes
    return ListCheck(*map(in_file_order, (check.bad_rows, check.replaces, check.notes)))


def preview_rows(practice: Practice, read: ReadList) -> Iterator[tuple[Row, Patient]]:
    """Each row and its Patient, as they would be once stored. Do not save her."""
    comparison = Comparison(practice, read)
    for changes in map(comparison.changes, comparison.batches()):
        patients = changes.patients
        for number, facts in changes.taken.items():
            vars(patients[number]).update(facts)
        for person in changes.new_people:
            patients[person.patient_ref] = Patient(practice=practice, **details_of(person))
        yield from ((row, patients[row.person.patient_ref]) for row in changes.rows)


def details_of(person: Person) -> Facts:
    """The columns of a new Patient."""
    return {
        "patient_ref": person.patient_ref,
        "first_name": person.first_name,
        "surname": person.surname,
        "date_of_birth": person.date_of_birth,
        "phone": person.phone or "",
        **person.facts,
    }


def _is_same_person(patient: Patient, history: History, person: Person) -> bool:
    """A surname may change. Twins share all but a first name, so that may not.

    A list may still give what it gave before a person corrected it.
    """
    born = person.date_of_birth
    known = (patient.first_name, *history.listed("first_name"), *history.listed("other_first_name"))
    return (born == patient.date_of_birth or str(born) in history.listed("date_of_birth")) and any(
        is_same_first_name(name, given)
        for name in known
        for given in (person.first_name, person.other_first_name)
        if given
    )


def _remark(person: Person | None, cause: str) -> list[Remark]:
    """On the first of her rows, if any can be read."""
    if not (person and person.places):
        return []
    return [Remark(person.places[0], cause, f"{person.first_name} {person.surname}")]
