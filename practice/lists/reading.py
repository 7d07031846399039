"""Read a whole list and check it, with no database."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain, islice

from practice.lists.cells import tidy
from practice.lists.columns import Chosen, Header, has_heading, read_header
from practice.lists.dates import may_be_month_first, read_date
from practice.lists.entries import EntryReader
from practice.lists.limits import EXPORT_LESS, MAX_ROWS, ListRefused, ReadsTwoWays, too_many_rows
from practice.lists.merging import merge_into
from practice.lists.rows import Entry, Place, ReadList, Remark, in_file_order
from practice.lists.sheets import MAX_COLUMNS, TOP_ROWS, NumberedRow, Sheet, open_sheets

_LONG_NUMBER = re.compile(r"[0-9](?:[ -]?[0-9]){8}")
_FEWEST_HEADINGS = 3


def read_list(
    data: bytes, today: date, chosen: Chosen | None = None, excluding: Sequence[str] = ()
) -> ReadList:
    """Read a CSV, TSV or Excel list, or raise ListRefused.

    `chosen` maps a key of FIELDS to a heading, or to NOT_IN_FILE. A heading that this file does
    not have is ignored, so that choices can be remembered from one list to the next. It also
    maps a key of QUESTIONS to its answer. `excluding` are the headings whose yes excludes.
    """
    chosen = chosen or {}
    sheets = open_sheets(data)
    headers = [None if sheet.hidden else _take_header(sheet, chosen) for sheet in sheets]
    if sum(sheet.length for sheet in sheets) > MAX_ROWS:
        raise too_many_rows()
    best = min(filter(None, headers), key=lambda header: len(header.missing), default=None)
    if best is None:
        raise ListRefused(
            "No row of headings was found. A list needs one, with headings such as NHS Number, "
            "Date of Birth and Appointment Date."
        )
    best.check()

    read = ReadList(best.named, best.columns)
    reader = EntryReader(today, chosen, excluding)
    parts = []
    for sheet, header in zip(sheets, headers, strict=True):
        if header and not header.missing:
            header.check()
            parts.append(_entries(sheet, len(sheets) > 1, header, chosen, reader))
        elif sheet.hidden or sheet.length:
            why = "it is hidden" if sheet.hidden else "it lacks the headings of a list"
            read.notes.append(Remark(None, f"Sheet “{sheet.name}” was not read, because {why}."))
    merge_into(read, chain.from_iterable(parts))
    if "dates" not in chosen and may_be_month_first(reader.attended_dates, today):
        cause = "The appointment dates are more recent if read with the month before the day."
        raise ReadsTwoWays(cause, "dates")
    if reader.two_way_names * 2 > len(read.people):
        cause = "The names are in capitals with no comma, so either word could be the surname."
        raise ReadsTwoWays(cause, "names")
    read.notes.extend(Remark(None, note) for note in _notes_on_the_whole(read, today))
    read.notes.extend(
        Remark(None, f"The cohort's column “{heading}” is not in this list, so it excludes nobody.")
        for heading in excluding
        if not has_heading(read.headings, heading)
    )
    read.bad_rows, read.notes = in_file_order(read.bad_rows), in_file_order(read.notes)
    return read


def _take_header(sheet: Sheet, chosen: Chosen) -> Header | None:
    """Find the headings, and leave the sheet with the rows after them, or all if it has none."""
    top = list(islice(sheet.rows, TOP_ROWS))
    if any(len(cells) > MAX_COLUMNS and any(cells[MAX_COLUMNS:]) for _, cells in top):
        raise ListRefused(f"The file has more than {MAX_COLUMNS} columns. {EXPORT_LESS}")
    at, header = _find_header(top, chosen) or (-1, None)
    sheet.rows = chain(top[at + 1 :], sheet.rows)
    sheet.length -= at + 1
    return header


def _find_header(top: list[NumberedRow], chosen: Chosen) -> tuple[int, Header] | None:
    is_data = [_holds_data(cells) for _, cells in top]
    headers = (read_header(cells[:MAX_COLUMNS], chosen) for _, cells in top)
    # With a line break lost, the headings and the first patient are one row.
    run_together = [any(map(_LONG_NUMBER.search, cells[:MAX_COLUMNS])) for _, cells in top]
    candidates = {
        at: header
        for at, header in enumerate(headers)
        if not (run_together[at] or (is_data[at] and header.missing))
    }
    known = [each for each in candidates.items() if len(each[1].positions) >= _FEWEST_HEADINGS]
    if known:
        return min(known, key=lambda each: len(each[1].missing))
    # Headings that we do not know can still be offered, if they sit right above the first patient.
    for at, (_, cells) in enumerate(top):
        if is_data[at] and sum(map(bool, cells)) >= 5:
            above = candidates.get(at - 1)
            return (at - 1, above) if above and len(above.named) >= 5 else None
    return None


def _holds_data(cells: list[str]) -> bool:
    """Headings are shown to staff, so a patient's row must never be mistaken for them."""
    return any(_LONG_NUMBER.search(cell) or read_date(tidy(cell)) for cell in cells[:MAX_COLUMNS])


def _entries(
    sheet: Sheet, name_it: bool, header: Header, chosen: Chosen, reader: EntryReader
) -> Iterator[Entry]:
    for number, cells in sheet.rows:
        entry = reader.read(Place(sheet.name if name_it else "", number), cells, header)
        if entry and entry.patient_ref:
            yield entry
        elif again := _as_header(cells, chosen):
            # A new page, or another export pasted below, perhaps with its columns reordered.
            header = again
        elif entry:
            yield entry


def _as_header(cells: list[str], chosen: Chosen) -> Header | None:
    if sum(map(bool, cells)) < 5 or _holds_data(cells):
        return None
    header = read_header(cells[:MAX_COLUMNS], chosen)
    if len(header.positions) < _FEWEST_HEADINGS:
        return None
    header.check()
    return header


def _notes_on_the_whole(read: ReadList, today: date) -> Iterator[str]:
    if not (read.rows or read.bad_rows):
        yield "There are no appointments below the headings."
    if "consent" not in read.columns:
        yield (
            "No column was taken for consent. Recorded consent stays as it is, and a new patient "
            "is not rung until consent is recorded."
        )
    if "medication_changed" not in read.columns:
        yield "No column was taken for a change of medication, so that question will not be put."
    if ahead := sum(1 for row in read.rows if row.attended and row.seen_on > today):
        yield f"Appointments marked as attended but dated after today: {ahead:,}. Check the dates."
