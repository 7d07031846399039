"""One row of a list, read cell by cell. Each unreadable cell is taken the safest way."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache

from practice.identifiers import normalise_identifier
from practice.lists import names, statuses
from practice.lists.answers import read_answers
from practice.lists.cells import is_rounded, tidy, whole_number
from practice.lists.columns import FIELDS, Chosen, Header
from practice.lists.dates import WrittenDate, read_date
from practice.lists.limits import ListRefused, ReadsTwoWays
from practice.lists.rows import Entry, Person, Place
from practice.lists.sheets import HOLDS_NHS_NUMBER
from practice.phones import normalise_phone

_EARLIEST_APPOINTMENT, _LATEST_APPOINTMENT = date(2000, 1, 1), date(2099, 12, 31)
_ADULT, _OLDEST = 18, 118
# Anything longer may be clinical text in the wrong column, so it is not quoted.
_STATUS = re.compile(r"(?=.{1,30}$)[A-Za-z][a-z]*(?:[ \-/]+[A-Za-z][a-z]*){0,3}|[A-Z]{2,4}")
_TOTAL = re.compile(r"\s*(?:grand |sub)?totals?\b", re.IGNORECASE)
_ROUNDED = (
    "was rounded by a spreadsheet (as in 9.99E+09). Format the column as text and export again"
)
_ABOUT_THE_SLOT = ("clinician", "slot_type")
# A session's own heading may fill these too.
_NOT_TELLING = (*_ABOUT_THE_SLOT, "other_first_name")
_SPILLED = "Its cells do not line up with the headings, most likely because one holds a comma."


class EntryReader:
    """Reads the rows of one file, in which the same names and dates come up again and again."""

    def __init__(self, today: date, chosen: Chosen, excluding: Sequence[str] = ()) -> None:
        self._today = today
        self._excluding = excluding
        self._excluding_at: dict[tuple[str, ...], list[int]] = {}
        self._date_order, self._name_order = chosen.get("dates"), chosen.get("names")
        self._read_date = cache(self._date_in)
        self._first_name = cache(names.read_first_name)
        self._surname = cache(names.read_surname)
        self.attended_dates: set[WrittenDate] = set()
        self.two_way_names = 0

    def _date_in(self, text: str) -> WrittenDate | None:
        written = read_date(text)
        return written.swapped() if written and self._date_order == "month-first" else written

    def read(self, place: Place, row: list[str], header: Header) -> Entry | None:
        """None for a title, a total or a heading."""
        width = len(row)
        cells = {name: tidy(row[at]) if at < width else "" for name, at in header.positions.items()}
        entry = Entry(place)
        born, seen = self._read_date(cells["date_of_birth"]), self._read_date(cells["seen_on"])
        entry.attended = statuses.was_seen(cells["attended"])
        if not (born and seen) and not _is_about_a_patient(row, cells, bool(born or seen)):
            return None
        for name, written in (("date_of_birth", born), ("seen_on", seen)):
            if written and written.is_month_first:
                raise self._wrong_order(f"In {place}, the {FIELDS[name].label.lower()}")
        if seen and entry.attended:
            self.attended_dates.add(seen)

        unread = read_answers(entry, cells, header)
        entry.clinician, entry.slot_type = (
            cells.get(name, "").replace(";", ",") for name in _ABOUT_THE_SLOT
        )
        if self._excluding:
            entry.excluded = self._is_excluded(row, header)
        _read_appointment_day(entry, cells["seen_on"], seen)
        self._read_person(entry, cells, born)
        spare = row[len(header.headings) :]
        if spare and (unread or entry.faults or any(map(tidy, spare))):
            # A cell may be under the wrong heading, so only what stops a call is believed.
            entry.person, entry.faults = None, [_SPILLED]
        if entry.attended is None:
            entry.notes.append(_unknown_status(cells["attended"]))
        return entry

    def _is_excluded(self, row: list[str], header: Header) -> bool | None:
        if header.headings not in self._excluding_at:
            self._excluding_at[header.headings] = header.positions_of(self._excluding)
        if not (positions := self._excluding_at[header.headings]):
            return None
        return any(statuses.is_ticked(tidy(row[at])) for at in positions if at < len(row))

    def _wrong_order(self, where: str) -> ListRefused:
        if not self._date_order:
            return ReadsTwoWays(f"{where} has the month before the day.", "dates")
        return ListRefused(
            f"{where} is not written {self._date_order.replace('-', ' ')}, so no date in the file "
            "can be trusted. Write them all one way, or with the month's name, and try again."
        )

    def _read_person(
        self, entry: Entry, cells: dict[str, str], written: WrittenDate | None
    ) -> None:
        born = _date_of_birth(entry, cells["date_of_birth"], written, entry.seen_on or self._today)
        number = cells["patient_ref"]
        entry.patient_ref = normalise_identifier(whole_number(number), born)
        if entry.patient_ref is None:
            entry.faults.insert(0, _identifier_fault(number))

        other = self._first_name(cells.get("other_first_name", "")) or ""
        first_name: str | None = self._first_name(cells.get("first_name", "")) or other
        surname = self._surname(cells.get("surname", ""))
        if "full_name" in cells:
            first_part, last_part = self._split(entry, cells["full_name"], first_name, surname)
            first_name, surname = first_name or first_part, surname or last_part
        if not (first_name and surname):
            entry.faults.append(
                "It needs a first name and a surname, with no digits or stray characters."
            )
        elif entry.patient_ref and born:
            phone = _phone(entry, cells)
            entry.person = Person(
                entry.patient_ref, first_name, surname, born, phone, entry.facts, [], other
            )

    def _split(
        self, entry: Entry, full_name: str, first_name: str | None, surname: str | None
    ) -> tuple[str | None, str | None]:
        """A column of first names or of surnames shows which way round the full name is."""
        surname_first = self._name_order == "surname-first"
        if names.reads_two_ways(full_name):
            leading = full_name.partition(" ")[0]
            if surname:
                surname_first = names.is_same_first_name(surname, leading)
            elif first_name:
                surname_first = not names.is_same_first_name(first_name, leading)
            elif not self._name_order:
                self.two_way_names += 1
                entry.notes.append(
                    "The name is all capitals. Its first word is taken as the first name."
                )
        return names.split_full_name(full_name, surname_first=surname_first)


def _is_about_a_patient(row: list[str], cells: dict[str, str], dated: bool) -> bool:
    if _TOTAL.match(next(filter(None, row), "")) and not (dated and cells["attended"]):
        return False
    if any(HOLDS_NHS_NUMBER.search(cell) for cell in row) or is_rounded(cells["patient_ref"]):
        return True
    filled = [text for name, text in cells.items() if text and name not in _NOT_TELLING]
    # A total or a "Last run:" line has labels and counts, which a patient's row does not.
    if any(text.endswith(":") for text in filled):
        return False
    worded = [text for text in filled if not (text.isdigit() and len(text) < 7)]
    answered = statuses.was_seen(cells["attended"]) is not None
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
        result = "The other number is used." if phone else "It is not used."
        entry.notes.append(f"A phone number {why}. {result}")
    return phone


def _unknown_status(text: str) -> str:
    if not text:
        return "The status is blank, so this appointment brings no call."
    quoted = f" “{text}”" if _STATUS.fullmatch(text) else ""
    return f"The status{quoted} does not say that the patient was seen, so it brings no call."
