"""Every cell that version 0.1.0 stored is still there, unless it is accounted for here."""

import pytest
from django.core.management import call_command
from django.db import IntegrityError, connection

from calls.models import Call, Message
from checkin import conversation as checkin
from practice.models import AuditEntry, Statement
from rebooking import conversation as rebooking
from review.models import Alert, Booking

pytestmark = pytest.mark.servers

RENAMED = {
    "review_summons": "review_alert",
    "practice_remnant": "practice_deletedpatient",
    "practice_patient.recorded_need": "need_note",
    "review_taking": "review_assignment",
    "checkin_flag.needs_paging": "needs_alert",
    "practice_practice.flag_unattended": "held_for_red_flags",
}
# Each is now held in another form, or mattered only until a call's next turn.
MOVED = {
    "review_alert",
    "review_summons.second_alerted",
    "review_release.found_in_book",
    "checkin_flag.pages",
    "calls_call.last_reply",
    "calls_call.state",
    # See test_sources_of_facts.py.
    "practice_patient.consent_withdrawn_at",
    "practice_patient.registered",
    "practice_patient.listed_need",
    "practice_patient.listed_phone",
    "practice_patient.list_rank",
    "practice_practice.twilio_auth_token",
    "otp_totp_totpdevice",
    "otp_static_staticdevice",
    "otp_static_statictoken",
}
DJANGOS_OWN = ("django_", "auth_")


def everything():
    tables = {}
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {table}")
            names = [column[0] for column in cursor.description]
            rows = [dict(zip(names, row, strict=True)) for row in cursor]
            tables[table] = {row.get("id", row[names[0]]): row for row in rows}
    return tables


def lost(before, after):
    for table, rows in before.items():
        if table in MOVED or table.startswith(DJANGOS_OWN):
            continue
        for key, row in rows.items():
            kept = after.get(RENAMED.get(table, table), {}).get(key, {})
            for name, value in row.items():
                place = f"{table}.{name}"
                if place not in MOVED and kept.get(RENAMED.get(place, name), ...) != value:
                    yield place


def test_nothing_is_lost(released):
    before = everything()
    assert (len(before["practice_patient"]), len(before["calls_turn"])) == (34, 402)

    call_command("migrate", verbosity=0)

    assert sorted(set(lost(before, everything()))) == []
    sent = [row["sent_at"] is not None for row in before["review_alert"].values()]
    assert Message.objects.filter(alerts__isnull=False, sent_at__isnull=False).count() == sum(sent)
    assert Alert.objects.filter(rounds=2).count() == sum(
        row["second_alerted"] for row in before["review_summons"].values()
    )
    assert all(checkin.state_of(call) for call in Call.objects.filter(kind="checkin"))
    assert sum(rebooking.state_of(c).confirmed for c in Call.objects.filter(kind="rebooking")) == 3
    said = set(Statement.objects.values_list("patient__first_name", "source", "said__phone"))
    assert {("Frank", "list", "+447700900111"), ("Frank", "staff", "+447700900777")} <= said
    withdrawal = Statement.objects.get(patient__first_name="Sheila", source="staff")
    assert (withdrawal.said, withdrawal.audit_entry.action) == (
        {"consent": False},
        "withdrew consent",
    )
    bookings = Booking.objects.values_list(
        "item__patient__first_name", "booked_by__username", "told_by__username", "ending"
    )
    assert set(bookings) == {
        ("Edith", None, "reviewer", ""),
        ("Harold", None, None, ""),
        ("Olive", None, None, "not_in_book"),
        ("Percy", "reviewer", "reviewer", ""),
        ("Enid", "reviewer", "reviewer", ""),
    }
    with pytest.raises(IntegrityError):
        AuditEntry.objects.all().delete()
