"""The audit trail."""

from django.db import models

from practice.models.patients import Patient
from practice.models.practices import Practice, Staff


class AuditEntry(models.Model):
    """Who read or did what. It holds ids and fixed words, never her name, number or speech."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="audit")
    at = models.DateTimeField()
    staff = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    # Unconstrained, so that the trail outlives an erased patient.
    patient = models.ForeignKey(
        Patient, models.DO_NOTHING, null=True, db_constraint=False, related_name="audit"
    )
    action = models.CharField(max_length=200)
    is_read = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(name="audit_by_time", fields=["practice", "at"])]
