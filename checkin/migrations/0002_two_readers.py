from typing import Any

from django.db import migrations, models

URGENCIES = [
    ("now", "Alerts at once"),
    ("soon", "Alerts if the patient is not rung in time"),
    ("never", "Never alerts"),
]


def keep_what_alerted(apps: Any, schema_editor: Any) -> None:
    apps.get_model("checkin", "Flag").objects.filter(pages=True).update(urgency="now")
    apps.get_model("checkin", "CheckIn").objects.filter(all_plain=True).update(all_calm=True)


class Migration(migrations.Migration):
    dependencies = [("checkin", "0001_initial")]

    operations = [
        migrations.AddField("checkin", "all_calm", models.BooleanField(default=False)),
        migrations.AddField("checkin", "mentions", models.JSONField(default=list)),
        migrations.AddField("flag", "pattern", models.TextField(blank=True)),
        migrations.AddField(
            "flag",
            "urgency",
            models.CharField(choices=URGENCIES, default="never", max_length=5),
            preserve_default=False,
        ),
        migrations.RunPython(keep_what_alerted),
        migrations.RemoveField("flag", "pages"),
    ]
