"""A simulated clock: stopped where it was set, or running from there."""

import time
from datetime import UTC, datetime, timedelta

# What the clock read, the real time at which it did, and how fast it runs. Real time is the wall
# clock's, so that several processes given the same setting agree.
_setting = (datetime.now(UTC), time.time(), 1.0)


def now() -> datetime:
    reading, set_at, speed = _setting
    return reading + timedelta(seconds=(time.time() - set_at) * speed)


def set_to(reading: datetime, *, speed: float = 0, as_of: float | None = None) -> None:
    global _setting
    _setting = (reading.astimezone(UTC), as_of or time.time(), speed)
