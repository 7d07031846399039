"""A database that version 0.1.0 wrote, in place of the tests' own. See write_released.py."""

import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

from operations import backups
from rehearsal import clock
from tests.story import at

HERE = Path(__file__).parent


def _load(file):
    backups.load(file, replace=True).unlink()


@pytest.fixture
def released_backup(transactional_db, tmp_path):
    """As `holdfor backup` wrote it, just after three o'clock, with two calls on the line."""
    file, own = tmp_path / "released.backup", tmp_path / "own.backup"
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(file)) as database:
            statements = lzma.decompress((HERE / "0.1.0.sqlite.sql.xz").read_bytes())
            database.executescript(statements.decode())
    else:
        shutil.copy(HERE / "0.1.0.postgresql.dump", file)
    clock.set_to(at("15:02"))
    backups.save(own)
    yield file
    _load(own)  # even if a migration failed


@pytest.fixture
def released(released_backup):
    _load(released_backup)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE practice_practice SET paused_reason = ''")  # loading paused it


@pytest.fixture
def upgraded(released):
    call_command("migrate", verbosity=0)
