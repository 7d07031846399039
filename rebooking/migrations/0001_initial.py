import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("calls", "0001_initial"),
        ("practice", "0001_initial"),
        ("review", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Rebooking",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("calling", "Calling"),
                            ("finished", "Finished"),
                        ],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("not_before", models.DateTimeField()),
                ("rang_out", models.PositiveSmallIntegerField(default=0)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("booked", "Booked"),
                            ("no_slots", "No appointments were free"),
                            ("reception_declined", "Reception would not book"),
                            ("not_reached", "Reception was not reached"),
                            ("needs_review", "Needs checking"),
                        ],
                        max_length=18,
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("binding_at", models.DateTimeField(null=True)),
                ("held_seconds", models.PositiveIntegerField(default=0)),
                ("calls", models.ManyToManyField(related_name="%(class)ss", to="calls.call")),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="practice.patient",
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="%(class)ss",
                        to="practice.practice",
                    ),
                ),
                (
                    "promise",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="calls.promise",
                    ),
                ),
                (
                    "release",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rebooking",
                        to="review.release",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Offer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("day", models.DateField(null=True)),
                ("time", models.TimeField(null=True)),
                ("verdict", models.CharField(max_length=10)),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("accepted", models.BooleanField()),
                (
                    "call",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="offers",
                        to="calls.call",
                    ),
                ),
                (
                    "rebooking",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="offers",
                        to="rebooking.rebooking",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="rebooking",
            index=models.Index(fields=["practice", "finished_at"], name="rebooking_by_end"),
        ),
        migrations.AddIndex(
            model_name="rebooking",
            index=models.Index(
                condition=models.Q(("finished_at", None)),
                fields=["practice", "not_before"],
                name="rebooking_unfinished",
            ),
        ),
        migrations.AddConstraint(
            model_name="rebooking",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("outcome", "booked"), _negated=True),
                    ("binding_at__isnull", False),
                    _connector="OR",
                ),
                name="booked_needs_a_binding_acceptance",
            ),
        ),
        migrations.AddConstraint(
            model_name="offer",
            constraint=models.UniqueConstraint(fields=("call", "turn"), name="one_offer_per_turn"),
        ),
        migrations.AddConstraint(
            model_name="offer",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("accepted", False),
                    models.Q(
                        ("day__isnull", False), ("time__isnull", False), ("verdict", "inside")
                    ),
                    _connector="OR",
                ),
                name="accepted_offer_is_inside",
            ),
        ),
    ]
