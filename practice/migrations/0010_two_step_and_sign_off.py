import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import practice.encryption


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0009_cohort_and_daily_limit"),
    ]

    operations = [
        migrations.AddField(
            model_name="practice",
            name="signed_off_digest",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="practice",
            name="twilio_auth_token",
            field=practice.encryption.EncryptedField(blank=True),
        ),
        migrations.CreateModel(
            name="TwoStep",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", practice.encryption.EncryptedField()),
                ("last_step", models.BigIntegerField(default=-1)),
                ("drift", models.SmallIntegerField(default=0)),
                ("code_hashes", models.JSONField(default=list)),
                ("code_salt", models.CharField(max_length=32)),
                (
                    "staff",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
