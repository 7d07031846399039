import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("practice", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Call",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("checkin", "Check-in Call"),
                            ("rebooking", "Rebooking Call"),
                            ("inbound", "Return call"),
                            ("test", "Test call"),
                        ],
                        max_length=9,
                    ),
                ),
                ("number", models.CharField(max_length=16)),
                ("references_digest", models.CharField(blank=True, max_length=64)),
                ("sid", models.CharField(blank=True, max_length=34)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("planned", "About to be dialled"),
                            ("dialled", "Ringing"),
                            ("answered", "On the line"),
                            ("ended", "Ended"),
                        ],
                        default="planned",
                        max_length=8,
                    ),
                ),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("answered", "Answered"),
                            ("no_answer", "No answer"),
                            ("busy", "Engaged"),
                            ("failed", "The call could not be connected"),
                            ("rejected", "Twilio refused the call"),
                            ("cancelled", "Cancelled before it was answered"),
                            ("unknown", "It is not known whether the phone rang"),
                        ],
                        max_length=9,
                    ),
                ),
                ("error_code", models.PositiveIntegerField(null=True)),
                ("planned_at", models.DateTimeField()),
                ("dialled_at", models.DateTimeField(null=True)),
                ("answered_at", models.DateTimeField(null=True)),
                ("heard_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("seconds", models.PositiveIntegerField(default=0)),
                ("check_at", models.DateTimeField(null=True)),
                ("machine", models.BooleanField(default=False)),
                ("faulted", models.BooleanField(default=False)),
                ("needs_reading", models.BooleanField(default=False)),
                ("step", models.PositiveIntegerField(default=0)),
                ("turn_count", models.PositiveIntegerField(default=0)),
                ("awaiting", models.CharField(blank=True, max_length=30)),
                ("state", models.JSONField(default=dict)),
                ("last_reply", models.TextField(blank=True)),
                (
                    "patient",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="calls",
                        to="practice.patient",
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="calls",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Fragment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("step", models.PositiveIntegerField()),
                ("text", models.TextField()),
                (
                    "call",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fragments",
                        to="calls.call",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Promise",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.CharField(blank=True, max_length=16)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("call_back", "Asked to be rung back"),
                            ("wants_person", "Asked to speak to a person"),
                            ("ring_back", "Reception asked us to ring back"),
                            ("staff", "Added by staff"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "channel",
                    models.CharField(
                        choices=[("phone", "HoldFor rings"), ("task", "A person rings")],
                        max_length=5,
                    ),
                ),
                ("made_at", models.DateTimeField()),
                ("due_at", models.DateTimeField()),
                ("evidence_turn", models.PositiveIntegerField(null=True)),
                ("last_lines", models.JSONField(default=list)),
                ("note", models.CharField(blank=True, max_length=500)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("kept", "Kept"),
                            ("missed", "Missed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=9,
                    ),
                ),
                ("missed_reason", models.CharField(blank=True, max_length=200)),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "call",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="promises",
                        to="calls.call",
                    ),
                ),
                (
                    "closed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "made_by",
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
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="promises",
                        to="practice.patient",
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="promises",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("index", models.PositiveIntegerField()),
                ("step", models.PositiveIntegerField()),
                (
                    "speaker",
                    models.CharField(
                        choices=[("agent", "Agent"), ("other", "Other")], max_length=5
                    ),
                ),
                ("line", models.CharField(blank=True, max_length=30)),
                ("text", models.TextField(blank=True)),
                ("digits", models.CharField(blank=True, max_length=32)),
                ("at", models.DateTimeField()),
                ("cut_off", models.BooleanField(default=False)),
                ("played_out", models.BooleanField(default=False)),
                ("note", models.TextField(blank=True)),
                (
                    "call",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to="calls.call",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TwilioCopy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sid", models.CharField(max_length=34)),
                ("try_at", models.DateTimeField(db_index=True)),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="twilio_copies",
                        to="practice.practice",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="call",
            index=models.Index(fields=["practice", "dialled_at"], name="call_by_time"),
        ),
        migrations.AddIndex(
            model_name="call",
            index=models.Index(
                condition=models.Q(("ended_at", None)),
                fields=["practice", "kind"],
                name="call_live",
            ),
        ),
        migrations.AddIndex(
            model_name="call",
            index=models.Index(
                condition=models.Q(("check_at__isnull", False)),
                fields=["check_at"],
                name="call_to_check",
            ),
        ),
        migrations.AddIndex(
            model_name="call",
            index=models.Index(
                condition=models.Q(("needs_reading", True)), fields=["kind"], name="call_to_read"
            ),
        ),
        migrations.AddConstraint(
            model_name="call",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("patient", "kind"),
                name="one_live_call_per_patient",
            ),
        ),
        migrations.AddConstraint(
            model_name="call",
            constraint=models.UniqueConstraint(
                condition=models.Q(("sid", ""), _negated=True),
                fields=("sid",),
                name="one_call_per_sid",
            ),
        ),
        migrations.AddConstraint(
            model_name="call",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(
                        ("ended_at__isnull", False),
                        ("status", "ended"),
                        models.Q(("ending", ""), _negated=True),
                    ),
                    models.Q(
                        ("ended_at", None),
                        ("ending", ""),
                        models.Q(("status", "ended"), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="an_ended_call_says_how",
            ),
        ),
        migrations.AddIndex(
            model_name="promise",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["practice", "due_at"],
                name="promise_outstanding",
            ),
        ),
        migrations.AddConstraint(
            model_name="promise",
            constraint=models.UniqueConstraint(fields=("call",), name="one_promise_per_call"),
        ),
        migrations.AddConstraint(
            model_name="promise",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("evidence_turn__isnull", False), ("made_by__isnull", False), _connector="OR"
                ),
                name="promise_has_evidence_or_an_author",
            ),
        ),
        migrations.AddConstraint(
            model_name="promise",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("state", "missed"), _negated=True),
                    models.Q(("missed_reason", ""), _negated=True),
                    _connector="OR",
                ),
                name="missed_promise_says_why",
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(fields=("call", "index"), name="one_turn_per_place"),
        ),
    ]
