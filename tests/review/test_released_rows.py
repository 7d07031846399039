import json
import os
import subprocess
import sys


def upgraded(module):
    upgrade = subprocess.run(
        [sys.executable, "-m", f"tests.review.{module}"],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "rehearsal.settings"},
        capture_output=True,
        text=True,
    )
    assert upgrade.returncode == 0, upgrade.stderr
    return json.loads(upgrade.stdout)


def test_alerts_stored_by_the_first_version_go_on_after_the_upgrade():
    assert upgraded("released_alerts") == [
        ["urgent", 2, "Asha", "duty", "sms", "", 11, None],
        ["urgent", 2, "Asha", "second", "email", "", None, 11],
        ["paused", 1, None, "duty", "sms", "Down", None, 11],
    ]


def test_each_booking_that_the_first_version_knew_of_becomes_a_booking():
    assert upgraded("released_bookings") == [
        ["unchecked", 17, "telephone", None, None, ""],
        ["told", 17, "telephone", None, "Asha", ""],
        ["unconfirmed", 17, "telephone", None, "Asha", ""],
        ["missing", 17, "telephone", None, None, "not_in_book"],
        ["twice", 17, "telephone", None, "Asha", "replaced"],
        ["twice", 17, "telephone", None, None, ""],
        ["by hand", None, "", "Asha", "Asha", ""],
    ]
