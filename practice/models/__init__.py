from practice.models.audit import AuditEntry
from practice.models.facts import Statement
from practice.models.imports import Job, ListImport, PendingList, PreviewPage
from practice.models.patients import (
    Appointment,
    CallBlock,
    DeletedPatient,
    Departure,
    Need,
    Patient,
)
from practice.models.practices import Closure, Practice, SetUpLink, Staff
from practice.models.sent_forms import SentForm
from practice.models.two_step import TwoStep

__all__ = [
    "Appointment",
    "AuditEntry",
    "CallBlock",
    "Closure",
    "DeletedPatient",
    "Departure",
    "Job",
    "ListImport",
    "Need",
    "Patient",
    "PendingList",
    "Practice",
    "PreviewPage",
    "SentForm",
    "SetUpLink",
    "Staff",
    "Statement",
    "TwoStep",
]
