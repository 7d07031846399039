from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("review", "0007_drop_found_in_book")]

    operations = [
        migrations.RenameModel("Taking", "Assignment"),
        migrations.AlterField(
            "assignment",
            "checkin",
            models.OneToOneField("checkin.CheckIn", models.CASCADE, related_name="assignment"),
        ),
    ]
