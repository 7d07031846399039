from typing import Any

from django.db import migrations, models

BATCH = 500


def rename_in_dialogue_state(apps: Any, schema_editor: Any) -> None:
    Call = apps.get_model("calls", "Call")
    old = Call.objects.filter(kind="checkin", state__dialogue__has_key="owed_a_call")
    ids = list(old.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        calls = list(Call.objects.filter(pk__in=ids[start : start + BATCH]).only("state"))
        for call in calls:
            dialogue = call.state["dialogue"]
            dialogue["call_requested_in_turn"] = dialogue.pop("owed_a_call")
        Call.objects.bulk_update(calls, ["state"])


class Migration(migrations.Migration):
    dependencies = [
        ("checkin", "0003_flags_need_alerts"),
    ]

    operations = [
        migrations.AddField(
            model_name="checkin",
            name="texted_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.RunPython(rename_in_dialogue_state),
    ]
