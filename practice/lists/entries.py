"""One row of a list, read cell by cell. Each unreadable cell is taken the safest way."""

import re
from dataclasses import dataclass, field
from datetime import date
from functools import cache

from practice.identifiers import normalise_identifier
from practice.lists import names
from practice.lists.cells import is_rounded, tidy, whole_number, yes_or_no
from practice.lists.columns import FIELDS, Header
from practice.lists.dates import WrittenDate, read_date
from practice.lists.limits import ListRefused
from practice.lists.rows import Facts, Person, Place
from practice.lists.sheets import HOLDS_NHS_NUMBER
from practice.phones import normalise_phone

DAY_FIRST = "Write the dates day first (31/03/2027) or with the month's name, and try again."
_EARLIEST_APPOINTMENT, _LATEST_APPOINTMENT = date(2000, 1, 1), date(2099, 12, 31)
_ADULT, _OLDEST = 18, 118
# Anything longer may be clinical text in the wrong column, so it is not quoted.
_STATUS = re.compile(r"(?=.{1,30}$)[A-Za-z][a-z]*(?:[ \-/]+[A-Za-z][a-z]*){0,3}|[A-Z]{2,4}")
_TOTAL = re.compile(r"\s*(?:grand |sub)?totals?\b", re.IGNORECASE)
_ROUNDED = (
    "was rounded by a spreadsheet (as in 9.99E+09). Format the column as text and export again"
)
_SPILLED = "Its cells do not line up with the headings, most likely because one holds a comma."


@dataclass(slots=True)
class Entry:
    place: Place
    patient_ref: str | None = None
    # None unless the number, the names and the date of birth were all read.
    person: Person | None = None
    facts: Facts = field(default_factory=dict)
    seen_on: date | None = None
    attended: bool | None = None
    medication_changed: bool | None = None
    # Why the row is left out.
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class EntryReader:
    """Reads the rows of one file, in which the same names and dates come up again and again."""

    def __init__(self, today: date) -> None:
        self._today = today
        self._read_date = cache(read_date)
        self._first_name = cache(names.read_first_name)
        self._surname = cache(names.read_surname)
        self.attended_dates: set[WrittenDate] = set()

    def read(self, place: Place, row: list[str], header: Header) -> Entry | None:
        """None for a title, a total or a heading."""
        width = len(row)
        cells = {name: tidy(row[at]) if at < width else "" for name, at in header.positions.items()}
        entry = Entry(place)
        born, seen = self._read_date(cells["date_of_birth"]), self._read_date(cells["seen_on"])
        entry.attended = yes_or_no("attended", cells["attended"])
        if not (born and seen) and not _is_about_a_patient(row, cells, bool(born or seen)):
            return None
        for name, written in (("date_of_birth", born), ("seen_on", seen)):
            if written and written.is_month_first:
                raise ListRefused(
                    f"In {place}, the {FIELDS[name].label.lower()} has the month before the day, "
                    f"so no date in the file can be trusted. {DAY_FIRST}"
                )
        if seen and entry.attended:
            self.attended_dates.add(seen)

        unread = _read_answers(entry, cells)
        _read_appointment_day(entry, cells["seen_on"], seen)
        self._read_person(entry, cells, born)
        spare = row[len(header.headings) :]
        if spare and (unread or entry.faults or any(map(tidy, spare))):
            # A cell may be under the wrong heading, so only what stops a call is believed.
            entry.person, entry.faults = None, [_SPILLED]
        if entry.attended is None:
            entry.notes.append(_unknown_status(cells["attended"]))
        return entry

    def _read_person(
        self, entry: Entry, cells: dict[str, str], written: WrittenDate | None
    ) -> None:
        born = _date_of_birth(entry, cells["date_of_birth"], written, entry.seen_on or self._today)
        number = cells["patient_ref"]
        entry.patient_ref = normalise_identifier(whole_number(number), born)
        if entry.patient_ref is None:
            entry.faults.insert(0, _identifier_fault(number))

        first_name = self._first_name(cells.get("first_name", ""))
        surname = self._surname(cells.get("surname", ""))
        if "full_name" in cells:
            first_part, last_part = names.split_full_name(cells["full_name"])
            first_name, surname = first_name or first_part, surname or last_part
        if not (first_name and surname):
            entry.faults.append(
                "It needs a first name and a surname, with no digits or stray characters."
            )
        elif entry.patient_ref and born:
            phone = _phone(entry, cells)
            entry.person = Person(
                entry.patient_ref, first_name, surname, born, phone, entry.facts, []
            )


