import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from operations.housekeeping import tidy
from review import items, retention
from tests.story import at, reviewer, rung

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's files")

WORDS = "The boiler in my bungalow"


def is_on_disk():
    """From another process, since closing a file here would drop SQLite's locks on it."""
    database = Path(connection.settings_dict["NAME"])
    files = database.parent.glob(f"{database.name}*")
    return subprocess.run(["grep", "-q", "-e", WORDS, "-e", "Marsh", *files]).returncode == 0


@pytest.fixture
def erase(stage):
    item = rung(stage, {"worry": [WORDS]})
    admin = reviewer(item.practice, role="admin")
    items.open_transcript(item, by=admin)
    items.close(item, by=admin)
    assert is_on_disk()
    return lambda: retention.erase(item.patient, by=admin)


def test_erased_words_leave_the_files_at_once(erase):
    erase()
    assert not is_on_disk()


def test_a_stale_copy_goes_once_the_practice_has_closed(erase):
    erase()
    # As when SQLite moves a row to another page, and does not overwrite where it was.
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as database:
        database.execute("PRAGMA secure_delete=OFF")
        database.executescript(f"CREATE TABLE moved AS SELECT '{WORDS}' AS a; DROP TABLE moved")
    tidy(at("12:00"))
    assert is_on_disk()
    tidy(at("19:00"))
    assert not is_on_disk()


def test_or_as_soon_as_a_long_read_has_ended(erase):
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.execute("BEGIN").execute("SELECT count(*) FROM calls_turn")
        erase()
        assert is_on_disk()
    give_up_at = time.monotonic() + 20
    while is_on_disk():
        assert time.monotonic() < give_up_at
        time.sleep(0.1)
