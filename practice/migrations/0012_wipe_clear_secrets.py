"""The database's files still hold the rows as they were before their secrets were encrypted."""

from typing import Any

from django.db import migrations

REWRITE = {
    "sqlite": ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"],
    "postgresql": ["VACUUM FULL practice_practice"],
}


def rewrite_files(apps: Any, editor: Any) -> None:
    if apps.get_model("practice", "Practice").objects.exists():
        for statement in REWRITE[editor.connection.vendor]:
            editor.execute(statement)


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("practice", "0011_encrypt_secrets")]
    operations = [migrations.RunPython(rewrite_files)]
