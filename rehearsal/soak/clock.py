"""A fast clock that several processes share, through a file."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path

SPEED = 30


def _file() -> Path:
    return Path(os.environ["SOAK_FOLDER"], "clock")


def now() -> datetime:
    reading, set_at = map(float, _file().read_text().split())
    return datetime.fromtimestamp(reading + (time.time() - set_at) * SPEED, UTC)


def set_to(reading: datetime) -> None:
    draft = _file().with_suffix(".new")
    draft.write_text(f"{reading.timestamp()} {time.time()}")
    draft.replace(_file())
