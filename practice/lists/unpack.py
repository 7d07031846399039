"""A program that turns a workbook on standard input into JSON Lines on standard output.

The library lays a sheet out as a full grid, so one stray cell far from the list can take gigabytes.
It therefore runs here, under a memory limit and apart from the process that holds calls.
Each sheet is a line `{"sheet", "hidden"}`, followed by `[number, cells]` for each row with a value.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from datetime import date
from io import BytesIO

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

DAMAGED, LOCKED, TOO_LONG, TOO_LARGE = range(10, 14)
MAX_MEMORY = 1024**3
MAX_CELLS = 10_000_000
MAX_OUTPUT = 150 * 1024**2
# Longer than any name, date or heading.
LONGEST_CELL = 200


def unpack(data: bytes, rows_left: int) -> int:
    """Write the workbook out, and return the exit status."""
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    written = 0
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        hidden = about.visible != SheetVisibleEnum.Visible
        print(json.dumps({"sheet": about.name, "hidden": hidden}))
        if hidden:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
        if sheet.end is None:
            continue
        if _area(sheet) > MAX_CELLS:
            return TOO_LARGE
        # An error such as #N/A is kept, so that it is shown to staff and not taken for a blank.
        rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
        for number, row in enumerate(rows, 1):
            if row.count("") == len(row):
                continue
            rows_left -= 1
            written += sys.stdout.write(json.dumps([number, list(map(_as_text, row))]) + "\n")
            if rows_left < 0:
                return TOO_LONG
            if written > MAX_OUTPUT:
                return TOO_LARGE
    return 0


def _area(sheet: CalamineSheet) -> int:
    return (sheet.total_height + 1) * sheet.width


def _as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell[:LONGEST_CELL]
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, date):
        return cell.isoformat()
    return str(cell)


def main() -> int:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        # A core file would put the whole workbook on disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        return unpack(sys.stdin.buffer.read(), rows_left=int(sys.argv[1]))
    except PasswordError:
        return LOCKED
    except CalamineError as error:
        return TOO_LARGE if str(error).startswith("Cell limit") else DAMAGED


if __name__ == "__main__":
    sys.exit(main())
