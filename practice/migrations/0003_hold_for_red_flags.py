from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0002_second_reader_failure")]

    operations = [
        migrations.RenameField("practice", "flag_unattended", "held_for_red_flags"),
        migrations.AddField("practice", "cannot_check_calls", models.BooleanField(default=False)),
    ]
