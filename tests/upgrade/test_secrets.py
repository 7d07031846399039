"""The Twilio token and two-step keys that version 0.1.0 kept in clear."""

import io
import subprocess
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice.models import Practice, TwoStep
from rehearsal.surgery import AUTH_TOKEN
from tests.logins import app_code, is_in, try_password
from tests.story import at

pytestmark = pytest.mark.servers

KEY, RECOVERY_CODE = "3f1c9a7be2d04455a1b86c0e9d7f2a3b4c5d6e7f", "kq4m7x2p"


def in_clear(backup):
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        # From another process, since closing a file here would drop SQLite's locks on it.
        command = ["cat", backup, *database.parent.glob(f"{database.name}*")]
    else:
        command = ["pg_restore", "--file=-", backup]
    stored = subprocess.run(command, capture_output=True, check=True).stdout
    return [each for each in (AUTH_TOKEN, KEY, RECOVERY_CODE) if each.encode() in stored]


def lets_in(code):
    try_password("admin", client=(client := Client()))
    client.post(reverse("sign_in_code"), {"code": code})
    return is_in(client)


def test_they_still_work_and_no_clear_copy_is_left(released, released_backup, settings, tmp_path):
    assert len(in_clear(released_backup)) == 3

    call_command("migrate", verbosity=0)

    call_command("backup", backup := tmp_path / "new.backup", stdout=io.StringIO())
    assert not in_clear(backup)
    assert {each.twilio_auth_token for each in Practice.objects.all()} == {AUTH_TOKEN}
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    assert len(TwoStep.objects.get().code_hashes) == 10
    with time_machine.travel(max(at("15:00"), timezone.now()) + timedelta(minutes=1)):
        assert lets_in(app_code(KEY))
    assert [lets_in(RECOVERY_CODE), lets_in(RECOVERY_CODE)] == [True, False]
