"""The history of a patient's facts."""

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from practice.models.audit import AuditEntry
from practice.models.imports import ListImport
from practice.models.patients import Patient


class Statement(models.Model):
    """What one list or person said about a patient, and what that changed. It is never edited."""

    class Source(models.TextChoices):
        LIST = "list"
        STAFF = "staff"
        PATIENT = "patient"  # during a call
        DELETED_RECORD = "deleted_record"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="statements")
    at = models.DateTimeField()
    source = models.CharField(max_length=14, choices=Source)
    list_import = models.ForeignKey(
        ListImport, models.PROTECT, null=True, related_name="+", db_index=False
    )
    # It names the member of staff.
    audit_entry = models.ForeignKey(
        AuditEntry, models.PROTECT, null=True, related_name="+", db_index=False
    )
    # Both by the name of a Patient's field. `replaced` has the old value of each that it set.
    said = models.JSONField(encoder=DjangoJSONEncoder)
    replaced = models.JSONField(encoder=DjangoJSONEncoder, default=dict)
