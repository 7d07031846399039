from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("calls", "0004_history_of_promises"),
    ]

    operations = [
        migrations.CreateModel(
            name="Overload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("live_calls", models.PositiveIntegerField()),
            ],
        ),
    ]
