"""HoldFor's settings, cut off from any real installation: nothing real is read, dialled or sent."""

import atexit
import os
import secrets
import shutil
import tempfile

from references.second_reader import FOLDER_SETTING

for name in set(os.environ) - {FOLDER_SETTING}:  # that holds a public model, and nobody's data
    if name.startswith(("HOLDFOR_", "CELERY_")) or name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[name]
os.environ["HOLDFOR_SECRET_KEY"] = secrets.token_urlsafe(50)
os.environ["HOLDFOR_DATA"] = tempfile.mkdtemp(prefix="holdfor-rehearsal-")
atexit.register(shutil.rmtree, os.environ["HOLDFOR_DATA"], ignore_errors=True)

from holdfor.settings import *  # noqa: E402, F403
from holdfor.settings import DATABASES, INSTALLED_APPS, TEMPLATES  # noqa: E402

INSTALLED_APPS = ["rehearsal", *INSTALLED_APPS]
ROOT_URLCONF = "rehearsal.urls"
TEMPLATES[0]["OPTIONS"]["context_processors"].append("rehearsal.demo.views.banner")
# Cookies ignore the port, so these must not be a real installation's on the same machine.
SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "demo_session", "demo_csrf"
CLOCK = "rehearsal.clock.now"
EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
# The data is thrown away, so it need not outlast a power cut.
DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
