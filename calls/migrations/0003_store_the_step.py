from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("calls", "0002_messages_and_last_turns"),
    ]

    operations = [
        migrations.AddField(
            model_name="call",
            name="put_through",
            field=models.CharField(
                blank=True,
                choices=[
                    ("answered", "Put through to the staffed line, which answered"),
                    ("no_answer", "Put through to the staffed line, and nobody answered"),
                ],
                max_length=9,
            ),
        ),
        migrations.AddField(
            model_name="call",
            name="replied_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="turn",
            name="cut_short",
            field=models.BooleanField(default=False),
        ),
        # It held TwiML, which mattered only until the call's next turn.
        migrations.RemoveField(model_name="call", name="last_reply"),
        migrations.AddField(
            model_name="call",
            name="last_reply",
            field=models.JSONField(null=True),
        ),
    ]
