import json
import os
import subprocess
import sys


def test_alerts_stored_by_the_first_version_go_on_after_the_upgrade():
    upgrade = subprocess.run(
        [sys.executable, "-m", "tests.review.released_alerts"],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "rehearsal.settings"},
        capture_output=True,
        text=True,
    )
    assert upgrade.returncode == 0, upgrade.stderr
    assert json.loads(upgrade.stdout) == [
        ["urgent", 2, "Asha", "duty", "sms", "", 11, None],
        ["urgent", 2, "Asha", "second", "email", "", None, 11],
        ["paused", 1, None, "duty", "sms", "Down", None, 11],
    ]
