"""Bookings: an item's one appointment, whoever made it."""

from dataclasses import asdict
from datetime import datetime, timedelta

from django.db import transaction

from practice import audit, clock
from practice.errors import NotAllowed
from practice.failures import run_each_logging_failures
from practice.models import Departure, Staff
from review import items, releases
from review.envelope import Slot
from review.models import Booking, Release, ReviewItem, Standing
from review.standings import Event, move

FURTHEST_AHEAD = timedelta(days=366)


def record_from_reception(item: ReviewItem, release: Release, slot: Slot, now: datetime) -> None:
    """The item must be locked. One that staff made meanwhile stands, and the book is checked."""
    if items.standing_booking(item) is None:
        item.bookings.create(
            practice_id=item.practice_id, release=release, made_at=now, **asdict(slot)
        )


def record_in_doubt(release: Release, now: datetime) -> None:
    """Words that came late put reception's booking in doubt, and nobody has found it yet."""
    unfound = release.bookings.filter(ended_at=None, found_at=None)
    unfound.update(ended_at=now, ending=Booking.Ending.IN_DOUBT)


def check_can_book_by_hand(item: ReviewItem, by: Staff) -> None:
    items.check_read(item, by)
    if items.is_flagged(item):
        raise NotAllowed("This item is flagged. Ring them, and record what came of it.")
    if item.patient.departure:
        raise NotAllowed("The patient is no longer registered.")
    if item.book_unchecked:
        raise NotAllowed("HoldFor may have booked one too. Check the appointment book first.")
    items.check_no_booking_stands(item)


@transaction.atomic
def book_by_hand(item: ReviewItem, slot: Slot, *, told: bool, by: Staff) -> None:
    item = items.lock(item.pk)
    check_can_book_by_hand(item, by)
    if release := items.live_release(item):
        releases.end(release, Release.Ending.BOOKED_BY_STAFF, by=by)
    booking = Booking(practice_id=item.practice_id, item=item, booked_by=by, made_at=clock.now())
    _store(booking, slot, by, "booked the appointment", told=told)


@transaction.atomic
def record_found(item: ReviewItem, slot: Slot, *, told: bool, by: Staff) -> None:
    """What the appointment book shows, whether or not reception confirmed it on the phone."""
    item = _lock_to_check(item, by)
    booking = items.standing_booking(item) or Booking(
        practice_id=item.practice_id,
        item=item,
        release=item.releases.order_by("pk").last(),
        made_at=clock.now(),
    )
    _store(booking, slot, by, "found the appointment in the book", told=told)


@transaction.atomic
def record_not_found(item: ReviewItem, *, by: Staff) -> None:
    item = _lock_to_check(item, by)
    audit.record(by, "found no appointment in the book", patient_id=item.patient_id)
    _end(item, Booking.Ending.NOT_IN_BOOK, by)


@transaction.atomic
def correct(item: ReviewItem, slot: Slot, *, told: bool, by: Staff) -> None:
    """She must be told again, since what she was told may no longer be true."""
    _store(_lock_checked(item, by), slot, by, "changed the Booking", told=told)


@transaction.atomic
def record_told(item: ReviewItem, *, by: Staff) -> None:
    booking = _lock_checked(item, by)
    if booking.told_by:
        raise NotAllowed(f"{booking.told_by} has already told the patient.")
    _tell(booking, by)


@transaction.atomic
def cancel(item: ReviewItem, *, by: Staff) -> None:
    """A person has taken it out of the appointment book, or made sure that it is not there."""
    item = items.lock(item.pk)
    items.check_staff(item, by)
    _check_call_has_ended(item)
    if not (item.book_unchecked or items.standing_booking(item)):
        raise NotAllowed("There is no Booking to cancel. Someone may have just done so.")
    audit.record(by, "cancelled the appointment", patient_id=item.patient_id)
    _end(item, Booking.Ending.CANCELLED, by)


def reopen_to_cancel(now: datetime) -> None:
    """A patient who has died may have an appointment ahead, on an item that was closed."""
    ahead = Booking.objects.filter(ended_at=None, starts_at__gt=now)
    closed = ahead.filter(item__standing=Standing.CLOSED, item__patient__departure=Departure.DIED)
    run_each_logging_failures(closed.values_list("item", flat=True), _reopen)


@transaction.atomic
def _reopen(item_id: int) -> None:
    item = items.lock(item_id)
    if item.standing == Standing.CLOSED and items.standing_booking(item):
        move(item, Event.BOOKING_WAITS, Standing.BOOKED)


def _check_call_has_ended(item: ReviewItem) -> None:
    if items.live_release(item):
        raise NotAllowed("HoldFor is still on the line to reception. Wait for the call to end.")


def _lock_to_check(item: ReviewItem, by: Staff) -> ReviewItem:
    item = items.lock(item.pk)
    items.check_read(item, by)
    if not item.book_unchecked:
        raise NotAllowed("Someone has already checked the appointment book.")
    _check_call_has_ended(item)
    return item


def _lock_checked(item: ReviewItem, by: Staff) -> Booking:
    item = items.lock(item.pk)
    items.check_staff(item, by)
    items.check_book_is_settled(item)
    if booking := items.standing_booking(item):
        return booking
    raise NotAllowed("There is no Booking. Someone may have just cancelled it.")


def _store(booking: Booking, slot: Slot, by: Staff, action: str, *, told: bool) -> None:
    item, now = booking.item, clock.now()
    if item.practice.today(slot.starts_at) < item.checkin.due_day:
        raise NotAllowed("The appointment must not be before the Check-in Call.", "day")
    if slot.starts_at > now + FURTHEST_AHEAD:
        raise NotAllowed("The appointment must be within a year.", "day")
    for name, value in asdict(slot).items():
        setattr(booking, name, value)
    booking.found_at, booking.found_by = now, by
    booking.told_at = booking.told_by = None
    booking.save()
    audit.record(by, action, patient_id=item.patient_id)
    item.book_unchecked = False
    move(item, Event.BOOKING_WAITS, Standing.BOOKED)
    if told:
        _tell(booking, by)


def _tell(booking: Booking, by: Staff) -> None:
    if booking.item.patient.has_died:
        raise NotAllowed("The patient has died. Cancel the appointment.")
    if booking.mode not in Booking.Mode.values:
        raise NotAllowed("Say whether it is in person or by telephone.", "mode")
    booking.told_at, booking.told_by = clock.now(), by
    booking.save()
    audit.record(by, "told the patient of the appointment", patient_id=booking.item.patient_id)
    items.close_if_done(booking.item, by)


def _end(item: ReviewItem, ending: Booking.Ending, by: Staff) -> None:
    item.bookings.filter(ended_at=None).update(ended_at=clock.now(), ending=ending, ended_by=by)
    item.book_unchecked = False
    move(item, Event.BOOKING_ENDED, Standing.NOT_BOOKED)
    if item.patient.has_died:
        items.close_if_done(item, by)
