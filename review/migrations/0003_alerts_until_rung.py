from django.db import migrations, models
from django.db.models import Q


class Migration(migrations.Migration):
    dependencies = [("review", "0002_alerts_become_messages")]

    operations = [
        migrations.DeleteModel("Alert"),
        migrations.RenameModel("Summons", "Alert"),
        migrations.RemoveField("alert", "second_alerted"),
        migrations.AlterField("alert", "rounds", models.PositiveSmallIntegerField(default=0)),
        migrations.AlterField("alert", "due_at", models.DateTimeField()),
        migrations.AlterField(
            "alert",
            "checkin",
            models.ForeignKey("checkin.CheckIn", models.CASCADE, null=True, related_name="alerts"),
        ),
        migrations.AlterField(
            "alert",
            "practice",
            models.ForeignKey("practice.Practice", models.PROTECT, related_name="alerts"),
        ),
        migrations.AddConstraint(
            "alert",
            models.UniqueConstraint(
                name="one_unanswered_alert_per_checkin",
                fields=["checkin", "cause"],
                condition=Q(answered_at=None),
            ),
        ),
        migrations.AddConstraint(
            "alert",
            models.UniqueConstraint(
                name="one_unanswered_alert_per_practice",
                fields=["practice", "cause"],
                condition=Q(answered_at=None, checkin=None),
            ),
        ),
    ]
