from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0003_hold_for_red_flags"),
    ]

    operations = [
        migrations.AddField(
            model_name="practice",
            name="sends_advance_text",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="practice",
            name="staffed_number",
            field=models.CharField(blank=True, max_length=16),
        ),
    ]
