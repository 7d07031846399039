"""What a list would change in a Practice's records. Nothing here writes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from django.db.models import Min

from practice import clock
from practice.erased_patients import forgotten_to
from practice.lists.names import is_same_first_name
from practice.lists.rows import Facts, Person, ReadList, Remark, Row, in_file_order, stops_in
from practice.models import Appointment, ListImport, Patient, Practice

BATCH = 500
_COLUMN_FOR = {"communication_need": "listed_need"}
_NEWEST = 2**63 - 1
_CLASH = (
    "This NHS number is on record with another first name or date of birth. Correct the list "
    "or the patient's record, and import again."
)
_OUTDATED = (
    "A newer list has named this patient, so this one changes no details and gives no consent. "
    "Anything in it that stops a call is still heeded."
)
_FORGOTTEN = (
    "An appointment is left out: it is older than the retention period, or from before this "
    "patient was erased."
)

Values = dict[str, object]


@dataclass
class Changes:
    """For one batch of NHS numbers."""

    # On record, by NHS number.
    patients: dict[str, Patient]
    new_people: list[Person] = field(default_factory=list)
    patient_edits: dict[int, Values] = field(default_factory=dict)
    # Patients of whom this becomes the newest list.
    ranked: list[int] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    new_rows: list[Row] = field(default_factory=list)
    appointment_edits: dict[int, Values] = field(default_factory=dict)
    clashes: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)


@dataclass
class ListCheck:
    # Left out, as the ReadList's own bad rows are.
    bad_rows: list[Remark]
    notes: list[Remark]


class Comparison:
    """A list beside the records, a batch of patients at a time."""

    def __init__(self, practice: Practice, read: ReadList) -> None:
        self.practice, self.read = practice, read
        self.rank = self.find_rank()
        self._today = practice.today(clock.now())
        days = {row.seen_on for row in read.rows}
        self._first_day = min(days, default=self._today)
        self._last_day = max(days, default=self._today)
        self._rows: dict[str, list[Row]] = {}
        for row in read.rows:
            self._rows.setdefault(row.person.patient_ref, []).append(row)

    def find_rank(self) -> int:
        """A list that was imported before keeps its old place in the order of lists."""
        same = ListImport.objects.filter(practice=self.practice, fingerprint=self.read.fingerprint)
        return same.aggregate(first=Min("pk"))["first"] or _NEWEST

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
        changes = Changes({patient.patient_ref: patient for patient in on_record})
        visits = Appointment.objects.filter(
            patient__in=[patient.pk for patient in changes.patients.values()],
            seen_on__gte=self._first_day,
        )
        days: dict[int, dict[date, Appointment]] = {}
        for visit in visits:
            days.setdefault(visit.patient_id, {})[visit.seen_on] = visit

        forgotten = forgotten_to(self.practice, numbers)
        for number in numbers:
            patient, person = changes.patients.get(number), self.read.people.get(number)
            listed = self._rows.get(number, [])
            rows = [row for row in listed if row.seen_on > forgotten[number]]
            if person and len(rows) < len(listed):
                changes.notes += [Remark(place, _FORGOTTEN) for place in person.places[:1]]
            if patient is None:
                if person and rows:
                    changes.new_people.append(person)
                    changes.rows += rows
                    changes.new_rows += rows
            elif person is None:
                _edit(changes, patient, _as_columns(self.read.stops[number]))
            elif not _is_same_person(patient, person):
                changes.clashes += [Remark(place, _CLASH) for place in person.places]
                _edit(changes, patient, _as_columns(stops_in(person.facts)))
            else:
                self._compare_patient(changes, patient, person, days.get(patient.pk, {}))
                self._compare_days(changes, patient, rows, days.get(patient.pk, {}))
        return changes

    def _compare_patient(
        self, changes: Changes, patient: Patient, person: Person, days: dict[date, Appointment]
    ) -> None:
        if patient.list_rank == self.rank:
            return
        if patient.list_rank < self.rank:
            changes.ranked.append(patient.pk)
        details = details_of(person)
        if details["listed_phone"] == patient.listed_phone:
            del details["phone"]
        seen_since = any(
            visit.attended and self._last_day < day <= self._today for day, visit in days.items()
        )
        if patient.list_rank < self.rank and not seen_since:
            _edit(changes, patient, details)
            return
        if _differences(patient, details):
            changes.notes += [Remark(place, _OUTDATED) for place in person.places[:1]]
        _edit(changes, patient, _as_columns(stops_in(person.facts)))

    def _compare_days(
        self, changes: Changes, patient: Patient, rows: list[Row], days: dict[date, Appointment]
    ) -> None:
        changes.rows += rows
        for row in rows:
            visit = days.get(row.seen_on)
            if visit is None:
                changes.new_rows.append(row)
            elif patient.list_rank < self.rank:
                # A slot that was left as Booked does not undo what is known.
                said = {"attended": row.attended, "medication_changed": row.medication_changed}
                known: Values = {name: value for name, value in said.items() if value is not None}
                if edits := _differences(visit, known):
                    changes.appointment_edits[visit.pk] = edits


def check_list(practice: Practice, read: ReadList) -> ListCheck:
    """What only the records can show: rows that clash with them, or that are out of date."""
    comparison = Comparison(practice, read)
    check = ListCheck([], [])
    for changes in map(comparison.changes, comparison.batches()):
        check.bad_rows += changes.clashes
        check.notes += changes.notes
    return ListCheck(in_file_order(check.bad_rows), in_file_order(check.notes))


def preview_rows(practice: Practice, read: ReadList) -> Iterator[tuple[Row, Patient]]:
    """Each row that would be stored, with its Patient as she would then be. Do not save her."""
    comparison = Comparison(practice, read)
    for changes in map(comparison.changes, comparison.batches()):
        patients = changes.patients
        for patient in patients.values():
            vars(patient).update(changes.patient_edits.get(patient.pk, {}))
        for person in changes.new_people:
            patients[person.patient_ref] = Patient(practice=practice, **details_of(person))
        yield from ((row, patients[row.person.patient_ref]) for row in changes.rows)


def details_of(person: Person) -> Values:
    """The columns of a Patient that this list fills."""
    return {
        "patient_ref": person.patient_ref,
        "first_name": person.first_name,
        "surname": person.surname,
        "date_of_birth": person.date_of_birth,
        "phone": person.phone or "",
        "listed_phone": person.phone or "",
        **_as_columns(person.facts),
    }


def _as_columns(facts: Facts) -> Values:
    return {_COLUMN_FOR.get(name, name): value for name, value in facts.items()}


def _is_same_person(patient: Patient, person: Person) -> bool:
    """A surname may change. Twins share all but a first name, so that may not."""
    return patient.date_of_birth == person.date_of_birth and is_same_first_name(
        patient.first_name, person.first_name
    )


def _differences(record: Patient | Appointment, values: Values) -> Values:
    return {name: value for name, value in values.items() if getattr(record, name) != value}


def _edit(changes: Changes, patient: Patient, values: Values) -> None:
    if edits := _differences(patient, values):
        changes.patient_edits[patient.pk] = edits
