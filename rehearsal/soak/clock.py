"""A fast clock that several processes share, through a file."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path


def _file() -> str:
    return os.path.join(os.environ["SOAK_FOLDER"], "clock")


def now() -> datetime:
    with open(_file(), "rb", buffering=0) as file:  # a page may ask fifty times
        reading, set_at, speed = map(float, file.read(100).split())
    return datetime.fromtimestamp(reading + (time.time() - set_at) * speed, UTC)


def set_to(reading: datetime, speed: float) -> None:
    draft = Path(_file() + ".new")
    draft.write_text(f"{reading.timestamp()} {time.time()} {speed}")
    draft.replace(_file())
