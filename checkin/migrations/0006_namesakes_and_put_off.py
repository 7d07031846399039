from typing import Any

from django.db import migrations, models


def fill_in(apps: Any, editor: Any) -> None:
    checkins = apps.get_model("checkin", "CheckIn").objects
    checkins.filter(outcome="declined", calls__promises__reason="call_back").update(
        was_put_off=True
    )


class Migration(migrations.Migration):
    dependencies = [("checkin", "0005_to_review_by_practice")]
    operations = [
        migrations.AddField("checkin", "has_namesake", models.BooleanField(default=False)),
        migrations.AddField("checkin", "was_put_off", models.BooleanField(default=False)),
        migrations.RunPython(fill_in),
    ]
