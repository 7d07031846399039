"""The database itself refuses to change or remove an audit entry.

SQLite drops a table's triggers when a migration rebuilds it, so one that alters AuditEntry must
run `lock` again.
"""

from typing import Any

from django.db import migrations

REFUSAL = "The audit trail cannot be changed"
LOCK = {
    "sqlite": [
        f"CREATE TRIGGER audit_no_{verb} BEFORE {verb} ON practice_auditentry "
        f"BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
        for verb in ("update", "delete")
    ],
    "postgresql": [
        "CREATE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS "
        f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}'; END $$",
        "CREATE TRIGGER audit_no_change BEFORE UPDATE OR DELETE OR TRUNCATE "
        "ON practice_auditentry EXECUTE FUNCTION audit_refuse()",
    ],
}
UNLOCK = {
    "sqlite": [f"DROP TRIGGER audit_no_{verb}" for verb in ("update", "delete")],
    "postgresql": ["DROP FUNCTION audit_refuse() CASCADE"],
}


def lock(apps: Any, editor: Any) -> None:
    for statement in LOCK[editor.connection.vendor]:
        editor.execute(statement)


def unlock(apps: Any, editor: Any) -> None:
    for statement in UNLOCK[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("practice", "0001_initial")]
    operations = [migrations.RunPython(lock, unlock)]
