import django.core.serializers.json
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0004_staffed_number_and_advance_text"),
    ]

    operations = [
        migrations.RenameModel("Remnant", "DeletedPatient"),
        migrations.RenameField("patient", "recorded_need", "need_note"),
        migrations.CreateModel(
            name="Statement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("list", "List"),
                            ("staff", "Staff"),
                            ("patient", "Patient"),
                            ("deleted_record", "Deleted Record"),
                        ],
                        max_length=14,
                    ),
                ),
                ("said", models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder)),
                (
                    "replaced",
                    models.JSONField(
                        default=dict, encoder=django.core.serializers.json.DjangoJSONEncoder
                    ),
                ),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="deletedpatient",
            name="one_remnant_per_number",
        ),
        migrations.AddField(
            model_name="appointment",
            name="added_by_hand",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="appointment",
            name="clinician",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="appointment",
            name="slot_type",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="listimport",
            name="dated",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="patient",
            name="contact_name",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="patient",
            name="contact_phone",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="patient",
            name="need_kind",
            field=models.CharField(
                blank=True,
                choices=[
                    ("no_phone", "Contact by text, email or letter"),
                    ("relay", "Contact by Relay UK or textphone"),
                    ("carer", "Contact through a carer or advocate"),
                    ("signing", "Needs a sign language interpreter"),
                    ("interpreter", "Needs a spoken language interpreter"),
                    ("hearing", "Needs support with hearing"),
                    ("speech", "Needs support to speak or understand"),
                    ("format", "Needs large print, Easy Read, braille or audio"),
                    ("other", "Has a need that is not listed"),
                ],
                max_length=11,
            ),
        ),
        migrations.AddField(
            model_name="patient",
            name="preferred_name",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="patient",
            name="search_name",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="patient",
            name="slower_and_louder",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="deletedpatient",
            name="practice",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="deleted_patients",
                to="practice.practice",
            ),
        ),
        migrations.AddConstraint(
            model_name="deletedpatient",
            constraint=models.UniqueConstraint(
                fields=("practice", "patient_ref"), name="one_deleted_patient_per_number"
            ),
        ),
        migrations.AddField(
            model_name="statement",
            name="audit_entry",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="practice.auditentry",
            ),
        ),
        migrations.AddField(
            model_name="statement",
            name="list_import",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="practice.listimport",
            ),
        ),
        migrations.AddField(
            model_name="statement",
            name="patient",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="statements",
                to="practice.patient",
            ),
        ),
    ]
