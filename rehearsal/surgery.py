"""An invented Practice, set up and ready to dial on the rehearsal network."""

import csv
import io
from collections.abc import Iterable, Mapping

from practice import clock
from practice.lists.reading import read_list
from practice.lists.rows import ReadList
from practice.lists.storing import store_list
from practice.models import Practice, Staff
from references.editing.publishing import shipped_digest

ACCOUNT_SID = "AC" + "0" * 32
AUTH_TOKEN = "rehearsal-network-only"
BOOKING_LINE = "+441632960001"
STAFFED_LINE = "+441632960003"


def open_practice(name: str = "Elm Road Surgery", **settings: object) -> Practice:
    ready: dict[str, object] = {
        "public_number": "+441632960000",
        "booking_line": BOOKING_LINE,
        "duty_phone": "+447700900001",
        "duty_email": "duty@example.org",
        "second_phone": "+447700900002",
        "second_email": "second@example.org",
        "twilio_account_sid": ACCOUNT_SID,
        "twilio_auth_token": AUTH_TOKEN,
        "twilio_number": "+441632960002",
        "fallback_url": "https://fallback.example.org/fallback.xml",
        "test_call_answered_at": clock.now(),
        "signed_off_at": clock.now(),
        "signed_off_digest": shipped_digest(),
    }
    return Practice.objects.create(name=name, **ready | settings)


def hire(practice: Practice, username: str, name: str, role: str = Staff.Role.REVIEWER) -> Staff:
    staff = Staff(practice=practice, username=username, name=name, role=role)
    staff.set_unusable_password()
    staff.save()
    return staff


def nhs_number(serial: int) -> str:
    """A different one for each serial, from the range kept for testing."""
    # Of any two neighbouring stems, at least one has a check digit.
    stems = (f"999{2 * serial + nudge:06}" for nudge in (0, 1))
    checks = {stem: -sum(int(d) * (10 - i) for i, d in enumerate(stem)) % 11 for stem in stems}
    return next(f"{stem}{check}" for stem, check in checks.items() if check < 10)


def import_rows(practice: Practice, rows: Iterable[Mapping[str, object]]) -> ReadList:
    """Through the real importer, as a file with these columns."""
    listed = list(rows)
    file = io.StringIO()
    writer = csv.DictWriter(file, listed[0])
    writer.writeheader()
    writer.writerows(listed)
    read = read_list(file.getvalue().encode(), practice.today(clock.now()))
    store_list(practice, read, by=None)
    return read
