from django.db import models

from practice.models import Practice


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
