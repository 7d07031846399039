"""From a file's bytes to numbered rows of text. Nothing is written to disk."""

import csv
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO, TextIOWrapper
from itertools import islice

from charset_normalizer import from_bytes

from practice.lists import unpack
from practice.lists.limits import (
    MAX_BYTES,
    MAX_ROWS,
    ListRefused,
    too_large,
    too_many_rows,
)

NumberedRow = tuple[int, list[str]]

# Titles and blank lines may push the headings this far down.
TOP_ROWS = 100
MAX_COLUMNS = 500
HOLDS_NHS_NUMBER = re.compile(r"(?<![0-9])[0-9]{3}[ -]?[0-9]{3}[ -]?[0-9]{4}(?![0-9])")

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_UNPACKED_BYTES = 300 * 1024 * 1024
_UNPACK_SECONDS = 60
_LONGEST_LINE = 1_000_000
# Excel may save empty rows down to its last.
_LAST_ROW = 1_048_576
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_SEPARATORS = ",\t;|"
_SEPARATOR_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\s*', re.IGNORECASE)
_SAVE_AGAIN = "Open it in Excel and save it as .xlsx or CSV."
_NOT_A_LIST = f"The file is not a CSV, TSV or Excel list, or it is damaged. {_SAVE_AGAIN}"
_TOO_LARGE = (
    "The workbook unpacks to far more than a list needs. Look for a stray cell far below or to "
    "the right of the list, or save the list alone as CSV."
)


@dataclass
class Sheet:
    name: str
    rows: Iterator[NumberedRow]
    # How many of them are left to read.
    length: int = 0
    hidden: bool = False


def open_sheets(data: bytes) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise too_large()
    if not data.strip():
        raise ListRefused("The file is empty.")
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _workbook_sheets(data)
    return [_text_sheet(data)]


def _text_sheet(data: bytes) -> Sheet:
    encoding = _encoding(data)

    def lines() -> Iterator[str]:
        for line in TextIOWrapper(BytesIO(data), encoding, newline=""):
            if len(line) > _LONGEST_LINE:
                raise ListRefused(_NOT_A_LIST)
            # A byte-order mark is also left wherever one file was joined to another.
            yield line.lstrip("\ufeff")

    top = list(islice(lines(), TOP_ROWS))
    if top and top[0].lstrip().lower().startswith(
        ("<?xml", "<html", "<!doctype", "<table", "%pdf")
    ):
        raise ListRefused(_NOT_A_LIST)
    # Excel obeys this first line and does not number it.
    hint = _SEPARATOR_HINT.fullmatch(top[0]) if top else None
    separator = hint[1] if hint and hint[1] in _SEPARATORS else _likeliest_separator(top)
    skipped = 1 if hint else 0
    # Counted first, so that a file that is too long is refused before any work is done on it.
    counted = islice(_records(islice(lines(), skipped, None), separator), MAX_ROWS + TOP_ROWS + 1)
    length = sum(1 for _ in counted)
    return Sheet("", _records(islice(lines(), skipped, None), separator), length)


def _encoding(data: bytes) -> str:
    # The threshold is off because a list of names and numbers looks like noise beside prose.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10)
    fitting = [match.encoding for match in matches]
    if not fitting:
        raise ListRefused(_NOT_A_LIST)
    # Windows-1252 is next to never valid UTF-8 by chance, whichever of them scores better.
    return "utf_8" if fitting[0] == "cp1252" and "utf_8" in fitting else fitting[0]


def _likeliest_separator(top: list[str]) -> str:
    """Notes may be full of commas, but only the separator is in every row."""

    def long_lines(separator: str) -> tuple[int, int]:
        counts = [line.count(separator) for line in top]
        return sum(count >= 5 for count in counts), sum(counts)

    return max(_SEPARATORS, key=long_lines)


def _records(lines: Iterator[str], separator: str) -> Iterator[NumberedRow]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = line = 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num > line + 1 and any(_holds_rows(cell, separator) for cell in cells):
                raise _unclosed_quote(number)
            if number > _LAST_ROW:
                raise too_many_rows()
            line = reader.line_num
            if any(cells):
                yield number, cells
    except csv.Error:
        raise _unclosed_quote(number + 1) from None


def _holds_rows(cell: str, separator: str) -> bool:
    return any(
        line.count(separator) >= 5 and HOLDS_NHS_NUMBER.search(line) for line in cell.splitlines()
    )


def _unclosed_quote(number: int) -> ListRefused:
    return ListRefused(
        f"Row {number} has a cell that runs on and on, most likely after a quotation mark that "
        "is never closed. Remove the mark, or export the list again."
    )


def _workbook_sheets(data: bytes) -> list[Sheet]:
    if data.startswith(_ZIP) and _unpacked_size(data) > _MAX_UNPACKED_BYTES:
        raise ListRefused(_TOO_LARGE)
    try:
        run = subprocess.run(
            [sys.executable, "-P", unpack.__file__, str(MAX_ROWS + TOP_ROWS)],
            input=data,
            stdout=subprocess.PIPE,
            # The library's errors can quote a cell.
            stderr=subprocess.DEVNULL,
            timeout=_UNPACK_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise ListRefused(_TOO_LARGE) from None
    match run.returncode:
        case 0:
            return _split_sheets(run.stdout)
        case unpack.LOCKED:
            raise ListRefused("The workbook has a password. Save a copy without one.")
        case unpack.TOO_LONG:
            raise too_many_rows()
        case unpack.DAMAGED:
            raise ListRefused(_NOT_A_LIST)
        case _:
            raise ListRefused(_TOO_LARGE)


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise ListRefused(_NOT_A_LIST) from None


def _split_sheets(output: bytes) -> list[Sheet]:
    sheets = []
    lines: list[bytes] = []
    for line in BytesIO(output):
        if line.startswith(b"{"):
            about, lines = json.loads(line), []
            sheets.append(Sheet(about["sheet"], map(json.loads, lines), hidden=about["hidden"]))
        else:
            lines.append(line)
            sheets[-1].length += 1
    return sheets
