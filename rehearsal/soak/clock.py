"""A fast clock that several processes share, through a file."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path


def _file() -> Path:
    return Path(os.environ["SOAK_FOLDER"], "clock")


def now() -> datetime:
    reading, set_at, speed = map(float, _file().read_text().split())
    return datetime.fromtimestamp(reading + (time.time() - set_at) * speed, UTC)


def set_to(reading: datetime, speed: float) -> None:
    draft = _file().with_suffix(".new")
    draft.write_text(f"{reading.timestamp()} {time.time()} {speed}")
    draft.replace(_file())
