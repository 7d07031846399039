"""Alerts."""

from django.db import models
from django.db.models import Q

from calls.models import Message
from checkin.models import CheckIn
from practice.models import Practice


class Alert(models.Model):
    """Something that staff are told of by text and email, in rounds, until a person answers it."""

    class Cause(models.TextChoices):
        URGENT = "urgent", "Ring a patient now"
        WAITING = "waiting", "A patient is waiting for a call today"
        UNREAD = "unread", "A call with worrying words has not been read"
        HELD = "held", "New calls are held until red flags have been rung"
        PAUSED = "paused", "Dialling has paused"

    practice = models.ForeignKey(Practice, models.PROTECT, related_name="alerts")
    checkin = models.ForeignKey(CheckIn, models.CASCADE, null=True, related_name="alerts")
    cause = models.CharField(max_length=7, choices=Cause)
    raised_at = models.DateTimeField()
    rounds = models.PositiveSmallIntegerField(default=0)  # how many have gone
    due_at = models.DateTimeField()  # the next round
    messages = models.ManyToManyField(Message, related_name="alerts")
    answered_at = models.DateTimeField(null=True)  # for a flag, when she was rung

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_unanswered_alert_per_checkin",
                fields=["checkin", "cause"],
                condition=Q(answered_at=None),
            ),
            models.UniqueConstraint(
                name="one_unanswered_alert_per_practice",
                fields=["practice", "cause"],
                condition=Q(answered_at=None, checkin=None),
            ),
        ]
        indexes = [
            models.Index(
                name="alert_unanswered", fields=["practice"], condition=Q(answered_at=None)
            )
        ]
