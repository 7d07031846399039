"""Small invented lists."""

import csv
import io
from datetime import date

from openpyxl import Workbook

from practice.lists.reading import read_list

TODAY = date(2027, 3, 15)
ADA = {
    "NHS Number": "999 000 0018",
    "First name": "Ada",
    "Surname": "Finch",
    "Date of Birth": "02/06/1941",
    "Mobile": "07700 900123",
    "Appointment Date": "12/03/2027",
    "Status": "Seen",
    "Notes": "ZZCLIN ankles",
    "Meds changed": "No",
    "Consent": "Yes",
}
SHORT = {
    "nhs": "NHS Number", "first": "First name", "surname": "Surname", "born": "Date of Birth",
    "phone": "Mobile", "seen": "Appointment Date", "status": "Status", "notes": "Notes",
    "meds": "Meds changed", "consent": "Consent",
}  # fmt: skip


def ada(**changes):
    """Her row. None drops a column, and an unknown key adds one."""
    row = ADA | {SHORT.get(key, key): value for key, value in changes.items()}
    return {heading: value for heading, value in row.items() if value is not None}


def zoe(**changes):
    return ada(**{"nhs": "9990000026", "first": "Zoë", "born": "23/11/1938", **changes})


def table(*rows):
    return [list(rows[0]), *(list(row.values()) for row in rows)]


def as_csv(lines, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(lines)
    return text.getvalue().encode(encoding)


def as_xlsx(edit=None, **sheets):
    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, lines in sheets.items():
        sheet = workbook.create_sheet(name)
        for line in lines:
            sheet.append(line)
    if edit:
        edit(workbook)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def read(*rows, chosen=None):
    return read_list(as_csv(table(*rows)), TODAY, chosen)
