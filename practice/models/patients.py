"""Patients, their appointments, and what stops them being rung."""

from datetime import date
from typing import Any

from django.db import models
from django.db.models import Q

from practice.models.practices import Practice, Staff
from practice.spelling import searchable


class Departure(models.TextChoices):
    DIED = "died", "Has died"
    LEFT = "left", "Has left the Practice"


class Need(models.TextChoices):
    """The Accessible Information Standard's four kinds: a way of making contact, a professional,
    support, and a format. With any of them, a person rings in HoldFor's place."""

    NO_PHONE = "no_phone", "Contact by text, email or letter"
    RELAY = "relay", "Contact by Relay UK or textphone"
    CARER = "carer", "Contact through a carer or advocate"
    SIGNING = "signing", "Needs a sign language interpreter"
    INTERPRETER = "interpreter", "Needs a spoken language interpreter"
    HEARING = "hearing", "Needs support with hearing"
    SPEECH = "speech", "Needs support to speak or understand"
    FORMAT = "format", "Needs large print, Easy Read, braille or audio"
    OTHER = "other", "Has a need that is not listed"


class Patient(models.Model):
    """Her facts as they stand. `practice.facts` knows where each came from."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="patients")
    patient_ref = models.CharField(max_length=10)
    search_name = models.CharField(max_length=200, blank=True)

    # From a list or a person. Null is not known, and that is not consent.
    first_name = models.CharField(max_length=60)
    surname = models.CharField(max_length=60)
    date_of_birth = models.DateField()
    phone = models.CharField(max_length=16, blank=True)
    consent = models.BooleanField(null=True)
    uses_portal = models.BooleanField(null=True)
    need_kind = models.CharField(max_length=11, choices=Need, blank=True)
    departure = models.CharField(max_length=4, choices=Departure, blank=True)

    # Only from her or from staff.
    opted_out_at = models.DateTimeField(null=True, blank=True)
    need_note = models.CharField(max_length=200, blank=True)
    preferred_name = models.CharField(max_length=60, blank=True)
    slower_and_louder = models.BooleanField(default=False)
    # A carer or relative whom a person may ring. HoldFor never does.
    contact_name = models.CharField(max_length=100, blank=True)
    contact_phone = models.CharField(max_length=16, blank=True)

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

    def save(self, **options: Any) -> None:
        self.search_name = searchable(self.first_name, self.surname, self.preferred_name)
        super().save(**options)

    def age_on(self, day: date) -> int:
        born = self.date_of_birth
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))

    @property
    def full_name(self) -> str:
        return f"{self.first_name} {self.surname}"

    @property
    def spoken_name(self) -> str:
        return self.preferred_name or self.first_name

    @property
    def consents(self) -> bool:
        return bool(self.consent)

    @property
    def has_died(self) -> bool:
        return self.departure == Departure.DIED

    @property
    def is_registered(self) -> bool:
        return not self.departure

    @property
    def need(self) -> str:
        """Her communication need, in words for staff."""
        if self.need_kind == Need.OTHER:
            return self.need_note or "Yes, but not described"
        return ": ".join(filter(None, [self.get_need_kind_display(), self.need_note]))


class Appointment(models.Model):
    """All of one patient's appointments on one day."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="appointments")
    patient = models.ForeignKey(Patient, models.CASCADE, related_name="appointments")
    seen_on = models.DateField()
    attended = models.BooleanField(null=True)
    medication_changed = models.BooleanField(null=True)
    # Of the slots that she attended, joined by "; " if there were several.
    clinician = models.CharField(max_length=200, blank=True)
    slot_type = models.CharField(max_length=200, blank=True)
    excluded = models.BooleanField(null=True)  # by a column of the cohort's. Which is not kept
    added_by_hand = models.BooleanField(default=False)  # so no list undoes the attendance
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

    @property
    def slot_types(self) -> list[str]:
        return self.slot_type.split("; ") if self.slot_type else []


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


class DeletedPatient(models.Model):
    """All that outlives a purged or erased Patient: her number, and why she must not be rung."""

    practice = models.ForeignKey(
        Practice, models.PROTECT, related_name="deleted_patients", db_index=False
    )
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
                name="one_deleted_patient_per_number", fields=["practice", "patient_ref"]
            )
        ]
