import os
import tempfile

os.environ["HOLDFOR_SECRET_KEY"] = "for-the-tests-alone-" * 3
os.environ.pop("HOLDFOR_LIVE_CALLING", None)

from holdfor.settings import *  # noqa: F403
from holdfor.settings import DATABASES

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads have their own connections and locks as they do in use.
    DATABASES["default"]["TEST"] = {
        "NAME": f"{tempfile.gettempdir()}/holdfor-test-{os.getpid()}.sqlite3"
    }
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"

CLOCK = "rehearsal.clock.now"
CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# The web server's threads outlive a test, and must not hold its database open.
DATABASES["default"]["CONN_MAX_AGE"] = 0
