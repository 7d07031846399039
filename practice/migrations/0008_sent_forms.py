from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0007_one_column_a_fact"),
    ]

    operations = [
        migrations.CreateModel(
            name="SentForm",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("keep_until", models.DateTimeField(db_index=True)),
                ("answer", models.BinaryField(null=True)),
            ],
        ),
    ]
