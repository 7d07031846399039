"""Forms that were sent lately."""

from django.db import models


class SentForm(models.Model):
    """It keeps real time, as a sign-in does, and may come before there is any Practice."""

    digest = models.CharField(max_length=64, primary_key=True)
    keep_until = models.DateTimeField(db_index=True)
    # Null until the first sending has been answered. Only the form itself can decrypt it.
    answer = models.BinaryField(null=True)
