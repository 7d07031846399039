"""Version 0.1 kept a booking in three places: the Rebooking, the Release and the audit trail."""

from datetime import timedelta
from typing import Any

from django.db import migrations

BY_HAND = "booked the appointment and told the patient"
FOUND_AND_TOLD = "checked the appointment book and told the patient"
FOUND = "checked the appointment book and found the booking"
NOT_FOUND = "checked the appointment book and found no booking"
MOMENT = timedelta(seconds=5)


def gather_bookings(apps: Any, schema_editor: Any) -> None:
    Booking = apps.get_model("review", "Booking")
    by_item: dict[int, list[Any]] = {}
    for booking in [*_by_reception(apps), *_by_hand(apps)]:
        by_item.setdefault(booking.item_id, []).append(booking)
    for bookings in by_item.values():
        standing = sorted((b for b in bookings if not b.ended_at), key=lambda b: b.made_at)
        for earlier in standing[:-1]:
            earlier.ended_at, earlier.ending = standing[-1].made_at, "replaced"
    Booking.objects.bulk_create([each for bookings in by_item.values() for each in bookings], 500)
    items = apps.get_model("review", "ReviewItem").objects
    items.filter(standing="nothing_raised").update(attention="together")


def _by_reception(apps: Any) -> list[Any]:
    Booking = apps.get_model("review", "Booking")
    checks: dict[int, list[Any]] = {}
    entries = apps.get_model("practice", "AuditEntry").objects
    for entry in entries.filter(action__in=[FOUND_AND_TOLD, FOUND, NOT_FOUND]).order_by("at"):
        checks.setdefault(entry.patient_id, []).append(entry)
    rebookings = apps.get_model("rebooking", "Rebooking").objects.exclude(finished_at=None)
    bookings, found_items = [], set()
    # Finding one marked all of the item's earlier Releases too, so only the latest counts.
    for rebooking in rebookings.select_related("release").order_by("-release_id"):
        release = rebooking.release
        is_found = release.found_in_book and release.item_id not in found_items
        if rebooking.outcome != "booked" and not is_found:
            continue
        booking = Booking(
            practice_id=release.practice_id,
            item_id=release.item_id,
            release=release,
            made_at=rebooking.finished_at,
            starts_at=rebooking.binding_at,
            mode="" if release.mode == "any" else release.mode,
            clinician=release.clinician,
        )
        wanted = [FOUND_AND_TOLD, FOUND] if release.found_in_book else [NOT_FOUND]
        hers = checks.get(rebooking.patient_id, [])
        check = next((e for e in hers if e.at >= booking.made_at and e.action in wanted), None)
        at, by = (check.at, check.staff_id) if check else (booking.made_at, None)
        if release.found_in_book:
            found_items.add(release.item_id)
            booking.found_at, booking.found_by_id = at, by
            if check and check.action == FOUND_AND_TOLD:
                booking.told_at, booking.told_by_id = at, by
        elif release.found_in_book is False:
            booking.ended_at, booking.ended_by_id, booking.ending = at, by, "not_in_book"
        bookings.append(booking)
    return bookings


def _by_hand(apps: Any) -> list[Any]:
    """Its slot was never asked for. It belongs to the item that was closed at that moment."""
    Booking, ReviewItem = (apps.get_model("review", name) for name in ("Booking", "ReviewItem"))
    bookings = []
    for entry in apps.get_model("practice", "AuditEntry").objects.filter(action=BY_HAND):
        hers = ReviewItem.objects.filter(
            patient=entry.patient_id,
            appeared_at__lte=entry.at,
            checkin__result__wants_seen__in=["yes", "unsure"],
        )
        closed_then = hers.filter(closed_at__range=(entry.at - MOMENT, entry.at))
        reopened = hers.exclude(closed_at__lte=entry.at)
        if item := closed_then.order_by("closed_at").last() or reopened.order_by("pk").last():
            bookings.append(
                Booking(
                    practice_id=item.practice_id,
                    item=item,
                    **dict.fromkeys(("made_at", "found_at", "told_at"), entry.at),
                    **dict.fromkeys(("booked_by_id", "found_by_id", "told_by_id"), entry.staff_id),
                )
            )
    return bookings


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0005_bookings_and_flag_outcomes"),
        ("rebooking", "0002_what_reception_said"),
    ]
    operations = [migrations.RunPython(gather_bookings, migrations.RunPython.noop)]
