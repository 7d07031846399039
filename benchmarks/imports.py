"""A long list, by `holdfor import` and by upload, while other work waits its turn to write."""

import csv
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from django.db import transaction

from benchmarks.browser import Admin
from benchmarks.figures import Figure, shown, timed
from benchmarks.installation import Installation
from benchmarks.processes import Cost, run_holdfor, serving
from practice.identifiers import normalise_identifier
from practice.models import Appointment, Closure, Patient, Practice
from rehearsal import surgery
from rehearsal.soak.population import DUE_DAY

SMALL, LARGE = 10_000, 100_000
HEADINGS = [
    "NHS Number", "Full Name", "Date of Birth", "Mobile Telephone", "Appointment Date",
    "Current Slot Status", "Booking Notes", "Medication Changed", "Follow-up Call Consent",
]  # fmt: skip
LETTERS = str.maketrans("0123456789", "ABDEGILMOR")


def _write_list(path: Path, count: int) -> Path:
    """Each row is another patient, which is the most work. None is due yet."""
    numbers = filter(None, map(normalise_identifier, map(str, range(9_990_000_000, 10**10))))
    with path.open("w", newline="") as file:
        (writer := csv.writer(file)).writerow(HEADINGS)
        for at, number in zip(range(count), numbers, strict=False):
            born = f"{date(1930, 1, 1) + timedelta(days=at % 12_000):%d/%m/%Y}"
            name = f"{number[3:].translate(LETTERS)}, Ada (Mrs)"
            phone = f"07700 900{at % 1000:03}"
            seen = f"{DUE_DAY - timedelta(days=at % 3):%d-%b-%Y}"
            writer.writerow([number, name, born, phone, seen, "Left", "x" * 60, "No", "Yes"])
    return path


def _by_command(path: Path, practice: Practice) -> tuple[Cost, float]:
    waits = []
    cost = run_holdfor(
        *("import", str(path), f"--practice={practice.pk}"),
        meanwhile=lambda: waits.append(timed(lambda: Closure.objects.update(reason=""))),
    )
    return cost, max(waits)


def _by_upload(path: Path, practice: Practice) -> tuple[Cost, float]:
    """The preview and the import together."""
    with serving() as pid:
        admin = Admin(practice, pid)
        read = admin.post("/lists/", files={"file": path.read_bytes()})
        stored = admin.post(f"/lists/previews/{read.job.pk}/import/")
    cost = Cost(read.seconds + stored.seconds, max(read.megabytes, stored.megabytes))
    return cost, max(read.longest_webhook, stored.longest_webhook)


@transaction.atomic
def _unchecked(path: Path) -> None:
    """The baseline: the same rows, straight from the file into their tables."""
    practice = Practice.objects.create(name="Baseline")
    with path.open(newline="") as file:
        _, *rows = csv.reader(file)
    patients = Patient.objects.bulk_create(
        Patient(
            practice=practice,
            patient_ref=number,
            surname=name,
            date_of_birth=date(*map(int, born.split("/")[::-1])),
            phone=phone,
        )
        for number, name, born, phone, *_ in rows
    )
    Appointment.objects.bulk_create(
        Appointment(practice=practice, patient=patient, seen_on=DUE_DAY) for patient in patients
    )


def measure(installation: Installation) -> Iterator[Figure]:
    paths = {
        rows: _write_list(installation.folder / f"{rows}.csv", rows) for rows in (SMALL, LARGE)
    }
    for how, run in (("command", _by_command), ("upload", _by_upload)):
        runs = []
        for rows, path in paths.items():
            practice = surgery.open_practice()
            runs.append(run(path, practice))
            assert practice.appointments.count() == rows
        if how == "command":
            baseline = f"csv and bulk_create {shown(timed(lambda: _unchecked(paths[LARGE])))}"
        (small, short_wait), (large, long_wait) = runs
        yield Figure(
            f"Import of {LARGE:,} rows, by {how}",
            f"{shown(large.seconds)}, {large.megabytes:.0f} MB ({SMALL:,}: {shown(small.seconds)})",
            baseline,
            "under 20 s and 400 MB, linear",
            large.seconds < min(20, small.seconds * LARGE / SMALL) and large.megabytes < 400,
        )
        yield Figure("Longest wait of a write meanwhile", shown(max(short_wait, long_wait)))
