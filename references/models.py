from django.db import models
from django.db.models import Q

from practice.models import Job, Practice, Staff


class Snapshot(models.Model):
    """The whole text of the files that a call ran from. It never changes."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="snapshots")
    digest = models.CharField(max_length=64)
    texts = models.JSONField()  # file name -> its text
    first_used_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_snapshot_per_text", fields=["practice", "digest"])
        ]


class Version(models.Model):
    """One save. Calls run from the latest that was published, and until then from none."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="versions")
    number = models.PositiveIntegerField()
    author = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    reason = models.CharField(max_length=300)
    saved_at = models.DateTimeField()
    # The version in use when the edit began. None is the shipped text.
    base = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    changes = models.JSONField()  # file name -> all that it alters in the shipped text
    difference = models.JSONField()  # file name -> how it differed from its base when saved
    replay = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    published_at = models.DateTimeField(null=True)
    published_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    discarded_at = models.DateTimeField(null=True)
    # A later draft that holds this one's changes.
    superseded_by = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    # The Check-in that it is meant to put right, which may since have been deleted.
    mends_checkin = models.PositiveBigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_version_per_number", fields=["practice", "number"]),
            models.CheckConstraint(
                name="version_published_by_a_person",
                condition=Q(published_at=None) | Q(published_by__isnull=False),
            ),
        ]

    @property
    def is_draft(self) -> bool:
        return not (self.published_at or self.discarded_at or self.superseded_by_id)


class SignOff(models.Model):
    """A named clinician's agreement to one exact text."""

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="sign_offs")
    version = models.ForeignKey(Version, models.PROTECT, null=True, related_name="sign_offs")
    digest = models.CharField(max_length=64)  # of a Snapshot
    shipped_digest = models.CharField(max_length=64)
    urgent_advice = models.CharField(max_length=120, blank=True)
    # An upgrade replaces the second reader, so what it made of the guide's sentences is kept.
    reader_version = models.CharField(max_length=12, blank=True)  # blank if there was none
    reader_verdicts = models.JSONField(default=dict)
    clinician = models.CharField(max_length=100)
    recorded_by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    at = models.DateTimeField()

    class Meta:
        constraints = [
            models.CheckConstraint(name="sign_off_names_a_clinician", condition=~Q(clinician=""))
        ]
