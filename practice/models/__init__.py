from practice.models.audit import AuditEntry
from practice.models.imports import Job, ListImport, PendingList, PreviewPage
from practice.models.patients import Appointment, CallBlock, Departure, Patient, Remnant
from practice.models.practices import Closure, Practice, SetUpLink, Staff

__all__ = [
    "Appointment",
    "AuditEntry",
    "CallBlock",
    "Closure",
    "Departure",
    "Job",
    "ListImport",
    "Patient",
    "PendingList",
    "Practice",
    "PreviewPage",
    "Remnant",
    "SetUpLink",
    "Staff",
]
