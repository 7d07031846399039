"""Bookings: the appointments that came of Review Items."""

from datetime import datetime
from enum import StrEnum, auto

from django.db import models
from django.db.models import Q

from practice.models import Practice, Staff
from review.models.items import ReviewItem
from review.models.releases import Release


class Booking(models.Model):
    """It stands until `ended_at` is set. Pages, the letter and the reports all read it."""

    class Mode(models.TextChoices):
        IN_PERSON = "in_person", "In person"
        TELEPHONE = "telephone", "By telephone"

    class Ending(models.TextChoices):
        NOT_IN_BOOK = "not_in_book", "It was not in the appointment book"
        CANCELLED = "cancelled", "It was cancelled"
        IN_DOUBT = "in_doubt", "Reception may have taken it back"
        REPLACED = "replaced", "A later one was booked"

    class Step(StrEnum):
        CHECK = auto()
        TELL = auto()
        CANCEL = auto()

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="bookings", db_index=False)
    item = models.ForeignKey(ReviewItem, models.CASCADE, related_name="bookings")
    # Reception booked it under this Release, or else this person did.
    release = models.ForeignKey(Release, models.CASCADE, null=True, related_name="bookings")
    booked_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    made_at = models.DateTimeField()

    starts_at = models.DateTimeField(null=True)  # version 0.1 did not always ask for it
    mode = models.CharField(max_length=9, choices=Mode, blank=True)  # blank if nobody has said
    clinician = models.CharField(max_length=100, blank=True)
    place = models.CharField(max_length=100, blank=True)  # blank is the surgery

    found_at = models.DateTimeField(null=True)  # in the appointment book
    found_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    told_at = models.DateTimeField(null=True)
    told_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    ended_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=11, choices=Ending, blank=True)
    ended_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_standing_booking_per_item", fields=["item"], condition=Q(ended_at=None)
            ),
            models.CheckConstraint(
                name="booking_is_found_before_she_is_told",
                condition=Q(told_at=None) | Q(found_at__isnull=False),
            ),
        ]
        indexes = [
            models.Index(name="booking_by_time", fields=["practice", "made_at"]),
            models.Index(name="booking_ahead", fields=["starts_at"], condition=Q(ended_at=None)),
        ]

    def next_step(self, now: datetime) -> Step | None:
        """What a person has yet to do about one that stands."""
        is_ahead = self.starts_at is not None and self.starts_at > now
        if self.item.patient.has_died:
            return self.Step.CANCEL if is_ahead else None
        if self.item.book_unchecked:
            return self.Step.CHECK
        return self.Step.TELL if is_ahead and self.told_at is None else None
