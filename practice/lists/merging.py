"""Repeated rows become one, and rows that disagree are settled the safest way."""

from collections.abc import Iterable
from datetime import date

from practice.facts import LABELS, Facts, stops_in
from practice.lists.answers import GRAVEST_FIRST
from practice.lists.names import is_same_first_name
from practice.lists.rows import Entry, Person, ReadList, Remark, Row
from practice.models import Need
from practice.spelling import folded

# Where her rows disagree, the earliest of these is taken.
_SAFEST_FIRST: dict[str, tuple[object, ...]] = {
    "consent": (False, None, True),
    "uses_portal": (True, False),
    "need_kind": (*Need.values, ""),
    "departure": GRAVEST_FIRST,
}
_ADVICE_ON_STOPS = " The row also says not to ring this patient: record that on the patient's page."


def merge_into(read: ReadList, entries: Iterable[Entry]) -> None:
    by_number: dict[str, list[Entry]] = {}
    in_order = []
    for entry in entries:
        if entry.patient_ref is None:
            advice = _ADVICE_ON_STOPS if stops_in(entry.facts) else ""
            read.bad_rows.append(Remark(entry.place, " ".join(entry.faults) + advice))
        else:
            by_number.setdefault(entry.patient_ref, []).append(entry)
            in_order.append(entry)
    for number, hers in by_number.items():
        _merge_person(read, number, hers)

    excluded = {entry.patient_ref for entry in in_order if entry.excluded}
    rows: dict[tuple[str | None, date], Row] = {}
    for entry in in_order:
        if entry.faults or entry.seen_on is None or entry.person is None:
            read.bad_rows.append(Remark(entry.place, " ".join(entry.faults)))
            continue
        read.notes.extend(Remark(entry.place, note) for note in entry.notes)
        person = read.people[entry.person.patient_ref]
        row = Row(
            person,
            entry.seen_on,
            entry.attended,
            entry.medication_changed,
            entry.clinician,
            entry.slot_type,
            # It is said of her, whichever of her rows says it.
            entry.patient_ref in excluded or entry.excluded,
        )
        if (first := rows.setdefault((entry.patient_ref, entry.seen_on), row)) is not row:
            _merge_day(first, row)
    read.rows = list(rows.values())


def _merge_person(read: ReadList, number: str, entries: list[Entry]) -> None:
    people = [(entry.place, entry.person) for entry in entries if entry.person]
    others = (place for place, person in people[1:] if not _is_same_person(people[0][1], person))
    if other := next(others, None):
        for entry in entries:
            entry.faults.append(
                "One NHS number is under two different names or dates of birth, in "
                f"{people[0][0]} and {other}."
            )
        people = []
    if not people:
        if stops := _safest([stops_in(entry.facts) for entry in entries]):
            read.stops[number] = stops
        return
    person = read.people[number] = people[0][1]
    person.places = [entry.place for entry in entries if not entry.faults]
    if len(entries) > 1:
        person.facts = _merge_facts(read, entries)
        person.phone = _merge_phones(read, entries)


def _is_same_person(one: Person, other: Person) -> bool:
    return (
        one.date_of_birth == other.date_of_birth
        and is_same_first_name(one.first_name, other.first_name)
        and folded(one.surname) == folded(other.surname)
    )


def _safest(said: list[Facts]) -> Facts:
    return {
        name: min(values, key=order.index)
        for name, order in _SAFEST_FIRST.items()
        if (values := [facts[name] for facts in said if name in facts])
    }


def _merge_facts(read: ReadList, entries: list[Entry]) -> Facts:
    """What stops a call wins, and consent must be given on every row."""
    said = [entry.facts if entry.person else stops_in(entry.facts) for entry in entries]
    facts = _safest(said)
    for name, value in facts.items():
        if any(each.get(name, value) != value for each in said):
            cause = f"This patient's rows disagree on {LABELS[name]}, so there is no call."
            read.notes.append(Remark(entries[0].place, cause))
    if facts.get("consent") and any(
        each.person and "consent" not in each.facts for each in entries
    ):
        del facts["consent"]
        cause = "Consent is blank on one of this patient's rows, so this list gives none."
        read.notes.append(Remark(entries[0].place, cause))
    return facts


def _merge_phones(read: ReadList, entries: list[Entry]) -> str | None:
    """Where lists were pasted together, the latest appointment has the latest number."""
    given = [
        (entry.seen_on or date.min, entry.person.phone)
        for entry in entries
        if entry.person and entry.person.phone
    ]
    if not given:
        return None
    last_day, phone = max(given)
    if all(other == phone for _, other in given):
        return phone
    settled = all(other == phone for day, other in given if day == last_day)
    result = "The latest appointment's is used." if settled else "None of them is used."
    cause = f"This patient's rows give different phone numbers. {result}"
    read.notes.append(Remark(entries[0].place, cause))
    return phone if settled else None


def _merge_day(kept: Row, other: Row) -> None:
    """She may miss the nurse and see the doctor. Only what she attended can change medication."""
    if other.attended and not kept.attended:
        kept.medication_changed = other.medication_changed
        kept.clinician, kept.slot_type = other.clinician, other.slot_type
    elif other.attended or not kept.attended:
        kept.medication_changed = _either(kept.medication_changed, other.medication_changed)
        kept.clinician = _both(kept.clinician, other.clinician)
        kept.slot_type = _both(kept.slot_type, other.slot_type)
    kept.attended = _either(kept.attended, other.attended)


def _both(joined: str, other: str) -> str:
    return "; ".join(sorted({*joined.split("; "), other} - {""}))[:200]


def _either(one: bool | None, other: bool | None) -> bool | None:
    return other if one is None else one or bool(other)
