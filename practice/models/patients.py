"""Patients, their appointments, and what stops them being rung."""

from django.db import models
from django.db.models import Q

from practice.models.practices import Practice, Staff


class Departure(models.TextChoices):
    DIED = "died", "Has died"
    LEFT = "left", "Has left the Practice"


class Patient(models.Model):
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="patients")

    # From the list. Null is a blank, and blank consent is not consent.
    patient_ref = models.CharField(max_length=10)
    first_name = models.CharField(max_length=60)
    surname = models.CharField(max_length=60)
    date_of_birth = models.DateField()
    phone = models.CharField(max_length=16, blank=True)
    consent = models.BooleanField(null=True)
    uses_portal = models.BooleanField(null=True)
    registered = models.BooleanField(default=True)
    listed_need = models.BooleanField(default=False)  # a communication need
    # The number that a list last gave, so that repeating it does not undo a correction by staff.
    listed_phone = models.CharField(max_length=16, null=True, blank=True)  # noqa: DJ001
    list_rank = models.BigIntegerField(default=0)  # of the newest list that named her

    # From her or from staff. No import changes these.
    opted_out_at = models.DateTimeField(null=True, blank=True)
    consent_withdrawn_at = models.DateTimeField(null=True, blank=True)
    recorded_need = models.CharField(max_length=200, blank=True)
    departure = models.CharField(max_length=4, choices=Departure, blank=True)
    hold_placed_at = models.DateTimeField(null=True, blank=True)  # stops any purge or erasure

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_patient_per_number", fields=["practice", "patient_ref"]
            )
        ]
        indexes = [models.Index(name="patient_by_phone", fields=["practice", "phone"])]

    def __str__(self) -> str:
        return f"Patient {self.pk}"  # may reach a log

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.surname}"

    @property
    def consents(self) -> bool:
        return bool(self.consent) and self.consent_withdrawn_at is None

    @property
    def is_registered(self) -> bool:
        return self.registered and not self.departure

    @property
    def need(self) -> str:
        return self.recorded_need or ("On the Practice's list" if self.listed_need else "")


class Appointment(models.Model):
    """All of one patient's appointments on one day."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="appointments")
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="appointments")
    seen_on = models.DateField()
    attended = models.BooleanField(null=True)
    medication_changed = models.BooleanField(null=True)
    # Set whenever it or its patient changes, and cleared once its Check-in reflects that.
    needs_planning = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_appointment_a_day", fields=["patient", "seen_on"])
        ]
        indexes = [
            models.Index(name="appointment_by_day", fields=["practice", "seen_on"]),
            models.Index(
                name="appointment_to_plan",
                fields=["practice", "seen_on"],
                condition=Q(needs_planning=True),
            ),
        ]


class CallBlock(models.Model):
    """No automated call to her or for her, until a named person lifts it."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="call_blocks")
    patient = models.ForeignKey(Patient, models.PROTECT, related_name="call_blocks")
    placed_at = models.DateTimeField()
    lifted_at = models.DateTimeField(null=True)
    lifted_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_standing_call_block", fields=["patient"], condition=Q(lifted_at=None)
            ),
            models.CheckConstraint(
                name="call_block_lifted_by_a_person",
                condition=Q(lifted_at=None) | Q(lifted_by__isnull=False),
            ),
        ]


class Remnant(models.Model):
    """All that outlives a purged or erased Patient: her number, and why she must not be rung."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="remnants", db_index=False)
    patient_ref = models.CharField(max_length=10)
    erased_on = models.DateField(null=True)  # no appointment up to this day is stored again

    # These go back to her record if a list names her again.
    opted_out_at = models.DateTimeField(null=True)
    consent_withdrawn_at = models.DateTimeField(null=True)
    blocked_at = models.DateTimeField(null=True)
    has_need = models.BooleanField(default=False)
    departure = models.CharField(max_length=4, choices=Departure, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_remnant_per_number", fields=["practice", "patient_ref"]
            )
        ]
