"""Each text or email becomes a Message. What it was sent for takes the name Alert, next."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.db.models import F

CAUSES = [
    ("urgent", "Ring a patient now"),
    ("waiting", "A patient is waiting for a call today"),
    ("unread", "A call with worrying words has not been read"),
    ("held", "New calls are held until red flags have been rung"),
    ("paused", "Dialling has paused"),
]


def move_to_messages(apps: Any, schema_editor: Any) -> None:
    summonses = apps.get_model("review", "Summons").objects
    summonses.update(due_at=F("raised_at") + timedelta(minutes=15))
    summonses.filter(second_alerted=True).update(rounds=2)
    for old in apps.get_model("review", "Alert").objects.select_related("practice").order_by("pk"):
        practice = old.practice
        is_current = practice.pause_changed_at == old.raised_at
        summons, _ = (
            (old.summons, False)
            if old.summons
            else summonses.get_or_create(
                practice=practice,
                cause="paused",
                raised_at=old.raised_at,
                defaults={
                    "due_at": old.raised_at + timedelta(hours=1),
                    "answered_at": None if is_current else old.raised_at,
                },
            )
        )
        subject = f"HoldFor at {' '.join(practice.name.split())}: {old.get_cause_display()}"
        path = f"/checkins/{summons.checkin_id}/" if summons.checkin_id else "/today/"
        summons.messages.create(
            practice=practice,
            purpose="alert",
            to="second" if old.cause == "untaken" else "duty",
            channel=old.channel,
            subject=subject if old.channel == "email" else "",
            body=f"{subject}. {settings.PUBLIC_URL}{path}",
            made_at=old.raised_at,
            due_at=old.send_at if old.summons or is_current else None,
            tries=old.tries,
            sent_at=old.sent_at,
            failure=old.failure,
        )
    # PostgreSQL alters no table that has checks outstanding.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("review", "0001_initial"), ("calls", "0002_messages_and_last_turns")]

    operations = [
        migrations.RemoveConstraint("summons", "one_unanswered_summons"),
        migrations.AlterField(
            "summons",
            "checkin",
            models.ForeignKey("checkin.CheckIn", models.CASCADE, null=True, related_name="+"),
        ),
        migrations.AddField(
            "summons",
            "cause",
            models.CharField(choices=CAUSES, default="urgent", max_length=7),
            preserve_default=False,
        ),
        migrations.AddField("summons", "rounds", models.PositiveSmallIntegerField(default=1)),
        migrations.AddField("summons", "due_at", models.DateTimeField(null=True)),
        migrations.AddField(
            "summons", "messages", models.ManyToManyField("calls.Message", related_name="alerts")
        ),
        migrations.RunPython(move_to_messages),
    ]
