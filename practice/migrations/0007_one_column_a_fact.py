from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("practice", "0006_sources_of_released_facts")]
    operations = [
        migrations.RemoveField("patient", name)
        for name in (
            "consent_withdrawn_at",
            "list_rank",
            "listed_need",
            "listed_phone",
            "registered",
        )
    ]
