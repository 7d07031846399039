from django.db import models
from django.db.models import Q

from calls.models import Call, QueuedWork
from review.envelope import Slot
from review.models import Release


class Rebooking(QueuedWork):
    """The work that one Release authorises."""

    class Outcome(models.TextChoices):
        BOOKED = "booked", "Booked"
        NO_SLOTS = "no_slots", "No appointments were free"
        RECEPTION_DECLINED = "reception_declined", "Reception would not book"
        NOT_REACHED = "not_reached", "Reception was not reached"
        NEEDS_REVIEW = "needs_review", "Needs checking"

    class Obstacle(models.TextChoices):
        """Why reception did not book, where they said."""

        HAS_ONE = "has_one", "The patient already has an appointment"
        TRIAGE = "triage", "Requests go through triage or a form"
        NO_SET_TIME = "no_set_time", "There is no set time"

    release = models.OneToOneField(Release, models.CASCADE, related_name="rebooking")
    outcome = models.CharField(max_length=18, choices=Outcome, blank=True)
    reason = models.CharField(max_length=300, blank=True)
    binding_at = models.DateTimeField(null=True)  # the slot of the Binding Acceptance
    held_seconds = models.PositiveIntegerField(default=0)
    # What reception named of that slot, for a person to confirm. Blank is "did not say".
    mode = models.CharField(max_length=10, blank=True)  # in_person or telephone
    clinician = models.CharField(max_length=100, blank=True)
    place = models.CharField(max_length=100, blank=True)
    slot_words = models.TextField(blank=True)  # reception's turns about it, one to a line
    obstacle = models.CharField(max_length=12, choices=Obstacle, blank=True)
    obstacle_words = models.TextField(blank=True)  # reception's words on why nothing was booked

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="booked_needs_a_binding_acceptance",
                condition=~Q(outcome="booked") | Q(binding_at__isnull=False),
            )
        ]
        indexes = [
            models.Index(name="rebooking_by_end", fields=["practice", "finished_at"]),
            models.Index(
                name="rebooking_unfinished",
                fields=["practice", "not_before"],
                condition=Q(finished_at=None),
            ),
        ]

    @property
    def slot(self) -> Slot | None:
        """That of the Binding Acceptance. What the Envelope narrowed had to be heard."""
        if self.binding_at is None:
            return None
        mode = self.mode or ("" if self.release.mode == "any" else self.release.mode)
        return Slot(self.binding_at, mode, self.clinician or self.release.clinician, self.place)


class Offer(models.Model):
    rebooking = models.ForeignKey(Rebooking, models.CASCADE, related_name="offers")
    call = models.ForeignKey(Call, models.CASCADE, related_name="offers")
    turn = models.PositiveIntegerField()
    day = models.DateField(null=True)
    time = models.TimeField(null=True)
    verdict = models.CharField(max_length=10)  # inside, outside or unreadable
    reason = models.CharField(max_length=300, blank=True)
    accepted = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_offer_per_turn", fields=["call", "turn"]),
            models.CheckConstraint(
                name="accepted_offer_is_inside",
                condition=Q(accepted=False)
                | Q(verdict="inside", day__isnull=False, time__isnull=False),
            ),
        ]
