from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("checkin", "0002_two_readers")]

    operations = [
        migrations.RemoveIndex("flag", "flag_to_page"),
        migrations.RenameField("flag", "needs_paging", "needs_alert"),
        migrations.AddIndex(
            "flag",
            models.Index(condition=models.Q(needs_alert=True), fields=["id"], name="flag_to_alert"),
        ),
    ]
