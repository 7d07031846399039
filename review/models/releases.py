"""Releases."""

from typing import cast

from django.db import models
from django.db.models import F, Q

from practice.models import Practice, Staff
from review.envelope import Envelope, Mode, TimeOfDay
from review.models.items import ReviewItem


class Release(models.Model):
    """A named person's authority for one booking, inside an Envelope."""

    class Ending(models.TextChoices):
        USED = "used", "Used"
        WITHDRAWN = "withdrawn", "Withdrawn"
        LAPSED = "lapsed", "Lapsed"
        BOOKED_BY_STAFF = "booked_by_staff", "Booked by staff"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="releases")
    item = models.ForeignKey(ReviewItem, models.CASCADE, related_name="releases")
    granted_by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    granted_at = models.DateTimeField()

    earliest = models.DateField()
    latest = models.DateField()
    time_of_day = models.CharField(
        max_length=9,
        choices={"morning": "Morning", "afternoon": "Afternoon", "any": "Any time of day"},
    )
    mode = models.CharField(
        max_length=9,
        choices={"in_person": "In person", "telephone": "By telephone", "any": "Either"},
    )
    clinician = models.CharField(max_length=60, blank=True)
    words = models.TextField(blank=True)

    ended_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=15, choices=Ending, blank=True)
    ending_reason = models.CharField(max_length=200, blank=True)
    ended_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_live_release_per_item", fields=["item"], condition=Q(ended_at=None)
            ),
            models.CheckConstraint(
                name="envelope_runs_forwards", condition=Q(earliest__lte=F("latest"))
            ),
        ]

    @property
    def envelope(self) -> Envelope:
        return Envelope(
            self.earliest,
            self.latest,
            cast(TimeOfDay, self.time_of_day),
            cast(Mode, self.mode),
            self.clinician,
        )
