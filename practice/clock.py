"""The one clock. Its source is a setting, so that a rehearsal can supply its own."""

from datetime import datetime

from django.conf import settings
from django.utils.module_loading import import_string


def now() -> datetime:
    reading: datetime = import_string(settings.CLOCK)()
    return reading
