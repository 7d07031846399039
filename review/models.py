from typing import cast

from django.db import models
from django.db.models import F, Q

from calls.models import Message
from checkin.models import CheckIn
from practice.models import Patient, Practice, Staff
from review.envelope import Envelope, Mode, TimeOfDay


class Standing(models.TextChoices):
    """Where an item stands, worst first."""

    FLAGGED = "flagged", "Flagged"
    CONCERN = "concern", "Read this soon"
    UNKNOWN = "unknown", "Not known whether the call went through"
    NOT_BOOKED = "not_booked", "Not booked"
    LAPSED = "lapsed", "The Release lapsed"
    BOOKED = "booked", "Booked: check the book and tell the patient"
    TO_READ = "to_read", "To read"
    REBOOKING = "rebooking", "Rebooking"
    CHECKING = "checking", "Checking the end of the call"
    NOTHING_RAISED = "nothing_raised", "Nothing raised"
    CLOSED = "closed", "Closed"


class ReviewItem(models.Model):
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="items", db_index=False)
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="items")
    checkin = models.OneToOneField(CheckIn, models.CASCADE, related_name="item")
    standing = models.CharField(max_length=14, choices=Standing)
    flagged = models.BooleanField(default=False)
    appeared_at = models.DateTimeField()
    read_by = models.DateTimeField()  # when the Practice next opens; unread then, it is overdue
    first_read_at = models.DateTimeField(null=True)
    # Who has opened the transcript as it now stands.
    readers = models.ManyToManyField(Staff, related_name="+")
    # Something was accepted, or a dial was unknown, and nobody has looked in the book since.
    book_unchecked = models.BooleanField(default=False)
    # Who chose not to wait to learn whether the call's last turn was lost.
    risk_accepted_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    closed_at = models.DateTimeField(null=True)
    closed_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="item_closed_by_a_person",
                condition=Q(standing="closed", closed_at__isnull=False, closed_by__isnull=False)
                | ~Q(standing="closed") & Q(closed_at=None, closed_by=None),
            ),
            models.CheckConstraint(
                name="flagged_item_stays_flagged_until_closed",
                condition=Q(flagged=False) | Q(standing__in=["flagged", "closed"]),
            ),
        ]
        indexes = [
            # The last three let the board count and sort without reading a row.
            models.Index(
                name="item_by_standing",
                fields=[
                    *("practice", "standing", "appeared_at"),
                    *("checkin", "read_by", "first_read_at"),
                ],
            ),
            models.Index(
                name="item_being_checked", fields=["id"], condition=Q(standing="checking")
            ),
        ]


class Taking(models.Model):
    """Who is dealing with a Check-in. A stop can be taken before its item exists."""

    checkin = models.OneToOneField(CheckIn, models.CASCADE, related_name="taking")
    by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    at = models.DateTimeField()


class StaffCall(models.Model):
    """What came of "Ring them myself"."""

    class Result(models.TextChoices):
        SPOKE = "spoke", "I spoke to the patient"
        SPOKE_TO_OTHER = "spoke_to_other", "I spoke to someone else"
        OTHER_WAY = "other_way", "I contacted them another way"
        PASSED_ON = "passed_on", "I passed it to a clinician"
        NO_ANSWER = "no_answer", "Nobody answered"

    checkin = models.ForeignKey(CheckIn, models.CASCADE, related_name="staff_calls")
    by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    result = models.CharField(max_length=14, choices=Result)
    clinician = models.CharField(max_length=100, blank=True)  # who has it now, by name
    note = models.CharField(max_length=1000, blank=True)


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
    found_in_book = models.BooleanField(null=True)  # null until a person has looked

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


class Alert(models.Model):
    """Something that staff are told of by text and email, in rounds, until a person answers it."""

    class Cause(models.TextChoices):
        URGENT = "urgent", "Ring a patient now"
        WAITING = "waiting", "A patient is waiting for a call today"
        UNREAD = "unread", "A call with worrying words has not been read"
        HELD = "held", "New calls are held until red flags have been rung"
        PAUSED = "paused", "Dialling has paused"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="alerts")
    checkin = models.ForeignKey(CheckIn, models.CASCADE, null=True, related_name="alerts")
    cause = models.CharField(max_length=7, choices=Cause)
    raised_at = models.DateTimeField()
    rounds = models.PositiveSmallIntegerField(default=0)  # how many have gone
    due_at = models.DateTimeField()  # the next round
    messages = models.ManyToManyField(Message, related_name="alerts")
    answered_at = models.DateTimeField(null=True)  # for a flag, when she was rung

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_unanswered_alert_per_checkin",
                fields=["checkin", "cause"],
                condition=Q(answered_at=None),
            ),
            models.UniqueConstraint(
                name="one_unanswered_alert_per_practice",
                fields=["practice", "cause"],
                condition=Q(answered_at=None, checkin=None),
            ),
        ]
