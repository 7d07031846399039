"""HoldFor's settings, for the processes that the soak starts and gives an environment."""

import os

from holdfor.settings import *  # noqa: F403

TWILIO_API_URL = os.environ["SOAK_NETWORK_URL"]
CLOCK = "rehearsal.soak.clock.now"
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
