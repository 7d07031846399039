import datetime

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Staff",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                ("username", models.CharField(max_length=150, unique=True)),
                ("name", models.CharField(max_length=100)),
                (
                    "role",
                    models.CharField(
                        choices=[("reviewer", "Reviewer"), ("admin", "Admin")],
                        default="reviewer",
                        max_length=8,
                    ),
                ),
                ("is_active", models.BooleanField(default=True)),
                ("sessions_ended", models.PositiveIntegerField(default=0)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Job",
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
                            ("read_list", "Read List"),
                            ("store_list", "Store List"),
                            ("replay", "Replay"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("running", "Running"), ("done", "Done"), ("failed", "Failed")],
                        default="running",
                        max_length=7,
                    ),
                ),
                ("touched_at", models.DateTimeField()),
                ("done", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                ("result", models.JSONField(default=dict)),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SetUpLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code_hash", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="PendingList",
            fields=[
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="pending",
                        serialize=False,
                        to="practice.job",
                    ),
                ),
                ("discard_at", models.DateTimeField()),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Practice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "nation",
                    models.CharField(
                        choices=[
                            ("ENG", "England"),
                            ("SCT", "Scotland"),
                            ("WLS", "Wales"),
                            ("NIR", "Northern Ireland"),
                        ],
                        default="ENG",
                        max_length=3,
                    ),
                ),
                ("time_zone", models.CharField(default="Europe/London", max_length=40)),
                ("urgent_advice", models.CharField(blank=True, max_length=120)),
                ("public_number", models.CharField(blank=True, max_length=16)),
                ("opens_at", models.TimeField(default=datetime.time(8, 0))),
                ("closes_at", models.TimeField(default=datetime.time(18, 30))),
                ("calling_starts_at", models.TimeField(default=datetime.time(10, 0))),
                ("calling_ends_at", models.TimeField(default=datetime.time(16, 0))),
                ("checkins_at_once", models.PositiveSmallIntegerField(default=3)),
                ("booking_line", models.CharField(blank=True, max_length=16)),
                ("booking_direct_number", models.CharField(blank=True, max_length=16)),
                ("booking_keys", models.CharField(blank=True, max_length=8)),
                ("booking_opens_at", models.TimeField(default=datetime.time(8, 0))),
                ("booking_closes_at", models.TimeField(default=datetime.time(18, 30))),
                ("hold_limit_minutes", models.PositiveSmallIntegerField(default=45)),
                ("rebookings_at_once", models.PositiveSmallIntegerField(default=1)),
                ("duty_phone", models.CharField(blank=True, max_length=16)),
                ("duty_email", models.EmailField(blank=True, max_length=254)),
                ("second_phone", models.CharField(blank=True, max_length=16)),
                ("second_email", models.EmailField(blank=True, max_length=254)),
                ("twilio_account_sid", models.CharField(blank=True, max_length=34)),
                ("twilio_auth_token", models.CharField(blank=True, max_length=64)),
                ("twilio_number", models.CharField(blank=True, max_length=16)),
                ("twilio_in_ireland", models.BooleanField(default=False)),
                ("fallback_url", models.URLField(blank=True, max_length=400)),
                ("list_columns", models.JSONField(blank=True, default=dict)),
                ("test_call_answered_at", models.DateTimeField(blank=True, null=True)),
                ("signed_off_at", models.DateTimeField(blank=True, null=True)),
                (
                    "paused_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("staff", "A member of staff paused it"),
                            ("no_webhooks", "Twilio cannot reach HoldFor"),
                            ("account", "Twilio refuses the Practice's account details"),
                            ("restored", "HoldFor was restored from a backup"),
                        ],
                        max_length=12,
                    ),
                ),
                ("pause_changed_at", models.DateTimeField(blank=True, null=True)),
                ("flag_unattended", models.BooleanField(default=False)),
                ("importing_until", models.DateTimeField(blank=True, null=True)),
                ("swept_at", models.DateTimeField(blank=True, null=True)),
                ("alerts_swept_at", models.DateTimeField(blank=True, null=True)),
                ("retention_days", models.PositiveSmallIntegerField(default=365)),
                ("purged_to", models.DateField(blank=True, null=True)),
                ("lost_from", models.DateField(blank=True, null=True)),
                ("lost_to", models.DateField(blank=True, null=True)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("opens_at__lt", models.F("closes_at")),
                            ("calling_starts_at__lt", models.F("calling_ends_at")),
                            ("booking_opens_at__lt", models.F("booking_closes_at")),
                        ),
                        name="practice_hours_run_forwards",
                        violation_error_message="Each closing time must be later than its opening time.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Patient",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("patient_ref", models.CharField(max_length=10)),
                ("first_name", models.CharField(max_length=60)),
                ("surname", models.CharField(max_length=60)),
                ("date_of_birth", models.DateField()),
                ("phone", models.CharField(blank=True, max_length=16)),
                ("consent", models.BooleanField(null=True)),
                ("uses_portal", models.BooleanField(null=True)),
                ("registered", models.BooleanField(default=True)),
                ("listed_need", models.BooleanField(default=False)),
                ("listed_phone", models.CharField(blank=True, max_length=16, null=True)),
                ("list_rank", models.BigIntegerField(default=0)),
                ("opted_out_at", models.DateTimeField(blank=True, null=True)),
                ("consent_withdrawn_at", models.DateTimeField(blank=True, null=True)),
                ("recorded_need", models.CharField(blank=True, max_length=200)),
                (
                    "departure",
                    models.CharField(
                        blank=True,
                        choices=[("died", "Has died"), ("left", "Has left the Practice")],
                        max_length=4,
                    ),
                ),
                ("hold_placed_at", models.DateTimeField(blank=True, null=True)),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="patients",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ListImport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(null=True)),
                ("rows", models.PositiveIntegerField(default=0)),
                ("rows_stored", models.PositiveIntegerField(default=0)),
                ("patients_added", models.PositiveIntegerField(default=0)),
                ("patients_changed", models.PositiveIntegerField(default=0)),
                ("appointments_added", models.PositiveIntegerField(default=0)),
                ("appointments_changed", models.PositiveIntegerField(default=0)),
                ("fingerprint", models.CharField(blank=True, max_length=64)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="imports",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="job",
            name="practice",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="jobs",
                to="practice.practice",
            ),
        ),
        migrations.CreateModel(
            name="Closure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
                ("starts_at", models.TimeField(blank=True, null=True)),
                ("ends_at", models.TimeField(blank=True, null=True)),
                ("reason", models.CharField(blank=True, max_length=100)),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="closures",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CallBlock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("placed_at", models.DateTimeField()),
                ("lifted_at", models.DateTimeField(null=True)),
                (
                    "lifted_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="call_blocks",
                        to="practice.patient",
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="call_blocks",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="AuditEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("action", models.CharField(max_length=200)),
                ("is_read", models.BooleanField(default=False)),
                (
                    "staff",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="audit",
                        to="practice.patient",
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="audit",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Appointment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seen_on", models.DateField()),
                ("attended", models.BooleanField(null=True)),
                ("medication_changed", models.BooleanField(null=True)),
                ("needs_planning", models.BooleanField(default=True)),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appointments",
                        to="practice.patient",
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="appointments",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="staff",
            name="practice",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="staff",
                to="practice.practice",
            ),
        ),
        migrations.CreateModel(
            name="Remnant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("patient_ref", models.CharField(max_length=10)),
                ("erased_on", models.DateField(null=True)),
                ("opted_out_at", models.DateTimeField(null=True)),
                ("consent_withdrawn_at", models.DateTimeField(null=True)),
                ("blocked_at", models.DateTimeField(null=True)),
                ("has_need", models.BooleanField(default=False)),
                (
                    "departure",
                    models.CharField(
                        blank=True,
                        choices=[("died", "Has died"), ("left", "Has left the Practice")],
                        max_length=4,
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="remnants",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PreviewPage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("group", models.CharField(max_length=20)),
                ("number", models.PositiveIntegerField()),
                ("lines", models.JSONField()),
                (
                    "pending",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pages",
                        to="practice.pendinglist",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="patient",
            index=models.Index(fields=["practice", "phone"], name="patient_by_phone"),
        ),
        migrations.AddConstraint(
            model_name="patient",
            constraint=models.UniqueConstraint(
                fields=("practice", "patient_ref"), name="one_patient_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("state", "running")),
                fields=("practice", "kind"),
                name="one_running_job_of_a_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="closure",
            constraint=models.CheckConstraint(
                condition=models.Q(("first_day__lte", models.F("last_day"))),
                name="closure_days_run_forwards",
                violation_error_message="The last day must not be before the first.",
            ),
        ),
        migrations.AddConstraint(
            model_name="closure",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ends_at", None), ("starts_at", None)),
                    models.Q(
                        ("ends_at__isnull", False),
                        ("starts_at__isnull", False),
                        ("starts_at__lt", models.F("ends_at")),
                    ),
                    _connector="OR",
                ),
                name="closure_has_both_times_or_neither",
                violation_error_message="Give a start and a later end, or leave both empty.",
            ),
        ),
        migrations.AddConstraint(
            model_name="callblock",
            constraint=models.UniqueConstraint(
                condition=models.Q(("lifted_at", None)),
                fields=("patient",),
                name="one_standing_call_block",
            ),
        ),
        migrations.AddConstraint(
            model_name="callblock",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("lifted_at", None), ("lifted_by__isnull", False), _connector="OR"
                ),
                name="call_block_lifted_by_a_person",
            ),
        ),
        migrations.AddIndex(
            model_name="auditentry",
            index=models.Index(fields=["practice", "at"], name="audit_by_time"),
        ),
        migrations.AddIndex(
            model_name="appointment",
            index=models.Index(fields=["practice", "seen_on"], name="appointment_by_day"),
        ),
        migrations.AddIndex(
            model_name="appointment",
            index=models.Index(
                condition=models.Q(("needs_planning", True)),
                fields=["practice", "seen_on"],
                name="appointment_to_plan",
            ),
        ),
        migrations.AddConstraint(
            model_name="appointment",
            constraint=models.UniqueConstraint(
                fields=("patient", "seen_on"), name="one_appointment_a_day"
            ),
        ),
        migrations.AddConstraint(
            model_name="remnant",
            constraint=models.UniqueConstraint(
                fields=("practice", "patient_ref"), name="one_remnant_per_number"
            ),
        ),
    ]