def _is_about_a_patient(row: list[str], cells: dict[str, str], dated: bool) -> bool:
    if _TOTAL.match(next(filter(None, row), "")) and not (dated and cells["attended"]):
        return False
    if any(HOLDS_NHS_NUMBER.search(cell) for cell in row) or is_rounded(cells["patient_ref"]):
        return True
    filled = [text for text in cells.values() if text]
    # A total or a "Last run:" line has labels and counts, which a patient's row does not.
    if any(text.endswith(":") for text in filled):
        return False
    worded = [text for text in filled if not (text.isdigit() and len(text) < 7)]
    answered = yes_or_no("attended", cells["attended"]) is not None
    return len(worded) >= 3 or (dated and answered)


def _read_appointment_day(entry: Entry, text: str, written: WrittenDate | None) -> None:
    day = written.on_or_before(_LATEST_APPOINTMENT) if written else None
    if day and day >= _EARLIEST_APPOINTMENT:
        entry.seen_on = day
    else:
        entry.faults.append(_date_fault("appointment date", text))


def _date_of_birth(
    entry: Entry, text: str, written: WrittenDate | None, seen_on: date
) -> date | None:
    if written is None or written.on_or_before(_LATEST_APPOINTMENT) is None:
        entry.faults.append(_date_fault("date of birth", text))
        return None
    born = written.on_or_before(seen_on)
    if born is None:
        entry.faults.append("The date of birth is after the appointment.")
        return None
    age = (seen_on - born).days / 365.25
    if age > _OLDEST:
        entry.faults.append("The date of birth is too long ago to be right.")
        return None
    if written.year < 100 and age < _ADULT:
        entry.notes.append(
            "The year of birth has two digits and reads as a child's, and children are not rung. "
            "If this patient is over 100, write the year in full."
        )
    return born


def _date_fault(label: str, text: str) -> str:
    if not text:
        return f"The {label} is blank."
    return f"The {label} is not a real date such as 31/03/2027 or 31-Mar-2027."


def _identifier_fault(text: str) -> str:
    if not text:
        return "The NHS number is blank."
    if is_rounded(text):
        return f"The NHS number {_ROUNDED}."
    if HOLDS_NHS_NUMBER.fullmatch(whole_number(text)):
        return "The NHS number fails its check digit, so a digit is wrong."
    return "The NHS number is not ten digits."


def _phone(entry: Entry, cells: dict[str, str]) -> str | None:
    """Her mobile, or else her home number."""
    phone, unread = None, []
    for name in ("phone", "home_phone"):
        if text := cells.get(name):
            if phone := normalise_phone(whole_number(text)):
                break
            unread.append(text)
    if unread:
        why = _ROUNDED if is_rounded(unread[0]) else "is not one whole number with its area code"
        result = "The other number is used." if phone else "The patient is left with no number."
        entry.notes.append(f"A phone number {why}. {result}")
    return phone


def _read_answers(entry: Entry, cells: dict[str, str]) -> bool:
    """Fill in the yes-or-no columns, and say whether any was unreadable."""
    noted = len(entry.notes)

    def answer(name: str, if_unread: bool | None, result: str) -> bool | None:
        meaning = yes_or_no(name, cells[name]) if cells[name] else None
        if cells[name] and meaning is None:
            entry.notes.append(f"“{FIELDS[name].label}” is neither yes nor no. {result}")
            return if_unread
        return meaning

    if "medication_changed" in cells:
        entry.medication_changed = answer("medication_changed", None, "It is taken as blank.")
    if "consent" in cells:
        entry.facts["consent"] = answer("consent", None, "That is not consent.")
    if cells.get("uses_portal"):
        entry.facts["uses_portal"] = answer("uses_portal", True, "It is taken as yes.")
    if cells.get("registered"):
        entry.facts["registered"] = answer("registered", False, "It is taken as no.")
    # These two often hold a description or a date, which means yes and is not kept.
    if "communication_need" in cells:
        need = cells["communication_need"]
        entry.facts["communication_need"] = (
            bool(need) and yes_or_no("communication_need", need) is not False
        )
    if gone := cells.get("left_or_died"):
        stayed = yes_or_no("left_or_died", gone) is False
        entry.facts["registered"] = stayed and entry.facts.get("registered", True)
    return len(entry.notes) > noted


def _unknown_status(text: str) -> str:
    if not text:
        return "The status is blank, so this appointment brings no call."
    quoted = f" “{text}”" if _STATUS.fullmatch(text) else ""
    return f"The status{quoted} does not say that the patient was seen, so it brings no call."
