import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("calls", "0001_initial"),
        ("practice", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="CheckIn",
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
                ("due_day", models.DateField()),
                ("seen_on", models.DateField()),
                ("attended", models.BooleanField()),
                ("medication_changed", models.BooleanField()),
                (
                    "refusal",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("no_consent", "No consent is recorded"),
                            ("opted_out", "Asked not to be rung"),
                            ("not_attended", "Not recorded as having attended"),
                            ("not_adult", "Under 18"),
                            ("not_registered", "No longer registered"),
                            ("uses_portal", "Uses the online portal"),
                            ("needs_a_person", "Needs a person to ring"),
                            ("no_number", "No UK phone number"),
                            ("call_block", "A Call Block is in place"),
                            ("due_day_missed", "The Due Day passed with no call"),
                        ],
                        max_length=14,
                    ),
                ),
                ("refusal_waits", models.BooleanField(default=False)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("completed", "Answered the questions"),
                            ("stopped", "The call was stopped"),
                            ("declined", "Did not want to talk"),
                            ("ended_early", "The call ended early"),
                            ("not_reached", "Not reached"),
                            ("unknown", "Not known whether the call went through"),
                        ],
                        max_length=11,
                    ),
                ),
                ("result", models.JSONField(null=True)),
                ("doubts", models.JSONField(default=list)),
                ("all_plain", models.BooleanField(default=False)),
                ("needs_review", models.BooleanField(default=False)),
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
                    "refusal_handled_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("red_flag", "Red flag"),
                            ("clinical_question", "Asked a clinical question"),
                            ("third_party", "Someone else spoke"),
                            ("confusion", "Could not follow the call"),
                            ("unmappable", "No clear answer, twice"),
                            ("safety_line_unheard", "May not have heard the Safety Line"),
                            ("off_script", "HoldFor said something outside its script"),
                            ("no_transcript", "Part of the call may be lost"),
                            ("promised_unbooked", "A call was promised but not recorded"),
                            ("scanner_failed", "The transcript could not be checked"),
                        ],
                        max_length=20,
                    ),
                ),
                ("group", models.CharField(blank=True, max_length=60)),
                ("question", models.CharField(blank=True, max_length=30)),
                ("turn", models.PositiveIntegerField()),
                ("start", models.PositiveIntegerField(default=0)),
                ("end", models.PositiveIntegerField(default=0)),
                ("words", models.TextField(blank=True)),
                ("by_scanner", models.BooleanField()),
                ("raised_at", models.DateTimeField()),
                ("pages", models.BooleanField()),
                ("needs_paging", models.BooleanField()),
                (
                    "call",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="flags",
                        to="calls.call",
                    ),
                ),
                (
                    "checkin",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="flags",
                        to="checkin.checkin",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="checkin",
            index=models.Index(fields=["practice", "due_day"], name="checkin_by_day"),
        ),
        migrations.AddIndex(
            model_name="checkin",
            index=models.Index(
                condition=models.Q(("finished_at", None)),
                fields=["practice", "not_before"],
                name="checkin_unfinished",
            ),
        ),
        migrations.AddIndex(
            model_name="checkin",
            index=models.Index(
                condition=models.Q(("needs_review", True)), fields=["id"], name="checkin_to_review"
            ),
        ),
        migrations.AddIndex(
            model_name="checkin",
            index=models.Index(
                condition=models.Q(("refusal_waits", True)),
                fields=["practice", "due_day"],
                name="refusal_waiting",
            ),
        ),
        migrations.AddConstraint(
            model_name="checkin",
            constraint=models.UniqueConstraint(
                fields=("patient", "due_day"), name="one_checkin_per_due_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="checkin",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("state", "finished"), _negated=True),
                    models.Q(("refusal", ""), models.Q(("outcome", ""), _negated=True)),
                    models.Q(("outcome", ""), models.Q(("refusal", ""), _negated=True)),
                    _connector="OR",
                ),
                name="checkin_is_refused_or_has_an_outcome",
            ),
        ),
        migrations.AddIndex(
            model_name="flag",
            index=models.Index(
                condition=models.Q(("needs_paging", True)), fields=["id"], name="flag_to_page"
            ),
        ),
        migrations.AddConstraint(
            model_name="flag",
            constraint=models.UniqueConstraint(
                fields=("call", "kind", "group", "turn", "start"), name="one_flag_per_place"
            ),
        ),
    ]
