"""Version 0.1 kept the Twilio token, and django-otp's keys and recovery codes, in clear."""

import secrets
from typing import Any

from django.db import migrations

from practice.two_step import hash_of

APPS, CODES, CODE_SETS = "otp_totp_totpdevice", "otp_static_statictoken", "otp_static_staticdevice"


def _rows(editor: Any, query: str, *values: object) -> list[Any]:
    with editor.connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def encrypt_tokens(apps: Any, editor: Any) -> None:
    practices = apps.get_model("practice", "Practice").objects
    for pk, token in _rows(editor, "SELECT id, twilio_auth_token FROM practice_practice"):
        practices.filter(pk=pk).update(twilio_auth_token=token)


def move_two_step(apps: Any, editor: Any) -> None:
    if APPS not in editor.connection.introspection.table_names():
        return
    theirs = f"SELECT token FROM {CODES} JOIN {CODE_SETS} s ON s.id = device_id WHERE user_id = %s"
    devices = f'SELECT user_id, "key", last_t, drift FROM {APPS} ORDER BY id DESC'
    for staff_id, (key, last_step, drift) in {r[0]: r[1:] for r in _rows(editor, devices)}.items():
        salt = secrets.token_hex(16)
        apps.get_model("practice", "TwoStep").objects.create(
            staff_id=staff_id,
            key=key,
            last_step=last_step,
            drift=drift,
            code_salt=salt,
            code_hashes=[hash_of(code, salt) for (code,) in _rows(editor, theirs, staff_id)],
        )
    editor.connection.check_constraints()  # PostgreSQL alters no table that has checks outstanding
    for table in (APPS, CODES, CODE_SETS):
        editor.execute(f"DROP TABLE {table}")


def note_sign_offs(apps: Any, editor: Any) -> None:
    practices = apps.get_model("practice", "Practice").objects
    for signed in apps.get_model("references", "SignOff").objects.order_by("pk"):
        practices.filter(pk=signed.practice_id).update(signed_off_digest=signed.shipped_digest)


class Migration(migrations.Migration):
    dependencies = [("practice", "0010_two_step_and_sign_off"), ("references", "0001_initial")]
    operations = [
        migrations.RunPython(encrypt_tokens),
        migrations.RunPython(move_two_step),
        migrations.RunPython(note_sign_offs),
    ]
