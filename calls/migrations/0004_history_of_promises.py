from typing import Any

from django.db import migrations, models
from django.db.models import F
from django.db.models.functions import Greatest, Least
from django.utils import timezone


def fill_in(apps: Any, editor: Any) -> None:
    """Neither time was kept. A miss that was moved since is put no later than now."""
    promises = apps.get_model("calls", "Promise").objects
    promises.update(first_due_at=F("due_at"))
    missed_at = Least(Greatest("due_at", "made_at"), models.Value(timezone.now()))
    promises.exclude(missed_reason="").update(missed_at=missed_at)


class Migration(migrations.Migration):
    dependencies = [("calls", "0003_store_the_step")]
    operations = [
        migrations.AddField(
            "promise",
            "first_due_at",
            models.DateTimeField(default=timezone.now),
            preserve_default=False,
        ),
        migrations.AddField("promise", "missed_at", models.DateTimeField(null=True)),
        migrations.AddField("promise", "moved_since_tried", models.BooleanField(default=False)),
        migrations.RunPython(fill_in),
    ]
