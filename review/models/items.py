"""Review Items, and what staff record about them."""

from django.db import models
from django.db.models import Q

from calls.models import Turn
from checkin.models import CheckIn
from practice.models import Patient, Practice, Staff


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


class Attention(models.TextChoices):
    """How closely an item is read. Blank is singly, in its turn."""

    SAID_NO = "said_no", "A red flag's words, but no to needing help"
    MENTION = "mention", "A Mention"
    TOGETHER = "together", "Read with others"


class TurnedOut(models.TextChoices):
    """What a flag turned out to be, in the judgement of whoever closed it."""

    EMERGENCY = "emergency", "An emergency"
    SAME_DAY = "same_day", "Seen that day"
    ROUTINE = "routine", "Routine"
    FALSE_ALARM = "false_alarm", "A false alarm"


class ReviewItem(models.Model):
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="items", db_index=False)
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="items")
    checkin = models.OneToOneField(CheckIn, models.CASCADE, related_name="item")
    standing = models.CharField(max_length=14, choices=Standing)
    flagged = models.BooleanField(default=False)
    attention = models.CharField(max_length=8, choices=Attention, blank=True)
    turned_out = models.CharField(max_length=11, choices=TurnedOut, blank=True)
    appeared_at = models.DateTimeField()
    read_by = models.DateTimeField()  # unread then, it is in Needs You
    first_read_at = models.DateTimeField(null=True)
    # Who has opened the transcript as it now stands.
    readers = models.ManyToManyField(Staff, related_name="+")
    # Something was accepted, or a dial was unknown, and nobody has looked in the book since.
    book_unchecked = models.BooleanField(default=False)
    # Who chose not to wait to learn whether the call's last turn was lost.
    risk_accepted_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    closed_at = models.DateTimeField(null=True)
    closed_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    # Its summary is in the clinical system, and it has not been reopened since.
    filed_at = models.DateTimeField(null=True)
    filed_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+", db_index=False)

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
            # Those after the first three let the board count and sort without reading a row.
            models.Index(
                name="item_by_standing",
                fields=[
                    *("practice", "standing", "appeared_at"),
                    *("checkin", "read_by", "first_read_at", "attention", "patient"),
                ],
            ),
            models.Index(
                name="item_being_checked", fields=["id"], condition=Q(standing="checking")
            ),
        ]


class Assignment(models.Model):
    """Who is dealing with a Check-in. A stop can be taken before its item exists."""

    checkin = models.OneToOneField(CheckIn, models.CASCADE, related_name="assignment")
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

    @property
    def account(self) -> str:
        with_whom = f" {self.clinician} has it." if self.clinician else ""
        return f"{self.get_result_display()}.{with_whom}"


class MissedFlag(models.Model):
    """A person's judgement that a call should have been flagged."""

    checkin = models.OneToOneField(CheckIn, models.CASCADE, related_name="missed_flag")
    turn = models.ForeignKey(Turn, models.SET_NULL, null=True, related_name="+")  # her words
    group = models.CharField(max_length=60, blank=True)  # of red flags, if one fits
    note = models.CharField(max_length=500, blank=True)
    by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    at = models.DateTimeField()
