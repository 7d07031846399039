"""Imports, and the long work that pages wait for."""

from django.db import models
from django.db.models import Q

from practice.models.practices import Practice, Staff


class ListImport(models.Model):
    practice = models.ForeignKey(Practice, models.PROTECT, related_name="imports")
    by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    rows = models.PositiveIntegerField(default=0)
    rows_stored = models.PositiveIntegerField(default=0)
    patients_added = models.PositiveIntegerField(default=0)
    patients_changed = models.PositiveIntegerField(default=0)
    appointments_added = models.PositiveIntegerField(default=0)
    appointments_changed = models.PositiveIntegerField(default=0)
    # Of what the list says. The first import with a fingerprint stands for that list.
    fingerprint = models.CharField(max_length=64, blank=True)
    # Its latest appointment, up to the day of the import. Lists are ordered by this, then by id.
    dated = models.DateField(null=True)


class Job(models.Model):
    """Long work, in a process of its own. It keeps real time, as the worker's heartbeat does."""

    class Kind(models.TextChoices):
        READ_LIST = "read_list"
        STORE_LIST = "store_list"
        REPLAY = "replay"

    class State(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="jobs")
    by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=10, choices=Kind)
    state = models.CharField(max_length=7, choices=State, default=State.RUNNING)
    touched_at = models.DateTimeField()
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    result = models.JSONField(default=dict)  # ids, counts and headings, never a patient's details

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_running_job_of_a_kind",
                fields=["practice", "kind"],
                condition=Q(state="running"),
            )
        ]


class PendingList(models.Model):
    """The mapped columns of an upload, from its preview until it is stored or left too long."""

    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="pending")
    discard_at = models.DateTimeField()
    content = models.BinaryField()


class PreviewPage(models.Model):
    pending = models.ForeignKey(PendingList, models.CASCADE, related_name="pages")
    group = models.CharField(max_length=20)
    number = models.PositiveIntegerField()
    lines = models.JSONField()
