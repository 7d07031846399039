"""Review Items: how one appears, and what a person may do with it."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from checkin.models import CheckIn, Flag
from practice import audit, clock
from practice.errors import NotAllowed
from practice.models import Staff
from practice.prepared import prepared, save_fields
from review import assignment, last_turns
from review.alerts.raising import for_unread_doubts
from review.models import Booking, Release, ReviewItem, Standing, TurnedOut
from review.sorting import attention_for, read_by, standing_when_read
from review.staff_calls import has_been_rung
from review.standings import AFTER_A_RELEASE, Event, move


def lock(item_id: int) -> ReviewItem:
    """The Check-in first, as the scanner takes it, so that a flag cannot slip in between."""
    checkin = CheckIn.objects.select_for_update(of=["self"], no_key=True).get(item=item_id)
    item = ReviewItem.objects.select_for_update(no_key=True).get(pk=item_id)
    item.checkin = checkin
    return item


def is_flagged(item: ReviewItem) -> bool:
    return item.flagged or item.checkin.flags.exists()


def live_release(item: ReviewItem) -> Release | None:
    return item.releases.filter(ended_at=None).first()


def standing_booking(item: ReviewItem) -> Booking | None:
    return item.bookings.filter(ended_at=None).first()


@prepared
def _locked_if_changed(checkin_id: int) -> QuerySet[CheckIn]:
    changed = CheckIn.objects.filter(pk=checkin_id, needs_review=True).select_related("practice")
    return changed.select_for_update(of=["self"], no_key=True)


@prepared
def _flags_of(checkin_id: int) -> QuerySet[Flag, int]:
    return Flag.objects.filter(checkin=checkin_id).values_list("pk", flat=True)


@prepared
def _locked_item_of(checkin_id: int) -> QuerySet[ReviewItem]:
    return ReviewItem.objects.select_for_update(no_key=True).filter(checkin=checkin_id)


@transaction.atomic
def write_item(checkin_id: int, now: datetime) -> None:
    """Make a finished Check-in's one item, or bring it up to date with what came late."""
    if not (changed := _locked_if_changed(checkin_id)):
        return
    checkin = changed[0]
    checkin.needs_review = False
    save_fields(checkin, ["needs_review"])
    flagged = bool(_flags_of(checkin_id))
    for_unread_doubts(checkin, now)
    standing = standing_when_read(checkin, flagged)
    item = next(iter(_locked_item_of(checkin_id)), None)
    if item is None:
        if checkin.finished_at is None and not flagged:
            return  # it waits for a second try or a call-back
        item = ReviewItem(
            practice=checkin.practice,
            patient_id=checkin.patient_id,
            checkin=checkin,
            standing=standing,
            appeared_at=now,
        )
    else:
        item.readers.clear()
        item.risk_accepted_by = None
        if item.standing in AFTER_A_RELEASE and not flagged:
            _end_release_for_new_words(item, now)
        if item.standing == Standing.BOOKED and standing != Standing.CONCERN:
            standing = Standing.BOOKED  # nobody can close it without reading them
    # New words are read, so they reopen a closed item just as a flag does.
    item.flagged, item.first_read_at = flagged, None
    item.read_by = read_by(checkin, now)
    item.attention = attention_for(checkin)
    move(item, Event.WORDS_ARRIVED, standing)


def _end_release_for_new_words(item: ReviewItem, now: datetime) -> None:
    """It was granted on a transcript that is no longer the whole."""
    item.releases.filter(ended_at=None).update(
        ended_at=now,
        ending=Release.Ending.LAPSED,
        ending_reason="The Check-in changed after it was granted.",
    )


@transaction.atomic
def end_check(item_id: int) -> None:
    item = lock(item_id)
    if last_turns.checked_items().contains(item):
        item.attention = attention_for(item.checkin)
        move(item, Event.CHECK_ENDED, standing_when_read(item.checkin, item.flagged))


@transaction.atomic
def accept_risk(item: ReviewItem, *, by: Staff) -> None:
    """That her last words were lost. If they turn out to have been, she is still flagged."""
    item = lock(item.pk)
    check_read(item, by)
    if last_turns.why_in_doubt(item):
        item.risk_accepted_by = by
        item.save(update_fields=["risk_accepted_by"])
        action = "accepted the risk that the call's last words were lost"
        audit.record(by, action, patient_id=item.patient_id)


@transaction.atomic
def open_transcript(item: ReviewItem, *, by: Staff) -> None:
    item.readers.add(by)
    ReviewItem.objects.filter(pk=item.pk, first_read_at=None).update(first_read_at=clock.now())
    audit.record(by, "opened the transcript", patient_id=item.patient_id, is_read=True)


def check_staff(item: ReviewItem, by: Staff) -> None:
    if by.practice_id != item.practice_id or not by.is_active:
        raise NotAllowed("Only this Practice's staff can act on its items.")


def check_open(item: ReviewItem, by: Staff) -> None:
    check_staff(item, by)
    if item.closed_by:
        raise NotAllowed(f"{item.closed_by} has already closed this item.")


def check_read(item: ReviewItem, by: Staff) -> None:
    check_open(item, by)
    checkin = item.checkin
    if checkin.finished_at is None:
        raise NotAllowed("HoldFor is due to ring this patient again. Wait, or cancel the Promise.")
    arriving = checkin.needs_review or checkin.calls.filter(needs_reading=True).exists()
    if arriving or not item.readers.contains(by):
        raise NotAllowed("Read the transcript first. It may have changed since you opened it.")


def check_book_is_settled(item: ReviewItem) -> None:
    if item.book_unchecked:
        raise NotAllowed("An appointment may have been booked. Check the appointment book first.")


def check_no_booking_stands(item: ReviewItem) -> None:
    if standing_booking(item):
        raise NotAllowed("The patient already has a Booking from this Check-in.")


def check_can_close(item: ReviewItem, by: Staff) -> None:
    check_read(item, by)
    if live_release(item):
        raise NotAllowed("A Release is live. Withdraw it first.")
    check_book_is_settled(item)
    if (booking := standing_booking(item)) and (step := booking.next_step(clock.now())):
        wanted = "Cancel" if step == Booking.Step.CANCEL else "Tell the patient of"
        raise NotAllowed(f"{wanted} the appointment first.")
    if is_flagged(item) and not has_been_rung(item.checkin):
        raise NotAllowed(
            "This item is flagged. Ring them, and record what came of it. "
            "If nobody answers, try again or pass it to a clinician."
        )


@transaction.atomic
def close(item: ReviewItem, *, by: Staff, turned_out: str = "") -> None:
    item = lock(item.pk)
    check_can_close(item, by)
    action = "closed the item"
    if is_flagged(item) and turned_out:
        item.turned_out = turned_out
        action += f": “{TurnedOut(turned_out).label}”"
    elif is_flagged(item) and not item.patient.has_died:
        raise NotAllowed("It stays open until you say what the flag turned out to be.")
    move(item, Event.CLOSED, Standing.CLOSED, by=by)
    assignment.let_go(item.checkin)
    audit.record(by, action, patient_id=item.patient_id)


def close_if_done(item: ReviewItem, by: Staff) -> None:
    with suppress(NotAllowed):
        close(item, by=by, turned_out=item.turned_out)
