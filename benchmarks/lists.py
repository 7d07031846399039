"""Time a long list through `holdfor import`, while a live call's writes wait their turn.

    python -m benchmarks.lists [ROWS]

It uses a throwaway SQLite database, or the empty PostgreSQL database at DATABASE_URL.
"""

import csv
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

import django
from django.core.management import call_command

from practice.identifiers import normalise_identifier

HEADINGS = [
    "NHS Number", "Full Name", "Date of Birth", "Mobile Telephone", "Appointment Date",
    "Current Slot Status", "Booking Notes", "Medication Changed", "Follow-up Call Consent",
]  # fmt: skip
LETTERS = str.maketrans("0123456789", "ABDEGILMOR")


def invented_rows(count: int, shift: int = 0) -> Iterator[list[str]]:
    """Each row is another patient, which is the most work. `shift` changes every number."""
    numbers = filter(None, map(normalise_identifier, map(str, range(9_990_000_000, 10**10))))
    for at, number in zip(range(count), numbers, strict=False):
        born = date(1930, 1, 1) + timedelta(days=at % 12_000)
        name = f"{number[3:].translate(LETTERS)}, Ada (Mrs)"
        phone = f"07700 900{(at + shift) % 1000:03}"
        seen = f"{8 + at % 5:02}-Mar-2027"
        yield [number, name, f"{born:%d/%m/%Y}", phone, seen, "Left", "x" * 60, "No", "Yes"]


def time_import(label: str, path: Path) -> None:
    from practice.models import Closure

    began, waits = time.monotonic(), []
    command = [str(Path(sys.executable).with_name("holdfor")), "import", str(path)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            asked = time.monotonic()
            Closure.objects.update(reason="")
            waits.append(time.monotonic() - asked)
            time.sleep(0.05)
    if run.returncode:
        sys.exit("The import failed.")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    print(
        f"{label:<22} {time.monotonic() - began:5.1f} s   peak so far {peak} MB   "
        f"longest wait to write {max(waits) * 1000:.0f} ms"
    )


def main(count: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HOLDFOR_DATA=folder, DJANGO_SETTINGS_MODULE="holdfor.settings")
        django.setup()
        from practice.models import Practice

        call_command("migrate", verbosity=0, skip_checks=True)
        if Practice.objects.exists():
            sys.exit("DATABASE_URL must name an empty database.")
        Practice.objects.create(name="Elm Road Surgery")
        path = Path(folder, "list.csv")
        for label, shift in (
            ("first import", 0),
            ("the same again", 0),
            ("every number changed", 1),
        ):
            with path.open("w", newline="") as file:
                csv.writer(file).writerows([HEADINGS, *invented_rows(count, shift)])
            time_import(label, path)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
